import { integerValue } from '@ptx/ast';
import type * as ast from '@ptx/ast';
import { isWordCharacter, readLineMarker, type Cursor } from '@ptx/lexer';
import type { CommonStatement } from '../body.ts';
import { emit, emitCommon } from '../emit/index.ts';
import type { PrintOptions } from '../options.ts';
import type { Gap } from '../gap.ts';
import { Sink, type Qualifiers } from '../sink.ts';

const SPACE_CHARACTER = 32;
const HASH = 35;
const DOT = 46;
const SLASH = 47;

/**
 * Tests whether the source matches a node. Matching text is already valid, so it skips validation.
 */
export class Matcher extends Sink {
  /** The offset at which to look for the next token; -1 after a mismatch. */
  private offset = 0;
  private readonly bytes: Uint8Array;
  private readonly cursor: Cursor;

  constructor(cursor: Cursor, options: PrintOptions) {
    super(options);
    this.cursor = cursor;
    this.bytes = cursor.bytes;
  }

  /**
   * Returns the offset after the tokens of `node` if the source at its start matches them, or -1.
   */
  matchNode(node: ast.Node): number {
    this.offset = node.start;
    emit(this, node);
    return this.offset;
  }

  matchCommon(node: CommonStatement): number {
    this.offset = node.start;
    emitCommon(this, node);
    return this.offset;
  }

  emitToken(text: string): void {
    const offset = this.findNextToken();
    if (text.length !== 1 || offset < 0) return this.compareText(text, offset);
    this.offset = this.bytes[offset] === text.charCodeAt(0) ? offset + 1 : -1;
  }

  override emitDirective(text: string): void {
    const offset = this.findNextToken();
    this.compareText(text, offset >= 0 && this.bytes[offset] === DOT ? offset + 1 : -1);
  }

  override emitWord(text: string): void {
    const offset = this.findNextToken();
    const { bytes } = this;
    const splitsWord =
      offset === this.offset &&
      isWordCharacter(bytes[offset] ?? 0) &&
      isWordCharacter(bytes[offset - 1] ?? 0);
    this.compareText(text, splitsWord || text === '' ? -1 : offset);
  }

  protected override validateLiteral({ raw }: ast.IntegerLiteral | ast.FloatLiteral): string {
    return raw;
  }

  override emitVerbatim(text: string): void {
    const offset = text === '' ? this.offset : this.findNextToken();
    this.offset =
      offset >= 0 && this.cursor.source.startsWith(text, offset) ? offset + text.length : -1;
  }

  override emitOptional(tokens: readonly string[]): void {
    const { offset } = this;
    for (const token of tokens) this.emitToken(token);
    if (this.offset < 0) this.offset = offset;
  }

  override emitNumber(value: number): void {
    if (this.readNumber() !== value) this.offset = -1;
  }

  override emitDataValue(value: number, gap: Gap): void {
    if (value >= 0 && !this.options.immediate) this.emitNumber(value);
    else super.emitDataValue(value, gap);
  }

  override emitVersion({ major, minor }: ast.VersionDirective): void {
    const parts = this.readText().split('.').map(Number);
    if (parts[0] !== major || parts[1] !== minor) this.offset = -1;
  }

  override emitLineMarker({ line, path, flags }: ast.LineMarker): void {
    const marker = readLineMarker(this.cursor.source, this.offset);
    const isSame =
      marker?.line === line && marker.path === path && `${marker.flags}` === `${flags}`;
    this.offset = isSame ? marker.end : -1;
  }

  override emitValueSeparator(dataType: string): void {
    const offset = this.findNextToken();
    if (offset >= 0 && this.bytes[offset] === DOT) this.compareText(dataType, offset + 1);
    else this.compareText(',', offset);
  }

  override emitQualifiers(
    node: Qualifiers,
    _gap: Gap,
    attributes: (list: readonly ast.Attribute[]) => void,
  ): void {
    let rest = node.attributes ?? [];
    let align: number | null = null;
    let hasSpace = false;
    while (this.offset >= 0) {
      const { offset } = this;
      const word = this.readText();
      if (word === '.align') align = Math.max(align ?? 0, this.readNumber());
      else if (word === '.attribute') {
        const count = this.countAttributes();
        this.offset = offset;
        attributes(rest.slice(0, count));
        rest = rest.slice(count);
      } else if (hasSpace) {
        this.offset = align === node.align && rest.length === 0 ? offset : -1;
        return;
      } else {
        const space = node.bank == null ? node.space : `${node.space}[${node.bank}]`;
        hasSpace = word.replace(/\[0+(?=\d)/, '[') === `.${space}`;
        if (!hasSpace) this.offset = -1;
      }
    }
  }

  /** Counts the entries of the `(...)` that follows. */
  private countAttributes(): number {
    let count = 0;
    let depth = 0;
    do {
      const text = this.readText();
      if (text === '(') depth++;
      else if (text === ')') depth--;
      else if (text.startsWith('.')) count++;
    } while (depth > 0 && this.offset >= 0);
    return count;
  }

  private findNextToken(): number {
    if (this.offset < 0) return -1;
    let offset = this.offset;
    let first = this.bytes[offset]!;
    if (first === SPACE_CHARACTER) first = this.bytes[++offset]!;
    return first > HASH && first !== SLASH ? offset : this.skipSpacing(offset);
  }

  private skipSpacing(from: number): number {
    const { cursor } = this;
    let offset = cursor.skipSpace(from);
    for (
      let code = this.bytes[offset];
      code === SLASH || code === HASH;
      code = this.bytes[offset]
    ) {
      const kind = cursor.read(offset);
      if (kind !== 'comment' && kind !== 'line-marker') break;
      offset = cursor.skipSpace(cursor.end);
    }
    return offset;
  }

  private compareText(text: string, offset: number): void {
    this.offset = -1;
    if (offset < 0) return;
    const { bytes } = this;
    for (let index = 0; index < text.length; index++) {
      if (bytes[offset + index] !== text.charCodeAt(index)) return;
    }
    this.offset = offset + text.length;
  }

  private readToken(): boolean {
    const offset = this.findNextToken();
    this.offset = offset < 0 || this.cursor.read(offset) === 'end' ? -1 : this.cursor.end;
    return this.offset >= 0;
  }

  private readText(): string {
    return this.readToken() ? this.cursor.text() : '';
  }

  private readNumber(): number {
    return this.readToken() ? getIntegerValue(this.cursor) : NaN;
  }
}

/** Returns the value of the cursor's token as an integer argument of a directive, or NaN. */
export function getIntegerValue(cursor: Cursor): number {
  if (cursor.kind === 'integer' && cursor.value >= 0) return cursor.value;
  const mayBeWarpSize = cursor.kind === 'name' && cursor.end - cursor.start === 'WARP_SZ'.length;
  if (cursor.kind !== 'integer' && !(mayBeWarpSize && cursor.text() === 'WARP_SZ')) return NaN;
  const raw = cursor.text();
  return Number(BigInt.asUintN(64, integerValue({ raw })));
}
