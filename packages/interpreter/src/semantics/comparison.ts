import type { Operand } from '@ptx/ast';
import type { Decoded } from '@ptx/isa-table';
import type { Emitter } from '../compile/emitter.ts';
import { combineBits, isZeroConstant, spreadShadow } from '../compile/registers.ts';
import { createInt32, createSelect, getDataType, type Expression } from '../compile/wat.ts';
import { decodeFloat, encodeFloat } from '../numeric/formats.ts';
import { createResultFilter, getFloatFormat, isNativeFloat, readFloat } from './float-values.ts';
import { getSignedOpcode } from './integer.ts';
import { extractLane } from './lanes.ts';
import type { SemanticsTable } from './types.ts';

type Comparison = Decoded<'setp'>['cmp'];

const UNSIGNED_NAMES: Partial<Record<Comparison, string>> = {
  lo: 'lt',
  ls: 'le',
  hi: 'gt',
  hs: 'ge',
};
/** An unordered comparison is the negation of the opposite ordered one. */
const OPPOSITES: Partial<Record<Comparison, Comparison>> = {
  equ: 'ne',
  ltu: 'ge',
  leu: 'gt',
  gtu: 'le',
  geu: 'lt',
  nan: 'num',
};

function compareFloats(
  type: string,
  comparison: Comparison,
  a: Expression,
  b: Expression,
): Expression {
  const opposite = OPPOSITES[comparison];
  if (opposite) return `(i32.eqz ${compareFloats(type, opposite, a, b)})`;
  if (comparison === 'num') return `(i32.and (${type}.eq ${a} ${a}) (${type}.eq ${b} ${b}))`;
  if (comparison === 'ne') return `(i32.or (${type}.lt ${a} ${b}) (${type}.gt ${a} ${b}))`;
  return `(${type}.${comparison === 'neu' ? 'ne' : comparison} ${a} ${b})`;
}

/** Returns the result of the comparison for each lane of the operands. */
function compareLanes(
  emitter: Emitter,
  view: Decoded<'set' | 'setp'>,
  typeName: string,
): Expression[] {
  const { cmp, ftz } = view;
  const type = getDataType(typeName);
  const laneBits = type.bits / type.laneCount;
  const readLane = (operand: Operand, index: number): Expression => {
    if (isNativeFloat(typeName)) return readFloat(emitter, operand, { type: typeName, ftz });
    const word = emitter.read(operand, typeName);
    const value =
      type.laneCount === 1 ? word : extractLane(word, index * laneBits, laneBits, type.isSigned);
    if (!type.isFloat) return value;
    const format = getFloatFormat(typeName);
    const flush = createResultFilter({ ftz }, format);
    const decode = (bits: number) => flush(decodeFloat(bits, format));
    return emitter.bindValue(
      'f32',
      emitter.callFunction('', 'f32', decode, [{ type: 'i32', value }]),
    );
  };
  return Array.from({ length: type.laneCount }, (_, index) => {
    const [a, b] = [readLane(view.a, index), readLane(view.b, index)];
    if (type.isFloat) return compareFloats(typeName === 'f64' ? 'f64' : 'f32', cmp, a, b);
    const isEquality = cmp === 'eq' || cmp === 'ne';
    return `(${isEquality ? `${type.integerType}.${cmp}` : getSignedOpcode(type, UNSIGNED_NAMES[cmp] ?? cmp)} ${a} ${b})`;
  });
}

function applyBooleanOperation(
  emitter: Emitter,
  { boolOp, c }: Decoded<'set' | 'setp'>,
  test: Expression,
): Expression {
  return boolOp ? `(i32.${boolOp} ${test} ${emitter.read(c!, 'pred')})` : test;
}

function writeSelection(
  emitter: Emitter,
  { type, d, a, b, c }: Decoded<'selp' | 'slct'>,
  test: Expression,
): void {
  const { integerType, bits } = getDataType(type);
  // Selecting in the representation of the destination avoids moves between register files.
  const typeName =
    emitter.findRegister(d)?.containsFloat &&
    bits >= 32 &&
    emitter.findRegister(a) &&
    emitter.findRegister(b)
      ? `f${bits}`
      : type;
  emitter.write(
    d,
    typeName,
    createSelect(test, emitter.read(a, typeName), emitter.read(b, typeName)),
    () => {
      const selected = createSelect(test, emitter.readShadow(a, type), emitter.readShadow(b, type));
      const testShadow = emitter.testRegisterShadows([emitter.findRegister(c)]);
      return isZeroConstant(testShadow)
        ? selected
        : combineBits(integerType, selected, spreadShadow(testShadow, integerType));
    },
  );
}

export const comparisonSemantics: SemanticsTable = {
  setp(emitter, view) {
    const [first, second] = compareLanes(emitter, view, view.type);
    if (!view.q) return emitter.write(view.p, 'pred', applyBooleanOperation(emitter, view, first!));
    const [p, q] = [first!, second ?? `(i32.eqz ${first})`].map((test) =>
      emitter.bindValue('i32', applyBooleanOperation(emitter, view, test)),
    );
    emitter.write(view.p, 'pred', p!);
    emitter.write(view.q, 'pred', q!);
  },
  set(emitter, view) {
    const type = getDataType(view.dtype ?? view.stype);
    const tests = compareLanes(emitter, view, view.stype);
    const laneBits = type.bits / tests.length;
    const trueBits = type.isFloat ? encodeFloat(1, getFloatFormat(type.name)) : 2 ** laneBits - 1;
    const lanes = tests.map((test, index) =>
      createSelect(
        applyBooleanOperation(emitter, view, test),
        createInt32(trueBits << (index * laneBits)),
        createInt32(0),
      ),
    );
    emitter.write(view.d, `b${type.bits}`, combineBits('i32', ...lanes));
  },
  selp: (emitter, view) => writeSelection(emitter, view, emitter.read(view.c, 'pred')),
  slct(emitter, view) {
    const value = readFloat(emitter, view.c, { type: view.ctype, ftz: view.ftz });
    writeSelection(
      emitter,
      view,
      view.ctype === 'f32'
        ? `(f32.ge ${value} (f32.const 0))`
        : `(i32.ge_s ${value} (i32.const 0))`,
    );
  },
};
