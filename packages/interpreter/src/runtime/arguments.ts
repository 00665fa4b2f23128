import type { PlacedParameter } from '@ptx/analysis';
import { getDataType } from '../compile/wat.ts';
import { encodeNumber, writeBits } from '../load/initializers.ts';
import { CONSTANT_BASE, WINDOW_RANGES } from '../memory/address-map.ts';
import type { DeviceMemory } from '../memory/device-memory.ts';
import type { KernelArgument, PointerFields } from '../types.ts';
import { viewBytes, type DeviceBuffers } from './buffers.ts';
import { formatValue } from './shape.ts';

const SCALAR_TYPE = /^([bus](8|16|32|64)|b?f16|f32|f64)$/;

/** An argument as the bytes of its parameter, in which addresses are still to be filled in. */
interface EncodedArgument {
  readonly bytes: Uint8Array;
  readonly pointers: PointerFields;
  /** Those inside the buffer at `pointers[0]`. */
  readonly bufferPointers?: PointerFields | undefined;
}

function encodeScalar(label: string, typeName: string, value: unknown): Uint8Array {
  if (typeof value !== 'number' && typeof value !== 'bigint')
    throw new TypeError(
      `${label} must have a number or bigint as its value, received ${formatValue(value)}`,
    );
  if (!SCALAR_TYPE.test(typeName))
    throw new TypeError(
      `${label} must have a scalar type such as 'u32' or 'f32', received ${formatValue(typeName)}`,
    );
  const type = getDataType(typeName);
  const bytes = new Uint8Array(type.bits / 8);
  if (!type.isFloat) {
    if (typeof value === 'number' && !Number.isSafeInteger(value)) {
      const hint = Number.isInteger(value)
        ? 'pass a bigint'
        : `for a float, pass { type: 'f${type.bits}', value }`;
      throw new RangeError(
        `${label} is .${typeName} and must be a safe integer, received ${value}; ${hint}`,
      );
    }
    // Compilers declare signed parameters as unsigned, so either range is accepted.
    if (value < -(2 ** (type.bits - 1)) || value >= 2 ** type.bits)
      throw new RangeError(`${label} must fit in ${type.bits} bits, received ${value}`);
  }
  writeBits(
    bytes,
    0,
    bytes.length,
    type.isFloat ? encodeNumber(Number(value), type) : BigInt(value),
  );
  return bytes;
}

function validatePointers(
  label: string,
  pointers: PointerFields | undefined,
  size: number,
  pointerSize: number,
): PointerFields {
  for (const [key, view] of Object.entries(pointers ?? {})) {
    if (!/^\d+$/.test(key) || Number(key) + pointerSize > size)
      throw new RangeError(
        `${label} has ${size} bytes, and cannot contain a pointer at offset ${key}`,
      );
    if (!ArrayBuffer.isView(view))
      throw new TypeError(
        `${label} must have a typed array as pointers[${key}], received ${formatValue(view)}`,
      );
  }
  return pointers ?? {};
}

function encodeArgument(
  label: string,
  argument: KernelArgument,
  { parameter, size }: PlacedParameter,
  pointerSize: number,
): EncodedArgument {
  if (ArrayBuffer.isView(argument))
    return { bytes: new Uint8Array(pointerSize), pointers: { 0: argument } };
  if (typeof argument === 'number' || typeof argument === 'bigint') {
    if (parameter.dimensions.length > 0 || parameter.vector !== null)
      throw new TypeError(
        `${label} has ${size} bytes and no scalar type; pass { bytes } or { type, value }, received ${argument}`,
      );
    return { bytes: encodeScalar(label, parameter.dataType, argument), pointers: {} };
  }
  const fields: Partial<Record<'type' | 'value' | 'bytes' | 'buffer', unknown>> & {
    pointers?: PointerFields;
  } = Object(argument) as object;
  const { type, value, bytes, buffer, pointers } = fields;
  if (typeof type === 'string') return { bytes: encodeScalar(label, type, value), pointers: {} };
  if (ArrayBuffer.isView(bytes))
    return {
      bytes: viewBytes(bytes),
      pointers: validatePointers(label, pointers, bytes.byteLength, pointerSize),
    };
  if (!ArrayBuffer.isView(buffer))
    throw new TypeError(
      `${label} must be a typed array, a number, a bigint, { type, value }, { bytes } or { buffer }, received ${formatValue(argument)}`,
    );
  const bufferPointers = validatePointers(label, pointers, buffer.byteLength, pointerSize);
  return { bytes: new Uint8Array(pointerSize), pointers: { 0: buffer }, bufferPointers };
}

/** Validates the arguments of a launch, uploads their buffers and fills the parameter space. */
export function passArguments(
  memory: DeviceMemory,
  buffers: DeviceBuffers,
  parameters: readonly PlacedParameter[],
  values: readonly KernelArgument[],
): void {
  if (!Array.isArray(values as unknown))
    throw new TypeError(`options.arguments must be an array, received ${formatValue(values)}`);
  if (values.length !== parameters.length) {
    const names =
      parameters.length > 0 ? ` (${parameters.map(({ name }) => name).join(', ')})` : '';
    throw new RangeError(
      `options.arguments must have ${parameters.length} values${names}, received ${values.length}`,
    );
  }
  const pointerSize = memory.addressSize / 8;
  const owners = new Map<ArrayBufferView, { name: string; index: number }>();
  const encoded = parameters.map((parameter, index) => {
    const { name, size } = parameter;
    const label = `options.arguments[${index}] (\`${name}\`)`;
    const argument = encodeArgument(label, values[index]!, parameter, pointerSize);
    if (argument.bytes.length !== size) {
      const received = ArrayBuffer.isView(values[index])
        ? `a buffer, whose address has ${pointerSize}`
        : argument.bytes.length;
      throw new RangeError(`${label} must have ${size} bytes, received ${received}`);
    }
    for (const view of [
      ...Object.values(argument.pointers),
      ...Object.values(argument.bufferPointers ?? {}),
    ])
      owners.getOrInsert(view, { name, index });
    return argument;
  });
  buffers.uploadBuffers(owners);

  function writePointers(start: number, pointers: PointerFields): void {
    for (const [offset, view] of Object.entries(pointers))
      writeBits(
        memory.bytes,
        start + Number(offset),
        pointerSize,
        BigInt(buffers.getAddress(view)),
      );
  }

  const { start, end } = WINDOW_RANGES.param;
  const size = parameters.reduce(
    (top, parameter) => Math.max(top, parameter.offset + parameter.size!),
    0,
  );
  if (size > end - start)
    throw new RangeError(`The kernel's parameters have ${size} bytes; the limit is ${end - start}`);
  memory.bytes.fill(0, CONSTANT_BASE + start, CONSTANT_BASE + start + size);
  memory.setValidity(start, end - start, false);
  memory.setValidity(start, size, true);
  encoded.forEach(({ bytes, pointers, bufferPointers }, index) => {
    const address = CONSTANT_BASE + start + parameters[index]!.offset;
    memory.bytes.set(bytes, address);
    writePointers(address, pointers);
    if (bufferPointers) writePointers(buffers.getPhysicalAddress(pointers[0]!), bufferPointers);
  });
}
