import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import type { Instruction } from '@ptx/ast';
import { decode, describe, encode } from '@ptx/isa-table';
import { parse } from '@ptx/parser';
import { walk } from '@ptx/visitor';
import { root, runProgram } from '../../testing/index.ts';
import { computeMedian, measureMedianTime } from '../measure.ts';
import { formatNumber, printTable } from '../print.ts';
import type { BenchInput, Suite } from '../suite.ts';

const dist = join(root, 'packages/isa-table/dist');
const COLD_RUNS = 9;
const MAX_INSTRUCTION_COUNT = 100_000;

/** Returns the milliseconds that a fresh process takes to import the built package and decode once. */
function measureColdStart(): number {
  const script = `
    const start = performance.now();
    const { decode } = await import(${JSON.stringify(pathToFileURL(join(dist, 'index.js')))});
    const operands = [{ type: 'Identifier', name: 'd' }, { type: 'Address', base: null, offset: null }];
    const view = decode({ opcode: 'ld', modifiers: ['global', 'f32'], operands, guard: null });
    console.log(view ? performance.now() - start : NaN);`;
  const run = () => Number(runProgram(process.execPath, ['--input-type=module', '-e', script]));
  return computeMedian(Array.from({ length: COLD_RUNS }, run));
}

function measureGzippedKilobytes(extension: string): number {
  const files = readdirSync(dist).filter((name) => name.endsWith(extension));
  return gzipSync(Buffer.concat(files.map((name) => readFileSync(join(dist, name))))).length / 1e3;
}

function collectInstructions({ text }: BenchInput): Instruction[] {
  const instructions: Instruction[] = [];
  walk(parse(text), {
    Instruction(node, path) {
      if (instructions.push(node) === MAX_INSTRUCTION_COUNT) path.stop();
    },
  });
  return instructions;
}

/** Returns the throughput of `callback` in millions of items per second. */
function measureRate<T>(items: readonly T[], callback: (item: T) => unknown): string {
  const time = measureMedianTime(() => {
    for (const item of items) callback(item);
  });
  return formatNumber(items.length / time / 1e3);
}

function reportTable(inputs: readonly BenchInput[]): void {
  printTable('@ptx/isa-table', [
    ['Measure', 'Value', 'Goal'],
    ['Import and first decode, ms', formatNumber(measureColdStart()), 'under 30'],
    ['Code, KB gzipped', formatNumber(measureGzippedKilobytes('.js')), 'under 60'],
    ['Code and type declarations, KB gzipped', formatNumber(measureGzippedKilobytes('')), ''],
  ]);
  const rows = inputs.map((input) => {
    const nodes = collectInstructions(input);
    const views = nodes.flatMap((node) => decode(node) ?? []);
    return [
      input.name,
      measureRate(nodes, decode),
      measureRate(nodes, describe),
      measureRate(views, encode),
    ];
  });
  printTable('Millions of instructions a second; the goal for decode is 2', [
    ['Input', 'decode', 'describe', 'encode'],
    ...rows,
  ]);
}

export default { reports: [{ name: 'isa-table', run: reportTable }] } satisfies Suite;
