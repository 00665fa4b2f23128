import { assertModule, type FunctionDeclaration, type Module, type StateSpace } from '@ptx/ast';
import { buildCallEdges, type CallEdges } from '../calls/call-edges.ts';
import { collectSymbols } from '../calls/symbols.ts';
import type { FunctionSymbol, Symbols, VariableSymbol } from '../calls/symbols.ts';
import { propagateSets } from '../graph/propagate.ts';
import { computeRanks, iterateComponents, transposeGraph } from '../graph/search.ts';
import { SetStore } from '../graph/set-store.ts';
import { alignUp, variableLayout } from './variables.ts';

/** The memory, in bytes, that a kernel and its transitive callees declare or reference. */
export interface MemoryUse {
  /** Static shared memory per block, including the padding that ptxas inserts. */
  readonly shared: number;
  /** `.local` variables per thread, along the deepest call chain. A call cycle counts once. */
  readonly local: number;
  /** The referenced `.const` variables. */
  readonly constant: number;
  /** True if it references an unsized `.extern .shared` array, which is sized at launch. */
  readonly dynamicShared: boolean;
}

/** Computes the static memory of each kernel that has a body. */
export function memoryUse(module: Module): Map<FunctionDeclaration, MemoryUse> {
  assertModule(module);
  return computeMemoryUse(collectSymbols(module));
}

export function computeMemoryUse(symbols: Symbols): Map<FunctionDeclaration, MemoryUse> {
  const kernels = computeKernelMemory(symbols);
  return new Map(kernels.entries().map(([{ declaration }, memory]) => [declaration, memory]));
}

export function computeKernelMemory(symbols: Symbols): Map<FunctionSymbol, MemoryUse> {
  const { functions, variables } = symbols;
  const edges = buildCallEdges(functions);
  const stackSizes = computeStackSizes(functions, edges);
  const ordered = variables.filter(isStatic).sort(compareAllocationOrder);
  const sets = new SetStore(ordered.length);
  const referenced = findReferencedVariables(symbols, edges, sets, ordered);
  const sharedAlign = getDynamicAlignment(variables);

  function createAllocationQuery(space: StateSpace, isSelected = (_: VariableSymbol) => true) {
    const getAllocation = (member: number): Allocation => {
      const variable = ordered[member]!;
      return variable.declaration.space === space && isSelected(variable)
        ? toAllocation(variable)
        : NO_ALLOCATION;
    };
    return sets.createReducer(NO_ALLOCATION, getAllocation, concatAllocations);
  }

  // Unreferenced shared variables come last: the kernel's own, then those of its callees.
  const sharedQueries = [
    createAllocationQuery('shared', ({ used }) => used),
    createAllocationQuery(
      'shared',
      ({ used, owner }) => !used && owner?.declaration.kind === 'entry',
    ),
    createAllocationQuery(
      'shared',
      ({ used, owner }) => !used && owner?.declaration.kind !== 'entry',
    ),
  ];
  const getLocalAllocation = createAllocationQuery('local');
  const getConstantAllocation = createAllocationQuery('const');
  const hasDynamic = sets.createReducer(
    false,
    (member) => isDynamic(ordered[member]!),
    (a, b) => a || b,
  );
  const result = new Map<FunctionSymbol, MemoryUse>();
  for (const symbol of functions) {
    if (symbol.declaration.kind !== 'entry' || symbol.declaration.body === null) continue;
    const set = referenced[symbol.index]!;
    result.set(symbol, {
      shared: alignUp(
        getAllocationSize(
          sharedQueries.map((getAllocation) => getAllocation(set)).reduce(concatAllocations),
        ),
        sharedAlign,
      ),
      local: getAllocationSize(getLocalAllocation(set)) + stackSizes[symbol.index]!,
      constant: getAllocationSize(getConstantAllocation(set)),
      dynamicShared: hasDynamic(set),
    });
  }
  return result;
}

/** ptxas allocates shared variables by ascending rank, then by function, then in source order. */
function compareAllocationOrder(a: VariableSymbol, b: VariableSymbol): number {
  const getRank = ({ declaration, owner, used }: VariableSymbol): number => {
    if (!used) return 4;
    return (
      ((owner?.declaration ?? declaration).linkage === null ? 2 : 0) + (owner === null ? 0 : 1)
    );
  };
  const isShared = ({ declaration }: VariableSymbol): number =>
    Number(declaration.space === 'shared');
  if (!isShared(a) || !isShared(b)) return isShared(a) - isShared(b);
  return getRank(a) - getRank(b) || (a.owner?.index ?? 0) - (b.owner?.index ?? 0);
}

/** For each function, the indices in `ordered` of the variables that it or a callee references. */
function findReferencedVariables(
  { functions, variables }: Symbols,
  calls: CallEdges,
  sets: SetStore,
  ordered: readonly VariableSymbol[],
): Int32Array {
  const firstVariable = calls.callees.length;
  const sources = [...calls.callees.map((list) => [...list]), ...variables.map((): number[] => [])];
  for (const symbol of [...functions, ...variables]) {
    const vertex = symbol.index + (symbol.kind === 'variable' ? firstVariable : 0);
    for (const used of symbol.uses) {
      if (used.kind === 'variable') sources[vertex]!.push(firstVariable + used.index);
    }
  }
  const members = computeRanks(
    ordered.map(({ index }) => firstVariable + index),
    sources.length,
  );
  return propagateSets({
    sets,
    edges: transposeGraph(sources),
    backEdges: sources,
    transfer: (vertex, set) => (members[vertex]! < 0 ? set : sets.add(set, members[vertex]!)),
  }).output;
}

function isStatic({ declaration: { space }, owner }: VariableSymbol): boolean {
  return space === 'shared' || space === 'const' || (space === 'local' && owner === null);
}

function computeStackSizes(functions: readonly FunctionSymbol[], edges: CallEdges): Float64Array {
  const sizes = new Float64Array(edges.callees.length);
  for (const { inward } of iterateComponents(edges.callers, edges.callees)) {
    let frameSize = 0;
    let maxCalleeSize = 0;
    for (const vertex of inward) {
      const locals = (functions[vertex]?.locals ?? []).filter(
        ({ declaration }) => declaration.space === 'local',
      );
      frameSize += getAllocationSize(
        locals.map(toAllocation).reduce(concatAllocations, NO_ALLOCATION),
      );
      for (const callee of edges.callees[vertex]!)
        maxCalleeSize = Math.max(maxCalleeSize, sizes[callee]!);
    }
    for (const vertex of inward) sizes[vertex] = frameSize + maxCalleeSize;
  }
  return sizes;
}

/** Dynamic shared memory has one alignment for all kernels, whether they use it or not. */
function getDynamicAlignment(variables: readonly VariableSymbol[]): number {
  return variables.filter(isDynamic).reduce((max, { align }) => Math.max(max, 16, align), 1);
}

function isDynamic({ declaration, declarator }: VariableSymbol): boolean {
  return declaration.space === 'shared' && variableLayout(declaration, declarator).size === null;
}

/**
 * A sequence of variables, as the function `start => alignUp(start + before, align) + after`. With
 * power-of-two alignments this form is closed under concatenation, so kernels share partial sums.
 */
interface Allocation {
  readonly before: number;
  readonly align: number;
  readonly after: number;
}

const NO_ALLOCATION: Allocation = { before: 0, align: 1, after: 0 };

function toAllocation({ declaration, declarator, align }: VariableSymbol): Allocation {
  const { size } = variableLayout(declaration, declarator);
  const count = declarator.count ?? 1;
  if (size === null || count === 0) return NO_ALLOCATION;
  return { before: 0, align, after: alignUp(size, align) * (count - 1) + size };
}

function concatAllocations(first: Allocation, second: Allocation): Allocation {
  const gap = alignUp(first.after + second.before, Math.min(first.align, second.align));
  return second.align <= first.align
    ? { ...first, after: gap + second.after }
    : { ...second, before: first.before + gap };
}

function getAllocationSize({ before, align, after }: Allocation): number {
  return alignUp(before, align) + after;
}
