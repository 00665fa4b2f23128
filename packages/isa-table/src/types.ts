export type * from './types/effects.ts';
export type * from './types/facts.ts';
export type * from './types/platform.ts';
export type * from './types/reference.ts';
export type * from './types/signature.ts';
