export type { SyntaxDiagnostic, SyntaxErrorCode } from './diagnostic.ts';
export type { ItemStream, ItemStreamOptions, TolerantOptions } from './item-stream.ts';
export * from './parse.ts';
export { PtxSyntaxError } from './syntax-error.ts';
