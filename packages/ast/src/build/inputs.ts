import type { Identifier } from '../nodes/index.ts';

/** An identifier, or its name. */
export type NameInput = Identifier | string;

/** A node of the kinds in `N`, or an integer. */
export type OrInteger<N> = N | number | bigint;
