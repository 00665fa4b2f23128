import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Command } from 'commander';
import { printTable } from '../bench/print.ts';
import { checkFile, checkInstruction, type CheckResult } from './check-file.ts';
import { collectInputs } from './records.ts';

const program: Command = new Command('pnpm conformance')
  .description('Compares the parser and the printer with ptxas on every .ptx file in a directory.')
  .argument(
    '<directory...>',
    'directories or files; verdicts come from their .tsv tables, or from ptxas',
  )
  .option('--no-cubins', 'do not assemble, which is by far the slowest check')
  .option('--verbose', 'print the reason for each skipped check')
  .parse();
const { cubins, verbose } = program.opts<{ cubins: boolean; verbose?: boolean }>();

for (const path of program.args) {
  if (!existsSync(path)) program.error(`${path}: no such file or directory`, { exitCode: 2 });
}
const { files, verdicts, instructions } = collectInputs(program.args);
if (files.length + instructions.length === 0) program.error('Nothing to test.', { exitCode: 2 });

const counts = new Map<string, Record<CheckResult['result'], number>>();
const skips = new Map<string, number>();

function recordResult(name: string, { check, result, note }: CheckResult): void {
  const count = counts.get(check) ?? { pass: 0, fail: 0, skip: 0 };
  counts.set(check, count);
  count[result]++;
  if (result === 'fail') process.exitCode = 1;
  if (!note) return;
  if (result === 'skip') {
    const reason = note.split(';')[0]!;
    skips.set(reason, (skips.get(reason) ?? 0) + 1);
  }
  if (result !== 'skip' || verbose)
    console.log(`${result.toUpperCase()} ${name}: ${check}: ${note}`);
}

for (const path of files) {
  const text = readFileSync(path, 'utf8');
  for (const result of checkFile(text, verdicts.get(resolve(path)), cubins))
    recordResult(path, result);
}
for (const instruction of instructions)
  recordResult(instruction.name, checkInstruction(instruction));

printTable(`${files.length} files and ${instructions.length} instructions`, [
  ['Check', 'Passed', 'Failed', 'Skipped'],
  ...[...counts].map(([check, { pass, fail, skip }]) => [check, ...[pass, fail, skip].map(String)]),
]);
for (const [reason, count] of skips) console.log(`${count} skipped: ${reason}`);
