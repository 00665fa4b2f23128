import type { Declarator, VariableDeclaration } from '@ptx/ast';
import type { Context } from '../../rule.ts';

export const INITIALIZER_CODES = [
  'initializer-not-allowed',
  'initializer-shape',
  'initializer-type',
  'initializer-address',
  'initializer-field',
] as const;

export type InitializerContext = Context<(typeof INITIALIZER_CODES)[number]>;

/** The variable whose initializer is being checked. */
export interface Variable {
  readonly declaration: VariableDeclaration;
  readonly declarator: Declarator;
}
