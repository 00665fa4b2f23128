import type { Operand } from '@ptx/ast';
import type { Decoded } from '@ptx/isa-table';
import type { Emitter } from '../compile/emitter.ts';
import { combineBits } from '../compile/registers.ts';
import {
  castBits,
  createConstant,
  createInt32,
  createSelect,
  getDataType,
} from '../compile/wat.ts';
import type { Expression } from '../compile/wat.ts';
import { writeMovedBits } from './bit-moves.ts';
import { getSignedOpcode, selectExtreme } from './integer.ts';
import type { SemanticsTable } from './types.ts';

/** Reads a shift count or a bit position, and clamps it to `max` or wraps it to 5 bits. */
export function readBitCount(
  emitter: Emitter,
  operand: Operand,
  mode: 'clamp' | 'wrap',
  max = 32,
): Expression {
  const value = emitter.read(operand, 'u32');
  if (mode === 'wrap') return `(i32.and ${value} (i32.const 31))`;
  return emitter.bindValue(
    'i32',
    selectExtreme(getDataType('u32'), 'min', value, createInt32(max)),
  );
}

/** Joins two i32 values into an i64. */
export function joinWords(low: Expression, high: Expression): Expression {
  return `(i64.or (i64.extend_i32_u ${low}) (i64.shl (i64.extend_i32_u ${high}) (i64.const 32)))`;
}

function emitBitwise(
  emitter: Emitter,
  { mnemonic, type: typeName, d, a, b }: Decoded<'and' | 'or' | 'xor'>,
): void {
  const { integerType: type } = getDataType(typeName);
  const [x, y] = [emitter.read(a, typeName), emitter.read(b, typeName)];
  emitter.write(d, typeName, `(${type}.${mnemonic} ${x} ${y})`, () => {
    const [xShadow, yShadow] = [emitter.readShadow(a, typeName), emitter.readShadow(b, typeName)];
    const anyShadow = combineBits(type, xShadow, yShadow);
    if (mnemonic === 'xor') return anyShadow;
    // An initialized 0 decides an `and`, and an initialized 1 an `or`.
    const getUndecided = (value: Expression, shadow: Expression) =>
      combineBits(
        type,
        mnemonic === 'and' ? value : `(${type}.xor ${value} (${type}.const -1))`,
        shadow,
      );
    return `(${type}.and ${anyShadow} (${type}.and ${getUndecided(x, xShadow)} ${getUndecided(y, yShadow)}))`;
  });
}

function emitShift(
  emitter: Emitter,
  { mnemonic, type: typeName, d, a, b }: Decoded<'shl' | 'shr'>,
): void {
  const type = getDataType(typeName);
  const opcode = mnemonic === 'shl' ? `${type.integerType}.shl` : getSignedOpcode(type, 'shr');
  const constantCount = emitter.findConstant(b);
  const isInRange = constantCount !== undefined && constantCount >>> 0 < type.bits;
  const count =
    type.isSigned && !isInRange
      ? readBitCount(emitter, b, 'clamp', type.bits - 1)
      : emitter.read(b, 'u32');
  writeMovedBits(emitter, typeName, d, [a], [b], (value) => {
    const shifted = `(${opcode} ${value} ${castBits(count, 'i32', type.integerType)})`;
    if (isInRange || type.isSigned) return shifted;
    return createSelect(
      `(i32.lt_u ${count} (i32.const ${type.bits}))`,
      shifted,
      createConstant(type.integerType, 0),
    );
  });
}

/** Expands a truth table over `inputs`, the first of which selects its upper half. */
function expandTruthTable(table: number, [input, ...rest]: readonly Expression[]): Expression {
  if (input === undefined) return createInt32(-(table & 1));
  const ifClear = expandTruthTable(table, rest);
  const ifSet = expandTruthTable(table >> (1 << rest.length), rest);
  return ifClear === ifSet
    ? ifSet
    : `(i32.xor ${ifClear} (i32.and ${input} (i32.xor ${ifClear} ${ifSet})))`;
}

export const logicSemantics: SemanticsTable = {
  and: emitBitwise,
  or: emitBitwise,
  xor: emitBitwise,
  not(emitter, { type, d, a }) {
    const { integerType } = getDataType(type);
    const value = `(${integerType}.xor ${emitter.read(a, type)} ${createConstant(integerType, type === 'pred' ? 1 : -1)})`;
    emitter.write(d, type, value, () => emitter.readShadow(a, type));
  },
  cnot(emitter, { type, d, a }) {
    const { integerType } = getDataType(type);
    emitter.write(
      d,
      type,
      castBits(`(${integerType}.eqz ${emitter.read(a, type)})`, 'i32', integerType),
    );
  },
  lop3(emitter, { d, a, b, c, immLut, boolOp, p, q }) {
    const inputs = [a, b, c].map((operand) => emitter.read(operand, 'b32'));
    const result = emitter.bindValue(
      'i32',
      expandTruthTable(emitter.findConstant(immLut)!, inputs),
    );
    if (boolOp)
      emitter.write(
        p,
        'pred',
        `(i32.${boolOp} (i32.ne ${result} (i32.const 0)) ${emitter.read(q!, 'pred')})`,
      );
    emitter.write(d, 'b32', result);
  },
  shl: emitShift,
  shr: emitShift,
  shf(emitter, { direction, mode, d, a, b, c }) {
    const count = readBitCount(emitter, c, mode);
    const rightCount = direction === 'l' ? `(i32.sub (i32.const 32) ${count})` : count;
    writeMovedBits(
      emitter,
      'b32',
      d,
      [a, b],
      [c],
      (low, high) =>
        `(i32.wrap_i64 (i64.shr_u ${joinWords(low, high)} (i64.extend_i32_u ${rightCount})))`,
    );
  },
};
