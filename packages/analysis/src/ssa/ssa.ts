import { getBlockEnd } from '../control-flow/blocks.ts';
import { FLAG_BITS, KILL, READ, WRITE } from '../data-flow/accesses.ts';
import type { FlowTables } from '../data-flow/data-flow.ts';
import { appendToList } from '../graph/search.ts';
import {
  computeBlockIndices,
  computeDominanceFrontiers,
  computeDominatorTree,
  getWorkLimit,
} from './structure.ts';

/**
 * An SSA value. In ascending order: one per access (the value that it writes), one per register
 * (its value at entry), the unknown value, and one per phi.
 */
export type ValueId = number;

export interface Phi {
  readonly block: number;
  readonly register: number;
  readonly inputs: ValueId[];
}

/** Static single assignment form, as side tables of an `AccessTable`. */
export interface Ssa {
  readonly firstEntryValue: ValueId;
  /** Read in unreachable code, and for a register whose phis would exceed the work limit. */
  readonly unknownValue: ValueId;
  readonly firstPhi: ValueId;
  readonly valueCount: number;
  readonly phis: readonly Phi[];
  /** By access: the register's value before the instruction. */
  readonly reachingValues: Int32Array;
  /** By access: the index of its instruction. */
  readonly instructionIndices: Int32Array;
}

/** Whether an access depends on the previous value: a read, or a write that may not happen. */
export function usesPreviousValue(access: number): boolean {
  return (access & READ) !== 0 || (access & KILL) === 0;
}

/** Builds semi-pruned SSA form (Cytron et al.). Call it through `FlowTables.getCached`. */
export function buildSsa(tables: FlowTables): Ssa {
  const { accesses, starts, registers } = tables.table;
  const instructionIndices = new Int32Array(accesses.length);
  for (let index = 0, access = 0; access < accesses.length; index++) {
    while (access < starts[index + 1]!) instructionIndices[access++] = index;
  }
  const { phis, isUnknown } = insertPhis(tables, findMergedRegisters(tables, instructionIndices));
  const unknownValue = accesses.length + registers.length;
  const ssa: Ssa = {
    firstEntryValue: accesses.length,
    unknownValue,
    firstPhi: unknownValue + 1,
    valueCount: unknownValue + 1 + phis.length,
    phis,
    reachingValues: new Int32Array(accesses.length).fill(unknownValue),
    instructionIndices,
  };
  renameRegisters(tables, ssa, isUnknown);
  return ssa;
}

/** Maps each register that can need a phi to the blocks that write it. */
function findMergedRegisters(tables: FlowTables, instructionIndices: Int32Array) {
  const { accesses, registers } = tables.table;
  const merged = new Map<number, number[]>();
  if (tables.graph.edges.length === 0) return merged;
  const blockIndices = tables.getCached(computeBlockIndices);
  const { dominates } = tables.getCached(computeDominatorTree);
  const [NO_WRITE, SEVERAL_WRITES] = [-1, -2];
  const writeBlock = new Int32Array(registers.length).fill(NO_WRITE);
  for (let access = 0; access < accesses.length; access++) {
    if ((accesses[access]! & WRITE) === 0) continue;
    const register = accesses[access]! >> FLAG_BITS;
    const isFirst = writeBlock[register] === NO_WRITE;
    writeBlock[register] = isFirst ? blockIndices[instructionIndices[access]!]! : SEVERAL_WRITES;
  }
  const killBlock = new Int32Array(registers.length).fill(-1);
  for (let access = 0; access < accesses.length; access++) {
    const register = accesses[access]! >> FLAG_BITS;
    const block = blockIndices[instructionIndices[access]!]!;
    const source = writeBlock[register]!;
    if (
      killBlock[register] !== block &&
      source !== NO_WRITE &&
      usesPreviousValue(accesses[access]!)
    ) {
      const isDominated = source >= 0 && source !== block && dominates(source, block);
      if (!isDominated && !merged.has(register)) merged.set(register, []);
    }
    if (accesses[access]! & KILL) killBlock[register] = block;
  }
  for (let access = 0; access < accesses.length && merged.size > 0; access++) {
    if ((accesses[access]! & WRITE) === 0) continue;
    merged.get(accesses[access]! >> FLAG_BITS)?.push(blockIndices[instructionIndices[access]!]!);
  }
  return merged;
}

function insertPhis(tables: FlowTables, merged: ReadonlyMap<number, number[]>) {
  const { blocks } = tables.graph;
  const phis: Phi[] = [];
  const isUnknown = new Uint8Array(tables.table.registers.length);
  const frontiers = merged.size > 0 ? tables.getCached(computeDominanceFrontiers) : null;
  const lastPhi = new Int32Array(blocks.length).fill(-1);
  const lastVisit = new Int32Array(blocks.length).fill(-1);
  let remainingWork = frontiers === null ? -1 : getWorkLimit(tables);
  for (const [register, worklist] of merged) {
    const phiCount = phis.length;
    while (worklist.length > 0 && remainingWork >= 0) {
      const source = worklist.pop()!;
      if (lastVisit[source] === register) continue;
      lastVisit[source] = register;
      for (const block of frontiers![source]!) {
        remainingWork--;
        if (lastPhi[block] === register) continue;
        lastPhi[block] = register;
        remainingWork -= blocks[block]!.predecessors.length;
        phis.push({ block, register, inputs: [] });
        worklist.push(block);
      }
    }
    if (remainingWork >= 0) continue;
    phis.length = phiCount;
    isUnknown[register] = 1;
  }
  return { phis, isUnknown };
}

/** Fills `reachingValues` and the phi inputs in one traversal of the dominator tree. */
function renameRegisters(tables: FlowTables, ssa: Ssa, isUnknown: Uint8Array): void {
  const { blocks } = tables.graph;
  const { accesses, starts, registers } = tables.table;
  const { phis, reachingValues, firstPhi } = ssa;
  const children = blocks.length > 1 ? tables.getCached(computeDominatorTree).children : [[]];
  const blockPhis = blocks.map((): number[] => []);
  phis.forEach(({ block }, index) => appendToList(blockPhis, block, index));
  const current = new Int32Array(registers.length);
  for (let register = 0; register < current.length; register++) {
    current[register] = isUnknown[register] ? ssa.unknownValue : ssa.firstEntryValue + register;
  }
  /** Pairs of a register and its previous value. */
  const undoLog = new Int32Array(2 * (accesses.length + phis.length));
  let undoLength = 0;

  function defineValue(register: number, value: ValueId): void {
    if (isUnknown[register]) return;
    undoLog[undoLength++] = register;
    undoLog[undoLength++] = current[register]!;
    current[register] = value;
  }

  function addPhiInputs(block: number): void {
    for (const phi of blockPhis[block]!) phis[phi]!.inputs.push(current[phis[phi]!.register]!);
  }

  addPhiInputs(0);
  // A negative entry is the complement of the undo-log length to restore.
  const stack = [0];
  for (let entry = stack.pop(); entry !== undefined; entry = stack.pop()) {
    if (entry < 0) {
      for (; undoLength > ~entry; undoLength -= 2)
        current[undoLog[undoLength - 2]!] = undoLog[undoLength - 1]!;
      continue;
    }
    const block = blocks[entry]!;
    stack.push(~undoLength);
    for (const phi of blockPhis[entry]!) defineValue(phis[phi]!.register, firstPhi + phi);
    for (
      let access = starts[block.first]!, end = starts[getBlockEnd(block)]!;
      access < end;
      access++
    ) {
      const register = accesses[access]! >> FLAG_BITS;
      reachingValues[access] = current[register]!;
      if (accesses[access]! & WRITE) defineValue(register, access);
    }
    for (const successor of block.successors) addPhiInputs(successor);
    for (const child of children[entry]!) stack.push(child);
  }
}
