import { getParameterAccess, memoryAccesses } from '@ptx/isa-table';
import { getBlockEnd } from '../control-flow/blocks.ts';
import { postDominators } from '../control-flow/dominators.ts';
import { computeDominatorTree, computeLoopForest } from '../ssa/structure.ts';
import { FLAG_BITS, WRITE } from './accesses.ts';
import { getFlowTables, type DataFlow, type FlowTables } from './data-flow.ts';
import { findCarryWriters, hasObservableEffect } from './dead-code.ts';
import { findInFlightRegisters } from './in-flight.ts';
import type { InstructionOrIndex } from './instruction-index.ts';
import { liveness, type Liveness } from './liveness.ts';

/** Whether one edit preserves a function's behavior. `false` means that this could not be proved. */
export interface Dependences {
  /** Whether the instruction has no side effect, and neither its results nor its carry are read. */
  isRemovable(instruction: InstructionOrIndex): boolean;
  /**
   * Whether `instruction` can be moved to just before `before`, after any labels there. The cost is
   * linear in the number of instructions that it would cross.
   */
  canMove(instruction: InstructionOrIndex, before: InstructionOrIndex): boolean;
}

/** Analyzes register, carry, memory, convergence and asynchronous dependences, on demand. */
export function analyzeDependences(flow: DataFlow): Dependences {
  const tables = getFlowTables(flow);
  const { instructionIndex } = tables;
  let live: Liveness | undefined;
  return {
    isRemovable(instruction) {
      const index = instructionIndex.getIndex(instruction);
      if (hasObservableEffect(tables, index)) return false;
      if (tables.getCached(findUsedCarryWriters).has(index)) return false;
      return flow
        .writes(index)
        .every((register) => !(live ??= liveness(flow)).isLiveAfter(index, register));
    },
    canMove: (instruction, before) =>
      canMoveInstruction(
        tables,
        instructionIndex.getIndex(instruction),
        instructionIndex.getIndex(before),
      ),
  };
}

function findUsedCarryWriters(tables: FlowTables): Set<number> {
  return new Set([...new Set(tables.getCached(findCarryWriters).values())].flat());
}

function computePostDominatorTree({ graph }: FlowTables) {
  return postDominators(graph);
}

function collectInFlightRegisters(tables: FlowTables): Set<number> {
  return new Set(
    findInFlightRegisters(tables)
      .values()
      .flatMap((registers) => registers),
  );
}

function canMoveInstruction(tables: FlowTables, index: number, target: number): boolean {
  const { table, descriptions, instructionIndex } = tables;
  if (target === index) return true;
  const description = descriptions[index];
  if (isSchedulingBoundary(tables, index) || description!.isTerminator) return false;
  if (table.scopeIds[index] !== table.scopeIds[target]) return false;
  const changesBlock = instructionIndex.getBlockAt(index) !== instructionIndex.getBlockAt(target);
  const { isConvergent, hasSideEffects, readsCarry, writesCarry } = description!;
  if (changesBlock && (isConvergent || hasSideEffects || readsCarry || writesCarry)) return false;
  const ranges = findCrossedRanges(tables, index, target);
  if (ranges === null) return false;

  const flagsByRegister = new Map<number, number>();
  for (let access = table.starts[index]!; access < table.starts[index + 1]!; access++) {
    flagsByRegister.set(table.accesses[access]! >> FLAG_BITS, table.accesses[access]!);
  }
  const inFlight = tables.getCached(collectInFlightRegisters);
  const usesInFlightRegister = flagsByRegister.keys().some((register) => inFlight.has(register));
  for (const [start, end] of ranges) {
    for (let other = start; other < end; other++) {
      if (other === index) continue;
      if (isSchedulingBoundary(tables, other) || hasEffectConflict(tables, index, other))
        return false;
      if (
        usesInFlightRegister &&
        (descriptions[other]!.asyncRole || descriptions[other]!.isBarrier)
      )
        return false;
      for (let access = table.starts[other]!; access < table.starts[other + 1]!; access++) {
        const flags = flagsByRegister.get(table.accesses[access]! >> FLAG_BITS);
        if (flags !== undefined && (flags | table.accesses[access]!) & WRITE) return false;
      }
    }
  }
  return true;
}

/** Returns the crossed index ranges, or `null` unless both positions execute equally often. */
function findCrossedRanges(
  tables: FlowTables,
  index: number,
  target: number,
): [number, number][] | null {
  const { graph, instructionIndex } = tables;
  const source = instructionIndex.getBlockAt(index);
  const destination = instructionIndex.getBlockAt(target);
  if (source === destination) return [[Math.min(index, target), Math.max(index, target)]];
  const { dominates } = tables.getCached(computeDominatorTree);
  const isForward = dominates(source, destination);
  const [upper, lower] = isForward ? [source, destination] : [destination, source];
  const { innermost, irreducible } = tables.getCached(computeLoopForest);
  if (irreducible || innermost[upper.index] !== innermost[lower.index]) return null;
  if (
    !dominates(upper, lower) ||
    !tables.getCached(computePostDominatorTree).dominates(lower, upper)
  )
    return null;
  const between = new Set(upper.successors);
  const ranges: [number, number][] = [
    [isForward ? index : target, getBlockEnd(upper)],
    [lower.first, isForward ? target : index],
  ];
  for (const blockIndex of between) {
    const block = graph.blocks[blockIndex]!;
    if (block === upper) return null;
    if (block === lower) continue;
    ranges.push([block.first, getBlockEnd(block)]);
    for (const successor of block.successors) between.add(successor);
  }
  return ranges;
}

/** Unknown instructions, call sequences, return-value stores and timer reads are never crossed. */
function isSchedulingBoundary({ graph, table, descriptions }: FlowTables, index: number): boolean {
  if (table.opaqueInstructions.has(index) || (descriptions[index]?.isCall ?? true)) return true;
  if (table.specialRegisters.get(index)?.some((register) => register?.isVolatile)) return true;
  const access = getParameterAccess(graph.instructions[index]!);
  if (access === undefined) return false;
  const bindings = table.variables.get(index)?.values() ?? [];
  return access.direction === 'store' || [...bindings].some(({ kind }) => kind !== 'parameter');
}

function hasEffectConflict(tables: FlowTables, index: number, other: number): boolean {
  const a = tables.descriptions[index]!;
  const b = tables.descriptions[other]!;
  if ((a.writesCarry && (b.readsCarry || b.writesCarry)) || (a.readsCarry && b.writesCarry))
    return true;
  if (b.isBranch) return false;
  const [isOrdered, isOtherOrdered] = [a, b].map(
    (effects) => effects.hasSideEffects || effects.isConvergent,
  );
  if (isOrdered && isOtherOrdered) return true;
  if (!(a.hasSideEffects && b.mayLoad) && !(b.hasSideEffects && a.mayLoad)) return false;
  const effect = a.hasSideEffects ? a : b;
  if (!effect.mayStore || effect.isBarrier || effect.isAsync) return true;
  const [spaces, otherSpaces] = [index, other].map((position) => getStateSpaces(tables, position));
  return spaces!.some(
    (space) =>
      space === null ||
      otherSpaces!.some((otherSpace) => otherSpace === null || otherSpace === space),
  );
}

const DISJOINT_SPACES = new Set(['global', 'shared', 'local', 'const', 'param']);

/** `null` represents an access that can alias any state space. */
function getStateSpaces({ graph }: FlowTables, index: number): (string | null)[] {
  const spaces = memoryAccesses(graph.instructions[index]!).map(
    ({ space }) => space.split('::')[0]!,
  );
  return spaces.length === 0
    ? [null]
    : spaces.map((space) => (DISJOINT_SPACES.has(space) ? space : null));
}
