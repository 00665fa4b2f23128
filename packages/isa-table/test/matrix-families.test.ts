import { spelling } from '@ptx/ast';
import { describe as suite, expect, test } from 'vitest';
import {
  decode,
  describe,
  encode,
  formOf,
  matchInstruction,
  memoryAccesses,
  namedOperands,
  readsAndWrites,
  requirementsOf,
  retirementsOf,
} from '../src/index.ts';
import { parseInstruction } from './instruction.ts';

/** Parses an instruction in which `r*3` abbreviates `{r0, r1, r2}`. */
function parseShorthand(text: string) {
  const expanded = text.replace(
    /(\w+)\*(\d+)/g,
    (_, name: string, count: string) =>
      `{${Array.from({ length: Number(count) }, (_, i) => name + String(i)).join(', ')}}`,
  );
  return parseInstruction(`${expanded};`);
}

function decodeModifiers(text: string) {
  const fields = Object.entries(decode(parseShorthand(text)) ?? {});
  return Object.fromEntries(fields.filter(([, value]) => typeof value !== 'object'));
}

function formatFlags(text: string): string {
  const fields = Object.entries(describe(parseShorthand(text)) ?? {});
  return fields.flatMap(([name, value]) => (value === true ? name : [])).join(' ');
}

function formatAccesses(text: string): string[] {
  const node = parseShorthand(text);
  return memoryAccesses(node).map(({ direction, space, size, address }) => {
    const position = address ? node.operands.indexOf(address) : '-';
    return `${direction} ${space} ${String(size)} at ${String(position)}`;
  });
}

const MMA = 'mma.sync.aligned';
const WGMMA = 'wgmma.mma_async.sync.aligned';
const SENT = 'shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys';
const FETCHED = 'shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys';

const F16_MMA = `${MMA}.m16n8k16.row.col.f32.f16.f16.f32 d*4, a*4, b*2, c*4`;
const F16_WGMMA = `${WGMMA}.m64n8k16.f32.f16.f16 d*4, da, db, p, 1, -1, 0, 1`;
const TCGEN05_MMA = 'tcgen05.mma.cta_group::1.kind::f16 [d], [a], db, i, !p';
const TEX = 'tex.level.2d.v4.f32.f32 d*4|p, [t, s, c*2], lod, o*2, z';
const TRY_RED = `fabric.try_red.async.${SENT}.add.f32 [id, at], [src], 256, [bar]`;

suite('decode', () => {
  test.each([
    [
      'mma.row.sync.col.m8n8k16.s32.s8.u8.aligned.s32.satfinite d*2, a*1, b*1, c*2',
      { mnemonic: 'mma', shape: 'm8n8k16', atype: 's8', btype: 'u8', satfinite: true },
    ],
    [
      `${MMA}.m8n8k4.col.row.f32.f16.f16.f16 d*8, a*2, b*2, c*4`,
      { alayout: 'col', blayout: 'row', dtype: 'f32', ctype: 'f16' },
    ],
    [
      `${MMA}.sp.m16n8k32.row.col.f32.bf16.bf16.f32 d*4, a*4, b*4, c*4, e, 1`,
      { mnemonic: 'mma.sp', shape: 'm16n8k32' },
    ],
    [
      `${MMA}.m16n8k64.row.col.kind::mxf4nvf4.block_scale.scale_vec::4X.f32.e2m1.e2m1.f32.ue4m3 d*4, a*4, b*2, c*4, x, {0, 1}, y, {0, 3}`,
      { kind: 'kind::mxf4nvf4', blockScale: true, scaleVec: 'scale_vec::4X', stype: 'ue4m3' },
    ],
    [
      'wmma.load.b.sync.col.m32n8k16.shared.s8 r*1, [p], 16',
      { mnemonic: 'wmma.load', fragment: 'b', layout: 'col', space: 'shared', type: 's8' },
    ],
    [F16_WGMMA, { mnemonic: 'wgmma.mma_async', shape: 'm64n8k16', dtype: 'f32', atype: 'f16' }],
    [
      'tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b2::use [d], da, db, [e], i, p',
      { mnemonic: 'tcgen05.mma.ws.sp', kind: 'kind::i8', collector: 'collector::b2::use' },
    ],
    [TEX, { mnemonic: 'tex', mipmap: 'level', geometry: '2d', dtype: 'f32', ctype: 'f32' }],
    [
      'sured.p.min.2d.b64.zero [s, c*2], v',
      { mnemonic: 'sured', addressing: 'p', op: 'min', type: 'b64', clamp: 'zero' },
    ],
    [
      'vshr.s32.u32.u32.sat.wrap.max d, a.h1, b, c',
      { mnemonic: 'vshr', dtype: 's32', atype: 'u32', sat: true, mode: 'wrap', op: 'max' },
    ],
    [TRY_RED, { mnemonic: 'fabric.try_red', op: 'add', type: 'f32' }],
  ])('%s', (text, fields) => {
    expect(decodeModifiers(text)).toMatchObject(fields);
    const node = parseShorthand(text);
    const again = encode(decode(node)!);
    expect(again.operands).toMatchObject(node.operands.map(({ type }) => ({ type })));
    expect(decodeModifiers(text)).toEqual(
      decodeModifiers(text.replace(spelling(node), spelling(again))),
    );
  });

  test.each([
    [F16_WGMMA, 'd aDesc bDesc scaleD scaleA scaleB transposeA transposeB'],
    [`${WGMMA}.m64n16k32.s32.s8.s8 d*8, a*4, db, 1`, 'd a bDesc scaleD'],
    [TCGEN05_MMA, 'd a bDesc iDesc enableD'],
    [
      'tcgen05.mma.cta_group::2.kind::tf32 [d], da, db, i, m*8, p',
      'd aDesc bDesc iDesc disabledLanes enableD',
    ],
    [
      'tcgen05.mma.cta_group::2.kind::tf32 [d], da, db, i, p, 3',
      'd aDesc bDesc iDesc enableD scaleD',
    ],
    [TEX, 'd p a b c lod offset depth'],
    ['tex.1d.v4.f32.f32 d*4, [t, c*1], z', 'd a c depth'],
    ['tex.1d.v4.f32.f32 d*4, [t, c*1], o*1', 'd a c offset'],
    ['tex.2d.v4.f32.f32 d*4, t, c*4', 'd texture c'],
    [
      `fabric.try_put.async.tensor.2d.${SENT}.counted::bytes.override::global_address.override::global_dim_stride.b128 [map, id, at, n, s*2, l*1, u, c*2], [src], 64, [bar]`,
      'tensorMap endpoint offset counterOffset sizes lowerStrides upperStride coordinates src size mbar',
    ],
    ['spcompress.b8.b2.sp::2:4.x4 m*1, c*4, d*8, how', 'metadata compressed data descriptor'],
    ['spdecompress.b8.b2.sp::2:4.x32 d*32, m*4, c*16', 'data metadata compressed'],
    [
      'tcgen05.ld.red.spcompress.sync.aligned.32x32b.x32.max.sp::2:4.abs.f32.b2 m*1, c*16, top, [t]',
      'metadata compressed reduced taddr',
    ],
  ])('names the operands of %s', (text, names) => {
    expect(decode(parseShorthand(text))).toBeDefined();
    expect(namedOperands(parseShorthand(text)).map(({ name }) => name)).toEqual(names.split(' '));
  });
});

test.each([
  [F16_MMA, 'isConvergent isAligned'],
  ['movmatrix.sync.aligned.m8n8.trans.b16 d, a', 'isConvergent isAligned'],
  ['ldmatrix.sync.aligned.m8n8.x1.b16 r*1, [p]', 'mayLoad isConvergent isAligned'],
  ['stmatrix.sync.aligned.m8n8.x1.b16 [p], r*1', 'mayStore isConvergent isAligned hasSideEffects'],
  [F16_WGMMA, 'mayLoad isConvergent isAligned isAsync hasSideEffects'],
  ['wgmma.commit_group.sync.aligned', 'isConvergent isAligned hasSideEffects'],
  ['wgmma.wait_group.sync.aligned 0', 'isBarrier isConvergent isAligned hasSideEffects'],
  [TCGEN05_MMA, 'mayLoad mayStore isAsync hasSideEffects'],
  ['tcgen05.fence::after_thread_sync', 'isBarrier hasSideEffects'],
  [TEX, 'mayLoad'],
  ['txq.width.b32 d, [t]', ''],
  ['sured.b.add.1d.u32.trap [s, c*1], v', 'mayLoad mayStore isAtomic hasSideEffects'],
  ['vadd4.u32.u32.u32 d, a, b, c', ''],
  ['vset.u32.u32.lt d, a, b', 'isCompare'],
  [TRY_RED, 'mayLoad mayStore isAtomic isAsync hasSideEffects'],
])('describes %s', (text, flags) => {
  expect(describe(parseShorthand(text))).toBeDefined();
  expect(formatFlags(text)).toBe(flags);
});

test.each([
  [F16_MMA, 'a0 a1 a2 a3 b0 b1 c0 c1 c2 c3', 'd0 d1 d2 d3'],
  [F16_WGMMA, 'd0 d1 d2 d3 da db p', 'd0 d1 d2 d3'],
  [TCGEN05_MMA, 'd a db i p', ''],
  ['wmma.store.d.sync.aligned.row.m8n8k4.f64 [p], r*2, n', 'p r0 r1 n', ''],
  ['tcgen05.ld.red.sync.aligned.32x32b.x2.min.u32 r*2, least, [t]', 't', 'r0 r1 least'],
  ['tcgen05.dealloc.cta_group::1.sync.aligned.b32 t, n', 't n', ''],
  [TEX, 't s c0 c1 lod o0 o1 z', 'd0 d1 d2 d3 p'],
  ['istypep.texref p, a', 'a', 'p'],
  ['@q vmax.u32.u32.u32 d.h1, a.b0, b, c', 'q a b c', 'd'],
])('returns the reads and writes of %s', (text, reads, writes) => {
  const result = readsAndWrites(parseShorthand(text));
  expect(result?.reads.map(({ name }) => name).join(' ')).toBe(reads);
  expect(result?.writes.map(({ name }) => name).join(' ')).toBe(writes);
});

test.each([
  [F16_MMA, []],
  ['wmma.load.a.sync.aligned.row.m16n16k16.global.f16 r*8, [p]', ['load global null at 1']],
  ['wmma.load.b.sync.aligned.col.m8n8k4.f64 r*1, [p]', ['load generic null at 1']],
  ['wmma.store.d.sync.aligned.row.m16n16k16.shared.f16 [p], r*4', ['store shared null at 0']],
  ['ldmatrix.sync.aligned.m8n8.x4.shared.b16 r*4, [p]', ['load shared 16 at 1']],
  ['ldmatrix.sync.aligned.m8n16.x4.shared.s8.s4 r*4, [p]', ['load shared 8 at 1']],
  [F16_WGMMA, ['load shared null at -']],
  ['tcgen05.st.sync.aligned.16x256b.x2.b32 [t], r*8', ['store tmem null at 0']],
  ['tcgen05.cp.cta_group::1.128x256b [t], s', ['load shared null at -', 'store tmem null at 0']],
  [TCGEN05_MMA, ['both tmem null at 0', 'load tmem null at 1', 'load shared null at -']],
  ['tex.2d.v2.f16x2.f32 d*2, [t, c*2]', ['load texture 8 at 1']],
  ['sust.b.1d.v2.b16.trap [s, c*1], v*2', ['store surface 4 at 0']],
  [
    `fabric.try_get.async.${FETCHED}.b128 [dst], [id, at], 256, [bar]`,
    ['load fabric 256 at 1', 'store shared::cta 256 at 0', 'both shared::cta 8 at 3'],
  ],
])('returns the memory accesses of %s', (text, accesses) => {
  expect(decode(parseShorthand(text))).toBeDefined();
  expect(formatAccesses(text)).toEqual(accesses);
});

test.each([
  [`${MMA}.m16n8k8.row.col.f16.f16.f16.f16 d*2, a*2, b*1, c*2`, '6.5 sm_75'],
  [F16_MMA, '7.0 sm_80'],
  [`${MMA}.m16n8k16.row.col.f64.f64.f64.f64 d*4, a*8, b*4, c*4`, '7.8 sm_90'],
  [`${MMA}.m16n8k32.row.col.kind::f8f6f4.f32.e2m1.e4m3.f32 d*4, a*4, b*2, c*4`, '8.7 sm_120f'],
  ['tcgen05.shift.cta_group::1.down [t]', '1.0 sm_100a sm_103a sm_110a'],
  ['tcgen05.mma.cta_group::1.kind::ti16 [d], da, db, i, p', '9.4 sm_107f'],
  ['tcgen05.alloc.exclusive.cta_group::1.sync.aligned.b32 [p], 576', '1.0 sm_107f'],
  [TEX, '7.1 sm_60'],
])('%s requires %s', (text, expected) => {
  const needs = requirementsOf(parseShorthand(text));
  expect(needs.map(({ version, targets }) => [version, ...targets].join(' '))).toContain(expected);
});

test.each([
  ['wmma.load.c.sync.row.m16n16k16.f16 r*4, [p]', ['removed 6.3']],
  [
    'wmma.mma.sync.aligned.row.col.m16n16k16.f16.f16.satfinite d*4, a*8, b*8, c*4',
    ['deprecated 6.4', 'removed 6.5'],
  ],
  ['tex.2d.v4.f32.f32 d*4, t, c*4', ['removed 1.2']],
  [F16_MMA, []],
])('reports the removal version of %s', (text, expected) => {
  expect(
    retirementsOf(parseShorthand(text)).map(({ kind, version }) => `${kind} ${version}`),
  ).toEqual(expected);
});

test.each([
  [`${MMA}.m16n8k16.row.col.f32.f16.f16.f32 d*4, a*2, b*2, c*4`, /Operand a .* vector of 4 /],
  [`${MMA}.m16n8k16.row.col.f32.f16.f16.f16 d*4, a*4, b*2, c*2`, /c and d must have the same type/],
  [
    `${MMA}.m16n8k64.row.col.kind::mxf4.block_scale.f32.e2m1.e2m1.f32.ue8m0 d*4, a*4, b*2, c*4, x, {1, 0}, y, {0, 0}`,
    /^The byte in selectorA must be 0 or 2$/,
  ],
  [`${WGMMA}.m64n24k16.f16.f16.f16 d*12, da, db, p, 1, 1, 0, 0`, /Operand d .* vector of 6 /],
  ['wmma.load.a.sync.aligned.col.m8n8k32.s4 r*1, [p]', /needs `\.row`/],
  ['tex.cube.v4.f32.f32 d*4, [t, c*4], o*4', /^A cube texture takes no offset$/],
  ['vmad.s32.s32.s32 d, -a, b, -c', /product or c can be negated, not both/],
  [`fabric.try_red.async.${SENT}.xor.f32 [id, at], [src], 16, [bar]`, /needs `\.b32` or `\.b64`/],
])('rejects %s', (text, message) => {
  expect(matchInstruction(parseShorthand(text))).toHaveProperty(
    'message',
    expect.stringMatching(message),
  );
});

test('the reference returns the lengths of fragments as numbers', () => {
  const takes = (text: string) =>
    formOf(parseShorthand(text))?.operands.map((operand) => operand.takes);
  expect(takes(`${MMA}.m16n8k4.row.col.f32.tf32.tf32.f32 d*4, a*2, b*1, c*4`)).toEqual([
    'a vector of 4 .f32 registers',
    'a vector of 2 or 4 .b32 registers or constants',
    'a vector of 1 or 2 .b32 registers or constants',
    'a vector of 4 .f32 registers or constants',
  ]);
  expect(takes('tcgen05.st.sync.aligned.32x32b.x1.b32 [t], r*1')?.at(-1)).toBe(
    'a vector of 1, 2, 4, 8, 16, 32, 64 or 128 .b32 registers or constants',
  );
});
