import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { root } from '../testing/index.ts';
import { runMutations, type Failure, type MutationOptions } from './run.ts';

const options = new Command('pnpm mutation')
  .description('Runs every package on mutated fixtures to detect crashes, hangs and lost bytes.')
  .option('--count <number>', 'the number of inputs', Number, 10_000)
  .option('--seed <number>', 'the random seed', Number, 1)
  .option('--first <number>', 'the index of the first input', Number, 0)
  .option('--only <regex>', 'the packages to run', (text) => new RegExp(text))
  .option('--rotate', 'run only the round trip and one other package on each text')
  .parse()
  .opts<MutationOptions>();

const outputDirectory = join(root, '.cache', 'mutation');

/** Failures with the same cause have the same target, message prefix and top stack frame. */
function getFailureKey({ target, error }: Failure): string {
  const stackFrame = /\bat .*/.exec(error.stack ?? '')?.[0];
  return `${target} ${/^[a-z ]*/i.exec(error.message)} ${stackFrame}`;
}

const failureKeys = new Set<string>();
let failureCount = 0;
for (const failure of runMutations(options)) {
  failureCount++;
  if (failureKeys.has(getFailureKey(failure))) continue;
  failureKeys.add(getFailureKey(failure));
  const path = join(outputDirectory, `${options.seed}-${failure.index}`);
  mkdirSync(outputDirectory, { recursive: true });
  writeFileSync(path, failure.bytes);
  console.log(
    `${failure.target} fails on input ${failure.index} (${path})\n${failure.error.stack}\n`,
  );
}
console.log(`${options.count} inputs, ${failureCount} failures of ${failureKeys.size} kinds`);
process.exitCode = failureCount > 0 ? 1 : 0;
