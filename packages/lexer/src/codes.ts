// This file has no imports, so that the bundler inlines its constants.

// Bit flags in `characterClasses`, which makes each character test a single load.
export const SPACE = 1;
export const DIGIT = 2;
export const LETTER = 4;
/** May follow the first character of a name. */
export const WORD = 8;
/** Starts a name only when a word character follows: `_`, `$` and `%`. */
export const SIGIL = 16;
/** Significant when scanning for a matching brace. */
export const STRUCTURE = 32;
/** Is one of `simplePunctuationByCode`. */
export const PUNCTUATION = 64;
export const HEX = 128;

// Character codes.
export const LINE_FEED = 10;
export const CARRIAGE_RETURN = 13;
export const QUOTE = 34;
export const COMMA = 44;
export const DOT = 46;
export const SLASH = 47;
export const ZERO = 48;
export const NINE = 57;
export const COLON = 58;
export const OPEN_BRACKET = 91;
export const OPEN_BRACE = 123;
export const CLOSE_BRACE = 125;
/** Replaces every non-ASCII character. */
export const NON_ASCII = 127;
