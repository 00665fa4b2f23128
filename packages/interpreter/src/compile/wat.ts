// Helpers that build WebAssembly text. Only numbers and fixed names enter it, never PTX text.
import { lookupType } from '@ptx/isa-table';

export type IntegerType = 'i32' | 'i64';
export type ValueType = IntegerType | 'f32' | 'f64';

/** A WebAssembly expression in folded text form. */
export type Expression = string;

/** A PTX type and its representation. Values under 32 bits are kept zero-extended. */
export interface DataType {
  readonly name: string;
  readonly bits: number;
  readonly isSigned: boolean;
  readonly isFloat: boolean;
  readonly laneCount: number;
  readonly valueType: ValueType;
  /** The integer type of the same width. */
  readonly integerType: IntegerType;
}

const dataTypes = new Map<string, DataType>();

export function getDataType(name: string): DataType {
  return dataTypes.getOrInsertComputed(name, () => {
    const { bits, lanes } = lookupType(name)!;
    const integerType = bits > 32 ? 'i64' : 'i32';
    return {
      name,
      bits,
      isSigned: /^s\d+(x\d)?$/.test(name),
      isFloat: !/^([bsu]\d+(x\d)?|pred)$/.test(name),
      laneCount: lanes,
      valueType: name === 'f32' || name === 'f64' ? name : integerType,
      integerType,
    };
  });
}

export function getIntegerType(type: ValueType): IntegerType {
  return type === 'i64' || type === 'f64' ? 'i64' : 'i32';
}

export function createConstant(type: ValueType, value: number | bigint): Expression {
  if (type === 'i32')
    return `(i32.const ${typeof value === 'bigint' ? BigInt.asIntN(32, value) : value | 0})`;
  return `(${type}.const ${type === 'i64' ? BigInt.asIntN(64, BigInt(value)) : value})`;
}

export function createInt32(value: number): Expression {
  return createConstant('i32', value);
}

export function createSelect(
  test: Expression,
  ifTrue: Expression,
  ifFalse: Expression,
): Expression {
  return `(select ${ifTrue} ${ifFalse} ${test})`;
}

/** Loads the word at a fixed physical address. */
export function loadWord(address: number): Expression {
  return `(i32.load (i32.const ${address}))`;
}

export function loadThreadField(offset: number): Expression {
  return `(i32.load offset=${offset} (local.get $thread))`;
}

export function storeThreadField(offset: number, value: Expression): string {
  return `(i32.store offset=${offset} (local.get $thread) ${value})`;
}

/** Reinterprets bits as another type, truncating or extending them. */
export function castBits(
  value: Expression,
  from: ValueType,
  to: ValueType,
  isSigned = false,
): Expression {
  if (from === to) return value;
  const source = getIntegerType(from);
  const target = getIntegerType(to);
  let bits = from === source ? value : `(${source}.reinterpret_${from} ${value})`;
  if (source !== target)
    bits = `(${target === 'i32' ? 'i32.wrap_i64' : `i64.extend_i32_${isSigned ? 's' : 'u'}`} ${bits})`;
  return to === target ? bits : `(${to}.reinterpret_${target} ${bits})`;
}

/** Zero- or sign-extends the low `bits` of an i32. */
export function extendBits(value: Expression, bits: number, isSigned: boolean): Expression {
  if (bits >= 32) return value;
  return isSigned
    ? `(i32.extend${bits}_s ${value})`
    : `(i32.and ${value} (i32.const ${2 ** bits - 1}))`;
}

/** The instruction that loads `bits` bits, zero-extended, as `type`. */
export function getLoadOpcode(type: ValueType, bits: number): string {
  return bits < 32 ? `i32.load${bits}_u` : `${type}.load`;
}

export function getStoreOpcode(type: ValueType, bits: number): string {
  return bits < 32 ? `i32.store${bits}` : `${type}.store`;
}
