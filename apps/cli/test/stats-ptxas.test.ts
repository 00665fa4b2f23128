import { afterEach, describe, expect, test, vi } from 'vitest';
import { findProgram, readFixture } from '../../../tools/testing/index.ts';
import { parseVerboseOutput, selectTarget } from '../src/views/ptxas.ts';
import { runPtxkit } from './run-ptxkit.ts';

afterEach(() => vi.unstubAllEnvs());

test('parseVerboseOutput returns the maximum over the copies of a function', () => {
  const output = `ptxas info    : Compiling entry function 'k' for 'sm_80'
ptxas info    : Function properties for k
    8 bytes stack frame, 4 bytes spill stores, 12 bytes spill loads
ptxas info    : Used 24 registers, used 0 barriers, 48 bytes cumulative stack size
ptxas info    : Function properties for f
    16 bytes stack frame, 0 bytes spill stores, 0 bytes spill loads
ptxas info    : Function properties for f
    8 bytes stack frame, 4 bytes spill stores, 4 bytes spill loads
`;
  expect(Object.fromEntries(parseVerboseOutput(output))).toEqual({
    k: { registers: 24, spillStores: 4, spillLoads: 12, stack: 48 },
    f: { registers: null, spillStores: 4, spillLoads: 4, stack: 16 },
  });
});

test.each([
  ['sm_52', 'sm_75'],
  ['compute_80', 'sm_80'],
  ['sm_90a', 'sm_90a'],
  ['sm_120', 'sm_120'],
])('selectTarget maps %s to %s', (moduleTarget, expected) => {
  expect(selectTarget({ path: 'ptxas', architectures: [75, 80, 90] }, moduleTarget)).toBe(expected);
});

test('a limit fails with exit code 2 if ptxas is missing', async () => {
  vi.stubEnv('PTXAS', '/missing/ptxas');
  const stdin = readFixture('saxpy.release.ptx').text;
  expect(await runPtxkit(['stats', '--max-spills', '0', '-'], { stdin })).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('cannot run /missing/ptxas'),
  });
});

describe.skipIf(!findProgram('ptxas'))('with ptxas', () => {
  const HEADER = '.version 8.0\n.target sm_80\n.address_size 64\n';
  // 48 values are live across the barrier, and the kernel may use 24 registers.
  const formatAccesses = (format) =>
    Array.from({ length: 48 }, (_, index) => format(index)).join('\n');
  const SPILLING = `${HEADER}.entry empty() { ret; }
    .entry spills(.param .u64 data) .maxnreg 24 { .reg .u64 p; .reg .b32 r<48>;
      ld.param.u64 p, [data];
      ${formatAccesses((index) => `ld.volatile.global.b32 r${index}, [p+${4 * index}];`)}
      bar.sync 0;
      ${formatAccesses((index) => `st.volatile.global.b32 [p+${4 * index}], r${47 - index};`)}
    }`;
  const runStats = (args, stdin = SPILLING) => {
    vi.stubEnv('PTXAS', findProgram('ptxas'));
    return runPtxkit(['stats', ...args, '-'], { stdin });
  };

  test('--ptxas reports registers and spills', async () => {
    const [{ kernels }] = JSON.parse((await runStats(['--ptxas', '--json'])).stdout);
    expect(kernels[0].ptxas).toMatchObject({ target: 'sm_80', spillStores: 0, stack: 0 });
    expect(kernels[1].ptxas).toMatchObject({ registers: 24, relocatable: false, violations: [] });
    expect(kernels[1].ptxas.spillStores).toBeGreaterThanOrEqual(4 * 24);
  });

  test.each([
    [['--max-registers', '24'], 0, 'ptxas sm_80: 24 registers'],
    [['--max-registers', '23'], 1, 'error: 24 exceeds --max-registers 23'],
    [['--max-spills', '0'], 1, 'exceeds --max-spills 0'],
    [['--max-stack', '0'], 1, 'exceeds --max-stack 0'],
    [['--max-spills', '0', '-k', 'empty', '-t', 'sm_90'], 0, 'ptxas sm_90:'],
    [['--ptxas-option=--unknown'], 2, 'ptxas failed'],
  ])('%j exits with %d', async (args, status, message) => {
    const result = await runStats(args);
    expect([result.status, result.stdout + result.stderr]).toEqual([
      status,
      expect.stringContaining(message),
    ]);
  });

  test('a limit does not pass on an empty file', async () => {
    expect(await runStats(['--max-spills', '0'], '')).toMatchObject({ status: 2, stdout: '' });
  });

  test('assembles text with a byte order mark, a non-ASCII comment and CR line endings', async () => {
    const stdin = `\ufeff// größe\n${SPILLING}\0`.replaceAll('\n', '\r');
    expect((await runStats(['--ptxas'], stdin)).stdout).toContain('ptxas sm_80: 24 registers');
  });

  test('assembles a module with an unresolved function as relocatable code', async () => {
    const { stdout } = await runStats(
      ['--ptxas'],
      `${HEADER}.extern .func f();\n.entry k() { call f; }`,
    );
    expect(stdout).toContain('ptxas sm_80 -c:');
  });
});
