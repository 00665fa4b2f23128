/**
 * Returns the offset in `newText` that corresponds to `offset` in `oldText`, for texts that differ
 * in white space. The cursor stays attached to the token after it if that is on the same line, and
 * otherwise to the token before it.
 */
export function mapCursorThroughFormat(oldText: string, newText: string, offset: number): number {
  let remainingCount = oldText.slice(0, offset).replace(/\s+/g, '').length;
  let newOffset = 0;
  for (const { 0: word, index } of newText.matchAll(/\S+/g)) {
    if (remainingCount === 0) break;
    const consumedCount = Math.min(word.length, remainingCount);
    newOffset = index + consumedCount;
    remainingCount -= consumedCount;
  }
  const followsToken = /\S/.test(oldText.charAt(offset - 1));
  if (followsToken) return newOffset;
  const precedesToken = /^[ \t]*\S/.test(oldText.slice(offset));
  // On a blank line, the cursor moves to the line after the preceding token.
  const isOnBlankLine = /(^|\n)[ \t]*$/.test(
    oldText.slice(oldText.lastIndexOf('\n', offset - 1), offset),
  );
  const skippedPattern = precedesToken ? /^\s*/ : isOnBlankLine ? /^[ \t]*\n?/ : /^/;
  return newOffset + skippedPattern.exec(newText.slice(newOffset))![0].length;
}
