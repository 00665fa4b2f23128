import { resolveNames } from '@ptx/analysis';
import type { Module } from '@ptx/ast';
import { check, checkItems, requirements } from '@ptx/checker';
import { iterateItems, parse } from '@ptx/parser';
import type { Job, Suite } from '../suite.ts';

const treeJobs: [string, (module: Module) => unknown][] = [
  ['check', check],
  ['requirements', requirements],
  ['resolveNames', resolveNames],
];

export default {
  jobs: [
    {
      name: 'parse + check',
      goal: 4,
      prepare:
        ({ text }) =>
        () =>
          check(parse(text)),
    },
    {
      name: 'iterateItems + checkItems',
      goal: 4,
      prepare:
        ({ text }) =>
        () =>
          checkItems(iterateItems(text), text),
    },
    ...treeJobs.map(([name, run]): Job => ({
      name,
      prepare({ text }) {
        const module = parse(text);
        return () => run(module);
      },
    })),
  ],
} satisfies Suite;
