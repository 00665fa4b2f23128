// This file has no imports, so that the bundler inlines its constants.

/** The canonical spacing before a token. `LINE + n` is a new line, indented by `n` more levels. */
export type Gap = number;
export const TIGHT = 0;
export const SPACE = 1;
export const LINE = 2;
