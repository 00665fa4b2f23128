export type { FormatOptions, PrintOptions } from './options.ts';
export { format, formatItems, print, toTokens } from './print.ts';
export { PtxPrintError } from './print-error.ts';
export { printTree, type TreeOptions } from './tree.ts';
