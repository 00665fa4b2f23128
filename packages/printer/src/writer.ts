import type { Comment } from '@ptx/ast';
import type { PrintOptions } from './options.ts';
import type { Output } from './output.ts';
import { throwInvalidNode } from './print-error.ts';
import { LINE, SPACE, TIGHT, type Gap } from './gap.ts';
import { validateDirectiveName, Sink } from './sink.ts';
import { getNameSuffixStart } from './words.ts';

/** Writes tokens in the canonical layout. */
export class Writer extends Sink {
  /** The indent of the statement that is being written. */
  indent = '';
  readonly output: Output;

  constructor(output: Output, options: PrintOptions) {
    super(options);
    this.output = output;
  }

  emitToken(text: string, gap: Gap): void {
    this.writeGap(gap);
    this.output.write(text);
  }

  // These overrides write common values directly, and defer all others to the validation in `Sink`.

  override emitDirective(text: string, gap: Gap): void {
    this.writeGap(gap);
    this.output.writeCode(0x2e);
    const isShort = typeof text === 'string' && text.length < 'source_begin'.length;
    if (!isShort || !this.output.writeWord(text, 0)) this.output.write(validateDirectiveName(text));
  }

  override emitWord(text: string, gap: Gap): void {
    this.writeGap(gap);
    const from = typeof text === 'string' ? getNameSuffixStart(text) : -1;
    if (from < 0 || !this.output.writeWord(text, from)) super.emitWord(text, TIGHT);
  }

  override emitNumber(value: number, gap: Gap): void {
    if ((value & 0x7fffffff) !== value) return super.emitNumber(value, gap);
    this.writeGap(gap);
    this.output.writeDigits(value);
  }

  override emitDataValue(value: number, gap: Gap): void {
    if ((value & 0x7fffffff) === value && !this.options.immediate) this.emitNumber(value, gap);
    else super.emitDataValue(value, gap);
  }

  writeGap(gap: Gap): void {
    if (gap === SPACE) this.output.writeCode(0x20);
    else if (gap >= LINE)
      this.output.writeNewLine(this.output.increaseIndent(this.indent, gap - LINE));
  }

  /** Writes a comment, escaping text that would terminate the comment or the file. */
  writeComment(comment: Pick<Comment, 'kind' | 'text'>, indent: string): void {
    const { kind, text } = comment;
    if (typeof text !== 'string') throwInvalidNode('a comment', comment);
    const { output } = this;
    const isOneLine = !/[\r\n\0]/.test(text);
    if (isOneLine && kind !== 'block') {
      output.copy('//');
      output.copy(text);
      output.mustEndLine = true;
      return;
    }
    const lines = isOneLine ? [text] : splitLines(text, kind);
    if (kind === 'block') {
      return output.copy(`/*${lines.join(output.lineEnding).replaceAll('*/', '* /')}*/`);
    }
    lines.forEach((line, index) => {
      if (index > 0) output.writeNewLine(indent);
      output.write('//');
      output.copy(line);
    });
    output.mustEndLine = true;
  }
}

function splitLines(text: string, kind: Comment['kind']): string[] {
  const lines = text.split(kind === 'block' ? /\r\n?|\n/ : /\r?\n/);
  return lines.map((line) => line.replace(/[\r\0]/g, ' '));
}
