import { expect, test } from 'vitest';
import { analyzeConstants, dataFlow } from '../src/index.ts';
import { buildKernelGraph } from './modules.ts';

/** Analyzes the destination of the last instruction. `%r0` is unknown. */
function analyzeResult(body: string) {
  const graph = buildKernelGraph(`mov.u32 %r0, %tid.x; ${body}`);
  const constants = analyzeConstants(dataFlow(graph));
  const last = graph.instructions.at(-1)!;
  return {
    constant: constants.getConstant(last, last.operands[0]!),
    alignment: constants.getAlignment(last, last.operands[0]!),
  };
}

test.each([
  ['mov.u32 %r1, 6; mad.lo.s32 %r2, %r1, 7, -43;', 0xffffffffn],
  ['mov.u32 %r1, -2; mul.wide.s32 %rd0, %r1, 3;', 2n ** 64n - 6n],
  ['mov.u32 %r1, -2; cvt.u64.u32 %rd0, %r1;', 0xfffffffen],
  ['mov.u32 %r1, -8; shr.s32 %r2, %r1, 40;', 0xffffffffn],
  ['mov.u32 %r1, -1; setp.lt.s32 %p0, %r1, 0; selp.u32 %r2, 5, 6, %p0;', 5n],
  ['and.b32 %r1, %r0, 0;', 0n],
  ['mov.u32 %r1, 1; @%p0 mov.u32 %r1, 2; mov.u32 %r2, %r1;', undefined],
  ['mov.u32 %r1, 0x7fffffff; add.sat.s32 %r2, %r1, 1;', undefined],
  ['mov.u32 %r1, 1; div.u32 %r2, %r1, 0;', undefined],
])('the result of %s is the constant %s', (body, expected) => {
  expect(analyzeResult(body).constant).toBe(expected);
});

test.each([
  ['shl.b32 %r1, %r0, 4;', 16],
  ['mad.lo.u32 %r1, %r0, 24, 16;', 8],
  ['and.b32 %r1, %r0, -64;', 64],
  ['.shared .align 32 .b8 s[64]; mov.u32 %r1, s;', 32],
  ['mov.u32 %r1, 64; L: add.u32 %r1, %r1, 12; @%p0 bra L; mov.u32 %r2, %r1;', 4],
  ['add.u32 %r1, %r0, 4;', 1],
])('the result of %s has the alignment %i', (body, expected) => {
  expect(analyzeResult(body).alignment).toBe(expected);
});
