import { encodeString } from './strings.ts';

export const SPACE = 0x20;
export const NEWLINE = 0x0a;
export const PERCENT = 0x25;
const ZERO = 0x30;

export function countDigits(value: number): number {
  let count = 1;
  for (let limit = 10; limit <= value; limit *= 10) count++;
  return count;
}

/** Accumulates text as UTF-8, which is several times as fast as joining millions of strings. */
export class ByteWriter {
  length = 0;
  private buffer: Uint8Array;

  constructor(capacity: number) {
    this.buffer = new Uint8Array(capacity);
  }

  get bytes(): Uint8Array {
    return this.buffer.subarray(0, this.length);
  }

  writeText(text: string): void {
    const buffer = this.reserveBytes(text.length);
    const start = this.length;
    for (let index = 0; index < text.length; index++) {
      const code = text.charCodeAt(index);
      if (code >= 0x80) return this.writeBytes(encodeString(text));
      buffer[start + index] = code;
    }
    this.length += text.length;
  }

  /** Writes one ASCII character, by its code. */
  writeCharacter(code: number): void {
    this.reserveBytes(1)[this.length++] = code;
  }

  /** Writes an unsigned 32-bit integer. */
  writeInteger(value: number): void {
    const count = countDigits(value);
    const buffer = this.reserveBytes(count);
    for (let index = this.length + count - 1, remainder = value; index >= this.length; index--) {
      const quotient = (remainder / 10) | 0;
      buffer[index] = ZERO + remainder - quotient * 10;
      remainder = quotient;
    }
    this.length += count;
  }

  writeSpaces(count: number): void {
    const buffer = this.reserveBytes(count);
    let end = this.length;
    for (let index = 0; index < count; index++) buffer[end++] = SPACE;
    this.length = end;
  }

  private writeBytes(bytes: Uint8Array): void {
    this.reserveBytes(bytes.length).set(bytes, this.length);
    this.length += bytes.length;
  }

  private reserveBytes(count: number): Uint8Array {
    if (this.length + count > this.buffer.length) {
      const previousBytes = this.bytes;
      this.buffer = new Uint8Array((this.length + count) * 2);
      this.buffer.set(previousBytes);
    }
    return this.buffer;
  }
}
