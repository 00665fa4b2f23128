// The two ways to compute a floating-point result: in WebAssembly, and in TypeScript.
import type { Operand } from '@ptx/ast';
import type { Emitter, SlotValue } from '../compile/emitter.ts';
import { UnsupportedInstructionError } from '../compile/symbols.ts';
import { createSelect, getDataType, type Expression } from '../compile/wat.ts';
import { decodeFloat, encodeFloat, findFloatFormat, flushSubnormal } from '../numeric/formats.ts';
import { saturateFloat, type FloatFormat } from '../numeric/formats.ts';

export interface FloatModifiers {
  readonly type: string;
  readonly ftz?: boolean;
  readonly sat?: boolean;
  readonly relu?: boolean;
}

/** Computes one lane; the result is already rounded to the format. */
export type LaneFunction = (a: number, b: number, c: number) => number;

export function isNativeFloat(typeName: string): typeName is 'f32' | 'f64' {
  return typeName === 'f32' || typeName === 'f64';
}

export function getFloatFormat(typeName: string): FloatFormat {
  const format = findFloatFormat(typeName);
  if (!format || typeName === 'f32x2')
    throw new UnsupportedInstructionError(`the type .${typeName} is not supported`);
  return format;
}

/** `.ftz` on an f32 value. */
export function emitFlush(emitter: Emitter, value: Expression): Expression {
  const bound = emitter.bindValue('f32', value);
  return createSelect(
    `(f32.lt (f32.abs ${bound}) (f32.const 0x1p-126))`,
    `(f32.copysign (f32.const 0) ${bound})`,
    bound,
  );
}

export function readFloat(
  emitter: Emitter,
  operand: Operand,
  { type, ftz }: FloatModifiers,
): Expression {
  const value = emitter.read(operand, type);
  return ftz && type === 'f32' ? emitter.bindValue('f32', emitFlush(emitter, value)) : value;
}

/** Assigns an f32 or f64 result, after `.ftz` and `.sat`. */
export function writeFloat(
  emitter: Emitter,
  destination: Operand,
  { type, ftz, sat }: FloatModifiers,
  value: Expression,
): void {
  let result = ftz && type === 'f32' ? emitFlush(emitter, value) : value;
  if (sat) {
    const bound = emitter.bindValue(getDataType(type).valueType, result);
    result = createSelect(
      `(${type}.gt ${bound} (${type}.const 0))`,
      `(${type}.min ${bound} (${type}.const 1))`,
      `(${type}.const 0)`,
    );
  }
  emitter.write(destination, type, result);
}

/** Returns a function that applies `.ftz`, `.sat` and `.relu` to a rounded result. */
export function createResultFilter(
  { ftz, sat, relu }: Omit<FloatModifiers, 'type'>,
  format: FloatFormat,
): (value: number) => number {
  return (value) => {
    const flushed = ftz ? flushSubnormal(value, format) : value;
    return sat ? saturateFloat(flushed) : relu && flushed <= 0 ? 0 : flushed;
  };
}

/** Returns a call of `compute` on each lane of up to three values, with the modifiers applied. */
export function callLaneFunction(
  emitter: Emitter,
  modifiers: FloatModifiers,
  values: readonly SlotValue[],
  compute: LaneFunction,
): Expression {
  const format = getFloatFormat(modifiers.type);
  const { valueType, laneCount } = getDataType(modifiers.type);
  const filterResult = createResultFilter(modifiers, format);
  const flush = createResultFilter({ ftz: modifiers.ftz }, format);
  const computeLane: LaneFunction = (a = 0, b = 0, c = 0) =>
    filterResult(compute(flush(a), flush(b), flush(c)));
  if (isNativeFloat(modifiers.type))
    return emitter.callFunction('', valueType, computeLane, values);
  const computeBits: LaneFunction = (a, b, c) =>
    encodeFloat(
      computeLane(decodeFloat(a, format), decodeFloat(b, format), decodeFloat(c, format)),
      format,
    );
  const computeWord: LaneFunction = (a = 0, b = 0, c = 0) =>
    computeBits(a, b, c) | (laneCount === 2 ? computeBits(a >> 16, b >> 16, c >> 16) << 16 : 0);
  return emitter.callFunction('', valueType, computeWord, values);
}

/** Assigns the result of a TypeScript function of the operands. */
export function writeComputedFloat(
  emitter: Emitter,
  view: FloatModifiers & { readonly d: Operand },
  operands: readonly Operand[],
  compute: LaneFunction,
): void {
  const values = operands.map((operand) => emitter.readValue(operand, view.type));
  emitter.write(view.d, view.type, callLaneFunction(emitter, view, values, compute));
}
