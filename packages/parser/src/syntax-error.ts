import { createLineIndex } from '@ptx/ast';
import type { SyntaxDiagnostic } from './diagnostic.ts';

/** Thrown for text that does not parse. The message describes the first error and its position. */
export class PtxSyntaxError extends SyntaxError {
  override readonly name = 'PtxSyntaxError';
  /** Every error, in source order. */
  readonly diagnostics: readonly SyntaxDiagnostic[];
  /** The 1-based line of the first error. */
  readonly line: number;
  /** Its 1-based column. */
  readonly column: number;

  constructor(source: string, diagnostics: readonly SyntaxDiagnostic[]) {
    const { start = 0, message = 'Invalid PTX' } = diagnostics[0] ?? {};
    const { line, column } = createLineIndex(source.slice(0, start)).positionAt(start);
    const more = diagnostics.length - 1;
    const rest = more > 0 ? `, and ${more} more error${more > 1 ? 's' : ''}` : '';
    super(`${message} (line ${line}, column ${column})${rest}`);
    this.diagnostics = diagnostics;
    this.line = line;
    this.column = column;
  }
}
