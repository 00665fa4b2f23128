import { expect, test } from 'vitest';
import { checkSource } from './source.ts';

function getCodes(instruction: string, target = 'sm_100a'): string[] {
  const declarations = '.address_size 64 .global .texref t; .global .surfref u;';
  const registers = '.reg .v4 .f32 v; .reg .v2 .b32 w; .reg .u32 n;';
  return checkSource(`[9.0 ${target}] ${declarations} KERNEL { ${registers} ${instruction}; }`).map(
    (diagnostic) => diagnostic.replace(/:.*/, ''),
  );
}

const MMA = 'mma.sync.aligned.m16n8k8.row.col';
const TEX = 'v4.f32.f32 {x, x, x, x}';

test.each([
  `${MMA}.f32.f16.f16.f32 v, w, {r}, v`,
  `${MMA}.f32.f16.f16.f32 {x, _, x, x}, {r, r}, {r}, {0f00000000, x, x, x}`,
  'mma.sync.aligned.m8n8k16.row.col.s32.s8.s8.s32 {n, n}, {n}, {r}, {0, 0}',
  'ldmatrix.sync.aligned.m8n8.x2.b16 {x, x}, [d]',
  'tcgen05.ld.sync.aligned.32x32b.x1.b32 {r}, [n+16]',
  `tex.a2d.${TEX}, [t, {n, x, x, x}]`,
  `tex.2d.${TEX}, [d, {x, x}], {1, -1}`,
  `tex.2d.${TEX}, [t, {x, x}], n`,
  'suld.b.1d.b32.trap {h, h}, [u, n]',
  'sust.b.1d.v2.b16.trap [u, {n}], r',
])('accepts %s, as ptxas does', (instruction) => {
  expect(getCodes(instruction)).toEqual([]);
});

test.each([
  [`${MMA}.f32.f16.f16.f32 {n, n, n, n}, {r, r}, {r}, v`, 'operand-type'],
  [`${MMA}.f32.f16.f16.f32 v, w, r, v`, 'operand-kind'],
  [`${MMA}.f32.bf16.bf16.f32 v, {n, n}, {r}, v`, 'operand-type'],
  ['stmatrix.sync.aligned.m8n8.x1.b16 [d], {1}', 'operand-type'],
  ['tcgen05.cp.cta_group::1.128x256b [d], d', 'operand-type'],
  ['tcgen05.mma.cta_group::1.kind::f16 [n], d, d, r, p', 'operand-type'],
  ['tcgen05.alloc.cta_group::1.sync.aligned.b32 [d], 96', 'operand-value'],
  [`tex.a2d.${TEX}, [t, {x, x, x, x}]`, 'operand-type'],
  [`tex.2d.${TEX}, [u, {x, x}]`, 'operand-kind'],
  [`tex.cube.${TEX}, [t, d, {x, x, x, x}]`, 'operand-constraint'],
  ['vadd.u32.u32.u32 7, r, r', 'operand-kind'],
])('rejects %s, as ptxas does', (instruction, code) => {
  expect(getCodes(instruction)).toEqual([code]);
});

test('texmode_independent requires a sampler, with any geometry', () => {
  const target = 'sm_90,texmode_independent';
  expect(getCodes(`tex.cube.${TEX}, [t, d, {x, x, x, x}]`, target)).toEqual([]);
  expect(getCodes(`tex.2d.${TEX}, [t, {x, x}]`, target)).toEqual(['operand-constraint']);
});
