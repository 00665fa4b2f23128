import type { Loop } from '@ptx/analysis';
import type { FunctionAnalyses } from './analyses.ts';

/** The reachable blocks in an order in which only back edges lead backwards. */
export interface BlockOrder {
  /** The blocks of each loop are contiguous. */
  readonly blocks: readonly number[];
  /** By block: its position in `blocks`, or -1. */
  readonly ranks: readonly number[];
  /** The position of each loop's last block. */
  readonly loopEnds: ReadonlyMap<Loop, number>;
}

/** Call it through `FunctionAnalyses.getCached`. */
export function computeBlockOrder(fn: FunctionAnalyses): BlockOrder {
  const { innermost } = fn.loops;
  const members = new Map<Loop | null, (number | Loop)[]>();
  for (const block of computePostorder(fn)) {
    const loop = innermost[block] ?? null;
    members.getOrInsert(loop, []).push(block);
    if (loop?.header === block) members.getOrInsert(loop.parent, []).push(loop);
  }
  const blocks: number[] = [];
  const ranks = fn.graph.blocks.map(() => -1);
  const loopEnds = new Map<Loop, number>();
  const openLoops: (Loop | null)[] = [null];
  while (openLoops.length > 0) {
    const member = members.get(openLoops.at(-1)!)!.pop();
    if (typeof member === 'number') ranks[member] = blocks.push(member) - 1;
    else if (member) openLoops.push(member);
    else {
      const loop = openLoops.pop();
      if (loop) loopEnds.set(loop, blocks.length - 1);
    }
  }
  return { blocks, ranks, loopEnds };
}

export function isInLoop(fn: FunctionAnalyses, loop: Loop, block: number): boolean {
  const { ranks, loopEnds } = fn.getCached(computeBlockOrder);
  return ranks[block]! >= ranks[loop.header]! && ranks[block]! <= loopEnds.get(loop)!;
}

/** Returns the block of each instruction. Call it through `FunctionAnalyses.getCached`. */
export function computeBlockIndices({ graph }: FunctionAnalyses): Int32Array {
  const indices = new Int32Array(graph.instructions.length);
  for (const { index, first, instructions } of graph.blocks) {
    indices.fill(index, first, first + instructions.length);
  }
  return indices;
}

/** Returns the target of each block's `bra`, or -1. Call it through `FunctionAnalyses.getCached`. */
export function computeBranchTargets({ graph }: FunctionAnalyses): number[] {
  const targets = graph.blocks.map(() => -1);
  for (const { from, to, kind } of graph.edges) if (kind === 'branch') targets[from] = to;
  return targets;
}

function computePostorder({ graph: { blocks } }: FunctionAnalyses): number[] {
  const postorder: number[] = [];
  const nextSuccessor = blocks.map((_, index): number => (index === 0 ? 0 : -1));
  const stack = [0];
  while (stack.length > 0) {
    const block = stack.at(-1)!;
    const successor = blocks[block]!.successors[nextSuccessor[block]!++];
    if (successor === undefined) postorder.push(stack.pop()!);
    else if (nextSuccessor[successor] === -1) {
      nextSuccessor[successor] = 0;
      stack.push(successor);
    }
  }
  return postorder;
}
