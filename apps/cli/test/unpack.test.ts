import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findModules } from '@ptx/fatbin';
import { expect, test } from 'vitest';
import {
  readBinaryFixture,
  readFixture,
  withTemporaryDirectory,
} from '../../../tools/testing/index.ts';
import { runPtxkit } from './run-ptxkit.ts';

const lz4 = readBinaryFixture('lz4.fatbin').bytes;

test('lists the modules', async () => {
  expect(await runPtxkit(['unpack', '-'], { stdin: lz4 })).toEqual({
    status: 0,
    stdout:
      '<stdin>[1:sm_80]  PTX 9.0, 822 bytes, stored as lz4\n<stdin>[2:sm_90a]  PTX 9.0, 823 bytes, stored as lz4\n',
    stderr: '',
  });
});

test('--json describes each module', async () => {
  const { path } = readBinaryFixture('libkernels.a');
  const entries = JSON.parse((await runPtxkit(['unpack', '--json', path])).stdout);
  expect(entries).toHaveLength(3);
  expect(entries[1]).toEqual({
    file: path,
    module: `${path}(saxpy.o)[2:sm_90a]`,
    member: 'saxpy.o',
    target: 'sm_90a',
    version: '9.0',
    compression: 'zstd',
    size: 823,
  });
});

test('writes a file for each module, even when inputs share a name', () =>
  withTemporaryDirectory(
    { 'in/a/k.o': lz4, 'in/b/k.o': lz4, 'in/k.ptx': '' },
    async (directory) => {
      const out = join(directory, 'new/out');
      expect((await runPtxkit(['unpack', join(directory, 'in'), '-o', out])).status).toBe(0);
      expect(readdirSync(out)).toEqual([
        'k.o-2.1.sm_80.ptx',
        'k.o-2.2.sm_90a.ptx',
        'k.o.1.sm_80.ptx',
        'k.o.2.sm_90a.ptx',
      ]);
      expect(readFileSync(join(out, 'k.o.1.sm_80.ptx'), 'utf8')).toBe(
        findModules(lz4).next().value.text(),
      );
    },
  ));

test('names in the input do not affect the output path', () =>
  withTemporaryDirectory({}, async (directory) => {
    const stdin = String(readBinaryFixture('dump.txt').bytes)
      .replaceAll(':saxpy.o:', ':../../escaped.o:')
      .replace('arch = sm_90a', 'arch = x/../../escaped');
    expect((await runPtxkit(['unpack', '-', '-o', join(directory, 'a/b')], { stdin })).status).toBe(
      0,
    );
    const written = readdirSync(directory, { recursive: true }).filter((name) =>
      name.includes('.'),
    );
    expect(written).toEqual(['a/b/stdin.1.sm_80.ptx', 'a/b/stdin.2.ptx', 'a/b/stdin.3.sm_80.ptx']);
  }));

test.each([
  [readBinaryFixture('sass.fatbin').bytes, 'only machine code (sm_80)'],
  [readFixture('saxpy.release.ptx').text, 'not a container of PTX modules'],
  [lz4.subarray(0, 100), 'the fatbin is damaged or truncated'],
])('reports why no module can be extracted', async (stdin, message) => {
  expect(await runPtxkit(['unpack', '-'], { stdin })).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
