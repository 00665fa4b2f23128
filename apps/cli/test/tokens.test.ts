import { expect, test } from 'vitest';
import { readFixture } from '../../../tools/testing/index.ts';
import { runPtxkit } from './run-ptxkit.ts';

test('lists each token with its position', async () => {
  const stdin = '.reg // note\r\n  %r1;';
  expect(await runPtxkit(['tokens', '--no-trivia', '-'], { stdin })).toEqual({
    status: 0,
    stdout:
      '1:1       directive   ".reg"\n2:3       name        "%r1"\n2:6       punctuation ";"\n',
    stderr: '',
  });
});

test('the tokens of --json cover the text', async () => {
  const { text } = readFixture('declarations.written.ptx');
  const [{ tokens }] = JSON.parse(
    (await runPtxkit(['tokens', '--json', '-'], { stdin: text })).stdout,
  );
  expect(tokens.map((token) => token.text).join('')).toBe(text);
  expect(tokens[2]).toMatchObject({ kind: 'directive', text: '.version', line: 2, column: 1 });
});

test('an invalid character sets exit code 1', async () => {
  const { status, stdout } = await runPtxkit(['tokens', '-'], { stdin: 'a`' });
  expect(status).toBe(1);
  expect(stdout).toContain('1:2       error       "`"');
});
