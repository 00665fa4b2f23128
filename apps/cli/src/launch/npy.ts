import { readElements, type ElementType } from '@ptx/interpreter';
import { dump, parse, type DType } from 'npyjs';
import { describeError, UsageError, type Session } from '../framework/index.ts';
import { readInputFile } from '../framework/read-file.ts';

/** An array with the type and shape in which it is displayed and saved. */
export interface HostBuffer {
  readonly data: ArrayBufferView;
  readonly type: ElementType;
  readonly shape?: readonly number[];
  /** NumPy's type, where `type` does not determine it. */
  readonly dtype?: DType;
}

/** Booleans are bytes, and a complex number is two floats. */
const OTHER_TYPES: Partial<Record<DType, ElementType>> = { b1: 'u8', c8: 'f32', c16: 'f64' };

function getElementType(dtype: DType): ElementType {
  const type =
    OTHER_TYPES[dtype] ?? `${dtype[0] === 'i' ? 's' : dtype[0]}${Number(dtype.slice(1)) * 8}`;
  if (!/^[suf]/.test(type)) throw new Error(`the dtype ${dtype} is not numeric`);
  return type as ElementType;
}

/** Reorders a column-major array, so that a kernel sees the same layout however it was saved. */
function convertToRowMajor(
  bytes: Uint8Array,
  shape: readonly number[],
  elementSize: number,
): Uint8Array {
  const result = new Uint8Array(bytes.length);
  for (let index = 0; index < bytes.length / elementSize; index++) {
    let [rest, target] = [index, 0];
    for (const size of shape)
      [rest, target] = [Math.floor(rest / size), target * size + (rest % size)];
    result.set(
      bytes.subarray(index * elementSize, (index + 1) * elementSize),
      target * elementSize,
    );
  }
  return result;
}

/** @throws {UsageError} If the file is not a numeric `.npy` array. */
export function readNpyFile(path: string, session: Session): HostBuffer {
  session.registerInput(path);
  try {
    const { data, dtype, shape, fortranOrder } = parse(new Uint8Array(readInputFile(path)).buffer, {
      convertFloat16: false,
    });
    const type = getElementType(dtype);
    const view = dtype === 'b1' ? Uint8Array.from(data as unknown as boolean[], Number) : data;
    const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
    const elementSize = Number(dtype.slice(1));
    const expectedSize = shape.reduce((size, length) => size * length, elementSize);
    if (bytes.length !== expectedSize)
      throw new Error(
        `its shape requires ${expectedSize} bytes of data, but it has ${bytes.length}`,
      );
    return {
      data: fortranOrder ? convertToRowMajor(bytes, shape, elementSize) : bytes,
      type,
      shape,
      dtype,
    };
  } catch (error) {
    throw new UsageError(`cannot read ${path} as a NumPy array: ${describeError(error)}`, {
      cause: error,
    });
  }
}

/** NumPy has no bf16 or fp8 type, so those are widened to f32. */
export function encodeNpy({ data, type, shape, dtype }: HostBuffer): Uint8Array {
  const elements = readElements(data, type);
  const kind = /^[su]/.test(type) ? type[0]!.replace('s', 'i') : 'f';
  const bytes = new Uint8Array(elements.buffer, elements.byteOffset, elements.byteLength);
  return new Uint8Array(
    dump(bytes, [...(shape ?? [elements.length])], {
      dtype: dtype ?? (`${kind}${elements.BYTES_PER_ELEMENT}` as DType),
    }),
  );
}
