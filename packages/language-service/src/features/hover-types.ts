import type { Span } from '@ptx/ast';

/** The documentation of a word. */
export interface HoverContent {
  /** PTX or syntax lines, for a code block. It may contain text from the document. */
  readonly code: string;
  /** Plain text, in which backticks delimit code. */
  readonly paragraphs: readonly string[];
  /** The section of NVIDIA's PTX manual. */
  readonly url?: string;
}

/** The documentation of the word at a span. */
export interface Hover extends HoverContent, Span {}
