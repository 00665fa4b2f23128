import { getBlockIndex, getBlockEnd } from '../control-flow/blocks.ts';
import type { BasicBlock } from '../control-flow/types.ts';
import type { SetId } from '../graph/set-store.ts';
import { getRegisterIndex, type Register } from './accesses.ts';
import { getFlowTables, type DataFlow } from './data-flow.ts';
import { computeLiveSets } from './live-sets.ts';
import type { InstructionOrIndex } from './instruction-index.ts';

/**
 * Which registers contain a value that may be read later. Arrays follow the order of
 * `DataFlow.registers`.
 */
export interface Liveness {
  /** The registers that are live at the start of a block. */
  liveIn(block: BasicBlock | number): Register[];
  /** The registers that are live at the end of a block. */
  liveOut(block: BasicBlock | number): Register[];
  /** The registers that are live just before an instruction. */
  liveBefore(instruction: InstructionOrIndex): Register[];
  /** The registers that are live just after an instruction. */
  liveAfter(instruction: InstructionOrIndex): Register[];
  /** Faster than `liveAfter`, because it allocates no array. */
  isLiveAfter(instruction: InstructionOrIndex, register: Register): boolean;
}

/**
 * Computes register liveness. A guarded write does not kill the previous value.
 *
 * @example
 * ```ts
 * import { readFileSync } from 'node:fs';
 * import { controlFlowGraphs, dataFlow, liveness } from '@ptx/analysis';
 * import { parse } from '@ptx/parser';
 *
 * const module = parse(readFileSync('examples/ptx/saxpy.ptx', 'utf8'));
 * const [graph] = controlFlowGraphs(module);
 * console.log(liveness(dataFlow(graph!)).liveIn(1).map(({ name }) => name));
 * ```
 * ```text
 * [ '%f1', '%rd1', '%rd2', '%r1' ]
 * ```
 */
export function liveness(flow: DataFlow): Liveness {
  const { table, instructionIndex } = getFlowTables(flow);
  const live = computeLiveSets(getFlowTables(flow));
  const after = new Int32Array(flow.graph.instructions.length).fill(-1);

  const { blocks } = flow.graph;
  const getBlock = (block: BasicBlock | number) => blocks[getBlockIndex(block, blocks.length)]!;

  function getSetAfter(position: number): SetId {
    if (after[position]! < 0) {
      const block = instructionIndex.getBlockAt(position);
      let offset = getBlockEnd(block) - 1;
      after[offset] = live.getLiveOut(block);
      for (; offset > block.first; offset--)
        after[offset - 1] = live.getLiveBefore(offset, after[offset]!);
    }
    return after[position]!;
  }

  const toRegisters = (set: SetId): Register[] =>
    live.sets.getMembers(set).map((index) => flow.registers[index]!);
  return {
    liveIn: (block) => toRegisters(live.getLiveIn(getBlock(block))),
    liveOut: (block) => toRegisters(live.getLiveOut(getBlock(block))),
    liveBefore(instruction) {
      const position = instructionIndex.getIndex(instruction);
      return toRegisters(live.getLiveBefore(position, getSetAfter(position)));
    },
    liveAfter: (instruction) => toRegisters(getSetAfter(instructionIndex.getIndex(instruction))),
    isLiveAfter: (instruction, register) =>
      live.sets.has(
        getSetAfter(instructionIndex.getIndex(instruction)),
        getRegisterIndex(table, register),
      ),
  };
}
