import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { analyzeUniformity, dataFlow, type UniformityOptions } from '../src/index.ts';
import { buildKernelGraph, buildLastGraph } from './modules.ts';

/** `%r0` differs by thread and `%r1` by block; `%p0` and `%p1` are derived from them. */
const PROLOGUE = `mov.u32 %r0, %tid.x; mov.u32 %r1, %ctaid.x;
  setp.eq.u32 %p0, %r0, 3; setp.eq.u32 %p1, %r1, 3;`;

/** Returns the scope of `%r9` at the end of `body`. */
function getResultScope(body: string, options?: UniformityOptions) {
  const graph = buildKernelGraph(
    `${PROLOGUE} ${body} mov.b32 %r99, %r9;`,
    '.extern .func (.reg .b32 r) f();',
  );
  const last = graph.instructions.at(-1)!;
  return analyzeUniformity(dataFlow(graph), options).getValueScope(last, last.operands[1]!);
}

describe('value scopes', () => {
  test.each([
    ['mov.u32 %r9, %ntid.x;', 'grid'],
    ['mov.u32 %r9, %clusterid.x;', 'cluster'],
    ['add.u32 %r9, %r1, 1;', 'block'],
    ['add.u32 %r9, %r1, %r0;', 'thread'],
    ['mov.u32 %r9, 1; @%p1 mov.u32 %r9, 2;', 'block'],
    ['mov.u32 %r9, 1; @%p0 mov.u32 %r9, 2;', 'thread'],
    ['mov.u64 %rd0, 256; ld.global.u32 %r9, [%rd0];', 'grid'],
    ['.shared .b32 s; ld.shared.u32 %r9, [s];', 'block'],
    ['.local .b32 s; ld.local.u32 %r9, [s];', 'thread'],
    ['.local .b32 s; cvta.local.u64 %rd0, s; ld.u32 %r9, [%rd0];', 'thread'],
    ['.shared .b32 s; atom.shared.add.u32 %r9, [s], 1;', 'thread'],
    ['shfl.sync.idx.b32 %r9, %r0, 0, 31, -1;', 'warp'],
    ['mov.u32 %r2, 31; shfl.sync.idx.b32 %r9|%p2, %r0, 0, %r2, -1;', 'warp'],
    ['shfl.sync.idx.b32 %r9, %r0, 0, 0x101f, -1;', 'thread'],
    ['shfl.sync.idx.b32 %r9, %r0, %r0, 31, -1;', 'thread'],
    ['shfl.sync.down.b32 %r9, %r0, 1, 31, -1;', 'thread'],
    ['vote.sync.ballot.b32 %r9, %p0, -1;', 'warp'],
    ['vote.sync.ballot.b32 %r9, %p0, %r0;', 'thread'],
    ['bar.red.popc.u32 %r9, 0, %p0;', 'block'],
    ['add.cc.u32 %r2, %r0, -1; addc.u32 %r9, 0, 0;', 'thread'],
    ['add.cc.u32 %r2, %r1, -1; addc.u32 %r9, 0, 0;', 'block'],
    ['call (%r9), f;', 'thread'],
    ['shr.u32 %r9, %r0, 5;', 'thread'],
  ])('%s is uniform in a %s', (body, expected) => {
    expect(getResultScope(body)).toBe(expected);
  });

  test.each([
    ['shr.u32 %r9, %r0, 5;', [128], 'warp'],
    ['shr.u32 %r9, %r0, 4;', [128], 'thread'],
    ['shr.u32 %r9, %r0, 5;', [48, 2], 'thread'],
    ['and.b32 %r9, %r0, 96;', [128], 'warp'],
    ['shl.b32 %r2, %r0, 2; and.b32 %r9, %r2, 96;', [128], 'thread'],
    ['add.u32 %r2, %r0, 1; shr.u32 %r9, %r2, 5;', [128], 'thread'],
    ['setp.gt.u32 %p2, %r0, 63; selp.u32 %r9, 1, 0, %p2;', [128], 'warp'],
    ['setp.lt.u32 %p2, %r0, 63; selp.u32 %r9, 1, 0, %p2;', [128], 'thread'],
    ['mov.u32 %r9, %tid.y;', [32, 4], 'warp'],
    ['mov.u32 %r9, %tid.y;', [16, 4], 'thread'],
    ['mov.u32 %r9, %tid.y;', [16], 'grid'],
  ])('%s in a block of %j is uniform in a %s', (body, blockSize, expected) => {
    expect(getResultScope(body, { blockSize })).toBe(expected);
  });

  test.each([
    ['a divergent join', 'mov.u32 %r9, 1; @%p0 bra A; mov.u32 %r9, 2; A:', 'thread'],
    ['a uniform join', 'mov.u32 %r9, 1; @%p1 bra A; mov.u32 %r9, 2; A:', 'block'],
    [
      'a join after reconvergence',
      'mov.u32 %r9, 1; @%p1 bra A; @%p0 bra B; mov.u32 %r3, 2; B: mov.u32 %r9, 2; A:',
      'block',
    ],
    [
      'a uniform loop with a divergent body',
      'mov.u32 %r9, 0; L: @%p0 bra A; mov.u32 %r3, 1; A: add.u32 %r9, %r9, 1; setp.lt.u32 %p2, %r9, 8; @%p2 bra L;',
      'grid',
    ],
    [
      'a divergent loop exit',
      'mov.u32 %r9, 0; L: add.u32 %r9, %r9, 1; setp.lt.u32 %p2, %r9, %r0; @%p2 bra L;',
      'thread',
    ],
    [
      'an indirect branch',
      'T: .branchtargets A, B; mov.u32 %r9, 0; brx.idx %r0, T; A: mov.u32 %r9, 1; B:',
      'thread',
    ],
  ])('handles %s', (_, body, expected) => {
    expect(getResultScope(body)).toBe(expected);
  });

  test('distinguishes kernel parameters from function parameters', () => {
    const getScope = (kind: string, options?: UniformityOptions) => {
      const graph = buildLastGraph(
        `.${kind} k(.param .b32 n) { .reg .b32 r; ld.param.b32 r, [n]; }`,
      );
      return analyzeUniformity(dataFlow(graph), options).getValueScope(
        0,
        graph.instructions[0]!.operands[0]!,
      );
    };
    expect([
      getScope('entry'),
      getScope('func'),
      getScope('func', { assumeUniformInputs: true }),
    ]).toEqual(['grid', 'thread', 'grid']);
  });

  test('rejects an invalid block size', () => {
    expect(() => getResultScope('', { blockSize: [0] })).toThrow(
      'options.blockSize must be 1 to 3 positive integers, received [0]',
    );
  });

  test('agrees with an execution of random control flow', async () => {
    const register = fc.integer({ min: 0, max: 3 });
    const block = fc.record({
      destination: fc.integer({ min: 1, max: 3 }),
      source: register,
      condition: register,
      target: fc.nat(7),
    });
    let uniformCount = 0;
    await fc.assert(
      fc.property(fc.array(block, { minLength: 7, maxLength: 7 }), (blocks) => {
        const body = blocks.map(
          ({ destination, source, condition, target }, index) =>
            `L${index}: add.u32 %r${destination}, %r${source}, ${index + 1}; rem.u32 %r4, %r${condition}, 3; setp.eq.u32 %p0, %r4, 0; @%p0 bra L${target};`,
        );
        const graph = buildKernelGraph(
          `mov.u32 %r0, %tid.x; mov.u32 %r1, 0; mov.u32 %r2, 1; mov.u32 %r3, 2; ${body.join('\n')} L7: mad.lo.u32 %r9, %r1, %r2, %r3;`,
        );
        const uniformity = analyzeUniformity(dataFlow(graph));
        const finalStates = [0, 1, 2, 3, 4, 5].flatMap((thread) => {
          const values = [thread, 0, 1, 2];
          for (let index = 0, stepCount = 0; stepCount < 200; stepCount++) {
            if (index === 7) return [values];
            const { destination, source, condition, target } = blocks[index]!;
            values[destination] = values[source]! + index + 1;
            index = values[condition]! % 3 === 0 ? target : index + 1;
          }
          return [];
        });
        const last = graph.instructions.at(-1)!;
        for (const index of [1, 2, 3]) {
          if (uniformity.getValueScope(last, last.operands[index]!) === 'thread') continue;
          uniformCount++;
          expect(new Set(finalStates.map((values) => values[index])).size).toBeLessThan(2);
        }
      }),
      { seed: 1, numRuns: 1500 },
    );
    expect(uniformCount).toBeGreaterThan(300);
  });
});

describe('execution scopes', () => {
  test.each([
    ['@%p0 bra A; bar.sync 0; A: mov.u32 %r9, 0;', 'thread', 'thread'],
    ['@%p0 bra A; mov.u32 %r9, 0; A: bar.sync 0;', 'grid', 'grid'],
    ['@%p0 bra A; @%p1 bra A; bar.sync 0; A: mov.u32 %r9, 0;', 'thread', 'thread'],
    ['@%p1 bar.sync 0;', 'block', 'block'],
    ['@%p0 bra A; bar.sync 0; A: ret;', 'thread', 'grid'],
    ['@%p0 ret; bar.sync 0;', 'thread', 'grid'],
    ['@%p0 bra A; bar.sync 0; ret; A: trap;', 'grid', 'grid'],
    ['L: bar.sync 0; @%p0 bra L; mov.u32 %r9, 0;', 'thread', 'thread'],
    ['L: @%p0 bra A; mov.u32 %r9, 0; A: bar.sync 0; bra L;', 'grid', 'grid'],
  ])('the barrier in %s has the scope %s, or %s without exited threads', (body, ...expected) => {
    const graph = buildKernelGraph(PROLOGUE + body);
    const barrier = graph.instructions.find(({ opcode }) => opcode === 'bar')!;
    const scopes = [false, true].map((ignoreExitedThreads) =>
      analyzeUniformity(dataFlow(graph), { ignoreExitedThreads }).getExecutionScope(barrier),
    );
    expect(scopes).toEqual(expected);
  });

  test('returns the least uniform controlling branch', () => {
    const graph = buildKernelGraph(`${PROLOGUE} @%p0 bra A; @%p1 bra A; bar.sync 0; A: ret;`);
    const uniformity = analyzeUniformity(dataFlow(graph));
    expect(uniformity.getControllingInstruction(6)).toBe(graph.instructions[4]);
    expect(uniformity.getControllingInstruction(7)).toBeUndefined();
    expect([4, 5].map((index) => uniformity.getBranchScope(index))).toEqual(['thread', 'block']);
  });
});
