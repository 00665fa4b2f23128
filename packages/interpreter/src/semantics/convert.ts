import type { Decoded } from '@ptx/isa-table';
import type { Emitter } from '../compile/emitter.ts';
import { combineBits } from '../compile/registers.ts';
import { UnsupportedInstructionError } from '../compile/symbols.ts';
import { castBits, createConstant, createSelect, getDataType } from '../compile/wat.ts';
import type { DataType, Expression } from '../compile/wat.ts';
import { decodeFloat, encodeFloat, FLOAT_FORMATS, flushSubnormal } from '../numeric/formats.ts';
import type { RoundingMode } from '../numeric/formats.ts';
import { roundExact, roundFloat, roundToIntegral } from '../numeric/rounding.ts';
import {
  createResultFilter,
  getFloatFormat,
  isNativeFloat,
  readFloat,
  writeFloat,
} from './float-values.ts';
import { getIntegerRange, selectExtreme } from './integer.ts';
import type { SemanticsTable } from './types.ts';

type Conversion = Decoded<'cvt'>;

const INTEGRAL_OPCODES: Readonly<Record<string, string>> = {
  rni: 'nearest',
  rzi: 'trunc',
  rmi: 'floor',
  rpi: 'ceil',
};

/** Clamps a value of type `from`, in its own representation, to the range of another integer type. */
function clampInteger(
  emitter: Emitter,
  value: Expression,
  from: DataType,
  bits: number,
  isSigned: boolean,
): Expression {
  const [fromMin, fromMax] = getIntegerRange(from.bits, from.isSigned);
  const [min, max] = getIntegerRange(bits, isSigned);
  const applyBound = (operation: 'min' | 'max', bound: bigint) =>
    (value = selectExtreme(
      from,
      operation,
      emitter.bindValue(from.integerType, value),
      createConstant(from.integerType, bound),
    ));
  if (min > fromMin) applyBound('max', min);
  if (max < fromMax) applyBound('min', max);
  return value;
}

function convertIntegers(
  emitter: Emitter,
  { sat, d, a }: Conversion,
  from: DataType,
  to: DataType,
): void {
  const value = emitter.read(a, from.name);
  const resizeBits = (bits: Expression) =>
    castBits(bits, from.integerType, to.integerType, from.isSigned);
  if (sat)
    emitter.write(d, to.name, resizeBits(clampInteger(emitter, value, from, to.bits, to.isSigned)));
  else
    emitter.write(d, to.name, resizeBits(value), () =>
      resizeBits(emitter.readShadow(a, from.name)),
    );
}

function convertFloatToInteger(
  emitter: Emitter,
  { rnd, ftz, d, a }: Conversion,
  from: DataType,
  to: DataType,
): void {
  const type = from.name === 'f64' ? 'f64' : 'f32';
  const format = getFloatFormat(from.name);
  const value = emitter.bindValue(
    type,
    isNativeFloat(from.name)
      ? readFloat(emitter, a, { type, ftz })
      : emitter.callFunction('', type, (bits: number) => decodeFloat(bits, format), [
          emitter.readValue(a, from.name),
        ]),
  );
  const rounded = rnd === 'rzi' ? value : `(${type}.${INTEGRAL_OPCODES[rnd!]} ${value})`;
  const wideType = getDataType(`${to.isSigned ? 's' : 'u'}${Math.max(to.bits, 32)}`);
  const integer = `(${to.integerType}.trunc_sat_${type}_${to.isSigned ? 's' : 'u'} ${rounded})`;
  let result = clampInteger(emitter, integer, wideType, to.bits, to.isSigned);
  // With a 64-bit side, NaN converts to the value that has only its top bit set.
  if (from.bits === 64 || to.bits === 64)
    result = createSelect(
      `(${type}.eq ${value} ${value})`,
      result,
      createConstant(to.integerType, 1n << BigInt(to.bits - 1)),
    );
  emitter.write(d, to.name, result);
}

/** Returns a function from an exact value to one lane of the result: a number for f32 and f64, else bits. */
function createLaneEncoder({
  dtype,
  rnd = 'rn',
  ftz,
  sat,
  relu,
  satfinite,
}: Conversion): (value: number) => number {
  const format = getFloatFormat(dtype);
  const mode = rnd.replace(/i$/, '') as RoundingMode;
  const filterResult = createResultFilter({ ftz: ftz && dtype === 'f32', sat, relu }, format);
  return (value) => {
    let result = rnd.endsWith('i') ? roundToIntegral(value, mode) : value;
    if (format.bits < 64) result = roundFloat(result, format, mode);
    if (satfinite) result = Math.min(Math.max(result, -format.maxFinite), format.maxFinite);
    result = filterResult(result);
    return isNativeFloat(dtype)
      ? result
      : encodeFloat(result, format) << (dtype === 'tf32' ? 13 : 0);
  };
}

function convertIntegerToFloat(
  emitter: Emitter,
  view: Conversion,
  from: DataType,
  to: DataType,
): void {
  const value = emitter.readValue(view.a, from.name);
  if (view.rnd === 'rn' && isNativeFloat(to.name)) {
    const converted = `(${to.name}.convert_${from.integerType}_${from.isSigned ? 's' : 'u'} ${value.value})`;
    return writeFloat(emitter, view.d, { type: to.name, sat: view.sat }, converted);
  }
  const format = getFloatFormat(to.name);
  const encodeLane = createLaneEncoder(view);
  const convertValue = (integer: number | bigint) =>
    encodeLane(
      typeof integer === 'number'
        ? from.isSigned
          ? integer
          : integer >>> 0
        : roundExact(
            from.isSigned ? integer : BigInt.asUintN(64, integer),
            0,
            format,
            view.rnd as RoundingMode,
          ),
    );
  emitter.write(view.d, to.name, emitter.callFunction('', to.valueType, convertValue, [value]));
}

function convertFloats(emitter: Emitter, view: Conversion, from: DataType, to: DataType): void {
  const { rnd = 'rn', ftz, sat, d, a, b } = view;
  if (isNativeFloat(from.name) && isNativeFloat(to.name) && (rnd === 'rn' || rnd.endsWith('i'))) {
    const value = readFloat(emitter, a, { type: from.name, ftz });
    const opcode =
      from === to ? INTEGRAL_OPCODES[rnd] : to.name === 'f64' ? 'promote_f32' : 'demote_f64';
    return writeFloat(
      emitter,
      d,
      { type: to.name, ftz, sat },
      opcode ? `(${to.name}.${opcode} ${value})` : value,
    );
  }
  if (rnd === 'rs' || view.pzo || view.scale) throw new UnsupportedInstructionError();
  const format = getFloatFormat(from.name);
  const laneBits = to.bits / to.laneCount;
  const encodeLane = createLaneEncoder(view);
  const convertLane = isNativeFloat(from.name)
    ? (value: number) =>
        encodeLane(ftz && from.name === 'f32' ? flushSubnormal(value, FLOAT_FORMATS.f32) : value)
    : (bits: number) => encodeLane(decodeFloat(bits, format));
  const convertPair = (high: number, low: number) =>
    (convertLane(high) << laneBits) | convertLane(low);
  const convertValue = b
    ? convertPair
    : to.laneCount === 2
      ? (bits: number) => convertPair(bits >>> format.bits, bits)
      : convertLane;
  const values = (b ? [a, b] : [a]).map((operand) => emitter.readValue(operand, from.name));
  const result = emitter.callFunction('', to.valueType, convertValue, values);
  const keepsPayload = from.name === 'f64' && to.bits === 16 && !sat;
  emitter.write(d, to.name, keepsPayload ? narrowNan(values[0]!.value, to, result) : result);
}

/** An f64 NaN keeps its sign and the top of its payload, and becomes quiet. */
function narrowNan(value: Expression, { name }: DataType, otherwise: Expression): Expression {
  const fractionBits = getFloatFormat(name).precision - 1;
  const getBits = (shift: number, mask: number) =>
    `(i32.and (i32.wrap_i64 (i64.shr_u (i64.reinterpret_f64 ${value}) (i64.const ${shift}))) (i32.const ${mask}))`;
  const quietNan = createConstant('i32', 0x8000 - 2 ** (fractionBits - 1));
  const nan = combineBits('i32', getBits(48, 0x8000), quietNan, getBits(52 - fractionBits, 0x7fff));
  return createSelect(`(f64.eq ${value} ${value})`, otherwise, nan);
}

/** The conversions that the hardware performs on bits, so that they keep the payload of a NaN. */
function findBitConversion({
  dtype,
  atype,
  rnd,
  satfinite,
  sat,
  ftz,
}: Conversion): ((bits: Expression) => Expression) | undefined {
  if (dtype === 'f32' && atype === 'bf16' && !sat && !ftz)
    return (bits) => `(i32.shl ${bits} (i32.const 16))`;
  if (rnd !== 'rna') return undefined;
  return (bits) => {
    const testMagnitude = (value: Expression, comparison: string) =>
      `(i32.${comparison} (i32.and ${value} (i32.const 0x7fffffff)) (i32.const 0x7f800000))`;
    const rounded = `(i32.and ${createSelect(testMagnitude(bits, 'lt_u'), `(i32.add ${bits} (i32.const 0x1000))`, bits)} (i32.const -8192))`;
    return satfinite
      ? createSelect(
          testMagnitude(rounded, 'ge_u'),
          `(i32.sub ${rounded} (i32.const 0x2000))`,
          rounded,
        )
      : rounded;
  };
}

export const convertSemantics: SemanticsTable = {
  cvt(emitter, view) {
    const [from, to] = [getDataType(view.atype), getDataType(view.dtype)];
    const convertBits = findBitConversion(view);
    if (convertBits)
      emitter.write(view.d, 'b32', convertBits(emitter.readBits(view.a, view.atype)));
    else if (from.isFloat)
      (to.isFloat ? convertFloats : convertFloatToInteger)(emitter, view, from, to);
    else (to.isFloat ? convertIntegerToFloat : convertIntegers)(emitter, view, from, to);
  },
  'cvt.pack'(emitter, { dtype, d, a, b, c }) {
    const bits = Number(dtype.slice(1));
    const fields = [b, a].map((operand, index) => {
      const clamped = clampInteger(
        emitter,
        emitter.read(operand, 's32'),
        getDataType('s32'),
        bits,
        dtype.startsWith('s'),
      );
      return `(i32.shl (i32.and ${clamped} (i32.const ${2 ** bits - 1})) (i32.const ${index * bits}))`;
    });
    if (c) fields.push(`(i32.shl ${emitter.read(c, 'b32')} (i32.const ${2 * bits}))`);
    emitter.write(d, 'b32', combineBits('i32', ...fields));
  },
};
