import { computeBlockIndices } from '../block-order.ts';
import type { Rule } from '../rule.ts';
import { getActiveThreads } from '../values/active-threads.ts';
import type { Invocation } from '../values/invocation.ts';
import {
  collectAccesses,
  visitInvocations,
  type AddressedAccess,
  type Report,
} from '../values/invocations.ts';
import { findLoopIterations } from '../values/iterations.ts';
import { getThreadNumber, WARP_SIZE, type Lanes } from '../values/lanes.ts';
import { getZeroBits, type Unknown, type Value } from '../values/value.ts';

export const misalignedAccess: Rule<'misaligned-access'> = {
  code: 'misaligned-access',
  description: 'An address is not a multiple of the alignment that its access requires.',
  messages: {
    offset:
      'This access requires {{alignment}}-byte alignment, but its offset in `{{variable}}` is {{remainder}} modulo {{modulus}}',
    remainder:
      'This access requires {{alignment}}-byte alignment, but its address is {{remainder}} modulo {{modulus}}; the kernel faults',
    stride:
      'This access requires {{alignment}}-byte alignment, but the addresses of two threads are {{distance}} bytes apart; the kernel faults',
    iteration:
      'This access requires {{alignment}}-byte alignment, but its address advances by {{distance}} bytes in each iteration; the kernel faults',
    conflict:
      'This access and an earlier one both require {{alignment}}-byte alignment, but their addresses are {{distance}} bytes apart; the kernel faults',
  },
  create: (context) =>
    visitInvocations(context, (invocation, report) => {
      const widestAccesses = new Map<Unknown, AddressedAccess>();
      for (const access of invocation.getCached(collectAccesses)) {
        const { alignment, space } = access.shape;
        if (space === 'param' || alignment === 1 || 2 ** getZeroBits(access.address) >= alignment)
          continue;
        checkAddress(invocation, access, report);
        checkIterations(invocation, access, report);
        const { base } = access.address;
        if (!base) continue;
        const widest = widestAccesses.get(base);
        if (widest) checkConflict(invocation, widest, access, report);
        if (!widest || widest.shape.alignment < alignment) widestAccesses.set(base, access);
      }
    }),
};

/** A program cannot know a variable's address, so a correct one never relies on its misalignment. */
function getBaseAlignment({ base }: Value): number {
  return !base || base.variable ? Infinity : 2 ** base.zeroBits;
}

function checkAddress(
  invocation: Invocation,
  { index, node, shape, address }: AddressedAccess,
  report: Report,
): void {
  const { alignment, laneCount } = shape;
  const { base, offset, lanes } = address;
  const modulus = Math.min(alignment, getBaseAlignment(address));
  const hasStride = lanes !== null && 2 ** lanes.zeroBits < alignment;
  if (!hasStride && offset % modulus === 0) return;
  if (modulus === 1 && base?.variation !== 'uniform') return;
  const getNumber = (thread: number) => (hasStride ? getThreadNumber(address, thread) : offset);
  const getRemainder = (thread: number) => getNumber(thread) & (modulus - 1);
  // `zeroBits` is only a lower bound, and the active threads cost more to find than the addresses.
  if (hasStride && invocation.shape.threads.every((thread) => getNumber(thread) % alignment === 0))
    return;
  const active = getActiveThreads(invocation, index);
  const threads = active.threads.filter((thread) => thread % WARP_SIZE < laneCount);
  const certainThreads = invocation.shape.getCertainThreads(threads);
  const thread =
    active.isExact || threads.every(getRemainder) ? certainThreads.find(getRemainder) : undefined;
  if (thread !== undefined) {
    const variable = base?.variable?.id.name;
    const data = {
      alignment,
      modulus,
      remainder: getRemainder(thread),
      ...(variable && { variable }),
    };
    return report({ node, messageId: variable ? 'offset' : 'remainder', data });
  }
  if (!active.isExact || base?.variation !== 'uniform') return;
  const distance = certainThreads
    .map((thread) => Math.abs(getNumber(thread) - getNumber(threads[0]!)))
    .find((distance) => distance % alignment > 0);
  if (distance) report({ node, messageId: 'stride', data: { alignment, distance } });
}

/** Compares the addresses of the first two iterations of the enclosing loop. */
function checkIterations(
  invocation: Invocation,
  { index, node, shape, address }: AddressedAccess,
  report: Report,
): void {
  if (!address.base?.hasConstantStep) return;
  const iterations = findLoopIterations(invocation, index, [0, 1]);
  const [first, second] = iterations.map((iteration) =>
    iteration.readOperand(index, node.operands[shape.position]),
  );
  if (!first || !second) return;
  const distance = Math.abs(second.offset - first.offset);
  const { alignment } = shape;
  if (distance % alignment === 0 || first.lanes?.zeroBits !== second.lanes?.zeroBits) return;
  const { fn } = invocation;
  const block = fn.getCached(computeBlockIndices)[index]!;
  const isUnconditional =
    !node.guard &&
    fn.loops.innermost[block]!.latches.every((latch) => fn.dominators.dominates(block, latch));
  const isReached = iterations.every(
    (iteration) => getActiveThreads(iteration, index).threads.length > 0,
  );
  if (isUnconditional && isReached)
    report({ node, messageId: 'iteration', data: { alignment, distance } });
}

/** Whatever the unknown base is, it cannot align both accesses. */
function checkConflict(
  invocation: Invocation,
  earlier: AddressedAccess,
  access: AddressedAccess,
  report: Report,
): void {
  const alignment = Math.min(earlier.shape.alignment, access.shape.alignment);
  const distance = Math.abs(access.address.offset - earlier.address.offset);
  const isAligned = (lanes: Lanes | null) => !lanes || 2 ** lanes.zeroBits >= alignment;
  const [a, b] = [earlier.address.lanes, access.address.lanes];
  if (distance % alignment === 0 || (a !== b && !(isAligned(a) && isAligned(b)))) return;
  const blockIndices = invocation.fn.getCached(computeBlockIndices);
  if (
    earlier.node.guard ||
    !invocation.fn.dominators.dominates(blockIndices[earlier.index]!, blockIndices[access.index]!)
  )
    return;
  // A variable's own misalignment is reported for the access that has it.
  if (earlier.address.offset % Math.min(alignment, getBaseAlignment(earlier.address)) !== 0) return;
  if (getActiveThreads(invocation, access.index).threads.length === 0) return;
  const related = [{ node: earlier.node, message: 'The earlier access' }];
  report({ node: access.node, messageId: 'conflict', data: { alignment, distance }, related });
}
