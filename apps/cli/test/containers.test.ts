import { readFileSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  readBinaryFixture,
  readFixture,
  withTemporaryDirectory,
} from '../../../tools/testing/index.ts';
import { runPtxkit } from './run-ptxkit.ts';

const { text: saxpy } = readFixture('saxpy.release.ptx');
const CONTAINER_NAMES = ['embedded.c', 'embedded.dll', 'kernels.whl', 'kernels.tar.gz'];
const COMMANDS = [
  ...[
    'check',
    'lint',
    'requires',
    'info',
    'stats',
    'annotate',
    'cfg',
    'ast',
    'tokens',
    'fmt',
    'strip',
  ],
  ...['query ld', 'extract -k saxpy', 'retarget -t sm_100', 'transform -p normalize'],
];

async function runForJson(command, input, options?) {
  const { status, stdout, stderr } = await runPtxkit(
    [...command.split(' '), '--json', input],
    options,
  );
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout).map((entry) => ({ ...entry, file: '', module: '' }));
}

const ENCODERS = {
  'UTF-16LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'Latin-1': (text) => Buffer.from(text.replaceAll('€', '\x80'), 'latin1'),
};

describe.each(COMMANDS)('%s', (command) => {
  test.each(CONTAINER_NAMES)('reads %s', async (name) => {
    const [expected] = await runForJson(command, '-', { stdin: saxpy });
    const entries = await runForJson(command, readBinaryFixture(name).path);
    // `lint` also reports on the source file itself.
    expect(entries).toHaveLength(command === 'lint' && name === 'embedded.c' ? 4 : 3);
    expect(entries.at(-3)).toEqual(expected);
  });

  test.each(Object.entries(ENCODERS))('reads %s like UTF-8', async (_, encode) => {
    const text = `// größe €\n${saxpy}`;
    const runOn = (stdin) => runPtxkit([...command.split(' '), '-'], { stdin });
    expect(await runOn(encode(text))).toEqual(await runOn(text));
  });
});

describe.each(['fmt', 'strip --normalize', 'retarget -t sm_90'])('%s --write', (command) => {
  const encoders = Object.entries({
    ...ENCODERS,
    'UTF-8 with a BOM': (text) => Buffer.from(`\ufeff${text}`),
    'Latin-1 with a BOM': (text) => ENCODERS['Latin-1'](`\xef\xbb\xbf${text}`),
  });
  const text = `/* größe\n € */\n${saxpy}`;

  test.each(
    encoders.flatMap((encoder) =>
      ['\n', '\r\n', '\r'].map((ending) => [encoder[0], ending, encoder[1]]),
    ),
  )('preserves %s and %j', async (_, lineEnding, encode) => {
    const saveText = (content) => encode(content.replaceAll('\n', lineEnding));
    const args = command.split(' ');
    const { stdout: expectedText } = await runPtxkit([...args, '-'], { stdin: text });
    await withTemporaryDirectory({ 'k.ptx': saveText(text) }, async (directory) => {
      const path = join(directory, 'k.ptx');
      expect(await runPtxkit([...args, '--write', path])).toMatchObject({ stdout: `${path}\n` });
      expect(readFileSync(path).toString('latin1')).toBe(saveText(expectedText).toString('latin1'));
      expect(await runPtxkit([...args, '--check', path])).toMatchObject({ status: 0 });
    });
  });
});

test.each(CONTAINER_NAMES)('link and diff read %s', async (name) => {
  const { path } = readBinaryFixture(name);
  const { stdout } = await runPtxkit(['link', '--target', 'sm_90a', path]);
  expect(stdout).toMatch(/\.target sm_90a\n[^]*\.entry saxpy/);
  expect((await runPtxkit(['link', path])).stderr).toContain(
    'sm_80, sm_90a; select one with --target',
  );
  expect((await runPtxkit(['link', '--target', 'sm_75', path])).status).toBe(2);
  const otherPath = readBinaryFixture('kernels.whl').path;
  expect(await runPtxkit(['diff', path, otherPath])).toEqual({ status: 0, stdout: '', stderr: '' });
});

test('a directory includes DLLs and wheels, but not source files', () => {
  const files = Object.fromEntries(
    CONTAINER_NAMES.map((name) => [name, readBinaryFixture(name).bytes]),
  );
  return withTemporaryDirectory(files, async (directory) => {
    const entries = JSON.parse((await runPtxkit(['unpack', '--json', directory])).stdout);
    const paths = new Set(entries.map(({ file }) => relative(directory, file)));
    expect([...paths]).toEqual(['embedded.dll', 'kernels.whl']);
  });
});

test('--write does not modify a source file', () => {
  const { bytes } = readBinaryFixture('embedded.c');
  return withTemporaryDirectory({ 'k.c': bytes }, async (directory) => {
    const path = join(directory, 'k.c');
    expect((await runPtxkit(['fmt', '--write', path])).status).toBe(2);
    expect(readFileSync(path)).toEqual(bytes);
  });
});

describe('a thin archive', () => {
  const files = {
    'lib/libk.a': `!<thin>\n${'../k.o/'.padEnd(48)}${'7640'.padEnd(10)}\`\n`,
    'k.o': readBinaryFixture('saxpy.o').bytes,
  };

  test('is read from its members, so a gate fails on their code', () =>
    withTemporaryDirectory(files, async (directory) => {
      const args = ['query', 'fma', '--count', '--max', '0', join(directory, 'lib')];
      expect(await runPtxkit(args)).toMatchObject({
        status: 1,
        stdout: expect.stringContaining('total: 2'),
      });
      rmSync(join(directory, 'k.o'));
      const { status, stderr } = await runPtxkit(args);
      expect(status).toBe(2);
      expect(stderr).toContain('../k.o: cannot read this member of a thin archive: no such file');
    }));

  test('protects its members from --output', () =>
    withTemporaryDirectory(files, async (directory) => {
      const member = join(directory, 'k.o');
      expect((await runPtxkit(['info', join(directory, 'lib'), '-o', member])).status).toBe(2);
      expect(readFileSync(member)).toEqual(files['k.o']);
    }));
});
