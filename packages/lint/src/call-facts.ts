import type { CallSequence } from '@ptx/analysis';
import type { FunctionAnalyses, ModuleAnalyses } from './analyses.ts';
import { collectFacts, type InstructionFacts } from './instruction-facts.ts';

/** Returns the definition that a direct call invokes, if the module contains it. */
export function getCallee(fn: FunctionAnalyses, call: CallSequence): FunctionAnalyses | undefined {
  return call.isIndirect ? undefined : fn.parent.functions.get(call.callee);
}

/** Returns the calls by instruction index. Call it through `FunctionAnalyses.getCached`. */
export function indexCalls(fn: FunctionAnalyses): Map<number, CallSequence> {
  return new Map(fn.calls.map((call) => [call.index, call]));
}

/**
 * Creates a test of whether a function, or one that it calls directly or transitively, contains an
 * instruction that satisfies `isMatch`.
 */
export function createCallTreeTest(
  isMatch: (facts: InstructionFacts) => boolean,
): (fn: FunctionAnalyses) => boolean {
  const createResultCache = () => new Map<FunctionAnalyses, boolean>();
  const containsMatch = (fn: FunctionAnalyses) => fn.getCached(collectFacts).some(isMatch);
  return (root) => {
    const results = root.parent.getCached(createResultCache);
    if (results.has(root)) return results.get(root)!;
    // The functions without a result that `root` reaches, each with its callers among them.
    const callers = new Map<FunctionAnalyses, FunctionAnalyses[]>([[root, []]]);
    const matches = new Set<FunctionAnalyses>();
    for (const fn of callers.keys()) {
      if (results.get(fn) ?? containsMatch(fn)) matches.add(fn);
      else if (!results.has(fn))
        for (const callee of listCallees(fn)) callers.getOrInsert(callee, []).push(fn);
    }
    for (const fn of matches) for (const caller of callers.get(fn)!) matches.add(caller);
    for (const fn of callers.keys()) results.set(fn, matches.has(fn));
    return matches.has(root);
  };
}

function listCallees(fn: FunctionAnalyses): FunctionAnalyses[] {
  return fn.calls.map((call) => getCallee(fn, call)).filter((callee) => callee !== undefined);
}

/** Returns the functions that the module calls directly. Call it through `ModuleAnalyses.getCached`. */
export function findCalledFunctions({ functions }: ModuleAnalyses): Set<FunctionAnalyses> {
  return new Set(functions.values().flatMap(listCallees));
}

/** Returns the loads of call results by instruction index. */
export function indexResultLoads({ calls }: FunctionAnalyses) {
  return new Map(
    calls.flatMap((call) =>
      (call.results[0]?.accesses ?? []).map(
        ({ index, offset, size }) => [index, { call, offset, size }] as const,
      ),
    ),
  );
}

/** Returns the indices of the instructions that store to a return parameter. */
export function findReturnStores({ graph, ssa }: FunctionAnalyses): number[] {
  return graph.instructions.flatMap(({ operands: [address] }, index) =>
    address?.type === 'Address' &&
    address.base &&
    ssa.getVariable(index, address.base.name)?.kind === 'return'
      ? index
      : [],
  );
}
