import * as fs from 'node:fs';
import { join } from 'node:path';
import { parse } from '@ptx/parser';
import { format } from '@ptx/printer';
import { expect, test } from 'vitest';
import { readBinaryFixture, withTemporaryDirectory } from '../../../tools/testing/index.ts';
import { runPtxkit } from './run-ptxkit.ts';

const UNFORMATTED = '.version 8.0\n.target   sm_80\n.entry k(){ret; // done\n}';
const FORMATTED = format(parse(UNFORMATTED));

test('prints the canonical layout', async () => {
  expect(FORMATTED).not.toBe(UNFORMATTED);
  expect(await runPtxkit(['fmt', '-'], { stdin: UNFORMATTED })).toEqual({
    status: 0,
    stdout: FORMATTED,
    stderr: '',
  });
});

test('--check lists the files that would change, and changes none', () =>
  withTemporaryDirectory(
    { 'a.ptx': UNFORMATTED, 'b.ptx': FORMATTED, 'k.o': readBinaryFixture('saxpy.o').bytes },
    async (directory) => {
      const a = join(directory, 'a.ptx');
      expect(await runPtxkit(['fmt', '--check', directory])).toEqual({
        status: 1,
        stdout: `${a}\n`,
        stderr: '',
      });
      expect(await runPtxkit(['fmt', '--check', join(directory, 'b.ptx')])).toEqual({
        status: 0,
        stdout: '',
        stderr: '',
      });
      const entries = JSON.parse((await runPtxkit(['fmt', '--check', '--json', directory])).stdout);
      expect(entries.map(({ changed }) => changed)).toEqual([true, false]);
      expect(fs.readFileSync(a, 'utf8')).toBe(UNFORMATTED);
    },
  ));

test('--write follows a symbolic link, preserves the mode and leaves no temporary file', () =>
  withTemporaryDirectory(
    { 'real.ptx': UNFORMATTED, 'formatted.ptx': FORMATTED },
    async (directory) => {
      const [real, link, formatted] = ['real.ptx', 'link.ptx', 'formatted.ptx'].map((name) =>
        join(directory, name),
      );
      fs.chmodSync(real, 0o660);
      fs.symlinkSync('real.ptx', link);
      const [reader, before] = [fs.openSync(real), fs.statSync(formatted)];

      expect(await runPtxkit(['fmt', '--write', link, formatted])).toEqual({
        status: 0,
        stdout: `${link}\n`,
        stderr: '',
      });
      expect(fs.readFileSync(real, 'utf8')).toBe(FORMATTED);
      expect(fs.readFileSync(reader, 'utf8')).toBe(UNFORMATTED);
      fs.closeSync(reader);
      expect(fs.statSync(real).mode & 0o777).toBe(0o660);
      expect(fs.lstatSync(link).isSymbolicLink()).toBe(true);
      expect(fs.statSync(formatted).ino).toBe(before.ino);
      expect(fs.readdirSync(directory)).toEqual(['formatted.ptx', 'link.ptx', 'real.ptx']);
    },
  ));

test.each([
  ['a syntax error', Buffer.from(`${UNFORMATTED} ]`), 1],
  ['truncated UTF-16', Buffer.from(`\ufeff${UNFORMATTED}`, 'utf16le').subarray(0, -1), 2],
  ['a binary', readBinaryFixture('saxpy.o').bytes, 2],
  ['a dump', readBinaryFixture('dump.txt').bytes, 2],
])('--write does not modify %s', (_, bytes, status) =>
  withTemporaryDirectory({ 'a.ptx': bytes, 'b.ptx': UNFORMATTED }, async (directory) => {
    const result = await runPtxkit(['fmt', '--write', directory]);
    expect(result.status).toBe(status);
    expect(result.stderr.match(/error:/g)).toHaveLength(1);
    expect(fs.readFileSync(join(directory, 'a.ptx'))).toEqual(bytes);
    expect(fs.readFileSync(join(directory, 'b.ptx'), 'utf8')).toBe(FORMATTED);
  }),
);

test('--output rejects multiple modules', () =>
  withTemporaryDirectory({}, async (directory) => {
    const { status, stderr } = await runPtxkit([
      'fmt',
      readBinaryFixture('saxpy.o').path,
      '-o',
      join(directory, 'k.ptx'),
    ]);
    expect(status).toBe(2);
    expect(stderr).toContain('--output accepts one module, received 2');
    expect(fs.readdirSync(directory)).toEqual([]);
  }));

test('--output may be the input path', () =>
  withTemporaryDirectory({ 'a.ptx': UNFORMATTED }, async (directory) => {
    const path = join(directory, 'a.ptx');
    expect((await runPtxkit(['fmt', path, '-o', path])).status).toBe(0);
    expect(fs.readFileSync(path, 'utf8')).toBe(FORMATTED);
  }));
