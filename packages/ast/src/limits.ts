/** The input limits of every package. Input that exceeds one is rejected with a diagnostic. */
export const limits = {
  /** UTF-16 code units in one module. */
  sourceLength: 256 * 1024 * 1024,
  /** Levels of blocks, brackets and operators; each operator of a chain counts as one. */
  nesting: 1000,
  /**
   * Diagnostics returned by one call. An additional diagnostic reports that the rest were dropped.
   */
  diagnostics: 1000,
} as const;
