// Correctly rounded operations, for the formats and rounding modes that WebAssembly does not have.
import {
  getExponent,
  getPowerOfTwo,
  isNegative,
  type FloatFormat,
  type RoundingMode,
} from './formats.ts';
import { getNativeMultiplyAdd } from './fused-multiply-add.ts';
import { getBitLength, roundExact, roundFloat } from './rounding.ts';

/** Splits a finite value into an integer and a power of two. */
function decomposeFloat(value: number): [significand: bigint, exponent: number] {
  const exponent = Math.max(getExponent(value), -1022);
  return [BigInt((value / getPowerOfTwo(exponent)) * 2 ** 52), exponent - 52];
}

/** The sign of an exact zero sum depends on the rounding mode. */
function getZeroSum(left: number, right: number, mode: RoundingMode): number {
  if (isNegative(left) === isNegative(right)) return isNegative(left) ? -0 : 0;
  return mode === 'rm' ? -0 : 0;
}

/** Returns `a * b + c`, rounded once. */
export function multiplyAdd(
  a: number,
  b: number,
  c: number,
  format: FloatFormat,
  mode: RoundingMode,
): number {
  const native = format.bits === 64 && mode === 'rn' && getNativeMultiplyAdd();
  if (native) return native(a, b, c);
  const product = a * b;
  if (!Number.isFinite(a) || !Number.isFinite(b)) return product + c;
  if (!Number.isFinite(c)) return c;
  if (format.bits < 64) {
    // The product is exact, and usually so is the sum.
    const sum = product + c;
    if (sum === 0) return getZeroSum(product, c, mode);
    if (sum - product === c && sum - c === product) return roundFloat(sum, format, mode);
  }
  const [aSignificand, aExponent] = decomposeFloat(a);
  const [bSignificand, bExponent] = decomposeFloat(b);
  const [cSignificand, cExponent] = decomposeFloat(c);
  const productExponent = aExponent + bExponent;
  const exponent = Math.min(productExponent, cExponent);
  const sum =
    ((aSignificand * bSignificand) << BigInt(productExponent - exponent)) +
    (cSignificand << BigInt(cExponent - exponent));
  return sum === 0n ? getZeroSum(product, c, mode) : roundExact(sum, exponent, format, mode);
}

export function multiplyFloats(
  a: number,
  b: number,
  format: FloatFormat,
  mode: RoundingMode,
): number {
  // Adding a zero of the product's own sign changes nothing in any mode.
  return multiplyAdd(a, b, isNegative(a * b) ? -0 : 0, format, mode);
}

/** Enough for a quotient or root with more bits than f64, below which one sticky bit is set. */
const GUARD_BITS = 128;

export function divideFloats(
  a: number,
  b: number,
  format: FloatFormat,
  mode: RoundingMode,
): number {
  // An f64 quotient of narrower values is never close enough to a boundary to round twice.
  if (format.bits < 64) return roundFloat(a / b, format, mode);
  if (a === 0 || b === 0 || !Number.isFinite(a) || !Number.isFinite(b)) return a / b;
  const [dividend, aExponent] = decomposeFloat(Math.abs(a));
  const [divisor, bExponent] = decomposeFloat(Math.abs(b));
  const scaled = dividend << BigInt(GUARD_BITS);
  const quotient = (scaled / divisor) | (scaled % divisor === 0n ? 0n : 1n);
  const exponent = aExponent - bExponent - GUARD_BITS;
  return roundExact(a < 0 === b < 0 ? quotient : -quotient, exponent, format, mode);
}

export function computeSquareRoot(a: number, format: FloatFormat, mode: RoundingMode): number {
  if (format.bits < 64) return roundFloat(Math.sqrt(a), format, mode);
  if (!(a > 0 && a < Infinity)) return Math.sqrt(a);
  const [significand, exponent] = decomposeFloat(a);
  const shift = GUARD_BITS + (exponent & 1);
  const scaled = significand << BigInt(shift);
  let root = 1n << BigInt((getBitLength(scaled) + 1) >> 1);
  for (let next; (next = (root + scaled / root) >> 1n) < root;) root = next;
  const sticky = root * root === scaled ? 0n : 1n;
  return roundExact(root | sticky, (exponent - shift) / 2, format, mode);
}
