import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dump, parse } from 'npyjs';
import { describe, expect, test } from 'vitest';
import {
  readBinaryFixture,
  readFixture,
  root,
  withTemporaryDirectory,
} from '../../../tools/testing/index.ts';
import { runPtxkit } from './run-ptxkit.ts';

const saxpy = readFixture('saxpy.release.ptx');
const runSaxpy = (args, ...paths) =>
  runPtxkit(['run', saxpy.path, ...args.split(' ').filter(Boolean), ...paths]);
const encodeNpy = (...args) => new Uint8Array(dump(...args));

test('prints the changed buffers', async () => {
  expect(
    await runSaxpy('--grid 4 --block 256 1000 -2.5 range:f32:1000 zeros:f32:1000'),
  ).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(
      'argument 3: f32[1000], 999 elements changed\n  0 -2.5 -5 -7.5 -10 -12.5 ... [998] -2495 -2497.5\n',
    ),
  });
});

test('reports a fault with its line and exits with 1', async () => {
  const { status, stderr } = await runSaxpy('-b 8 8 1 zeros:f32:7 zeros:f32:8');
  expect(status).toBe(1);
  expect(stderr).toMatch(
    /saxpy.release.ptx:\d+:\d+: error: .*offset 28 of the buffer of argument 2.*thread \(7,0,0\).*\[out-of-bounds-access\]/,
  );
});

test('takes a struct, a C++ name, a binary and variables, and prints what the kernel prints', async () => {
  const run = async (path, args) => (await runPtxkit(['run', path, ...args.split(' ')])).stdout;
  const { path } = readFixture('calls.release.ptx');
  expect(await run(path, '-k apply values:f32:0.5 1 f32=1,f32=3,s32=4')).toContain('\n  9\n');
  expect(await run(path, '-k report 10')).toMatch(/^fibonacci\(10\) = 55\n/);
  expect(
    await run(readBinaryFixture('zstd.fatbin').path, '1 2 values:f32:3 values:f32:1'),
  ).toContain('\n  7\n');
  const args = '-k blur -b 128 --set taps=values:f32:9,0,0,0,0 values:f32:1 zeros:f32:1 1';
  expect(await run(join(root, 'examples/ptx/kernels.ptx'), args)).toContain(
    'variable clipped: u32[1], 1 element changed\n  1\n',
  );
});

test.each([
  ['1', 'saxpy takes 4 arguments, received 1\n  u32 saxpy_param_0'],
  ['-k other', "has no kernel named 'other'; pass --kernel with one of saxpy"],
  ['-b 2000 1 1 0 0', '--block must not exceed'],
  ['1.5 1 0 0', 'argument 0 (`saxpy_param_0`) is .u32'],
  ['1 x 0 0', "invalid argument 'x': 'x' is not a number"],
  ['1 1 zeros:float:4 0', 'type must be one of u8,'],
  ['1 1 missing.npy 0', 'cannot read missing.npy as a NumPy array'],
])('rejects %s', async (args, message) => {
  expect(await runSaxpy(args)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

describe('NumPy files', () => {
  const rowMajor = encodeNpy(Float32Array.of(1, 2, 3, 4, 5, 6), [2, 3]);
  const columnMajor = Buffer.from(
    Buffer.from(encodeNpy(Float32Array.of(1, 4, 2, 5, 3, 6), [2, 3]))
      .toString('latin1')
      .replace('False', 'True '),
    'latin1',
  );

  test('are read in row-major order, and saved with their shape', () =>
    withTemporaryDirectory({ 'x.npy': columnMajor, 'y.npy': rowMajor }, async (directory) => {
      await runSaxpy(
        '-b 6 6 10',
        join(directory, 'x.npy'),
        join(directory, 'y.npy'),
        '--save',
        directory,
      );
      const { data, shape } = parse(
        new Uint8Array(readFileSync(join(directory, 'argument-3.npy'))).buffer,
      );
      expect([[...data], shape]).toEqual([
        [11, 22, 33, 44, 55, 66],
        [2, 3],
      ]);
    }));

  test('are not overwritten if they are inputs, and are rejected if truncated', () =>
    withTemporaryDirectory(
      { 'argument-3.npy': rowMajor, 'short.npy': rowMajor.subarray(0, -4) },
      async (directory) => {
        const path = join(directory, 'argument-3.npy');
        expect((await runSaxpy('1 1', path, path, '--save', directory)).stderr).toContain(
          'it is an input file',
        );
        expect((await runSaxpy('1 1', path, join(directory, 'short.npy'))).stderr).toContain(
          'requires 24 bytes of data, but it has 20',
        );
      },
    ));
});

test('--launch reads a launch, and checks its expected output', () =>
  withTemporaryDirectory({}, async (directory) => {
    const path = join(directory, 'launch.json');
    const encode = (...values) => new Uint8Array(Float32Array.from(values).buffer).toBase64();
    const runLaunch = (output) => {
      const buffers = [{ type: 'f32', size: 8, input: encode(1, 2), output }];
      writeFileSync(
        path,
        `\ufeff${JSON.stringify({ block: [2], arguments: [2, { type: 'f32', value: 3 }, 'range:f32:2', { buffer: 0 }], buffers })}`,
      );
      return runSaxpy('--launch', path);
    };
    expect(await runLaunch(encode(1, 5))).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('outputs as expected'),
    });
    expect(await runLaunch(encode(1, 6))).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('element 1 is 5, expected 6'),
    });
    expect(await runLaunch(5)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('buffers.0.output'),
    });
  }));

test('--compare shows the first differing element', () =>
  withTemporaryDirectory(
    { 'other.ptx': saxpy.text.replace('fma.rn.f32', 'fma.rn.sat.f32') },
    async (directory) => {
      const args = '-b 4 4 1 range:f32:4 zeros:f32:4 --compare';
      expect(await runSaxpy(args, saxpy.path)).toMatchObject({
        status: 0,
        stdout: 'The results are equal.\n',
      });
      expect(await runSaxpy(args, join(directory, 'other.ptx'))).toMatchObject({
        status: 1,
        stdout: 'Argument 3: element 2 is 1, expected 2; 2 elements differ\n1 difference\n',
      });
    },
  ));

test('--profile counts executions by line', async () => {
  const { profile, instructionCount } = JSON.parse(
    (await runSaxpy('-b 8 3 1 zeros:f32:3 zeros:f32:3 --profile --json')).stdout,
  );
  const { line, count } = profile.find(({ instruction }) => instruction.startsWith('fma'));
  expect([saxpy.text.split('\n')[line - 1], count]).toEqual([expect.stringContaining('fma'), 3]);
  expect(profile.reduce((sum, row) => sum + row.count, 0)).toBe(instructionCount);
});

test.each([
  ['2', 2],
  ['1e3', 1000],
  ['2.0', 0x40000000],
])('passes %s to a .b32 parameter as the bits %i', async (text, bits) => {
  await withTemporaryDirectory({}, async (directory) => {
    const path = join(directory, 'store.ptx');
    writeFileSync(
      path,
      `.version 8.0 .target sm_80 .address_size 64
      .entry store(.param .b32 value, .param .b64 output) {
        .reg .b32 %value; .reg .b64 %output;
        ld.param.b32 %value, [value]; ld.param.b64 %output, [output]; st.b32 [%output], %value;
      }`,
    );
    const { stdout } = await runPtxkit(['run', path, text, 'zeros:u32:1']);
    expect(stdout).toContain(`\n  ${bits}\n`);
  });
});
