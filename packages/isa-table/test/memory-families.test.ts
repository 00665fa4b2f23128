import { expect, test } from 'vitest';
import { decode, describe, memoryAccesses } from '../src/index.ts';
import { parseInstruction, printFields } from './instruction.ts';

const TX = 'mbarrier::complete_tx::bytes';

test.each([
  [
    'ld.u32.L2::cache_hint.global.acquire.gpu d, [a], p',
    { mnemonic: 'ld', sem: 'acquire', scope: 'gpu', space: 'global', l2CacheHint: true },
  ],
  ['ld.nc.global.v2.f32 {x, y}, [a]', { mnemonic: 'ld.global.nc', vec: 'v2', d: '{x, y}' }],
  ['cvt.rzi.s32.f64 d, a', { mnemonic: 'cvt', rnd: 'rzi', dtype: 's32', atype: 'f64' }],
  ['cvta.to.global.u64 d, a', { mnemonic: 'cvta', to: true, space: 'global' }],
  ['bar.cta.red.popc.u32 d, 0, !p', { mnemonic: 'bar.red', cta: true, a: '0', c: '!p' }],
  ['call (r), f, (x, y), proto', { results: '(r)', callee: 'f', args: '(x, y)' }],
  ['shfl.sync.up.b32 d|p, a, 1, 0, -1', { mnemonic: 'shfl.sync', p: 'p', membermask: '-1' }],
  ['cp.async.cg.shared.global [d], [s], 16, n', { srcSize: 'n' }],
  ['cp.async.cg.shared.global.L2::cache_hint [d], [s], 16, n', { policy: 'n' }],
  ['cp.async.cg.shared.global [d], [s], 16, !p', { ignoreSrc: '!p' }],
  [
    `cp.async.bulk.tensor.2d.shared::cluster.global.${TX}.multicast::cluster [d], [m, {x, y}], [b], k`,
    { dim: '2d', tensorMap: 'm', coordinates: '{x, y}', mbar: '[b]', ctaMask: 'k' },
  ],
  ['mbarrier.arrive.expect_tx.b64 _, [a], 64', { expectTx: true, txCount: '64' }],
])('%s is decoded', (text, fields) => {
  expect(printFields(decode(parseInstruction(`${text};`)))).toMatchObject(fields);
});

test.each([
  ['ld.shared.v4.u16 {a, b, c, d}, [p]', ['load shared 8']],
  ['ld.global.nc.b128 d, [p]', ['load global 16']],
  ['st.v8.f32 [p], {a, a, a, a, a, a, a, a}', ['store generic 32']],
  ['atom.global.cas.b16 d, [p], b, c', ['both global 2']],
  ['red.add.noftz.v4.f16x2 [p], {a, a, a, a}', ['both generic 16']],
  ['cp.async.ca.shared.global [d], [s], 8', ['load global 8', 'store shared 8']],
  [
    `cp.async.bulk.shared::cta.global.${TX} [d], [s], 256, [b]`,
    ['load global 256', 'store shared::cta 256', 'both shared::cta 8'],
  ],
  ['st.bulk.shared::cta [p], 64, 0', ['store shared::cta 64']],
  ['mbarrier.try_wait.parity.shared.b64 p, [b], 0', ['load shared 8']],
  ['multimem.ld_reduce.add.v4.e4m3 {a, b, c, d}, [p]', ['load generic 4']],
  ['prefetch.global.L2 [p]', ['prefetch global null']],
  ['createpolicy.range.L2::evict_last.b64 d, [p], 1, 2', []],
])('%s accesses %j', (text, expected) => {
  const accesses = memoryAccesses(parseInstruction(`${text};`));
  expect(accesses.map(({ direction, space, size }) => `${direction} ${space} ${size}`)).toEqual(
    expected,
  );
});

test.each([
  ['ld.global.u32 d, [a]', false],
  ['ld.weak.global.u32 d, [a]', false],
  ['ld.relaxed.gpu.u32 d, [a]', true],
  ['ld.mmio.relaxed.sys.u32 d, [a]', true],
  ['multimem.ld_reduce.add.u32 d, [a]', false],
  ['multimem.ld_reduce.acquire.sys.add.u32 d, [a]', true],
  ['createpolicy.fractional.L2::evict_last.b64 d', false],
  ['cp.async.wait_all', true],
  ['mbarrier.test_wait.b64 p, [a], s', true],
  ['mbarrier.pending_count.b64 d, s', false],
  ['alloca.u64 d, 8', true],
  ['trap', true],
])('%s has side effects: %s', (text, expected) => {
  expect(describe(parseInstruction(`${text};`))?.hasSideEffects).toBe(expected);
});
