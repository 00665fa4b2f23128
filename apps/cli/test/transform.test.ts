import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { withTemporaryDirectory } from '../../../tools/testing/index.ts';
import { runPtxkit } from './run-ptxkit.ts';

const HEADER = '.version 8.0\n.target sm_80\n.address_size 64\n';
const FILES = {
  'k.ptx': `${HEADER}.func f() { brkpt; }\n.entry k() { call f; ret; }\n`,
  'main.ptx': `${HEADER}.extern .func g();\n.entry main() { call g; }\n`,
  'library.ptx': `${HEADER}.visible .func g() { ret; }\n`,
  'broken.ptx': `${HEADER}.entry (`,
  'visitor.ts': `export default {
    Instruction(node: any, path: any) { if (node.opcode === 'brkpt') path.replaceWith({ ...node, opcode: 'trap' }); },
  };`,
  'invalid.mjs': `export default { Instruction: (node, path) => path.replaceWith({ ...node, opcode: 'frob' }) };`,
  'throws.mjs': `export default () => { throw new Error('unsupported kernel'); };`,
  'named.mjs': 'export const pass = {};',
};

/** Runs `ptxkit` with each argument that has an extension resolved in a directory with `FILES`. */
const runInDirectory = (command) =>
  withTemporaryDirectory(FILES, async (directory) => {
    const args = command.split(' ').map((arg) => (arg.includes('.') ? join(directory, arg) : arg));
    const result = await runPtxkit(args);
    const changedFiles = Object.fromEntries(
      [...Object.keys(FILES), 'out.ptx']
        .filter((name) => existsSync(join(directory, name)))
        .map((name) => [name, readFileSync(join(directory, name), 'utf8')])
        .filter(([name, text]) => text !== FILES[name]),
    );
    return { ...result, changedFiles };
  });

describe('transform', () => {
  test('runs built-in and user passes in order', async () => {
    const { status, stdout } = await runInDirectory(
      'transform -p inline-calls -p visitor.ts k.ptx',
    );
    expect(status).toBe(0);
    expect(stdout).toMatch(/64\s+\.entry k\(\) \{\s+trap;\s+ret;/);
  });

  test.each([
    ['--write', 0, ['k.ptx']],
    ['--check', 1, []],
    ['-o out.ptx', 0, ['out.ptx']],
    ['-o visitor.ts', 2, []],
  ])('%s', async (flags, expectedStatus, expectedFiles) => {
    const { status, changedFiles } = await runInDirectory(`transform -p visitor.ts k.ptx ${flags}`);
    expect([status, Object.keys(changedFiles)]).toEqual([expectedStatus, expectedFiles]);
  });

  test.each([
    ['inline', '--pass must be a file or one of inline-calls'],
    ['missing.ts', 'cannot load'],
    ['named.mjs', 'must be a function or a visitor, received undefined'],
    ['throws.mjs', 'throws.mjs: unsupported kernel'],
    ['invalid.mjs', 'invalid.mjs: The edited module would not assemble'],
  ])('reports the pass %s, and writes nothing', async (pass, message) => {
    const { status, stderr, changedFiles } = await runInDirectory(`transform -w -p ${pass} k.ptx`);
    expect([status, changedFiles]).toEqual([2, {}]);
    expect(stderr).toContain(message);
  });
});

describe('link', () => {
  test('writes one module', async () => {
    const { status, changedFiles } = await runInDirectory('link main.ptx library.ptx -o out.ptx');
    expect(status).toBe(0);
    expect(changedFiles['out.ptx']).toMatch(
      /\.visible \.func g\(\);.*\.entry main.*\.visible \.func g/s,
    );
  });

  test.each([
    ['main.ptx broken.ptx -o out.ptx', 1, /broken\.ptx:4/],
    ['main.ptx library.ptx -o main.ptx', 2, /main\.ptx/],
  ])('writes nothing for %s', async (args, expectedStatus, message) => {
    const { status, stderr, changedFiles } = await runInDirectory(`link ${args}`);
    expect([status, changedFiles]).toEqual([expectedStatus, {}]);
    expect(stderr).toMatch(message);
  });

  test('names both files of a conflict', async () => {
    const { status, stderr } = await withTemporaryDirectory(FILES, (directory) =>
      runPtxkit(['link', join(directory, 'k.ptx'), '-'], { stdin: FILES['k.ptx'] }),
    );
    expect(status).toBe(1);
    expect(stderr).toMatch(/`k` is defined in both .*k\.ptx and /);
  });
});
