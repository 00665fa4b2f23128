import { Cursor, type LexerOptions } from './cursor.ts';
import type { TokenKind } from './kinds.ts';

/** A token with its source text. `start` and `end` are UTF-16 offsets. */
export interface Token {
  readonly kind: TokenKind;
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/**
 * Splits `source` into tokens that cover the entire text. Invalid text becomes an `error` token.
 *
 * @example
 * ```ts
 * import { tokenize } from '@ptx/lexer';
 *
 * console.log(tokenize('ret.uni; // done').map((token) => token.kind));
 * ```
 */
export function tokenize(source: string, options?: LexerOptions): Token[] {
  const cursor = new Cursor(source, options);
  const tokens: Token[] = [];
  while (cursor.read(cursor.end) !== 'end') tokens.push(createToken(cursor));
  return tokens;
}

/** Yields the tokens of `tokenize` one at a time, without keeping them in memory. */
export function* iterateTokens(source: string, options?: LexerOptions): Generator<Token, void> {
  const cursor = new Cursor(source, options);
  while (cursor.read(cursor.end) !== 'end') yield createToken(cursor);
}

/** Concatenates the text of `tokens`. `tokensToText(tokenize(source))` equals `source`. */
export function tokensToText(tokens: readonly Pick<Token, 'text'>[]): string {
  return tokens.map((token) => token.text).join('');
}

function createToken(cursor: Cursor): Token {
  const { kind, start, end } = cursor;
  const isPunctuation = kind.length <= 2 || kind === '@@DWARF';
  if (isPunctuation) return { kind: 'punctuation', text: kind, start, end };
  return { kind: kind as TokenKind, text: cursor.text(), start, end };
}
