import type { Commented, Span } from './base.ts';
import type { Section } from './debug.ts';
import type { FunctionDeclaration, FunctionHeader } from './declarations.ts';
import type { ModuleItem } from './module.ts';

/** A function whose body was skipped. */
export interface FunctionOutline extends Commented, FunctionHeader {
  readonly type: 'FunctionOutline';
  /** The span of the body, including its braces; `null` when the function is only declared. */
  readonly bodySpan: Span | null;
}

/** A section whose data was skipped. */
export interface SectionOutline extends Commented {
  readonly type: 'SectionOutline';
  readonly name: string;
}

/** A top-level item of an `Outline`. */
export type OutlineItem =
  Exclude<ModuleItem, FunctionDeclaration | Section> | FunctionOutline | SectionOutline;

/** The declarations of a module, as returned by `parseOutline`. It cannot be printed or checked. */
export interface Outline extends Span {
  readonly type: 'Outline';
  readonly source: string;
  readonly items: readonly OutlineItem[];
}
