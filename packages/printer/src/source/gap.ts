import type { Span } from '@ptx/ast';
import type { OriginalSource } from './original.ts';

/** A line, or part of a line, between two anchored segments. */
export interface GapLine {
  readonly start: number;
  /** Before its line ending. */
  end: number;
  /** Empty on the last line. */
  ending: string;
  /** The range from the first to the last token that was removed from this line. */
  code: Span | undefined;
  /** From the first token or comment to the last. */
  content: Span | undefined;
  /** Comments that are retained although no node owns them, each with its preceding spacing. */
  orphans: OrphanComment[];
}

export interface OrphanComment extends Span {
  readonly spacingStart: number;
  readonly followsCode: boolean;
}

/** The conditions that determine whether an unowned comment is retained. */
export interface GapContext {
  /** Whether a comment on the first line trails a child that is still in the tree. */
  readonly followsChild: boolean;
  /** Whether inserted statements replace the removed ones. */
  readonly hasReplacement: boolean;
}

/**
 * Splits the source from `from` to `to` into lines. Returns `undefined` if `to` is inside a token.
 *
 * An unowned comment is retained if it preceded a removed statement or trailed a replaced one. If
 * its statement is still in the tree, the comment was removed deliberately.
 */
export function readGap(
  original: OriginalSource,
  from: number,
  to: number,
  { followsChild, hasReplacement: isRefilled }: GapContext,
): GapLine[] | undefined {
  const { cursor, source } = original;
  let line = createGapLine(from);
  const lines = [line];
  let parentheses = 0;
  let lastCode = -1;
  for (let offset = from; offset < to;) {
    const kind = cursor.read(offset);
    let { end } = cursor;
    if (kind === 'whitespace') {
      for (end = Math.min(end, to); offset < end; offset++) {
        if (source[offset] !== '\n' && source[offset] !== '\r') continue;
        line.end = offset;
        line.ending = source.startsWith('\r\n', offset) ? '\r\n' : source[offset]!;
        offset += line.ending.length - 1;
        lines.push((line = createGapLine(offset + 1)));
      }
      continue;
    }
    if (kind === '{') {
      const blockEnd = cursor.findBlockEnd(end);
      if (blockEnd >= 0 && blockEnd <= to) end = blockEnd;
    }
    if (end > to && kind !== 'error' && kind !== 'string') return undefined;
    end = Math.min(end, to);
    if (kind === 'comment') {
      const followsCode = line.code !== undefined;
      const isRetained = followsCode ? isRefilled : !(followsChild && lines.length === 1);
      if (isRetained && parentheses === 0 && !original.isCommentAttached(offset)) {
        line.orphans.push({
          spacingStart: line.content?.end ?? offset,
          start: offset,
          end,
          followsCode,
        });
      }
    } else {
      if (kind === '(') parentheses++;
      else if (kind === ')' && parentheses > 0) parentheses--;
      line.code = { start: line.code?.start ?? offset, end };
      lastCode = offset;
    }
    line.content = { start: line.content?.start ?? offset, end };
    offset = end;
  }
  line.end = to;
  for (const element of lines) {
    if (element.orphans.length === 0) continue;
    element.orphans = element.orphans.filter(
      ({ start, followsCode }) => followsCode || start < lastCode,
    );
  }
  return lines;
}

function createGapLine(start: number): GapLine {
  return { start, end: start, ending: '', code: undefined, content: undefined, orphans: [] };
}
