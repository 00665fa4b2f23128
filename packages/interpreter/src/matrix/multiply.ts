// The arithmetic of the tensor cores of an H100, which the PTX manual leaves open.
import { multiplyAdd } from '../numeric/arithmetic.ts';
import {
  FLOAT_FORMATS,
  getExponent,
  getPowerOfTwo,
  type FloatFormat,
  type RoundingMode,
} from '../numeric/formats.ts';
import { roundFloat } from '../numeric/rounding.ts';
import { Matrix, type ElementType } from './matrix.ts';

/** Returns a function that adds the dot product of a row of each factor to `addend`. */
export type DotProductFactory = (
  a: Matrix,
  b: Matrix,
) => (aRow: number, bRow: number, addend: number) => number;

export interface TensorCore {
  /** The columns whose products are added in one step, for each step. */
  readonly steps: readonly (readonly number[])[];
  readonly aFormat: FloatFormat;
  readonly bFormat: FloatFormat;
  readonly resultFormat: FloatFormat;
  /** The bits after the binary point of the largest term, below which each term is truncated. */
  readonly fractionBits: number;
}

const ZERO_EXPONENT = -2000;
/** The alignment does not follow products below this exponent. */
const MIN_ALIGNMENT_EXPONENT = -133;

function getOperandExponent(value: number, { minExponent }: FloatFormat): number {
  return value === 0 ? ZERO_EXPONENT : Math.max(getExponent(value), minExponent);
}

/** Divides `count` columns into consecutive steps of at most `size`. */
export function createSteps(count: number, size: number): number[][] {
  return Iterator.from(new Array(count).keys()).reduce<number[][]>((steps, column) => {
    (steps[Math.floor(column / size)] ??= []).push(column);
    return steps;
  }, []);
}

/** Products are exact and not normalized. Each step aligns them to the largest, truncates them, and adds them. */
export function createTensorCoreProduct({
  steps,
  aFormat,
  bFormat,
  resultFormat,
  fractionBits,
}: TensorCore): DotProductFactory {
  const isHalf = resultFormat === FLOAT_FORMATS.f16;
  const outputFormat = {
    ...resultFormat,
    precision: Math.min(resultFormat.precision, fractionBits + 1),
  };
  const minExponent = isHalf ? -21 : MIN_ALIGNMENT_EXPONENT;
  return (a, b) => {
    const aExponents = Int16Array.from(a.values, (value) => getOperandExponent(value, aFormat));
    const bExponents = Int16Array.from(b.values, (value) => getOperandExponent(value, bFormat));
    const [aValues, bValues, { columnCount }] = [a.values, b.values, a];
    return (aRow, bRow, addend) => {
      const [aStart, bStart] = [aRow * columnCount, bRow * columnCount];
      let sum = addend;
      for (const columns of steps) {
        let exponent = Math.max(getOperandExponent(sum, resultFormat), minExponent);
        for (const column of columns)
          exponent = Math.max(
            exponent,
            aExponents[aStart + column]! + bExponents[bStart + column]!,
          );
        // Infinities and NaNs have huge exponents, and pass through the sum as they are.
        const scale = getPowerOfTwo(fractionBits - Math.min(exponent, 512));
        let scaledSum = Math.trunc(sum * scale);
        for (const column of columns)
          scaledSum += Math.trunc(aValues[aStart + column]! * bValues[bStart + column]! * scale);
        sum = scaledSum / scale;
        sum =
          (Math.abs(sum) >= 2 ** 128
            ? sum * Infinity
            : roundFloat(sum, outputFormat, isHalf ? 'rn' : 'rz')) + 0;
      }
      return sum;
    };
  };
}

/** One fused multiply-add after another. */
export function createSequentialProduct(
  format: FloatFormat,
  mode: RoundingMode,
): DotProductFactory {
  return (a, b) => (aRow, bRow, addend) => {
    const { columnCount } = a;
    let sum = addend;
    for (let column = 0; column < columnCount; column++)
      sum = multiplyAdd(
        a.values[aRow * columnCount + column]!,
        b.values[bRow * columnCount + column]!,
        sum,
        format,
        mode,
      );
    return sum;
  };
}

export function createIntegerProduct(
  operation: string | undefined,
  saturates: boolean,
): DotProductFactory {
  return (a, b) => (aRow, bRow, addend) => {
    const { columnCount } = a;
    let sum = addend;
    for (let column = 0; column < columnCount; column++) {
      const [x, y] = [
        a.values[aRow * columnCount + column]!,
        b.values[bRow * columnCount + column]!,
      ];
      sum += operation === 'xor' ? x ^ y : operation === 'or' ? x | y : x * y;
    }
    return saturates ? Math.min(Math.max(sum, -(2 ** 31)), 2 ** 31 - 1) : sum | 0;
  };
}

export interface ProductModifiers {
  readonly rnd?: RoundingMode;
  readonly satfinite?: boolean;
  readonly op?: string;
}

/** Selects the arithmetic for the types of an instruction with `k` columns. */
export function selectProduct(
  a: ElementType,
  b: ElementType,
  result: ElementType,
  k: number,
  { rnd, satfinite, op }: ProductModifiers,
): DotProductFactory {
  if (!result.format) return createIntegerProduct(op, satfinite ?? false);
  if (result.bits === 64) return createSequentialProduct(result.format, rnd ?? 'rn');
  const steps = createSteps(k, 256 / a.bits);
  return createTensorCoreProduct({
    steps,
    aFormat: a.format!,
    bFormat: b.format!,
    resultFormat: result.format,
    fractionBits: a.bits === 8 ? 13 : 25,
  });
}

/** Returns `a * transpose(b) + c`. An element is uninitialized if anything that it depends on is. */
export function multiplyMatrices(
  a: Matrix,
  b: Matrix,
  c: Matrix,
  createProduct: DotProductFactory,
): Matrix {
  const result = new Matrix(a.rowCount, b.rowCount);
  const computeElement = createProduct(a, b);
  const hasUninitialized = a.uninitialized ?? b.uninitialized ?? c.uninitialized;
  for (let row = 0, index = 0; row < a.rowCount; row++) {
    for (let column = 0; column < b.rowCount; column++, index++) {
      result.values[index] = computeElement(row, column, c.values[index]!);
      if (
        hasUninitialized &&
        (c.uninitialized?.[index] || a.isRowUninitialized(row) || b.isRowUninitialized(column))
      )
        result.markUninitialized(index);
    }
  }
  return result;
}
