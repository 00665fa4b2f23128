import { describe, expect, test } from 'vitest';
import { dataFlow, liveness, registerPressure } from '../src/index.ts';
import { buildKernelGraph, buildLastGraph } from './modules.ts';

const joinNames = (registers) => registers.map(({ name }) => name).join(' ');
const getLiveAtEntry = (body: string) =>
  joinNames(liveness(dataFlow(buildKernelGraph(body))).liveIn(0));

describe('reads and writes', () => {
  test.each([
    ['@!%p0 add.u32 %r0, %r0, %r1;', '%p0 %r0 %r1', '%r0'],
    ['ld.global.v2.u32 {%r0, %r1}, [%rd0+8];', '%rd0', '%r0 %r1'],
    ['st.global.u32 [%rd0], %r0;', '%rd0 %r0', ''],
    ['setp.lt.and.u32 %p0|%p1, %r0, 4, !%p2;', '%r0 %p2', '%p0 %p1'],
    ['mov.u32 %r0, %tid.x;', '', '%r0'],
    ['bar.sync %r0;', '%r0', ''],
    [
      'p: .callprototype (.reg .b32 _) _ (.reg .b32 _); call (%r0), %rd0, (%r1), p;',
      '%rd0 %r1',
      '%r0',
    ],
    ['invented %r0, %r1;', '%r0 %r1', '%r0 %r1'],
  ])('%s', (body, reads, writes) => {
    const flow = dataFlow(buildKernelGraph(body));
    expect([joinNames(flow.reads(0)), joinNames(flow.writes(flow.graph.instructions[0]!))]).toEqual(
      [reads, writes],
    );
  });

  test('a register of an inner scope is another register', () => {
    const flow = dataFlow(
      buildKernelGraph('mov.u32 %r1, 1; { .reg .b32 %r1; mov.u32 %r1, 2; } not.b32 %r2, %r01;'),
    );
    const [first, , last] = flow.graph.instructions;
    expect(joinNames(flow.registers)).toBe('%r1 %r1 %r2');
    expect(flow.definitions(flow.registers[0]!)).toEqual([first]);
    expect(flow.uses(flow.registers[0]!)).toEqual([last]);
  });

  test('an instruction of another function is rejected', () => {
    const [foreignInstruction] = buildKernelGraph('ret;').instructions;
    expect(() => dataFlow(buildKernelGraph('ret;')).reads(foreignInstruction!)).toThrow(
      'must belong to function k',
    );
  });
});

test('definitions reach through guards and around loops', () => {
  const flow = dataFlow(
    buildKernelGraph(`mov.u32 %r0, 0; mov.u32 %r0, 1; @%p0 mov.u32 %r0, 2;
      L: add.u32 %r0, %r0, 1; @%p0 bra L; not.b32 %r1, %r0;`),
  );
  const getIndices = (list) => list.map((each) => flow.graph.instructions.indexOf(each));
  const r0 = flow.registers[0]!;
  expect(getIndices(flow.reachingDefinitions(3, r0))).toEqual([1, 2, 3]);
  expect(getIndices(flow.reachingDefinitions(5, r0))).toEqual([3]);
  expect(getIndices(flow.reachedUses(0, r0))).toEqual([]);
  expect(getIndices(flow.reachedUses(3, r0))).toEqual([3, 5]);
});

test('the value at entry reaches past a conditional write', () => {
  const flow = dataFlow(
    buildLastGraph(
      '.func f(.reg .b32 a) { .reg .pred p; .reg .b32 b; @p mov.b32 a, 1; @p bra L; mov.b32 b, 1; L: add.u32 a, a, b; }',
    ),
  );
  const getTypes = (register) => flow.reachingDefinitions(3, register).map(({ type }) => type);
  expect(flow.reads(3).map(getTypes)).toEqual([
    ['Parameter', 'Instruction'],
    ['Declarator', 'Instruction'],
  ]);
});

describe('liveness', () => {
  test('a guarded write kills nothing', () => {
    expect(getLiveAtEntry('mov.u32 %r0, 1; not.b32 %r1, %r0;')).toBe('');
    expect(getLiveAtEntry('@%p0 mov.u32 %r0, 1; not.b32 %r1, %r0;')).toBe('%p0 %r0');
  });

  test('the components of a vector have separate liveness', () => {
    const body = '.reg .v2 .u32 v; mov.u32 v.x, 1; st.global.v2.u32 [%rd0], v;';
    expect(getLiveAtEntry(body)).toBe('v.y %rd0');
  });

  test.each(['ret;', ''])('a register result is live up to `%s`', (end) => {
    const flow = dataFlow(
      buildLastGraph(`.func (.reg .b32 out) f(.reg .b32 a) { not.b32 out, a; ${end} }`),
    );
    const live = liveness(flow);
    expect([joinNames(live.liveBefore(0)), joinNames(live.liveAfter(0))]).toEqual(['a', 'out']);
    expect(live.isLiveAfter(0, flow.registers[0]!)).toBe(true);
  });
});

test('pressure counts registers, words and predicates', () => {
  const graph =
    buildKernelGraph(`mov.u64 %rd0, 0; mov.u32 %r0, 1; mov.u32 %r1, 2; setp.eq.u32 %p0, %r0, %r1;
    @%p0 st.global.u32 [%rd0], %r0; ret; st.global.v4.u32 [%rd1], {%r4, %r5, %r6, %r7};`);
  expect(registerPressure(dataFlow(graph))).toEqual({
    registers: 3,
    words: 4,
    predicates: 1,
    instruction: graph.instructions[3],
  });
});
