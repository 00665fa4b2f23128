import { formatMnemonic } from '../messages.ts';
import type { Rule } from '../rule.ts';
import { getActiveThreads } from '../values/active-threads.ts';
import {
  canSplitWarp,
  findDivergentPaths,
  splitThreads,
  type ConvergentInstruction,
} from '../values/divergence.ts';
import type { Invocation } from '../values/invocation.ts';
import { visitInvocations, type Report } from '../values/invocations.ts';
import { getThreadNumber, WARP_SIZE } from '../values/lanes.ts';
import { getConstant, type Value } from '../values/value.ts';

const FULL_MASK = -1;

export const invalidMemberMask: Rule<'invalid-member-mask'> = {
  code: 'invalid-member-mask',
  description:
    'A member mask omits a lane that executes the instruction, or names one that does not.',
  messages: {
    omitted:
      'Lane {{lane}} executes {{instruction}} but is not in its member mask {{mask}}; the result is undefined',
    absent:
      'The member mask {{mask}} of {{instruction}} names lane {{lane}}, which does not execute it; the warp can hang or read undefined values',
  },
  create: (context) =>
    visitInvocations(context, (invocation, report) => {
      checkOmittedLanes(invocation, report);
      checkAbsentLanes(invocation, report);
    }),
};

function checkOmittedLanes(invocation: Invocation, report: Report): void {
  invocation.facts.forEach(({ maskPosition }, index) => {
    const mask = maskPosition < 0 ? undefined : readMask(invocation, index);
    if (!mask || isFullMask(mask)) return;
    const isOmitted = (thread: number) => getMaskBit(mask, thread, thread % WARP_SIZE) === 0;
    if (!invocation.shape.threads.some(isOmitted)) return;
    const { threads, isExact } = getActiveThreads(invocation, index);
    if (!isExact && !threads.every(isOmitted)) return;
    const thread = invocation.shape.getCertainThreads(threads).find(isOmitted);
    if (thread === undefined) return;
    const node = invocation.instructions[index]!;
    const data = {
      instruction: formatMnemonic(node),
      lane: thread % WARP_SIZE,
      mask: formatMask(mask, thread),
    };
    report({ node, messageId: 'omitted', data });
  });
}

function checkAbsentLanes(invocation: Invocation, report: Report): void {
  const getMnemonic = ({ invocation, index }: ConvergentInstruction) =>
    invocation.facts[index]!.description!.mnemonic;
  for (const path of invocation.getCached(findDivergentPaths)) {
    if (path.doOthersExit) continue;
    // Since sm_70, lanes can meet at different instructions of the same kind.
    const otherMnemonics = new Set(path.otherInstructions.map(getMnemonic));
    for (const target of path.instructions) {
      const mask = readMask(target.invocation, target.index);
      if (!mask || otherMnemonics.has(getMnemonic(target))) continue;
      // A partial mask is evidence only against a condition whose lanes are known.
      if (path.condition.base && !isFullMask(mask)) continue;
      if (!canSplitWarp(path.condition)) break;
      const { threads, otherThreads } = splitThreads(invocation, path, target);
      const findAbsentLane = (thread: number) =>
        Array.from({ length: WARP_SIZE }).findIndex(
          (_, lane) =>
            otherThreads.has(thread - (thread % WARP_SIZE) + lane) &&
            getMaskBit(mask, thread, lane) === 1,
        );
      const thread = threads.find((thread) => findAbsentLane(thread) >= 0);
      if (thread === undefined) continue;
      const condition = invocation.instructions[path.conditionIndex]!;
      const instruction = formatMnemonic(target.invocation.instructions[target.index]!);
      report({
        node: target.site,
        messageId: 'absent',
        data: { instruction, lane: findAbsentLane(thread), mask: formatMask(mask, thread) },
        related: [
          { node: condition.guard ?? condition, message: 'This condition differs between lanes' },
        ],
      });
      break;
    }
  }
}

/** Returns the member mask, if the instruction has one and its value is known. */
function readMask(invocation: Invocation, index: number): Value | undefined {
  const operand = invocation.instructions[index]!.operands[invocation.facts[index]!.maskPosition];
  const mask = operand && invocation.readOperand(index, operand);
  return mask?.base === null ? mask : undefined;
}

function isFullMask(mask: Value): boolean {
  return ((getConstant(mask) ?? 0) | 0) === FULL_MASK;
}

function getMaskBit(mask: Value, thread: number, lane: number): number {
  const number = getThreadNumber(mask, thread);
  return Number.isNaN(number) ? NaN : (number >>> lane) & 1;
}

function formatMask(mask: Value, thread: number): string {
  return `0x${(getThreadNumber(mask, thread) >>> 0).toString(16)}`;
}
