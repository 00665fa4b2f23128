import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { wrapInModule, sampleInstructions } from '../../packages/isa-table/dev/samples.ts';
import { readFixtures } from '../testing/index.ts';
import { readCases, readTemplate } from './cases.ts';
import { compareCases, scoreCases, type Comparison } from './compare.ts';
import {
  instructionChanges,
  createInstructionFilter,
  mutateCases,
  type MutationOptions,
} from './instructions.ts';
import { findNewestVersion } from './oracles.ts';
import { compareModules, moduleChanges } from './modules.ts';
import { formatReport, summarize } from './report.ts';

interface Options extends MutationOptions {
  readonly mutants: number;
  readonly exhaustive?: true;
  readonly only: string;
  readonly perForm: number;
  readonly examples: number;
}

function parseNonNegativeInteger(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('Expected a non-negative integer.');
  return Number(text);
}

function addMutationOptions(command: Command, changes: readonly string[]): Command {
  return command
    .option('--seed <n>', 'the seed of all random choices', parseNonNegativeInteger, 1)
    .option('--mutants <n>', 'how many mutants to make of each input', parseNonNegativeInteger, 20)
    .addOption(
      new Option('--changes <kinds...>', 'the kinds of mutation')
        .choices(changes)
        .default(changes, 'all'),
    );
}

const createOnlyOption = () =>
  new Option(
    '--only <pattern>',
    'opcodes, mnemonics or categories, such as "ld|cp.async|atomic"',
  ).default('.*', 'all');
const createExhaustiveOption = () =>
  new Option('--exhaustive', 'make every mutant, not a random few').conflicts('mutants');

const resolveMutantCount = (options: Options): MutationOptions =>
  options.exhaustive ? { ...options, mutants: 'all' } : options;

function printReport(comparisons: Iterable<Comparison>): void {
  const report = summarize(comparisons);
  if (report.byChange.size === 0) throw new Error('No case has a ptxas verdict');
  console.log(formatReport(report, program.opts<Options>().examples));
  if (report.disagreements.length > 0) process.exitCode = 1;
}

function* readModules(paths: readonly string[]) {
  for (const path of paths) {
    const names = statSync(path).isDirectory()
      ? readdirSync(path, { recursive: true, encoding: 'utf8' })
          .filter((name) => name.endsWith('.ptx'))
          .map((name) => join(path, name))
      : [path];
    for (const name of names.sort()) yield { name, text: readFileSync(name, 'utf8') };
  }
}

const program = new Command('differential')
  .description('Lists where the checker and ptxas disagree. Exits with 1 if they do.')
  .option('--examples <n>', 'how many cases to show of each message', parseNonNegativeInteger, 3)
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2));

addMutationOptions(program.command('table', { isDefault: true }), instructionChanges)
  .description('make instructions from the table, and mutate them')
  .addOption(createOnlyOption())
  .addOption(createExhaustiveOption())
  .option(
    '--per-form <n>',
    'how many instructions to make of each form',
    parseNonNegativeInteger,
    4,
  )
  .action((options: Options) => {
    const samples = sampleInstructions({ ...options, newest: findNewestVersion() })
      .filter(createInstructionFilter(options.only))
      .map((sample) => ({ ...sample, change: 'none' }));
    printReport(
      compareCases(mutateCases(samples, wrapInModule, resolveMutantCount(options)), wrapInModule),
    );
  });

addMutationOptions(program.command('files'), moduleChanges)
  .description('mutate the instructions, declarations, version and target of real files')
  .argument('[paths...]', 'files and directories (default: the fixtures)')
  .action((paths: string[], options: Options) => {
    printReport(compareModules(paths.length > 0 ? readModules(paths) : readFixtures(), options));
  });

addMutationOptions(program.command('mutate <cases.tsv> <template>'), instructionChanges)
  .description('mutate the accepted instructions of a table of verdicts')
  .addOption(createOnlyOption())
  .addOption(createExhaustiveOption())
  .action((casesPath: string, templatePath: string, options: Options) => {
    const template = readTemplate(templatePath);
    const accepted = readCases(casesPath)
      .filter(({ change, verdict }) => change === 'none' && verdict.accepted)
      .filter(createInstructionFilter(options.only));
    printReport(
      compareCases(mutateCases(accepted, template, resolveMutantCount(options)), template),
    );
  });

program
  .command('score <cases.tsv> <template>')
  .description('score the checker against a table of verdicts, without ptxas')
  .addOption(createOnlyOption())
  .action((casesPath: string, templatePath: string, options: Options) => {
    const cases = readCases(casesPath).filter(createInstructionFilter(options.only));
    printReport(scoreCases(cases, readTemplate(templatePath)));
  });

try {
  program.parse();
} catch (error) {
  program.error(`error: ${error instanceof Error ? error.message : String(error)}`);
}
