import { evaluate, forEachChild, integerValue } from '@ptx/ast';
import type { FloatConstant, IntegerConstant, IntegerLiteral, Node, Span } from '@ptx/ast';
import type { Context } from './rule.ts';
import { formatCode } from './message-format.ts';

/** A shorter literal cannot overflow 64 bits in any base. */
const MIN_OVERFLOW_LENGTH = 19;
const MAX_UINT32 = 0xffffffff;

/** Whether `node` is an integer literal that is too short to overflow. */
export function isShortInteger(node: Node): boolean {
  return node.type === 'IntegerLiteral' && cannotOverflow(node.raw);
}

export function cannotOverflow(sourceText: string): boolean {
  return sourceText.length < MIN_OVERFLOW_LENGTH;
}

/** Evaluates a constant expression. Reports `invalid-constant` if evaluation fails. */
export function evaluateConstant(
  context: Context<never>,
  node: Node,
): IntegerConstant | FloatConstant | undefined {
  const literal = findOverflow(node);
  if (literal) {
    context.reportInvalidConstant(literal, `${formatCode(literal.raw)} does not fit in 64 bits`);
    return undefined;
  }
  const value = evaluate(node);
  if (value.kind !== 'error') return value;
  context.reportInvalidConstant(value.node, value.message);
  return undefined;
}

/** Checks that the numeric argument of a directive fits in 32 bits, as ptxas requires. */
export function checkUint32(context: Context<never>, span: Span, value: number): boolean {
  if (value <= MAX_UINT32) return true;
  context.reportInvalidConstant(span, `${value} does not fit in 32 bits`);
  return false;
}

/** Returns the first integer literal that ptxas rejects as too large. */
export function findOverflow(node: Node): IntegerLiteral | undefined {
  if (node.type === 'IntegerLiteral') return isOverflowing(node) ? node : undefined;
  let result: IntegerLiteral | undefined;
  forEachChild(node, (child) => void (result ??= findOverflow(child)));
  return result;
}

/** ptxas wraps at 64 bits, and reports overflow only if a digit follows a value with bit 63 set. */
function isOverflowing(literal: IntegerLiteral): boolean {
  if (isShortInteger(literal)) return false;
  const [, prefix = '', digits = ''] = /^(0[xXbB]?)?(.*?)U?$/.exec(literal.raw) ?? [];
  const base = integerValue({ raw: `${prefix}10` });
  let value = 0n;
  for (const digit of digits) {
    if (value < 0n) return true;
    value = BigInt.asIntN(64, value * base + BigInt(parseInt(digit, 16)));
  }
  return false;
}
