/** A binary floating-point format. */
export interface FloatFormat {
  readonly bits: number;
  /** The significand's bits, the implicit one included. */
  readonly precision: number;
  /** The exponent of the smallest normal value. */
  readonly minExponent: number;
  readonly maxFinite: number;
  readonly hasInfinity: boolean;
}

export type RoundingMode = 'rn' | 'rna' | 'rz' | 'rm' | 'rp';

function defineFormat(bits: number, precision: number): FloatFormat {
  const bias = 2 ** (bits - precision - 1) - 1;
  const maxFinite = (2 - 2 ** (1 - precision)) * 2 ** bias;
  return { bits, precision, minExponent: 1 - bias, maxFinite, hasInfinity: true };
}

export const FLOAT_FORMATS = {
  f64: defineFormat(64, 53),
  f32: defineFormat(32, 24),
  tf32: defineFormat(19, 11),
  f16: defineFormat(16, 11),
  bf16: defineFormat(16, 8),
  e5m2: defineFormat(8, 3),
  e4m3: { ...defineFormat(8, 4), maxFinite: 448, hasInfinity: false },
} satisfies Record<string, FloatFormat>;

/** Returns the format of a type or of each lane of a packed type, if the interpreter has it. */
export function findFloatFormat(type: string): FloatFormat | undefined {
  const name = type.replace(/x2$/, '');
  return Object.hasOwn(FLOAT_FORMATS, name)
    ? FLOAT_FORMATS[name as keyof typeof FLOAT_FORMATS]
    : undefined;
}

const scratch = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

/** Returns floor(log2(|value|)) of a normal value, and -1023 for zero and subnormal values. */
export function getExponent(value: number): number {
  scratch.setFloat64(0, value);
  return ((scratch.getUint16(0) >> 4) & 0x7ff) - 1023;
}

/** `2 ** exponent` for the normal range, without the cost of a call to `pow`. */
export function getPowerOfTwo(exponent: number): number {
  scratch.setUint32(0, (exponent + 1023) << 20);
  scratch.setUint32(4, 0);
  return scratch.getFloat64(0);
}

export function isNegative(value: number): boolean {
  return value < 0 || Object.is(value, -0);
}

/** Decodes a value of at most 32 bits. Higher bits are ignored. */
export function decodeFloat(bits: number, format: FloatFormat): number {
  const fractionBits = format.precision - 1;
  const exponentMask = (1 << (format.bits - format.precision)) - 1;
  const fraction = bits & ((1 << fractionBits) - 1);
  const field = (bits >>> fractionBits) & exponentMask;
  const significand = field === 0 ? fraction : fraction | (1 << fractionBits);
  let magnitude =
    significand * getPowerOfTwo(Math.max(field - 1, 0) + format.minExponent - fractionBits);
  if (magnitude > format.maxFinite) magnitude = fraction === 0 ? Infinity : NaN;
  return (bits >>> (format.bits - 1)) & 1 ? -magnitude : magnitude;
}

/** Encodes a value that the format can represent. NaN becomes the GPU's canonical one. */
export function encodeFloat(value: number, format: FloatFormat): number {
  const signBit = 1 << (format.bits - 1);
  if (Number.isNaN(value)) return (signBit - 1) | 0;
  const fractionBits = format.precision - 1;
  const sign = isNegative(value) ? signBit : 0;
  const magnitude = Math.abs(value);
  if (magnitude === Infinity) return sign | ((signBit - 1) & (-1 << fractionBits));
  const exponent = Math.max(getExponent(magnitude), format.minExponent);
  const significand = magnitude * getPowerOfTwo(fractionBits - exponent);
  return sign | (((exponent - format.minExponent) << fractionBits) + significand);
}

export function flushSubnormal(value: number, format: FloatFormat): number {
  return Math.abs(value) < getPowerOfTwo(format.minExponent) ? value * 0 : value;
}

/** `.sat`: clamps to [0, 1]; NaN becomes +0. */
export function saturateFloat(value: number): number {
  return value > 0 ? Math.min(value, 1) : 0;
}
