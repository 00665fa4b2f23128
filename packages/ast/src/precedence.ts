import type { BinaryOperator } from './nodes/index.ts';

/**
 * The precedence of each binary operator, as in C. Higher binds tighter; all are left-associative.
 */
// prettier-ignore
export const precedence: Readonly<Record<BinaryOperator, number>> = {
  '*': 10, '/': 10, '%': 10,
  '+': 9, '-': 9,
  '<<': 8, '>>': 8,
  '<': 7, '>': 7, '<=': 7, '>=': 7,
  '==': 6, '!=': 6,
  '&': 5, '^': 4, '|': 3, '&&': 2, '||': 1,
};
