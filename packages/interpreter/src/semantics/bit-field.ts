import type { Operand } from '@ptx/ast';
import type { Decoded } from '@ptx/isa-table';
import type { Emitter } from '../compile/emitter.ts';
import {
  castBits,
  createConstant,
  createInt32,
  createSelect,
  getDataType,
} from '../compile/wat.ts';
import type { DataType, Expression } from '../compile/wat.ts';
import { writeMovedBits } from './bit-moves.ts';
import { selectExtreme } from './integer.ts';
import { extractLane } from './lanes.ts';
import { joinWords, readBitCount } from './logic.ts';
import type { SemanticsTable } from './types.ts';

/** Returns a value with its `count` low bits set; all of them if `count` is beyond the type. */
function createLowMask({ integerType: type, bits }: DataType, count: Expression): Expression {
  const mask = `(${type}.sub (${type}.shl (${type}.const 1) ${castBits(count, 'i32', type)}) (${type}.const 1))`;
  return createSelect(`(i32.lt_u ${count} (i32.const ${bits}))`, mask, createConstant(type, -1));
}

/** Returns the mask of the bits from `start`, of which there are `length`. */
function createFieldMask(
  emitter: Emitter,
  type: DataType,
  start: Expression,
  length: Expression,
): Expression {
  const end = `(i32.add ${start} ${length})`;
  return emitter.bindValue(
    type.integerType,
    `(${type.integerType}.xor ${createLowMask(type, start)} ${createLowMask(type, end)})`,
  );
}

/** Only the low byte of a 32-bit field's position or length counts. */
function readFieldBound(emitter: Emitter, { bits }: DataType, operand: Operand): Expression {
  if (bits === 64) return readBitCount(emitter, operand, 'clamp', 255);
  return `(i32.and ${emitter.read(operand, 'u32')} (i32.const 255))`;
}

function extractField(
  emitter: Emitter,
  type: DataType,
  value: Expression,
  start: Expression,
  length: Expression,
): Expression {
  const { integerType: valueType, bits } = type;
  const unsigned = getDataType('u32');
  const zero = createConstant(valueType, 0);
  const position = castBits(
    selectExtreme(unsigned, 'min', start, createInt32(bits - 1)),
    'i32',
    valueType,
  );
  const mask = emitter.bindValue(valueType, createLowMask(type, length));
  if (!type.isSigned) {
    const field = `(${valueType}.and (${valueType}.shr_u ${value} ${position}) ${mask})`;
    return createSelect(`(i32.lt_u ${start} (i32.const ${bits}))`, field, zero);
  }
  const padding = castBits(
    `(i32.sub (i32.const ${bits}) ${selectExtreme(unsigned, 'min', length, createInt32(bits))})`,
    'i32',
    valueType,
  );
  const field = `(${valueType}.shr_s (${valueType}.shl (${valueType}.shr_s ${value} ${position}) ${padding}) ${padding})`;
  return createSelect(length, field, zero);
}

function emitCount(emitter: Emitter, { mnemonic, type, d, a }: Decoded<'popc' | 'clz'>): void {
  const { integerType } = getDataType(type);
  const count = `(${integerType}.${mnemonic === 'popc' ? 'popcnt' : 'clz'} ${emitter.read(a, type)})`;
  emitter.write(d, 'u32', castBits(count, integerType, 'i32'));
}

function findNthSetBit(mask: number, base: number, offset: number): number {
  let remainingCount = Math.abs(offset);
  // The GPU's negation of this offset overflows.
  if (offset === -(2 ** 31)) return 0;
  if (offset === 0) return base >>> 0 < 32 && (mask >>> base) & 1 ? base : -1;
  for (let position = base; position >= 0 && position < 32; position += Math.sign(offset))
    if ((mask >>> position) & 1 && --remainingCount === 0) return position;
  return -1;
}

/** The byte selectors of each mode, for the four values of the low bits of `c`. */
const PERMUTE_MODES = {
  f4e: 0x6543_5432_4321_3210n,
  b4e: 0x0123_7012_6701_5670n,
  rc8: 0x3333_2222_1111_0000n,
  ecl: 0x3333_3222_3211_3210n,
  ecr: 0x3210_2210_1110_0000n,
  rc16: 0x3232_1010_3232_1010n,
};

function emitPermute(emitter: Emitter, { mode, d, a, b, c }: Decoded<'prmt'>): void {
  let selectors = emitter.read(c, 'b32');
  if (mode) {
    const offset = `(i64.extend_i32_u (i32.shl ${selectors} (i32.const 4)))`;
    selectors = emitter.bindValue(
      'i32',
      `(i32.wrap_i64 (i64.shr_u (i64.const ${PERMUTE_MODES[mode]}) ${offset}))`,
    );
  }
  const constantSelectors = mode ? undefined : emitter.findConstant(c);
  writeMovedBits(emitter, 'b32', d, [a, b], [c], (low, high) => {
    const getByte = (index: number): Expression => {
      if (constantSelectors !== undefined) {
        const selector = constantSelectors >> (4 * index);
        const byte = extractLane(selector & 4 ? high : low, (selector & 3) * 8, 8, true);
        return selector & 8 ? `(i32.shr_s ${byte} (i32.const 7))` : byte;
      }
      const selector = `(i32.shr_u ${selectors} (i32.const ${4 * index}))`;
      const offset = `(i64.extend_i32_u (i32.shl ${selector} (i32.const 3)))`;
      const byte = `(i32.extend8_s (i32.wrap_i64 (i64.shr_u ${joinWords(low, high)} ${offset})))`;
      return `(i32.shr_s ${byte} (i32.and ${selector} (i32.const 8)))`;
    };
    return [0, 1, 2, 3]
      .map(
        (index) => `(i32.shl (i32.and ${getByte(index)} (i32.const 255)) (i32.const ${8 * index}))`,
      )
      .reduce((left, right) => `(i32.or ${left} ${right})`);
  });
}

export const bitFieldSemantics: SemanticsTable = {
  popc: emitCount,
  clz: emitCount,
  bfind(emitter, { type: typeName, shiftamt, d, a }) {
    const { integerType: type, bits, isSigned } = getDataType(typeName);
    const value = emitter.read(a, typeName);
    const magnitude = isSigned
      ? `(${type}.xor ${value} (${type}.shr_s ${value} (${type}.const -1)))`
      : value;
    const count = emitter.bindValue('i32', castBits(`(${type}.clz ${magnitude})`, type, 'i32'));
    const shiftCount = createSelect(
      `(i32.eq ${count} (i32.const ${bits}))`,
      createInt32(-1),
      count,
    );
    emitter.write(d, 'u32', shiftamt ? shiftCount : `(i32.sub (i32.const ${bits - 1}) ${count})`);
  },
  fns(emitter, { d, mask, base, offset }) {
    const values = [mask, base, offset].map((operand) => emitter.readValue(operand, 'b32'));
    emitter.write(d, 'b32', emitter.callFunction('', 'i32', findNthSetBit, values));
  },
  brev(emitter, { type: typeName, d, a }) {
    const { integerType: type, bits } = getDataType(typeName);
    writeMovedBits(emitter, typeName, d, [a], [], (value) => {
      for (let width = 1; width < bits; width *= 2) {
        const mask = createConstant(type, (2n ** 64n - 1n) / (2n ** BigInt(width) + 1n));
        const count = createConstant(type, width);
        value = emitter.bindValue(
          type,
          `(${type}.or (${type}.shl (${type}.and ${value} ${mask}) ${count}) (${type}.and (${type}.shr_u ${value} ${count}) ${mask}))`,
        );
      }
      return value;
    });
  },
  bfe(emitter, { type: typeName, d, a, b, c }) {
    const type = getDataType(typeName);
    const [start, length] = [readFieldBound(emitter, type, b), readFieldBound(emitter, type, c)];
    writeMovedBits(emitter, typeName, d, [a], [b, c], (value) =>
      extractField(emitter, type, value, start, length),
    );
  },
  bfi(emitter, { type: typeName, f, a, b, c, d }) {
    const type = getDataType(typeName);
    const { integerType } = type;
    const start = readFieldBound(emitter, type, c);
    const mask = createFieldMask(emitter, type, start, readFieldBound(emitter, type, d));
    writeMovedBits(emitter, typeName, f, [a, b], [c, d], (field, base) => {
      const shifted = `(${integerType}.shl ${field} ${castBits(start, 'i32', integerType)})`;
      return `(${integerType}.xor ${base} (${integerType}.and ${mask} (${integerType}.xor ${base} ${shifted})))`;
    });
  },
  szext(emitter, { mode, type, d, a, b }) {
    const length = readBitCount(emitter, b, mode);
    writeMovedBits(emitter, type, d, [a], [b], (value) =>
      extractField(emitter, getDataType(type), value, createInt32(0), length),
    );
  },
  bmsk(emitter, { mode, type, d, a, b }) {
    const [start, length] = [readBitCount(emitter, a, mode), readBitCount(emitter, b, mode)];
    emitter.write(d, type, createFieldMask(emitter, getDataType(type), start, length));
  },
  prmt: emitPermute,
};
