// Threads that only exit take no part in later synchronization, so their paths are left out.
import { postDominators, type BasicBlock, type DominatorTree } from '@ptx/analysis';
import type { FunctionAnalyses } from './analyses.ts';
import { computeBlockIndices, computeBlockOrder } from './block-order.ts';
import { collectFacts } from './instruction-facts.ts';

/** Returns, by block, whether it reaches a side effect. Call these through `FunctionAnalyses.getCached`. */
export const findBlocksBeforeEffects = (fn: FunctionAnalyses) => findLiveBlocks(fn, false);
/** The same for a function whose caller continues with a side effect. */
export const findBlocksBeforeReturns = (fn: FunctionAnalyses) => findLiveBlocks(fn, true);

export const computeEffectPostDominators = (fn: FunctionAnalyses) =>
  computePostDominators(fn, fn.getCached(findBlocksBeforeEffects));
export const computeReturnPostDominators = (fn: FunctionAnalyses) =>
  computePostDominators(fn, fn.getCached(findBlocksBeforeReturns));

export function isReturnBlock({ exit, fallsOffEnd }: BasicBlock): boolean {
  return exit === 'return' || fallsOffEnd;
}

/** Whether an instruction with a side effect can follow the one at `index`. */
export function hasLaterEffect(fn: FunctionAnalyses, index: number): boolean {
  const block = fn.graph.blocks[fn.getCached(computeBlockIndices)[index]!]!;
  return (
    containsEffect(fn, index + 1, block) ||
    block.successors.some((next) => fn.getCached(findBlocksBeforeEffects)[next])
  );
}

function containsEffect(
  fn: FunctionAnalyses,
  start: number,
  { first, instructions }: BasicBlock,
): boolean {
  const facts = fn.getCached(collectFacts);
  for (let index = start; index < first + instructions.length; index++) {
    const { description } = facts[index]!;
    if (description?.hasSideEffects && !description.isTerminator) return true;
  }
  return false;
}

function findLiveBlocks(fn: FunctionAnalyses, isReturnEffect: boolean): boolean[] {
  const { blocks } = fn.graph;
  const isLive = blocks.map((block) => {
    const isAbort =
      block.successors.length === 0 && (block.exit === 'trap' || block.exit === 'noreturn');
    return (
      !isAbort &&
      ((isReturnEffect && isReturnBlock(block)) || containsEffect(fn, block.first, block))
    );
  });
  const worklist = blocks.filter(({ index }) => isLive[index]);
  for (const { predecessors } of worklist) {
    for (const block of predecessors) {
      if (!isLive[block]) worklist.push(blocks[block]!);
      isLive[block] = true;
    }
  }
  return isLive;
}

function computePostDominators(fn: FunctionAnalyses, isLive: readonly boolean[]): DominatorTree {
  const { graph } = fn;
  const isLiveBlock = (block: number) => isLive[block];
  const isExit = graph.blocks.map(
    ({ index, successors }) => isLive[index]! && !successors.some(isLiveBlock),
  );
  // A loop whose exits are all left out would have no post-dominators, so its last block is an exit.
  const reachesExit = new Set(
    graph.blocks.filter(({ index }) => isExit[index]).map(({ index }) => index),
  );
  const frontier = [...reachesExit];
  for (const last of fn.getCached(computeBlockOrder).blocks.toReversed()) {
    for (let block = frontier.pop(); block !== undefined; block = frontier.pop()) {
      for (const previous of graph.blocks[block]!.predecessors) {
        if (!reachesExit.has(previous)) frontier.push(previous);
        reachesExit.add(previous);
      }
    }
    if (!isLive[last] || reachesExit.has(last)) continue;
    isExit[last] = true;
    reachesExit.add(last);
    frontier.push(last);
  }
  const blocks = graph.blocks.map((block): BasicBlock => {
    const { index, labels, first, instructions, reachable } = block;
    const successors = block.successors.every(isLiveBlock)
      ? block.successors
      : block.successors.filter(isLiveBlock);
    const predecessors = isLive[index] ? block.predecessors : [];
    const exit = isExit[index] ? 'exit' : null;
    return {
      index,
      labels,
      first,
      instructions,
      successors,
      predecessors,
      exit,
      fallsOffEnd: false,
      reachable,
    };
  });
  return postDominators({ ...graph, blocks });
}
