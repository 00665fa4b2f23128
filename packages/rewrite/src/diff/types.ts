/** One statement, or one line of a declaration, in a {@link Hunk}. */
export interface DiffLine {
  readonly change: 'same' | 'removed' | 'added';
  /**
   * The line in canonical layout. Registers and labels common to both sides use their old names.
   */
  readonly text: string;
  /** The 1-based line in the old source; `null` for an added line or a node without a span. */
  readonly oldLine: number | null;
  /** The 1-based line in the new source; `null` for a removed line or a node without a span. */
  readonly newLine: number | null;
}

/** A group of nearby changes with their context lines. */
export interface Hunk {
  readonly lines: readonly DiffLine[];
}

/** The difference in one function, variable or header between two modules. */
export interface Difference {
  /** `header` covers the directives outside functions, and the order of variables. */
  readonly kind: 'header' | 'variable' | 'kernel' | 'function';
  /** `null` for the header. */
  readonly name: string | null;
  readonly change: 'changed' | 'removed' | 'added';
  /** For a part that is removed or added, one hunk with all its lines. */
  readonly hunks: readonly Hunk[];
}

/** The options of `diff`. */
export interface DiffOptions {
  /** The number of unchanged lines on each side of a change. Defaults to 3. */
  readonly context?: number | undefined;
}
