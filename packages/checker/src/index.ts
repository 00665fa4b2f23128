export { check, checkItems } from './check.ts';
export type * from './diagnostic.ts';
export * from './explanations/index.ts';
export type { CheckOptions } from './options.ts';
export { requirements, type Reason, type Requirements } from './requirements.ts';
export { addSourcePositions } from './source-positions.ts';
