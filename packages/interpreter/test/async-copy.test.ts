import { createTensorMap, loadProgram } from '@ptx/interpreter';
import { parse } from '@ptx/parser';
import { describe, expect, test } from 'vitest';
import { createList, HEADER, runKernel } from './run-kernel.ts';

const declarations = '.shared .align 1024 .b8 tile[1024]; .shared .align 8 .b64 full;';
const run = (body) =>
  runKernel(body, { declarations, data: Uint32Array.of(1, 2, 3, 4, 0, 0, 0, 0) });
const COPY_OUT =
  'ld.shared.v4.u32 {%r1, %r2, %r3, %r4}, [tile]; st.v4.u32 [%base+16], {%r1, %r2, %r3, %r4};';
const WAIT = 'WAIT: mbarrier.try_wait.parity.shared.b64 %p1, [full], 0; @!%p1 bra WAIT;';

describe('cp.async', () => {
  const COPY = 'cp.async.ca.shared.global [tile], [%base], 16, 12; cp.async.commit_group;';

  test('copies at its wait, and fills with zeros beyond the source size', () => {
    expect(run(`${COPY} cp.async.wait_group 0; ${COPY_OUT}`)).toMatchObject({
      values: [1, 2, 3, 4, 1, 2, 3, 0],
      codes: [],
    });
  });

  test.each(['', 'cp.async.wait_group 1;', 'bar.sync 0;'])('has not happened after %j', (wait) => {
    const { values, codes } = run(`${COPY} ${wait} ${COPY_OUT}`);
    expect(values.slice(4)).toEqual([0, 0, 0, 0]);
    expect(codes).toContain('data-race');
  });

  test('completes through an mbarrier', () => {
    const body = `mbarrier.init.shared.b64 [full], 1; ${COPY} cp.async.mbarrier.arrive.noinc.shared.b64 [full]; ${WAIT} ${COPY_OUT}`;
    expect(run(body)).toMatchObject({ values: [1, 2, 3, 4, 1, 2, 3, 0], codes: [] });
  });
});

describe('bulk copies', () => {
  const createLoad = (
    byteCount,
  ) => `mbarrier.init.shared.b64 [full], 1; mbarrier.arrive.expect_tx.shared.b64 _, [full], ${byteCount};
    cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [tile], [%base], 16, [full];`;
  const createReduction = (fence) => `st.shared.v4.u32 [tile], {5, 5, 5, 5}; ${fence}
    cp.reduce.async.bulk.global.shared::cta.bulk_group.add.u32 [%base], [tile], 16; cp.async.bulk.commit_group; cp.async.bulk.wait_group 0;`;

  test('a load completes with its mbarrier', () => {
    expect(run(createLoad(16) + WAIT + COPY_OUT)).toMatchObject({
      values: [1, 2, 3, 4, 1, 2, 3, 4],
      codes: [],
    });
    expect(run(createLoad(16) + COPY_OUT).codes).toContain('data-race');
  });

  test('a wrong transaction count is a deadlock', () => {
    expect(run(createLoad(32) + WAIT).codes).toEqual(['deadlock']);
  });

  test('a reduction needs a proxy fence after ordinary stores', () => {
    expect(run(createReduction('fence.proxy.async;'))).toMatchObject({
      values: [6, 7, 8, 9, 0, 0, 0, 0],
      codes: [],
    });
    expect(run(createReduction('')).codes).toEqual(['data-race']);
  });
});

describe('tensor copies', () => {
  const program = loadProgram(
    parse(`${HEADER}${declarations}
    .entry k(.param .align 64 .b8 map[128], .param .s32 x, .param .s32 y, .param .u64 out) {
      .reg .pred %p1; .reg .b32 %x, %y; .reg .b64 %map, %out;
      ld.param.s32 %x, [x]; ld.param.s32 %y, [y]; ld.param.u64 %out, [out]; cvta.param.u64 %map, map;
      mbarrier.init.shared.b64 [full], 1; mbarrier.arrive.expect_tx.shared.b64 _, [full], 256;
      cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes [tile], [%map, {%x, %y}], [full];
      ${WAIT}
      cp.async.bulk.global.shared::cta.bulk_group [%out], [tile], 256;
    }`),
  );

  function loadTile(x, y, swizzle) {
    const buffer = Uint32Array.from(createList(12 * 10, (index) => index + 1));
    const map = createTensorMap({ buffer, type: 'u32', shape: [12, 10], box: [8, 8], swizzle });
    const output = new Uint32Array(64);
    expect(
      program.launchKernel('k', { grid: 1, block: 1, arguments: [map, x, y, output] }).diagnostics,
    ).toEqual([]);
    return [...output];
  }

  test('a tile is zero outside the tensor', () => {
    const getElement = (row, column) => (row < 0 || column >= 12 ? 0 : row * 12 + column + 1);
    expect(loadTile(8, -1, 0)).toEqual(
      createList(64, (index) => getElement((index >> 3) - 1, 8 + (index & 7))),
    );
  });

  test('32-byte swizzling swaps the chunks of every other 128 bytes', () => {
    const plain = loadTile(0, 0, 0);
    expect(loadTile(0, 0, 32)).toEqual(
      createList(64, (index) => plain[index < 32 ? index : index ^ 4]),
    );
  });

  test('createTensorMap rejects what the hardware would', () => {
    const options = { buffer: new Uint8Array(0), type: 'f32', shape: [6, 4], box: [4, 4] };
    expect(() => createTensorMap(options)).toThrow(
      'options.strides must be 1 multiples of 16, received [24]',
    );
  });
});
