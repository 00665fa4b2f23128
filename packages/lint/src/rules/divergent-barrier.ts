import { getBarrierOperands } from '@ptx/isa-table';
import { computeBlockIndices } from '../block-order.ts';
import { formatMnemonic } from '../messages.ts';
import type { Rule } from '../rule.ts';
import {
  canSplitWarp,
  findConvergentIndices,
  findDivergentPaths,
  splitThreads,
  type ConvergentInstruction,
  type DivergentPath,
} from '../values/divergence.ts';
import type { Invocation } from '../values/invocation.ts';
import { visitInvocations } from '../values/invocations.ts';
import { WARP_SIZE } from '../values/lanes.ts';

/** Without launch bounds, a larger thread index may not exist in any launch. */
const ASSUMED_THREAD_COUNT = 128;

export const divergentBarrier: Rule<'divergent-barrier'> = {
  code: 'divergent-barrier',
  description:
    'Only some threads of a warp or block reach an aligned barrier or another `.aligned` instruction.',
  messages: {
    warp: 'All threads of a warp must execute the same {{instruction}}, but only some reach this one; the kernel can hang or compute wrong results',
    block:
      '{{instruction}} waits for the entire block, but some warps skip it and arrive at a later barrier instead',
  },
  create: (context) =>
    visitInvocations(context, (invocation, report) => {
      for (const path of invocation.getCached(findDivergentPaths)) {
        if (path.doOthersExit && !path.otherInstructions.some(isAligned)) continue;
        const candidates = path.instructions.filter(isAligned);
        if (candidates.length === 0) continue;
        const warpTarget =
          canSplitWarp(path.condition) &&
          candidates.find((target) => splitsWarp(invocation, path, target));
        const target =
          warpTarget || candidates.find((target) => splitsBlock(invocation, path, target));
        if (!target) continue;
        const node = target.invocation.instructions[target.index]!;
        const condition = invocation.instructions[path.conditionIndex]!;
        report({
          node: target.site,
          messageId: warpTarget ? 'warp' : 'block',
          data: { instruction: formatMnemonic(node) },
          related: [
            {
              node: condition.guard ?? condition,
              message: 'This condition differs between threads',
            },
            ...(node === target.site
              ? []
              : [{ node, message: 'The call leads to this instruction' }]),
          ],
        });
      }
    }),
};

function isAligned({ invocation, index }: ConvergentInstruction): boolean {
  return invocation.facts[index]!.description!.isAligned;
}

function splitsWarp(
  owner: Invocation,
  path: DivergentPath,
  target: ConvergentInstruction,
): boolean {
  const { threads, otherThreads } = splitThreads(owner, path, target);
  const otherWarps = new Set(otherThreads.values().map(getWarp));
  return threads.some((thread) => otherWarps.has(getWarp(thread)));
}

/** Whole warps may run different code, as long as each arrives at the same number of barriers. */
function splitsBlock(
  owner: Invocation,
  path: DivergentPath,
  target: ConvergentInstruction,
): boolean {
  const { fn, shape } = owner;
  const isBlockBarrier = ({ invocation, index }: ConvergentInstruction) =>
    invocation.facts[index]!.description!.isBlockBarrier;
  if (
    path.condition.base ||
    path.join === null ||
    !includesEntireBlock(target.invocation, target.index)
  )
    return false;
  if (
    path.otherInstructions.some(isBlockBarrier) ||
    !hasLaterBarrier(owner, path.join, target.siteIndex)
  )
    return false;
  const getLoop = (index: number) => fn.loops.innermost[fn.getCached(computeBlockIndices)[index]!];
  // The condition can be the entry test of a loop over `%tid`, which every launched thread passes.
  if (!shape.isRequired && getLoop(target.siteIndex) !== getLoop(path.conditionIndex)) return false;
  const { threads, otherThreads } = splitThreads(owner, path, target);
  const isExistingThread = (thread: number) => shape.isDeclared || thread < ASSUMED_THREAD_COUNT;
  return threads.some(isExistingThread) && otherThreads.values().some(isExistingThread);
}

function hasLaterBarrier(invocation: Invocation, join: number, targetIndex: number): boolean {
  const { fn } = invocation;
  const isLaterBarrier = (index: number) =>
    index > targetIndex &&
    !invocation.instructions[index]!.guard &&
    includesEntireBlock(invocation, index);
  for (
    let block: number | null = join;
    block !== null;
    block = fn.postDominators.immediate[block]!
  ) {
    if (fn.getCached(findConvergentIndices)[block]!.some(isLaterBarrier)) return true;
  }
  return false;
}

function includesEntireBlock({ instructions }: Invocation, index: number): boolean {
  const operands = getBarrierOperands(instructions[index]!);
  return operands !== undefined && operands.threadCount === undefined;
}

function getWarp(thread: number): number {
  return Math.floor(thread / WARP_SIZE);
}
