// Builders list their fields in the parser's order, without spreads, so that V8 gives built and
// parsed nodes the same hidden class.
export * from './debug.ts';
export * from './declarations.ts';
export type { NameInput, OrInteger } from './inputs.ts';
export * from './metadata.ts';
export * from './module.ts';
export { float, floatLiteral, integer, integerLiteral, typedConstant } from './numbers.ts';
export {
  address,
  arrayElement,
  binaryExpression,
  callList,
  castExpression,
  compoundAddress,
  conditionalExpression,
  identifier,
  memberExpression,
  offsetExpression,
  operandPair,
  parenthesizedExpression,
  placeholder,
  sink,
  unaryExpression,
  vector,
  type OperandInput,
} from './operands.ts';
export * from './statements.ts';
