import { quoteText, createSyntaxError } from './messages.ts';
import { ParseFailure, type Reader } from './reader.ts';

/**
 * Fails if `name`, which was just read as an opcode without modifiers, is a label without its colon.
 * `DONE ret;` is a well-formed instruction, so the grammar alone cannot detect this.
 */
export function rejectLabelWithoutColon(reader: Reader, name: string): void {
  const end = reader.previousEnd;
  const endsLine = reader.isAt('end') || !reader.isOnOneLine(end, reader.start);
  const cannotBeOpcode = /^[$%]|[A-Z]/.test(name);
  if (!(endsLine && cannotBeOpcode) && !getUndefinedBranchTargets(reader).has(name)) return;
  const message = `Expected \`:\` after the label ${quoteText(name)}`;
  throw new ParseFailure({
    ...createSyntaxError('missing-colon', message, end - name.length, end),
    fixes: [{ title: 'Add `:`', text: ':', start: end, end }],
  });
}

/** Returns the names that the current function branches to but does not define as labels. */
function getUndefinedBranchTargets(reader: Reader): ReadonlySet<string> {
  if (reader.undefinedBranchTargets) return reader.undefinedBranchTargets;
  const { previousEnd } = reader;
  const targets = new Set<string>();
  const labels = new Set<string>();
  let followsBranch = false;
  for (reader.seekTo(reader.itemStart); !reader.isAt('end'); reader.nextToken()) {
    if (reader.start > previousEnd && /^(?:entry|func|section)$/.test(reader.getDirectiveName()))
      break;
    if (!reader.isAtName()) continue;
    const name = reader.getInternedText();
    if (followsBranch) targets.add(name);
    else if (reader.isFollowedByColon()) labels.add(name);
    followsBranch = name === 'bra';
  }
  reader.seekTo(previousEnd);
  return (reader.undefinedBranchTargets = targets.difference(labels));
}
