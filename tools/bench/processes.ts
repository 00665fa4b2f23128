import { fileURLToPath } from 'node:url';
import { getPtxasArchitecture, findProgram, runProgram, tryRunProgram } from '../testing/index.ts';
import { computeMedian } from './measure.ts';
import type { BenchInput, Job } from './suite.ts';

/** A program and its arguments. */
export type CommandLine = readonly string[];

const timer = fileURLToPath(new URL('time-commands.js', import.meta.url));

/** Returns the median process time of each command. Runs are interleaved to spread noise evenly. */
export function timeCommands(commands: readonly CommandLine[], rounds = 5): number[] {
  const input = JSON.stringify({ commands, rounds });
  const { status, stdout, stderr } = tryRunProgram(process.execPath, [timer], { input });
  if (status !== 0) throw new Error(stderr.trim());
  return (JSON.parse(stdout) as number[][]).map(computeMedian);
}

/** Returns the mean time of `job` in a fresh process, excluding start-up and warm-up. */
export function timeIsolatedJob(job: Job, { path }: BenchInput, sampleCount: number): number {
  const script = fileURLToPath(new URL('time-job.ts', import.meta.url));
  const args = [script, job.isolatedSuiteUrl!, job.name, path, String(sampleCount)];
  return Number(runProgram(process.execPath, args));
}

/** Returns the baseline command: ptxas parsing and checking a file, without generating code. */
export function getPtxasCommand({ path, text }: BenchInput): CommandLine | undefined {
  const ptxas = findProgram('ptxas');
  if (!ptxas) return undefined;
  const command = [ptxas, `-arch=compute_${getPtxasArchitecture(text)}`, path];
  return [command, [...command, '-c']].find(
    (line) => tryRunProgram(ptxas, line.slice(1)).status === 0,
  );
}

/** Returns the command for an external parser. The file replaces `{}`, or is appended. */
export function getPeerCommand(peer: string, path: string): CommandLine {
  const script = peer.includes('{}') ? peer.replaceAll('{}', '"$1"') : `${peer} "$1"`;
  return ['sh', '-c', script, 'sh', path];
}

/**
 * Runs a peer that times itself, and returns the milliseconds on the last line of its output.
 * Returns `NaN` if the peer rejects the file.
 */
export function readPeerTime([program, ...args]: CommandLine): number {
  const { status, stdout } = tryRunProgram(program!, args);
  if (status !== 0) return NaN;
  const lastLine = stdout.trimEnd().split('\n').at(-1);
  const time = Number(lastLine);
  if (time > 0) return time;
  throw new Error(`Expected a time in milliseconds, received ${JSON.stringify(lastLine)}`);
}
