// Finds the start and the end of modules in text that also contains other data. A NUL terminator
// is not enough: Rust and Go store string constants back to back.

export interface ModuleHeader {
  readonly version: string;
  readonly target: string;
}

export interface ModuleRange extends ModuleHeader {
  readonly start: number;
  readonly end: number;
  /** True for a header or an unfinished first function, which code generators store as strings. */
  readonly isFragment: boolean;
}

const VERSION_DIRECTIVE = /\.version\s+(\d+\.\d+)/y;
const TARGET_DIRECTIVE = /\.target\s+(\w+(?:\s*,\s*\w+){0,15})/y;
const TRIVIA_TOKEN = /\s+|\/\/.*/y;
/** The top-level directives that have no terminator. */
const UNTERMINATED_DIRECTIVE =
  /\.target\s+\w+(?:\s*,\s*\w+){0,15}|\.address_size\s+\d+|\.file\s+\d+(?:\s*"[^"\n]*"){1,2}(?:\s*,\s*\d+){0,2}|(?:\.loc\s|@@DWARF|#\s*(?:line\s|\d+ ")).*/y;
/** The start of a top-level item that ends with `;` or `}`. */
const ITEM_KEYWORD =
  /\.(?:visible|extern|weak|common|entry|func|global|const|shared|local|tex|reg|param|section|pragma|alias|metadata_section)(?=[\s.(])/y;
const ITEM_TOKEN = /[{};]|"[^"\n]*"|\/\/.*|\/\*|\.version\s/g;
/** The same without `;`, which matters only outside braces. */
const BODY_TOKEN = /[{}]|"[^"\n]*"|\/\/.*|\/\*|\.version\s/g;
const REST_OF_LINE = /.*/y;
/** An item that follows this much invalid text still belongs to the module, which has an error. */
const MAX_INVALID_LENGTH = 512;

export function* findModuleRanges(text: string): Generator<ModuleRange> {
  const scanner = new ModuleScanner(text);
  let previousEnd = 0;
  while (scanner.advanceToVersion()) {
    const versionOffset = scanner.offset;
    const header = scanner.readHeader();
    if (!header) continue;
    const start = previousEnd + findLeadingTrivia(text.slice(previousEnd, versionOffset));
    const { end, hasCompleteItem, isTruncated } = scanner.skipItems();
    // Compilers write a banner comment, even above a module without items.
    const hasBanner = text.slice(start, versionOffset).trim() !== '';
    const isFragment = !hasCompleteItem && (isTruncated || !hasBanner);
    yield { ...header, start, end, isFragment };
    previousEnd = end;
  }
}

/** Returns true if only comments and whitespace precede `.version`. */
export function startsWithVersion(text: string): boolean {
  const scanner = new ModuleScanner(text);
  scanner.skipTrivia();
  return text.startsWith('.version', scanner.offset);
}

/** Returns the header of the first module in `text`. */
export function findModuleHeader(text: string): ModuleHeader | undefined {
  const scanner = new ModuleScanner(text);
  scanner.skipTrivia();
  return scanner.advanceToVersion() ? scanner.readHeader() : undefined;
}

class ModuleScanner {
  offset = 0;
  readonly #text: string;
  /** Avoids repeating a failed search for the end of a block comment. */
  #hasCommentEnd = true;

  constructor(text: string) {
    this.#text = text;
  }

  advanceToVersion(): boolean {
    this.offset = this.#text.indexOf('.version', this.offset);
    return this.offset >= 0;
  }

  readHeader(): ModuleHeader | undefined {
    const version = this.#consumePattern(VERSION_DIRECTIVE)?.[1];
    if (version === undefined) return void this.offset++;
    this.skipTrivia();
    const targets = this.#consumePattern(TARGET_DIRECTIVE)?.[1];
    const target = targets?.match(/\b(?:sm|compute)_\d+[a-z]?/g)?.at(-1);
    return target === undefined ? undefined : { version, target };
  }

  skipTrivia(): void {
    while (this.#consumePattern(TRIVIA_TOKEN) ?? this.#skipBlockComment());
  }

  /** Advances past the items that follow a header, and returns the end of the module. */
  skipItems() {
    const text = this.#text;
    let hasCompleteItem = false;
    for (;;) {
      const itemEnd = this.offset;
      this.skipTrivia();
      const triviaEnd = this.offset;
      if (!this.#advanceToItem()) {
        const isBeforeModule = text.startsWith('.version', triviaEnd);
        const trivia = text.slice(itemEnd, triviaEnd);
        const ownTrivia = isBeforeModule ? /^\s*/.exec(trivia)![0] : trivia;
        const length = triviaEnd < text.length ? ownTrivia.lastIndexOf('\n') + 1 : trivia.length;
        this.offset = triviaEnd;
        return { end: itemEnd + length, hasCompleteItem, isTruncated: false };
      }
      if (this.#consumePattern(UNTERMINATED_DIRECTIVE)) continue;
      if (!this.#skipItem()) return { end: this.offset, hasCompleteItem, isTruncated: true };
      hasCompleteItem = true;
    }
  }

  /** Advances to the next top-level directive, skipping a few lines of invalid text. */
  #advanceToItem(): boolean {
    const lookahead = new ModuleScanner(
      this.#text.slice(this.offset, this.offset + MAX_INVALID_LENGTH),
    );
    while (lookahead.offset < lookahead.#text.length) {
      const start = lookahead.offset;
      if (
        lookahead.#consumePattern(ITEM_KEYWORD) ??
        lookahead.#consumePattern(UNTERMINATED_DIRECTIVE)
      ) {
        this.offset += start;
        return true;
      }
      if (lookahead.#consumePattern(REST_OF_LINE)![0].includes('.version')) return false;
      lookahead.skipTrivia();
    }
    return false;
  }

  /** Returns false if the text ends, or another module starts, before the item ends. */
  #skipItem(): boolean {
    for (let depth = 0; ;) {
      const match = this.#consumePattern(depth === 0 ? ITEM_TOKEN : BODY_TOKEN);
      if (!match || match[0].startsWith('.version')) {
        this.offset = match?.index ?? this.#text.length;
        return false;
      }
      const [token] = match;
      if (token === ';') return true;
      if (token === '{') depth++;
      if (token === '}' && --depth <= 0) {
        this.#consumePattern(/\s*;/y);
        return true;
      }
      if (token === '/*') {
        this.offset = match.index;
        if (!this.#skipBlockComment()) this.offset += token.length;
      }
    }
  }

  #skipBlockComment(): boolean {
    if (!this.#hasCommentEnd || !this.#text.startsWith('/*', this.offset)) return false;
    const end = this.#text.indexOf('*/', this.offset + 2);
    this.#hasCommentEnd = end >= 0;
    if (end >= 0) this.offset = end + 2;
    return end >= 0;
  }

  #consumePattern(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.offset;
    const match = pattern.exec(this.#text);
    if (match) this.offset = pattern.lastIndex;
    return match;
  }
}

/** Returns the offset of the comments and whitespace with which `text` ends. */
function findLeadingTrivia(text: string): number {
  for (let start = text.length; ;) {
    const remainder = text.slice(0, start).trimEnd();
    const blockStart = remainder.endsWith('*/') ? remainder.lastIndexOf('/*') : -1;
    // A line comment must end with a line ending.
    const endsLine = text.slice(remainder.length, start).includes('\n');
    const lineStart = endsLine ? remainder.lastIndexOf('\n') + 1 : remainder.length;
    const line = remainder.slice(lineStart);
    if (line.trimStart().startsWith('//')) start = lineStart;
    else if (blockStart >= 0) start = blockStart;
    else if (line.includes('//')) return lineStart + line.lastIndexOf('//');
    else return remainder.length;
  }
}
