import { getWaitMnemonic, type AsyncGroup } from '@ptx/isa-table';
import { visitHazards } from '../async/report-hazards.ts';
import { formatMnemonic } from '../messages.ts';
import type { Rule } from '../rule.ts';

const MESSAGES = {
  read: 'This reads memory that {{operation}} may still be writing; {{hint}}',
  write: 'This overwrites memory that {{operation}} may still be using; {{hint}}',
  register: 'This uses a register that {{operation}} may still be writing; {{hint}}',
  unawaited:
    'This uses the result of a {{operation}} that is never waited for, so tensor memory can be released or overwritten before the load; {{hint}}',
  exit: 'The kernel can exit and release its shared memory while {{operation}} still reads it; {{hint}}',
};

export const missingAsyncWait: Rule<'missing-async-wait'> = {
  code: 'missing-async-wait',
  description:
    'Memory or a register is used before the asynchronous operation on it has been waited for.',
  messages: MESSAGES,
  create: (context) =>
    visitHazards(context, ({ kind, operation, isUncommitted }) => {
      if (!operation || !(kind in MESSAGES)) return undefined;
      const wait = getWaitMnemonic(operation.group as AsyncGroup);
      const needsCommit = isUncommitted && !wait.includes('::');
      const hint = `${needsCommit ? 'commit it and ' : ''}wait for it with \`${wait}\` first`;
      return { messageId: kind, data: { operation: formatMnemonic(operation.site.node), hint } };
    }),
};
