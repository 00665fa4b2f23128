import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { withTemporaryDirectory } from '../../../tools/testing/index.ts';
import { runPtxkit } from './run-ptxkit.ts';

const createKernel = (body: string, target = 'sm_90a', directive = '') =>
  `.version 8.7\n.target ${target}\n.entry k()${directive} {\n.reg .b32 r;\n${body}\n}\n`;

const wgmma = createKernel('wgmma.fence.sync.aligned;');

describe('ptxkit check', () => {
  it('accepts a valid module', async () => {
    expect(await runPtxkit(['check', '-'], { stdin: wgmma })).toEqual({
      status: 0,
      stdout: '1 module checked: 0 errors, 0 warnings\n',
      stderr: '',
    });
  });

  it('reports an unresolved extern only with --whole-program', async () => {
    const stdin = '.version 8.7\n.target sm_80\n.extern .func f();\n.entry k() { call f; }\n';
    const getStatus = async (...flags) =>
      (await runPtxkit(['check', ...flags, '-'], { stdin })).status;
    expect(await getStatus()).toBe(0);
    expect(await getStatus('--whole-program')).toBe(1);
    expect(await getStatus('--whole-program', '--external', 'f')).toBe(0);
  });

  it('shows a code frame and the related location', async () => {
    const { status, stdout } = await runPtxkit(['check', '-'], {
      stdin: createKernel('.reg .b64 r;'),
    });
    expect(status).toBe(1);
    expect(stdout.split('\n')).toEqual([
      '<stdin>:5:11: error: `r` is already declared [duplicate-name]',
      '    5 | .reg .b64 r;',
      '      |           ^',
      '<stdin>:4:11: note: `r` is declared here',
      '    4 | .reg .b32 r;',
      '      |           ^',
      '1 module checked: 1 error, 0 warnings',
      '',
    ]);
  });

  it('reports syntax and semantic errors in source order, as JSON', async () => {
    const stdin = createKernel('bra nowhere;\nadd.s32 r, r r;\nmull.lo.s32 r, r, r;');
    const [result] = JSON.parse((await runPtxkit(['check', '--json', '-'], { stdin })).stdout);
    expect(result).toMatchObject({
      errors: 3,
      warnings: 0,
      diagnostics: [
        { code: 'undeclared-name', line: 5, column: 5 },
        { line: 6 },
        { code: 'unknown-instruction', line: 7 },
      ],
    });
  });

  it('continues after an invalid file in a directory', () =>
    withTemporaryDirectory(
      { 'a.ptx': createKernel('bra L;'), 'b.ptx': wgmma },
      async (directory) => {
        const { status, stdout } = await runPtxkit(['check', '--brief', directory]);
        expect(status).toBe(1);
        expect(stdout).toBe(
          `${join(directory, 'a.ptx')}:5:5: error: \`L\` is not declared [undeclared-name]\n` +
            '2 modules checked: 1 error, 0 warnings\n',
        );
      },
    ));

  it('fails on a warning only with --strict', async () => {
    const stdin = createKernel('ret;', 'sm_90', ' .minnctapersm 1');
    expect((await runPtxkit(['check', '-'], { stdin })).status).toBe(0);
    expect((await runPtxkit(['check', '--strict', '-'], { stdin })).status).toBe(1);
  });

  it.each([
    [['--target', 'sm_90'], 1, 'needs sm_90a; the target is sm_90'],
    [['--ptx-version', '7.8'], 1, 'needs PTX 8.0; the version is 7.8'],
    [['--target', 'hopper'], 2, "unknown target 'hopper'"],
    [['--ptx-version', '7.9'], 2, "unknown PTX version '7.9'"],
  ])('applies %j', async (options, status, message) => {
    const result = await runPtxkit(['check', ...options, '-'], { stdin: wgmma });
    expect(result.status).toBe(status);
    expect(result.stdout + result.stderr).toContain(message);
  });
});

describe('ptxkit requires', () => {
  it('prints the version, the targets and the lines that require them', async () => {
    const stdin = createKernel('redux.sync.add.u32 r, r, 1;\n.reg .b128 q;', 'sm_90');
    expect((await runPtxkit(['requires', '-'], { stdin })).stdout.split('\n')).toEqual([
      '<stdin>',
      '  version  8.3 or later',
      '    line 6  The type .b128 needs PTX 8.3',
      '  targets  sm_80 or later',
      '    line 5  `redux.sync` needs sm_80',
      '',
    ]);
  });

  it('prints JSON', async () => {
    const [result] = JSON.parse(
      (await runPtxkit(['requires', '--json', '-'], { stdin: wgmma })).stdout,
    );
    expect(result).toMatchObject({
      version: '8.0',
      targets: ['sm_90a'],
      targetReasons: [{ feature: '`wgmma.fence`', line: 5, column: 1 }],
    });
  });

  it('warns if the requirements may be incomplete', async () => {
    const { stdout } = await runPtxkit(['requires', '-'], { stdin: createKernel('teleport r;') });
    expect(stdout).toContain('warning: the requirements may be incomplete');
  });
});
