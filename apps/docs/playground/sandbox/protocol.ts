import type { LocatedDiagnostic } from '../worker/located-diagnostics.ts';
import type { LineDiff } from './line-diff.ts';

export interface VisitorRequest {
  readonly code: string;
  readonly source: string;
}

export type VisitorResult =
  | { readonly kind: 'failure'; readonly message: string }
  | {
      readonly kind: 'success';
      readonly text: string;
      /** `undefined` if computing it timed out. */
      readonly diff: LineDiff | undefined;
      readonly errorCount: number;
      /** The first errors in `text`. */
      readonly errors: readonly LocatedDiagnostic[];
    };

/** The visitor can forge any message, so the page only displays their fields as text. */
export type SandboxMessage = VisitorResult | { readonly kind: 'log'; readonly text: string };
