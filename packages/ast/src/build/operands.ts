import type * as ast from '../nodes/index.ts';
import type { NameInput, OrInteger } from './inputs.ts';
import { createUntypedConstant, integer } from './numbers.ts';

/** An operand, a name or a number. */
export type OperandInput = OrInteger<ast.Operand> | string;

/** `%r1`. */
export function identifier(name: string): ast.Identifier {
  return { type: 'Identifier', start: -1, end: -1, name };
}

/** `%tid.x`. */
export function memberExpression(object: NameInput, property: string): ast.MemberExpression {
  return { type: 'MemberExpression', start: -1, end: -1, object: toName(object), property };
}

/** `-8` or `!%p1`. */
export function unaryExpression(
  operator: ast.UnaryOperator,
  argument: OrInteger<ast.UnaryExpression['argument']> | string,
): ast.UnaryExpression {
  return { type: 'UnaryExpression', start: -1, end: -1, operator, argument: toNode(argument) };
}

/** `4*8`. The printer adds the parentheses that precedence needs. */
export function binaryExpression(
  operator: ast.BinaryOperator,
  left: OrInteger<ast.Constant>,
  right: OrInteger<ast.Constant>,
): ast.BinaryExpression {
  return {
    type: 'BinaryExpression',
    start: -1,
    end: -1,
    operator,
    left: toNode(left),
    right: toNode(right),
  };
}

/** `test ? consequent : alternate`. */
export function conditionalExpression(
  test: OrInteger<ast.Constant>,
  consequent: OrInteger<ast.Constant>,
  alternate: OrInteger<ast.Constant>,
): ast.ConditionalExpression {
  return {
    type: 'ConditionalExpression',
    start: -1,
    end: -1,
    test: toNode(test),
    consequent: toNode(consequent),
    alternate: toNode(alternate),
  };
}

/** `(.u64)1`. */
export function castExpression(
  dataType: string,
  argument: OrInteger<ast.Constant>,
): ast.CastExpression {
  return { type: 'CastExpression', start: -1, end: -1, dataType, argument: toNode(argument) };
}

/** `(1+2)`. */
export function parenthesizedExpression(
  expression: OrInteger<ast.Constant>,
): ast.ParenthesizedExpression {
  return { type: 'ParenthesizedExpression', start: -1, end: -1, expression: toNode(expression) };
}

/** The `%1` of `[%0+%1]`, in inline assembly. */
export function placeholder(name: string): ast.Placeholder {
  return { type: 'Placeholder', start: -1, end: -1, name };
}

/** `table+8`. */
export function offsetExpression(
  base: ast.OffsetExpression['base'] | string,
  offset: OrInteger<ast.Constant>,
): ast.OffsetExpression {
  return {
    type: 'OffsetExpression',
    start: -1,
    end: -1,
    base: toName(base),
    offset: toNode(offset),
  };
}

/** `[%rd1]`, `[%rd1+8]` or, without a base, `[256]`. */
export function address(
  base: NameInput | null,
  offset: OrInteger<ast.Constant> | null = null,
): ast.Address {
  return { type: 'Address', start: -1, end: -1, base: toName(base), offset: toNode(offset) };
}

/** `[texture, {%f1, %f2}]`. */
export function compoundAddress(elements: readonly OperandInput[]): ast.CompoundAddress {
  return { type: 'CompoundAddress', start: -1, end: -1, elements: elements.map(toNode) };
}

/** `table[2]`. */
export function arrayElement(
  array: NameInput,
  index: OrInteger<ast.ArrayElement['index']> | string,
): ast.ArrayElement {
  return { type: 'ArrayElement', start: -1, end: -1, array: toName(array), index: toNode(index) };
}

/** `{%f1, %f2}`. `instruction` converts numbers among `inputs` to the operand's type. */
export function vector(inputs: readonly OperandInput[]): ast.Vector {
  const elements = inputs.map((input) =>
    typeof input === 'number' ? createUntypedConstant(input) : toNode(input),
  );
  return { type: 'Vector', start: -1, end: -1, elements };
}

/** `_`. */
export function sink(): ast.Sink {
  return { type: 'Sink', start: -1, end: -1 };
}

/** `%p1|%p2`. */
export function operandPair(first: OperandInput, second: NameInput | ast.Sink): ast.OperandPair {
  return { type: 'OperandPair', start: -1, end: -1, first: toNode(first), second: toName(second) };
}

/** `(param0, param1)`. */
export function callList(elements: readonly OperandInput[]): ast.CallList {
  return { type: 'CallList', start: -1, end: -1, elements: elements.map(toNode) };
}

type Built<Input> = Input extends string
  ? ast.Identifier
  : Input extends number | bigint
    ? ast.IntegerLiteral | ast.UnaryExpression
    : Input;

export function toName<N extends ast.Node | null>(input: N | string): N | ast.Identifier {
  return typeof input === 'string' ? identifier(input) : input;
}

export function toNode<Input extends OrInteger<ast.Node> | string | null>(
  input: Input,
): Built<Input>;
export function toNode(input: OrInteger<ast.Node> | string | null): ast.Node | null {
  return typeof input === 'number' || typeof input === 'bigint' ? integer(input) : toName(input);
}
