import { parseTolerant } from '@ptx/parser';
import { expect, test } from 'vitest';
import { createMutant } from './mutate.ts';
import { runMutations } from './run.ts';
import { loadSeeds } from './seeds.ts';

test('mutants are deterministic, and many of the texts still parse', () => {
  const seeds = loadSeeds();
  const createMutants = () =>
    Array.from({ length: 400 }, (_, index) => createMutant(seeds, 1, index));
  expect(createMutants()).toEqual(createMutants());
  const texts = createMutants().filter(({ kind }) => kind === 'text');
  const parsableTexts = texts.filter(
    ({ bytes }) => parseTolerant(Buffer.from(bytes).toString()).diagnostics.length === 0,
  );
  expect(parsableTexts.length / texts.length).toBeGreaterThan(0.15);
  expect(parsableTexts.length / texts.length).toBeLessThan(0.85);
});

test('no package crashes, hangs or loses a byte', () => {
  const failures = [...runMutations({ seed: 1, first: 0, count: 2500 })];
  expect(failures.map(({ index, target, error }) => `${index} ${target}: ${error.stack}`)).toEqual(
    [],
  );
});
