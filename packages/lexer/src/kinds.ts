// prettier-ignore
const singleCharacterPunctuation = [
  ',', ';', '[', ']', '{', '}', '(', ')', '+', '-', '*', '^', '~', '?', ':',
] as const;

/** A punctuation token. */
// prettier-ignore
export type Punctuation =
  | (typeof singleCharacterPunctuation)[number]
  | '/' | '%' | '_' | '!' | '=' | '<' | '>' | '&' | '|' | '@'
  | '<<' | '>>' | '<=' | '>=' | '==' | '!=' | '&&' | '||' | '@@DWARF';

/**
 * The kind of a token. `directive` is any dot-prefixed word, including modifiers; `placeholder` is
 * inline assembly's `%%tid`, `${0:x}` or `loop%=`; `text` spans `.source_begin` to `.source_end`.
 */
export type TokenKind =
  | 'name'
  | 'directive'
  | 'integer'
  | 'float'
  | 'string'
  | 'punctuation'
  | 'comment'
  | 'whitespace'
  | 'line-marker'
  | 'placeholder'
  | 'text'
  | 'error';

/** The kind of a `Cursor`'s current token. Each punctuation token is a separate kind. */
export type CursorKind = Exclude<TokenKind, 'punctuation'> | Punctuation | 'end';

/** By character code, the punctuation that never starts a longer token. */
export const simplePunctuationByCode = /* @__PURE__ */ indexByFirstCode(
  singleCharacterPunctuation,
  (token) => token,
);

// prettier-ignore
const longestFirst: readonly Punctuation[] = [
  '@@DWARF', '@', '<<', '>>', '<=', '>=', '==', '!=', '&&', '||',
  '!', '<', '>', '=', '|', '&', '/', '%', '_',
];

/** The remaining punctuation, indexed by its first character code and sorted longest first. */
export const otherPunctuationByCode = /* @__PURE__ */ indexByFirstCode(longestFirst, (token) =>
  longestFirst.filter((other) => other[0] === token[0]),
);

function indexByFirstCode<Value>(
  punctuation: readonly Punctuation[],
  getValue: (token: Punctuation) => Value,
): readonly (Value | undefined)[] {
  const table = Array.from<Value | undefined>({ length: 256 });
  for (const token of punctuation) table[token.charCodeAt(0)] = getValue(token);
  return table;
}
