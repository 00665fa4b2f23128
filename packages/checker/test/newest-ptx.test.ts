import { describe, expect, test } from 'vitest';
import { checkSource } from './source.ts';

// These cases follow the manual's syntax lines; ptxas has not judged them.

function getErrors(instruction: string, version: string, target: string): string[] {
  const body = `.reg .pred q; .reg .b8 b; .reg .b64 l; ${instruction};`;
  const all = checkSource(`[${version} ${target}] .address_size 64 KERNEL { ${body} }`);
  return all.filter((diagnostic) => !diagnostic.startsWith('warning'));
}

const BULK = 'shared::cluster.global.mbarrier::complete_tx::bytes';
const STORE = 'global.shared::cta.bulk_group';
const FABRIC = 'shared::cta.mbarrier::report::fabric.relaxed.sys';
const GET = `${FABRIC}.mbarrier::complete_tx::bytes`;
const PUT = `${FABRIC}.mbarrier::complete_tx::16B`;
const ADDRESS = 'override::global_address';
const MMA = 'tcgen05.mma.cta_group::1';
const COMMIT = 'tcgen05.commit.cta_group::1.mbarrier::arrive::one';

/** For each version: a target that has the features, one that lacks them, and an instruction a line. */
const FEATURES = {
  '9.3': [
    ['sm_80', 'sm_75', 'clmad.hi.u64 l, l, l, l'],
    [
      'sm_75',
      'sm_70',
      `ld.mmio.acquire.sys.global.u32 r, [l]
      st.mmio.release.sys.u32 [l], r`,
    ],
    [
      'sm_90',
      'sm_89',
      `mbarrier.init.layout::v1.shared::cta.b64 [r], 4
      mbarrier.pending_count.layout::v0.b64 r, l
      mbarrier.check_layout.layout::v1.shared::cta.b64 p, [r]
      mbarrier.test_wait.phase_type::primary.shared.b64 p|q, b, [r], l
      mbarrier.try_wait.phase_type::primary.b64 p|q, [l], l, 100
      mbarrier.try_wait.parity.phase_type::conditional.relaxed.cluster.shared::cta.b64 p, [r], r, r
      cp.reduce.async.bulk.relaxed.gpu.${STORE}.add.u64 [l], [r], 64
      multimem.cp.reduce.async.bulk.relaxed.sys.${STORE}.max.s32 [l], [r], 64`,
    ],
    [
      'sm_90a',
      'sm_90',
      `cp.async.bulk.weak.${STORE} [l], [r], 64
      cp.async.bulk.relaxed.cta.${BULK}.b128 [r], [l], 64, [r]
      multimem.cp.async.bulk.relaxed.gpu.${STORE}.b128 [l], [r], r`,
    ],
    [
      'sm_100',
      'sm_90a',
      `multimem.st.async.release.sys.f64 [l], l
      multimem.red.async.release.gpu.global.add.u32 [l], r
      fence.proxy.generic::fabric.alias.release.sys
      fabric.try_get.async.${GET}.b128 [r], [r, l], 256, [r]
      fabric.try_put.async.multimem.${PUT}.cp_mask.b128 [r, l], [r], r, [r], h
      fabric.try_red.async.${PUT}.counted::bytes.min.bf16 [r, l, l], [r], r, [r]
      fabric.try_pullred.async.multimem.${GET}.add.f32.sync [r], [r, l], r, [r], 0xFFFFFFFF
      fabric.submit.op_restrict::fetching
      fabric.wait.sync_restrict::reads`,
    ],
    [
      'sm_120a',
      'sm_120f',
      `fabric.try_pullred.async.multimem.${GET}.add.acc::f16.e4m3.sync [r], [r, l], r, [r], -1`,
    ],
  ],
  '9.4': [
    [
      'sm_90',
      'sm_89',
      `ld.global.proxy::readonly.u32 r, [l]
      prefetch.global.L1::32B.valid_addr [l]
      atom.add.noftz.f32 r, [l], r
      red.global.add.noftz.v2.f32 [l], {r, r}
      cp.reduce.async.bulk.${STORE}.add.noftz.f32 [l], [r], 64
      multimem.cp.reduce.async.bulk.${STORE}.add.noftz.f32 [l], [r], 64
      cp.async.bulk.${BULK}.multicast::cluster::16b [r], [l], 64, [r], h
      fence.proxy.alias.acquire.sys
      fence.proxy.async::generic.release.sync_restrict::shared::cluster::read.cluster`,
    ],
    ['sm_90a', 'sm_90', 'ldmatrix.sync.aligned.m8n16.x2.shared::cta.s8.s4 {r, r}, [r]'],
    [
      'sm_100',
      'sm_90a',
      `createpolicy.range.fabric.L2::evict_last.b64 l, [r, l], 256, 512
      fabric.try_get.async.${GET}.L2::cache_hint.b128 [r], [r, l], 256, [r], l
      fabric.try_atom.async.${PUT}.cas.b128 [r, l], [r], [r], [r]`,
    ],
    [
      'sm_103a',
      'sm_107a',
      `add.rn.satfinite.e5m2x4.e2m1x4 r, h, r
      sub.e4m3x4.ue8m0x4 r, r, r
      mul.e5m2x4.e3m2x4.e2m1x4.satfinite r, r, h
      fma.rn.e4m3x4.e2m1p4x4.e2m3x4 r, r, r, r`,
    ],
    [
      'sm_110f',
      'sm_120a',
      `tcgen05.alloc.exclusive.cta_group::1.sync.aligned.b32 [l], 96
      tcgen05.dealloc.exclusive.cta_group::1.sync.aligned.b32 r, 96
      ${COMMIT}.multicast::cluster::16b.b64 [l], h`,
    ],
    [
      'sm_107f',
      'sm_103a',
      `set.ge.s16x2 r, r, r
      set.lo.u8x4 r, r, r
      add.rm.f32x2.bf16x2.f32x2 l, r, l
      sub.rz.ftz.f16x2.f32x2.f32x2 r, l, l
      mul.rz.bf16x2.f32x2.f32x2 r, l, l
      mul.f16x2.f16x2.bf16x2 r, r, r
      fma.rn.f32x2.f16x2.f32x2.f32x2 l, r, l, l
      cvt.rn.pzo.bf16.f32 h, r
      cvt.rz.relu.pzo.tf32.f32 r, r
      cvt.rz.satfinite.e2m3x2.f32 h, r, r
      cvt.rn.satfinite.scaled::n1::ue8m0.e4m3x2.bf16x2 h, r, b
      cvt.rp.ue5m3x2.f32 h, r, r
      cvt.rz.scaled::n1::ue8m0.ue5m3x2.f16x2 h, r, b
      cvt.rn.f16x2.ue5m3x2 r, h
      cvt.rn.scaled::n2::ue8m0.bf16x2.ue5m3x2 r, h, h
      mbarrier.expect_tx.shared::cluster.multicast::cluster::32b.b64 [r], 512, 3
      mbarrier.complete_tx.relaxed.cta.shared::cluster.multicast::cluster::32b.b64 [r], r, r
      mbarrier.arrive.shared::cluster.multicast::cluster::32b.b64 _, [r], 10
      mbarrier.arrive_drop.expect_tx.shared::cluster.multicast::cluster::32b.b64 _, [r], r, r
      cp.async.bulk.${BULK}.multicast::cluster::32b [r], [l], 64, [r], r
      cp.async.bulk.${BULK}.mbarrier::report::validity::per_16bytes::8000 [r], [l], 64, [r]
      cp.async.bulk.prefetch.L2.global.L2::evict_last [l], 64
      cp.async.bulk.prefetch.tensor.1d.L2.global.L2::evict_last [l, {r}]
      cp.async.bulk.prefetch.tensor.2d.L2.global.${ADDRESS} [l, l, {r, r}]
      cp.async.bulk.tensor.1d.${BULK}.mbarrier::report::disabled [r], [l, {r}], [r]
      cp.async.bulk.tensor.2d.${BULK}.${ADDRESS}.override::global_dim_stride [r], [l, l, {b, b}, {r}, h, {0, 0}], [r]
      cp.async.bulk.tensor.3d.${STORE}.im2col_no_offs::w [l, {r, r, r}], [r]
      cp.reduce.async.bulk.tensor.1d.${STORE}.max.${ADDRESS}.override::global_dim [l, l, {h}, {0}], [r]
      applypriority.async.bulk.global.bulk_group.L2::evict_normal [l], 128
      applypriority.async.bulk.tensor.2d.global.bulk_group.tile.L2::evict_normal [l, {r, r}]
      fabric.try_get.async.tensor.1d.${GET}.${ADDRESS}.b128 [r], [l, r, l, {r}], [r]
      fabric.try_put.async.tensor.1d.tile.${PUT}.${ADDRESS}.override::global_dim.b128 [l, r, l, {b}, {0}], [r], r, [r]
      fabric.try_red.async.tensor.1d.${PUT}.${ADDRESS}.max [l, r, l, {r}], [r], r, [r]
      ${MMA}.kind::ti16 [r], l, l, r, p
      ${MMA}.kind::f16.collector::a::use.collector::b::fill [r], [r], l, r, p
      ${MMA}.kind::f8f6f4.decompress::lut::b [r], l, l, [r], r, p
      ${MMA}.kind::mxf8f6f4.block_scale.decompress::lut::b.block32 [r], [r], l, [r], r, [r], [r], p
      tcgen05.mma.ws.sp.cta_group::1.kind::ti16 [r], l, l, [r], r, p
      ${COMMIT}.multicast::cluster::32b.b64 [l], r
      ${COMMIT}.sync_restrict::shared::read::mma::a.b64 [l]
      tcgen05.alloc.exclusive.cta_group::2.sync.aligned.b32 [l], 576`,
    ],
    [
      'sm_107a',
      'sm_107f',
      `spcompress.b16.b4.sp::2:4.x1 {r}, {r}, {r, r}, r
      spdecompress.b8.b4.sp::1:8.x1 {r, r}, {r}, {r}
      tcgen05.ld.spcompress.sync.aligned.32x32b.x4.min.sp::2:4.f32.b2 {r}, {r, r}, [r]`,
    ],
  ],
} as const;

describe.each([
  ['9.3', '9.2'],
  ['9.4', '9.3'],
] as const)('PTX %s', (version, before) => {
  const cases = FEATURES[version].flatMap(([target, unsupportedTarget, lines]) =>
    lines.split('\n').map((line) => [line.trim(), target, unsupportedTarget] as const),
  );
  test.each(cases)('has %s on %s, not on %s', (instruction, target, unsupportedTarget) => {
    expect(getErrors(instruction, version, target)).toEqual([]);
    expect(getErrors(instruction, version, unsupportedTarget)).toEqual([
      expect.stringContaining('sm_'),
    ]);
    expect(getErrors(instruction, before, target).join()).toContain(version);
  });
});

test.each([
  'cvt.rs.f16x2.f32 r, r, r, r',
  'cvt.rn.satfinite.s2f6x2.f32 h, r, r',
  'tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale [r], l, l, [r], r, [r], [r], p',
  'tcgen05.ld.red.sync.aligned.32x32b.x2.min.u32 {r, r}, r, [r]',
])('sm_107a has %s', (instruction) => {
  expect(getErrors(instruction, '9.4', 'sm_107a')).toEqual([]);
});
