import type { Span } from './nodes/index.ts';

/** A secondary span that explains a diagnostic, such as a declaration. */
export interface RelatedSpan extends Span {
  readonly message: string;
}

/** An edit that resolves a diagnostic by replacing the span with `text`. */
export interface Fix extends Span {
  readonly title: string;
  readonly text: string;
}

/** A position in the file that the PTX was compiled from, as `.loc` and `.file` declare it. */
export interface DiagnosticSource {
  /** The path in the `.file` directive. */
  readonly file: string;
  readonly line: number;
  readonly column: number;
  /** If that code was inlined, the position of the outermost call. */
  readonly inlinedAt?: DiagnosticSource;
}

/**
 * An error or warning from any package. Branch on `code` and `data`, never on `message`.
 *
 * @typeParam Code - The union of codes that the producer reports, such as `SyntaxErrorCode`.
 * @typeParam Data - The structured fields that accompany those codes.
 */
export interface Diagnostic<
  Code extends string = string,
  Data extends object = object,
> extends Span {
  /** From the parser and the checker, an error means that ptxas would reject the module. */
  readonly severity: 'error' | 'warning';
  /** A stable identifier in kebab case, such as `unexpected-token`. */
  readonly code: Code;
  readonly message: string;
  /** The values that `message` describes, as JSON data. */
  readonly data?: Data;
  /** The original source position, if a `.loc` directive covers the span. */
  readonly source?: DiagnosticSource;
  readonly related?: readonly RelatedSpan[];
  readonly fixes?: readonly Fix[];
}
