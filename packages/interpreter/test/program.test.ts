import {
  compareLaunches,
  createBuffer,
  loadProgram,
  PtxLoadError,
  PtxRuntimeError,
  readElements,
} from '@ptx/interpreter';
import { parse } from '@ptx/parser';
import { describe, expect, test } from 'vitest';
import { createKernel, HEADER, runKernel } from './run-kernel.ts';

describe('arguments', () => {
  const program = loadProgram(
    parse(`${HEADER}.entry k(.param .u64 out, .param .b32 word, .param .align 8 .b8 pair[16]) .maxntid 64 {
      .reg .b32 %r; .reg .b64 %out, %pointer;
      ld.param.u64 %out, [out]; ld.param.b32 %r, [word]; st.b32 [%out], %r;
      ld.param.u64 %pointer, [pair+8]; ld.b32 %r, [%pointer]; st.b32 [%out+4], %r;
    }`),
  );
  const launch = (values, options) =>
    program.launchKernel('k', { grid: 1, block: 1, arguments: values, ...options });
  const createPair = (view) => ({ bytes: new Uint8Array(16), pointers: { 8: view } });
  const createValues = () => [new Float32Array(2), 1, createPair(new Float32Array(1))];

  test('views of one array alias, also through a pointer in a struct', () => {
    const output = new Float32Array(2);
    launch([output, { type: 'f32', value: 2.5 }, createPair(output.subarray(0, 1))]);
    expect([...output]).toEqual([2.5, 2.5]);
  });

  test('a kernel cannot reach the rest of the array that a view is in', () => {
    const array = new Float32Array(4);
    expect(() => launch([array.subarray(1, 2), -1, createPair(new Float32Array(1))])).toThrow(
      PtxRuntimeError,
    );
    expect([...new Int32Array(array.buffer)]).toEqual([0, -1, 0, 0]);
  });

  test.each([
    [
      1,
      2.5,
      "options.arguments[1] (`word`) is .b32 and must be a safe integer, received 2.5; for a float, pass { type: 'f32', value }",
    ],
    [1, 2 ** 32, 'options.arguments[1] (`word`) must fit in 32 bits, received 4294967296'],
    [
      1,
      new Uint8Array(4),
      'options.arguments[1] (`word`) must have 4 bytes, received a buffer, whose address has 8',
    ],
    [1, '1', "{ bytes } or { buffer }, received '1'"],
    [
      2,
      { bytes: new Uint8Array(8) },
      'options.arguments[2] (`pair`) must have 16 bytes, received 8',
    ],
    [2, 0, 'options.arguments[2] (`pair`) has 16 bytes and no scalar type'],
  ])('rejects argument %i = %s', (index, value, message) => {
    expect(() => launch(createValues().with(index, value))).toThrow(message);
  });

  test.each([
    [{ arguments: [] }, 'options.arguments must have 3 values (out, word, pair), received 0'],
    [{ grid: [0] }, 'options.grid must be one to three positive integers, received [0]'],
    [{ grid: [1, 70_000] }, 'options.grid must not exceed'],
    [{ block: [16, 8] }, "options.block must have at most 64 threads, the kernel's .maxntid"],
    [{ grid: 3, cluster: 2 }, 'options.grid must be a multiple of the cluster size'],
    [{ sharedBytes: 1 << 20 }, 'options.sharedBytes must not exceed 232448'],
  ])('rejects %j', (options, message) => {
    expect(() => launch(createValues(), options)).toThrow(message);
  });

  test('an unknown kernel is rejected with the known ones', () => {
    expect(() => program.launchKernel('x', {})).toThrow(
      "The module has no kernel named 'x'; it has k",
    );
  });
});

describe('programs', () => {
  test('variables keep their contents between launches', () => {
    const { program } = runKernel('ld.const.u32 %r1, [step]; red.global.add.u32 [total], %r1;', {
      declarations: '.const .u32 step = 2; .global .u32 total = 1;',
    });
    program.writeVariable('step', Uint32Array.of(10));
    program.launchKernel('k', { grid: 1, block: 2, arguments: [0] });
    expect([...program.readVariable('total')]).toEqual([23, 0, 0, 0]);
    expect(() => program.writeVariable('step', new Uint8Array(5))).toThrow(
      'must not exceed the 4 bytes of `step`',
    );
  });

  test('an invalid module is rejected with the diagnostics of the checker', () => {
    expect(() => loadProgram(createKernel('add.u32 %r1, %missing, 1;'))).toThrow(PtxLoadError);
  });

  test('a program runs again after a fault', () => {
    const { program, codes } = runKernel('bar.sync 0; st.u32 [%mine], %t;', {
      block: 2,
      data: new Uint32Array(1),
    });
    const output = new Uint32Array(2);
    program.launchKernel('k', { grid: 1, block: 2, arguments: [output] });
    expect([codes, [...output]]).toEqual([['out-of-bounds-access'], [0, 1]]);
  });

  test('a module with 32-bit addresses runs', () => {
    const module = parse(
      '.version 3.0\n.target sm_30\n.entry k(.param .u32 p) { .reg .u32 %r; ld.param.u32 %r, [p]; st.global.u32 [%r+4], 7; }',
    );
    const output = new Uint32Array(2);
    loadProgram(module).launchKernel('k', { grid: 1, block: 1, arguments: [output] });
    expect([...output]).toEqual([0, 7]);
  });

  test('onMemoryAccess and onProgress observe a launch', () => {
    const events = [];
    runKernel('st.u32 [%mine], 1;', {
      grid: 2,
      onMemoryAccess: ({ direction, size, memory }) =>
        events.push(`${direction} ${size} ${memory.name}+${memory.offset}`),
      onProgress: (finishedCount, totalCount) => events.push(`${finishedCount}/${totalCount}`),
    });
    expect(events).toEqual(['store 4 data+0', '1/2', 'store 4 data+4', '2/2']);
  });
});

describe('compareLaunches', () => {
  const declarations = '.global .u32 total;';
  const compare = (body, options) =>
    compareLaunches(
      createKernel('st.f32 [%mine+4], 1.0;', { declarations }),
      createKernel(body, { declarations }),
      'k',
      { grid: 1, block: 2, arguments: [new Float32Array(3)], ...options },
    );

  test('shows the first differing element, and leaves the arguments unmodified', () => {
    const buffer = new Float32Array(3);
    expect(compare('st.f32 [%mine+4], 1.25;', { arguments: [buffer] })).toMatchObject([
      { kind: 'buffer', argumentIndex: 0, index: 1, expected: 1, actual: 1.25, count: 2 },
    ]);
    expect([...buffer]).toEqual([0, 0, 0]);
    expect(compare('st.f32 [%mine+4], 1.25;', { tolerance: 0.2 })).toEqual([]);
  });

  test('compares variables and faults', () => {
    expect(compare('st.f32 [%mine+4], 1.0; st.global.u32 [total], 300;')).toMatchObject([
      { kind: 'variable', name: 'total', actual: 300 },
    ]);
    expect(compare('trap;')).toMatchObject([{ kind: 'diagnostic', diagnostic: { code: 'trap' } }]);
  });

  test('throws if the original faults', () => {
    expect(() => compare('ret;', { block: 3 })).toThrow(PtxRuntimeError);
  });
});

describe('createBuffer', () => {
  test('random data depends only on the seed', () => {
    const create = (seed) => [
      ...createBuffer({ type: 's32', length: 200, fill: 'random', min: -2, max: 2, seed }),
    ];
    expect(create(1)).toEqual(create(1));
    expect(create(1)).not.toEqual(create(2));
    expect(new Set(create(1))).toEqual(new Set([-2, -1, 0, 1]));
  });

  test('types without an array class round-trip through their bits', () => {
    expect([...readElements(createBuffer({ type: 'e4m3', values: [1.06, 1000] }), 'e4m3')]).toEqual(
      [1, 448],
    );
  });

  test('rejects a value that its type cannot represent', () => {
    expect(() => createBuffer({ type: 'u8', values: [256] })).toThrow(
      'values must be integers that fit in u8, received 256',
    );
  });
});
