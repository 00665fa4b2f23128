import { encodeFloat, floatBits, decodeFloat, getFloatWidth, integerValue } from './literals.ts';
import type {
  BinaryExpression,
  FloatLiteral,
  IntegerLiteral,
  Node,
  UnaryExpression,
} from './nodes/index.ts';

/** An integer constant. An `s64` may be negative. */
export interface IntegerConstant {
  readonly kind: 's64' | 'u64';
  readonly value: bigint;
}

/** A float constant. It is an `f32` only for a `0f` literal that no operator has changed. */
export interface FloatConstant {
  readonly kind: 'f32' | 'f64';
  readonly value: number;
  readonly bits: bigint;
}

/** The reason that an expression has no value, and the node that causes it. */
export interface EvaluationError {
  readonly kind: 'error';
  readonly message: string;
  readonly node: Node;
}

/** The result of `evaluate`. */
export type Evaluation = IntegerConstant | FloatConstant | EvaluationError;

/**
 * Computes the exact value of a constant expression, as ptxas does.
 *
 * @returns The constant, or an `EvaluationError`. It never throws.
 * @example
 * ```ts
 * import { build, evaluate } from '@ptx/ast';
 *
 * console.log(evaluate(build.binaryExpression('<<', 1, 4)));
 * ```
 */
export function evaluate(node: Node): Evaluation {
  switch (node.type) {
    case 'IntegerLiteral':
      return evaluateIntegerLiteral(node);
    case 'FloatLiteral':
      return evaluateFloatLiteral(node);
    case 'ParenthesizedExpression':
      return evaluate(node.expression);
    case 'UnaryExpression':
      return evaluateUnary(node, evaluate(node.argument));
    case 'BinaryExpression':
      return evaluateBinary(node, evaluate(node.left), evaluate(node.right));
    case 'CastExpression': {
      if (node.dataType !== 's64' && node.dataType !== 'u64') {
        return createError(
          node,
          `A constant can be cast only to .s64 or .u64, not .${node.dataType}`,
        );
      }
      const argument = requireInteger(evaluate(node.argument), node.argument, 'A cast');
      return argument.kind === 'error' ? argument : createInteger(node.dataType, argument.value);
    }
    case 'ConditionalExpression': {
      // ptxas evaluates both branches, and the result has the type of the selected one.
      const [test, consequent, alternate] = [node.test, node.consequent, node.alternate].map(
        (part) => requireInteger(evaluate(part), part, '`?:`'),
      ) as [MaybeInteger, MaybeInteger, MaybeInteger];
      if (test.kind === 'error') return test;
      if (consequent.kind === 'error') return consequent;
      return alternate.kind === 'error' || test.value === 0n ? alternate : consequent;
    }
    default:
      return createError(node, 'This is not a constant');
  }
}

/** Returns the value of an integer constant or list number, or `undefined` for any other node. */
export function evaluateInteger(node: Node | number): bigint | undefined {
  if (typeof node === 'number') return BigInt(node);
  const result = evaluate(node);
  return isInteger(result) ? result.value : undefined;
}

type MaybeInteger = IntegerConstant | EvaluationError;

const smallestNormal = 2 ** -1022;

function evaluateIntegerLiteral(node: IntegerLiteral): IntegerConstant {
  const value = BigInt.asUintN(64, integerValue(node));
  return { kind: node.raw.endsWith('U') || value >> 63n ? 'u64' : 's64', value };
}

function evaluateFloatLiteral(node: FloatLiteral): Evaluation {
  const result = createFloatFromBits(floatBits(node), getFloatWidth(node));
  const isNonZeroDecimal = /^[0.]*[1-9]/.test(node.raw);
  if (isNonZeroDecimal && (result.value === Infinity || result.value < smallestNormal)) {
    return createError(node, `\`${node.raw}\` is outside the range of a 64-bit float`);
  }
  return result;
}

function evaluateUnary(node: UnaryExpression, argument: Evaluation): Evaluation {
  const { operator } = node;
  if (argument.kind === 'error' || operator === '+') return argument;
  if (isInteger(argument)) {
    if (operator === '-') return createInteger(argument.kind, -argument.value);
    return operator === '~'
      ? createInteger('u64', ~argument.value)
      : createBoolean(argument.value === 0n);
  }
  if (operator !== '-') return requireInteger(argument, node, `\`${operator}\``);
  return createFloatFromBits(argument.bits ^ (1n << 63n), 64);
}

/**
 * ptxas does not convert a `0f` literal that is the operand of an operator: it zero-extends the 32
 * bits and reads them as an f64, so `(0f3F800000)` is about 5e-315 there.
 */
function toOperandValue(constant: IntegerConstant | FloatConstant): number {
  return isInteger(constant) ? Number(constant.value) : decodeFloat(constant.bits, 64);
}

function evaluateBinary(node: BinaryExpression, left: Evaluation, right: Evaluation): Evaluation {
  if (left.kind === 'error') return left;
  if (right.kind === 'error') return right;
  if (isInteger(left) !== isInteger(right)) {
    return createError(node, `\`${node.operator}\` cannot mix an integer and a float`);
  }
  if ((node.operator === '/' || node.operator === '%') && toOperandValue(right) === 0) {
    return createError(node, 'This constant divides by zero');
  }
  return isInteger(left) && isInteger(right)
    ? evaluateIntegerBinary(node, left, right)
    : evaluateFloatBinary(node, toOperandValue(left), toOperandValue(right));
}

function evaluateIntegerBinary(
  node: BinaryExpression,
  left: IntegerConstant,
  right: IntegerConstant,
) {
  const { operator } = node;
  if (operator === '<<') return createInteger(left.kind, left.value << (right.value & 63n));
  if (operator === '>>') return createInteger(left.kind, left.value >> (right.value & 63n));
  const kind = operator === '%' || left.kind === 'u64' ? 'u64' : right.kind;
  const a = createInteger(kind, left.value).value;
  const b = createInteger(kind, right.value).value;
  // prettier-ignore
  switch (operator) {
    case '+': return createInteger(kind, a + b);
    case '-': return createInteger(kind, a - b);
    case '*': return createInteger(kind, a * b);
    case '/': return createInteger(kind, a / b);
    case '%': return createInteger(kind, a % b);
    case '&': return createInteger(kind, a & b);
    case '^': return createInteger(kind, a ^ b);
    case '|': return createInteger(kind, a | b);
    case '&&': return createBoolean(a !== 0n && b !== 0n);
    case '||': return createBoolean(a !== 0n || b !== 0n);
    default: return evaluateComparison(node, a, b);
  }
}

function evaluateFloatBinary(node: BinaryExpression, a: number, b: number): Evaluation {
  // prettier-ignore
  switch (node.operator) {
    case '+': return createFloat(a + b);
    case '-': return createFloat(a - b);
    case '*': return createFloat(a * b);
    case '/': return createFloat(a / b);
    default: return evaluateComparison(node, a, b);
  }
}

function evaluateComparison<T extends bigint | number>(
  node: BinaryExpression,
  a: T,
  b: T,
): MaybeInteger {
  // prettier-ignore
  switch (node.operator) {
    case '<': return createBoolean(a < b);
    case '>': return createBoolean(a > b);
    case '<=': return createBoolean(a <= b);
    case '>=': return createBoolean(a >= b);
    case '==': return createBoolean(a === b);
    case '!=': return createBoolean(a !== b);
    default: return createError(node, `\`${node.operator}\` takes integers, not floats`);
  }
}

function isInteger(result: Evaluation): result is IntegerConstant {
  return result.kind === 's64' || result.kind === 'u64';
}

function requireInteger(result: Evaluation, node: Node, operation: string): MaybeInteger {
  if (result.kind === 'error' || isInteger(result)) return result;
  return createError(node, `${operation} takes integers, not floats`);
}

function createInteger(kind: 's64' | 'u64', value: bigint): IntegerConstant {
  return { kind, value: kind === 's64' ? BigInt.asIntN(64, value) : BigInt.asUintN(64, value) };
}

function createBoolean(isTrue: boolean): IntegerConstant {
  return { kind: 's64', value: isTrue ? 1n : 0n };
}

function createFloat(value: number): FloatConstant {
  return { kind: 'f64', value, bits: encodeFloat(value, 64) };
}

function createFloatFromBits(bits: bigint, width: 32 | 64): FloatConstant {
  return { kind: `f${width}`, value: decodeFloat(bits, width), bits };
}

function createError(node: Node, message: string): EvaluationError {
  return { kind: 'error', message, node };
}
