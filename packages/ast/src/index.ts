/**
 * A builder for each node type. Strings are converted to identifiers and numbers to constants.
 *
 * @example
 * ```ts
 * import { build } from '@ptx/ast';
 * import { print } from '@ptx/printer';
 *
 * console.log(print(build.instruction('add.s32', ['%r1', '%r2', 1])));
 * ```
 * ```text
 * add.s32 %r1, %r2, 1;
 * ```
 */
export * as build from './build/index.ts';
export { assertModule, assertNode } from './assertions.ts';
export * from './children.ts';
export { cloneNode } from './clone.ts';
export type * from './diagnostic.ts';
export * from './evaluate.ts';
export { filePath } from './file-path.ts';
export * from './guards.ts';
export { limits } from './limits.ts';
export * from './lines.ts';
export { floatBits, floatValue, getFloatWidth, integerValue } from './literals.ts';
export * from './names.ts';
export type * from './nodes/index.ts';
export { precedence } from './precedence.ts';
export * from './spelling.ts';
