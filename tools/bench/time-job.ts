// Prints the mean time of one job in a fresh process, in milliseconds.
// Usage: node time-job.ts SUITE_URL JOB_NAME FILE SAMPLE_COUNT
import { readInput } from './inputs.ts';
import { measureMeanTime } from './measure.ts';
import type { Suite } from './suite.ts';

const [suiteUrl, jobName, path, sampleCount] = process.argv.slice(2);
const suite: Suite = (await import(suiteUrl!)).default;
const run = suite.jobs!.find(({ name }) => name === jobName)!.prepare(readInput(path!));
// The first measurement is discarded: other jobs are also timed after V8 has optimized them.
measureMeanTime(run);
console.log(measureMeanTime(run, Number(sampleCount)));
