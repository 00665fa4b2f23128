import type { NumberOperand } from './records.ts';

/** Reads a literal of one type from its words, low word first. */
export interface NumberType {
  readonly wordCount: 1 | 2;
  readLiteral(low: number, high: number): NumberOperand;
}

interface FloatFormat {
  readonly exponentBits: number;
  readonly fractionBits: number;
  /** The number of significant digits that round-trips; if absent, values are hexadecimal. */
  readonly digits?: number;
  /** The maximum exponent encodes normal numbers, and only the all-ones pattern is NaN. */
  readonly hasNoInfinity?: true;
}

/** Keyed by width, and by encoding if `OpTypeFloat` specifies one. */
const FLOAT_FORMATS: Readonly<Record<string, FloatFormat>> = {
  '16': { exponentBits: 5, fractionBits: 10 },
  '32': { exponentBits: 8, fractionBits: 23, digits: 9 },
  '64': { exponentBits: 11, fractionBits: 52, digits: 17 },
  '16 BFloat16KHR': { exponentBits: 8, fractionBits: 7 },
  '8 Float8E4M3EXT': { exponentBits: 4, fractionBits: 3, hasNoInfinity: true },
  '8 Float8E5M2EXT': { exponentBits: 5, fractionBits: 2 },
};

const joinWords = (low: number, high: number) => (BigInt(high) << 32n) | BigInt(low);

export function createIntegerOperand(value: number | bigint): NumberOperand {
  return { kind: 'integer', value: Number(value), text: String(value) };
}

export function getIntegerType(width: number, isSigned: boolean): NumberType | undefined {
  if (width === 0 || width > 64) return undefined;
  if (width <= 32)
    return { wordCount: 1, readLiteral: (low) => createIntegerOperand(isSigned ? low | 0 : low) };
  return {
    wordCount: 2,
    readLiteral: (low, high) => createIntegerOperand(joinWords(low, isSigned ? high | 0 : high)),
  };
}

export function getFloatType(width: number, encoding?: string): NumberType | undefined {
  const format = FLOAT_FORMATS[encoding ? `${width} ${encoding}` : width];
  if (!format) return undefined;
  return {
    wordCount: width > 32 ? 2 : 1,
    readLiteral: (low, high) => createFloatOperand(joinWords(low, high), format),
  };
}

function createFloatOperand(bits: bigint, format: FloatFormat): NumberOperand {
  const { exponentBits, fractionBits, digits, hasNoInfinity } = format;
  const readField = (shift: number, width: number) =>
    Number(BigInt.asUintN(width, bits >> BigInt(shift)));
  const fraction = readField(0, fractionBits);
  const biasedExponent = readField(fractionBits, exponentBits);
  const isNegative = readField(fractionBits + exponentBits, 1) === 1;

  const implicitBit = 2 ** fractionBits;
  const significand = biasedExponent === 0 ? fraction : implicitBit + fraction;
  const exponent = Math.max(biasedExponent, 1) - (2 ** (exponentBits - 1) - 1) - fractionBits;
  const isSpecial =
    biasedExponent === 2 ** exponentBits - 1 && (!hasNoInfinity || fraction === implicitBit - 1);
  const isSubnormal = biasedExponent === 0 && fraction !== 0;
  const magnitude = isSpecial ? (fraction ? NaN : Infinity) : significand * 2 ** exponent;
  const text =
    digits && !isSpecial && !isSubnormal
      ? formatDecimal(magnitude, digits)
      : formatHexFloat(significand, exponent);
  return isNegative
    ? { kind: 'float', value: -magnitude, text: `-${text}` }
    : { kind: 'float', value: magnitude, text };
}

/** Formats `significand * 2 ** exponent` in normalized form: `0x1.8p+1`. */
function formatHexFloat(significand: number, exponent: number): string {
  if (significand === 0) return '0x0p+0';
  const shift = significand.toString(2).length - 1;
  const power = exponent + shift;
  return `0x${(significand / 2 ** shift).toString(16)}p${power < 0 ? '' : '+'}${power}`;
}

/** Equivalent to C's `%.*g`. */
function formatDecimal(magnitude: number, digits: number): string {
  // toExponential rounds a tie up, and C rounds it to even.
  const exact = magnitude.toExponential(100);
  const isTieToEven = /^[02468]50*e/.test(exact.slice(digits));
  const rounded = isTieToEven
    ? exact.slice(0, digits + 1) + exact.slice(exact.indexOf('e'))
    : magnitude.toExponential(digits - 1);

  const [mantissa = '', power = ''] = rounded.split('e');
  const exponent = Number(power);
  const trimZeros = (text: string) => text.replace(/\.?0*$/, '');
  if (exponent < -4 || exponent >= digits) {
    return `${trimZeros(mantissa)}e${power[0]}${power.slice(1).padStart(2, '0')}`;
  }
  const allDigits = '0'.repeat(Math.max(-exponent, 0)) + mantissa.replace('.', '');
  const point = Math.max(exponent, 0) + 1;
  return trimZeros(`${allDigits.slice(0, point)}.${allDigits.slice(point)}`);
}
