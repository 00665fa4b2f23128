import type { FilePosition } from '@ptx/ast';
import { featureRequirements } from '@ptx/isa-table';
import { defineRule } from '../../rule.ts';

/** Checks that each `inlined_at` position equals the position of an earlier `.loc`. */
export const inlinedAtRule = defineRule({
  codes: ['unknown-inline-site'],
  create(context) {
    const seen = new Set<number | string>();
    let hasInlinedAt = false;
    return {
      LocDirective(node) {
        const callPosition = node.inlinedAt;
        if (callPosition && !hasInlinedAt) {
          hasInlinedAt = true;
          context.checkRequirement(callPosition, featureRequirements.inlinedAt);
        }
        if (
          callPosition &&
          !seen.has(getPositionKey(callPosition)) &&
          !context.unparsedRegions.containsWord('loc')
        ) {
          const message = `No earlier \`.loc\` has the position ${callPosition.file} ${callPosition.line} ${callPosition.column}`;
          context.reportError('unknown-inline-site', callPosition, message);
          seen.add(getPositionKey(callPosition));
        }
        seen.add(getPositionKey(node));
      },
    };
  },
});

/** Nearly every position packs into a small integer, which hashes without allocating. */
function getPositionKey({ file, line, column }: FilePosition): number | string {
  const isSmall = file < 2 ** 8 && line < 2 ** 15 && column < 2 ** 8;
  return isSmall ? (line << 16) | (file << 8) | column : `${file} ${line} ${column}`;
}
