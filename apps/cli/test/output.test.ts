import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import {
  readBinaryFixture,
  readFixture,
  withTemporaryDirectory,
} from '../../../tools/testing/index.ts';
import { commands } from '../src/commands/index.ts';
import { generateJsonChunks } from '../src/framework/json.ts';
import { ProgressLine } from '../src/framework/progress.ts';
import { runPtxkit } from './run-ptxkit.ts';

const { text: saxpy } = readFixture('saxpy.release.ptx');
const HEADER = '.version 8.0\n.target sm_80\n';
const INVALID = `${HEADER}.entry k() {\n\tmov.u32 %r1, ];\n}\n`;
const ESC = '\x1b';

describe('arguments', () => {
  test('--help lists every command, and each command has a help text', async () => {
    const { status, stdout } = await runPtxkit(['--help']);
    expect(status).toBe(0);
    for (const name of commands.keys()) {
      expect(stdout).toMatch(new RegExp(`^  ${name} `, 'm'));
      const help = await runPtxkit([name, '--help']);
      expect(help.stdout).toContain('--json');
      expect(await runPtxkit(['help', name])).toEqual(help);
    }
  });

  test('--version prints the version', async () => {
    expect(await runPtxkit(['--version'])).toEqual({
      status: 0,
      stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/),
      stderr: '',
    });
  });

  test.each([
    [[], 'Usage: ptxkit'],
    [['fnt'], 'Did you mean fmt?'],
    [['constructor'], "unknown command 'constructor'"],
    [['fmt'], "missing required argument 'input'"],
    [['fmt', '--nope', '-'], "unknown option '--nope'"],
    [['fmt', '--jobs', '0', '-'], 'It must be a positive integer'],
    [['fmt', '--write', '--check', 'a.ptx'], 'cannot be used with'],
    [['fmt', '--write', '-'], '--write requires a file'],
  ])('%j is a usage error', async (args, message) => {
    expect(await runPtxkit(args)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});

describe('errors', () => {
  test.each(['\n', '\r\n', '\r'])('show a code frame with %j line endings', async (ending) => {
    const { status, stdout, stderr } = await runPtxkit(['ast', '-'], {
      stdin: INVALID.replaceAll('\n', ending),
    });
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr.split('\n')).toEqual([
      expect.stringMatching(/^<stdin>:4:15: error: .*`\]`.* \[[\w-]+\]$/),
      '    4 |     mov.u32 %r1, ];',
      '      |                  ^',
      '',
    ]);
  });

  test('show only a part of a long line', async () => {
    const filler = 'ret; '.repeat(10_000);
    const { stderr } = await runPtxkit(['ast', '-'], {
      stdin: `${HEADER}.entry k() { ${filler} add ]; ${filler} }`,
    });
    const [, code, carets] = stderr.split('\n');
    expect(code).toMatch(/^ {4}3 \| \.\.\..{100,170}\.\.\.$/);
    expect(code[carets.indexOf('^')]).toBe(']');
  });

  test('are entries in the one JSON document', async () => {
    const { status, stdout } = await runPtxkit(['ast', '--json', '-'], { stdin: INVALID });
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject([
      {
        file: '<stdin>',
        error: expect.any(String),
        diagnostics: [{ line: 4, column: 15, endColumn: 16 }],
      },
    ]);
  });

  test.each([
    [[], { isTerminal: true }, true],
    [[], {}, false],
    [[], { isTerminal: true, env: { NO_COLOR: '1' } }, false],
    [[], { isTerminal: true, env: { TERM: 'dumb' } }, false],
    [[], { env: { FORCE_COLOR: '1' } }, true],
    [['--color'], {}, true],
    [['--no-color'], { isTerminal: true }, false],
  ])('use colours with %j and %j: %s', async (flags, processOptions, colored) => {
    const { stderr } = await runPtxkit(['ast', ...flags, '-'], {
      stdin: INVALID,
      ...processOptions,
    });
    expect(stderr.includes(`${ESC}[31merror:${ESC}[39m`)).toBe(colored);
    expect(stderr.includes(ESC)).toBe(colored);
  });
});

describe('control characters', () => {
  const payload = `${ESC}[31m\x07\x9b\u202e`;
  const stdin = `${HEADER}// ${payload}\n.file 1 "${payload}"\n.entry k() { .loc 1 1 1\nret; }\n`;
  const findUnescaped = (text) => [...payload].filter((c) => !/[[\w]/.test(c) && text.includes(c));

  test.each(['fmt', 'ast', 'tokens', 'ast --json', 'fmt --json', 'query ret'])(
    'never reach a terminal from %s',
    async (call) => {
      const { stdout } = await runPtxkit([...call.split(' '), '--no-color', '-'], {
        stdin,
        isTerminal: true,
      });
      expect(stdout).toContain('\\u001b[31m');
      expect(findUnescaped(stdout)).toEqual([]);
    },
  );

  test('are escaped in code frames and file names', () =>
    withTemporaryDirectory({ [`${payload}.ptx`]: `${HEADER}${payload};` }, async (directory) => {
      const { stderr } = await runPtxkit(['ast', directory]);
      expect(stderr).toContain('\\u001b[31m\\u0007\\u009b\\u202e.ptx:3:1');
      expect(findUnescaped(stderr)).toEqual([]);
    }));

  test('are kept in PTX that goes to a pipe, and in the values of JSON', async () => {
    expect((await runPtxkit(['fmt', '-'], { stdin })).stdout).toContain(`"${payload}"`);
    const [{ items }] = JSON.parse((await runPtxkit(['ast', '--json', '-'], { stdin })).stdout);
    expect(items[2].path).toBe(payload);
  });
});

describe('--output', () => {
  const runInDirectory = (files, args) =>
    withTemporaryDirectory(files, async (directory) => {
      const result = await runPtxkit(
        args.map((arg) => (arg.includes('.') ? join(directory, arg) : arg)),
        { isTerminal: true },
      );
      const after = readdirSync(directory).map((name) => [
        name,
        readFileSync(join(directory, name), 'latin1'),
      ]);
      return { ...result, files: Object.fromEntries(after) };
    });

  test('writes the same content as stdout', async () => {
    const { stdout } = await runPtxkit(['ast', '-'], { stdin: saxpy });
    const result = await runInDirectory({ 'k.ptx': saxpy, 'out.txt': 'old' }, [
      'ast',
      'k.ptx',
      '-o',
      'out.txt',
    ]);
    expect(result).toEqual({
      status: 0,
      stdout: '',
      stderr: '',
      files: { 'k.ptx': saxpy, 'out.txt': stdout },
    });
  });

  test.each([
    ['ast', 'bad.ptx'],
    ['fmt', 'bad.ptx'],
    ['fmt', 'k.ptx', 'bad.ptx'],
  ])('is not modified when %s fails', async (...args) => {
    const files = { 'k.ptx': saxpy, 'bad.ptx': INVALID, 'out.txt': 'old' };
    expect(await runInDirectory(files, [...args, '-o', 'out.txt'])).toMatchObject({
      status: 1,
      files,
    });
  });

  test.each([
    ['ast', 'k.ptx', '-o', 'k.ptx'],
    ['fmt', 'k.o', '-o', 'k.o'],
  ])('does not overwrite the input of %s', async (...args) => {
    const { bytes } = readBinaryFixture('saxpy.o');
    const result = await runInDirectory({ 'k.ptx': saxpy, 'k.o': bytes }, args);
    expect(result).toMatchObject({
      status: 2,
      files: { 'k.ptx': saxpy, 'k.o': bytes.toString('latin1') },
    });
  });

  test('reports an unwritable output path', async () => {
    const { status, stderr } = await runInDirectory({ 'k.ptx': saxpy }, [
      'ast',
      'k.ptx',
      '-o',
      'no/out.txt',
    ]);
    expect(status).toBe(2);
    expect(stderr).toMatch(/^ptxkit: cannot write .*out\.txt: no such file or directory\n$/);
  });
});

test('generateJsonChunks concatenates to the JSON of the value', () => {
  const value = {
    a: [1, [2, { b: undefined, c: null }], [], {}],
    deep: [[[[[[[{ big: 2n ** 64n }]]]]]]],
    set: new Set([{ x: 1 }]),
  };
  expect(JSON.parse([...generateJsonChunks(value)].join(''))).toEqual({
    a: [1, [2, { c: null }], [], {}],
    deep: [[[[[[[{ big: '18446744073709551616' }]]]]]]],
    set: [{ x: 1 }],
  });
});

test.each([
  [true, ['\r2 of 3 files', `\r${ESC}[K`]],
  [false, []],
])('draws the progress line on a terminal only: %s', (isTerminal, expected) => {
  vi.useFakeTimers();
  const writes = [];
  const progress = new ProgressLine({ isTerminal, write: (text) => writes.push(text) }, 3);
  progress.incrementCount();
  vi.advanceTimersByTime(200);
  progress.incrementCount();
  progress.clearLine();
  vi.useRealTimers();
  expect(writes).toEqual(expected);
});
