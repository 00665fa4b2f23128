import type { Rule } from '../rule.ts';
import { collectAccesses, visitInvocations } from '../values/invocations.ts';
import { resolveSpace } from '../values/value.ts';
import { getWarpAddresses } from '../values/warp-addresses.ts';

const SECTOR_SIZE = 32;

export const uncoalescedAccess: Rule<'uncoalesced-access'> = {
  code: 'uncoalesced-access',
  description:
    "A warp's global access touches at least twice as many 32-byte sectors as its data fills.",
  severity: 'off',
  messages: {
    scattered:
      'A warp touches {{sectorCount}} sectors of 32 bytes in this global access, and its data would fit in {{minSectorCount}}',
  },
  create: (context) =>
    visitInvocations(context, (invocation, report) => {
      for (const access of invocation.getCached(collectAccesses)) {
        const { node, shape, address } = access;
        if (!shape.size || resolveSpace(shape.space, address) !== 'global') continue;
        const addresses = new Set(getWarpAddresses(invocation, access).values());
        const sectorCount = new Set(
          addresses.values().map((address) => Math.floor(address / SECTOR_SIZE)),
        ).size;
        const minSectorCount = Math.ceil((addresses.size * shape.size) / SECTOR_SIZE);
        // An unaligned run of bytes touches one extra sector.
        if (sectorCount >= 2 * minSectorCount && sectorCount > minSectorCount + 1) {
          report({ node, messageId: 'scattered', data: { sectorCount, minSectorCount } });
        }
      }
    }),
};
