import { Cursor } from '@ptx/lexer';
import { format, type FormatOptions } from '@ptx/printer';
import type { Document, Edit } from '../document.ts';

/** The options of `formatEdits`, as in LSP's `FormattingOptions`. */
export interface FormatEditsOptions {
  /** If true, the tabs of the layout are expanded to spaces. */
  readonly insertSpaces?: boolean;
  /** The distance between tab stops. The default is 8. */
  readonly tabSize?: number;
}

/**
 * Returns the edits that format the document, keeping its line endings: none, or one that spans
 * the changed lines.
 */
export function formatEdits(
  document: Document,
  { insertSpaces = false, tabSize = 8 }: FormatEditsOptions = {},
): Edit[] {
  if (insertSpaces && !(Number.isInteger(tabSize) && tabSize > 0))
    throw new RangeError(`options.tabSize must be a positive integer, received ${tabSize}`);
  const lineEnding = /\r\n?|\n/.exec(document.text)?.[0] as FormatOptions['lineEnding'];
  const canonical = format(document.module, { lineEnding });
  const formatted = insertSpaces ? expandTabs(canonical, tabSize) : canonical;
  if (formatted === document.text) return [];

  // Compares entire lines, so that the edit never splits a CRLF or a surrogate pair.
  const [oldLines = [], newLines = []] = [document.text, formatted].map((text) =>
    text.split(/(?<=\n)/),
  );
  const minLineCount = Math.min(oldLines.length, newLines.length);
  let prefixCount = 0;
  while (prefixCount < minLineCount && oldLines[prefixCount] === newLines[prefixCount])
    prefixCount++;
  let suffixCount = 0;
  while (
    prefixCount + suffixCount < minLineCount &&
    oldLines.at(-1 - suffixCount) === newLines.at(-1 - suffixCount)
  )
    suffixCount++;

  const start = oldLines.slice(0, prefixCount).join('').length;
  const suffixLength = oldLines.slice(oldLines.length - suffixCount).join('').length;
  const text = formatted.slice(start, formatted.length - suffixLength);
  return [{ start, end: document.text.length - suffixLength, text }];
}

/** Expands the tabs between tokens. Those in comments and strings are content. */
function expandTabs(text: string, tabSize: number): string {
  const cursor = new Cursor(text);
  let column = 0;
  let position = 0;
  return text.replace(/[\t\r\n]/g, (character, offset: number) => {
    column = character === '\t' ? column + offset - position : 0;
    position = offset + 1;
    if (character !== '\t') return character;
    while (cursor.end <= offset) cursor.read(cursor.end);
    const width = tabSize - (column % tabSize);
    column += width;
    return cursor.kind === 'whitespace' ? ' '.repeat(width) : character;
  });
}
