import { existsSync, globSync, readFileSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { analyzeInlineAsm, asmRules, getHostLanguage } from '@ptx/inline-asm';
import { findProgram, root, tryRunProgram } from '../../testing/index.ts';
import { measureMedianTime } from '../measure.ts';
import { formatNumber, printTable } from '../print.ts';
import type { Suite } from '../suite.ts';

const SAMPLE_COUNT = 3;

/** Returns the directories of `PTX_BENCH_SOURCES`, and the CUDA headers if they are installed. */
function listSourceDirectories(): string[] {
  const nvcc = findProgram('nvcc');
  const toolkits = [
    process.env.CUDA_HOME,
    nvcc && join(dirname(realpathSync(nvcc)), '..'),
    '/usr/local/cuda',
  ];
  const headers = toolkits
    .map((path) => path && join(path, 'include'))
    .find((path) => path && existsSync(join(path, 'cuda_fp16.h')));
  return [
    ...(process.env.PTX_BENCH_SOURCES?.split(delimiter) ?? []),
    ...(headers ? [headers] : []),
  ];
}

function measureDirectory(directory: string): string[] {
  const files = globSync('**/*', { cwd: directory, withFileTypes: true }).flatMap((entry) => {
    const language = entry.isFile() ? getHostLanguage(entry.name) : undefined;
    return language
      ? { language, text: readFileSync(join(entry.parentPath, entry.name), 'utf8') }
      : [];
  });
  const countStatements = () =>
    files.reduce(
      (sum, { text, language }) => sum + analyzeInlineAsm(text, { language }).statementCount,
      0,
    );
  const command = [join(root, 'apps/cli/dist/ptxkit.js'), 'lint', '--no-config', directory];
  const commandTime = measureMedianTime(() => {
    const { status, stderr } = tryRunProgram(process.execPath, command);
    if (status !== 0 && status !== 1) throw new Error(stderr);
  }, SAMPLE_COUNT);
  const size = files.reduce((sum, { text }) => sum + text.length, 0);
  const times = [measureMedianTime(countStatements, SAMPLE_COUNT), commandTime];
  return [
    directory,
    String(files.length),
    formatNumber(size / 1e6),
    String(countStatements()),
    ...times.map(formatNumber),
  ];
}

function reportDirectories(): void {
  const directories = listSourceDirectories();
  if (directories.length === 0)
    return console.log('Skipped: set PTX_BENCH_SOURCES to a source directory.');
  printTable('Inline asm. The goal for all of CUTLASS (in PTX_BENCH_SOURCES) is under 5,000 ms.', [
    ['Directory', 'Files', 'MB', 'Statements', 'Library ms', 'ptxkit lint ms'],
    ...directories.map(measureDirectory),
  ]);
}

function reportGrowth(): void {
  const functions = asmRules
    .map(({ examples }) => `${examples.wrong}\n${examples.right}\n`)
    .join('');
  const scope =
    'asm("{ .reg .pred p;"); asm("setp.eq.u32 p, %0, 0; add.cc.u32 %0, %0, 1;" : "+r"(x)); asm("addc.u32 %0, 0, 0; }" : "=r"(y));\n';
  const shapes: Record<string, (count: number) => string> = {
    'many functions': (count) => functions.repeat(count),
    'one function': (count) => `__device__ void f() {\n${scope.repeat(count * 5)}}`,
    'one statement': (count) =>
      `asm(${'"add.u32 %0, %1, 1;"\n'.repeat(count * 20)} : "=&r"(x) : "r"(y));`,
  };
  const rows = Object.entries(shapes).map(([name, createSource]) => {
    const [small, large] = [createSource(50), createSource(500)].map((source) =>
      measureMedianTime(() => analyzeInlineAsm(source, { language: 'cuda' }), SAMPLE_COUNT),
    );
    return [name, ...[small!, large!, large! / small!].map(formatNumber)];
  });
  printTable('Inline asm at ten times the size. The goal is a ratio of at most 12.', [
    ['Shape', '1x ms', '10x ms', 'Ratio'],
    ...rows,
  ]);
}

export default {
  reports: [
    { name: 'source-directories', run: reportDirectories },
    { name: 'asm-growth', run: reportGrowth },
  ],
} satisfies Suite;
