import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { withTemporaryDirectory } from './files.ts';
import { tryRunProgram } from './programs.ts';

export interface PtxasResult {
  readonly accepted: boolean;
  /** The standard output and standard error of ptxas. */
  readonly output: string;
  readonly errors: readonly { readonly line: number | undefined; readonly message: string }[];
}

/** Returns the suffix of the `sm_` or `compute_` architecture to pass to ptxas: `75`, `90a`. */
export function getPtxasArchitecture(text: string): string {
  const [, number = '0', suffix = ''] =
    /^\s*\.target\b[^\n]*?(?:sm|compute)_(\d+)([af]?)/m.exec(text) ?? [];
  return Number(number) < 75 ? '75' : number + suffix;
}

/** Whether ptxas accepts a module, whole or as relocatable code. No code is generated. */
export function runPtxas(text: string, { relocatable = true } = {}): PtxasResult {
  return withTemporaryDirectory({ 'module.ptx': text }, (cwd) => {
    const args = [`-arch=compute_${getPtxasArchitecture(text)}`, 'module.ptx'];
    const wholeProgram = tryRunProgram('ptxas', args, { cwd });
    const accepted =
      wholeProgram.status === 0 ||
      (relocatable && tryRunProgram('ptxas', ['-c', ...args], { cwd }).status === 0);
    const matches = wholeProgram.stderr.matchAll(
      /(?:line (\d+); |^ptxas )(?:error|fatal) *: (.*)/gm,
    );
    const errors = [...matches].map(([, line, message = '']) => ({
      line: line === undefined ? undefined : Number(line),
      message,
    }));
    return { accepted, output: wholeProgram.stderr, errors: accepted ? [] : errors };
  });
}

/** Returns the cubin of a module. Two texts without debug information are equivalent if these are equal. */
export function assemble(text: string, flags: readonly string[] = []): Buffer {
  return withTemporaryDirectory({ 'module.ptx': text }, (cwd) => {
    const args = [
      `-arch=sm_${getPtxasArchitecture(text)}`,
      ...flags,
      '-o',
      'module.cubin',
      'module.ptx',
    ];
    const { status, stderr } = tryRunProgram('ptxas', args, { cwd });
    if (status !== 0) throw new Error(`ptxas failed:\n${stderr}`);
    return readFileSync(join(cwd, 'module.cubin'));
  });
}
