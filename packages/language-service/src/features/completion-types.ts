import type { Span } from '@ptx/ast';
import type { WordKind } from './highlight.ts';

/** The kind of a completion item. A `value` is a version, a target or an address size. */
export type CompletionKind = WordKind | 'value';

/** One completion candidate. */
export interface CompletionItem {
  /** The text to insert. */
  readonly label: string;
  readonly kind: CompletionKind;
  /** A short description to display beside the label. */
  readonly detail?: string;
  readonly documentation?: string;
}

/** The candidates that replace the span, which is the typed prefix including any dot or `%`. */
export interface CompletionList extends Span {
  /** In descending order of relevance. The editor filters them by the prefix. */
  readonly items: readonly CompletionItem[];
  /** True if items were omitted, so that the editor must request the list again after the next character. */
  readonly incomplete: boolean;
}

export type Candidates = Pick<CompletionList, 'items'> & { readonly incomplete?: boolean };
