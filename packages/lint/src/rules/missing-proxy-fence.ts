import { visitHazards } from '../async/report-hazards.ts';
import { formatMnemonic } from '../messages.ts';
import type { Rule } from '../rule.ts';

export const missingProxyFence: Rule<'missing-proxy-fence'> = {
  code: 'missing-proxy-fence',
  description:
    'An asynchronous operation uses memory that an ordinary store wrote, without a proxy fence between them.',
  messages: {
    'async-proxy':
      '{{instruction}} uses the async proxy, so it is not ordered after an earlier store to the same memory; add `fence.proxy.async` after the store',
    'tensormap-proxy':
      '{{instruction}} can use a stale copy of a tensor map that the kernel has modified; acquire it with `fence.proxy.tensormap::generic.acquire`',
  },
  create: (context) =>
    visitHazards(context, ({ kind, site, operation }) =>
      kind === 'proxy'
        ? { messageId: operation!.group, data: { instruction: formatMnemonic(site.node) } }
        : undefined,
    ),
};
