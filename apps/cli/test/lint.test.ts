import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { getRuleExamples } from '@ptx/lint';
import { expect, test } from 'vitest';
import { readBinaryFixture, withTemporaryDirectory } from '../../../tools/testing/index.ts';
import { runPtxkit } from './run-ptxkit.ts';

const { wrong: WRONG, right: RIGHT } = getRuleExamples('missing-async-wait')!;
const lintText = (stdin: string, ...args: string[]) =>
  runPtxkit(['lint', '--no-config', ...args, '-'], { stdin });

test('lint exits with 1 on a warning, and shows the related instruction and the source line', async () => {
  const { status, stdout } = await lintText(
    `${WRONG.replace('    ld.shared', '.loc 1 42 7\nld.shared')}.file 1 "k.cu"`,
  );
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /:13:1: warning: .*\[missing-async-wait\]\n.*\n.*\n {2}source: k.cu:42:7\n<stdin>:10:5: note:/,
  );
  expect(await lintText(RIGHT)).toMatchObject({
    status: 0,
    stdout: '1 module checked: 0 errors, 0 warnings\n',
  });
});

test('lint --json and --format json have the shape of check --json', async () => {
  const stdin = WRONG.replace('%value, [tile]', '%value, [tyle]').replace(
    '%data+4',
    '%data+4]; x [',
  );
  const { stdout } = await runPtxkit(['check', '--json', '-'], { stdin });
  expect((await lintText(stdin, '--json')).stdout).toBe(stdout);
  expect((await lintText(stdin, '--format', 'json')).stdout).toBe(stdout);
  expect(await lintText(stdin, '--json', '--format', 'sarif')).toMatchObject({ status: 2 });
});

test('--rule enables and disables rules, and rejects an unknown code', async () => {
  expect(await lintText(WRONG, '--rule', 'missing-async-wait=off')).toMatchObject({ status: 0 });
  const { stdout } = await lintText(
    getRuleExamples('bank-conflict')!.wrong,
    '--rule',
    'bank-conflict=error',
  );
  expect(stdout).toMatch(/error: .* 32-way/);
  expect(await lintText(RIGHT, '--rule', 'bank-conflicts')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('did you mean bank-conflict?'),
  });
});

test.each(['check', 'lint'])('%s --format sarif prints one log for all files', (command) =>
  withTemporaryDirectory(
    { 'a b.ptx': RIGHT.replace('8.0', '7.0'), 'c.ptx': RIGHT },
    async (directory) => {
      const { status, stdout } = await runPtxkit([command, '--format', 'sarif', directory]);
      const { version, runs } = JSON.parse(stdout);
      expect([status, version, runs.length]).toEqual([1, '2.1.0', 1]);
      const [{ ruleId, level, locations }] = runs[0].results;
      expect([level, runs[0].tool.driver.rules[0].id]).toEqual(['error', ruleId]);
      expect(locations[0].physicalLocation).toMatchObject({
        artifactLocation: { uri: expect.stringMatching(/^file:.*a%20b\.ptx$/) },
        region: { startLine: expect.any(Number) },
      });
    },
  ),
);

test('a diagnostic in a binary has no line of that file', async () => {
  const args = [
    'check',
    '--target',
    'sm_50',
    '--ptx-version',
    '1.0',
    readBinaryFixture('zstd.fatbin').path,
  ];
  const [{ locations }] = JSON.parse((await runPtxkit([...args, '--format', 'sarif'])).stdout)
    .runs[0].results;
  expect(locations[0].physicalLocation.region).toBeUndefined();
  expect((await runPtxkit([...args, '--format', 'github'])).stdout).toMatch(
    /^::error file=[^,]*,title=/,
  );
});

test('--format github escapes file names and messages', () =>
  withTemporaryDirectory(
    { 'a,b%.ptx': getRuleExamples('uninitialized-register')!.wrong },
    async (directory) => {
      const { stdout } = await runPtxkit(['lint', '--format', 'github', directory]);
      expect(stdout).toMatch(
        /^::warning file=.*a%2Cb%25\.ptx,line=9,endLine=9,col=5,endColumn=26,title=uninitialized-register::`%25sum` .*%0Aline 10: .*\n$/,
      );
    },
  ));

test('--fix repeats until no fix remains, and keeps the line endings', () => {
  const { wrong, right } = getRuleExamples('ignored-setmaxnreg')!;
  const files = { 'k.ptx': wrong.replace('40;', '40').replaceAll('\n', '\r\n') };
  return withTemporaryDirectory(files, async (directory) => {
    const { status, stdout } = await runPtxkit(['lint', '--no-config', '--fix', directory]);
    expect([status, stdout]).toEqual([0, '1 module checked, 1 fixed: 0 errors, 0 warnings\n']);
    expect(readFileSync(join(directory, 'k.ptx'), 'utf8')).toBe(right.replaceAll('\n', '\r\n'));
  });
});

test('a config file supplies rules, severities, a target, external names and ignored paths', () => {
  const config = `export default {
    target: 'sm_86',
    severities: { 'no-call': 'error' },
    externalNames: ['_optix_*'],
    ignores: ['vendor'],
    rules: [{ code: 'no-call', create: (context) => ({
      Instruction(node) { if (node.opcode === 'call') context.report({ node, message: 'A call' }); },
    }) }],
  };`;
  const kernel = getRuleExamples('ignored-launch-bounds')!.right.replace(
    'ret;',
    'call _optix_trace;',
  );
  const files = { 'ptxkit.config.mjs': config, 'k.ptx': kernel, 'vendor/old.ptx': WRONG };
  return withTemporaryDirectory(files, async (directory) => {
    const args = ['lint', '--json', '--config', join(directory, 'ptxkit.config.mjs')];
    const entries = JSON.parse((await runPtxkit([...args, directory])).stdout);
    expect(
      entries.map(({ diagnostics }) =>
        diagnostics.map(({ code, severity }) => `${code} ${severity}`),
      ),
    ).toEqual([['ignored-launch-bounds warning', 'no-call error']]);
    expect(await runPtxkit([...args, join(directory, 'vendor')])).toMatchObject({
      status: 0,
      stdout: '[]\n',
    });
  });
});

test('a config file that cannot be loaded is a usage error', async () => {
  const { status, stderr } = await runPtxkit(['lint', '--config', 'missing.config.ts', '-']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('missing.config.ts')]);
});

test('explain shows the examples of a rule', async () => {
  expect((await runPtxkit(['explain', 'missing-async-wait'])).stdout).toContain(
    'cp.async.wait_group 0;',
  );
});
