import { limits, type Diagnostic, type Span } from '@ptx/ast';
import type { CheckCode, CheckDiagnostic } from './diagnostic.ts';
import type { DiagnosticDetails } from './rule.ts';

/** The diagnostics of one run. Errors and warnings are limited separately. */
export class Report {
  private readonly retained = { error: [] as CheckDiagnostic[], warning: [] as CheckDiagnostic[] };
  private recentSpans: Span[] = [];
  /** True if no further error will be retained. */
  isFull = false;

  add(
    severity: Diagnostic['severity'],
    code: CheckCode,
    { start, end }: Span,
    message: string,
    details?: DiagnosticDetails,
  ): void {
    const retained = this.retained[severity];
    if (retained.length > limits.diagnostics) return;
    const related = details?.related?.filter(hasSource) ?? [];
    const fixes = details?.fixes?.filter(hasSource) ?? [];
    retained.push({
      severity,
      code,
      message,
      start,
      end,
      ...(details?.data && { data: details.data }),
      ...(related.length > 0 && { related }),
      ...(fixes.length > 0 && { fixes }),
    } as CheckDiagnostic);
    this.recentSpans.push({ start, end });
    this.isFull = this.retained.error.length > limits.diagnostics;
  }

  /** Returns the spans of the diagnostics that were added since the previous call. */
  takeRecentSpans(): Span[] {
    return this.recentSpans.splice(0);
  }

  /** Replaces each error with the result of `revise`, or removes it if that is `undefined`. */
  reviseErrors(revise: (error: CheckDiagnostic) => CheckDiagnostic | undefined): void {
    this.retained.error = this.retained.error.flatMap((error) => revise(error) ?? []);
  }

  /** Returns the diagnostics in source order; those of built nodes come first, in tree order. */
  finish(): CheckDiagnostic[] {
    const { error: errors, warning: warnings } = this.retained;
    const all = [...errors, ...warnings];
    const sorted = all.slice(0, limits.diagnostics).sort((a, b) => a.start - b.start);
    const firstDropped = all[limits.diagnostics] ?? (this.isFull ? errors.at(-1) : undefined);
    if (!firstDropped) return sorted;
    const { severity, start, end } = firstDropped;
    const message = `Only the first ${limits.diagnostics} diagnostics are kept`;
    return [...sorted, { severity, code: 'diagnostics-limit', message, start, end }];
  }
}

export function hasSource(span: Span): boolean {
  return span.start >= 0;
}
