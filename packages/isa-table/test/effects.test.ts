import { expect, test } from 'vitest';
import {
  describe,
  forEachName,
  memoryAccesses,
  namedOperands,
  readsAndWrites,
  requirementsOf,
  retirementsOf,
} from '../src/index.ts';
import { parseInstruction, printFields } from './instruction.ts';

test.each([
  ['sin.approx.f32 d, a;', ''],
  ['ld.global.u32 d, [a];', 'mayLoad'],
  ['ld.volatile.u32 d, [a];', 'mayLoad isVolatile hasSideEffects'],
  ['st.u32 [a], b;', 'mayStore hasSideEffects'],
  ['atom.add.u32 d, [a], 1;', 'mayLoad mayStore isAtomic hasSideEffects'],
  ['cp.async.ca.shared.global [d], [s], 16;', 'mayLoad mayStore isAsync hasSideEffects'],
  ['setp.eq.s32 p, a, b;', 'isCompare'],
  ['bra L;', 'isBranch isTerminator hasSideEffects'],
  ['ret;', 'isReturn isTerminator hasSideEffects'],
  ['bar.sync 0;', 'isBarrier isBlockBarrier isConvergent isAligned hasSideEffects'],
  ['add.cc.u32 d, a, b;', 'writesCarry'],
  ['addc.u32 d, a, b;', 'readsCarry'],
  ['madc.lo.cc.u32 d, a, b, c;', 'readsCarry writesCarry'],
  ['st.u32 [a];', 'mayStore hasSideEffects'],
])('describe(%s) has the flags "%s"', (text, expected) => {
  const flags = Object.entries(describe(parseInstruction(text))).filter(
    ([, value]) => value === true,
  );
  expect(flags.map(([name]) => name).join(' ')).toBe(expected);
});

test('redux accesses no memory, and call has side effects', () => {
  expect(describe(parseInstruction('redux.sync.add.s32 d, a, -1;'))).toMatchObject({
    mnemonic: 'redux.sync',
    mayLoad: false,
    mayStore: false,
    isConvergent: true,
  });
  expect(describe(parseInstruction('call f;'))).toMatchObject({
    isCall: true,
    hasSideEffects: true,
  });
});

test('the category depends on the matched form', () => {
  const spellings = ['add.s32', 'add.f32', 'add.f16', 'add.f32.f16', 'add.b32', 'frob'];
  expect(spellings.map((item) => describe(parseInstruction(`${item} d, a, b;`))?.category)).toEqual(
    [...['integer', 'float', 'half', 'mixed-precision'], ...[undefined, undefined]],
  );
});

test.each([
  ['@p add.s32 d, a, 1;', 'p a', 'd'],
  ['ld.v2.u32 {x, _}, [a+4];', 'a', 'x'],
  ['st.v2.u32 [a], {x, y};', 'a x y', ''],
  ['ld.global.u32 d, table[i+1];', 'table i', 'd'],
  ['setp.eq.or.s32 p|q, a, b, !c;', 'a b c', 'p q'],
  ['bfi.b32 f, a, b, c, d;', 'a b c d', 'f'],
  ['@p bra L;', 'p', ''],
  ['call (r), f, (x, y);', 'f x y', 'r'],
  ['tex.1d.v4.f32.s32 {r, g, b, a}|p, [t, {x}];', 't x', 'r g b a p'],
  [
    'wgmma.mma_async.sync.aligned.m64n8k16.f16.f16.f16 {c, d}, a, b, p, 1, 1, 0, 0;',
    'c d a b p',
    'c d',
  ],
])('%s reads "%s" and writes "%s"', (text, reads, writes) => {
  const result = readsAndWrites(parseInstruction(text));
  const joinNames = (ids) => ids.map(({ name }) => name).join(' ');
  expect([joinNames(result.reads), joinNames(result.writes)]).toEqual([reads, writes]);
});

test('forEachName reports partial accesses, and readwrite for unknown instructions', () => {
  const collectVisits = (text) => {
    const visits = [];
    const isKnown = forEachName(parseInstruction(text), (id, role, partial) =>
      visits.push([id.name, role, partial]),
    );
    return [isKnown, ...visits];
  };
  expect(collectVisits('mov.b32 v.x, a;')).toEqual([
    true,
    ['v', 'write', true],
    ['a', 'read', false],
  ]);
  expect(collectVisits('frob a, [b];')).toEqual([
    false,
    ['a', 'readwrite', false],
    ['b', 'address', false],
  ]);
  expect(readsAndWrites(parseInstruction('frob a;'))).toBeUndefined();
});

test('namedOperands returns names and roles', () => {
  expect(namedOperands(parseInstruction('atom.add.u32 r, [p], 1;')).map(printFields)).toEqual([
    { name: 'd', role: 'write', operand: 'r' },
    { name: 'a', role: 'address', operand: '[p]' },
    { name: 'b', role: 'read', operand: '1' },
  ]);
});

test.each([
  ['add.s32 d, a, b;', []],
  ['ld.shared::cta.v4.f32 {a, b, c, d}, [p+16];', ['load 16 shared::cta [p+16]']],
  ['st.u8 [p], a;', ['store 1 generic [p]']],
  ['atom.global.cas.b64 d, [p], a, b;', ['both 8 global [p]']],
  ['cp.async.ca.shared.global [d], [s], 8;', ['load 8 global [s]', 'store 8 shared [d]']],
  ['st.bulk.shared::cta [p], n, 0;', ['store null shared::cta [p]']],
])('%s accesses %j', (text, expected) => {
  const accesses = memoryAccesses(parseInstruction(text)).map(printFields);
  expect(
    accesses.map((item) => `${item.direction} ${item.size} ${item.space} ${item.address}`).sort(),
  ).toEqual(expected);
});

test('requirements depend on modifiers and operands', () => {
  expect(requirementsOf(parseInstruction('min.f32 d, a, b;'))).toEqual([]);
  expect(requirementsOf(parseInstruction('min.NaN.f32 d, a, b, c;'))).toEqual([
    { feature: '`.NaN` on `min`', modifier: 'NaN', version: '7.0', targets: ['sm_80'] },
    { feature: 'Operand c of `min`', modifier: null, version: '8.8', targets: ['sm_100'] },
  ]);
  const listFeatures = (text) =>
    requirementsOf(parseInstruction(text)).map(({ feature }) => feature);
  expect(listFeatures('popc.b32 d, a;')).toEqual(['`popc`']);
  expect(listFeatures('add.f16 d, a, b;')).toEqual(['`add.f16`']);
});

test('a removed form has a replacement hint', () => {
  expect(retirementsOf(parseInstruction('sin.f32 d, a;'))).toEqual([
    {
      kind: 'removed',
      feature: '`sin.f32`',
      modifier: null,
      version: '1.4',
      targets: [],
      advice: 'write .approx',
    },
  ]);
});
