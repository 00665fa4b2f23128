import { cloneNode, createLineIndex, type Module } from '@ptx/ast';
import { tokenize } from '@ptx/lexer';
import {
  iterateItems,
  iterateItemsTolerant,
  parse,
  parseOutline,
  parseTolerant,
} from '@ptx/parser';
import { format, formatItems, print, printTree, toTokens } from '@ptx/printer';
import { transform, walk } from '@ptx/visitor';
import { measureRetainedBytes } from '../measure.ts';
import { formatNumber, printTable } from '../print.ts';
import type { BenchInput, Job, Suite } from '../suite.ts';

const createTextJob = (name: string, run: (text: string) => unknown, goal?: number): Job => ({
  name,
  goal,
  prepare:
    ({ text }) =>
    () =>
      run(text),
});

const createTreeJob = (name: string, run: (module: Module) => unknown, goal?: number): Job => ({
  name,
  goal,
  prepare({ text }) {
    const module = parse(text);
    return () => run(module);
  },
});

/** Reads a character, which forces V8 to flatten a rope string. */
const flattenString = (text: string) => text.charCodeAt(text.length >> 1);

const countItems = (text: string) => iterateItems(text).reduce((count) => count + 1, 0);

function countInstructions(module: Module): number {
  let count = 0;
  walk(module, { Instruction: () => void count++ });
  return count;
}

const editEveryAdd = (module: Module) =>
  transform(module, {
    Instruction(node, path) {
      if (node.opcode === 'add') path.replaceWith({ ...node, opcode: 'sub' });
    },
  });

function reportHeap(inputs: readonly BenchInput[]): void {
  const measureBytesPerSourceByte = (text: string, run: (text: string) => unknown) => {
    // Small files are parsed many times, so that their size exceeds the heap's measurement noise.
    const copies = Math.ceil(2e6 / text.length);
    run(text);
    const bytes = measureRetainedBytes(() => Array.from({ length: copies }, () => run(text)));
    return formatNumber(bytes / copies / text.length);
  };
  printTable('Heap bytes kept for each byte of source. The goal for parse is at most 10.', [
    ['File', 'parse', 'parseOutline', 'tokenize'],
    ...inputs.map(({ name, text }) => [
      name,
      ...[parse, parseOutline, tokenize].map((run) => measureBytesPerSourceByte(text, run)),
    ]),
  ]);
}

export default {
  jobs: [
    createTextJob('tokenize', tokenize),
    { ...createTextJob('iterateItems', countItems, 13), isolatedSuiteUrl: import.meta.url },
    createTextJob('parse', parse, 8),
    createTextJob('parseTolerant', parseTolerant, 8),
    createTextJob('parseOutline', parseOutline, 20),
    createTextJob('createLineIndex', createLineIndex),
    createTreeJob('print', (module) => flattenString(print(module)), 8),
    {
      name: 'print after edits',
      prepare({ text }) {
        const edited = editEveryAdd(parse(text));
        return () => flattenString(print(edited));
      },
    },
    createTreeJob('format', (module) => flattenString(format(module)), 8),
    createTextJob('iterateItems + formatItems', (text) => [
      ...formatItems(text, iterateItemsTolerant(text)),
    ]),
    createTreeJob('toTokens', toTokens),
    createTreeJob('printTree', (module) => flattenString(printTree(module))),
    createTreeJob('walk over instructions', countInstructions, 15),
    createTreeJob('walk over all nodes', (module) => walk(module, { enter() {} })),
    createTreeJob('transform', editEveryAdd),
    createTreeJob('cloneNode', cloneNode),
  ],
  reports: [{ name: 'heap', run: reportHeap }],
} satisfies Suite;
