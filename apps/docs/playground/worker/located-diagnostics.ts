import { createLineIndex, type Diagnostic, type RelatedSpan } from '@ptx/ast';

/** A diagnostic with the line numbers of its spans. */
export interface LocatedDiagnostic extends Diagnostic {
  readonly line: number;
  readonly related: readonly (RelatedSpan & { readonly line: number })[];
}

export interface DiagnosticReport {
  readonly errorCount: number;
  readonly warningCount: number;
  /** The first diagnostics, errors before warnings. */
  readonly diagnostics: readonly LocatedDiagnostic[];
}

const MAX_REPORTED_DIAGNOSTICS = 500;

/** Counts and locates `diagnostics`, whose spans index `text`. */
export function createDiagnosticReport(
  text: string,
  diagnostics: readonly Diagnostic[],
): DiagnosticReport {
  const { error = [], warning = [] } = Object.groupBy(diagnostics, ({ severity }) => severity);
  const lineIndex = createLineIndex(text);
  const getLine = (offset: number) => lineIndex.positionAt(offset).line;
  return {
    errorCount: error.length,
    warningCount: warning.length,
    diagnostics: [...error, ...warning].slice(0, MAX_REPORTED_DIAGNOSTICS).map((diagnostic) => ({
      ...diagnostic,
      line: getLine(diagnostic.start),
      related: (diagnostic.related ?? []).map((span) => ({ ...span, line: getLine(span.start) })),
    })),
  };
}
