import { precedence } from '@ptx/ast';
import type { BinaryOperator, Constant, FloatLiteral, IntegerLiteral } from '@ptx/ast';
import type { Expectation } from '../messages.ts';
import type { Reader } from '../reader.ts';

/** IntegerLiteral: integer | `WARP_SZ` */
export function parseIntegerLiteral(
  reader: Reader,
  expected: Expectation = 'an integer',
): IntegerLiteral {
  if (!reader.isAtInteger()) reader.failExpected(expected);
  const { start, end } = reader;
  const raw = reader.takeText();
  return { type: 'IntegerLiteral', start, end, raw };
}

function parseFloatLiteral(reader: Reader): FloatLiteral {
  const { start, end } = reader;
  const raw = reader.takeText();
  return { type: 'FloatLiteral', start, end, raw };
}

/** Constant: `0f` literal | Expression */
export function parseConstant(reader: Reader, expected: Expectation = 'a constant'): Constant {
  if (!isAtSingleFloat(reader)) return parseExpression(reader, expected);
  reader.height = 0;
  return parseFloatLiteral(reader);
}

function isAtSingleFloat(reader: Reader): boolean {
  return reader.isAt('float') && (reader.bytes[reader.start + 1]! | 0x20) === 0x66;
}

/** Expression: Binary (`?` Expression `:` Expression)? */
function parseExpression(reader: Reader, expected: Expectation = 'a constant'): Constant {
  const first = parseUnary(reader, expected);
  if (reader.isAt(',') || reader.isAt(';') || reader.isAt(']')) return first;
  const test = parseBinary(reader, first, 1);
  if (!reader.isAt('?')) return test;
  let height = reader.height;
  reader.enterNesting();
  reader.nextToken();
  const consequent = parseExpression(reader);
  height = Math.max(height, reader.height);
  reader.expectToken(':');
  const alternate = parseExpression(reader);
  exitNestedExpression(reader, height);
  const { start } = test;
  return { type: 'ConditionalExpression', start, end: alternate.end, test, consequent, alternate };
}

/** Binary: Unary (operator Unary)*, for the operators that bind at least as tightly as `least` */
function parseBinary(reader: Reader, first: Constant, minPrecedence: number): Constant {
  for (let left = first; ;) {
    const operator = reader.kind as BinaryOperator;
    const level: number | undefined = precedence[operator];
    if (level === undefined || level < minPrecedence) return left;
    const height = reader.height;
    reader.enterNesting();
    reader.nextToken();
    const right = parseBinary(reader, parseUnary(reader), level + 1);
    exitNestedExpression(reader, height);
    left = { type: 'BinaryExpression', start: left.start, end: right.end, operator, left, right };
  }
}

/** Unary: literal | (`+` | `-` | `!` | `~`) Unary | `(` type `)` Unary | `(` Constant `)` */
function parseUnary(reader: Reader, expected: Expectation = 'a constant'): Constant {
  const { kind, start } = reader;
  reader.height = 0;
  if (kind === 'integer') return parseIntegerLiteral(reader);
  if (kind === '-' || kind === '+' || kind === '!' || kind === '~') {
    reader.enterNesting();
    reader.nextToken();
    const argument = parseUnary(reader);
    exitNestedExpression(reader, 0);
    return { type: 'UnaryExpression', start, end: argument.end, operator: kind, argument };
  }
  if (kind === '(') return parseParenthesized(reader);
  if (isAtSingleFloat(reader))
    reader.failExpected('a constant (a `0f` literal needs parentheses here)');
  if (kind === 'float') return parseFloatLiteral(reader);
  if (reader.isFragment && reader.isAtName() && /^(?:[%$][a-z]?\d+|\$\{.*)$/.test(reader.text())) {
    const name = reader.text();
    reader.nextToken();
    return { type: 'Placeholder', start, end: reader.previousEnd, name };
  }
  return parseIntegerLiteral(reader, expected);
}

function parseParenthesized(reader: Reader): Constant {
  const { start } = reader;
  reader.enterNesting();
  reader.nextToken();
  if (reader.isAt('directive')) {
    const dataType = reader.takeDirective('a type');
    reader.expectToken(')');
    const argument = parseUnary(reader);
    exitNestedExpression(reader, 0);
    return { type: 'CastExpression', start, end: argument.end, dataType, argument };
  }
  const expression = parseConstant(reader);
  exitNestedExpression(reader, 0);
  reader.expectToken(')', 'an operator or `)`');
  return { type: 'ParenthesizedExpression', start, end: reader.previousEnd, expression };
}

/**
 * Exits an operator. A left-associative chain deepens the tree without recursion, so its height
 * also counts toward the limit.
 */
function exitNestedExpression(reader: Reader, heightOfOtherParts: number): void {
  reader.depth--;
  reader.height = Math.max(reader.height, heightOfOtherParts) + 1;
  reader.checkNesting(reader.height);
}

/**
 * Consumes a decimal integer, which lists store as a number. Returns `undefined` without consuming
 * anything if an operator or a mask's `(` follows.
 */
export function takeDecimalNumber(reader: Reader): number | undefined {
  const { previousEnd, start } = reader;
  const negative = reader.isAt('-');
  if (negative) reader.nextToken();
  const value = reader.isAt('integer') ? getDecimalValue(reader) : -1;
  if (negative ? value > 0 : value >= 0) {
    reader.nextToken();
    if (reader.isAt(',') || reader.isAt('}') || reader.isAt('directive') || reader.isAtName())
      return negative ? -value : value;
  }
  if (reader.start !== start) reader.seekTo(previousEnd);
  return undefined;
}

function getDecimalValue(reader: Reader): number {
  if (reader.value >= 0) return reader.value;
  return /^(?:0|[1-9]\d{0,14})$/.test(reader.text()) ? Number(reader.text()) : -1;
}
