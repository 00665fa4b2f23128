import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Returns the path of a program in a directory of `PTX_TOOLS_PATH`, or else of `PATH`. */
export function findProgram(name: string): string | undefined {
  const directories = [process.env.PTX_TOOLS_PATH, process.env.PATH]
    .join(delimiter)
    .split(delimiter);
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  return directories
    .filter((directory) => directory !== '')
    .map((directory) => join(directory, file))
    .find(isExecutable);
}

/** Whether all these programs are installed: `describe.skipIf(!hasPrograms('ptxas'))`. */
export function hasPrograms(...names: string[]): boolean {
  return names.every((name) => findProgram(name) !== undefined);
}

/** Runs a program to completion, regardless of its exit status. */
export function tryRunProgram(
  name: string,
  args: readonly string[],
  options: SpawnSyncOptions = {},
) {
  const { error, status, stdout, stderr } = spawnSync(findProgram(name) ?? name, args, {
    maxBuffer: 1 << 30,
    ...options,
    encoding: 'utf8',
  });
  if (error) throw new Error(`Cannot run ${name}: ${error.message}`);
  return { status, stdout, stderr };
}

/** Runs a program that must succeed, and returns its standard output. */
export function runProgram(
  name: string,
  args: readonly string[],
  options?: SpawnSyncOptions,
): string {
  const { status, stdout, stderr } = tryRunProgram(name, args, options);
  if (status !== 0) throw new Error(`${name} ${args.join(' ')} failed:\n${stderr}`);
  return stdout;
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
