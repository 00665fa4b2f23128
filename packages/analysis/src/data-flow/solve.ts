import type { BasicBlock, ControlFlowGraph } from '../control-flow/types.ts';
import { propagateSets, type Solution } from '../graph/propagate.ts';
import type { SetId, SetStore } from '../graph/set-store.ts';

export type Direction = 'forward' | 'backward';

/** Solves a forward or backward data-flow problem over the blocks of a function. */
export function solveDataFlow(
  { blocks }: ControlFlowGraph,
  direction: Direction,
  sets: SetStore,
  transfer: (block: BasicBlock, input: SetId) => SetId,
): Solution {
  const successors = blocks.map((block) => block.successors);
  const predecessors = blocks.map((block) => block.predecessors);
  return propagateSets({
    sets,
    edges: direction === 'forward' ? successors : predecessors,
    backEdges: direction === 'forward' ? predecessors : successors,
    transfer: (index, input) => transfer(blocks[index]!, input),
  });
}
