import type { Operand } from '@ptx/ast';
import type { Decoded } from '@ptx/isa-table';
import type { Emitter } from '../compile/emitter.ts';
import { UnsupportedInstructionError } from '../compile/symbols.ts';
import { createSelect, getDataType, type Expression } from '../compile/wat.ts';
import {
  computeSquareRoot,
  divideFloats,
  multiplyFloats,
  multiplyAdd,
} from '../numeric/arithmetic.ts';
import type { FloatFormat, RoundingMode } from '../numeric/formats.ts';
import { roundFloat } from '../numeric/rounding.ts';
import {
  getFloatFormat,
  isNativeFloat,
  readFloat,
  writeComputedFloat,
  writeFloat,
} from './float-values.ts';
import type { FloatModifiers, LaneFunction } from './float-values.ts';
import { getNativeMultiplyAdd, renderMultiplyAdd } from '../numeric/fused-multiply-add.ts';
import type { Semantics, SemanticsTable } from './types.ts';

type RoundedView = FloatModifiers & {
  readonly d: Operand;
  readonly rnd?: RoundingMode;
  readonly atype?: string;
};

/** Rounds to nearest in WebAssembly, and in any other mode or format in TypeScript. */
function writeRounded(
  emitter: Emitter,
  view: RoundedView,
  operands: readonly Operand[],
  emitNative: ((type: 'f32' | 'f64', ...values: Expression[]) => Expression) | undefined,
  createFunction: (format: FloatFormat, mode: RoundingMode) => LaneFunction,
): void {
  const { type, rnd = 'rn' } = view;
  if (view.atype) throw new UnsupportedInstructionError('mixed precision is not supported');
  if (!emitNative || rnd !== 'rn' || !isNativeFloat(type))
    return writeComputedFloat(emitter, view, operands, createFunction(getFloatFormat(type), rnd));
  writeFloat(
    emitter,
    view.d,
    view,
    emitNative(type, ...operands.map((operand) => readFloat(emitter, operand, view))),
  );
}

function emitAddition(emitter: Emitter, view: Decoded<'add' | 'sub'>): void {
  const sign = view.mnemonic === 'add' ? 1 : -1;
  writeRounded(
    emitter,
    view,
    [view.a, view.b!],
    (type, a, b) => `(${type}.${view.mnemonic} ${a} ${b})`,
    (format, mode) => (a, b) => multiplyAdd(b, sign, a, format, mode),
  );
}

function emitMultiplyAdd(emitter: Emitter, view: Decoded<'fma' | 'mad'>): void {
  if ('oob' in view && view.oob) return emitOutOfBoundsMultiplyAdd(emitter, view);
  writeRounded(
    emitter,
    view,
    [view.a, view.b, view.c],
    getNativeMultiplyAdd() ? renderMultiplyAdd : undefined,
    (format, mode) => (a, b, c) => multiplyAdd(a, b, c, format, mode),
  );
}

/** The NaN with which a tensor copy fills elements outside the tensor. */
export const OUT_OF_BOUNDS_NAN = 0x7ff7;

/** `.oob` forces a lane to +0 if a factor is that NaN. */
function emitOutOfBoundsMultiplyAdd(emitter: Emitter, view: Decoded<'fma'>): void {
  const factors = [view.a, view.b].map((operand) => emitter.read(operand, view.type));
  const masks = [0, 16].map((shift) => {
    const [a, b] = factors.map(
      (factor) =>
        `(i32.ne (i32.and ${factor} (i32.const ${0x7fff << shift})) (i32.const ${OUT_OF_BOUNDS_NAN << shift}))`,
    );
    return `(i32.mul (i32.and ${a} ${b}) (i32.const ${0xffff << shift}))`;
  });
  const mask = emitter.bindValue('i32', `(i32.or ${masks.join(' ')})`);
  emitMultiplyAdd(emitter, { ...view, oob: false });
  emitter.write(view.d, view.type, `(i32.and ${emitter.read(view.d, view.type)} ${mask})`);
}

function emitExtreme(emitter: Emitter, view: Decoded<'min' | 'max'>): void {
  const { mnemonic, type, nan, abs, xorsign, d, a, b, c } = view;
  if (isNativeFloat(type) && !abs && !c) {
    const [x, y] = [readFloat(emitter, a, view), readFloat(emitter, b, view)];
    const replaceNan = (value: Expression, other: Expression) =>
      nan ? value : createSelect(`(${type}.eq ${value} ${value})`, value, other);
    return emitter.write(d, type, `(${type}.${mnemonic} ${replaceNan(x, y)} ${replaceNan(y, x)})`);
  }
  const selectExtremum = (x: number, y: number) =>
    !nan && Number.isNaN(x) ? y : !nan && Number.isNaN(y) ? x : Math[mnemonic](x, y);
  const signBits =
    xorsign &&
    emitter.bindValue('i32', `(i32.xor ${emitter.readBits(a, type)} ${emitter.readBits(b, type)})`);
  const getInput = (value: number) => (abs ? Math.abs(value) : value);
  if (!signBits) {
    return writeComputedFloat(emitter, view, c ? [a, b, c] : [a, b], (x, y, z) => {
      const result = selectExtremum(getInput(x), getInput(y));
      return c ? selectExtremum(result, getInput(z)) : result;
    });
  }
  // The sign of a NaN operand counts, and JavaScript numbers do not keep it.
  const bitType = `b${getDataType(type).bits}`;
  const laneBits = getFloatFormat(type).bits;
  writeComputedFloat(emitter, view, [a, b], (x, y) => selectExtremum(Math.abs(x), Math.abs(y)));
  const magnitudes = emitter.bindValue('i32', emitter.read(d, bitType));
  const infinity = type === 'f32' ? 0x7f80_0000 : type.startsWith('bf16') ? 0x7f80 : 0x7c00;
  const signs = (type.endsWith('x2') ? [0, 16] : [0]).map((shift) => {
    const lane = `(i32.and (i32.shr_u ${magnitudes} (i32.const ${shift})) (i32.const ${2 ** (laneBits - 1) - 1}))`;
    return `(i32.and ${signBits} (i32.shl (i32.le_u ${lane} (i32.const ${infinity})) (i32.const ${shift + laneBits - 1})))`;
  });
  emitter.write(
    d,
    bitType,
    signs.reduce((left, right) => `(i32.or ${left} ${right})`, magnitudes),
  );
}

function emitSignOperation(emitter: Emitter, view: Decoded<'abs' | 'neg'>): void {
  const { mnemonic, type, d, a } = view;
  if (isNativeFloat(type))
    emitter.write(d, type, `(${type}.${mnemonic} ${readFloat(emitter, a, view)})`);
  else writeComputedFloat(emitter, view, [a], mnemonic === 'abs' ? Math.abs : (value) => -value);
}

/** The f64 approximations with `.ftz` read and write only the upper word. */
function clearLowWord(value: number): number {
  const view = new DataView(Float64Array.of(value).buffer);
  view.setUint32(0, 0);
  return Number.isNaN(value) ? value : view.getFloat64(0, true);
}

/** The result is the correctly rounded one, which is within every error bound of the manual. */
function defineApproximation(
  compute: (value: number) => number,
): Semantics<'rsqrt' | 'rcp' | 'sin' | 'cos' | 'lg2' | 'ex2' | 'tanh'> {
  return (emitter, view) => {
    const format = getFloatFormat(view.type);
    const scale = 'unit' in view && view.unit ? 2 * Math.PI : 1;
    const isTruncated = view.type === 'f64' && 'ftz' in view && view.ftz;
    writeComputedFloat(emitter, view, [view.a], (value) => {
      if (isTruncated) return clearLowWord(compute(clearLowWord(value)));
      const result = compute(value * scale);
      if (format.bits === 64) return result;
      return format.bits === 32 ? Math.fround(result) : roundFloat(result, format, 'rn');
    });
  };
}

function emitDivision(emitter: Emitter, view: Decoded<'div'>): void {
  const emitQuotient = (type: string, a: Expression, b: Expression) => {
    const quotient = `(${type}.div ${a} ${b})`;
    if (!view.approx) return quotient;
    // It multiplies by the reciprocal, which is flushed to zero for such a divisor.
    return createSelect(
      `(f32.gt (f32.abs ${b}) (f32.const 0x1p126))`,
      `(f32.mul ${a} (f32.copysign (f32.const 0) ${b}))`,
      quotient,
    );
  };
  writeRounded(
    emitter,
    view,
    [view.a, view.b],
    emitQuotient,
    (format, mode) => (a, b) => divideFloats(a, b, format, mode),
  );
}

function emitClassTest(emitter: Emitter, { op, type, p, a }: Decoded<'testp'>): void {
  const magnitude = emitter.bindValue(type, `(${type}.abs ${emitter.read(a, type)})`);
  const compare = (name: string, bound: string) =>
    `(${type}.${name} ${magnitude} (${type}.const ${bound}))`;
  const isSubnormal = `(i32.and ${compare('gt', '0')} ${compare('lt', `0x1p${getFloatFormat(type).minExponent}`)})`;
  const tests = {
    finite: compare('lt', 'inf'),
    infinite: compare('eq', 'inf'),
    number: compare('le', 'inf'),
    notanumber: `(i32.eqz ${compare('le', 'inf')})`,
    normal: `(i32.xor ${compare('lt', 'inf')} ${isSubnormal})`,
    subnormal: isSubnormal,
  };
  if (!op) throw new UnsupportedInstructionError('it names no class');
  emitter.write(p, 'pred', tests[op]);
}

export const floatSemantics: SemanticsTable = {
  add: emitAddition,
  sub: emitAddition,
  mul: (emitter, view) =>
    writeRounded(
      emitter,
      view,
      [view.a, view.b!],
      (type, a, b) => `(${type}.mul ${a} ${b})`,
      (format, mode) => (a, b) => multiplyFloats(a, b, format, mode),
    ),
  fma: emitMultiplyAdd,
  mad: emitMultiplyAdd,
  div: emitDivision,
  rcp(emitter, view) {
    if (view.approx && view.type === 'f64')
      return defineApproximation((value) => 1 / value)(emitter, view);
    writeRounded(
      emitter,
      view,
      [view.a],
      (type, a) => `(${type}.div (${type}.const 1) ${a})`,
      (format, mode) => (a) => divideFloats(1, a, format, mode),
    );
  },
  sqrt: (emitter, view) =>
    writeRounded(
      emitter,
      view,
      [view.a],
      (type, a) => `(${type}.sqrt ${a})`,
      (format, mode) => (a) => computeSquareRoot(a, format, mode),
    ),
  rsqrt(emitter, view) {
    if (view.type === 'f64')
      return defineApproximation((value) => 1 / Math.sqrt(value))(emitter, view);
    const root = `(f64.sqrt (f64.promote_f32 ${readFloat(emitter, view.a, view)}))`;
    emitter.write(view.d, 'f32', `(f32.demote_f64 (f64.div (f64.const 1) ${root}))`);
  },
  sin: /* @__PURE__ */ defineApproximation(Math.sin),
  cos: /* @__PURE__ */ defineApproximation(Math.cos),
  lg2: /* @__PURE__ */ defineApproximation(Math.log2),
  ex2: /* @__PURE__ */ defineApproximation((value) => Math.exp(value * Math.LN2)),
  tanh: /* @__PURE__ */ defineApproximation(Math.tanh),
  abs: emitSignOperation,
  neg: emitSignOperation,
  min: emitExtreme,
  max: emitExtreme,
  copysign: (emitter, { type, d, a, b }) =>
    emitter.write(d, type, `(${type}.copysign ${emitter.read(b, type)} ${emitter.read(a, type)})`),
  testp: emitClassTest,
};
