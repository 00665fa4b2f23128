import { getExponent, getPowerOfTwo, type FloatFormat, type RoundingMode } from './formats.ts';

/** Whether a directed mode increases the magnitude of an inexact value. */
function roundsAwayFromZero(mode: RoundingMode, isNegative: boolean): boolean {
  return mode === (isNegative ? 'rm' : 'rp');
}

/** `halfComparison` is the sign of the discarded part minus one half of the last place. */
function shouldIncrement(
  mode: RoundingMode,
  isNegative: boolean,
  isOdd: boolean,
  halfComparison: number,
): boolean {
  if (mode === 'rn') return halfComparison > 0 || (halfComparison === 0 && isOdd);
  return mode === 'rna' ? halfComparison >= 0 : roundsAwayFromZero(mode, isNegative);
}

function applySign(
  magnitude: number,
  isNegative: boolean,
  format: FloatFormat,
  mode: RoundingMode,
): number {
  const overflowsToInfinity =
    mode === 'rn' || mode === 'rna' || roundsAwayFromZero(mode, isNegative);
  const limit = overflowsToInfinity ? Infinity : format.maxFinite;
  const result = magnitude > format.maxFinite ? limit : magnitude;
  return isNegative ? -result : result;
}

/** Rounds to a format that is narrower than f64. */
export function roundFloat(value: number, format: FloatFormat, mode: RoundingMode): number {
  if (value === 0 || !Number.isFinite(value)) return value;
  const exponent = Math.max(getExponent(value), format.minExponent);
  const unit = getPowerOfTwo(exponent - format.precision + 1);
  const scaled = Math.max(Math.abs(value) / unit, Number.MIN_VALUE);
  let count = Math.floor(scaled);
  if (count !== scaled && shouldIncrement(mode, value < 0, count % 2 === 1, scaled - count - 0.5))
    count++;
  return applySign(count * unit, value < 0, format, mode);
}

export function getBitLength(value: bigint): number {
  return value === 0n ? 0 : value.toString(2).length;
}

/** Rounds `significand * 2 ** exponent` to any format. */
export function roundExact(
  significand: bigint,
  exponent: number,
  format: FloatFormat,
  mode: RoundingMode,
): number {
  const isNegative = significand < 0n;
  const magnitude = isNegative ? -significand : significand;
  const leadingExponent = Math.max(getBitLength(magnitude) - 1 + exponent, format.minExponent);
  const unitExponent = leadingExponent - format.precision + 1;
  const shift = BigInt(unitExponent - exponent);
  let count = magnitude >> shift;
  const remainder = shift > 0n ? magnitude - (count << shift) : 0n;
  if (remainder !== 0n) {
    const halfComparison = Number(2n * remainder - (1n << shift));
    if (shouldIncrement(mode, isNegative, count % 2n === 1n, halfComparison)) count++;
  }
  const scale = leadingExponent > 1023 ? Infinity : getPowerOfTwo(leadingExponent);
  const result = Number(count) * getPowerOfTwo(1 - format.precision) * scale;
  return applySign(result, isNegative, format, mode);
}

/** Rounds to an integral value, keeping the sign of zero. */
export function roundToIntegral(value: number, mode: RoundingMode): number {
  if (mode === 'rz') return Math.trunc(value);
  if (mode === 'rm') return Math.floor(value);
  if (mode === 'rp') return Math.ceil(value);
  const rounded = Math.round(value);
  return rounded - value === 0.5 && rounded % 2 !== 0 ? rounded - 1 : rounded;
}
