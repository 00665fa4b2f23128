import type { Operand } from '@ptx/ast';
import type { Decoded } from '@ptx/isa-table';
import type { Emitter } from '../compile/emitter.ts';
import { castBits, createConstant, createSelect, getDataType } from '../compile/wat.ts';
import type { DataType, Expression } from '../compile/wat.ts';
import { extractLane, writeLanes } from './lanes.ts';
import type { SemanticsTable } from './types.ts';

/** Returns the instruction with its signedness, such as `i32.lt_s`. */
export function getSignedOpcode({ integerType, isSigned }: DataType, name: string): string {
  return `${integerType}.${name}_${isSigned ? 's' : 'u'}`;
}

export function selectExtreme(
  type: DataType,
  operation: 'min' | 'max',
  a: Expression,
  b: Expression,
): Expression {
  return createSelect(
    `(${getSignedOpcode(type, operation === 'min' ? 'lt' : 'gt')} ${a} ${b})`,
    a,
    b,
  );
}

/** Returns the bounds of an integer type. */
export function getIntegerRange(bits: number, isSigned: boolean): [min: bigint, max: bigint] {
  const size = 1n << BigInt(bits);
  return isSigned ? [-size / 2n, size / 2n - 1n] : [0n, size - 1n];
}

function widenValue({ isSigned }: DataType, value: Expression): Expression {
  return castBits(value, 'i32', 'i64', isSigned);
}

/** Adds or subtracts values of at most 32 bits, and clamps the result to their type. */
function saturateSum(
  emitter: Emitter,
  type: DataType,
  operation: string,
  a: Expression,
  b: Expression,
): Expression {
  const [min, max] = getIntegerRange(type.bits, type.isSigned).map((bound) =>
    createConstant('i64', bound),
  );
  const wideType = getDataType('s64');
  const sum = emitter.bindValue(
    'i64',
    `(i64.${operation} ${widenValue(type, a)} ${widenValue(type, b)})`,
  );
  return `(i32.wrap_i64 ${selectExtreme(wideType, 'min', selectExtreme(wideType, 'max', sum, min!), max!)})`;
}

function multiplyHigh64(
  emitter: Emitter,
  isSigned: boolean,
  a: Expression,
  b: Expression,
): Expression {
  const getLow = (value: Expression) => `(i64.and ${value} (i64.const 0xffffffff))`;
  const getHigh = (value: Expression) => `(i64.shr_u ${value} (i64.const 32))`;
  const multiplyAdd = (x: Expression, y: Expression, z: Expression) =>
    emitter.bindValue('i64', `(i64.add (i64.mul ${x} ${y}) ${z})`);
  const first = multiplyAdd(getHigh(a), getLow(b), getHigh(`(i64.mul ${getLow(a)} ${getLow(b)})`));
  const second = multiplyAdd(getLow(a), getHigh(b), getLow(first));
  const high = multiplyAdd(
    getHigh(a),
    getHigh(b),
    `(i64.add ${getHigh(first)} ${getHigh(second)})`,
  );
  const getCorrection = (x: Expression, y: Expression) =>
    `(i64.and (i64.shr_s ${x} (i64.const 63)) ${y})`;
  return isSigned
    ? `(i64.sub ${high} (i64.add ${getCorrection(a, b)} ${getCorrection(b, a)}))`
    : high;
}

/** Returns one part of the product of two operands; the wide one has twice the bits of the type. */
export function multiplyIntegers(
  emitter: Emitter,
  typeName: string,
  mode: 'lo' | 'hi' | 'wide',
  left: Operand,
  right: Operand,
): Expression {
  const type = getDataType(typeName);
  const [a, b] = [emitter.read(left, typeName), emitter.read(right, typeName)];
  const product = `(${type.integerType}.mul ${a} ${b})`;
  if (mode === 'lo') return product;
  if (type.bits === 64) return multiplyHigh64(emitter, type.isSigned, a, b);
  if (type.bits === 16) return mode === 'hi' ? `(i32.shr_u ${product} (i32.const 16))` : product;
  const wide = `(i64.mul ${widenValue(type, a)} ${widenValue(type, b)})`;
  return mode === 'wide' ? wide : `(i32.wrap_i64 (i64.shr_u ${wide} (i64.const 32)))`;
}

function multiply24(
  emitter: Emitter,
  { type, mode, a, b }: Decoded<'mul24' | 'mad24'>,
): Expression {
  const extendOperand = (operand: Operand) =>
    `(${getSignedOpcode(getDataType(type.replace('32', '64')), 'shr')}
      (i64.shl (i64.extend_i32_u ${emitter.read(operand, type)}) (i64.const 40)) (i64.const 40))`;
  return `(i32.wrap_i64 (i64.shr_u (i64.mul ${extendOperand(a)} ${extendOperand(b)}) (i64.const ${mode === 'hi' ? 16 : 0})))`;
}

function getProductType({ type, mode }: Decoded<'mul' | 'mad'>): string {
  return mode === 'wide' ? `${type[0]}${2 * getDataType(type).bits}` : type;
}

function writeSum(
  emitter: Emitter,
  view: Decoded<'mad' | 'mad24'>,
  typeName: string,
  product: Expression,
): void {
  const type = getDataType(typeName);
  const addend = emitter.read(view.c, typeName);
  const sum = view.sat
    ? saturateSum(emitter, type, 'add', product, addend)
    : `(${type.integerType}.add ${product} ${addend})`;
  emitter.write(view.d, typeName, sum);
}

function emitAddition(
  emitter: Emitter,
  { mnemonic, type, sat, d, a, b }: Decoded<'add' | 'sub'>,
): void {
  writeLanes(emitter, type, d, [a, b!], (laneType, x, y) =>
    sat
      ? saturateSum(emitter, laneType, mnemonic, x, y)
      : `(${laneType.integerType}.${mnemonic} ${x} ${y})`,
  );
}

function negateInteger({ integerType }: DataType, value: Expression): Expression {
  return `(${integerType}.sub (${integerType}.const 0) ${value})`;
}

/** WebAssembly traps on a zero divisor and on overflow; the GPU returns all ones and wraps. */
function emitDivision(
  emitter: Emitter,
  { mnemonic, type: typeName, d, a, b }: Decoded<'div' | 'rem'>,
): void {
  writeLanes(emitter, typeName, d, [a, b], (type, x, y) => {
    const { integerType } = type;
    const allOnes = createConstant(integerType, -1);
    const emitConditional = (test: Expression, ifTrue: Expression, ifFalse: Expression) =>
      `(if (result ${integerType}) ${test} (then ${ifTrue}) (else ${ifFalse}))`;
    let result = `(${getSignedOpcode(type, mnemonic)} ${x} ${y})`;
    if (type.isSigned && mnemonic === 'div')
      result = emitConditional(
        `(${integerType}.eq ${y} ${allOnes})`,
        negateInteger(type, x),
        result,
      );
    return emitConditional(`(${integerType}.eqz ${y})`, allOnes, result);
  });
}

function emitExtreme(
  emitter: Emitter,
  { mnemonic, type, relu, d, a, b }: Decoded<'min' | 'max'>,
): void {
  writeLanes(emitter, type, d, [a, b], (laneType, x, y) => {
    const result = selectExtreme(laneType, mnemonic, x, y);
    return relu ? selectExtreme(laneType, 'max', result, '(i32.const 0)') : result;
  });
}

function emitDotProduct(emitter: Emitter, view: Decoded<'dp4a' | 'dp2a'>): void {
  const [a, b] = [emitter.read(view.a, 'b32'), emitter.read(view.b, 'b32')];
  const aBits = view.mnemonic === 'dp4a' ? 8 : 16;
  const bStart = view.mnemonic === 'dp2a' && view.mode === 'hi' ? 16 : 0;
  let sum = emitter.read(view.c, 'b32');
  for (let index = 0; index < 32 / aBits; index++) {
    const x = extractLane(a, index * aBits, aBits, view.atype === 's32');
    const y = extractLane(b, bStart + index * 8, 8, view.btype === 's32');
    sum = `(i32.add ${sum} (i32.mul ${x} ${y}))`;
  }
  emitter.write(view.d, 'b32', sum);
}

export const integerSemantics: SemanticsTable = {
  add: emitAddition,
  sub: emitAddition,
  mul: (emitter, view) =>
    emitter.write(
      view.d,
      getProductType(view),
      multiplyIntegers(emitter, view.type, view.mode ?? 'lo', view.a, view.b!),
    ),
  mad: (emitter, view) =>
    writeSum(
      emitter,
      view,
      getProductType(view),
      multiplyIntegers(emitter, view.type, view.mode ?? 'lo', view.a, view.b),
    ),
  mul24: (emitter, view) => emitter.write(view.d, view.type, multiply24(emitter, view)),
  mad24: (emitter, view) => writeSum(emitter, view, view.type, multiply24(emitter, view)),
  sad: (emitter, { type, d, a, b, c }) =>
    writeLanes(emitter, type, d, [a, b, c], (laneType, x, y, z) => {
      const [min, max] = [
        selectExtreme(laneType, 'min', x, y),
        selectExtreme(laneType, 'max', x, y),
      ];
      return `(${laneType.integerType}.add ${z} (${laneType.integerType}.sub ${max} ${min}))`;
    }),
  div: emitDivision,
  rem: emitDivision,
  abs: (emitter, { type, d, a }) =>
    writeLanes(emitter, type, d, [a], (laneType, x) =>
      selectExtreme(laneType, 'max', x, negateInteger(laneType, x)),
    ),
  neg: (emitter, { type, d, a }) => writeLanes(emitter, type, d, [a], negateInteger),
  min: emitExtreme,
  max: emitExtreme,
  dp4a: emitDotProduct,
  dp2a: emitDotProduct,
};
