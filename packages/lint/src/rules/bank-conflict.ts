import type { Rule } from '../rule.ts';
import { collectAccesses, visitInvocations } from '../values/invocations.ts';
import { resolveSpace } from '../values/value.ts';
import { getWarpAddresses } from '../values/warp-addresses.ts';

const BANK_COUNT = 32;
const BANK_WIDTH = 4;

export const bankConflict: Rule<'bank-conflict'> = {
  code: 'bank-conflict',
  description: 'Lanes of a warp access different words in the same bank of shared memory.',
  severity: 'off',
  messages: {
    conflict: 'This shared access has a {{degree}}-way bank conflict, so it is serialized',
  },
  create: (context) =>
    visitInvocations(context, (invocation, report) => {
      for (const access of invocation.getCached(collectAccesses)) {
        const { node, shape, address } = access;
        if (!shape.size || resolveSpace(shape.space, address) !== 'shared' || address.base?.sample)
          continue;
        // A wide access is served in phases of 128 bytes, and only the lanes of one phase conflict.
        const phaseLaneCount = (BANK_COUNT * BANK_WIDTH) / Math.max(shape.size, BANK_WIDTH);
        const wordsByBank = new Map<string, Set<number>>();
        for (const [lane, offset] of getWarpAddresses(invocation, access)) {
          const word = Math.floor(offset / BANK_WIDTH);
          const key = `${Math.floor(lane / phaseLaneCount)} ${word & (BANK_COUNT - 1)}`;
          wordsByBank.getOrInsert(key, new Set()).add(word);
        }
        const degree = Math.max(...wordsByBank.values().map(({ size }) => size));
        if (degree > 1) report({ node, messageId: 'conflict', data: { degree } });
      }
    }),
};
