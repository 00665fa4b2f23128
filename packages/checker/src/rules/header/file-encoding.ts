import type { Span } from '@ptx/ast';
import { defineRule, type Context } from '../../rule.ts';
import { formatList } from '../../message-format.ts';

interface EncodingIssue extends Span {
  readonly description: string;
}

declare const TextEncoder: new () => {
  encodeInto(text: string, buffer: Uint8Array): { read: number; written: number };
};

const CHUNK_LENGTH = 65_536;
const NON_ASCII = /[^\0-\x7f]/;
const STRING_OR_COMMENT = /"[^"\r\n]*"|\/\*[^]*?(?:\*\/|$)|\/\/[^\r\n]*/g;

/** Warns about bytes that do not affect the meaning of a module, but that ptxas rejects. */
export const fileEncodingRule = defineRule({
  codes: ['saved-form', 'non-ascii-comment'],
  runsOnNewerVersions: true,
  create: (context) => ({
    exitModule() {
      const { source } = context.module;
      checkComments(context);
      const candidates = [
        findByteOrderMark(source),
        findCarriageReturnComment(source),
        findTrailingNul(source),
      ];
      const issues = candidates.filter((issue) => issue !== undefined);
      if (!issues[0]) return;
      const descriptions = issues.map((issue) => issue.description);
      const message = `ptxas would not read this file as it is saved: it has ${formatList(descriptions, 'and')}`;
      context.reportWarning('saved-form', issues[0], message);
    },
  }),
});

function checkComments(context: Context<'non-ascii-comment'>): void {
  const { source } = context.module;
  if (isAscii(source)) return;
  for (const { 0: text, index } of source.matchAll(STRING_OR_COMMENT)) {
    const offset = text.startsWith('"') ? -1 : text.search(NON_ASCII);
    if (offset < 0) continue;
    const codePoint = text.codePointAt(offset)!;
    const start = index + offset;
    const name = `U+${codePoint.toString(16).toUpperCase().padStart(4, '0')}`;
    const message = `This comment contains the non-ASCII character ${name}, which ptxas 13.0 and drivers reject`;
    const end = start + String.fromCodePoint(codePoint).length;
    return context.reportWarning('non-ascii-comment', { start, end }, message);
  }
}

/** The native encoder is many times as fast as a regular expression. */
function isAscii(text: string): boolean {
  const encoder = new TextEncoder();
  const buffer = new Uint8Array(Math.min(text.length, CHUNK_LENGTH));
  for (let start = 0; start < text.length; start += CHUNK_LENGTH) {
    const chunk = text.slice(start, start + CHUNK_LENGTH);
    const { read, written } = encoder.encodeInto(chunk, buffer);
    if (read !== chunk.length || written !== read) return false;
  }
  return true;
}

function findByteOrderMark(source: string): EncodingIssue | undefined {
  if (!source.startsWith('\uFEFF')) return undefined;
  return { start: 0, end: 1, description: 'a byte order mark' };
}

function findTrailingNul(source: string): EncodingIssue | undefined {
  const text = source.trimEnd();
  if (!text.endsWith('\0')) return undefined;
  return { start: text.length - 1, end: text.length, description: 'a NUL byte at its end' };
}

/** ptxas treats a lone CR as whitespace, so a `//` comment extends over the following code. */
function findCarriageReturnComment(source: string): EncodingIssue | undefined {
  if (!source.includes('\r') || !/\r(?!\n)/.test(source)) return undefined;
  for (const match of source.matchAll(STRING_OR_COMMENT)) {
    const start = match.index + match[0].length;
    if (match[0].startsWith('//') && /^\r[^\r\n]|^\r\r[^\n]/.test(source.slice(start, start + 3))) {
      return { start, end: start + 1, description: 'CR line ends, which do not end a comment' };
    }
  }
  return undefined;
}
