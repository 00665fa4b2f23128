import { build } from '@ptx/ast';
import type * as ast from '@ptx/ast';
import { LINE, SPACE, TIGHT, type Gap } from './gap.ts';
import type { PrintOptions } from './options.ts';
import { throwInvalidValue, throwInvalidNode } from './print-error.ts';
import { isDirectiveName, isFloat, isInteger, isName } from './words.ts';

export type Qualifiers = ast.Storage &
  Partial<Pick<ast.VariableDeclaration, 'bank' | 'attributes'>>;

/**
 * Receives the tokens of a node from the grammar in `emit/`, to write, collect or match them. Each
 * value is validated, so that it cannot be parsed back as different tokens.
 */
export abstract class Sink {
  protected readonly options: PrintOptions;

  constructor(options: PrintOptions) {
    this.options = options;
  }

  /** Emits text that is known to be one valid token. */
  abstract emitToken(text: string, gap: Gap): void;

  /**
   * Emits tokens that the source may omit. The canonical layout includes them if `gap` is defined.
   */
  emitOptional(tokens: readonly string[], gap?: Gap): void {
    if (gap !== undefined)
      tokens.forEach((token, index) => this.emitToken(token, index > 0 ? TIGHT : gap));
  }

  /**
   * Returns true if the sink accepted `node` as a single token, so its parts must not be emitted.
   */
  acceptAtomicNode(_node: ast.Initializer | ast.Parameter, _gap: Gap): boolean {
    return false;
  }

  /** `.text` */
  emitDirective(text: string, gap: Gap): void {
    this.emitToken(`.${validateDirectiveName(text)}`, gap);
  }

  /** Emits a word that is not a symbol, such as an opcode. */
  emitWord(text: string, gap: Gap): void {
    this.emitToken(isName(text) ? text : throwInvalidValue('a name', text), gap);
  }

  emitName(node: ast.Identifier, gap: Gap): void {
    if (node.type !== 'Identifier') throwInvalidNode('a name', node);
    const text = normalizeHookResult(this.options.name?.(node));
    if (text === undefined) this.emitWord(node.name, gap);
    else this.emitToken(text, gap);
  }

  emitLiteral(node: ast.IntegerLiteral | ast.FloatLiteral, gap: Gap): void {
    if (typeof node.raw !== 'string') throwInvalidValue('a literal, whose `raw` is text', node.raw);
    this.emitToken(
      normalizeHookResult(this.options.immediate?.(node)) ?? this.validateLiteral(node),
      gap,
    );
  }

  /** Emits a number from a data list. */
  emitDataValue(value: number, gap: Gap): void {
    if (!Number.isSafeInteger(value)) throwInvalidValue('an integer', value);
    if (value < 0) this.emitToken('-', gap);
    const digits = String(Math.abs(value));
    const text = normalizeHookResult(this.options.immediate?.(build.integerLiteral(digits)));
    this.emitToken(text ?? digits, value < 0 ? TIGHT : gap);
  }

  /** Emits an integer argument of a directive, which the source may have in any base. */
  emitNumber(value: number, gap: Gap): void {
    if (!Number.isInteger(value) || value < 0)
      throwInvalidValue('a size, count or position', value);
    this.emitToken(
      value < 2 ** 53 ? String(value) : String(BigInt(value) - BigInt(value === 2 ** 64)),
      gap,
    );
  }

  emitString(text: string, gap: Gap): void {
    // PTX has no escapes.
    this.emitVerbatim(/["\0]/.test(text) ? throwInvalidValue('a string', text) : `"${text}"`, gap);
  }

  /** Emits a token that may contain any character. */
  emitVerbatim(text: string, gap: Gap): void {
    this.emitToken(text, gap);
  }

  emitVersion({ major, minor }: ast.VersionDirective): void {
    const text = `${major}.${minor}`;
    this.emitToken(/^\d+\.\d+$/.test(text) ? text : throwInvalidValue('a version', text), SPACE);
  }

  emitLineMarker({ line, path, flags }: ast.LineMarker, gap: Gap): void {
    const text = ['#line', line, `"${path}"`, ...flags].join(' ');
    const isValid = /^#line \d+ "[^"\r\n\0]*"[ \d]*$/.test(text);
    this.emitVerbatim(isValid ? text : throwInvalidValue('a line marker', text), gap);
  }

  /** Separates two section values. A long run of numbers continues as a new directive. */
  emitValueSeparator(dataType: string, startsLine: boolean): void {
    if (startsLine) this.emitDirective(dataType, LINE);
    else this.emitToken(',', TIGHT);
  }

  /** Emits the state space, attributes and alignment, which the source may have in any order. */
  emitQualifiers(
    node: Qualifiers,
    gap: Gap,
    attributes: (list: readonly ast.Attribute[]) => void,
  ): void {
    this.emitDirective(node.bank == null ? node.space : `${node.space}[${node.bank}]`, gap);
    if (node.attributes?.length) attributes(node.attributes);
    if (node.align === null) return;
    this.emitToken('.align', SPACE);
    this.emitNumber(node.align, SPACE);
  }

  protected validateLiteral({ type, raw }: ast.IntegerLiteral | ast.FloatLiteral): string {
    if (type === 'FloatLiteral') return isFloat(raw) ? raw : throwInvalidValue('a float', raw);
    return isInteger(raw) ? raw : throwInvalidValue('an integer', raw);
  }
}

/** Converts a hook's result to text. Untyped hooks may return a number, `null` or `false`. */
export function normalizeHookResult(result: unknown): string | undefined {
  return result === undefined || result === null || result === false ? undefined : String(result);
}

export function validateDirectiveName(text: string): string {
  return isDirectiveName(text) ? text : throwInvalidValue('a modifier, type or directive', text);
}
