import { dirname } from 'node:path';
import { decodeText } from '@ptx/fatbin';
import { createBuffer, listElementTypes, type ScalarType } from '@ptx/interpreter';
import * as v from 'valibot';
import { describeError, UsageError, type Session } from '../framework/index.ts';
import { readInputFile } from '../framework/read-file.ts';
import {
  parseArgument,
  parseNumber,
  toUntypedScalar,
  type BufferArgument,
  type LaunchArgument,
} from './argument-syntax.ts';

/** A launch, from a file or from the command line. */
export interface LaunchDescription {
  readonly kernel?: string | undefined;
  readonly grid?: number | readonly number[] | undefined;
  readonly block?: number | readonly number[] | undefined;
  readonly cluster?: number | readonly number[] | undefined;
  readonly sharedBytes?: number | undefined;
  readonly tolerance?: number | undefined;
  readonly arguments: readonly LaunchArgument[];
  readonly variables: ReadonlyMap<string, LaunchArgument>;
}

const optionalNumber = v.optional(v.number());
const dimensions = v.optional(v.union([v.number(), v.array(v.number())]));
const scalar = v.pipe(
  v.union([v.number(), v.string()]),
  v.transform((value) => (typeof value === 'string' ? parseNumber(value) : value)),
);
const base64 = v.pipe(
  v.string(),
  v.base64(),
  v.transform((text) => Uint8Array.fromBase64(text)),
);

const bufferSchema = v.strictObject({
  type: v.picklist(listElementTypes()),
  size: optionalNumber,
  length: optionalNumber,
  input: v.optional(base64),
  output: v.optional(base64),
  values: v.optional(v.array(scalar)),
  fill: v.optional(v.picklist(['zeros', 'range', 'random'])),
  min: optionalNumber,
  max: optionalNumber,
  seed: optionalNumber,
});

const argumentSchema = v.union(
  [
    v.number(),
    v.string(),
    v.strictObject({ type: v.string(), value: scalar }),
    v.strictObject({ buffer: v.number() }),
    v.strictObject({ bytes: base64 }),
  ],
  'expected a number, a string, { type, value }, { buffer } or { bytes }',
);

// Other top-level fields are allowed, so that a file can carry notes for other tools.
const launchSchema = v.object({
  kernel: v.optional(v.string()),
  grid: dimensions,
  block: dimensions,
  cluster: dimensions,
  sharedBytes: optionalNumber,
  tolerance: optionalNumber,
  arguments: v.optional(v.array(argumentSchema), []),
  buffers: v.optional(v.array(bufferSchema), []),
  variables: v.optional(v.record(v.string(), argumentSchema), {}),
});

function createListedBuffer(
  { size, input, output, ...options }: v.InferOutput<typeof bufferSchema>,
  defaultSeed: number,
): BufferArgument {
  const { type } = options;
  const byteCount = size ?? input?.length ?? output?.length;
  const length =
    options.length ?? (byteCount && byteCount / createBuffer({ type, length: 1 }).byteLength);
  const data = createBuffer({ seed: defaultSeed, ...options, length });
  for (const [name, bytes] of Object.entries({ input, output }))
    if (bytes && bytes.length !== data.byteLength)
      throw new Error(`a buffer of ${data.byteLength} bytes has an ${name} of ${bytes.length}`);
  if (input) new Uint8Array(data.buffer).set(input);
  return { data, type, expected: output };
}

/** JSON numbers beyond 2^53 are kept exact. */
function reviveInteger(_: string, value: unknown, context?: { source?: string }): unknown {
  return typeof value === 'number' &&
    !Number.isSafeInteger(value) &&
    /^-?\d+$/.test(context?.source ?? '')
    ? context!.source
    : value;
}

/** @throws {UsageError} If the file cannot be read or is not a launch. */
export function readLaunchFile(path: string, seed: number, session: Session): LaunchDescription {
  session.registerInput(path);
  try {
    const json: unknown = JSON.parse(
      decodeText(readInputFile(path)).text.replace(/^\ufeff/, ''),
      reviveInteger,
    );
    const { output, success, issues } = v.safeParse(launchSchema, json);
    if (!success)
      throw new Error(`${v.getDotPath(issues[0]) ?? 'the top level'}: ${issues[0].message}`);
    const buffers = output.buffers.map((buffer, index) => createListedBuffer(buffer, seed + index));
    const convertArgument = (
      argument: v.InferOutput<typeof argumentSchema>,
      index: number,
    ): LaunchArgument => {
      if (typeof argument === 'string')
        return parseArgument(argument, { session, seed: seed + index, directory: dirname(path) });
      if (typeof argument === 'number') return toUntypedScalar(argument);
      if ('bytes' in argument) return argument;
      if ('type' in argument) return { type: argument.type as ScalarType, value: argument.value };
      const buffer = buffers[argument.buffer];
      if (!buffer) throw new Error(`there is no buffer ${argument.buffer}`);
      return buffer;
    };
    const variables = Object.entries(output.variables).map(
      ([name, value], index) => [name, convertArgument(value, index)] as const,
    );
    return {
      ...output,
      arguments: output.arguments.map(convertArgument),
      variables: new Map(variables),
    };
  } catch (error) {
    throw new UsageError(`cannot read the launch ${path}: ${describeError(error)}`, {
      cause: error,
    });
  }
}
