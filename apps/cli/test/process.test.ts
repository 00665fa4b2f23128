import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readdirSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import {
  readBinaryFixture,
  readFixture,
  readFixtures,
  root,
  tryRunProgram,
  withTemporaryDirectory,
} from '../../../tools/testing/index.ts';
import { runPtxkit } from './run-ptxkit.ts';

// These tests spawn the bundle, which `pnpm test` builds first.
const script = join(root, 'apps/cli/dist/ptxkit.js');
const spawnPtxkit = (args, options) => tryRunProgram(process.execPath, [script, ...args], options);
const UNFORMATTED = '.version 8.0\n.target   sm_80\n';

test('reads standard input and sets the exit status', async () => {
  const { text } = readFixture('saxpy.release.ptx');
  const env = { NO_COLOR: '1' };
  for (const input of [text, `${text}]`]) {
    expect(spawnPtxkit(['fmt', '-'], { input, env })).toEqual(
      await runPtxkit(['fmt', '-'], { stdin: input }),
    );
  }
});

test.each(['lz4.fatbin', 'kernels.whl', 'kernels.tar.gz'])(
  'the bundle decompresses %s',
  async (name) => {
    const args = ['fmt', readBinaryFixture(name).path];
    expect(spawnPtxkit(args, { env: { NO_COLOR: '1' } })).toEqual({
      ...(await runPtxkit(args)),
      status: 0,
    });
  },
);

test.each([
  ['a file', (path) => spawnPtxkit(['info', path]), 'has 1500000000 bytes'],
  ['a device', () => spawnPtxkit(['info', '/dev/zero']), 'has more than 268435456 bytes'],
])('%s above the size limit is rejected without being read to its end', (_, runOnPath, sizeText) =>
  withTemporaryDirectory({ 'k.ptx': UNFORMATTED }, (directory) => {
    truncateSync(join(directory, 'k.ptx'), 1.5e9);
    const { status, stderr } = runOnPath(join(directory, 'k.ptx'));
    expect([status, stderr]).toEqual([
      2,
      expect.stringContaining(`${sizeText}; the limit for text is 256 MB`),
    ]);
  }),
);

describe('with a small heap', () => {
  const kernel = `{ .reg .b32 %r<2>;\n${'add.s32 %r0, %r1, 1;\n'.repeat(1000)}}\n`;
  const kernels = Array.from({ length: 1000 }, (_, index) => `.entry k${index}() ${kernel}`);
  const runWithSmallHeap = (commandLine) =>
    withTemporaryDirectory({ 'k.ptx': UNFORMATTED + kernels.join('') }, (cwd) => {
      const env = { NODE_OPTIONS: '--max-old-space-size=128' };
      return spawnPtxkit([...commandLine.split(' '), 'k.ptx', '-o', 'out'], { cwd, env });
    });

  test.each(['diff k.ptx', 'strip --normalize'])(
    '%s names the limit instead of aborting',
    (commandLine) => {
      const { status, stderr } = runWithSmallHeap(commandLine);
      expect([status, stderr]).toEqual([2, expect.stringContaining('--max-old-space-size=')]);
    },
  );

  test.each(['check', 'fmt', 'stats', 'query add --count'])(
    '%s streams a module whose tree exceeds it',
    (commandLine) => {
      expect(runWithSmallHeap(commandLine)).toMatchObject({ status: 0, stderr: '' });
    },
  );
});

test.each([['fmt'], ['check'], ['info', '--json']])(
  'the output is independent of the thread count: %s',
  (...args) => {
    const files = Object.fromEntries([
      ...readFixtures().map(({ name, text }) => [name, text]),
      ['m-invalid.ptx', '.version 8.0\n]'],
      ['n.a', readBinaryFixture('libkernels.a').bytes],
    ]);
    withTemporaryDirectory(files, (directory) => {
      const singleThreadedResult = spawnPtxkit([...args, '--jobs', '1', directory, 'missing.ptx']);
      expect(singleThreadedResult.status).toBe(2);
      expect(spawnPtxkit([...args, '--jobs', '3', directory, 'missing.ptx'])).toEqual(
        singleThreadedResult,
      );
    });
  },
);

test.each(['1', '2'])('a closed pipe prints no error, with --jobs %s', async (jobs) => {
  const child = spawn(process.execPath, [
    script,
    'tokens',
    '--jobs',
    jobs,
    join(root, 'fixtures/ptx'),
  ]);
  let stderr = '';
  child.stderr.on('data', (data) => (stderr += data));
  child.stdout.once('data', () => child.stdout.destroy());
  const [status] = await once(child, 'close');
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});

test('the root manifest lists the external dependencies of the bundle', () => {
  const readDependencies = (directory) =>
    JSON.parse(readFileSync(join(root, directory, 'package.json'), 'utf8')).dependencies;
  expect(readDependencies('.')).toEqual(readDependencies('apps/cli'));
});

test('imports TypeScript that uses the libraries, in a CommonJS project without them', () => {
  const files = {
    'package.json': '{ "type": "commonjs" }',
    'helper.ts': "export const source: string = '.version 8.0';",
    'pass.ts': `import { parse } from '@ptx/parser';
      import { source } from './helper.ts';
      console.log(await Promise.resolve(parse(source).items[0]!.type));`,
  };
  withTemporaryDirectory(files, (directory) => {
    const code = 'require(process.argv[1]).importUrl(process.argv[2])';
    const url = pathToFileURL(join(directory, 'pass.ts')).href;
    const args = ['-e', code, join(root, 'apps/cli/dist/import-url.js'), url];
    expect(tryRunProgram(process.execPath, args, { env: { NO_COLOR: '1' } })).toEqual({
      status: 0,
      stdout: 'VersionDirective\n',
      stderr: '',
    });
  });
});

test('--output rejects the file that standard input is redirected from', () =>
  withTemporaryDirectory({ 'k.ptx': UNFORMATTED }, (directory) => {
    const path = join(directory, 'k.ptx');
    const descriptor = openSync(path, 'r');
    const { status } = spawnPtxkit(['ast', '-', '-o', path], {
      stdio: [descriptor, 'pipe', 'pipe'],
    });
    closeSync(descriptor);
    expect([status, readFileSync(path, 'utf8')]).toEqual([2, UNFORMATTED]);
  }));

test.each([
  ['--write', (directory) => ['fmt', '--write', directory]],
  ['--output', (directory) => ['ast', directory, '-o', join(directory, 'out.txt')]],
])('SIGINT during %s leaves no temporary or partial file', (_, createArguments) => {
  const text = UNFORMATTED + '.entry k(){ret;}'.repeat(200);
  const files = Object.fromEntries(Array.from({ length: 3 }, (_, index) => [`${index}.ptx`, text]));
  return withTemporaryDirectory(files, async (directory) => {
    // The signal is raised at the first write to a file, when the temporary file exists.
    const preload = `data:text/javascript,import fs from 'node:fs';const { writeSync } = fs;
      fs.writeSync = (...args) => (process.kill(process.pid, 'SIGINT'), writeSync(...args));`;
    const args = ['--import', preload, script, ...createArguments(directory)];
    const [, signal] = await once(spawn(process.execPath, args, { stdio: 'ignore' }), 'close');
    expect(signal).toBe('SIGINT');
    expect(readdirSync(directory).sort()).toEqual(Object.keys(files).sort());
    const { stdout: formatted } = await runPtxkit(['fmt', '-'], { stdin: text });
    expect([text, formatted]).toContain(readFileSync(join(directory, '0.ptx'), 'utf8'));
  });
});
