import { computeBlockIndices } from '../block-order.ts';
import type { FunctionAnalyses } from '../analyses.ts';
import { collectFacts } from '../instruction-facts.ts';
import { formatMnemonic } from '../messages.ts';
import type { Rule } from '../rule.ts';

export const uninitializedCarry: Rule<'uninitialized-carry'> = {
  code: 'uninitialized-carry',
  description: 'An instruction reads the carry flag, but no `.cc` instruction has set it.',
  messages: {
    unset: '{{instruction}} reads the carry flag before any `.cc` instruction has set it',
    clobbered: '{{instruction}} reads the carry flag after a call, which does not preserve it',
  },
  create: (context) => ({
    analyzeFunction(fn) {
      const facts = fn.getCached(collectFacts);
      const { instructions } = fn.graph;
      facts.forEach(({ description }, index) => {
        const origin = description?.readsCarry ? findUnsetOrigin(fn, index) : undefined;
        if (origin === undefined) return;
        const node = instructions[index]!;
        const call = instructions[origin];
        context.report({
          node,
          messageId: call ? 'clobbered' : 'unset',
          data: { instruction: formatMnemonic(node) },
          related: call ? [{ node: call, message: 'The call' }] : [],
        });
      });
    },
  }),
};

/**
 * Searches backwards for the origin of the flag that `index` reads. Paths that meet the reader's
 * own loop are ignored, and a path that sets the flag can be the only feasible one.
 *
 * @returns The index of a call, -1 for the function's entry, or `undefined` if the flag may be set.
 */
function findUnsetOrigin(fn: FunctionAnalyses, index: number): number | undefined {
  const facts = fn.getCached(collectFacts);
  const { blocks } = fn.graph;
  const startBlock = blocks[fn.getCached(computeBlockIndices)[index]!]!;
  const visited = new Set([startBlock]);
  let origin: number | undefined;
  for (const block of visited) {
    let cursor = (block === startBlock ? index : block.first + block.instructions.length) - 1;
    for (; cursor >= block.first; cursor--) {
      const { description } = facts[cursor]!;
      if (!description || description.writesCarry) return undefined;
      if (description.isCall) break;
    }
    if (cursor >= block.first || block.index === 0) origin ??= cursor;
    if (cursor >= block.first) continue;
    for (const predecessor of block.predecessors) {
      const isBackEdge =
        fn.dominators.dominates(block, predecessor) &&
        fn.dominators.dominates(block, startBlock) &&
        fn.loops.innermost[block.index] === fn.loops.innermost[startBlock.index] &&
        fn.postDominators.dominates(startBlock, block);
      if (blocks[predecessor]!.reachable && !isBackEdge) visited.add(blocks[predecessor]!);
    }
  }
  return startBlock.reachable ? origin : undefined;
}
