import type { FloatLiteral, Identifier, IntegerLiteral, Node } from '@ptx/ast';

/** Hooks of `print` and `format`. A hook that returns `undefined` keeps the default text. */
export interface PrintOptions {
  /** Returns the text for a name. It is not validated, so it may contain color codes or markup. */
  readonly name?: (identifier: Identifier) => string | undefined;
  /** Returns the text for a literal. It is not validated. */
  readonly immediate?: (literal: IntegerLiteral | FloatLiteral) => string | undefined;
  /** Returns a comment to append to a statement, item, section entry or the printed node. */
  readonly annotate?: (node: Node) => string | undefined;
}

/** Options of `format`. */
export interface FormatOptions extends PrintOptions {
  /** The line ending, `\n` by default. Line endings inside string literals are unchanged. */
  readonly lineEnding?: '\n' | '\r\n' | '\r';
}
