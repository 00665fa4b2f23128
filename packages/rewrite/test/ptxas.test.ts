import { parse } from '@ptx/parser';
import { print } from '@ptx/printer';
import { describe, expect, test } from 'vitest';
import { runPtxas, assemble, readFixtures, hasPrograms } from '../../../tools/testing/index.ts';
import { passes } from '../../../tools/transforms/passes.ts';
import { normalize } from '../src/index.ts';

describe.skipIf(!hasPrograms('ptxas'))('ptxas', () => {
  const modules = readFixtures(/calls|memory.debug|textures.lineinfo|tensor.release/);

  test.each(passes)('accepts the results of $name', ({ run }) => {
    for (const { name, text } of modules) {
      for (const result of run(parse(text))) {
        expect(runPtxas(print(result)).errors, name).toEqual([]);
      }
    }
  });

  test.each(readFixtures(/(calls|reduce).release/))(
    'generates the same cubin for $name after normalize',
    ({ text }) => {
      expect(assemble(print(normalize(parse(text)))).equals(assemble(text))).toBe(true);
    },
  );
});
