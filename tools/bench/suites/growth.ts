import { check } from '@ptx/checker';
import { parse, parseOutline } from '@ptx/parser';
import { format, print } from '@ptx/printer';
import { readInput, getScaledFile } from '../inputs.ts';
import { measureMedianTime, measureRetainedBytes } from '../measure.ts';
import { formatNumber, printTable } from '../print.ts';
import type { Suite } from '../suite.ts';

const HEADER = '.version 8.0\n.target sm_80\n.address_size 64\n';
const repeatText = (count: number, createChunk: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => createChunk(index)).join('');
const createKernel = (body: string) =>
  `${HEADER}.entry k() {\n.reg .b32 %r<2>;\n.reg .pred %p;\n${body}ret;\n}\n`;

/** Each shape at a scale of 1 or 10. */
const SHAPES: Record<string, (scale: number) => string> = {
  'nvcc output': (scale) => readInput(getScaledFile(scale)).text,
  'one initializer': (scale) =>
    `${HEADER}.global .u32 table[] = {${repeatText(scale * 1e6, (i) => `${i % 997},`)}0};\n`,
  'many kernels': (scale) =>
    HEADER + repeatText(scale * 1e4, (i) => `.entry k${i}(.param .u32 n) { ret; }\n`),
  'one line': (scale) => createKernel('add.s32 %r0, %r1, 1; '.repeat(scale * 5e4)),
  'many labels': (scale) =>
    createKernel(repeatText(scale * 2e4, (i) => `L${i}: @%p bra L${i >> 1};\n`)),
  'many comments': (scale) => createKernel('// a comment\n'.repeat(scale * 5e4)),
};

const JOBS: Record<string, (text: string) => unknown> = {
  parse,
  parseOutline,
  '+ print': (text) => print(parse(text)),
  '+ format': (text) => format(parse(text)),
  '+ check': (text) => check(parse(text)),
};

function reportGrowth(): void {
  const rows = Object.entries(SHAPES).map(([name, createSource]) => {
    const [small, large] = [createSource(1), createSource(10)];
    const measureGrowth = (measure: (text: string) => number) => {
      const base = measure(small);
      return formatNumber(measure(large) / base);
    };
    const times = Object.values(JOBS).map((run) =>
      measureGrowth((text) => measureMedianTime(() => run(text), 3)),
    );
    return [name, ...times, measureGrowth((text) => measureRetainedBytes(() => parse(text)))];
  });
  printTable('The cost of ten times the input, in time and in heap. The goal is at most 12.', [
    ['Input', ...Object.keys(JOBS), 'heap'],
    ...rows,
  ]);
}

export default {
  isSlow: true,
  reports: [{ name: 'ten times the input', run: reportGrowth }],
} satisfies Suite;
