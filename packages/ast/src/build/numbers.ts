import { encodeFloat } from '../literals.ts';
import type * as ast from '../nodes/index.ts';

/** An integer literal with the source text `raw`, such as `0xFF`. */
export function integerLiteral(raw: string): ast.IntegerLiteral {
  return { type: 'IntegerLiteral', start: -1, end: -1, raw };
}

/** A float literal with the source text `raw`, such as `0f3F800000`. */
export function floatLiteral(raw: string): ast.FloatLiteral {
  return { type: 'FloatLiteral', start: -1, end: -1, raw };
}

/**
 * `value` in decimal.
 *
 * @throws `RangeError` unless `value` is an exact integer that fits in 64 bits.
 */
export function integer(value: number | bigint): ast.IntegerLiteral | ast.UnaryExpression {
  const isExact = typeof value === 'bigint' || Number.isSafeInteger(value);
  if (!isExact || value < -(2n ** 63n) || value >= 2n ** 64n) {
    throw new RangeError(`value must be a safe integer or a 64-bit bigint, received ${value}`);
  }
  if (value >= 0) return integerLiteral(`${value}`);
  const argument = integerLiteral(`${-value}`);
  return { type: 'UnaryExpression', start: -1, end: -1, operator: '-', argument };
}

/** `value` as the bits of a float: `0f3F800000`, or `0d3FF0000000000000` when `width` is 64. */
export function float(value: number, width: 32 | 64 = 32): ast.FloatLiteral {
  const digits = encodeFloat(value, width).toString(16).toUpperCase();
  return floatLiteral((width === 32 ? '0f' : '0d') + digits.padStart(width / 4, '0'));
}

/**
 * `value` as a constant of `dataType`: 2 is `2` for `s32` and `0f40000000` for `f32`. JavaScript
 * does not distinguish 2 from 2.0, but ptxas does. A fraction is always a float.
 */
export function typedConstant(value: number, dataType?: string): ast.Constant {
  if (!isFloatType(dataType) && Number.isInteger(value)) return integer(value);
  return float(value, /^t?[bsuf]32$/.test(dataType ?? '') ? 32 : 64);
}

export function isFloatType(dataType: string | undefined): boolean {
  return dataType === 'f32' || dataType === 'f64';
}

/** The numbers given to `vector` and `declarator`, whose type only an enclosing builder knows. */
const untypedValues = /* @__PURE__ */ new WeakMap<ast.Node, number>();

/** Creates a provisional constant, which `applyDataType` replaces. */
export function createUntypedConstant(value: number): ast.Constant {
  const node = Number.isSafeInteger(value) ? integer(value) : float(value, 64);
  untypedValues.set(node, value);
  return node;
}

/** Returns `node` with the numbers that were passed to its builders converted to `dataType`. */
export function applyDataType<N extends ast.Node>(node: N, dataType: string | undefined): N;
export function applyDataType(node: ast.Node, dataType: string | undefined): ast.Node {
  const value = untypedValues.get(node);
  if (value !== undefined) return typedConstant(value, dataType);
  if (node?.type === 'Declarator' && node.initializer) {
    const initializer = applyDataType(node.initializer, dataType);
    return initializer === node.initializer ? node : { ...node, initializer };
  }
  if (node?.type !== 'Vector' && node?.type !== 'InitializerList') return node;
  const elements = node.elements.map((element) => {
    if (typeof element !== 'number') return applyDataType(element, dataType);
    const staysNumber = Number.isInteger(element) && !isFloatType(dataType);
    return staysNumber ? element : typedConstant(element, dataType);
  });
  const isUnchanged = elements.every((element, index) => element === node.elements[index]);
  return isUnchanged ? node : ({ ...node, elements } as ast.Node);
}
