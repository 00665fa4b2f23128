import type { FunctionDeclaration, Instruction, Module } from '@ptx/ast';
import { getLegacyTraits, readHeader } from '@ptx/isa-table';
import { buildCallEdges, type CallEdges } from '../calls/call-edges.ts';
import { findNoReturnFunctions } from '../calls/no-return.ts';
import { collectSymbols, type FunctionSymbol } from '../calls/symbols.ts';
import { buildGraph } from '../control-flow/build.ts';
import { dataFlow, getFlowTables, type FlowTables } from '../data-flow/data-flow.ts';
import { describeArgument } from '../describe-argument.ts';
import { iterateComponents } from '../graph/search.ts';
import type { Base } from './bases.ts';
import { measureEffects, PENDING_EFFECTS, widenStores, type FunctionEffects } from './effects.ts';
import { FunctionPointers, MAX_TARGET_COUNT, type CalleeLookup } from './function-pointers.ts';
import { RootTable } from './roots.ts';
import {
  createValue,
  joinValues,
  mapTerms,
  NO_POINTER,
  substituteBase,
  UNKNOWN_VALUE,
  type PointerValue,
} from './values.ts';

/** Beyond this many rounds, the calls in a recursive cycle are treated as external calls. */
const MAX_ROUND_COUNT = 8;
/** A callee that has more effects is treated as external, so that a call has a bounded cost. */
const MAX_EFFECT_COUNT = 1024;
const MAX_EXACT_STORE_COUNT = 256;

interface Caller {
  readonly symbol: FunctionSymbol;
  readonly instruction: Instruction;
}

/**
 * Analyzes functions bottom-up, so that each call applies a summary of its callee to its own
 * arguments, and resolves the parameters of a `.func` top-down. Both are computed on demand.
 */
export class ModulePointers {
  private readonly functions: readonly FunctionSymbol[];
  private readonly symbols: ReadonlyMap<FunctionDeclaration, FunctionSymbol>;
  private readonly roots: RootTable;
  private readonly noReturn: ReadonlySet<string>;
  private readonly edges: CallEdges;
  /** The components of the call graph, callees first, and the index of each vertex's. */
  private readonly components: (readonly number[])[] = [];
  private readonly componentIndices: Int32Array;
  private readonly isSolved: Uint8Array;
  private readonly effects = new Map<FunctionSymbol, FunctionEffects>();
  private readonly results = new Map<FunctionSymbol, FunctionPointers>();
  private readonly resolved = new Map<Base, PointerValue>();
  private callers: Map<FunctionDeclaration, (Caller | null)[]> | undefined;

  constructor(module: Module) {
    const { functions, variables } = collectSymbols(module);
    this.functions = functions;
    this.symbols = new Map(functions.map((symbol) => [symbol.declaration, symbol]));
    const header = readHeader(module);
    this.roots = new RootTable(
      variables,
      header.addressSize ?? inferAddressBits(functions),
      getLegacyTraits(header).declaresParametersInBody,
    );
    this.noReturn = findNoReturnFunctions(module.items);
    this.edges = buildCallEdges(functions);
    this.componentIndices = new Int32Array(this.edges.callees.length);
    for (const { inward } of iterateComponents(this.edges.callers, this.edges.callees)) {
      for (const vertex of inward) this.componentIndices[vertex] = this.components.length;
      this.components.push(inward);
    }
    this.isSolved = new Uint8Array(this.components.length);
  }

  /** Returns the summary of `fn`. Unlike `getFunction`, it retains no flow tables for a kernel. */
  getEffects(fn: FunctionDeclaration): FunctionEffects {
    const symbol = this.getSymbol(fn);
    this.solveWithCallees(symbol, false);
    return this.effects.get(symbol)!;
  }

  getFunction(fn: FunctionDeclaration): FunctionPointers {
    const symbol = this.getSymbol(fn);
    this.solveWithCallees(symbol, true);
    return this.results.getOrInsertComputed(symbol, () =>
      this.analyzeFunction(symbol, this.buildTables(symbol)),
    );
  }

  /** Replaces each base that depends on the arguments of a `.func` by what its callers pass. */
  resolveArguments(value: PointerValue): PointerValue {
    if (!value.terms.some(({ base }) => base.isArgumentRelative)) return value;
    for (const { base } of value.terms)
      if (base.isArgumentRelative && !this.resolved.has(base)) this.resolveBase(base);
    return this.substituteResolved(value);
  }

  private getSymbol(fn: FunctionDeclaration): FunctionSymbol {
    const symbol = this.symbols.get(fn);
    if (symbol?.declaration.body) return symbol;
    throw new RangeError(
      `fn must be a function definition of the analyzed module, received ${describeArgument(fn)}`,
    );
  }

  private solveWithCallees(symbol: FunctionSymbol, isRetained: boolean): void {
    const { componentIndices, components, isSolved, edges } = this;
    const first = componentIndices[symbol.index]!;
    if (isSolved[first]) return;
    const pending = new Set([first]);
    for (const component of pending) {
      for (const vertex of components[component]!) {
        for (const callee of edges.callees[vertex]!)
          if (!isSolved[componentIndices[callee]!]) pending.add(componentIndices[callee]!);
      }
    }
    for (const component of [...pending].sort((a, b) => a - b)) {
      this.solveComponent(components[component]!, isRetained);
      isSolved[component] = 1;
    }
  }

  private solveComponent(vertices: readonly number[], isRetained: boolean): void {
    const members = vertices
      .flatMap((vertex) => this.functions[vertex] ?? [])
      .filter(({ declaration }) => declaration.body !== null);
    const tables = members.map((symbol) => this.buildTables(symbol));
    const isRecursive =
      vertices.length > 1 || this.edges.callees[vertices[0]!]!.includes(vertices[0]!);
    const runRound = (): number =>
      members.reduce((size, symbol, index) => {
        const result = this.analyzeFunction(symbol, tables[index]!);
        const { uses, stores, hasUnknownAccess } = result;
        const isWidened = isRecursive || stores.length > MAX_EXACT_STORE_COUNT;
        const effects = {
          uses,
          stores: isWidened ? widenStores(stores) : stores,
          hasUnknownAccess,
        };
        this.effects.set(symbol, effects);
        if (isRetained) this.results.set(symbol, result);
        return size + measureEffects(effects);
      }, 0);
    if (!isRecursive) return void runRound();
    for (const symbol of members) this.effects.set(symbol, PENDING_EFFECTS);
    for (let roundCount = 0, previousSize = -1; roundCount < MAX_ROUND_COUNT; roundCount++) {
      const size = runRound();
      if (size === previousSize) return;
      previousSize = size;
    }
    for (const symbol of members) this.effects.delete(symbol);
    runRound();
  }

  private buildTables({ declaration }: FunctionSymbol): FlowTables {
    return getFlowTables(dataFlow(buildGraph(declaration, this.noReturn)));
  }

  private analyzeFunction(symbol: FunctionSymbol, tables: FlowTables): FunctionPointers {
    return new FunctionPointers(symbol, tables, this.roots, this.lookupCallee);
  }

  private readonly lookupCallee: CalleeLookup = (callee) => {
    const definition = callee.aliasee ?? callee;
    const effects = this.effects.get(definition);
    if (!effects || effects.uses.size + effects.stores.length > MAX_EFFECT_COUNT) return undefined;
    return { declaration: definition.declaration, effects };
  };

  /** A `null` element represents the indirect calls that have too many targets to follow. */
  private getCallers(fn: FunctionDeclaration): readonly (Caller | null)[] {
    if (this.callers === undefined) {
      this.callers = new Map();
      const wideLists = new Set<readonly FunctionSymbol[]>();
      for (const symbol of this.functions) {
        for (const { instruction, targets } of symbol.calls) {
          const isWide = targets.length > MAX_TARGET_COUNT;
          if (wideLists.has(targets)) continue;
          if (isWide) wideLists.add(targets);
          for (const target of targets)
            this.callers
              .getOrInsert((target.aliasee ?? target).declaration, [])
              .push(isWide ? null : { symbol, instruction });
        }
      }
    }
    return this.callers.get(fn) ?? [];
  }

  private substituteResolved(value: PointerValue): PointerValue {
    return mapTerms(value, (term) =>
      substituteBase(term, this.resolved.get(term.base) ?? createValue(term.base)),
    );
  }

  /** Solves `root` and the bases of transitive callers that it depends on, with a worklist. */
  private resolveBase(root: Base): void {
    const { resolved } = this;
    const dependents = new Map<Base, [Base, PointerValue][]>();
    const worklist: [Base, PointerValue][] = [];
    const discovered = new Set([root]);
    for (const base of discovered) {
      const fn = base.root.function!;
      const callers = this.getCallers(fn);
      // The address of a parameter is the callee's own, whatever the caller passes.
      const isOwn = callers.length === 0 || base.depth === 0;
      resolved.set(base, isOwn ? createValue(base) : NO_POINTER);
      for (const caller of isOwn ? [] : callers) {
        const argument =
          caller === null
            ? UNKNOWN_VALUE
            : this.getFunction(caller.symbol.declaration)
                .bindCall(caller.instruction, fn)
                ?.translateBase(base);
        if (argument === undefined) continue;
        worklist.push([base, argument]);
        for (const term of argument.terms) {
          if (!term.base.isArgumentRelative) continue;
          dependents.getOrInsert(term.base, []).push([base, argument]);
          if (!resolved.has(term.base)) discovered.add(term.base);
        }
      }
    }
    for (let entry = worklist.pop(); entry !== undefined; entry = worklist.pop()) {
      const [base, argument] = entry;
      const previous = resolved.get(base)!;
      const next = joinValues(previous, this.substituteResolved(argument));
      if (next === previous) continue;
      resolved.set(base, next);
      for (const dependent of dependents.get(base) ?? []) worklist.push(dependent);
    }
  }
}

/** Before PTX 2.3 there is no `.address_size`, and a 64-bit module is known by its parameters. */
function inferAddressBits(functions: readonly FunctionSymbol[]): number {
  return functions.some(({ declaration }) =>
    declaration.parameters.some(({ dataType }) => dataType === 'u64'),
  )
    ? 64
    : 32;
}
