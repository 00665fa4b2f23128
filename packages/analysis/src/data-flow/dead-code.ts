import { getBlockEnd } from '../control-flow/blocks.ts';
import { buildSsa, usesPreviousValue, type ValueId } from '../ssa/ssa.ts';
import { FLAG_BITS, WRITE } from './accesses.ts';
import { getFlowTables, type DataFlow, type FlowTables } from './data-flow.ts';
import { findInFlightRegisters } from './in-flight.ts';

/** Whether an instruction must execute even if its registers and its carry are not read. */
export function hasObservableEffect({ table, descriptions }: FlowTables, index: number): boolean {
  return (descriptions[index]?.hasSideEffects ?? true) || table.opaqueInstructions.has(index);
}

/** The key of `findCarryWriters` for the writes whose carry can be read in another block. */
const OTHER_BLOCK = -1;

/** Maps each instruction that reads the carry flag to the writes in its block that it can read. */
export function findCarryWriters({ graph, descriptions }: FlowTables): Map<number, number[]> {
  const writersByReader = new Map<number, number[]>();
  const liveOutWriters: number[] = [];
  let isReadAcrossBlocks = false;
  for (const block of graph.blocks) {
    let writers: number[] = [];
    let isDefined = false;
    for (let index = block.first; index < getBlockEnd(block); index++) {
      const description = descriptions[index];
      if (description?.readsCarry ?? true) {
        writersByReader.set(index, writers);
        isReadAcrossBlocks ||= !isDefined;
      }
      if (!description?.writesCarry) continue;
      if (graph.instructions[index]!.guard === null) [writers, isDefined] = [[], true];
      writers.push(index);
    }
    for (const writer of writers) liveOutWriters.push(writer);
  }
  if (isReadAcrossBlocks) writersByReader.set(OTHER_BLOCK, liveOutWriters);
  return writersByReader;
}

/**
 * Finds the instructions that no side effect depends on, including dead chains and dead cycles.
 * All of them can be removed together. Branches are retained.
 *
 * @returns Indices into `flow.graph.instructions`, in ascending order.
 */
export function findDeadInstructions(flow: DataFlow): number[] {
  const tables = getFlowTables(flow);
  const { accesses, starts, results, registers } = tables.table;
  const ssa = tables.getCached(buildSsa);
  const carryWriters = tables.getCached(findCarryWriters);
  const isLive = new Uint8Array(flow.graph.instructions.length);
  const isValueLive = new Uint8Array(ssa.valueCount);
  const markedWriterLists = new Set<readonly number[]>();
  const pendingInstructions: number[] = [];
  const pendingValues: ValueId[] = [];

  function markCarryWriters(reader: number): void {
    const writers = carryWriters.get(reader);
    if (writers === undefined || markedWriterLists.has(writers)) return;
    markedWriterLists.add(writers);
    for (const writer of writers) pendingInstructions.push(writer);
  }

  // Every write is retained for a register whose reads have no SSA value.
  const isPinned = new Uint8Array(registers.length);
  for (const register of results) isPinned[register] = 1;
  for (const list of findInFlightRegisters(tables).values())
    for (const register of list) isPinned[register] = 1;
  for (const block of flow.graph.blocks.filter(({ reachable }) => reachable)) {
    for (let access = starts[block.first]!; access < starts[getBlockEnd(block)]!; access++) {
      if (ssa.reachingValues[access] === ssa.unknownValue)
        isPinned[accesses[access]! >> FLAG_BITS] = 1;
    }
  }
  accesses.forEach((access, value) => {
    if (access & WRITE && isPinned[access >> FLAG_BITS]) pendingValues.push(value);
  });
  for (const index of isLive.keys())
    if (hasObservableEffect(tables, index)) pendingInstructions.push(index);
  markCarryWriters(OTHER_BLOCK);

  while (pendingInstructions.length > 0 || pendingValues.length > 0) {
    const value = pendingValues.pop();
    if (value !== undefined) {
      if (isValueLive[value]) continue;
      isValueLive[value] = 1;
      if (value < ssa.firstEntryValue) pendingInstructions.push(ssa.instructionIndices[value]!);
      else if (value >= ssa.firstPhi)
        for (const input of ssa.phis[value - ssa.firstPhi]!.inputs) pendingValues.push(input);
      continue;
    }
    const index = pendingInstructions.pop()!;
    if (isLive[index]) continue;
    isLive[index] = 1;
    markCarryWriters(index);
    for (let access = starts[index]!; access < starts[index + 1]!; access++) {
      if (usesPreviousValue(accesses[access]!)) pendingValues.push(ssa.reachingValues[access]!);
    }
  }
  return [...isLive.keys().filter((index) => !isLive[index])];
}
