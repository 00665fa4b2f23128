import type { FloatLiteral, IntegerLiteral } from './nodes/index.ts';

/** The exact value of an integer literal. It is never negative, and may not fit in 64 bits. */
export function integerValue({ raw }: Pick<IntegerLiteral, 'raw'>): bigint {
  if (raw === 'WARP_SZ') return 32n;
  const digits = raw.endsWith('U') ? raw.slice(0, -1) : raw;
  return BigInt(/^0\d/.test(digits) ? `0o${digits}` : digits);
}

/**
 * Returns the width of a float literal in bits: 32 for `0f3F800000`, and 64 for all other forms.
 */
export function getFloatWidth({ raw }: Pick<FloatLiteral, 'raw'>): 32 | 64 {
  return /^0f/i.test(raw) ? 32 : 64;
}

/** Returns the IEEE 754 bits of a float literal, preserving any NaN payload. */
export function floatBits({ raw }: Pick<FloatLiteral, 'raw'>): bigint {
  return /^0[fd]/i.test(raw) ? BigInt(`0x${raw.slice(2)}`) : encodeFloat(Number(raw), 64);
}

/** Returns the value of a float literal. Use `floatBits` to distinguish NaNs. */
export function floatValue(literal: Pick<FloatLiteral, 'raw'>): number {
  return decodeFloat(floatBits(literal), getFloatWidth(literal));
}

const scratch = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

export function encodeFloat(value: number, width: 32 | 64): bigint {
  if (width === 32) scratch.setFloat32(0, value);
  else scratch.setFloat64(0, value);
  return scratch.getBigUint64(0) >> BigInt(64 - width);
}

export function decodeFloat(bits: bigint, width: 32 | 64): number {
  scratch.setBigUint64(0, bits << BigInt(64 - width));
  return width === 32 ? scratch.getFloat32(0) : scratch.getFloat64(0);
}
