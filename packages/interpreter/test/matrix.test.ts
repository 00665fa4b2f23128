import { describe, expect, test } from 'vitest';
import { createList, runKernel } from './run-kernel.ts';

const getA = (row, k) => ((row * 3 + k) % 7) - 3;
const getB = (column, k) => ((column + k * 5) % 9) - 4;
const getProduct = (row, column) =>
  createList(16, (k) => getA(row, k) * getB(column, k)).reduce((a, b) => a + b);
const ACCUMULATOR = '{%f0, %f1, %f2, %f3}';
const STORE = `mad.wide.u32 %rd1, %t, 16, %base; st.v4.f32 [%rd1], ${ACCUMULATOR};`;

/** Declares A (64 by 16) and B (8 by 16) as tiles of 8 by 8, and copies them to shared memory. */
function runWithOperands(body, block) {
  const listTiles = (rowCount, getElement) =>
    createList(rowCount * 16, (index) =>
      getElement((index >> 7) * 8 + ((index >> 3) & 7), ((index >> 6) & 1) * 8 + (index & 7)),
    );
  const bits = new Uint16Array(
    Float16Array.from([...listTiles(64, getA), ...listTiles(8, getB)]).buffer,
  );
  const declarations = `.global .align 16 .b16 operands[] = {${bits}}; .shared .align 128 .b8 tiles[${bits.byteLength}];`;
  const copy = `mul.lo.u32 %r30, %t, 4; COPY: cvt.u64.u32 %rd1, %r30; mov.u64 %rd2, operands; add.u64 %rd1, %rd1, %rd2; ld.global.u32 %r1, [%rd1];
    mov.u32 %r31, tiles; add.u32 %r2, %r31, %r30; st.shared.u32 [%r2], %r1;
    add.u32 %r30, %r30, ${block * 4}; setp.lt.u32 %p1, %r30, ${bits.byteLength}; @%p1 bra COPY; fence.proxy.async; bar.sync 0;`;
  return runKernel(copy + body, { declarations, block, data: new Float32Array(block * 4) });
}

function listExpected(threadCount) {
  return createList(threadCount * 4, (index) => {
    const [thread, element] = [index >> 2, index & 3];
    return getProduct(
      (thread >> 5) * 16 + ((thread & 31) >> 2) + (element >> 1) * 8,
      (thread & 3) * 2 + (element & 1),
    );
  });
}

test('ldmatrix feeds mma', () => {
  const body = `mad.lo.u32 %r2, %t, 16, %r31;
    ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%r4, %r6, %r5, %r7}, [%r2];
    ldmatrix.sync.aligned.m8n8.x2.shared.b16 {%r8, %r9}, [%r2+2048];
    mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 ${ACCUMULATOR}, {%r4, %r5, %r6, %r7}, {%r8, %r9}, ${ACCUMULATOR}; ${STORE}`;
  expect(runWithOperands(body, 32)).toMatchObject({ values: listExpected(32), codes: [] });
});

test('a transposing stmatrix and movmatrix agree', () => {
  const body = `.shared .align 16 .b8 tile[512]; mov.u32 %r2, tile; mad.lo.u32 %r2, %t, 16, %r2; mad.lo.u32 %r3, %t, 0x20002, 0x10000;
    stmatrix.sync.aligned.m8n8.x1.trans.shared.b16 [%r2], {%r3}; ldmatrix.sync.aligned.m8n8.x1.shared.b16 {%r1}, [%r2];
    movmatrix.sync.aligned.m8n8.trans.b16 %r4, %r3; setp.eq.u32 %p1, %r1, %r4; @%p1 st.u32 [%mine], %r1;`;
  const transposed = createList(64, (index) => (index & 7) * 8 + (index >> 3));
  expect(runKernel(body, { block: 32, data: new Uint16Array(64) })).toMatchObject({
    values: transposed,
    codes: [],
  });
});

describe('wgmma', () => {
  const MULTIPLY = `shr.u32 %r2, %r31, 4; cvt.u64.u32 %rd2, %r2; or.b64 %rd2, %rd2, 0x1000080000; add.u64 %rd3, %rd2, 128;
    wgmma.fence.sync.aligned;
    wgmma.mma_async.sync.aligned.m64n8k16.f32.f16.f16 ${ACCUMULATOR}, %rd2, %rd3, 0, 1, 1, 0, 0; wgmma.commit_group.sync.aligned;`;
  const WAIT = 'wgmma.wait_group.sync.aligned 0;';

  test('multiplies operands that descriptors locate', () => {
    expect(runWithOperands(MULTIPLY + WAIT + STORE, 128)).toMatchObject({
      values: listExpected(128),
      codes: [],
    });
  });

  test.each([
    ['reading the accumulator', STORE],
    ['overwriting an operand', 'bar.sync 0; st.shared.u32 [tiles], 0;'],
  ])('reports %s before the wait', (_, code) => {
    expect(runWithOperands(MULTIPLY + code + WAIT, 128).codes).toEqual(['data-race']);
  });
});
