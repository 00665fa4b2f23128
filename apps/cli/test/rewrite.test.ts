import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  readBinaryFixture,
  readFixture,
  root,
  withTemporaryDirectory,
} from '../../../tools/testing/index.ts';
import { runPtxkit } from './run-ptxkit.ts';

const kernels = join(root, 'examples/ptx/kernels.ptx');
const saxpy = join(root, 'examples/ptx/saxpy.ptx');
const saxpyText = readFileSync(saxpy, 'utf8');
const listKernelNames = (text) => [...text.matchAll(/\.entry (\w+)/g)].map(([, name]) => name);

describe('extract', () => {
  test('keeps the requested kernels and their callees', async () => {
    const { status, stdout } = await runPtxkit(['extract', '--kernel', 'grayscale', kernels]);
    expect([status, listKernelNames(stdout)]).toEqual([0, ['grayscale']]);
    expect(stdout).toContain('_Z7clamp01f_param_0');
    expect(stdout).toContain('taps');
    const both = await runPtxkit(['extract', '-k', 'blur', '-k', 'grayscale', '--strip', kernels]);
    expect(listKernelNames(both.stdout)).toEqual(['grayscale', 'blur']);
    expect(both.stdout).not.toMatch(/\.loc\s/);
  });

  test.each([[['-k', 'none']], [['-k', 'blur', '-k', 'none']], [['-k', '_Z7clamp01f']], [[]]])(
    'exits with 2 for %j',
    async (args) => {
      const { status, stdout, stderr } = await runPtxkit(['extract', ...args, kernels]);
      expect([status, stdout]).toEqual([2, '']);
      expect(stderr).toContain('kernel');
    },
  );
});

describe('strip', () => {
  test('removes debug information', async () => {
    const { status, stdout } = await runPtxkit(['strip', readFixture('saxpy.debug.ptx').path]);
    expect(status).toBe(0);
    expect(stdout).toContain('ret;');
    expect(stdout).not.toMatch(/\.(loc|file|section)\s|, debug/);
  });

  test('--unused removes unused items and --normalize renumbers labels', async () => {
    const stdin = `${saxpyText}.global .u32 unused, retained;\n`;
    const args = [
      'strip',
      '--unused',
      '--remove-variables',
      '--keep',
      'retained',
      '--normalize',
      '-',
    ];
    const { stdout } = await runPtxkit(args, { stdin });
    expect(stdout).toMatch(/\$L0:[^]*\.global \.u32 retained;/);
    expect((await runPtxkit(['strip', '-'], { stdin })).stdout).toBe(stdin);
  });
});

describe.each(['strip --unused', 'extract -k saxpy'])('%s', (commandLine) => {
  const command = commandLine.split(' ');
  const DECLARATIONS =
    '.func twice() { ret; }\n.func unused() { ret; }\n.global .u64 _ZN2ns8callbackE = twice;\n.const .u32 limit;\n';
  const files = { 'a.ptx': saxpyText + DECLARATIONS, 'b.ptx': `${saxpyText}.global .u32 other;\n` };
  const listNames = (text) => text.match(/twice(?=\()|unused|callback|limit|other/g);
  const runOnFiles = (...args) =>
    withTemporaryDirectory(files, async (directory) => {
      const { status, stderr } = await runPtxkit([...command, ...args, '--write', directory]);
      const texts = Object.keys(files).map((name) => readFileSync(join(directory, name), 'utf8'));
      return { status, stderr, names: listNames(texts.join('')) };
    });

  test('keeps the variables that the host can look up, and their dependencies', async () => {
    expect((await runOnFiles()).names).toEqual(['twice', 'callback', 'limit', 'other']);
    expect((await runOnFiles('--remove-variables')).names).toBeNull();
  });

  test('--keep applies to the files that declare the name', async () => {
    expect(
      await runOnFiles('--remove-variables', '--keep', 'ns::callback', '--keep', 'other'),
    ).toEqual({
      status: 0,
      stderr: '',
      names: ['twice', 'callback', 'other'],
    });
  });

  test('an unknown --keep name modifies no file', async () => {
    expect(await runOnFiles('--remove-variables', '--keep', 'limti')).toEqual({
      status: 2,
      stderr: 'ptxkit: --keep: no input declares a function or variable named limti\n',
      names: listNames(Object.values(files).join('')),
    });
    expect((await runPtxkit([...command, '--keep', 'limti', saxpy])).status).toBe(2);
  });
});

describe('retarget', () => {
  test('changes only the header', async () => {
    const { status, stdout } = await runPtxkit(['retarget', '--target', 'sm_75', saxpy]);
    expect([status, stdout]).toEqual([0, saxpyText.replace('sm_80', 'sm_75')]);
  });

  test('exits with 1, reports each incompatible line, and does not modify the file', async () => {
    const redux = 'redux.sync.add.u32 %r1, %r1, -1;\n';
    const text = saxpyText.replace('\tret;', `${redux}${redux}ret;`);
    const line = text.split('\n').indexOf(redux.trim()) + 1;
    await withTemporaryDirectory({ 'a.ptx': text }, async (directory) => {
      const file = join(directory, 'a.ptx');
      const { status, stdout, stderr } = await runPtxkit(['retarget', '-t', 'sm_75', '-w', file]);
      expect([status, stdout, readFileSync(file, 'utf8')]).toEqual([1, '', text]);
      expect(stderr).toMatch(new RegExp(`a.ptx:${line}:[^]*a.ptx:${line + 1}:`));
    });
  });

  test.each([[[]], [['--target', 'sm_81']]])('exits with 2 for %j', async (args) => {
    expect((await runPtxkit(['retarget', ...args, saxpy])).status).toBe(2);
  });
});

describe('diff', () => {
  const changed = saxpyText.replace('fma.rn', 'fma.rz').replaceAll('%f', '%x');

  test('ignores renamed registers', async () => {
    const stdin = saxpyText.replaceAll('%rd', '%a').replaceAll('\n', '\r\n');
    expect(await runPtxkit(['diff', saxpy, '-'], { stdin })).toMatchObject({
      status: 0,
      stdout: '',
    });
  });

  test('shows a change, and exits with 1', async () => {
    const { status, stdout } = await runPtxkit(['diff', '-U', '0', saxpy, '-'], { stdin: changed });
    expect(status).toBe(1);
    expect(stdout.split('\n').slice(1)).toEqual([
      '+++ <stdin>',
      'changed kernel saxpy',
      '@@ -46 +46 @@',
      '- fma.rn.f32 %f4, %f2, %f1, %f3;',
      '+ fma.rz.f32 %f4, %f2, %f1, %f3;',
      '',
    ]);
  });

  test('pairs the files of directories by path', async () => {
    const files = { 'a/k.ptx': saxpyText, 'a/gone.ptx': saxpyText, 'b/k.ptx': changed };
    await withTemporaryDirectory(files, async (directory) => {
      const { status, stdout } = await runPtxkit([
        'diff',
        '--json',
        join(directory, 'a'),
        join(directory, 'b'),
      ]);
      expect(status).toBe(1);
      expect(JSON.parse(stdout)).toMatchObject([
        { old: join(directory, 'a/gone.ptx'), new: null },
        { new: join(directory, 'b/k.ptx'), differences: [{ name: 'saxpy', change: 'changed' }] },
      ]);
    });
  });

  test.each([
    ['a', 'b', 1],
    ['a/*.ptx', 'b/*.ptx', 1],
    ['a', 'b/other.ptx', 0],
    ['a', 'c[1]', 0],
  ])(
    'compares %s and %s, which contain one file each, with exit code %d',
    (left, right, status) => {
      const files = { 'a/k.ptx': saxpyText, 'b/other.ptx': saxpyText, 'c[1]/k.ptx': saxpyText };
      return withTemporaryDirectory(files, async (directory) => {
        const result = await runPtxkit(['diff', join(directory, left), join(directory, right)]);
        const unpaired = `only old: ${directory}/a/k.ptx\nonly new: ${directory}/b/other.ptx\n`;
        expect(result).toEqual({ status, stdout: status === 0 ? '' : unpaired, stderr: '' });
      });
    },
  );

  test('reads binaries', async () => {
    const paths = ['lz4.fatbin', 'zstd.fatbin'].map((name) => readBinaryFixture(name).path);
    expect(await runPtxkit(['diff', ...paths])).toMatchObject({ status: 0, stdout: '' });
  });

  test('fails on invalid or missing input', async () => {
    const invalid = await runPtxkit(['diff', saxpy, '-'], {
      stdin: saxpyText.replace('ret;', 'ret'),
    });
    expect([invalid.status, invalid.stdout]).toEqual([1, '']);
    expect(invalid.stderr).toContain('error');
    expect((await runPtxkit(['diff', saxpy, 'missing.ptx'])).status).toBe(2);
  });
});
