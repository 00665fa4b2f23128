import type { FunctionDeclaration, Instruction, Module } from '@ptx/ast';
import { iterateComponents, type Adjacency } from '../graph/search.ts';
import { buildCallEdges } from './call-edges.ts';
import { collectSymbols, type FunctionSymbol, type ModuleSymbol, type Symbols } from './symbols.ts';

/** One `call` instruction. */
export interface CallSite {
  readonly instruction: Instruction;
  /** True if the callee is a register. */
  readonly indirect: boolean;
  /**
   * The possible callees in this module: the named function, the entries of the `.calltargets` or
   * table, or every address-taken function that matches the `.callprototype`.
   */
  readonly targets: readonly string[];
}

/** A kernel or function, with all its declarations merged. */
export interface CallGraphNode {
  readonly name: string;
  /** The definition, or else the first declaration. */
  readonly declaration: FunctionDeclaration;
  readonly calls: readonly CallSite[];
  /** The possible callees, without duplicates. An alias calls its aliasee. */
  readonly callees: readonly string[];
  readonly callers: readonly string[];
  /** True if an instruction, initializer or `.calltargets` references it other than as a callee. */
  readonly addressTaken: boolean;
  /** True if it can call itself, directly or transitively. */
  readonly recursive: boolean;
}

/** The call graph of a module. */
export interface CallGraph {
  /** By name, in order of declaration. */
  readonly functions: ReadonlyMap<string, CallGraphNode>;
  /**
   * Returns `names` and the functions and module variables that they transitively reference
   * through calls, addresses and initializers.
   */
  reachableFrom(names: string | Iterable<string>): Set<string>;
}

/**
 * Finds the direct and indirect calls of a module.
 *
 * @example
 * ```ts
 * import { callGraph } from '@ptx/analysis';
 * import { parse } from '@ptx/parser';
 *
 * const module = parse('.func helper() { ret; } .entry main() { call helper; }');
 * console.log(callGraph(module).functions.get('helper')?.callers);
 * ```
 * ```text
 * [ 'main' ]
 * ```
 */
export function callGraph(module: Module): CallGraph {
  const symbols = collectSymbols(module);
  const { functions } = symbols;
  const { callees, callers } = buildCallEdges(functions);
  const recursive = findCyclicVertices(callees, callers);
  const lists = new Map<readonly FunctionSymbol[], string[]>();

  function getTargetNames(targets: readonly FunctionSymbol[]): string[] {
    const names = lists.get(targets) ?? targets.map(({ name }) => name);
    lists.set(targets, names);
    return names;
  }

  function getNeighborNames(edges: Adjacency, index: number): string[] {
    const direct = edges[index]!.flatMap((next) => (next < functions.length ? next : edges[next]!));
    return [...new Set(direct)].map((next) => functions[next]!.name);
  }

  const nodes = new Map<string, CallGraphNode>();
  for (const { index, name, declaration, calls, addressTaken } of functions) {
    nodes.set(name, {
      name,
      declaration,
      calls: calls.map((call) => ({ ...call, targets: getTargetNames(call.targets) })),
      // Computed on access, because indirect calls can link each function to all others.
      get callees() {
        return getNeighborNames(callees, index);
      },
      get callers() {
        return getNeighborNames(callers, index);
      },
      addressTaken,
      recursive: recursive.has(index),
    });
  }
  return { functions: nodes, reachableFrom: createReachabilityQuery(symbols) };
}

function findCyclicVertices(edges: Adjacency, backEdges: Adjacency): Set<number> {
  const cyclic = new Set<number>();
  for (const { inward } of iterateComponents(edges, backEdges)) {
    for (const vertex of inward) {
      if (inward.length > 1 || edges[vertex]!.includes(vertex)) cyclic.add(vertex);
    }
  }
  return cyclic;
}

function createReachabilityQuery({ functions, variables }: Symbols): CallGraph['reachableFrom'] {
  const isGlobal = (symbol: ModuleSymbol): boolean =>
    symbol.kind === 'function' || symbol.owner === null;
  const globals = [...functions, ...variables].filter(isGlobal);
  const byName = new Map(globals.map((symbol) => [symbol.name, symbol]));
  return (names) => {
    const roots = typeof names === 'string' ? [names] : [...names];
    const reached = new Set(roots.flatMap((name) => byName.get(name) ?? []));
    for (const symbol of reached) for (const used of symbol.uses) reached.add(used);
    return new Set([...reached].filter(isGlobal).map(({ name }) => name));
  };
}
