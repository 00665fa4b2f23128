import type { Diagnostic, Span } from '@ptx/ast';
import type { Severity } from '@ptx/lint';
import type { FileIndex } from '../check/file-index.ts';
import type { Fragment } from '../check/fragment.ts';
import type { Unit } from '../check/unit.ts';
import type { HostLanguage } from '../types.ts';

/** The documentation of a code that only inline assembly can have. */
export interface AsmRule<Code extends string = string> {
  readonly code: Code;
  readonly severity: Severity;
  /** One sentence that specifies what the rule reports. */
  readonly description: string;
  /** CUDA C++ that has the diagnostic, and its correction. */
  readonly examples: { readonly wrong: string; readonly right: string };
}

/** One variant of a statement, as the rules see it. */
export interface RuleContext {
  readonly source: string;
  readonly language: HostLanguage;
  readonly unit: Unit;
  readonly index: FileIndex;
  /** The fragment that was checked, with the declarations of other statements. */
  readonly fragment: Fragment;
  /** Maps a span of `fragment` to the host file. */
  mapSpan(span: Span): Span;
  /** Returns an operand reference as the template writes it, in backticks. */
  formatOperand(index: number): string;
  /** Reports a diagnostic with spans in the host file. It is a warning by default. */
  report(diagnostic: Omit<Diagnostic, 'severity'> & Partial<Pick<Diagnostic, 'severity'>>): void;
}
