import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadProgram } from '@ptx/interpreter';
import { createKernel, runKernel } from './run-kernel.ts';

const STORES = {
  '%r1': 'st.b32 [%base], %r1;',
  '%f1': 'st.b32 [%base], %f1;',
  '%h1': 'st.b16 [%base], %h1;',
  '%rd1': 'st.b64 [%base], %rd1;',
  '%fd1': 'st.b64 [%base], %fd1;',
  '%p1': 'selp.u32 %r1, 1, 0, %p1; st.b32 [%base], %r1;',
};

// The result is the first operand of the last instruction.
// prettier-ignore
const CASES = [
  ['add.sat.s32 %r1, 0x7fffffff, 1', 0x7fffffffn],
  ['mov.b32 %r2, 0x7fffffff; add.u16x2 %r1, %r2, %r2', 0xfffefffen],
  ['mul.hi.s64 %rd1, -3, 0x4000000000000000', 0xffffffffffffffffn],
  ['mul.hi.u64 %rd1, -1, -1', 0xfffffffffffffffen],
  ['mad.wide.s16 %r1, -2, 3, 1', 0xfffffffbn],
  ['mul24.hi.s32 %r1, 0x800000, 2', 0xffffff00n],
  ['div.s32 %r1, 0x80000000, -1', 0x80000000n],
  ['div.u32 %r1, 7, %r2', 0xffffffffn],
  ['rem.s32 %r1, -7, 2', 0xffffffffn],
  ['sad.s32 %r1, -1, 4, 10', 15n],
  ['max.relu.s32 %r1, -1, -4', 0n],
  ['dp4a.s32.u32 %r1, 0xff01, 0x0203, 5', 6n],
  ['add.cc.u32 %r2, -1, 1; addc.u32 %r1, 0, 0', 1n],
  ['sub.cc.u32 %r2, 0, 1; subc.u32 %r1, 5, 2', 2n],
  ['mad.lo.cc.u32 %r2, -1, 1, 1; madc.hi.u32 %r1, -1, 2, 0', 2n],
  ['shl.b32 %r1, 1, 32', 0n],
  ['shr.s16 %h1, -8, 40', 0xffffn],
  ['shf.l.clamp.b32 %r1, 0x12345678, 0x9abcdef0, 8', 0xbcdef012n],
  ['lop3.b32 %r1, 0xf0, 0xcc, 0xaa, 0xe8', 0xe8n],
  ['bfe.s32 %r1, 0xf00, 8, 4', 0xffffffffn],
  ['bfi.b32 %r1, 0xff, 0, 28, 8', 0xf0000000n],
  ['bfind.s32 %r1, -256', 7n],
  ['brev.b64 %rd1, 3', 0xc000000000000000n],
  ['fns.b32 %r1, 0xaaaaaaaa, 3, 2', 5n],
  ['bmsk.wrap.b32 %r1, 33, 2', 6n],
  ['szext.clamp.s32 %r1, 0x80, 8', 0xffffff80n],
  ['prmt.b32 %r1, 0x04038201, 0x08070605, 0x9741', 0xff080582n],
  ['prmt.b32.rc16 %r1, 0x04030201, 0, 1', 0x04030403n],
  ['fma.rn.f32 %f1, 0f3F800400, 0f3F800400, 0fBF800800', 0x32800000n],
  ['add.rp.f32 %f1, 1.0, 0f00000001', 0x3f800001n],
  ['sub.rm.f32 %f1, 1.0, 1.0', 0x80000000n],
  ['mul.rz.f32 %f1, 0f7F7FFFFF, 2.0', 0x7f7fffffn],
  ['mul.ftz.f32 %f1, 0f80800000, 0.5', 0x80000000n],
  ['add.sat.f32 %f1, 0f7FC00000, 1.0', 0n],
  ['div.rp.f64 %fd1, 1.0, 3.0', 0x3fd5555555555556n],
  ['sqrt.rm.f64 %fd1, 2.0', 0x3ff6a09e667f3bccn],
  ['min.f32 %f1, 0f7FC00000, 2.0', 0x40000000n],
  ['max.xorsign.abs.f32 %f1, -3.0, 2.0', 0xc0400000n],
  ['ex2.approx.f32 %f1, 10.0', 0x44800000n],
  ['testp.subnormal.f32 %p1, 0f00000001', 1n],
  ['setp.ltu.and.f32 %p1, 0f7FC00000, 0.0, !%p2', 1n],
  ['mov.b32 %r2, 0x3c004000; set.gt.f16x2.f16x2 %r1, %r2, %r3', 0x3c003c00n],
  ['mov.b32 %r2, 0xbc004000; fma.rn.relu.f16x2 %r1, %r2, %r2, %r2', 0x00004600n],
  ['mov.b16 %h2, 0x3f81; mul.rn.bf16 %h1, %h2, %h2', 0x3f82n],
  ['cvt.rni.s32.f32 %r1, 2.5', 2n],
  ['cvt.rzi.u8.f32 %r1, 300.0', 255n],
  ['cvt.sat.s8.s32 %r1, -200', 0xffffff80n],
  ['cvt.rz.f32.u64 %f1, -1', 0x5f7fffffn],
  ['cvt.rn.f16.f32 %h1, 65520.0', 0x7c00n],
  ['mov.b64 %fd2, -1; cvt.rn.f16.f64 %h1, %fd2', 0xffffn],
  ['cvt.rna.tf32.f32 %r1, 0f3F801000', 0x3f802000n],
  ['cvt.rn.satfinite.e4m3x2.f32 %h1, 1000.0, -1.0', 0x7eb8n],
  ['mov.b16 %h2, 0x3c01; cvt.rn.f16x2.e5m2x2 %r1, %h2', 0x3c000100n],
  ['cvt.pack.sat.u8.s32.b32 %r1, 300, -1, 0xabcd', 0xabcdff00n],
  ['mov.b32 %r2, 1; mov.b32 %r3, 2; mov.b64 %rd1, {%r2, %r3}', 0x200000001n],
  ['mov.b32 %r2, 0x80ff; vadd.s32.s32.u32 %r1, %r2.b1, %r2.b0', 127n],
  ['mov.b32 %r2, 0x01ff; vadd4.u32.u32.u32.sat %r1, %r2, %r2, %r3', 0x02ffn],
  ['mov.b32 %r2, 0x00030005; vabsdiff2.u32.u32.u32.add %r1, %r2, %r3, %r3', 8n],
  ['vmad.s32.s32.s32.shr7 %r1, 100, 100, 0', 78n],
];

test.each(CASES)('%s', (code, expected) => {
  const destination = /(%\w+)[^;]*$/.exec(code.split(';').at(-1))[1];
  const { values, codes } = runKernel(`${code}; ${STORES[destination]}`, {
    data: new BigUint64Array(1),
  });
  expect(codes).toEqual([]);
  expect(values[0].toString(16)).toBe(expected.toString(16));
});

describe.each([
  ['f32', '%f', Float32Array, fc.float()],
  ['f64', '%fd', Float64Array, fc.double()],
])('directed rounding of %s', (type, prefix, ArrayClass, arbitrary) => {
  const size = ArrayClass.BYTES_PER_ELEMENT;

  test.each(['add', 'mul', 'div'])('brackets the nearest result of %s', (opcode) => {
    const steps = ['rm', 'rn', 'rp', 'rz'].map(
      (mode, index) =>
        `${opcode}.${mode}.${type} ${prefix}3, ${prefix}1, ${prefix}2; st.${type} [%base+${index * size}], ${prefix}3;`,
    );
    const program = loadProgram(
      createKernel(`ld.v2.${type} {${prefix}1, ${prefix}2}, [%base]; ${steps.join('')}`),
    );
    fc.assert(
      fc.property(arbitrary, arbitrary, (a, b) => {
        const values = ArrayClass.of(a, b, 0, 0);
        program.launchKernel('k', { grid: 1, block: 1, arguments: [values] });
        const [down, nearest, up, truncated] = values;
        if (Number.isNaN(nearest)) return values.every(Number.isNaN);
        const middle = ArrayClass.of(down / 2 + up / 2)[0];
        const areAdjacent =
          down === up || middle === down || middle === up || !Number.isFinite(middle);
        return (
          areAdjacent &&
          down <= up &&
          (nearest === down || nearest === up) &&
          truncated === (down < 0 ? up : down)
        );
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

test('an unsupported instruction is an error only when a thread reaches it', () => {
  const declarations = '.global .texref image;';
  const body = 'setp.eq.u32 %p1, %t, 1; @%p1 txq.width.b32 %r1, [image];';
  expect(runKernel(body, { declarations }).codes).toEqual([]);
  const [fault] = runKernel(body, { declarations, block: 2 }).diagnostics;
  expect(fault).toMatchObject({ code: 'unsupported-instruction', data: { thread: [1, 0, 0] } });
});
