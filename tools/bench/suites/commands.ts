import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram, root, tryRunProgram } from '../../testing/index.ts';
import { readInput, getScaledFile, getSmallFile, getThousandFileDirectory, MB } from '../inputs.ts';
import { computeGeometricMean } from '../measure.ts';
import { formatNumber, printTable } from '../print.ts';
import { getPtxasCommand, timeCommands, type CommandLine } from '../processes.ts';
import type { BenchInput, Suite } from '../suite.ts';

const script = join(root, 'apps/cli/dist/ptxkit.js');
const createCommand = (...args: string[]): CommandLine => [process.execPath, script, ...args];

/** Returns the arguments that run each command on the file at `path`. */
function listCommandLines(path: string): string[][] {
  const kernel = /\.entry\s+([\w$]+)/.exec(readInput(path).text)![1]!;
  const commandNames = [
    'info',
    'stats',
    'annotate',
    'check',
    'lint',
    'requires',
    'fmt',
    'strip',
    'ast',
    'tokens',
  ];
  return [
    ...commandNames.map((name) => [name, path]),
    ['ast', '--json', path],
    ['query', 'ld.global', path],
    ['cfg', '--kernel', kernel, path],
    ['extract', '--kernel', kernel, path],
    ['retarget', '--target', 'sm_90', path],
    ['diff', path, path],
  ];
}

const formatLabel = (args: readonly string[]) =>
  `${args[0]}${args.includes('--json') ? ' --json' : ''}`;

function reportStartUp(): void {
  const commandLines = [
    ['--help'],
    ...listCommandLines(getSmallFile()),
    ['transform', '--pass', 'inline-calls', getSmallFile()],
    ['link', getSmallFile()],
    ['explain', 'ld.global.f32'],
    ['unpack', join(root, 'fixtures/binaries/zstd.fatbin')],
  ];
  const [node, ...times] = timeCommands(
    [[process.execPath, '-e', '0'], ...commandLines.map((args) => createCommand(...args))],
    15,
  );
  printTable(
    `A small file, in ms more than node -e 0 (${formatNumber(node!)} ms). The goal is at most 60.`,
    [
      ['Command', 'ms'],
      ...commandLines.map((args, index) => [
        formatLabel(args),
        formatNumber(times[index]! - node!),
      ]),
    ],
  );
}

/** Returns rows of the name, the time and the multiple of the speed of `baseline`. */
function compareWithBaseline(
  baseline: CommandLine | undefined,
  commandLines: string[][],
  rounds: number,
): string[][] {
  const commands = commandLines.map((args) => createCommand(...args));
  const times = timeCommands(baseline ? [...commands, baseline] : commands, rounds);
  const ptxas = times[commandLines.length];
  const createRow = (name: string, ms: number) => [
    name,
    formatNumber(ms),
    ptxas ? formatNumber(ptxas / ms) : '-',
  ];
  return [
    ['Command', 'ms', 'x ptxas'],
    ...(ptxas ? [createRow('ptxas', ptxas)] : []),
    ...commandLines.map((args, index) => createRow(formatLabel(args), times[index]!)),
  ];
}

function reportLargeFile(): void {
  const path = getScaledFile(8);
  printTable(
    '8 MB, as a whole process. The goal for check is at least 1.',
    compareWithBaseline(getPtxasCommand(readInput(path)), listCommandLines(path), 5),
  );
}

function reportCheckCommand(inputs: readonly BenchInput[]): void {
  const results = inputs.flatMap((input) => {
    const baseline = input.text.length >= 0.5 * MB && getPtxasCommand(input);
    if (!baseline) return [];
    const [ptxas, check] = timeCommands([baseline, createCommand('check', input.path)]) as [
      number,
      number,
    ];
    return { name: input.name, figures: [ptxas, check, ptxas / check] };
  });
  printTable('ptxkit check on one file, as a whole process. The goal is at least 1.', [
    ['File', 'ptxas ms', 'check ms', 'x ptxas'],
    ...results.map(({ name, figures }) => [name, ...figures.map(formatNumber)]),
    [
      'geometric mean',
      '',
      '',
      formatNumber(computeGeometricMean(results.map(({ figures }) => figures[2]!))),
    ],
  ]);
}

function reportManyFiles(): void {
  const directory = getThousandFileDirectory();
  const ptxas = findProgram('ptxas');
  const loopScript = 'for file in "$2"/*; do "$1" -arch=compute_$3 "$file" || exit; done';
  const baseline = ptxas ? ['sh', '-c', loopScript, 'sh', ptxas, directory, '90a'] : undefined;
  const commandLines = ['check', 'info', 'stats', 'fmt'].map((name) => [name, directory]);
  const title = `${readdirSync(directory).length} files, against a run of ptxas for each. The goal for check is at least 5.`;
  printTable(title, compareWithBaseline(baseline, commandLines, 3));
}

function reportHugeFile(): void {
  const memoryProbe =
    'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
  const measureCommand = (name: string, megabytes: number) => {
    const args = ['--import', memoryProbe, script, ...name.split(' '), getScaledFile(megabytes)];
    const start = performance.now();
    const { status, stderr } = tryRunProgram(process.execPath, args, {
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    if (status !== 0) throw new Error(`ptxkit ${name} failed: ${stderr}`);
    return [
      formatNumber(performance.now() - start),
      formatNumber(Number(stderr.trim().split('\n').at(-1)) / 1024),
    ];
  };
  printTable("10 MB and 100 MB, in Node's default heap; one run each.", [
    ['Command', 'ms at 10', 'peak MB at 10', 'ms at 100', 'peak MB at 100'],
    ...['check', 'lint', 'info', 'stats', 'query ld', 'fmt'].map((name) => [
      name,
      ...measureCommand(name, 10),
      ...measureCommand(name, 100),
    ]),
  ]);
}

export default {
  reports: [
    { name: 'start-up', run: reportStartUp },
    { name: 'check command', run: reportCheckCommand },
    { name: '8 MB', run: reportLargeFile },
    { name: '1,000 files', run: reportManyFiles },
    { name: '100 MB', run: reportHugeFile },
  ],
} satisfies Suite;
