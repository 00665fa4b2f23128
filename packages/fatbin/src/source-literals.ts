// A tokenizer for the literals that C, C++, Rust, Python, Go, Java, C# and JavaScript have in common.
import { concatenateBytes, encodeUtf8 } from './bytes.ts';

/** The value of an integer array, or of a sequence of concatenated string literals. */
export interface Literal {
  readonly bytes: Uint8Array;
  /** True if a string interpolates a value, so that its content is incomplete. */
  readonly isTemplate?: boolean;
}

/** A line comment, a block comment, the opening delimiter of a string, or an integer and a comma. */
const TOKEN =
  /(?<comment>\/\/.*|#(?:[#!]| (?! *define\b)).*)|\/\*|(?:\b(?:u8|[uUL])?R"(?<tag>[^\s()\\]{0,16})\(|\b[bc]?r(?<hashes>#{1,255})"|(?<prefix>\b[a-zA-Z]{1,2}|@)?(?<quote>"""|'''|["'`]))|(?<![\w.])-?\d\w*\s*,/g;
const MAX_SEPARATOR_LENGTH = 256;
const ESCAPE_SEQUENCE =
  /\\(?:x([\da-fA-F]{1,2})|([0-7]{1,3})|u\{?([\da-fA-F]{4}|[\da-fA-F]{1,5}(?=\}))\}?|(\r\n|[^]))/g;
// prettier-ignore
const ESCAPED_CHARACTERS: Readonly<Record<string, string>> = {
  n: '\n', t: '\t', r: '\r', f: '\f', v: '\v', b: '\b', a: '\x07', '\n': '', '\r\n': '',
};
/** An element with an optional Java cast and type suffix. */
const ARRAY_ELEMENT =
  /\s*(?:\/\/.*\s*|\/\*[^*]*\*\/\s*)?(?:\(\w[\w ]*\) ?)?(-?)(0[xX][\da-fA-F]+|\d+)(?:[uUlL]*|_?[ui]8)\b\s*(,|\.quad\b)?/y;
/** The shortest module, `.version 1.0 .target sm_10`, is longer than this. */
const MIN_LITERAL_SIZE = 24;

/** Yields the literals in `source` that are long enough to contain a module. */
export function* findLiterals(source: string): Generator<Literal> {
  let chunks: Uint8Array[] = [];
  let isTemplate = false;
  let stringEnd = 0;
  let isLineList = false;
  function* flushStrings(): Generator<Literal> {
    const bytes = concatenateBytes(chunks);
    if (bytes.length >= MIN_LITERAL_SIZE) yield { bytes, isTemplate };
    chunks = [];
    isTemplate = false;
  }

  const pattern = new RegExp(TOKEN);
  for (let token; (token = pattern.exec(source));) {
    const { comment, tag, hashes, quote } = token.groups!;
    if (comment !== undefined) continue;
    if (token[0] === '/*') {
      pattern.lastIndex = findEnd(source, '*/', pattern.lastIndex) + 2;
    } else if ((tag ?? hashes ?? quote) === undefined) {
      const array = readIntegerArray(source, token.index);
      pattern.lastIndex = Math.max(pattern.lastIndex, array.end);
      if (array.bytes.length < MIN_LITERAL_SIZE) continue;
      yield* flushStrings();
      yield array;
    } else {
      const string = readString(source, token);
      if (!string) continue;
      const separator = getSeparator(source, stringEnd, token.index);
      // Commas separate the lines of Rust's `concat!`, but also a module from the next argument.
      const continuesList: boolean =
        separator === ',' && (chunks.length === 1 || isLineList) && isSingleLine(chunks.at(-1));
      if (!continuesList && separator !== '') yield* flushStrings();
      isLineList = continuesList;
      chunks.push(string.bytes);
      isTemplate ||= string.isTemplate;
      stringEnd = pattern.lastIndex = string.end;
    }
  }
  yield* flushStrings();
}

/** Returns the code between two strings, without comments, whitespace, `+` and line continuations. */
function getSeparator(source: string, start: number, end: number): string | undefined {
  if (end - start > MAX_SEPARATOR_LENGTH) return undefined;
  return source.slice(start, end).replace(/\/\/.*|#.*|\/\*[^]*?\*\/|[\s+\\]/g, '');
}

function isSingleLine(bytes: Uint8Array | undefined): boolean {
  return bytes !== undefined && bytes.length > 0 && bytes.indexOf(0x0a) === bytes.length - 1;
}

function findEnd(source: string, terminator: string, start: number): number {
  const end = source.indexOf(terminator, start);
  return end < 0 ? source.length : end;
}

/** Returns `undefined` for an apostrophe that starts no string, as in a Rust lifetime. */
function readString(source: string, token: RegExpExecArray) {
  const { tag, hashes = '', prefix = '', quote } = token.groups!;
  const start = token.index + token[0].length;
  const terminator = quote ?? (tag === undefined ? `"${hashes}` : `)${tag}"`);
  const isRaw = quote === undefined || /[r@]/i.test(prefix);
  if (quote === "'" && /[&\\]/.test(source[token.index - 1] ?? '')) return undefined;
  let end = start;
  for (; end < source.length && !source.startsWith(terminator, end); end++) {
    if (quote === "'" && source[end] === '\n') return undefined;
    if (!isRaw && source[end] === '\\') end += source[end + 1] === '\r' ? 2 : 1;
  }
  if (quote === "'" && end >= source.length) return undefined;

  let content = source.slice(start, end);
  let isTemplate = quote === '`' && content.includes('${');
  if (/f/i.test(prefix)) {
    isTemplate = content.replaceAll('{{', '').includes('{');
    content = content.replace(/([{}])\1/g, '$1');
  }
  const bytes = isRaw ? encodeUtf8(content) : unescapeString(content);
  return { bytes, isTemplate, end: end + terminator.length };
}

function unescapeString(content: string): Uint8Array {
  if (!content.includes('\\')) return encodeUtf8(content);
  // Escapes are ASCII, so they are replaced in a string that has one character per UTF-8 byte.
  const byteString = toByteString(content).replace(
    ESCAPE_SEQUENCE,
    (_, hex?: string, octal?: string, codePoint?: string, character: string = '') => {
      if (hex ?? octal) return String.fromCharCode(parseInt(hex ?? octal!, hex ? 16 : 8));
      if (codePoint) return toByteString(String.fromCodePoint(parseInt(codePoint, 16)));
      return ESCAPED_CHARACTERS[character] ?? character;
    },
  );
  const bytes = new Uint8Array(byteString.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = byteString.charCodeAt(index);
  return bytes;
}

function toByteString(text: string): string {
  return text.replace(/[^\0-\x7f]{1,1024}/gu, (run) => String.fromCharCode(...encodeUtf8(run)));
}

/** Reads comma-separated integers as little-endian words of the size of the first hexadecimal one. */
export function readIntegerArray(source: string, start: number): Literal & { end: number } {
  let bytes = new Uint8Array(64);
  let size = 0;
  let wordSize = 0;
  let end = start;
  for (let hasNext = true; hasNext;) {
    ARRAY_ELEMENT.lastIndex = end;
    const [text, sign, digits = '', separator] = ARRAY_ELEMENT.exec(source) ?? [];
    if (text === undefined) break;
    end += text.length;
    hasNext = separator !== undefined;
    wordSize ||= /^0x/i.test(digits) ? Math.min(Math.ceil(digits.length / 2 - 1), 8) : 1;
    if (size + 8 > bytes.length) bytes = new Uint8Array(bytes.buffer.transfer(2 * bytes.length));
    if (wordSize === 1) bytes[size] = sign ? -Number(digits) : Number(digits);
    else new DataView(bytes.buffer).setBigUint64(size, BigInt(digits), true);
    size += wordSize;
  }
  return { bytes: bytes.subarray(0, size), end };
}
