import type { KernelArgument, KernelParameter, LaunchOptions } from '@ptx/interpreter';
import { InvalidArgumentError } from 'commander';
import { UsageError, type CommonOptions } from '../framework/index.ts';
import { isBufferArgument, type LaunchArgument } from './argument-syntax.ts';
import type { LaunchDescription } from './launch-file.ts';
import type { LoadedKernel } from './load-kernel.ts';

/** The flags of `ptxkit run`. */
export interface RunOptions
  extends CommonOptions, Omit<LaunchDescription, 'arguments' | 'variables'> {
  readonly launch?: string;
  readonly set?: readonly string[];
  readonly seed: number;
  readonly sanitize: boolean;
  readonly profile?: boolean;
  readonly compare?: string;
  readonly save?: string;
  readonly instructionLimit?: number;
  readonly stackBytes?: number;
}

export function parseDimensions(text: string): number[] {
  if (!/^[1-9]\d*([,x][1-9]\d*){0,2}$/.test(text))
    throw new InvalidArgumentError(
      'It must be one to three positive integers, such as 256 or 16,16.',
    );
  return text.split(/[,x]/).map(Number);
}

export function parseTolerance(text: string): number {
  if (text.trim() === '' || !(Number(text) >= 0))
    throw new InvalidArgumentError('It must be a non-negative number.');
  return Number(text);
}

function toKernelArgument(argument: LaunchArgument, { type }: KernelParameter): KernelArgument {
  if (isBufferArgument(argument)) return argument.data;
  // LLVM declares a float parameter with a bit type. An integer argument is a bigint here.
  const isFloat = typeof argument === 'number' && (type === 'b32' || type === 'b64');
  return isFloat ? { type: type === 'b32' ? 'f32' : 'f64', value: argument } : argument;
}

/** @throws {UsageError} If the number of arguments is wrong; the message lists the parameters. */
export function createLaunchOptions(
  launch: LaunchDescription,
  { program, name }: LoadedKernel,
): LaunchOptions {
  const { parameters, requiredBlock, requiredCluster } = program.getSignature(name);
  if (launch.arguments.length !== parameters.length) {
    const list = parameters
      .map(({ type, name: parameterName }) => `\n  ${type} ${parameterName}`)
      .join('');
    throw new UsageError(
      `${name} takes ${parameters.length} arguments, received ${launch.arguments.length}${list}`,
    );
  }
  const {
    cluster,
    sharedBytes,
    grid = cluster ?? requiredCluster ?? 1,
    block = requiredBlock ?? 1,
  } = launch;
  return {
    grid,
    block,
    cluster,
    sharedBytes,
    arguments: parameters.map((parameter, index) =>
      toKernelArgument(launch.arguments[index]!, parameter),
    ),
  };
}

/** The interpreter's messages name its options; this names the flags instead. */
export function rewordOptionError(error: unknown): unknown {
  if (!(error instanceof RangeError || error instanceof TypeError)) return error;
  const message = error.message
    .replace(/options\.arguments\[(\d+)\]/, 'argument $1')
    .replace(
      /options\.(\w+)/,
      (_, name: string) => `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`,
    );
  return new UsageError(message, { cause: error });
}
