import { parse } from '@ptx/parser';
import { printTree } from '@ptx/printer';
import { expect, test } from 'vitest';
import { readFixture } from '../../../tools/testing/index.ts';
import { runPtxkit } from './run-ptxkit.ts';

const { text: stdin } = readFixture('statements.written.ptx');

test('prints the output of printTree', async () => {
  expect(await runPtxkit(['ast', '-'], { stdin })).toEqual({
    status: 0,
    stdout: printTree(parse(stdin)),
    stderr: '',
  });
  expect((await runPtxkit(['ast', '--spans', '-'], { stdin })).stdout).toBe(
    printTree(parse(stdin), { spans: true }),
  );
});

test('--json prints the tree without the source text', async () => {
  const { source: _, ...module } = parse(stdin);
  const { stdout } = await runPtxkit(['ast', '--json', '-'], { stdin });
  expect(JSON.parse(stdout)).toEqual([{ file: '<stdin>', module: '<stdin>', ...module }]);
});

test('--compact prints one line per statement', async () => {
  const { stdout } = await runPtxkit(['ast', '--compact', '-'], { stdin });
  expect(stdout).toBe(printTree(parse(stdin), { compact: true }));
  expect(stdout).toMatch(/: Instruction {2}ld\.param\.u64\s+address, \[constructor\];\n/);
});
