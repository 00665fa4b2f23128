import { createBuffer, listElementTypes } from '@ptx/interpreter';
import type { ElementArray, ElementType, KernelArgument, LaunchOptions } from '@ptx/interpreter';
import { getElementSize, isElementType, parseElement } from './elements.ts';
import type { FormSignature } from './form-signature.ts';
import { BUFFER_FILLS, POINTER_SIZE, type ArgumentForm, type LaunchForm } from './launch-form.ts';

export interface LaunchBuffer {
  readonly name: string;
  readonly type: ElementType;
  readonly array: ElementArray;
}

type BufferForm = Omit<ArgumentForm, 'kind'>;
type BufferAllocator = (name: string, form: BufferForm) => ElementArray;

const MAX_BUFFER_BYTES = 64 * 2 ** 20;

/**
 * Converts `form` to the interpreter's options. Every call returns new buffers with equal contents.
 *
 * @throws RangeError that names the invalid field.
 */
export function parseLaunch(form: LaunchForm, { parameters }: FormSignature) {
  const buffers: LaunchBuffer[] = [];
  const allocateBuffer: BufferAllocator = (name, bufferForm) => {
    const array = parseBuffer(bufferForm, buffers.length + 1);
    buffers.push({ name, type: bufferForm.type, array });
    return array;
  };
  const options: LaunchOptions = {
    grid: parseField('Grid', () => parseDimensions(form.grid)),
    block: parseField('Block', () => parseDimensions(form.block)),
    cluster: form.cluster.trim()
      ? parseField('Cluster', () => parseDimensions(form.cluster))
      : undefined,
    sharedBytes: parseField('Shared bytes', () => parseCount(form.sharedBytes, 0, 2 ** 31)),
    sanitize: form.sanitize,
    arguments: parameters.map(({ label, size }, index) => {
      const argument = form.arguments[index]!;
      return parseField(label, (): KernelArgument => {
        if (argument.kind === 'buffer') return allocateBuffer(label, argument);
        if (argument.kind === 'scalar')
          return { bytes: encodeScalar(argument.type, argument.value) };
        return parseStruct(argument.value, size, (offset, field) =>
          allocateBuffer(`${label}+${offset}`, field),
        );
      });
    }),
  };
  return { options, buffers };
}

function parseField<Value>(label: string, parseValue: () => Value): Value {
  try {
    return parseValue();
  } catch (cause) {
    throw cause instanceof RangeError
      ? new RangeError(`${label}: ${cause.message}`, { cause })
      : cause;
  }
}

function parseDimensions(text: string): number[] {
  if (/^\d+([\s,x×]+\d+){0,2}$/.test(text.trim())) return text.match(/\d+/g)!.map(Number);
  throw new RangeError(`expected 1 to 3 integers, such as '16, 16', received '${text}'`);
}

function parseCount(text: string, min: number, max: number): number {
  const count = text.trim() === '' ? NaN : Number(text);
  if (Number.isInteger(count) && count >= min && count <= max) return count;
  throw new RangeError(`expected an integer from ${min} to ${max}, received '${text}'`);
}

function parseBuffer(
  { type, length: lengthText, fill, value }: BufferForm,
  seed: number,
): ElementArray {
  const length = parseCount(lengthText, 1, MAX_BUFFER_BYTES / getElementSize(type));
  if (fill !== 'values') return createBuffer({ type, length, fill, seed });
  const words = value.match(/[^\s,]+/g) ?? [''];
  return createBuffer({ type, length, values: words.map((word) => parseElement(type, word)) });
}

function encodeScalar(type: ElementType, text: string): Uint8Array {
  return new Uint8Array(createBuffer({ type, values: [parseElement(type, text.trim())] }).buffer);
}

/** Lays out fields such as `f32 1.5, u8[100] range` with natural alignment, padded with zeros. */
function parseStruct(
  text: string,
  size: number,
  allocateField: (offset: number, form: BufferForm) => ElementArray,
) {
  const bytes = new Uint8Array(size);
  const pointers: Record<number, ElementArray> = {};
  let offset = 0;
  for (const field of text.split(',').filter((field) => field.trim() !== '')) {
    const [, type, length, value = ''] = /^(\w*)\s*(?:\[(.*?)\])?[\s=]*(.*)$/s.exec(field.trim())!;
    if (!isElementType(type)) {
      throw new RangeError(
        `expected a field that starts with one of ${listElementTypes().join(', ')}, received '${field.trim()}'`,
      );
    }
    const fieldSize = length === undefined ? getElementSize(type) : POINTER_SIZE;
    offset = Math.ceil(offset / fieldSize) * fieldSize;
    if (offset + fieldSize > size)
      throw new RangeError(`the fields exceed the parameter's ${size} bytes`);
    if (length === undefined) {
      bytes.set(encodeScalar(type, value), offset);
    } else {
      const fill = BUFFER_FILLS.find((name) => name === (value || 'zeros')) ?? 'values';
      pointers[offset] = allocateField(offset, { type, length, fill, value });
    }
    offset += fieldSize;
  }
  return { bytes, pointers };
}
