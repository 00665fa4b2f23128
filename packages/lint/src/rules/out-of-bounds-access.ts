import type { Operand } from '@ptx/ast';
import { formatBytes } from '../messages.ts';
import type { Rule } from '../rule.ts';
import { getActiveThreads } from '../values/active-threads.ts';
import type { Invocation } from '../values/invocation.ts';
import { collectAccesses, visitInvocations, type AddressedAccess } from '../values/invocations.ts';
import { findBoundaryIterations, isExecutedByFirstThread } from '../values/iterations.ts';
import { getThreadNumber, WARP_SIZE } from '../values/lanes.ts';
import type { Value } from '../values/value.ts';

export const outOfBoundsAccess: Rule<'out-of-bounds-access'> = {
  code: 'out-of-bounds-access',
  description: 'Constants place an access outside its variable.',
  create: (context) =>
    visitInvocations(context, (invocation, report) => {
      for (const access of invocation.getCached(collectAccesses)) {
        const { node, size, address } = access;
        const variable = address.pointer?.variable;
        if (
          !variable ||
          size === 0 ||
          (variable.size === null && address.pointer.space !== 'shared')
        )
          continue;
        const offset = address.base?.variable
          ? findInvalidOffset(invocation, access)
          : findInvalidLoopOffset(invocation, access);
        if (offset === undefined || node.operands.some(hasSink)) continue;
        const { name } = variable.id;
        const subject = size === null ? 'The access' : `The access of ${formatBytes(size)}`;
        const extent = variable.size === null ? '' : `, which has ${formatBytes(variable.size)}`;
        report({
          node,
          message: `${subject} at offset ${offset} is outside \`${name}\`${extent}`,
          data: { variable: name, offset, size, variableSize: variable.size },
          related: [{ node: variable.id, message: `\`${name}\` is declared here` }],
        });
      }
    }),
};

function findInvalidOffset(
  invocation: Invocation,
  { index, shape, size, address }: AddressedAccess,
): number | undefined {
  const isInvalid = (thread: number) => isOutside(address, thread, size);
  const { isRequired, threads: allThreads } = invocation.shape;
  if (
    !(address.lanes && isRequired && address.base!.variable!.size !== null
      ? allThreads.some(isInvalid)
      : isInvalid(0))
  )
    return undefined;
  const active = getActiveThreads(invocation, index);
  const threads = active.threads.filter((thread) => thread % WARP_SIZE < shape.laneCount);
  if (threads.length === 0) return undefined;
  if (threads.every(isInvalid)) return getOffset(address, threads[0]!);
  if (!active.isExact) return undefined;
  // Without `.reqntid`, a block can have a single thread, and other dimensions can be intended.
  const thread = isRequired
    ? threads.find(isInvalid)
    : threads[0] === 0 && isInvalid(0)
      ? 0
      : undefined;
  return thread === undefined ? undefined : getOffset(address, thread);
}

function findInvalidLoopOffset(
  invocation: Invocation,
  { index, node, shape, size, address }: AddressedAccess,
): number | undefined {
  if (!address.base?.hasConstantStep) return undefined;
  for (const iteration of findBoundaryIterations(invocation, index)) {
    const value = iteration.readOperand(index, node.operands[shape.position]);
    if (
      value.base?.variable &&
      isOutside(value, 0, size) &&
      isExecutedByFirstThread(iteration, index)
    )
      return getOffset(value, 0);
  }
  return undefined;
}

function isOutside(address: Value, thread: number, size: number | null): boolean {
  const offset = getOffset(address, thread);
  return offset < 0 || offset + (size ?? 1) > (address.base!.variable!.size ?? Infinity);
}

/** A 32-bit index wraps, so a large one is negative. */
function getOffset(address: Value, thread: number): number {
  const offset = getThreadNumber(address, thread);
  return address.pointer?.space === 'global' || Number.isNaN(offset) ? offset : offset | 0;
}

/** Compilers widen a load of three elements to four, and discard the last. */
function hasSink(operand: Operand): boolean {
  return operand.type === 'Vector' && operand.elements.some(({ type }) => type === 'Sink');
}
