import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { parse } from '@ptx/parser';
import { walk } from '@ptx/visitor';
import { beforeAll, expect, test } from 'vitest';
import oniguruma from 'vscode-oniguruma';
import textmate from 'vscode-textmate';
import { readFixtures } from '../../../tools/testing/index.ts';
import { startServer } from '../../language-server/test/client.ts';
import manifest from '../package.json';
import source from '../syntaxes/ptx.tmLanguage.json';

const directory = join(import.meta.dirname, '..');
let grammar;

beforeAll(async () => {
  const wasm = createRequire(import.meta.url).resolve('vscode-oniguruma/release/onig.wasm');
  const onigLib = oniguruma.loadWASM(readFileSync(wasm)).then(() => oniguruma);
  const registry = new textmate.Registry({ onigLib, loadGrammar: async () => source });
  grammar = await registry.loadGrammar('source.ptx');
});

/** Returns each highlighted token with its innermost scope. */
function listScopes(text) {
  let state = textmate.INITIAL;
  return text.split('\n').flatMap((line) => {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    state = ruleStack;
    return tokens
      .filter((token) => token.scopes.length > 1)
      .map(
        (token) =>
          `${line.slice(token.startIndex, token.endIndex)} ${token.scopes.at(-1).slice(0, -4)}`,
      );
  });
}

test.each([
  ['@!%p1 ld.shared::cta.f32 %f1, [a+4];', '@!%p1 keyword.control.guard'],
  ['@!%p1 ld.shared::cta.f32 %f1, [a+4];', 'ld keyword.other.opcode'],
  ['ld.shared::cta.f32 %f1, [a];', '.shared::cta entity.other.attribute-name.modifier'],
  ['tex.2d.v4.f32.s32 a, [t, b];', '.2d entity.other.attribute-name.modifier'],
  ['mov.f32 %f1, 0f3F800000;', '0f3F800000 constant.numeric'],
  ['mov.u32 a, %tid.x; ret;', '%tid.x variable.other'],
  ['mov.u32 a, %tid.x; ret;', 'ret keyword.other.opcode'],
  ['loop: bra loop;', 'loop entity.name.label'],
  ['loop: bra loop;', 'bra keyword.other.opcode'],
  ['call (r),\nfoo,\n(\nparam0\n);', 'param0 variable.other'],
  ['.func (.param .b32 r) foo(', 'foo entity.name.function'],
  ['.reg .f16x2 %h<4>;', '.f16x2 support.type'],
  ['.target sm_90a // x', '// x comment.line.double-slash'],
  ['.file 1 "C:\\dir\\" // x', '"C:\\dir\\" string.quoted.double'],
  ['/* a\nret; */', 'ret;  comment.block'],
])('%j has %s', (text, word) => {
  expect(listScopes(text)).toContain(word);
});

test('in compiler output, the opcodes are exactly the first words of instructions', () => {
  for (const { text } of readFixtures(/calls|textures\.release/)) {
    const actual = listScopes(text).filter((token) => token.endsWith('keyword.other.opcode'));
    const module = parse(text);
    const opcodes = [];
    walk(module, {
      Instruction: (token) => void opcodes.push(`${token.opcode} keyword.other.opcode`),
    });
    expect(actual).toEqual(opcodes);
  }
});

test('the paths in the manifest exist', () => {
  const { languages, grammars } = manifest.contributes;
  const paths = [manifest.main, languages[0].configuration, grammars[0].path];
  expect(paths.filter((path) => !existsSync(join(directory, path)))).toEqual([]);
});

test('the bundled server runs', async () => {
  const server = await startServer({}, join(directory, 'dist/server.cjs'));
  const file = await server.open('untitled:1', '.version 8.7\n.target sm_90\n.entry k() { ret }');
  expect(file.diagnostics).toMatchObject([{ code: 'missing-semicolon' }]);
  expect(await server.stop()).toBe(0);
});
