import { createBuffer, listElementTypes, type ElementType } from '@ptx/interpreter';

export type ElementValue = number | bigint;

export function isElementType(name: unknown): name is ElementType {
  return listElementTypes().some((type) => type === name);
}

export const isFloatType = (type: ElementType) => !/^[su]/.test(type);
export const getElementSize = (type: ElementType) =>
  createBuffer({ type, length: 0 }).BYTES_PER_ELEMENT;

/** Formats `value` with few digits, but enough to identify it in `type`. */
export function formatElement(type: ElementType, value: ElementValue): string {
  if (Object.is(value, -0)) return '-0';
  if (typeof value === 'bigint' || type === 'f64' || Number.isSafeInteger(value)) return `${value}`;
  if (type !== 'f32') return `${Number(value.toPrecision(type === 'f16' ? 5 : 4))}`;
  const candidates = [6, 7, 8, 9]
    .values()
    .map((digitCount) => Number(value.toPrecision(digitCount)));
  return `${candidates.find((candidate) => Math.fround(candidate) === value) ?? value}`;
}

/** @throws RangeError if `text` is not a number that `type` can represent. */
export function parseElement(type: ElementType, text: string): ElementValue {
  if (isFloatType(type)) {
    const value = Number(text.replace(/^([-+]?)inf$/i, '$1Infinity'));
    if (text !== '' && (!Number.isNaN(value) || /^nan$/i.test(text))) return value;
    throw new RangeError(`expected a number, received '${text}'`);
  }
  const bitCount = 8 * getElementSize(type);
  // Compilers declare signed parameters as unsigned, so both ranges are accepted.
  const [min, max] = [-(2n ** BigInt(bitCount - 1)), 2n ** BigInt(bitCount) - 1n];
  const [, sign, digits] = /^([-+]?)(\d+|0x[\da-f]+)$/i.exec(text) ?? [];
  const value = digits === undefined ? undefined : BigInt(digits) * (sign === '-' ? -1n : 1n);
  if (value === undefined || value < min || value > max) {
    throw new RangeError(`expected an integer from ${min} to ${max}, received '${text}'`);
  }
  return type.startsWith('s') ? BigInt.asIntN(bitCount, value) : BigInt.asUintN(bitCount, value);
}
