import { getModifierSpace } from '../values/evaluator.ts';
import type { Rule } from '../rule.ts';
import { getActiveThreads } from '../values/active-threads.ts';
import type { Invocation } from '../values/invocation.ts';
import { collectAccesses, visitInvocations, type Report } from '../values/invocations.ts';
import type { Pointer } from '../values/value.ts';

/** The spaces whose offsets differ from their generic addresses; those of `.global` are equal. */
const WINDOWED_SPACES = new Set(['shared', 'local', 'const']);

export const addressSpaceMismatch: Rule<'address-space-mismatch'> = {
  code: 'address-space-mismatch',
  description:
    'An address of one state space is used as a generic address or in another state space.',
  messages: {
    offsetAsGeneric:
      'An offset in `.{{actual}}` memory is used as a generic address, which refers to other memory; convert it with `cvta.{{actual}}`',
    genericAsOffset:
      'A generic address is used as an offset in `.{{expected}}` memory; convert it with `cvta.to.{{expected}}`',
    otherSpace:
      'An address in `.{{actual}}` memory is used as an address in `.{{expected}}` memory',
  },
  create: (context) =>
    visitInvocations(context, (invocation, report) => {
      for (const { index, shape, address } of invocation.getCached(collectAccesses)) {
        // A generic `tcgen05` address can only be shared, so ptxas truncates it; Triton relies on that.
        const isTruncated = invocation.facts[index]!.description!.asyncGroup === 'tcgen05';
        if (address.pointer && !isTruncated)
          checkPointer(invocation, index, address.pointer, shape.space, report);
      }
      invocation.facts.forEach(({ role }, index) => {
        if (role !== 'to-generic' && role !== 'from-generic') return;
        const { operands, modifiers } = invocation.instructions[index]!;
        const { pointer } = invocation.readOperand(index, operands[1]);
        // Compilers convert a generic address before they know its space, and use the result later.
        if (!pointer || (role === 'from-generic' && pointer.isGeneric)) return;
        checkPointer(
          invocation,
          index,
          pointer,
          role === 'to-generic' ? getModifierSpace(modifiers) : 'generic',
          report,
        );
      });
    }),
};

function checkPointer(
  invocation: Invocation,
  index: number,
  pointer: Pointer,
  expected: string,
  report: Report,
): void {
  const messageId = classifyMismatch(pointer, expected);
  if (!messageId) return;
  const { threads, hasOpaqueCondition } = getActiveThreads(invocation, index);
  // A function can test the space of its argument with `isspacep`.
  if (
    threads.length === 0 ||
    (hasOpaqueCondition && pointer.isGeneric && messageId === 'otherSpace')
  )
    return;
  const { variable } = pointer;
  report({
    node: invocation.instructions[index]!,
    messageId,
    data: { actual: pointer.space, expected },
    related: variable
      ? [{ node: variable.id, message: `The address is derived from \`${variable.id.name}\`` }]
      : [],
  });
}

function classifyMismatch({ space, isGeneric }: Pointer, expected: string): string | undefined {
  const isWindowed = WINDOWED_SPACES.has(space);
  if (expected === 'generic') return isWindowed && !isGeneric ? 'offsetAsGeneric' : undefined;
  if (expected === space) return isWindowed && isGeneric ? 'genericAsOffset' : undefined;
  const isMemorySpace = (name: string) => name === 'global' || WINDOWED_SPACES.has(name);
  return isMemorySpace(space) && isMemorySpace(expected) ? 'otherSpace' : undefined;
}
