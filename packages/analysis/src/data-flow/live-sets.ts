import { getBlockEnd } from '../control-flow/blocks.ts';
import type { BasicBlock, ControlFlowGraph } from '../control-flow/types.ts';
import type { Solution } from '../graph/propagate.ts';
import { EMPTY, SetStore, type SetId } from '../graph/set-store.ts';
import { FLAG_BITS, KILL, READ, type AccessTable } from './accesses.ts';
import type { FlowTables } from './data-flow.ts';
import { addInFlightReads } from './in-flight.ts';
import { solveDataFlow } from './solve.ts';

/** An operand of an asynchronous instruction is live until the wait that completes it. */
export function computeLiveSets(tables: FlowTables): LiveSets {
  return new LiveSets(tables.graph, addInFlightReads(tables));
}

/** The live registers at block boundaries, as sets of register indices. */
export class LiveSets {
  readonly sets: SetStore;
  private readonly results: SetId;
  private readonly solution: Solution;
  /** By register: the last block visit that accessed it, and whether it was live there. */
  private readonly lastVisit: Int32Array;
  private readonly live: Uint8Array;
  private visit = 0;
  private readonly table: AccessTable;

  constructor(graph: ControlFlowGraph, table: AccessTable) {
    this.table = table;
    const count = table.registers.length;
    const sets = (this.sets = new SetStore(count));
    this.lastVisit = new Int32Array(count);
    this.live = new Uint8Array(count);
    this.results = table.results.reduce((set, result) => sets.add(set, result), EMPTY);
    this.solution = solveDataFlow(graph, 'backward', sets, (block, input) =>
      this.applyTransferFunction(block, this.addResults(block, input)),
    );
  }

  getLiveIn(block: BasicBlock): SetId {
    return this.solution.output[block.index]!;
  }

  getLiveOut(block: BasicBlock): SetId {
    return this.addResults(block, this.solution.input[block.index]!);
  }

  /** Returns the live set before the instruction at `position`, given the `set` after it. */
  getLiveBefore(position: number, set: SetId): SetId {
    const { accesses, starts } = this.table;
    for (let offset = starts[position]!; offset < starts[position + 1]!; offset++) {
      set = this.applyAccess(accesses[offset]!, set);
    }
    return set;
  }

  /**
   * Scans a block backward without allocating sets. Calls `onChange` for each register that
   * becomes live (1) or dead (-1), then `onInstruction`.
   */
  scanBackward(
    block: BasicBlock,
    onChange: (register: number, delta: 1 | -1) => void,
    onInstruction: (position: number) => void,
  ): void {
    const { lastVisit, live } = this;
    const { accesses, starts } = this.table;
    const getLiveOut = this.getLiveOut(block);
    const visit = ++this.visit;
    for (let position = getBlockEnd(block) - 1; position >= block.first; position--) {
      for (let offset = starts[position]!; offset < starts[position + 1]!; offset++) {
        const access = accesses[offset]!;
        if ((access & (READ | KILL)) === 0) continue;
        const register = access >> FLAG_BITS;
        const wasLive =
          lastVisit[register] === visit
            ? live[register] === 1
            : this.sets.has(getLiveOut, register);
        const isLive = (access & READ) !== 0;
        lastVisit[register] = visit;
        live[register] = isLive ? 1 : 0;
        if (isLive !== wasLive) onChange(register, isLive ? 1 : -1);
      }
      onInstruction(position);
    }
  }

  private addResults(block: BasicBlock, set: SetId): SetId {
    return block.fallsOffEnd ? this.sets.union(set, this.results) : set;
  }

  /** Only a register's first access in the block matters, so block-local registers enter no set. */
  private applyTransferFunction(block: BasicBlock, set: SetId): SetId {
    const { accesses, starts } = this.table;
    const visit = ++this.visit;
    for (
      let offset = starts[block.first]!, end = starts[getBlockEnd(block)]!;
      offset < end;
      offset++
    ) {
      const access = accesses[offset]!;
      if ((access & (READ | KILL)) === 0 || this.lastVisit[access >> FLAG_BITS] === visit) continue;
      this.lastVisit[access >> FLAG_BITS] = visit;
      set = this.applyAccess(access, set);
    }
    return set;
  }

  private applyAccess(access: number, set: SetId): SetId {
    const register = access >> FLAG_BITS;
    if (access & READ) return this.sets.add(set, register);
    return access & KILL ? this.sets.remove(set, register, register + 1) : set;
  }
}
