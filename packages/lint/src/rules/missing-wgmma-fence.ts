import { visitHazards } from '../async/report-hazards.ts';
import type { Rule } from '../rule.ts';

export const missingWgmmaFence: Rule<'missing-wgmma-fence'> = {
  code: 'missing-wgmma-fence',
  description: '`wgmma.mma_async` uses registers that no `wgmma.fence` has ordered before it.',
  messages: {
    unfenced:
      'No `wgmma.fence` orders the earlier register accesses before this `wgmma.mma_async`, so it can read stale values',
  },
  create: (context) =>
    visitHazards(context, ({ kind }) =>
      kind === 'register-fence' ? { messageId: 'unfenced' } : undefined,
    ),
};
