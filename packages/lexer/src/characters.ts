import {
  DIGIT,
  HEX,
  LETTER,
  LINE_FEED,
  PUNCTUATION,
  SIGIL,
  SPACE,
  STRUCTURE,
  WORD,
} from './codes.ts';
import { simplePunctuationByCode } from './kinds.ts';

export const characterClasses = /* @__PURE__ */ buildClassTable();

function buildClassTable(): Uint8Array {
  const table = new Uint8Array(256);
  const addClass = (bits: number, characters: string) => {
    for (let index = 0; index < characters.length; index++)
      table[characters.charCodeAt(index)]! |= bits;
  };
  const letters = 'abcdefghijklmnopqrstuvwxyz';
  addClass(SPACE, ' \t\n\r\f\x1a');
  addClass(DIGIT | WORD | HEX, '0123456789');
  addClass(LETTER | WORD, letters + letters.toUpperCase());
  addClass(HEX, 'abcdefABCDEF');
  addClass(WORD, '_$');
  addClass(SIGIL, '_$%');
  addClass(STRUCTURE, '{}"/\0');
  addClass(PUNCTUATION, simplePunctuationByCode.join(''));
  return table;
}

declare const TextEncoder: new () => {
  encodeInto(text: string, into: Uint8Array): { read: number; written: number };
};

/** Zero bytes after the text, which keep multi-byte reads in bounds. */
const PADDING = 8;

/**
 * Encodes `source` as one byte per UTF-16 code unit, because V8 reads bytes faster than strings. A
 * leading BOM and trailing NULs become white space.
 */
export function encodeSource(source: string): { bytes: Uint8Array; isAscii: boolean } {
  const bytes = new Uint8Array(source.length + PADDING);
  const encoder = new TextEncoder();
  const { read, written } = encoder.encodeInto(source, bytes);
  const isAscii = read === source.length && written === read;
  if (!isAscii) {
    encoder.encodeInto(source.replace(/[\x80-\uffff]/g, '\x7f'), bytes);
    bytes.fill(0, source.length);
    if (source.startsWith('\uFEFF')) bytes[0] = LINE_FEED;
  }
  for (let index = source.length - 1; index >= 0; index--) {
    if (bytes[index] === 0) bytes[index] = LINE_FEED;
    else if (!(characterClasses[bytes[index]!]! & SPACE)) break;
  }
  return { bytes, isAscii };
}

/** Whether the character with this UTF-16 `code` can follow the first character of a name. */
export function isWordCharacter(code: number): boolean {
  return code < 0x80 && (characterClasses[code]! & WORD) !== 0;
}
