import type { FunctionDeclaration } from './declarations.ts';

/** A range of UTF-16 offsets into the source. Both are -1 on a node that has no source. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A line or block comment. `text` excludes the delimiters. */
export interface Comment extends Span {
  readonly type: 'Comment';
  readonly kind: 'line' | 'block';
  readonly text: string;
}

/** A statement, module item or section entry. The fields are absent when it has no comment. */
export interface Commented extends Span {
  /** The comments between the previous node and this one. */
  readonly leadingComments?: readonly Comment[];
  /** The comment that follows on the same line. */
  readonly trailingComment?: Comment;
}

/** A node that contains a list of statements, items or entries. */
export interface Container extends Span {
  /** The comments after the last child; absent when there are none. */
  readonly endComments?: readonly Comment[];
}

/**
 * Text that did not parse; only tolerant parsing creates these nodes. A block or section that is
 * missing its `}` ends with one whose text is empty.
 */
export interface Invalid extends Commented {
  readonly type: 'Invalid';
  readonly text: string;
  /**
   * With the parser option `recoverHeaders`, the usable parts of a function whose header has an
   * error: its name, complete parameters and body. It is not a child, and is not visited or printed.
   */
  readonly recovered?: FunctionDeclaration;
}
