import { decodeBytes, hasPrefix } from './bytes.ts';
import { createDamagedError } from './error.ts';
import { assertModuleSize } from './limits.ts';

/** The encoding of a text file. `windows-1252` is the superset of Latin-1 that browsers use. */
export type TextEncoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

/** The result of {@link decodeText}. */
export interface DecodedText {
  /** Starts with U+FEFF if the file has a UTF-8 byte order mark; that of UTF-16 is removed. */
  readonly text: string;
  /** The encoding that reproduces the file's bytes from `text`. */
  readonly encoding: TextEncoding;
}

export const UTF8_BYTE_ORDER_MARK = '\xef\xbb\xbf';

/**
 * Decodes a text file: as UTF-16 if it has that byte order mark, as UTF-8 if it is valid, and
 * otherwise as Latin-1, in which every byte is a character.
 *
 * @throws {@link FatbinError} If `bytes` exceeds `maxModuleSize` or is invalid UTF-16.
 */
export function decodeText(bytes: Uint8Array): DecodedText {
  assertModuleSize(bytes.length);
  const encoding = getUtf16Encoding(bytes) ?? 'utf-8';
  try {
    const text = decodeBytes(bytes, encoding, true);
    return { text: encoding === 'utf-8' ? text : text.slice(1), encoding };
  } catch {
    if (encoding !== 'utf-8') throw createDamagedError('the UTF-16 text');
    const text = decodeBytes(bytes, 'windows-1252');
    const hasMark = hasPrefix(bytes, UTF8_BYTE_ORDER_MARK);
    return { text: hasMark ? `\ufeff${text.slice(3)}` : text, encoding: 'windows-1252' };
  }
}

export function getUtf16Encoding(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (hasPrefix(bytes, '\xff\xfe')) return 'utf-16le';
  return hasPrefix(bytes, '\xfe\xff') ? 'utf-16be' : undefined;
}

/** Returns false if `bytes` contains a NUL other than the terminator that NVRTC appends. */
export function isText(bytes: Uint8Array): boolean {
  const nulOffset = bytes.indexOf(0);
  if (nulOffset < 0) return true;
  for (let offset = nulOffset; offset < bytes.length; offset++) {
    if (bytes[offset]! > 0x20) return false;
  }
  return true;
}
