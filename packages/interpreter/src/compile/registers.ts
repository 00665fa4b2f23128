import type { FunctionCode } from './function-code.ts';
import type { RegisterPart, RegisterSymbol } from './symbols.ts';
import { castBits, createConstant, extendBits, getIntegerType } from './wat.ts';
import type { DataType, Expression, IntegerType, ValueType } from './wat.ts';

/** The indexes of a register's parts: two for each component, as a 128-bit value has two halves. */
export function getPartIndex(component: number, half = 0): number {
  return component * 2 + half;
}

export function getRegisterPart(
  code: FunctionCode,
  register: RegisterSymbol,
  partIndex: number,
): RegisterPart {
  return register.parts.getOrInsertComputed(partIndex, () => {
    const { bits, valueType, integerType } = register.dataType;
    const isFloat = register.containsFloat && (bits === 32 || bits === 64);
    return {
      value: code.createCell(isFloat ? `f${bits}` : valueType),
      shadow: register.needsShadow ? code.createCell(integerType) : undefined,
    };
  });
}

/** Converts the contents of a register, which may be wider than `type`, to a value of that type. */
export function convertFromRegister(
  value: Expression,
  cellType: ValueType,
  register: DataType,
  type: DataType,
  resultType: ValueType,
): Expression {
  const converted = castBits(value, cellType, resultType);
  if (type.bits >= 32 || type.bits === 1) return converted;
  if (type.isSigned) return extendBits(converted, type.bits, true);
  return register.bits > type.bits ? extendBits(converted, type.bits, false) : converted;
}

/** Converts a value, whose bits above `type` are arbitrary, to the contents of a register. */
export function convertToRegister(
  value: Expression,
  valueType: ValueType,
  type: DataType,
  register: DataType,
  cellType: ValueType,
): Expression {
  if (type.bits === 1) return value;
  const isSigned = type.isSigned && type.laneCount === 1 && register.bits > type.bits;
  const extended = extendBits(value, type.bits, isSigned);
  const bounded = isSigned ? extendBits(extended, register.bits, false) : extended;
  return castBits(bounded, valueType, cellType, isSigned);
}

/** Returns all ones if `test` is nonzero, and zero otherwise. */
export function spreadShadow(test: Expression, type: IntegerType): Expression {
  return `(select ${createConstant(type, -1)} ${createConstant(type, 0)} ${test})`;
}

/** Returns an i32 that is nonzero if any bit of a shadow is set. */
export function testShadow(shadow: Expression, type: ValueType): Expression {
  return getIntegerType(type) === 'i32' ? shadow : `(i64.ne ${shadow} (i64.const 0))`;
}

export function isZeroConstant(expression: Expression): boolean {
  return expression === '(i32.const 0)' || expression === '(i64.const 0)';
}

/** Combines shadows or tests with a bitwise or. */
export function combineBits(type: IntegerType, ...expressions: Expression[]): Expression {
  const [first = createConstant(type, 0), ...rest] = expressions.filter(
    (term) => !isZeroConstant(term),
  );
  return rest.reduce((left, right) => `(${type}.or ${left} ${right})`, first);
}
