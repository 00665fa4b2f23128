import { describe, expect, test } from 'vitest';
import { analyzeDependences, dataFlow, findDeadInstructions, liveness } from '../src/index.ts';
import { buildKernelGraph } from './modules.ts';

const STORE = 'st.global.u32 [%rd0], %r0;';
const MMA = `wgmma.mma_async.sync.aligned.m64n8k16.f16.f16.f16 {%r0, %r1}, {%r2, %r3, %r4, %r5}, %rd0, 1, 1, 1, 0;`;
const COMMIT = 'wgmma.commit_group.sync.aligned;';
const createWait = (limit) => `wgmma.wait_group.sync.aligned ${limit};`;
const analyzeBody = (body) => analyzeDependences(dataFlow(buildKernelGraph(body)));

test.each([
  ['mov.u32 %r1, 1;', true],
  ['ld.global.u32 %r1, [%rd0];', true],
  [`mov.u32 %r0, 1; ${STORE}`, false],
  [`mov.u32 %r0, 1; @%p0 mov.u32 %r0, 2; ${STORE}`, false],
  ['ld.volatile.global.u32 %r1, [%rd0];', false],
  ['shfl.sync.idx.b32 %r1, %r2, 0, 31, -1;', false],
  ['invented %r1;', false],
  ['mov.u32 moduleRegister, 1;', false],
  [`add.cc.u32 %r1, %r2, 1; addc.u32 %r0, 0, 0; ${STORE}`, false],
  [`add.cc.u32 %r1, %r2, 1; bra L; L: addc.u32 %r0, 0, 0; ${STORE}`, false],
  [`add.cc.u32 %r1, %r2, 1; add.cc.u32 %r1, %r2, 2; addc.u32 %r0, 0, 0; ${STORE}`, true],
])('the first instruction of `%s` is removable: %s', (body, expected) => {
  expect(analyzeBody(body).isRemovable(0)).toBe(expected);
  expect(findDeadInstructions(dataFlow(buildKernelGraph(body))).includes(0)).toBe(expected);
});

test('findDeadInstructions finds a dead cycle', () => {
  const body = `mov.u32 %r1, 0; L: add.u32 %r1, %r1, 1; add.u32 %r0, %r0, 1; @%p0 bra L; ${STORE}`;
  expect(findDeadInstructions(dataFlow(buildKernelGraph(body)))).toEqual([0, 1]);
});

test.each([
  ['mov.u32 %r0, 1; mov.u32 %r1, 2;', true],
  ['mov.u32 %r0, 1; mov.u32 %r1, %r0;', false],
  ['mov.u32 %r0, %r1; mov.u32 %r1, 2;', false],
  [`ld.shared.u32 %r1, [%r2]; ${STORE}`, true],
  [`ld.u32 %r1, [%rd1]; ${STORE}`, false],
  ['ld.shared.u32 %r1, [%r2]; bar.sync 0;', false],
  ['add.u32 %r1, %r2, 1; bar.sync 0;', true],
  ['add.cc.u32 %r1, %r2, 1; addc.u32 %r3, 0, 0;', false],
  ['mov.u32 %r0, 1; @%p0 bra L; mov.u32 %r1, 2; L:', true],
  ['mov.u32 %r0, 1; @%p0 bra L; mov.u32 %r0, 2; L:', false],
  ['activemask.b32 %r0; @%p0 bra L; mov.u32 %r1, 2; L:', false],
  ['add.u32 %r0, %r0, 1; @%p0 exit;', false],
  ['mov.u32 %r0, 1; mov.u32 %r1, %clock;', false],
  ['{ .reg .b32 t; mov.u32 t, 1; }', false],
])('the first instruction of `%s` can move to the end: %s', (body, expected) => {
  const graph = buildKernelGraph(`${body} ret;`);
  expect(analyzeDependences(dataFlow(graph)).canMove(0, graph.instructions.length - 1)).toBe(
    expected,
  );
});

describe('asynchronous operands', () => {
  test('a read of the accumulator cannot move above the wait', () => {
    expect(analyzeBody(`${MMA} ${COMMIT} ${createWait(0)} not.b32 %r9, %r0;`).canMove(3, 2)).toBe(
      false,
    );
  });

  test('stay live until the wait that completes their group', () => {
    const flow = dataFlow(
      buildKernelGraph(`${MMA} ${COMMIT} ${createWait(1)} @%p0 bra L; L: ${createWait(0)} ret;`),
    );
    const fragment = flow.registers.find(({ name }) => name === '%r2');
    const { isLiveAfter } = liveness(flow);
    expect([0, 1, 2, 3, 4].map((index) => isLiveAfter(index, fragment))).toEqual([
      true,
      true,
      true,
      true,
      false,
    ]);
  });
});
