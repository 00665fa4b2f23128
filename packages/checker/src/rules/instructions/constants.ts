import { type Constant, evaluate } from '@ptx/ast';
import { type OperandSpec, type ValueRange, formatOperandSpec } from '@ptx/isa-table';
import { findOverflow, isShortInteger } from '../../constants.ts';
import { formatCode } from '../../message-format.ts';
import type { OperandError, OperandContext } from './operand-context.ts';
import { isConstantCompatible } from './type-compatibility.ts';

export function checkConstant(operandContext: OperandContext, node: Constant, spec: OperandSpec) {
  const bits = getFloatWidth(node);
  if (typeof bits !== 'number') return bits;
  if (!isConstantCompatible(bits, spec)) {
    const actual = `This constant is ${bits === 0 ? 'an integer' : `a ${bits}-bit float`}`;
    return operandContext.createMismatchError('operand-type', node, spec, {
      actual,
      expected: describeExpectedConstant(spec),
    });
  }
  return bits === 0 && spec.ranges.length > 0 ? checkRange(operandContext, node, spec) : undefined;
}

function describeExpectedConstant(spec: OperandSpec): string {
  if (isConstantCompatible(0, spec)) return 'an integer';
  if (isConstantCompatible(64, spec)) return 'a float, such as `1.0`';
  return formatOperandSpec({ ...spec, constant: false });
}

function checkRange(
  operandContext: OperandContext,
  node: Constant,
  spec: OperandSpec,
): OperandError | undefined {
  const { value } = evaluate(node) as { value: bigint };
  const number = Number(BigInt.asIntN(64, value));
  const containsValue = ({ min, max, step }: ValueRange): boolean =>
    number >= min && number <= max && (number - min) % step === 0;
  if (spec.ranges.some(containsValue)) return undefined;
  const expected = /\((.*)\)/.exec(formatOperandSpec(spec))?.[1] ?? '';
  return operandContext.createMismatchError('operand-value', node, spec, {
    actual: `This constant is ${value}`,
    expected,
  });
}

/** Returns 32 or 64 for a float, 0 for an integer, or an error if evaluation fails. */
export function getFloatWidth(node: Constant): number | OperandError {
  const literal = node.type === 'UnaryExpression' ? node.argument : node;
  if (isShortInteger(literal)) return 0;
  if (node.type === 'FloatLiteral' && node.raw.startsWith('0f')) return 32;
  const overflow = findOverflow(node);
  if (overflow) {
    const message = `${formatCode(overflow.raw)} does not fit in 64 bits`;
    return { code: 'operand-value', span: overflow, message };
  }
  const result = evaluate(node);
  if (result.kind === 'error') {
    return { code: 'operand-value', span: result.node, message: result.message };
  }
  return result.kind === 'f32' ? 32 : result.kind === 'f64' ? 64 : 0;
}

/** Checks an offset or an index. */
export function checkInteger(node: Constant): OperandError | undefined {
  const bits = getFloatWidth(node);
  if (typeof bits !== 'number') return bits;
  if (bits === 0) return undefined;
  return { code: 'operand-type', span: node, message: 'An offset or index must be an integer' };
}
