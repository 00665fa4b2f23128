// Strings should be UTF-8, but compilers embed source files in any encoding and split long ones
// in the middle of a character. Such bytes are represented as lone surrogates, so none is lost.
const SURROGATE_BASE = 0xdc00;
const ESCAPED_BYTES = /([\udc80-\udcff]+)/u;

export function decodeString(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return Array.from(bytes, (byte) =>
      String.fromCharCode(byte < 0x80 ? byte : SURROGATE_BASE + byte),
    ).join('');
  }
}

export function encodeString(text: string): Uint8Array {
  const encoder = new TextEncoder();
  const parts = text.split(ESCAPED_BYTES).map((part, index) => {
    return index % 2
      ? Uint8Array.from(part, (surrogate) => surrogate.charCodeAt(0))
      : encoder.encode(part);
  });
  const bytes = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    bytes.set(part, offset);
    offset += part.length;
  }
  return bytes;
}
