import type { Diagnostic } from '@ptx/ast';

/** Thrown when an edit is rejected because its result would be incorrect or would not assemble. */
export class RewriteError extends Error {
  override readonly name = 'RewriteError';
  /**
   * The diagnostics that caused the rejection, if any. Spans index the source of the input module,
   * and are -1 in inserted code.
   */
  readonly diagnostics: readonly Diagnostic[];

  constructor(message: string, diagnostics: readonly Diagnostic[] = []) {
    super(message);
    this.diagnostics = diagnostics;
  }
}
