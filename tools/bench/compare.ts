import { MB } from './inputs.ts';
import { computeGeometricMean, measureMeanTime } from './measure.ts';
import { formatByteSize, formatNumber, printTable } from './print.ts';
import {
  getPeerCommand,
  getPtxasCommand,
  readPeerTime,
  timeCommands,
  timeIsolatedJob,
} from './processes.ts';
import type { BenchInput, Job } from './suite.ts';

/** An external parser, as a shell command. */
export interface ExternalParser {
  readonly command: string;
  /** If true, it prints its own in-process time; otherwise the entire process is timed. */
  readonly isSelfTimed: boolean;
}

interface Benchmark {
  readonly name: string;
  readonly goal?: number;
  measureTime(input: BenchInput): number;
}

/** The time of a benchmark on each input, in milliseconds. `NaN` marks a failure. */
interface Row {
  readonly name: string;
  readonly goal?: number;
  readonly times: number[];
}

/** Times each job and external parser on each input, interleaved with ptxas, and prints tables. */
export function compareJobs(
  jobs: readonly Job[],
  peers: readonly ExternalParser[],
  inputs: readonly BenchInput[],
  sampleCount: number,
): void {
  const benchmarks: Benchmark[] = [
    ...jobs.map((job) => ({
      ...job,
      measureTime: (input: BenchInput) =>
        job.isolatedSuiteUrl
          ? timeIsolatedJob(job, input, sampleCount)
          : measureMeanTime(job.prepare(input), sampleCount),
    })),
    ...peers.map(({ command, isSelfTimed }) => ({
      name: command,
      measureTime({ path }: BenchInput) {
        const commandLine = getPeerCommand(command, path);
        return isSelfTimed
          ? readPeerTime(commandLine)
          : timeCommands([commandLine], sampleCount)[0]!;
      },
    })),
  ];
  if (benchmarks.length === 0) return;
  const ptxas: Row = { name: 'ptxas', times: [] };
  const rows = benchmarks.map(({ name, goal }): Row => ({ name, goal, times: [] }));
  for (const input of inputs) {
    console.error(`Timing ${input.name}`);
    const command = getPtxasCommand(input);
    const timePtxas = () => (command ? timeCommands([command], sampleCount)[0]! : NaN);
    // ptxas is timed before and after the jobs, because the speed of a shared machine drifts.
    const timeBefore = timePtxas();
    benchmarks.forEach((benchmark, index) =>
      rows[index]!.times.push(timeOrReport(benchmark, input)),
    );
    ptxas.times.push(computeGeometricMean([timeBefore, timePtxas()]));
  }

  printSpeeds([ptxas, ...rows], inputs);
  printRatios(rows, ptxas, inputs, 'ptxas -arch=compute_XX');
  const jobRows = rows.slice(0, jobs.length).map(({ name, times }) => ({ name, times }));
  for (const peerRow of rows.slice(jobs.length)) printRatios(jobRows, peerRow, inputs);
}

function timeOrReport(benchmark: Benchmark, input: BenchInput): number {
  try {
    return benchmark.measureTime(input);
  } catch (error) {
    console.error(`${benchmark.name} failed on ${input.name}: ${(error as Error).message}`);
    process.exitCode = 1;
    return NaN;
  }
}

function printSpeeds(rows: readonly Row[], inputs: readonly BenchInput[]): void {
  printTable('MB/s. The mean is geometric, over the files of 0.5 to 10 MB that have a result.', [
    createHeading(inputs),
    ['size', ...inputs.map(({ text }) => formatByteSize(text.length))],
    ...rows.map(({ name, times }) => {
      const speeds = times.map((time, index) => inputs[index]!.text.length / MB / (time / 1000));
      return [name, ...[...speeds, computeFileMean(speeds, inputs)].map(formatCell)];
    }),
  ]);
}

function printRatios(
  rows: readonly Row[],
  baseline: Row,
  inputs: readonly BenchInput[],
  baselineName = baseline.name,
): void {
  if (baseline.times.every(Number.isNaN)) {
    return console.log(`\nNo ratios: ${baseline.name} is missing or rejects every file.`);
  }
  printTable(`Multiples of the speed of ${baselineName}.`, [
    [...createHeading(inputs), 'Goal'],
    ...rows.map(({ name, goal, times }) => {
      const ratios = times.map((time, index) => baseline.times[index]! / time);
      const mean = computeFileMean(ratios, inputs);
      const verdict = goal === undefined ? '' : `${goal}${mean < goal ? ' (missed)' : ''}`;
      return [name, ...[...ratios, mean].map(formatCell), verdict];
    }),
  ]);
}

function createHeading(inputs: readonly BenchInput[]): string[] {
  return ['Job', ...inputs.map(({ name }) => name.replace(/\.ptx$/, '')), 'Mean'];
}

/** Smaller files are excluded because process start-up dominates the time of ptxas on them. */
function computeFileMean(values: readonly number[], inputs: readonly BenchInput[]): number {
  const isInRange = ({ text }: BenchInput) => text.length >= 0.5 * MB && text.length <= 10.1 * MB;
  return computeGeometricMean(
    values.filter((value, index) => isInRange(inputs[index]!) && !Number.isNaN(value)),
  );
}

function formatCell(value: number): string {
  return Number.isNaN(value) ? '-' : formatNumber(value);
}
