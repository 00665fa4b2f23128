import { expect, test } from 'vitest';
import {
  encodeBinary,
  encodeLiteralString,
  Op,
} from '../../../packages/spirv-printer/test/encode-binary.ts';
import { runPtxkit } from './run-ptxkit.ts';

const stdin = encodeBinary([
  [Op.String, 1, ...encodeLiteralString('\x1b[2J')],
  [Op.TypeVoid, 2],
]);

test('prints friendly names, or numbers', async () => {
  const friendly = await runPtxkit(['spirv', '-'], { stdin });
  expect(friendly.stdout).toMatch(/^; SPIR-V\n.*\n {7}%void = OpTypeVoid\n$/s);
  const raw = await runPtxkit(['spirv', '--raw-id', '--no-header', '--no-indent', '-'], { stdin });
  expect(raw).toEqual({
    status: 0,
    stdout: '%1 = OpString "\x1b[2J"\n%2 = OpTypeVoid\n',
    stderr: '',
  });
});

test('escapes control characters on a terminal', async () => {
  const { stdout } = await runPtxkit(['spirv', '-'], { stdin, isTerminal: true });
  expect(stdout).toContain('OpString "\\u001b[2J"');
});

test('--json prints the records', async () => {
  const { stdout } = await runPtxkit(['spirv', '--json', '-'], { stdin });
  expect(JSON.parse(stdout).instructions[1]).toMatchObject({ mnemonic: 'OpTypeVoid', resultId: 2 });
});

test('reports the word index in a truncated file', async () => {
  expect(await runPtxkit(['spirv', '-'], { stdin: stdin.subarray(0, -4) })).toEqual({
    status: 2,
    stdout: '',
    stderr: 'ptxkit: <stdin>: word 9: OpTypeVoid has 2 words, but the file ends after 1\n',
  });
});
