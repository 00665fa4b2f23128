import { expect, test } from 'vitest';
import { describe, memoryAccesses } from '../src/index.ts';
import { parseInstruction } from './instruction.ts';

const getAccesses = (text) => memoryAccesses(parseInstruction(text));

test.each([
  ['16', 16],
  ['16, 4', 4],
  ['16, 0', 0],
  ['16, n', null],
  ['16, !p', null],
])('cp.async with the sizes %s loads %s bytes and stores 16', (sizes, size) => {
  expect(getAccesses(`cp.async.ca.shared.global [d], [s], ${sizes};`)).toMatchObject([
    { direction: 'load', size },
    { direction: 'store', size: 16 },
  ]);
});

test.each([
  ['ldmatrix.sync.aligned.m8n8.x1.shared.b16 {a}, [p];', 8],
  ['ldmatrix.sync.aligned.m8n8.x4.shared.b16 {a, b, c, d}, [p];', 32],
  ['stmatrix.sync.aligned.m8n8.x2.shared.b16 [p], {a, b};', 16],
])('%s accesses a 16-byte row in %i lanes', (text, laneCount) => {
  expect(getAccesses(text)).toMatchObject([{ size: 16, laneCount, isWarpCollective: true }]);
});

test('a wmma access is collective and has no contiguous size', () => {
  const text = 'wmma.load.c.sync.aligned.row.m16n16k16.f16 {a, b, c, d}, [p], 32;';
  expect(getAccesses(text)).toMatchObject([{ size: null, isWarpCollective: true }]);
});

test('a vector store does not write its sink elements', () => {
  const byteRanges = [
    { offset: 0, size: 8 },
    { offset: 16, size: 16 },
  ];
  expect(getAccesses('st.global.v4.b64 [p], {a, _, c, d};')).toMatchObject([
    { size: null, byteRanges },
  ]);
});

test.each([
  'prefetch.global.L2 [p];',
  'prefetchu.L1 [p];',
  'cp.async.bulk.prefetch.L2.global [p], 64;',
])('%s has an address', (text) => {
  expect(getAccesses(text)).toMatchObject([
    { direction: 'prefetch', address: { type: 'Address' } },
  ]);
});

test.each(['ld.gloabl.u32 d, [p];', 'future.op d;'])('%s may access any memory', (text) => {
  expect(getAccesses(text)).toMatchObject([{ space: 'unknown', direction: 'both', size: null }]);
});

test.each([
  'shfl.sync.idx.b32 d, a, 0, 31, -1;',
  'vote.sync.ballot.b32 d, p, -1;',
  'match.any.sync.b32 d, a, -1;',
  'redux.sync.add.u32 d, a, -1;',
  'elect.sync d|p, -1;',
])('%s has side effects on other lanes', (text) => {
  expect(describe(parseInstruction(text)).hasSideEffects).toBe(true);
});

test.each([
  ['cp.async.wait_group 0;', true],
  ['cp.async.wait_all;', true],
  ['cp.async.bulk.wait_group 0;', true],
  ['griddepcontrol.wait;', true],
  [
    'tensormap.cp_fenceproxy.global.shared::cta.tensormap::generic.release.gpu.sync.aligned [d], [s], 128;',
    true,
  ],
  ['ld.acquire.gpu.u32 d, [p];', true],
  ['st.release.gpu.u32 [p], a;', true],
  ['atom.acq_rel.gpu.add.u32 d, [p], 1;', true],
  ['ld.relaxed.gpu.u32 d, [p];', false],
  ['griddepcontrol.launch_dependents;', false],
])('isBarrier of %s is %s', (text, expected) => {
  expect(describe(parseInstruction(text)).isBarrier).toBe(expected);
});
