import type { Span } from './nodes/index.ts';

/** A line and column, both 1-based. Columns count UTF-16 code units. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** Converts between offsets and positions. Arguments outside the text are clamped to it. */
export interface LineIndex {
  readonly lineCount: number;
  /** The line and column of an offset. */
  positionAt(offset: number): Position;
  /** The offset of a line and column. */
  offsetAt(position: Position): number;
  /** The span of a line, excluding its line ending. */
  getLineSpan(line: number): Span;
}

/** Indexes the lines of `source`. LF, CRLF and CR end a line; a BOM does not count as a column. */
export function createLineIndex(source: string): LineIndex {
  const starts = [source.startsWith('\uFEFF') ? 1 : 0];
  const lineEnding = /\r\n?|\n/g;
  while (lineEnding.test(source)) starts.push(lineEnding.lastIndex);

  function getLineSpan(line: number): Span {
    const index = clampToRange(line, 1, starts.length) - 1;
    const next = starts[index + 1];
    const end =
      next === undefined ? source.length : next - (source.startsWith('\r\n', next - 2) ? 2 : 1);
    return { start: starts[index]!, end };
  }

  return {
    lineCount: starts.length,
    getLineSpan,
    positionAt(requestedOffset) {
      const offset = clampToRange(requestedOffset, starts[0]!, source.length);
      let low = 0;
      for (let high = starts.length; high - low > 1;) {
        const middle = (low + high) >>> 1;
        if (starts[middle]! <= offset) low = middle;
        else high = middle;
      }
      return { line: low + 1, column: offset - starts[low]! + 1 };
    },
    offsetAt({ line, column }) {
      if (line > starts.length) return source.length;
      const { start, end } = getLineSpan(line);
      return clampToRange(start + column - 1, start, end);
    },
  };
}

function clampToRange(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}
