import { spawnSync } from 'node:child_process';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { describeError, InputError, UsageError } from '../framework/index.ts';

/** An installed ptxas. */
export interface Assembler {
  readonly path: string;
  /** The numbers of the architectures that it supports, in ascending order. */
  readonly architectures: readonly number[];
}

/** What `ptxas --verbose` reports for one function. Sizes are in bytes. */
export interface ResourceUsage {
  /** `null` for a device function, whose registers are counted in the kernels that call it. */
  registers: number | null;
  spillStores: number;
  spillLoads: number;
  /** For a kernel, includes the frames of its callees if ptxas can determine them. */
  stack: number;
}

/** @throws {UsageError} If ptxas is not installed. */
export function findAssembler(): Assembler {
  const { PTXAS, CUDA_HOME, CUDA_PATH } = process.env;
  const toolkitPaths = [CUDA_HOME, CUDA_PATH, '/usr/local/cuda'].flatMap((directory) =>
    directory ? [join(directory, 'bin', 'ptxas')] : [],
  );
  for (const path of PTXAS ? [PTXAS] : ['ptxas', ...toolkitPaths]) {
    const { status, stdout } = spawnSync(path, ['--help'], { encoding: 'utf8' });
    if (status !== 0) continue;
    const architectures = Array.from(stdout.matchAll(/'sm_(\d+)'/g), (match) => Number(match[1]));
    return { path, architectures: architectures.sort((a, b) => a - b) };
  }
  throw new UsageError(
    PTXAS
      ? `cannot run ${PTXAS}, which the PTXAS environment variable specifies`
      : 'ptxas is not installed; add it to PATH, or set the PTXAS environment variable to its path',
  );
}

/** Returns `moduleTarget`, or the oldest newer architecture if `assembler` does not support it. */
export function selectTarget({ architectures }: Assembler, moduleTarget: string): string {
  const number = Number(/\d+/.exec(moduleTarget)?.[0]);
  const supportedNumber = architectures.find((candidate) => candidate >= number) ?? number;
  const isBaseTarget = /\d$/.test(moduleTarget);
  return isBaseTarget ? `sm_${supportedNumber}` : moduleTarget.replace(/^compute/, 'sm');
}

/**
 * Assembles `text`. A module with unresolved external symbols is assembled as relocatable code.
 *
 * @throws {InputError} If ptxas rejects the module.
 */
export function measureResources({ path }: Assembler, text: string, args: readonly string[]) {
  const input = toAssemblerText(text);
  const runAssembler = (...modeArgs: string[]) =>
    spawnSync(path, ['--verbose', ...modeArgs, ...args, '--output-file', devNull, '-'], {
      input,
      encoding: 'utf8',
      maxBuffer: Infinity,
    });
  const wholeProgram = runAssembler();
  const isRelocatable = wholeProgram.status !== 0;
  const { status, stdout, stderr } = isRelocatable ? runAssembler('--compile-only') : wholeProgram;
  if (status === 0) return { isRelocatable, usageByName: parseVerboseOutput(stdout + stderr) };
  const messages = (wholeProgram.stderr ?? '')
    .replace(/^(ptxas info| ).*\n|^ptxas \S+_stdin, /gm, '')
    .trimEnd();
  const cause = messages || wholeProgram.signal || describeError(wholeProgram.error);
  throw new InputError(`ptxas failed:\n${cause}`);
}

/** ptxas rejects a byte order mark, a trailing NUL and non-ASCII comments, and misreads a lone CR. */
function toAssemblerText(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(/[^\t-~]/g, ' ');
}

/** ptxas compiles a device function once per kernel; the result has the maximum of each value. */
export function parseVerboseOutput(output: string): Map<string, ResourceUsage> {
  const usageByName = new Map<string, ResourceUsage>();
  for (const section of output.split('Function properties for ').slice(1)) {
    const usage = usageByName.getOrInsertComputed(/^\S*/.exec(section)![0], () => ({
      registers: null,
      spillStores: 0,
      spillLoads: 0,
      stack: 0,
    }));
    const readField = (field: keyof ResourceUsage, pattern: RegExp) => {
      const match = pattern.exec(section);
      if (match) usage[field] = Math.max(usage[field] ?? 0, Number(match[1]));
    };
    readField('registers', /Used (\d+) registers/);
    readField('spillStores', /(\d+) bytes spill stores/);
    readField('spillLoads', /(\d+) bytes spill loads/);
    readField('stack', /(\d+) bytes stack frame/);
    readField('stack', /(\d+) bytes cumulative stack size/);
  }
  return usageByName;
}
