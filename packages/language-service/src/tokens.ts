import type { Span } from '@ptx/ast';
import { Cursor, type CursorKind } from '@ptx/lexer';
import { cacheByDocument, type Document } from './document.ts';

export interface Token extends Span {
  readonly kind: CursorKind;
  readonly text: string;
}

export const getCursor = /* @__PURE__ */ cacheByDocument(({ text }) => new Cursor(text));

/** Yields the tokens that start in `span`, excluding whitespace and comments. */
export function* iterateTokensIn(document: Document, span: Span): Generator<Token> {
  const cursor = getCursor(document);
  for (let offset = span.start; offset < span.end && cursor.read(offset) !== 'end';) {
    const { kind, start, end } = cursor;
    offset = end;
    if (kind !== 'whitespace' && kind !== 'comment')
      yield { kind, start, end, text: cursor.text() };
  }
}

export function containsLineBreak({ text }: Document, start: number, end: number): boolean {
  return /[\r\n]/.test(text.slice(start, end));
}

/** Returns the index of the last span that starts at or before `offset`, or -1. */
export function findLastSpanIndex(spans: readonly Span[], offset: number): number {
  let low = -1;
  for (let high = spans.length; high - low > 1;) {
    const middle = (low + high) >> 1;
    if (spans[middle]!.start <= offset) low = middle;
    else high = middle;
  }
  return low;
}

export function copySpan({ start, end }: Span): Span {
  return { start, end };
}

/** Splits `tokens` at the commas outside all brackets. */
export function splitAtCommas(tokens: readonly Token[]): Token[][] {
  const parts: Token[][] = [[]];
  let depth = 0;
  for (const token of tokens) {
    const { kind } = token;
    if (kind === '(' || kind === '[' || kind === '{') depth++;
    else if (kind === ')' || kind === ']' || kind === '}') depth--;
    if (kind === ',' && depth <= 0) parts.push([]);
    else parts.at(-1)!.push(token);
  }
  return parts;
}
