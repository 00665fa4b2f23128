import { characterClasses, encodeSource } from './characters.ts';
import {
  CARRIAGE_RETURN,
  CLOSE_BRACE,
  COLON,
  COMMA,
  DIGIT,
  DOT,
  NINE,
  NON_ASCII,
  HEX,
  LETTER,
  LINE_FEED,
  PUNCTUATION,
  OPEN_BRACE,
  OPEN_BRACKET,
  QUOTE,
  SIGIL,
  SLASH,
  SPACE,
  STRUCTURE,
  WORD,
  ZERO,
} from './codes.ts';
import { otherPunctuationByCode, simplePunctuationByCode, type CursorKind } from './kinds.ts';
import { readLineMarker } from './line-marker.ts';

const floatPattern = /(?:(?:\d+\.\d*|\.\d+)(?:e[+-]?\d+)?|\d+e[+-]?\d+)(?![\w$])/iy;
// ptxas lexes the `4.` of `4.b8` as a float, so it must not match as an integer.
const integerPattern = /(?!\d+\.)(?:0[xX][\da-fA-F]+|0[bB][01]+|0[0-7]*|[1-9]\d*)U?(?![\w$]|\.\d)/y;
const invalidNumberPattern = /[\w$.]+/y;
const bankPattern = /\[\d{1,9}\]/y;
const restOfLinePattern = /[^\r\n]*/y;
const placeholderPattern = /%%[\w$]+|%?(?:[\w$]*?(?:%=|\$\{[\w:]+\})){1,8}[\w$]*/y;
const LOWER_CASE = 0x20;
const LETTER_D = 0x64;
const LETTER_F = 0x66;
const LETTER_X = 0x78;
const sourceBegin = '.source_begin';

/** Options of the lexer. */
export interface LexerOptions {
  /** If true, also recognizes inline assembly placeholders that are not valid PTX names. */
  readonly placeholders?: boolean;
}

/** Iterates over the tokens of a text without allocating. Its fields describe the current token. */
export class Cursor {
  readonly source: string;
  /**
   * The source as one byte per UTF-16 code unit, padded with zeros. Non-ASCII characters are 127.
   */
  readonly bytes: Uint8Array;
  /** A view of `bytes`. An 8-byte read is in bounds at any offset of the source. */
  readonly view: DataView;
  /** Whether the source is all ASCII, so that equal bytes mean equal text. */
  readonly isAscii: boolean;
  kind: CursorKind = 'end';
  start = 0;
  end = 0;
  /** The value of an integer token if it is a decimal of at most nine digits; otherwise -1. */
  value = 0;
  private readonly placeholders: boolean;
  private hasCarriageReturnLineEndings: boolean | undefined = undefined;

  constructor(source: string, options?: LexerOptions) {
    this.source = source;
    const { bytes, isAscii } = encodeSource(source);
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer);
    this.isAscii = isAscii;
    this.placeholders = options?.placeholders ?? false;
  }

  /** The text of the token. */
  text(): string {
    return this.source.slice(this.start, this.end);
  }

  /**
   * Reads the token at `from`, including comments and, unless `skipsSpace` is true, white space.
   *
   * The common tokens are handled inline. That keeps this method too large for V8 to inline into
   * the parser, which is recompiled whenever a pretenuring decision changes.
   */
  read(from: number, skipsSpace = false): CursorKind {
    const classes = characterClasses;
    const bytes = this.bytes;
    let offset = from;
    let code = bytes[offset]!;
    let characterClass = classes[code]!;
    // `=== true` compiles to one comparison, whereas a truthiness test needs five.
    if (characterClass & SPACE && skipsSpace === true) {
      code = bytes[++offset]!;
      while (classes[code]! & SPACE) code = bytes[++offset]!;
      characterClass = classes[code]!;
    }
    const start = (this.start = offset);
    if (characterClass & PUNCTUATION) {
      this.end = start + 1;
      return (this.kind = simplePunctuationByCode[code]!);
    }
    if (characterClass & DIGIT) {
      const hasLeadingZero = code === ZERO && (classes[bytes[start + 1]!]! & DIGIT) !== 0;
      let value = 0;
      for (
        ;
        characterClass & DIGIT && offset - start < 9;
        characterClass = classes[(code = bytes[++offset]!)]!
      ) {
        value = value * 10 + code - ZERO;
      }
      if (characterClass & WORD || code === DOT || hasLeadingZero) return this.readOtherNumber();
      this.value = value;
      this.end = offset;
      return (this.kind = 'integer');
    }
    if (this.placeholders === true && this.matchPattern(placeholderPattern))
      return (this.kind = 'placeholder');
    const isDotted = code === DOT;
    const second = classes[bytes[start + 1]!]!;
    const startsWord = isDotted
      ? second & LETTER
      : characterClass & LETTER || (characterClass & SIGIL && second & WORD);
    if (!startsWord) return isDotted ? this.readOtherDirective() : this.readOtherToken(start);
    this.end = offset = this.skipWord(start + 1);
    if (!isDotted) return (this.kind = 'name');
    code = bytes[offset]!;
    const isSimpleDirective =
      code !== COLON && code !== OPEN_BRACKET && offset - start !== sourceBegin.length;
    return isSimpleDirective ? (this.kind = 'directive') : this.readOtherDirective();
  }

  /** Reads the next token if it is single-character punctuation directly after the current one. */
  readAdjacentPunctuation(): boolean {
    const { end } = this;
    const punctuation = simplePunctuationByCode[this.bytes[end]!];
    if (punctuation === undefined) return false;
    this.start = end;
    this.end = end + 1;
    this.kind = punctuation;
    return true;
  }

  /** Returns the offset of the first character at or after `from` that is not white space. */
  skipSpace(from: number): number {
    const classes = characterClasses;
    const bytes = this.bytes;
    let offset = from;
    while (classes[bytes[offset]!]! & SPACE) offset++;
    return offset;
  }

  /** Extends the current token, an opcode, over the modifiers directly after it. */
  extendOverModifiers(): void {
    const bytes = this.bytes;
    let offset = this.end;
    while (bytes[offset] === DOT && characterClasses[bytes[offset + 1]!]! & WORD) {
      const dot = offset;
      offset = this.skipWord(dot + 2);
      if (bytes[offset] === COLON || bytes[offset] === OPEN_BRACKET)
        offset = this.skipDottedWord(dot);
    }
    this.end = offset;
  }

  /**
   * Reads a comma-separated run of decimals, and pushes all but the last to `values`. The last
   * becomes the current token. This is the fast path for tables and debug sections.
   */
  collectIntegers(values: { push(value: number): void }): void {
    const bytes = this.bytes;
    while (this.kind === 'integer' && this.value >= 0 && bytes[this.end] === COMMA) {
      const next = this.skipSpace(this.end + 1);
      if (!(characterClasses[bytes[next]!]! & DIGIT)) return;
      values.push(this.value);
      this.read(next);
    }
  }

  /**
   * Pushes the values of consecutive lines such as `.b8 1,2` to `values`, starting at the current
   * token, a directive of three to seven characters. Stops before a line that has another directive
   * or anything but decimals, or that no directive follows. This is the fast path for debug sections.
   *
   * @returns The end offset of the last line read, or -1 if there is none. The cursor does not move.
   */
  collectDataLines(values: { size: number; push(value: number): void }): number {
    const { bytes, view, start } = this;
    const length = this.end - start;
    const head = view.getInt32(start, true);
    const tail = view.getInt32(start + length - 3, true);
    let runEnd = -1;
    let { size } = values;
    if (!(characterClasses[bytes[this.end]!]! & SPACE)) return runEnd;
    for (let offset = this.end + 1; ; offset++) {
      const digitsStart = offset;
      let value = 0;
      let code = bytes[offset]!;
      for (; code >= ZERO && code <= NINE && offset - digitsStart < 9; code = bytes[++offset]!)
        value = value * 10 + code - ZERO;
      if (offset === digitsStart || (bytes[digitsStart] === ZERO && offset > digitsStart + 1))
        break;
      values.push(value);
      if (code === COMMA) continue;
      const next = this.skipSpace(offset);
      if (next === offset || bytes[next] !== DOT || !(characterClasses[bytes[next + 1]!]! & LETTER))
        break;
      runEnd = offset;
      size = values.size;
      if (view.getInt32(next, true) !== head || view.getInt32(next + length - 3, true) !== tail)
        break;
      offset = next + length;
    }
    values.size = size;
    return runEnd;
  }

  /**
   * Returns the offset after the `}` that closes the block containing `from`, or -1. Moves the
   * cursor.
   */
  findBlockEnd(from: number): number {
    const bytes = this.bytes;
    for (let offset = from, depth = 1; offset < this.source.length;) {
      while (!(characterClasses[bytes[offset]!]! & STRUCTURE)) offset++;
      const code = bytes[offset++];
      if (code === OPEN_BRACE) depth++;
      else if (code === CLOSE_BRACE && --depth === 0) return offset;
      else if (code === QUOTE || code === SLASH) {
        this.read(offset - 1);
        offset = this.end;
      }
    }
    return -1;
  }

  /** Whether the source at the token's start matches the ASCII string `text`. */
  protected startsWith(text: string): boolean {
    const { bytes, start } = this;
    for (let offset = 0; offset < text.length; offset++) {
      if (bytes[start + offset] !== text.charCodeAt(offset)) return false;
    }
    return true;
  }

  private setToken(kind: CursorKind, end: number): CursorKind {
    this.end = end;
    return (this.kind = kind);
  }

  /** Whether `pattern` matches at the token's start. If so, the token ends where the match does. */
  private matchPattern(pattern: RegExp): boolean {
    pattern.lastIndex = this.start;
    if (!pattern.test(this.source)) return false;
    this.end = pattern.lastIndex;
    return true;
  }

  /** Reads four bytes per iteration, because V8 repeats its bounds checks on every iteration. */
  private skipWord(from: number): number {
    const classes = characterClasses;
    const view = this.view;
    for (let offset = from; ; offset += 4) {
      const fourBytes = view.getInt32(offset, true);
      if (!(classes[fourBytes & 0xff]! & WORD)) return offset;
      if (!(classes[(fourBytes >> 8) & 0xff]! & WORD)) return offset + 1;
      if (!(classes[(fourBytes >> 16) & 0xff]! & WORD)) return offset + 2;
      if (!(classes[fourBytes >>> 24]! & WORD)) return offset + 3;
    }
  }

  /** Skips `.global`, `.L2::cache_hint` or `.const[2]`. */
  private skipDottedWord(dot: number): number {
    const bytes = this.bytes;
    let offset = this.skipWord(dot + 1);
    while (
      bytes[offset] === COLON &&
      bytes[offset + 1] === COLON &&
      characterClasses[bytes[offset + 2]!]! & WORD
    ) {
      offset = this.skipWord(offset + 2);
      // A ratio, as in `.sp::2:4`.
      if (bytes[offset] === COLON && characterClasses[bytes[offset + 1]!]! & DIGIT)
        offset = this.skipWord(offset + 1);
    }
    if (bytes[offset] !== OPEN_BRACKET || this.source.slice(dot, offset) !== '.const')
      return offset;
    bankPattern.lastIndex = offset;
    return bankPattern.test(this.source) ? bankPattern.lastIndex : offset;
  }

  private readOtherNumber(): CursorKind {
    const { bytes, start } = this;
    this.value = -1;
    const end = this.skipWord(start);
    const prefix = bytes[start] === ZERO ? bytes[start + 1]! | LOWER_CASE : 0;
    const isFloat = end - start === (prefix === LETTER_F ? 10 : prefix === LETTER_D ? 18 : 0);
    if (isFloat || (prefix === LETTER_X && end - start > 2 && bytes[end] !== DOT)) {
      let offset = start + 2;
      while (characterClasses[bytes[offset]!]! & HEX) offset++;
      if (offset === end) return this.setToken(isFloat ? 'float' : 'integer', end);
    }
    if (this.matchPattern(floatPattern)) return (this.kind = 'float');
    if (this.matchPattern(integerPattern)) return (this.kind = 'integer');
    this.matchPattern(invalidNumberPattern);
    return (this.kind = 'error');
  }

  private readOtherDirective(): CursorKind {
    const { start } = this;
    const characterClass = characterClasses[this.bytes[start + 1]!]!;
    if (!(characterClass & WORD)) return this.setToken('error', start + 1);
    if (characterClass & DIGIT && this.matchPattern(floatPattern)) return (this.kind = 'float');
    this.setToken('directive', this.skipDottedWord(start));
    if (this.end - start !== sourceBegin.length || this.text() !== sourceBegin) return 'directive';
    return this.readUntil('text', '.source_end', this.end);
  }

  private readOtherToken(start: number): CursorKind {
    const { bytes, source } = this;
    const first = bytes[start]!;
    if (start >= source.length) return this.setToken('end', start);
    if (characterClasses[first]! & SPACE) return this.setToken('whitespace', this.skipSpace(start));
    if (first === SLASH) {
      if (bytes[start + 1] === SLASH)
        return this.setToken('comment', this.findLineCommentEnd(start));
      if (source[start + 1] === '*') return this.readUntil('comment', '*/', start + 2);
    }
    if (first === QUOTE) {
      if (this.readUntil('string', '"', start + 1) === 'error')
        this.matchPattern(restOfLinePattern);
      return this.kind;
    }
    for (const punctuation of otherPunctuationByCode[first] ?? []) {
      if (this.startsWith(punctuation))
        return this.setToken(punctuation, start + punctuation.length);
    }
    if (source[start] === '#') {
      const marker = readLineMarker(source, start);
      if (marker) return this.setToken('line-marker', marker.end);
      this.matchPattern(restOfLinePattern);
      return (this.kind = 'error');
    }
    let end = start + 1;
    while (first === NON_ASCII && bytes[end] === NON_ASCII) end++;
    return this.setToken('error', end);
  }

  private readUntil(kind: CursorKind, terminator: string, from: number): CursorKind {
    const offset = this.source.indexOf(terminator, from);
    if (offset < 0) return this.setToken('error', this.source.length);
    this.setToken(kind, offset + terminator.length);
    // ptxas treats a NUL as the end of the input.
    return kind !== 'comment' && this.text().includes('\0')
      ? this.setToken('error', this.end)
      : kind;
  }

  private findLineCommentEnd(start: number): number {
    const { bytes, source } = this;
    for (let offset = start; ;) {
      while (bytes[offset]! > CARRIAGE_RETURN) offset++;
      if (offset >= source.length || bytes[offset] === LINE_FEED) return offset;
      const end = offset;
      if (bytes[offset++] !== CARRIAGE_RETURN) continue;
      if (bytes[offset] === LINE_FEED || this.usesCarriageReturnLineEndings()) return end;
      while (bytes[offset] === CARRIAGE_RETURN) offset++;
      if (offset >= source.length || bytes[offset] === LINE_FEED) return end;
    }
  }

  /** As in ptxas, a lone CR does not end a comment, unless CR is the file's usual line ending. */
  private usesCarriageReturnLineEndings(): boolean {
    if (this.hasCarriageReturnLineEndings === undefined) {
      let carriageReturnSurplus = 0;
      for (let offset = 0; offset < this.source.length; offset++) {
        if (this.bytes[offset] === CARRIAGE_RETURN && this.source[offset + 1] !== '\n')
          carriageReturnSurplus++;
        else if (this.source.charCodeAt(offset) === LINE_FEED) carriageReturnSurplus--;
      }
      this.hasCarriageReturnLineEndings = carriageReturnSurplus >= 0;
    }
    return this.hasCarriageReturnLineEndings;
  }
}
