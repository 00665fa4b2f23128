// A tensor map is opaque to kernels, so this layout is the interpreter's own.
import { formatValue } from '../runtime/shape.ts';
import type { PointerFields } from '../types.ts';

export const TENSOR_MAP_BYTES = 128;
const MAX_RANK = 5;
const MAX_BOX_SIZE = 256;

/** The offset and size of each field that `tensormap.replace` names. An array has one element for each dimension. */
export const TENSOR_MAP_FIELDS = {
  global_address: [0, 8],
  rank: [8, 1],
  elemtype: [9, 1],
  interleave_layout: [10, 1],
  swizzle_mode: [11, 1],
  fill_mode: [12, 1],
  swizzle_atomicity: [13, 1],
  global_dim: [16, 4],
  global_stride: [40, 8],
  box_dim: [80, 4],
  element_stride: [100, 4],
} as const;

type FieldName = keyof typeof TENSOR_MAP_FIELDS;

/** Indexed by the value of `.elemtype`, in which a repeated type is the form with `.ftz`. */
const ELEMENT_TYPES = [
  'u8',
  'u16',
  'u32',
  's32',
  'u64',
  's64',
  'f16',
  'f32',
  'f32',
  'f64',
  'bf16',
  'tf32',
  'tf32',
] as const;
const SWIZZLE_BYTES = [0, 32, 64, 128];

/** The element types of a tensor map. */
export type TensorElementType = (typeof ELEMENT_TYPES)[number];

/** The parameters of `cuTensorMapEncodeTiled`. Each list starts with the innermost dimension. */
export interface TensorMapOptions {
  readonly buffer: ArrayBufferView;
  readonly type: TensorElementType;
  /** In elements. */
  readonly shape: readonly number[];
  /** The size of the tile that one copy moves, in elements. */
  readonly box: readonly number[];
  /** In bytes, for each dimension but the first. Defaults to a dense layout. */
  readonly strides?: readonly number[];
  /** A copy takes every nth element of a dimension. Defaults to 1. */
  readonly elementStrides?: readonly number[];
  /** In bytes. Defaults to 0, for none. */
  readonly swizzle?: 0 | 32 | 64 | 128;
  /** The value of elements outside the tensor. Defaults to `zero`. */
  readonly fill?: 'zero' | 'nan';
}

export interface TensorMap extends Required<Omit<TensorMapOptions, 'buffer' | 'swizzle'>> {
  readonly address: number;
  readonly elementSize: number;
  readonly swizzle: number;
}

function getElementSize(type: TensorElementType): number {
  return Number(/\d+/.exec(type)![0]) / 8;
}

function isCount(value: number, max: number): boolean {
  return Number.isInteger(value) && value >= 1 && value <= max;
}

/** Returns what makes a tensor map invalid for the hardware, if anything. */
export function findTensorMapError({
  type,
  shape,
  box,
  strides,
  elementStrides,
  swizzle,
}: Omit<TensorMap, 'address' | 'elementSize'>): string | undefined {
  const rank = shape.length;
  if (!ELEMENT_TYPES.includes(type))
    return `type must be one of ${[...new Set(ELEMENT_TYPES)].join(', ')}, received ${formatValue(type)}`;
  if (!isCount(rank, MAX_RANK) || !shape.every((size) => isCount(size, 2 ** 32 - 1)))
    return `shape must be 1 to ${MAX_RANK} positive integers, received ${formatValue(shape)}`;
  if (box.length !== rank || !box.every((size) => isCount(size, MAX_BOX_SIZE)))
    return `box must be ${rank} integers from 1 to ${MAX_BOX_SIZE}, received ${formatValue(box)}`;
  if (strides.length !== rank - 1 || !strides.every((stride) => stride >= 0 && stride % 16 === 0))
    return `strides must be ${rank - 1} multiples of 16, received ${formatValue(strides)}`;
  if (elementStrides.length !== rank || !elementStrides.every((stride) => isCount(stride, 8)))
    return `elementStrides must be ${rank} integers from 1 to 8, received ${formatValue(elementStrides)}`;
  if (!SWIZZLE_BYTES.includes(swizzle))
    return `swizzle must be one of ${SWIZZLE_BYTES.join(', ')}, received ${formatValue(swizzle)}`;
  const rowBytes = box[0]! * getElementSize(type);
  if (rowBytes % 16 !== 0 || (swizzle > 0 && rowBytes > swizzle))
    return `box[0] must cover a multiple of 16 bytes, and no more than the swizzle; received ${rowBytes} bytes`;
  return undefined;
}

/**
 * Encodes a tiled tensor map, as `cuTensorMapEncodeTiled` does.
 *
 * @returns The argument for a `CUtensorMap` parameter. For a pointer to a tensor map in global memory,
 *   pass `{ buffer: bytes, pointers }`.
 * @throws `RangeError` if the hardware would reject the options.
 */
export function createTensorMap(options: TensorMapOptions): {
  readonly bytes: Uint8Array;
  readonly pointers: PointerFields;
} {
  const {
    buffer,
    type,
    shape,
    box,
    swizzle = 0,
    fill = 'zero',
    elementStrides = shape.map(() => 1),
  } = options;
  let stride = ELEMENT_TYPES.includes(type) ? getElementSize(type) : 0;
  const strides = options.strides ?? shape.slice(0, -1).map((size) => (stride *= size));
  const error = findTensorMapError({ type, shape, box, strides, elementStrides, swizzle, fill });
  if (error) throw new RangeError(`options.${error}`);
  const bytes = new Uint8Array(TENSOR_MAP_BYTES);
  const fields: Partial<Record<FieldName, readonly number[]>> = {
    rank: [shape.length - 1],
    elemtype: [ELEMENT_TYPES.indexOf(type)],
    swizzle_mode: [SWIZZLE_BYTES.indexOf(swizzle)],
    fill_mode: [Number(fill === 'nan')],
    global_dim: shape,
    global_stride: strides,
    box_dim: box,
    element_stride: elementStrides,
  };
  for (const [name, values] of Object.entries(fields)) {
    const [offset, size] = TENSOR_MAP_FIELDS[name as FieldName];
    for (let index = 0; index < values.length * size; index++)
      bytes[offset + index] = values[Math.floor(index / size)]! / 256 ** (index % size);
  }
  return { bytes, pointers: { 0: buffer } };
}

/** Decodes a tensor map of a known rank; returns `undefined` for one with interleaving. */
export function decodeTensorMap(bytes: Uint8Array, rank: number): TensorMap | undefined {
  const readField = (name: FieldName, index = 0) => {
    const [offset, size] = TENSOR_MAP_FIELDS[name];
    return bytes
      .subarray(offset + index * size, offset + (index + 1) * size)
      .reduceRight((value, byte) => value * 256 + byte, 0);
  };
  const readList = (name: FieldName, length = rank) =>
    Array.from({ length }, (_, index) => readField(name, index));
  const type = ELEMENT_TYPES[readField('elemtype')];
  if (!type || readField('interleave_layout') !== 0) return undefined;
  return {
    address: readField('global_address'),
    type,
    elementSize: getElementSize(type),
    shape: readList('global_dim'),
    box: readList('box_dim'),
    strides: readList('global_stride', rank - 1),
    elementStrides: readList('element_stride'),
    swizzle: SWIZZLE_BYTES[readField('swizzle_mode')] ?? -1,
    fill: readField('fill_mode') === 0 ? 'zero' : 'nan',
  };
}
