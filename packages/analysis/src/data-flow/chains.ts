import { getBlockEnd } from '../control-flow/blocks.ts';
import type { BasicBlock, ControlFlowGraph } from '../control-flow/types.ts';
import { EMPTY, SetStore, type SetId } from '../graph/set-store.ts';
import { FLAG_BITS, KILL, READ, WRITE, type AccessTable } from './accesses.ts';
import { findFirstIndex } from './instruction-index.ts';
import { solveDataFlow, type Direction } from './solve.ts';

/**
 * All accesses, sorted by register and instruction index. An occurrence is an index into this
 * order.
 */
export class Occurrences {
  /** The first occurrence of each register, followed by the total count. */
  readonly starts: Int32Array;
  readonly position: Int32Array;
  readonly flags: Uint8Array;
  /** The occurrence of each access of the table. */
  readonly ofAccess: Int32Array;

  constructor({ registers, accesses, starts }: AccessTable) {
    this.starts = new Int32Array(registers.length + 1);
    this.position = new Int32Array(accesses.length);
    this.flags = new Uint8Array(accesses.length);
    this.ofAccess = new Int32Array(accesses.length);
    for (const access of accesses) this.starts[(access >> FLAG_BITS) + 1]!++;
    for (let index = 0; index < registers.length; index++) {
      this.starts[index + 1]! += this.starts[index]!;
    }
    const next = this.starts.slice();
    let position = 0;
    accesses.forEach((access, cursor) => {
      while (starts[position + 1]! <= cursor) position++;
      const occurrence = next[access >> FLAG_BITS]!++;
      this.position[occurrence] = position;
      this.flags[occurrence] = access & (READ | WRITE | KILL);
      this.ofAccess[cursor] = occurrence;
    });
  }

  /** Returns the indices of the instructions that access `register` with `flag`. */
  getPositions(register: number, flag: number): number[] {
    const matches: number[] = [];
    for (let cursor = this.starts[register]!; cursor < this.starts[register + 1]!; cursor++) {
      if (this.flags[cursor]! & flag) matches.push(this.position[cursor]!);
    }
    return matches;
  }

  /** The register's first occurrence at `position` or after it. */
  findFirstOccurrence(register: number, position: number): number {
    const { starts } = this;
    const isLate = (cursor: number): boolean => this.position[cursor]! >= position;
    return findFirstIndex(starts[register]!, starts[register + 1]!, isLate);
  }
}

/**
 * Use-definition chains (forward: reaching writes) or definition-use chains (backward: reached
 * reads).
 */
export class Chains {
  private readonly sets: SetStore;
  private readonly blockInputs: Int32Array;
  private readonly graph: ControlFlowGraph;
  private entryValues: { sets: SetStore; blockInputs: Int32Array } | undefined;
  private readonly trackedFlag: number;
  private readonly table: AccessTable;
  private readonly occurrences: Occurrences;
  private readonly direction: Direction;

  constructor(
    graph: ControlFlowGraph,
    table: AccessTable,
    occurrences: Occurrences,
    direction: Direction,
  ) {
    this.graph = graph;
    this.table = table;
    this.occurrences = occurrences;
    this.direction = direction;
    this.trackedFlag = direction === 'forward' ? WRITE : READ;
    this.sets = new SetStore(table.accesses.length);
    const transferBlock = (block: BasicBlock, set: SetId): SetId =>
      this.applyTransferFunction(block, set);
    this.blockInputs = solveDataFlow(graph, direction, this.sets, transferBlock).input;
  }

  /**
   * Returns the indices of the accesses to `register` that reach `position`, in ascending order.
   */
  findReaching(block: BasicBlock, position: number, register: number): number[] {
    const { occurrences } = this;
    const from = occurrences.starts[register]!;
    const to = occurrences.starts[register + 1]!;
    const forward = this.direction === 'forward';
    const step = forward ? -1 : 1;
    const matches = new Set<number>();
    let cursor =
      occurrences.findFirstOccurrence(register, forward ? position : position + 1) -
      (forward ? 1 : 0);
    let killed = false;
    for (; !killed && cursor >= from && cursor < to; cursor += step) {
      const instructionIndex = occurrences.position[cursor]!;
      if (instructionIndex < block.first || instructionIndex >= getBlockEnd(block)) break;
      if (occurrences.flags[cursor]! & this.trackedFlag) matches.add(instructionIndex);
      killed = (occurrences.flags[cursor]! & KILL) !== 0;
    }
    const outside = killed ? [] : this.sets.getMembers(this.blockInputs[block.index]!, from, to);
    for (const occurrence of outside) matches.add(occurrences.position[occurrence]!);
    return [...matches].sort((a, b) => a - b);
  }

  /** Whether a path from the entry to `position` contains no unconditional write to `register`. */
  hasEntryValue(block: BasicBlock, position: number, register: number): boolean {
    const { occurrences } = this;
    const { sets, blockInputs } = (this.entryValues ??= this.propagateEntryValues());
    if (block.index !== 0 && !sets.has(blockInputs[block.index]!, register)) return false;
    const end = occurrences.findFirstOccurrence(register, position);
    for (
      let cursor = occurrences.findFirstOccurrence(register, block.first);
      cursor < end;
      cursor++
    ) {
      if (occurrences.flags[cursor]! & KILL) return false;
    }
    return true;
  }

  private propagateEntryValues() {
    const { registers, accesses, starts } = this.table;
    const sets = new SetStore(registers.length);
    const allRegisters = registers.reduce((set, { index }) => sets.add(set, index), EMPTY);
    const { input } = solveDataFlow(this.graph, 'forward', sets, (block, set) => {
      if (block.index === 0) set = allRegisters;
      for (let cursor = starts[block.first]!; cursor < starts[getBlockEnd(block)]!; cursor++) {
        const register = accesses[cursor]! >> FLAG_BITS;
        if (accesses[cursor]! & KILL) set = sets.remove(set, register, register + 1);
      }
      return set;
    });
    return { sets, blockInputs: input };
  }

  private applyTransferFunction(block: BasicBlock, set: SetId): SetId {
    const { sets, table, occurrences } = this;
    const start = table.starts[block.first]!;
    const end = table.starts[getBlockEnd(block)]!;
    for (let done = 0; done < end - start; done++) {
      const cursor = this.direction === 'forward' ? start + done : end - 1 - done;
      const access = table.accesses[cursor]!;
      const register = access >> FLAG_BITS;
      if (access & KILL) {
        set = sets.remove(set, occurrences.starts[register]!, occurrences.starts[register + 1]!);
      }
      if (access & this.trackedFlag) set = sets.add(set, occurrences.ofAccess[cursor]!);
    }
    return set;
  }
}
