import { isWordCharacter } from '@ptx/lexer';

declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

let decoder: InstanceType<typeof TextDecoder> | undefined;

const BUFFER_SIZE = 1 << 16;
const noBuffer = /* @__PURE__ */ new Uint8Array(0);
/** The buffer of the last finished output. Allocating one costs more than printing a statement. */
let spareBuffer: Uint8Array | undefined;

/** Longer strings are appended as chunks instead of being copied into the buffer. */
const MAX_BUFFERED_LENGTH = 512;
const MAX_INDENT_LEVEL = 32;
const MAX_DIGIT_COUNT = 10;

/** `isWordCharacter` as a table, which saves a call into another module for each character. */
const wordCodes = /* @__PURE__ */ Uint8Array.from({ length: 0x80 }, (_, code) =>
  Number(isWordCharacter(code)),
);

/**
 * Accumulates text. Short strings are copied into a byte buffer, which is faster than joining them.
 */
export class Output {
  lineEnding = '\n';
  indentUnit = '\t';
  /** Set after a line comment or line marker; any further text must start on a new line. */
  mustEndLine = false;
  private readonly chunks: string[] = [];
  private bytes: Uint8Array = noBuffer;
  private length = 0;

  write(text: string): void {
    if (text.length === 1 && text.charCodeAt(0) < 0x80) this.writeCode(text.charCodeAt(0));
    else this.copy(text);
  }

  /** Writes the range `start` to `end` of `text`, which may be long. */
  copy(text: string, start = 0, end = text.length): void {
    const count = end - start;
    if (count > MAX_BUFFERED_LENGTH) return this.appendChunk(text.slice(start, end));
    if (this.length + count > this.bytes.length) this.ensureCapacity();
    const { bytes } = this;
    const shift = this.length - start;
    let combinedBits = 0;
    for (let offset = start; offset < end; offset++) {
      const code = text.charCodeAt(offset);
      combinedBits |= code;
      bytes[offset + shift] = code;
    }
    if (combinedBits > 0x7f) this.appendChunk(text.slice(start, end));
    else if (count > 0) this.length += count;
  }

  /** Writes one ASCII character. */
  writeCode(code: number): void {
    if (this.length === this.bytes.length) this.ensureCapacity();
    this.bytes[this.length++] = code;
  }

  /** Writes `text` if it has only word characters from index `from` (0 or 1) on. Returns whether it did. */
  writeWord(text: string, from: number): boolean {
    const count = text.length;
    if (count <= from || count > MAX_BUFFERED_LENGTH) return false;
    if (this.length + count > this.bytes.length) this.ensureCapacity();
    const { bytes, length } = this;
    const isWordCode = wordCodes;
    if (from > 0) bytes[length] = text.charCodeAt(0);
    for (let index = from; index < count; index++) {
      const code = text.charCodeAt(index);
      if (code > 0x7f || isWordCode[code] === 0) return false;
      bytes[length + index] = code;
    }
    this.length = length + count;
    return true;
  }

  /** Writes a non-negative integer of 31 bits. */
  writeDigits(value: number): void {
    if (this.length + MAX_DIGIT_COUNT > this.bytes.length) this.ensureCapacity();
    const { bytes, length } = this;
    let count = value < 10 ? 1 : value < 100 ? 2 : 3;
    for (let power = 1000; value >= power; power *= 10) count++;
    for (let rest = value, offset = length + count - 1; offset >= length; offset--) {
      const next = (rest / 10) | 0;
      bytes[offset] = 0x30 + rest - next * 10;
      rest = next;
    }
    this.length = length + count;
  }

  /** Writes a space if the text so far ends in a word or a number. */
  separateWord(): void {
    const last =
      this.length > 0 ? this.bytes[this.length - 1] : this.chunks.at(-1)?.at(-1)?.charCodeAt(0);
    if (last !== undefined && isWordCharacter(last)) this.writeCode(0x20);
  }

  writeNewLine(indent: string): void {
    if (this.lineEnding === '\n') this.writeCode(0x0a);
    else this.copy(this.lineEnding);
    if (indent === '\t') this.writeCode(0x09);
    else this.copy(indent);
    this.mustEndLine = false;
  }

  /** Starts a new line if `mustEndLine` is set. */
  breakLineIfRequired(indent: string): void {
    if (this.mustEndLine) this.writeNewLine(indent);
  }

  /** Returns `indent` increased by `levels`. The depth is capped to keep the output size linear. */
  increaseIndent(indent: string, levels = 1): string {
    const remainingLevels = Math.max(MAX_INDENT_LEVEL - indent.length / this.indentUnit.length, 0);
    return indent + this.indentUnit.repeat(Math.min(levels, remainingLevels));
  }

  finish(): string {
    this.flush();
    if (this.bytes !== noBuffer) spareBuffer = this.bytes;
    this.bytes = noBuffer;
    return this.takeFlushedText();
  }

  /** Removes and returns the text that has left the byte buffer; often empty. */
  takeFlushedText(): string {
    return this.chunks.length === 0 ? '' : this.chunks.splice(0).join('');
  }

  private appendChunk(text: string): void {
    this.flush();
    this.chunks.push(text);
  }

  private ensureCapacity(): void {
    this.flush();
    if (this.bytes === noBuffer) {
      this.bytes = spareBuffer ?? new Uint8Array(BUFFER_SIZE);
      spareBuffer = undefined;
    }
  }

  private flush(): void {
    if (this.length === 0) return;
    decoder ??= new TextDecoder();
    this.chunks.push(decoder.decode(this.bytes.subarray(0, this.length)));
    this.length = 0;
  }
}
