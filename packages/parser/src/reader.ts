import { integerValue, isReservedName, limits, type Span } from '@ptx/ast';
import { Cursor, type LexerOptions, type Punctuation } from '@ptx/lexer';
import type { SyntaxDiagnostic, SyntaxErrorCode } from './diagnostic.ts';
import { ListStack } from './lists.ts';
import { createSyntaxError, createUnexpectedTokenError, type Expectation } from './messages.ts';
import { TextCache } from './text-cache.ts';
import {
  noDirective,
  splitQualifiedOpcode,
  classifyDirective,
  type QualifiedOpcode,
  type DirectiveInfo,
} from './words.ts';

const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;
const HASH = 35;
const SLASH = 47;
const COLON = 58;
const MAX_INTERNED_COMMENT_LENGTH = 32;

/** Thrown to abandon a statement. It does not extend `Error`, to avoid capturing a stack trace. */
export class ParseFailure {
  readonly diagnostic: SyntaxDiagnostic;
  readonly expected: Expectation | undefined;

  constructor(diagnostic: SyntaxDiagnostic, expected?: Expectation) {
    this.diagnostic = diagnostic;
    this.expected = expected;
  }
}

/** A cursor that skips trivia, with the state and helpers that the grammar functions share. */
export class Reader extends Cursor {
  readonly diagnostics: SyntaxDiagnostic[] = [];
  /** The end offset of the previous token. */
  previousEnd = 0;
  /** The end offset of the most recent comment or line marker. */
  triviaEnd = 0;
  /** Start and end offsets of each comment or line marker in the most recent run of trivia. */
  readonly triviaSpans: number[] = [];
  triviaCount = 0;
  readonly lists = new ListStack();
  /** The number of open blocks and brackets. */
  depth = 0;
  /** The expression tree height of the most recently parsed constant. */
  height = 0;
  /** Set at a limit or an unclosed comment. The remaining text is not parsed or diagnosed. */
  isHalted = false;
  /** Whether the text has an unmatched `{`. Computed on demand during error recovery. */
  isMissingBrace: boolean | undefined = undefined;
  /** The offset of the current top-level item. */
  itemStart = 0;
  /** Computed on demand, once per top-level item. */
  undefinedBranchTargets: ReadonlySet<string> | undefined = undefined;
  /** Whether `Invalid` functions get a `recovered` field. */
  recoversHeaders = false;
  readonly isFragment: boolean;
  private readonly texts: TextCache<string>;
  private readonly comments: TextCache<string>;
  private readonly directives: TextCache<DirectiveInfo>;
  private readonly qualifiedOpcodes: TextCache<QualifiedOpcode>;
  /** Cached because the grammar queries the same directive several times. */
  private cachedDirective = noDirective;
  private cachedDirectiveStart = -1;

  constructor(source: string, options?: LexerOptions) {
    super(source, options);
    this.isFragment = options?.placeholders ?? false;
    const slotCount = source.length >> 4;
    // Uses of a name are close together, and a larger table would not fit in the CPU cache.
    this.texts = new TextCache(this, Math.min(slotCount, 0x7ff), returnUnchanged);
    this.comments = new TextCache(this, Math.min(slotCount, 0x3f), stripCommentDelimiters);
    this.directives = new TextCache(this, Math.min(slotCount, 0xff), classifyDirective);
    this.qualifiedOpcodes = new TextCache(this, Math.min(slotCount, 0x7ff), splitQualifiedOpcode);
    this.nextToken();
  }

  nextToken(): void {
    this.previousEnd = this.end;
    const kind = this.read(this.end, true);
    if (kind === 'comment' || kind === 'line-marker') this.skipTrivia();
  }

  /** Consumes the current token and returns its interned text. */
  takeText(): string {
    const text = this.getInternedText();
    this.previousEnd = this.end;
    if (!this.readAdjacentPunctuation()) this.nextToken();
    return text;
  }

  private skipTrivia(): void {
    let count = 0;
    do {
      this.triviaSpans[count * 2] = this.start;
      this.triviaSpans[count++ * 2 + 1] = this.triviaEnd = this.end;
      this.read(this.end, true);
    } while (this.kind === 'comment' || this.kind === 'line-marker');
    this.triviaCount = count;
  }

  override collectIntegers(values: { push(value: number): void }): void {
    const { start } = this;
    super.collectIntegers(values);
    // `seekTo(previousEnd)` must resume after the last comma.
    if (this.start !== start) this.previousEnd = this.start;
  }

  /** Moves to the first token after `offset`, as if a token had ended there. */
  seekTo(offset: number): void {
    this.end = this.triviaEnd = offset;
    this.nextToken();
  }

  /** Whether a comment or a line marker precedes the current token. */
  followsTrivia(): boolean {
    return this.triviaEnd > this.previousEnd;
  }

  /** Whether there is no line ending between `from` and `to`. */
  isOnOneLine(from: number, to: number): boolean {
    for (let offset = from; offset < to; offset++) {
      if (this.bytes[offset] === LINE_FEED || this.bytes[offset] === CARRIAGE_RETURN) return false;
    }
    return true;
  }

  /** Whether the next token is a `:`, which makes this name a label. */
  isFollowedByColon(): boolean {
    const code = this.bytes[this.skipSpace(this.end)];
    if (code !== SLASH && code !== HASH) return code === COLON;
    const { previousEnd } = this;
    this.nextToken();
    const isColon = this.kind === ':';
    this.seekTo(previousEnd);
    return isColon;
  }

  // A method, because TypeScript would keep `kind` narrowed across `nextToken`.
  isAt(kind: Reader['kind']): boolean {
    return this.kind === kind;
  }

  isAtName(): boolean {
    return this.kind === 'name' || this.kind === 'placeholder';
  }

  /** Returns the text of the current token as an interned string. */
  getInternedText(): string {
    return this.texts.getValue(this.start, this.end);
  }

  /**
   * Returns a comment's text without delimiters. Short comments repeat often, so they are interned.
   */
  getCommentText(start: number, end: number): string {
    const isCacheable = this.isAscii && this.bytes[end - 1] !== 0;
    if (isCacheable && end - start <= MAX_INTERNED_COMMENT_LENGTH)
      return this.comments.getValue(start, end);
    return stripCommentDelimiters(this.source.slice(start, end));
  }

  /** Classifies the current token as a directive. Returns `noDirective` for other tokens. */
  getDirective(): DirectiveInfo {
    if (this.kind !== 'directive') return noDirective;
    if (this.cachedDirectiveStart !== this.start) {
      this.cachedDirectiveStart = this.start;
      this.cachedDirective = this.directives.getValue(this.start, this.end);
    }
    return this.cachedDirective;
  }

  /** Returns the current directive without its dot, or an empty string for other tokens. */
  getDirectiveName(): string {
    return this.getDirective().name;
  }

  /** Whether the token is the name `keyword`. */
  isAtKeyword(keyword: string): boolean {
    return (
      this.kind === 'name' && this.end - this.start === keyword.length && this.startsWith(keyword)
    );
  }

  /**
   * Consumes an opcode and its adjacent modifiers. The result is shared and must not be modified.
   */
  takeQualifiedOpcode(): QualifiedOpcode {
    this.extendOverModifiers();
    const qualifiedOpcode = this.qualifiedOpcodes.getValue(this.start, this.end);
    this.nextToken();
    return qualifiedOpcode;
  }

  acceptToken(kind: Punctuation): boolean {
    if (this.kind !== kind) return false;
    this.nextToken();
    return true;
  }

  acceptDirective(word: string): boolean {
    if (this.getDirectiveName() !== word) return false;
    this.nextToken();
    return true;
  }

  expectToken(kind: Punctuation, expected?: Expectation): void {
    if (!this.acceptToken(kind)) this.failExpected(expected ?? `\`${kind}\``);
  }

  expectDirective(word: string): void {
    if (!this.acceptDirective(word)) this.failExpected(`\`.${word}\``);
  }

  /** Consumes a keyword that has the form of a name, such as `inlined_at`. */
  expectKeyword(keyword: string): void {
    if (!this.isAtKeyword(keyword)) this.failExpected(`\`${keyword}\``);
    this.nextToken();
  }

  takeDirective(expected: string): string {
    const word = this.getDirectiveName() || this.failExpected(expected);
    this.nextToken();
    return word;
  }

  takeName(expected: string): string {
    const word = this.kind === 'name' ? this.getInternedText() : this.failExpected(expected);
    if (isReservedName(word)) this.failExpected(expected);
    this.nextToken();
    return word;
  }

  takeString(expected: string): string {
    if (this.kind !== 'string') this.failExpected(expected);
    const text = this.source.slice(this.start + 1, this.end - 1);
    this.nextToken();
    return text;
  }

  isAtInteger(): boolean {
    return this.kind === 'integer' || this.isAtKeyword('WARP_SZ');
  }

  /** Consumes an integer argument of a directive, in any base. */
  takeNumber(expected: string): number {
    let value = this.value;
    if (this.kind !== 'integer' || value < 0) {
      if (!this.isAtInteger()) this.failExpected(expected);
      value = Number(BigInt.asUintN(64, integerValue({ raw: this.text() })));
    }
    this.nextToken();
    return value;
  }

  /** item (`,` item)* */
  parseList<T>(item: (reader: Reader) => T): T[] {
    const first = this.lists.size;
    do this.lists.push(item(this));
    while (this.acceptToken(','));
    return this.lists.popFrom(first);
  }

  /** (item (`,` item)*)? close */
  parseListUntil<T>(close: ')' | '}', item: (reader: Reader) => T): T[] {
    const items = this.kind === close ? [] : this.parseList(item);
    this.expectToken(close, `\`,\` or \`${close}\``);
    return items;
  }

  /** Fails if `levels` additional levels would exceed `limits.nesting`. */
  checkNesting(levels: number): void {
    if (this.depth + levels <= limits.nesting) return;
    const message = `Blocks, brackets and operators nest deeper here than the limit of ${limits.nesting} levels`;
    this.failWith('nesting-limit', message);
  }

  enterNesting(): void {
    this.checkNesting(1);
    this.depth++;
  }

  failExpected(expected: Expectation): never {
    throw new ParseFailure(createUnexpectedTokenError(this, expected), expected);
  }

  failWith(code: SyntaxErrorCode, message: string, { start, end }: Span = this): never {
    throw new ParseFailure(createSyntaxError(code, message, start, end));
  }

  reportError(diagnostic: SyntaxDiagnostic): void {
    if (this.isHalted) return;
    if (this.diagnostics.length < limits.diagnostics) {
      this.diagnostics.push(diagnostic);
      this.isHalted = diagnostic.code === 'nesting-limit' || diagnostic.code === 'unclosed-comment';
      return;
    }
    const message = `More than the limit of ${limits.diagnostics} syntax errors; the text from here on was not parsed`;
    const { start, end } = diagnostic;
    this.diagnostics.push(createSyntaxError('diagnostics-limit', message, start, end));
    this.isHalted = true;
  }
}

const returnUnchanged = (text: string) => text;
const stripCommentDelimiters = (text: string) => text.slice(2, text[1] === '*' ? -2 : undefined);
