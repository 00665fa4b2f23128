import { join } from 'node:path';
import { lintModule } from '@ptx/lint';
import { parse } from '@ptx/parser';
import { root } from '../../testing/index.ts';
import { computeGeometricMean } from '../measure.ts';
import { formatNumber, printTable } from '../print.ts';
import { timeCommands } from '../processes.ts';
import type { BenchInput, Suite } from '../suite.ts';

const script = join(root, 'apps/cli/dist/ptxkit.js');

function reportCommandRatio(inputs: readonly BenchInput[]): void {
  const results = inputs.map(({ name, path }) => {
    const commands = [['check'], ['lint', '--no-config']].map((args) => [
      process.execPath,
      script,
      ...args,
      path,
    ]);
    const [checkTime, lintTime] = timeCommands(commands) as [number, number];
    return { name, checkTime, lintTime, ratio: lintTime / checkTime };
  });
  printTable(
    'ptxkit lint against ptxkit check, as whole processes. The goal is a ratio of at most 3.',
    [
      ['Input', 'check ms', 'lint ms', 'ratio'],
      ...results.map(({ name, checkTime, lintTime, ratio }) => [
        name,
        ...[checkTime, lintTime, ratio].map(formatNumber),
      ]),
      [
        'Geometric mean',
        '',
        '',
        formatNumber(computeGeometricMean(results.map(({ ratio }) => ratio))),
      ],
    ],
  );
}

export default {
  jobs: [
    {
      name: 'parse + lint',
      prepare:
        ({ text }) =>
        () =>
          lintModule(parse(text)),
    },
  ],
  reports: [{ name: 'lint command', run: reportCommandRatio }],
} satisfies Suite;
