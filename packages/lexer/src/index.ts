export { isWordCharacter } from './characters.ts';
export { Cursor, type LexerOptions } from './cursor.ts';
export type { CursorKind, Punctuation, TokenKind } from './kinds.ts';
export { readLineMarker, type LineMarkerFields } from './line-marker.ts';
export { iterateTokens, tokenize, tokensToText, type Token } from './tokenize.ts';
