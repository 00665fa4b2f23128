import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compareElements, createBuffer, loadProgram, readElements } from '@ptx/interpreter';
import { parse } from '@ptx/parser';
import {
  hasPrograms,
  readFixture,
  root,
  runProgram,
  withTemporaryDirectory,
} from '../../testing/index.ts';
import { computeGeometricMean, computeMedian, measureMeanTime } from '../measure.ts';
import { formatNumber, printTable } from '../print.ts';
import type { Suite } from '../suite.ts';

const BLOCK_SIZE = 256;
const KERNELS = [
  ['hash', 'integer', 'u32', 1 << 16],
  ['gcd', 'integer', 'u32', 1 << 16],
  ['mandelbrot', 'float', 'f32', 1 << 16],
  ['gravity', 'float', 'f32', 1 << 14],
  ['saxpy', 'memory', 'f32', 1 << 21],
  ['matmul', 'barriers', 'f32', 1 << 16],
  ['bitonic', 'barriers', 'u32', 1 << 16],
  ['scan', 'barriers', 'u32', 1 << 18],
  ['shuffle_scan', 'shuffles', 'u32', 1 << 17],
] as const;

function compareWithC(directory: string): void {
  const source = join(root, 'tools/bench/sources/launches');
  const [executable, inputPath, outputPath] = ['launches', 'in', 'out'].map((name) =>
    join(directory, name),
  ) as [string, string, string];
  runProgram('gcc', ['-O2', `${source}.c`, '-lm', '-o', executable]);
  const program = loadProgram(
    parse(runProgram('nvcc', ['-ptx', '-arch=sm_80', `${source}.cu`, '-o', '-'])),
  );
  const results = KERNELS.map(([name, kind, type, length]) => {
    const input = createBuffer({ type, length, fill: 'random', max: type === 'f32' ? 1 : 2 ** 32 });
    writeFileSync(inputPath, input);
    const nativeTime = Number(runProgram(executable, [name, inputPath, outputPath]));
    const expected = readElements(new Uint8Array(readFileSync(outputPath)), type);
    const ratios = [false, true].map((sanitize) => {
      const output = createBuffer({ type, length });
      const options = {
        grid: length / BLOCK_SIZE,
        block: BLOCK_SIZE,
        arguments: [input, output, length],
        sanitize,
      };
      const time = measureMeanTime(() => program.launchKernel(name, options));
      // C does not fuse multiplications, which changes a few chaotic iteration counts.
      const difference = compareElements(expected, output, 1e-3);
      if (difference && difference.count > (type === 'f32' ? length / 100 : 0))
        throw new Error(`${name}: ${difference.message}`);
      return time / nativeTime;
    });
    return { cells: [name, kind, ...[nativeTime, ...ratios].map(formatNumber)], ratios };
  });
  const means = [0, 1].map((index) =>
    formatNumber(computeGeometricMean(results.map(({ ratios }) => ratios[index]!))),
  );
  printTable('Launch time, as a multiple of scalar C under gcc -O2', [
    ['Kernel', 'Kind', 'C (ms)', 'Unsanitized', 'Sanitized'],
    ...results.map(({ cells }) => cells),
    ['geometric mean', '', '', ...means],
  ]);
}

/** Runs a script in a new process, and returns the number that it prints. */
function measureInNewProcess(body: string): number {
  const script = `import { readFileSync } from 'node:fs';
    import { loadProgram } from '@ptx/interpreter';
    import { parse } from '@ptx/parser';
    const load = (path) => loadProgram(parse(readFileSync(path, 'utf8')));
    ${body}`;
  return Number(runProgram(process.execPath, ['--input-type=module', '-e', script], { cwd: root }));
}

function reportStartAndMemory(): void {
  const loadProgramCode = `load(${JSON.stringify(readFixture('reduce.release.ptx').path)})`;
  const renderLaunch = (grid: number) =>
    `${loadProgramCode}.launchKernel('histogram', { grid: ${grid}, block: 256, sharedBytes: 1024, arguments: [new Uint8Array(1), new Uint32Array(256), 1] });`;
  const times = Array.from({ length: 5 }, () =>
    measureInNewProcess(
      `const start = performance.now(); ${renderLaunch(4)} console.log(performance.now() - start);`,
    ),
  );
  const memoryRows = [1000, 100_000].map((grid) => [
    `resident memory after ${grid} blocks (MB)`,
    formatNumber(
      measureInNewProcess(`${renderLaunch(grid)} console.log(process.memoryUsage().rss / 1e6);`),
    ),
  ]);
  printTable('The first launch in a process', [
    ['Measure', 'Value'],
    ['parse, load, compile and run (ms)', formatNumber(computeMedian(times))],
    ...memoryRows,
  ]);
}

export default {
  reports: [
    {
      name: 'launches',
      run() {
        if (hasPrograms('nvcc', 'gcc')) withTemporaryDirectory({}, compareWithC);
        else console.log('Skipped the launch times: they need nvcc and gcc.');
      },
    },
    { name: 'first launch', run: reportStartAndMemory },
  ],
} satisfies Suite;
