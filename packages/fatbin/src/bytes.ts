import { createDamagedError } from './error.ts';

// Every runtime has these classes, but the ECMAScript typings omit them.
declare const TextDecoder: new (
  encoding: string,
  options: { fatal: boolean; ignoreBOM: boolean },
) => { decode(bytes: Uint8Array): string };
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/** Bounds-checked reads from a structure that `description` names in errors. */
export class ByteReader {
  readonly #view: DataView;
  readonly bytes: Uint8Array;
  readonly description: string;
  readonly #isLittleEndian: boolean;

  constructor(bytes: Uint8Array, description: string, isLittleEndian = true) {
    this.bytes = bytes;
    this.description = description;
    this.#isLittleEndian = isLittleEndian;
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  /** A value above 2^53 is inexact, but it fails every bounds check anyway. */
  readUnsigned(offset: number, size: 2 | 4 | 8): number {
    this.#assertInBounds(offset, size);
    if (size === 2) return this.#view.getUint16(offset, this.#isLittleEndian);
    if (size === 4) return this.#view.getUint32(offset, this.#isLittleEndian);
    return Number(this.#view.getBigUint64(offset, this.#isLittleEndian));
  }

  readBytes(offset: number, size: number): Uint8Array {
    this.#assertInBounds(offset, size);
    return this.bytes.subarray(offset, offset + size);
  }

  #assertInBounds(offset: number, size: number): void {
    if (offset >= 0 && size >= 0 && offset + size <= this.bytes.length) return;
    throw createDamagedError(this.description);
  }
}

/** Returns true if the bytes at `offset` equal the code units of `prefix`. */
export function hasPrefix(bytes: Uint8Array, prefix: string, offset = 0): boolean {
  for (let index = 0; index < prefix.length; index++) {
    if (bytes[offset + index] !== prefix.charCodeAt(index)) return false;
  }
  return true;
}

/** Returns the bytes before the first `terminator`, or all bytes if there is none. */
export function sliceBefore(bytes: Uint8Array, terminator: number): Uint8Array {
  const end = bytes.indexOf(terminator);
  return end < 0 ? bytes : bytes.subarray(0, end);
}

export function concatenateBytes(chunks: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

/** Keeps a byte order mark. If `fatal` is true, invalid input throws a `TypeError`. */
export function decodeBytes(bytes: Uint8Array, encoding = 'utf-8', fatal = false): string {
  return new TextDecoder(encoding, { fatal, ignoreBOM: true }).decode(bytes);
}

/** Decodes one character per byte, so that string offsets equal byte offsets. */
export function decodeSingleByte(bytes: Uint8Array): string {
  return decodeBytes(bytes, 'windows-1252');
}

export function encodeUtf8(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}
