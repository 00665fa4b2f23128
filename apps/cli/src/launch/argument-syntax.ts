// Kernel arguments as they are written on the command line.
import { resolve } from 'node:path';
import {
  createBuffer,
  listElementTypes,
  type BufferOptions,
  type ElementType,
} from '@ptx/interpreter';
import type { KernelArgument, ScalarType } from '@ptx/interpreter';
import { describeError, UsageError, type Session } from '../framework/index.ts';
import { readNpyFile, type HostBuffer } from './npy.ts';

export const ARGUMENT_HELP = `
Arguments, one for each parameter of the kernel:
  1000, -2.5, 0xff       a scalar of the parameter's type
  f32=2                  a scalar of the named type
  f32=1,f32=3,s32=4      a struct, with each field aligned to its size
  x.npy                  a buffer from a NumPy file
  zeros:f32:1000         a buffer of 1000 zeros
  range:s32:1000         0, 1, 2, ...
  random:f16:1000:-1:1   seeded random values; the bounds are optional
  values:u8:3,1,4        the listed values

Example:
  ptxkit run saxpy.ptx --grid 4 --block 256 1000 2 range:f32:1000 zeros:f32:1000`;

/** A buffer, with the contents that it must have after the launch if those are known. */
export interface BufferArgument extends HostBuffer {
  readonly expected?: Uint8Array | undefined;
}

export type LaunchArgument = BufferArgument | Exclude<KernelArgument, ArrayBufferView>;

export interface ArgumentContext {
  readonly session: Session;
  readonly seed: number;
  /** What a relative path is resolved against, if not the working directory. */
  readonly directory?: string;
}

export function isBufferArgument(argument: LaunchArgument): argument is BufferArgument {
  return typeof argument === 'object' && 'data' in argument;
}

/** Integers are exact, whatever their size. */
export function parseNumber(text: string): number | bigint {
  const [, sign, digits] = /^([-+]?)(\d+|0x[\da-f]+)$/i.exec(text) ?? [];
  if (digits && text !== '-0') return sign === '-' ? -BigInt(digits) : BigInt(digits);
  const value = Number(text.replace(/^([-+]?)inf$/i, '$1Infinity'));
  if (text.trim() === '' || (Number.isNaN(value) && !/^nan$/i.test(text)))
    throw new Error(`'${text}' is not a number`);
  return value;
}

/** Makes a whole number a bigint; a remaining number is a float for a `.b32` or `.b64` parameter. */
export function toUntypedScalar(value: number | bigint): number | bigint {
  return Number.isSafeInteger(value) && !Object.is(value, -0) ? BigInt(value) : value;
}

function parseStruct(fields: readonly string[]): Uint8Array {
  const bytes: number[] = [];
  let maxSize = 1;
  const padTo = (alignment: number) =>
    bytes.push(...new Uint8Array((alignment - (bytes.length % alignment)) % alignment));
  for (const field of fields) {
    const [type, value = ''] = field.split('=') as [ElementType, string?];
    const element = createBuffer({ type, values: [parseNumber(value)] });
    maxSize = Math.max(maxSize, element.byteLength);
    padTo(element.byteLength);
    bytes.push(...new Uint8Array(element.buffer));
  }
  padTo(maxSize);
  return Uint8Array.from(bytes);
}

function parseGenerator(text: string, seed: number): HostBuffer {
  const [fill, type, list, ...bounds] = text.split(':') as [
    string,
    ElementType,
    string?,
    ...string[],
  ];
  if (!['zeros', 'range', 'random', 'values'].includes(fill))
    throw new Error(`'${fill}' is not zeros, range, random or values`);
  if (list === undefined || (bounds.length !== 0 && (fill !== 'random' || bounds.length !== 2)))
    throw new Error(
      `expected ${fill}:TYPE:${fill === 'values' ? 'LIST' : 'LENGTH'}, where TYPE is one of ${listElementTypes().join(', ')}`,
    );
  const [min, max] = bounds.map((bound) => Number(parseNumber(bound)));
  const options: BufferOptions =
    fill === 'values'
      ? { type, values: list.split(',').map(parseNumber) }
      : {
          type,
          length: Number(parseNumber(list)),
          fill: fill as BufferOptions['fill'],
          min,
          max,
          seed,
        };
  return { data: createBuffer(options), type };
}

/** @throws {UsageError} If `text` has none of the forms in `ARGUMENT_HELP`. */
export function parseArgument(
  text: string,
  { session, seed, directory }: ArgumentContext,
): LaunchArgument {
  if (/\.npy$/i.test(text))
    return readNpyFile(directory ? resolve(directory, text) : text, session);
  try {
    if (text.includes(':')) return parseGenerator(text, seed);
    if (!text.includes('='))
      return text.includes('.') ? parseNumber(text) : toUntypedScalar(parseNumber(text));
    if (text.includes(',')) return { bytes: parseStruct(text.split(',')) };
    const [type, value] = text.split('=', 2) as [ScalarType, string];
    return { type, value: parseNumber(value) };
  } catch (error) {
    throw new UsageError(`invalid argument '${text}': ${describeError(error)}`, { cause: error });
  }
}
