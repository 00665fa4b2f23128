import type { FunctionDeclaration } from '@ptx/ast';
import { computeMemoryUse, type MemoryUse } from '../layout/memory.ts';
import type { NameVisitor } from '../names/walk.ts';
import { buildCallEdges } from './call-edges.ts';
import { SymbolTableBuilder, type Symbols } from './symbols.ts';

/** A `NameVisitor` that answers module-wide queries once it has visited the last item. */
export interface SymbolCollector extends Required<Pick<NameVisitor, 'declare' | 'enter'>> {
  /**
   * Maps each function to the first of `facts` that it or one of its transitive callees owns.
   *
   * @param facts Values whose `owner` is the name of a function.
   */
  propagateToCallers<Fact extends { readonly owner: string }>(
    facts: readonly Fact[],
  ): Map<FunctionDeclaration, Fact>;
  /** Returns the result of `memoryUse`. */
  getMemoryUse(): Map<FunctionDeclaration, MemoryUse>;
  /** Whether an instruction, an initializer or an alias references the module-scope `name`. */
  isReferenced(name: string): boolean;
}

/** Creates a collector of functions, variables and their references, for `createNameWalker`. */
export function createSymbolCollector(): SymbolCollector {
  const builder = new SymbolTableBuilder();
  let isFinished = false;
  let referencedNames: Set<string> | undefined;

  function getSymbols(): Symbols {
    if (!isFinished) builder.matchPrototypes();
    isFinished = true;
    return builder;
  }

  return {
    declare: (binding, names) => builder.declare(binding, names),
    enter: (node, names) => builder.enter(node, names),
    propagateToCallers: (facts) => propagateToCallers(getSymbols(), facts),
    getMemoryUse: () => computeMemoryUse(getSymbols()),
    isReferenced: (name) => (referencedNames ??= collectReferencedNames(getSymbols())).has(name),
  };
}

function collectReferencedNames({ functions, variables }: Symbols): Set<string> {
  const referenced = [...functions, ...variables].flatMap(({ uses }) => [...uses]);
  const globals = referenced.filter((symbol) => symbol.kind === 'function' || !symbol.owner);
  return new Set(globals.map(({ name }) => name));
}

function propagateToCallers<Fact extends { readonly owner: string }>(
  { functions }: Symbols,
  facts: readonly Fact[],
): Map<FunctionDeclaration, Fact> {
  const { callers } = buildCallEdges(functions);
  const indicesByName = new Map(functions.map(({ name, index }) => [name, index]));
  const visited = new Set<number>();
  const factsByFunction = new Map<FunctionDeclaration, Fact>();
  for (const fact of facts) {
    const worklist = [indicesByName.get(fact.owner)];
    for (const vertex of worklist) {
      if (vertex === undefined || visited.has(vertex)) continue;
      visited.add(vertex);
      // The vertices after the functions represent the target lists of indirect calls.
      if (vertex < functions.length) factsByFunction.set(functions[vertex]!.declaration, fact);
      for (const caller of callers[vertex]!) worklist.push(caller);
    }
  }
  return factsByFunction;
}
