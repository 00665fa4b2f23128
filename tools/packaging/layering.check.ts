import { ESLint } from 'eslint';
import { expect, test } from 'vitest';
import { root } from '../testing/index.ts';

const eslint = new ESLint({ cwd: root });

async function findViolatedRules(library: string, code: string) {
  const [result] = await eslint.lintText(code, { filePath: `packages/${library}/src/new.ts` });
  return result!.messages.map(({ ruleId }) => ruleId);
}

test.each([
  ['parser', `export * from '@ptx/printer';`, 'no-restricted-imports'],
  ['lexer', `export type * from '@ptx/ast';`, 'no-restricted-imports'],
  ['parser', `export * from '@ptx/ast/src/index.js';`, 'no-restricted-imports'],
  ['parser', `export * from '../../checker/src/index.js';`, 'no-restricted-imports'],
  ['parser', `await import('@ptx/checker');`, 'no-restricted-syntax'],
  ['fatbin', `export * from 'node:zlib';`, 'no-restricted-imports'],
  ['fatbin', `export * from 'fs/promises';`, 'no-restricted-imports'],
  ['fatbin', `export const bytes = Buffer.alloc(1);`, 'no-restricted-globals'],
])('eslint rejects in %s: %s', async (library, code, rule) => {
  expect(await findViolatedRules(library, code)).toEqual([rule]);
});

test('eslint accepts an import from any lower layer', async () => {
  expect(await findViolatedRules('checker', `export * from '@ptx/ast';`)).toEqual([]);
});
