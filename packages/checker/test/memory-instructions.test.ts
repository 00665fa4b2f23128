import { describe, expect, test } from 'vitest';
import { runPtxas, hasPrograms } from '../../../tools/testing/index.ts';
import { checkSource, createModuleText } from './source.ts';

const TX = 'mbarrier::complete_tx::bytes';
const TENSOR = `cp.async.bulk.tensor.3d.shared::cluster.global.${TX}`;

/** For each platform: an instruction that is valid, and a near miss. */
const PAIRS = {
  '9.0 sm_100a': [
    ['ld.global.v4.u64 {d, d, d, d}, [d]', 'ld.shared.v4.u64 {d, d, d, d}, [d]'],
    ['ld.volatile.L2::64B.u32 r, [d]', 'ld.volatile.L1::evict_last.u32 r, [d]'],
    ['ld.relaxed.gpu.shared.u32 r, [r]', 'ld.relaxed.gpu.local.u32 r, [r]'],
    ['ld.L2::cache_hint.u32 r, [d], d', 'ld.L2::cache_hint.u32 r, [d]'],
    ['ld.v2.u32 {r, _}, [d]', 'st.v2.u32 [d], {r, _}'],
    ['st.v2.u64 [d], {1, h}', 'st.v2.u64 [d], {h, 1}'],
    ['mov.b64 {r, _}, d', 'mov.u64 {r, _}, d'],
    ['cvt.sat.u32.s32 r, r', 'cvt.sat.s64.u32 d, r'],
    ['cvt.rn.f32.bf16 x, h', 'cvt.rn.f32.f16 x, h'],
    ['cvt.rn.f16.f32 r, x', 'cvt.rn.bf16.f32 r, x'],
    ['cvt.rz.f32.f64 d, d', 'cvt.rz.ftz.f32.f64 d, d'],
    ['cvt.rna.tf32.f32 r, 0f3FC00000', 'cvt.rna.tf32.f32 r, 1.5'],
    [
      'cvt.rs.satfinite.e2m1x4.f32 h, {x, x, x, x}, r',
      'cvt.rs.satfinite.e2m1x4.f32 h, {1, 1, 1, 1}, r',
    ],
    ['atom.add.v2.f32 _, [d], {x, x}', 'atom.shared.add.v2.f32 _, [d], {x, x}'],
    ['atom.add.u64 d, [d], d', 'atom.add.s64 d, [d], d'],
    ['atom.add.u32 r, [g], r', 'mbarrier.inval.b64 [g]'],
    ['bar.sync 0, 64', 'bar.sync 0, 48'],
    ['bar.sync 0, 0', 'bar.arrive 0, 0'],
    ['cp.async.ca.shared.global [r], [d], 8, 8', 'cp.async.ca.shared.global [r], [d], 8, 9'],
    [`${TENSOR}.im2col [r], [d, {r, r, r}], [r], {h}`, `${TENSOR}.im2col [r], [d, {r, r, r}], [r]`],
    ['mbarrier.arrive.shared::cluster.b64 _, [r]', 'mbarrier.arrive.shared::cluster.b64 d, [r]'],
    ['multimem.red.min.v2.f16x2 [d], {r, r}', 'multimem.red.min.f16x2 [d], r'],
    [
      'createpolicy.fractional.L2::evict_last.b64 d, 0.5',
      'createpolicy.fractional.L2::evict_last.b64 d, 1.5',
    ],
    [
      'tensormap.replace.tile.swizzle_mode.b1024.b32 [d], 3',
      'tensormap.replace.tile.swizzle_mode.b1024.b32 [d], 4',
    ],
    ['alloca.u64 d, 8, 16', 'alloca.u64 d, 8, 24'],
  ],
  '8.8 sm_100': [['st.bulk [d], d, 0', 'st.bulk [d], r, 0']],
  '7.0 sm_80': [['mbarrier.arrive_drop.b64 _, [d]', 'mbarrier.arrive.b64 _, [d]']],
  '6.4 sm_70': [['vote.sync.all.pred p, p, -1', 'vote.all.pred p, p']],
  '2.3 sm_13': [['st.local.u32 [r], r', 'st.param.u32 [r], r']],
  '6.4 sm_60': [['shfl.up.b32 r, r, 1, 0', 'match.any.sync.b32 r, r, -1']],
};

const cases = Object.entries(PAIRS).flatMap(([platform, pairs]) =>
  pairs.flatMap((pair) =>
    pair.map((line, index) => ({
      line,
      valid: index === 0,
      text: `[${platform}] .address_size 64 .global .b64 g; KERNEL { ${line}; }`,
    })),
  ),
);

test.each(cases)('$line is valid: $valid', ({ text, valid }) => {
  const errors = checkSource(text).filter((diagnostic) => !diagnostic.startsWith('warning'));
  expect(errors).toHaveLength(valid ? 0 : 1);
});

describe.skipIf(!hasPrograms('ptxas'))('ptxas', () => {
  test('returns the same verdicts', () => {
    const wrong = cases.filter(
      ({ text, valid }) => runPtxas(createModuleText(text)).accepted !== valid,
    );
    expect(wrong).toEqual([]);
  });
});
