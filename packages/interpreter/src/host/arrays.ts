import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { decodeFloat, encodeFloat, findFloatFormat } from '../numeric/formats.ts';
import { roundFloat } from '../numeric/rounding.ts';
import { formatValue } from '../runtime/shape.ts';

/** The array class of each element type. A float type without one is stored as its bits. */
function getArrayClasses() {
  return {
    u8: Uint8Array,
    s8: Int8Array,
    u16: Uint16Array,
    s16: Int16Array,
    u32: Uint32Array,
    s32: Int32Array,
    u64: BigUint64Array,
    s64: BigInt64Array,
    f16: Float16Array,
    f32: Float32Array,
    f64: Float64Array,
    bf16: Uint16Array,
    e4m3: Uint8Array,
    e5m2: Uint8Array,
  };
}

/** The types that the elements of a buffer can have. */
export type ElementType = keyof ReturnType<typeof getArrayClasses>;

/** Any array that `createBuffer` returns. */
export type ElementArray = InstanceType<ReturnType<typeof getArrayClasses>[ElementType]>;

/** The options of `createBuffer`. */
export interface BufferOptions {
  readonly type: ElementType;
  /** In elements. Defaults to the number of `values`. */
  readonly length?: number | undefined;
  /** The elements, repeated to fill `length`. Without these or `fill`, the buffer is zero. */
  readonly values?: readonly (number | bigint)[] | undefined;
  /** `range` counts from 0. `random` is uniform from `min` up to but excluding `max`. */
  readonly fill?: 'zeros' | 'range' | 'random' | undefined;
  /** Defaults to 0. */
  readonly min?: number | undefined;
  /** Defaults to 1 for floats and 100 for integers. */
  readonly max?: number | undefined;
  /** Defaults to 1. */
  readonly seed?: number | undefined;
}

const MAX_BUFFER_BYTES = 2 ** 31;

/** Returns the element types that `createBuffer` and `readElements` accept. */
export function listElementTypes(): ElementType[] {
  return Object.keys(getArrayClasses()) as ElementType[];
}

/** Returns the element type for a PTX type, taking a bit type as unsigned. */
export function toElementType(dataType: string): ElementType | undefined {
  const name = dataType.replace(/^b(?=\d)/, 'u').replace(/x2$/, '');
  return listElementTypes().find((type) => type === name);
}

function getArrayClass(type: ElementType) {
  if (listElementTypes().includes(type)) return getArrayClasses()[type];
  throw new RangeError(
    `type must be one of ${listElementTypes().join(', ')}, received ${formatValue(type)}`,
  );
}

/** Returns the format of a float type whose array contains bits. */
function findStoredFormat(type: ElementType) {
  return type.startsWith('f') ? undefined : findFloatFormat(type);
}

/** Returns a function that converts a value to what the array stores. */
function createElementEncoder(type: ElementType): (value: number | bigint) => number | bigint {
  const format = findStoredFormat(type);
  if (format) {
    const limit = format.hasInfinity ? Infinity : format.maxFinite;
    return (value) =>
      encodeFloat(
        Math.min(Math.max(roundFloat(Number(value), format, 'rn'), -limit), limit),
        format,
      );
  }
  if (type.startsWith('f')) return Number;
  return type.endsWith('64') ? BigInt : Number;
}

function createGenerator({
  type,
  values,
  fill = 'zeros',
  min = 0,
  max,
  seed = 1,
}: BufferOptions): ((index: number) => number | bigint) | undefined {
  const isInteger = /^[su]/.test(type);
  if (values) {
    const bits = Number(type.slice(1));
    const [low, end] = type.startsWith('s')
      ? [-(2 ** (bits - 1)), 2 ** (bits - 1)]
      : [0, 2 ** bits];
    const invalid = values.find(
      (value) =>
        isInteger &&
        (value < low ||
          value >= end ||
          (typeof value === 'number' && !Number.isSafeInteger(value))),
    );
    if (invalid !== undefined)
      throw new RangeError(`values must be integers that fit in ${type}, received ${invalid}`);
    return values.length === 0 ? undefined : (index) => values[index % values.length]!;
  }
  if (fill === 'zeros') return undefined;
  if (fill === 'range') return (index) => index;
  if ((fill as string) !== 'random')
    throw new RangeError(
      `fill must be 'zeros', 'range' or 'random', received ${formatValue(fill)}`,
    );
  const end = max ?? (isInteger ? 100 : 1);
  if (!(min < end && Number.isFinite(end - min)))
    throw new RangeError(`min (${min}) must be less than max (${end})`);
  const generator = xoroshiro128plus(seed);
  // The first values after a small seed are not uniform.
  generator.jump();
  return () => {
    const value = min + uniformFloat64(generator) * (end - min);
    return isInteger ? Math.floor(value) : value;
  };
}

/**
 * Creates a buffer of zeros, listed values, a range or seeded random data.
 *
 * @throws `RangeError` if an option is invalid.
 *
 * @example
 * ```ts
 * import { createBuffer, readElements } from '@ptx/interpreter';
 *
 * const buffer = createBuffer({ type: 'bf16', length: 4, values: [1, 0.5] });
 * console.log(readElements(buffer, 'bf16').join(' '));
 * ```
 * ```text
 * 1 0.5 1 0.5
 * ```
 */
export function createBuffer(options: BufferOptions): ElementArray {
  const { type, length = options.values?.length } = options;
  const ArrayClass = getArrayClass(type);
  const maxLength = MAX_BUFFER_BYTES / ArrayClass.BYTES_PER_ELEMENT - 1;
  if (length === undefined || !Number.isInteger(length) || length < 0 || length > maxLength)
    throw new RangeError(
      `length must be an integer from 0 to ${maxLength}, received ${formatValue(length)}`,
    );
  if (options.values && options.values.length > length)
    throw new RangeError(
      `length (${length}) must not be less than the ${options.values.length} values`,
    );
  const generate = createGenerator(options);
  const encode = createElementEncoder(type);
  const array = new ArrayClass(length);
  for (let index = 0; generate && index < length; index++) array[index] = encode(generate(index));
  return array;
}

/** Views the bytes of a buffer as elements of `type`; bf16 and fp8 elements are decoded into a copy. */
export function readElements(buffer: ArrayBufferView, type: ElementType): ElementArray {
  const ArrayClass = getArrayClass(type);
  const length = Math.floor(buffer.byteLength / ArrayClass.BYTES_PER_ELEMENT);
  const array = new ArrayClass(buffer.buffer as ArrayBuffer, buffer.byteOffset, length);
  const format = findStoredFormat(type);
  return format
    ? Float32Array.from(array as Uint16Array, (bits) => decodeFloat(bits, format))
    : array;
}

/** Returns the element type of a typed array; `u8` for any other view. */
export function getElementType(buffer: ArrayBufferView): ElementType {
  const className = Object.prototype.toString.call(buffer);
  return (
    listElementTypes().find((type) => className === `[object ${getArrayClasses()[type].name}]`) ??
    'u8'
  );
}
