import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readBinaryFixture, withTemporaryDirectory } from '../../../tools/testing/index.ts';
import { runPtxkit } from './run-ptxkit.ts';

const FORMATTED = '.version 8.0\n.target sm_80\n';
const UNFORMATTED = '.version   8.0\n.target sm_80\n';
const readText = (...segments) => fs.readFileSync(join(...segments), 'utf8');

describe('--output rejects an input', () => {
  const commandLines = [
    'diff a b',
    'diff b a',
    'spirv b',
    'info a b',
    'check .',
    'query ld b',
    'fmt a b',
  ];
  const aliases = {
    'same path': undefined,
    'hard link': fs.linkSync,
    'symbolic link': fs.symlinkSync,
  };

  describe.each(Object.entries(aliases))('%s', (_, createLink) => {
    test.each(commandLines)('%s', (commandLine) =>
      withTemporaryDirectory({ 'a.ptx': FORMATTED, 'b.ptx': UNFORMATTED }, async (directory) => {
        const paths = { a: join(directory, 'a.ptx'), b: join(directory, 'b.ptx'), '.': directory };
        const output = createLink ? join(directory, 'alias') : paths.b;
        createLink?.(paths.b, output);
        const args = commandLine.split(' ').map((arg) => paths[arg] ?? arg);
        expect(await runPtxkit([...args, '-o', output])).toEqual({
          status: 2,
          stdout: '',
          stderr: `ptxkit: --output would overwrite the input ${output}\n`,
        });
        expect(readText(paths.b)).toBe(UNFORMATTED);
      }),
    );
  });

  test('a hard link does not request an in-place rewrite', () =>
    withTemporaryDirectory({ 'a.ptx': UNFORMATTED }, async (directory) => {
      const [input, output] = [join(directory, 'a.ptx'), join(directory, 'b.ptx')];
      fs.linkSync(input, output);
      expect((await runPtxkit(['fmt', input, '-o', output])).status).toBe(2);
      expect(readText(input)).toBe(UNFORMATTED);
    }));

  test('unpack does not overwrite an input in the output directory', () => {
    const files = { 'k.o': readBinaryFixture('saxpy.o').bytes, 'k.o.1.sm_80.ptx': UNFORMATTED };
    return withTemporaryDirectory(files, async (directory) => {
      const paths = Object.keys(files).map((name) => join(directory, name));
      const { status, stderr } = await runPtxkit(['unpack', ...paths, '-o', directory]);
      expect([status, stderr]).toEqual([2, expect.stringContaining('it is an input file')]);
      expect(readText(paths[1])).toBe(UNFORMATTED);
    });
  });

  test('unpack can be repeated in the directory that it reads', () =>
    withTemporaryDirectory({ 'k.o': readBinaryFixture('saxpy.o').bytes }, async (directory) => {
      const first = await runPtxkit(['unpack', directory, '-o', directory]);
      expect(first.status).toBe(0);
      expect(await runPtxkit(['unpack', directory, '-o', directory])).toEqual(first);
    }));
});

describe('links', () => {
  test('--write preserves hard links', () =>
    withTemporaryDirectory({ 'a.ptx': UNFORMATTED }, async (directory) => {
      fs.linkSync(join(directory, 'a.ptx'), join(directory, 'b.ptx'));
      expect((await runPtxkit(['fmt', '--write', join(directory, 'a.ptx')])).status).toBe(0);
      expect(readText(directory, 'b.ptx')).toBe(FORMATTED);
      expect(fs.statSync(join(directory, 'a.ptx')).nlink).toBe(2);
      expect(fs.readdirSync(directory)).toEqual(['a.ptx', 'b.ptx']);
    }));

  test('--output creates the target of a dangling symbolic link', () =>
    withTemporaryDirectory({ 'sub/other.txt': '' }, async (directory) => {
      fs.symlinkSync('sub/second', join(directory, 'first'));
      fs.symlinkSync('target.ptx', join(directory, 'sub/second'));
      await runPtxkit(['fmt', '-', '-o', join(directory, 'first')], { stdin: UNFORMATTED });
      expect(readText(directory, 'sub/target.ptx')).toBe(FORMATTED);
      expect(fs.lstatSync(join(directory, 'first')).isSymbolicLink()).toBe(true);
    }));

  test('--output reports a symbolic link cycle', () =>
    withTemporaryDirectory({}, async (directory) => {
      const output = join(directory, 'loop');
      fs.symlinkSync('loop', output);
      const { status, stderr } = await runPtxkit(['fmt', '-', '-o', output], { stdin: FORMATTED });
      expect([status, stderr]).toEqual([2, expect.stringContaining('too many symbolic links')]);
    }));
});

describe('a closed pipe', () => {
  // As a terminal, stdout is unbuffered, so the first write already fails.
  const closedPipe = { isStdoutClosed: true, isTerminal: true };

  test('does not stop --write', () =>
    withTemporaryDirectory({ 'a.ptx': UNFORMATTED, 'z.ptx': UNFORMATTED }, async (directory) => {
      expect((await runPtxkit(['fmt', '--write', directory], closedPipe)).status).toBe(0);
      expect(readText(directory, 'z.ptx')).toBe(FORMATTED);
    }));

  test.each(['check', 'ast', 'info --json', 'fmt', 'query ret --max 0'])(
    'does not hide a later failure from %s',
    (commandLine) => {
      const files = { 'a.ptx': `${FORMATTED}.entry k() { ret; }`, 'z.ptx': `${FORMATTED}]` };
      return withTemporaryDirectory(files, async (directory) => {
        const { status } = await runPtxkit([...commandLine.split(' '), directory], closedPipe);
        expect(status).toBe(1);
      });
    },
  );
});
