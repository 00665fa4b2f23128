import type { TextEncoding } from '@ptx/fatbin';
import { InputError } from './errors.ts';

/**
 * The inverse of `decodeText`.
 *
 * @throws {InputError} If `encoding` cannot represent a character of `text`.
 */
export function encodeText(text: string, encoding: TextEncoding): Uint8Array {
  if (encoding === 'utf-8') return Buffer.from(text);
  if (encoding === 'windows-1252') return encodeWindows1252(text);
  const bytes = Buffer.from(`\ufeff${text}`, 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

/** Node encodes only Latin-1, which differs from Windows-1252 in bytes 0x80 to 0x9f. */
function encodeWindows1252(text: string): Uint8Array {
  const allBytes = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  const characters = new TextDecoder('windows-1252').decode(allBytes);
  const latin1Text = text.replace(/^\ufeff|[^\0-\xff]/gu, (character, offset) => {
    if (character === '\ufeff' && offset === 0) return '\xef\xbb\xbf';
    const byte = characters.indexOf(character);
    if (byte < 0)
      throw new InputError(`the file's encoding, Latin-1, cannot represent '${character}'`);
    return String.fromCharCode(byte);
  });
  return Buffer.from(latin1Text, 'latin1');
}

/** Applies the line ending and the UTF-8 byte order mark of `originalText` to `text`. */
export function restoreFileConventions(text: string, originalText: string): string {
  const mark = originalText.startsWith('\ufeff') && !text.startsWith('\ufeff') ? '\ufeff' : '';
  const lineEnding = /\r\n?|\n/.exec(originalText)?.[0] ?? '\n';
  if (lineEnding === '\n') return mark + text;
  // Mixed line endings are left as they are, unless the command has normalized them.
  const isMixed = /(?<!\r)\n/.test(originalText) && text.includes('\r');
  return mark + (isMixed ? text : text.replace(/\r\n?|\n/g, lineEnding));
}
