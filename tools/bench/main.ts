import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { Command } from 'commander';
import { hasPrograms, runProgram } from '../testing/index.ts';
import { compareJobs } from './compare.ts';
import { readInput, getStandardInputs } from './inputs.ts';
import type { Suite } from './suite.ts';

const program = new Command('pnpm bench')
  .description('Times the toolkit relative to ptxas.')
  .argument('[file...]', 'PTX files to measure on, in place of the standard inputs')
  .option('--standard', 'measure on the standard inputs as well as on the files given')
  .option('--only <regex>', 'run the suites, jobs and reports whose name matches')
  .option('--all', 'also run the slow suites: every analysis and transform, and growth')
  .option('--peer <command...>', 'also time an external parser as a process; {} is the file')
  .option('--timed-peer <command...>', 'the same, for one that prints its own mean time in ms')
  .option('--samples <count>', 'timing samples for each figure', Number, 5)
  .option('--list', 'list the suites, jobs and reports')
  .parse();
const options = program.opts<{
  standard?: boolean;
  only?: string;
  all?: boolean;
  peer?: string[];
  timedPeer?: string[];
  samples: number;
  list?: boolean;
}>();

const only = new RegExp(options.only ?? '');
const suiteDirectory = new URL('suites/', import.meta.url);
const jobs = [];
const reports = [];
for (const file of readdirSync(suiteDirectory).sort()) {
  const name = file.replace(/\.ts$/, '');
  const suite: Suite = (await import(new URL(file, suiteDirectory).href)).default;
  const isExcluded = suite.isSlow && !options.all && options.only === undefined;
  const isSelected = (item: { name: string }) =>
    !isExcluded && (only.test(name) || only.test(item.name));
  jobs.push(...(suite.jobs ?? []).filter(isSelected));
  reports.push(...(suite.reports ?? []).filter(isSelected));
  const items = [...(suite.jobs ?? []), ...(suite.reports ?? [])];
  if (options.list) console.log(`${name}: ${items.map((item) => item.name).join(', ')}`);
}
if (options.list) process.exit();
const peers = [
  ...(options.peer ?? []).map((command) => ({ command, isSelfTimed: false })),
  ...(options.timedPeer ?? []).map((command) => ({ command, isSelfTimed: true })),
];
if (jobs.length + reports.length + peers.length === 0)
  program.error('--only matches no suite, job or report; see --list.');

const standard = options.standard || program.args.length === 0 ? getStandardInputs() : [];
const inputs = [...standard, ...program.args.map(readInput)];
const ptxas = hasPrograms('ptxas')
  ? /V([\d.]+)/.exec(runProgram('ptxas', ['--version']))?.[1]
  : 'missing';
console.log(
  `Node ${process.versions.node}, ptxas ${ptxas}, ${cpus().length} x ${cpus()[0]?.model}`,
);

compareJobs(jobs, peers, inputs, options.samples);
for (const report of reports) await report.run(inputs);
