import { describe, expect, test } from 'vitest';
import { createList, runKernel } from './run-kernel.ts';

const STORE = 'st.u32 [%mine], %r1;';

describe('warp-wide instructions', () => {
  test.each([
    ['shfl.sync.bfly.b32 %r1, %t, 5, 31, -1;', (t) => t ^ 5],
    ['shfl.sync.up.b32 %r1, %t, 3, 0x1800, -1;', (t) => (t % 8 < 3 ? t : t - 3)],
    ['shfl.sync.idx.b32 %r1, %t, 2, 31, -1;', (t) => (t & 32) + 2],
    [
      'setp.lt.u32 %p1, %t, 35; vote.sync.ballot.b32 %r1, %p1, -1;',
      (t) => (t < 32 ? 0xffffffff : 7),
    ],
    ['shr.u32 %r2, %t, 4; match.any.sync.b32 %r1, %r2, -1;', (t) => (t & 16 ? 0xffff0000 : 0xffff)],
    ['redux.sync.add.u32 %r1, %t, -1;', (t) => (t < 32 ? 496 : 1520)],
    ['elect.sync _|%p1, -1; selp.u32 %r1, 1, 0, %p1;', (t) => Number(t % 32 === 0)],
    ['setp.lt.u32 %p1, %t, 40; bar.red.popc.u32 %r1, 0, %p1;', () => 40],
  ])('%s', (code, getExpected) => {
    expect(runKernel(code + STORE, { block: 64 })).toMatchObject({
      values: createList(64, getExpected),
      codes: [],
    });
  });

  test('lanes meet at different copies of an instruction', () => {
    const body = `setp.lt.u32 %p1, %t, 1; @%p1 shfl.sync.bfly.b32 %r1, 7, 1, 31, 3; @!%p1 shfl.sync.bfly.b32 %r1, 9, 1, 31, 3; ${STORE}`;
    expect(runKernel(body, { block: 2 }).values).toEqual([9, 7]);
  });

  test('activemask follows divergence and reconvergence', () => {
    const body = `setp.lt.u32 %p1, %t, 1; @%p1 bra JOIN; activemask.b32 %r2; JOIN: activemask.b32 %r1; mad.lo.u32 %r1, %r2, 16, %r1; ${STORE}`;
    expect(runKernel(body, { block: 3 }).values).toEqual([0x07, 0x67, 0x67]);
  });

  test.each([
    ['a lane that is missing from its mask', 'bar.warp.sync 1;'],
    ['masks that differ', 'setp.eq.u32 %p1, %t, 0; selp.u32 %r2, 3, 7, %p1; bar.warp.sync %r2;'],
    [
      'a stored value from a lane outside the mask',
      `shfl.sync.idx.b32 %r1, %t, 9, 31, 7; ${STORE}`,
    ],
  ])('reports %s', (_, body) => {
    expect(runKernel(body, { block: 3 }).codes).toEqual(['invalid-member-mask']);
  });
});

describe('barriers', () => {
  test('threads that have exited do not hold up a barrier', () => {
    expect(
      runKernel(`setp.ge.u32 %p1, %t, 5; @%p1 ret; bar.sync 0; mov.u32 %r1, 1; ${STORE}`, {
        block: 96,
      }).values,
    ).toEqual(createList(96, (t) => Number(t < 5)));
  });

  test('bar.arrive orders a producer before its consumer', () => {
    const body = `.shared .u32 slot; setp.lt.u32 %p1, %t, 32; @%p1 bra CONSUME;
      st.shared.u32 [slot], 6; bar.arrive 1, 64; ret;
      CONSUME: bar.sync 1, 64; ld.shared.u32 %r1, [slot]; ${STORE}`;
    expect(runKernel(body, { block: 64 })).toMatchObject({
      values: createList(64, (t) => (t < 32 ? 6 : 0)),
      codes: [],
    });
  });

  test('a deadlock says who waits where', () => {
    const [fault] = runKernel('setp.lt.u32 %p1, %t, 32;\n@%p1 bar.sync 1;\n@!%p1 bar.sync 2;', {
      block: 64,
    }).diagnostics;
    expect(fault.code).toBe('deadlock');
    expect(fault.message).toMatch(
      /thread \(0,0,0\).* 31 more wait .* line 13; thread \(32,0,0\).* line 14/,
    );
  });
});

describe('spinning', () => {
  const createLockLoop = (space, fence) => `.${space} .u32 lock; .shared .u32 total;
    st.shared.u32 [total], 0; st.${space}.u32 [lock], 0; bar.sync 0;
    SPIN: atom.${space}.cas.b32 %r2, [lock], 0, 1; setp.ne.u32 %p1, %r2, 0; @%p1 bra SPIN; ${fence}
    ld.shared.u32 %r1, [total]; add.u32 %r1, %r1, 1; st.shared.u32 [total], %r1; ${fence}
    atom.${space}.exch.b32 %r2, [lock], 0; bar.sync 0; ld.shared.u32 %r1, [total]; ${STORE}`;

  test.each(['shared', 'global'])(
    'a lock in %s memory makes progress and orders its critical sections',
    (space) => {
      expect(runKernel(createLockLoop(space, 'membar.cta;'), { block: 70 })).toMatchObject({
        values: createList(70, () => 70),
        codes: [],
      });
    },
  );

  test('a lock without fences orders nothing', () => {
    expect(runKernel(createLockLoop('shared', ''), { block: 70 }).codes).toContain('data-race');
  });

  const createSpinLoop = (count) =>
    `red.add.u32 [%base], 1; SPIN: ld.volatile.u32 %r1, [%base]; setp.lt.u32 %p1, %r1, ${count}; @%p1 bra SPIN;`;

  test('blocks can wait for later blocks', () => {
    expect(
      runKernel(createSpinLoop(80), { grid: 40, block: 2, data: new Uint32Array(1) }),
    ).toMatchObject({ values: [80], codes: [] });
  });

  test('waiting for a value that never comes is a deadlock', () => {
    expect(runKernel(createSpinLoop(81), { grid: 40, block: 2 }).codes).toEqual(['deadlock']);
  });

  test('a loop that only changes memory is no deadlock', () => {
    const body = 'LOOP: atom.add.u32 %r1, [%base], 1; setp.lt.u32 %p1, %r1, 9999; @%p1 bra LOOP;';
    expect(runKernel(body)).toMatchObject({ values: [10_000], codes: [] });
  });
});

describe('clusters', () => {
  const runExchange = (barrier) =>
    runKernel(
      `.shared .u32 slot; st.shared.u32 [slot], %index; ${barrier}
      mov.u32 %r2, %cluster_ctarank; xor.b32 %r2, %r2, 1; mapa.shared::cluster.u32 %r2, slot, %r2;
      ld.shared::cluster.u32 %r1, [%r2]; ${STORE} barrier.cluster.arrive; barrier.cluster.wait;`,
      { grid: 4, directives: '.reqnctapercluster 2' },
    );

  test("a block reads another block's shared memory after the cluster barrier", () => {
    expect(runExchange('barrier.cluster.arrive; barrier.cluster.wait;')).toMatchObject({
      values: [1, 0, 3, 2],
      codes: [],
    });
  });

  test('a block barrier does not order two blocks', () => {
    expect(runExchange('bar.sync 0;').codes).toContain('data-race');
  });
});
