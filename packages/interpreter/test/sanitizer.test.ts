import { loadProgram } from '@ptx/interpreter';
import { parse } from '@ptx/parser';
import { describe, expect, test } from 'vitest';
import { createKernel, runKernel } from './run-kernel.ts';

const declarations = `.shared .align 16 .u32 first[64]; .shared .align 16 .u32 second[64];
  .const .u32 constant = 1; .global .u32 variable[2];`;
/** Sets `%r2` to the address of the thread's element of `first`, and `%r3` to its neighbour's. */
const ADDRESSES = 'mov.u32 %r2, first; mad.lo.u32 %r2, %t, 4, %r2; xor.b32 %r3, %r2, 4;';
const run = (body, options) => runKernel(ADDRESSES + body, { declarations, block: 64, ...options });

describe('invalid accesses', () => {
  test.each([
    [
      'ld.u32 %r1, [%mine+4];',
      'out-of-bounds-access',
      { space: 'global', name: 'data', offset: 256, size: 256 },
    ],
    ['st.global.u32 [%mine+-4], 0;', 'out-of-bounds-access', { name: 'data', offset: -4 }],
    [
      'st.shared.u32 [second], 0; st.shared.u32 [%r2+4], 0;',
      'out-of-bounds-access',
      { space: 'shared', name: 'first', offset: 256 },
    ],
    ['ld.global.u32 %r1, [variable+8];', 'out-of-bounds-access', { name: 'variable', offset: 8 }],
    [
      'ld.const.u32 %r1, [constant+4];',
      'out-of-bounds-access',
      { space: 'const', name: 'constant' },
    ],
    [
      'cvta.const.u64 %rd1, constant; st.u32 [%rd1], 0;',
      'out-of-bounds-access',
      { space: 'const', offset: 0 },
    ],
    [
      '.local .u32 stack[2]; st.local.u32 [stack+8], 0;',
      'out-of-bounds-access',
      { space: 'local' },
    ],
    [
      'cvta.shared.u64 %rd1, first; ld.global.u32 %r1, [%rd1];',
      'out-of-bounds-access',
      { space: 'shared' },
    ],
    ['ld.u32 %r1, [%rd1];', 'out-of-bounds-access', undefined],
    ['ld.u32 %r1, [%base+2];', 'misaligned-access', { offset: 2 }],
    [
      'ld.shared.v4.f32 {%f0, %f1, %f2, %f3}, [%r2];',
      'misaligned-access',
      { name: 'first', offset: 4 },
    ],
  ])('%s', (body, code, memory) => {
    for (const sanitize of [true, false]) {
      const { diagnostics } = run(body, { sanitize });
      expect(diagnostics[0].code).toBe(code);
      expect(diagnostics[0].data.memory).toEqual(memory && expect.objectContaining(memory));
    }
  });

  test.each([
    ['shared', 'st.shared.u32 [second], 0; st.shared.u32 [%r2+384], 0;'],
    ['constant', 'ld.const.u32 %r1, [constant+64];'],
    [
      'bulk',
      'mov.u32 %r4, second; sub.u32 %r4, %r4, %r2; add.u32 %r4, %r4, 16; cp.async.bulk.global.shared::cta.bulk_group [%base], [first], %r4;',
    ],
  ])('a %s overrun does not reach the next variable', (_, body) => {
    const options = {
      declarations: `${declarations} .const .u32 next[64];`,
      block: 1,
      data: new Uint32Array(4096),
    };
    expect(run(body, options).codes).toEqual(['out-of-bounds-access']);
  });

  test('an asynchronous copy to shared memory rejects a local address', () => {
    const body = `.local .align 16 .u32 stack[4]; mov.u32 %r4, stack;
      cp.async.ca.shared.global [%r4], [%base], 16;`;
    expect(run(body).codes).toEqual(['out-of-bounds-access']);
  });

  test.each([
    [12, []],
    [16, ['out-of-bounds-access']],
  ])("a callee stores at offset %i of its caller's array of 16 bytes", (offset, codes) => {
    const callee = `.func fill(.param .u64 pointer) {
      .reg .u64 %pointer; ld.param.u64 %pointer, [pointer]; st.u32 [%pointer+${offset}], 1; }`;
    const body = `.local .u32 stack[4]; .param .u64 argument; cvta.local.u64 %rd1, stack;
      st.param.u64 [argument], %rd1; call fill, (argument);`;
    expect(runKernel(body, { declarations: callee }).codes).toEqual(codes);
  });

  test('a fault has the lines, the thread, and the buffers as they were', () => {
    const body = '\n.loc 1 7 3\nst.u32 [%mine], 5;';
    const { diagnostics, values } = runKernel(body, {
      declarations: '.file 1 "k.cu"',
      grid: 2,
      block: 2,
      data: new Uint32Array(3),
    });
    expect(diagnostics).toMatchObject([
      {
        source: { file: 'k.cu', line: 7 },
        data: { line: 14, block: [1, 0, 0], thread: [1, 0, 0] },
      },
    ]);
    expect(values).toEqual([5, 5, 5]);
  });
});

describe('races', () => {
  const INITIALIZE = 'st.shared.u32 [%r2], 0; bar.sync 0;';

  test.each([
    ['a read after a write', 'st.shared.u32 [%r2], %t; ld.shared.u32 %r1, [%r3];'],
    [
      'a write after a read',
      'ld.shared.u32 %r1, [first]; setp.eq.u32 %p1, %t, 63; @%p1 st.shared.u32 [first], 1;',
    ],
    ['writes of different values', 'st.shared.u32 [first], %t;'],
    ['an atomic and a plain access', 'red.shared.add.u32 [first], 1; ld.shared.u32 %r1, [first];'],
    [
      'warps with only a warp barrier',
      'st.shared.u32 [%r2], %t; bar.warp.sync -1; ld.shared.u32 %r1, [first];',
    ],
    [
      'atomics after an unsynchronized reset',
      'setp.eq.u32 %p1, %t, 0; @%p1 st.shared.u32 [first], 0; red.shared.add.u32 [first], 1; red.shared.add.u32 [first], 1;',
    ],
    [
      'atomics after an unsynchronized load',
      'setp.eq.u32 %p1, %t, 0; @%p1 ld.shared.u32 %r1, [first]; red.shared.add.u32 [first], 1;',
    ],
    [
      'an mbarrier that another thread initializes',
      'setp.eq.u32 %p1, %t, 0; @%p1 mbarrier.init.shared.b64 [first], 64; mbarrier.arrive.shared.b64 %rd1, [first];',
    ],
    ['generic addresses', 'cvta.shared.u64 %rd1, first; st.u32 [%rd1], %t;'],
  ])('reports %s, with both accesses', (_, body) => {
    const { diagnostics } = run(INITIALIZE + body);
    expect(diagnostics[0]).toMatchObject({
      code: 'data-race',
      related: [expect.anything()],
      data: { memory: { name: 'first' } },
    });
    expect(run(INITIALIZE + body, { sanitize: false }).codes).toEqual([]);
  });

  test.each([
    ['a block barrier', 'st.shared.u32 [%r2], %t; bar.sync 0; ld.shared.u32 %r1, [first];'],
    ['a warp barrier', 'st.shared.u32 [%r2], %t; bar.warp.sync -1; ld.shared.u32 %r1, [%r3];'],
    ['stores of one value', 'st.shared.u32 [first], 9;'],
    ['atomics', 'red.shared.add.u32 [first], 1;'],
    ['adjacent bytes', 'mov.u32 %r4, second; add.u32 %r4, %r4, %t; st.shared.u8 [%r4], %t;'],
  ])('accepts %s', (_, body) => {
    expect(run(INITIALIZE + body, { grid: 2 }).codes).toEqual([]);
  });

  test.each([
    ['exits', 'exit;'],
    ['waits at another barrier', 'bar.sync 2, 64; exit;'],
  ])('reports a store after `bar.arrive` by a warp that then %s', (_, ending) => {
    const body = `setp.lt.u32 %p1, %t, 32; @!%p1 bra CONSUMER;
      bar.arrive 1, 64; st.shared.u32 [%r2], 1; ${ending}
      CONSUMER: nanosleep.u32 1; nanosleep.u32 1; bar.sync 1, 64; ld.shared.u32 %r1, [first]; bar.arrive 2, 64;`;
    expect(run(body).codes).toEqual(['data-race']);
  });

  test('a warp that arrives and exits counts once at a barrier', () => {
    const body = `shr.u32 %r4, %t, 5; setp.eq.u32 %p1, %r4, 0; @%p1 bar.arrive 1, 96; @%p1 exit;
      setp.eq.u32 %p1, %r4, 1; @%p1 bra WAIT;
      nanosleep.u32 1; nanosleep.u32 1; nanosleep.u32 1; st.shared.u32 [first], 7;
      WAIT: bar.sync 1, 96; ld.shared.u32 %r1, [first]; st.u32 [%mine], %r1;`;
    const { codes, values } = run(body, { block: 96 });
    expect(codes).toEqual([]);
    expect(values.slice(32)).toEqual(Array(64).fill(7));
  });

  test('reports each site once', () => {
    expect(run('st.shared.u32 [first], %t;', { grid: 3 }).codes).toEqual(['data-race']);
  });
});

describe('uninitialized values', () => {
  const LOAD = 'ld.shared.u32 %r1, [%r2];';

  test.each([
    ['stored to global memory', `${LOAD} add.u32 %r1, %r1, 1; st.u32 [%mine], %r1;`],
    ['in an address', `${LOAD} mad.wide.u32 %rd1, %r1, 4, %base; ld.u32 %r4, [%rd1];`],
    ['in a branch', `${LOAD} setp.eq.u32 %p1, %r1, 0; @%p1 bra END; END:`],
    ['through a shuffle', `${LOAD} shfl.sync.bfly.b32 %r1, %r1, 1, 31, -1; st.u32 [%mine], %r1;`],
    [
      'in local memory',
      '.local .u32 stack[2]; st.local.u32 [stack], 0; ld.local.u32 %r1, [stack+4]; st.u32 [%mine], %r1;',
    ],
    ['in an atomic sum', 'atom.shared.add.u32 %r1, [%r2], 1; st.u32 [%mine], %r1;'],
  ])('reports one %s', (_, body) => {
    expect(run(body).codes).toEqual(['uninitialized-read']);
    expect(run(body, { sanitize: false }).codes).toEqual([]);
  });

  test.each([
    [
      'bytes',
      '.shared .u8 array[4]; st.shared.u8 [array], 1; ld.shared.u8 %r1, [array+1]; st.u8 [%mine], %r1;',
    ],
    [
      'words',
      `.local .align 16 .u32 array[2]; st.local.u32 [array], 1; ld.local.v2.u32 {%r1, %r4}, [array];
      st.u32 [%base], %r1; st.u32 [%base+4], %r4;`,
    ],
    [
      'doubles',
      `.local .align 16 .f64 array[2]; st.local.f64 [array], 1.0; ld.local.f64 %fd1, [array+8];
      st.f64 [%base+8], %fd1;`,
    ],
  ])('does not take the last element of an array of %s for padding', (_, body) => {
    expect(run(body).codes).toEqual(['uninitialized-read']);
  });

  test('accepts padding that a debug build copies in words', () => {
    const { source } = createKernel(`.local .align 8 .u8 pair[8]; st.local.u32 [pair], 1;
      ld.local.u32 %r1, [pair+4]; st.u32 [%base+4], %r1;`);
    const program = loadProgram(
      parse(source.replace('sm_90a', 'sm_90a, debug') + '.section .debug_info {}'),
    );
    const options = { grid: 1, block: 1, arguments: [new Uint32Array(2)] };
    expect(program.launchKernel('k', options).diagnostics).toEqual([]);
  });

  test('reports memory that only an earlier block initialized', () => {
    expect(
      run(`setp.eq.u32 %p1, %r0, 0; @%p1 st.shared.u32 [%r2], 1; ${LOAD} st.u32 [%mine], %r1;`, {
        grid: 2,
      }).diagnostics,
    ).toMatchObject([{ data: { block: [1, 0, 0] } }]);
  });

  test.each([
    ['an unused value', LOAD],
    [
      'a value that a selection discards',
      `${LOAD} selp.u32 %r1, %r1, 0, %p1; st.u32 [%mine], %r1;`,
    ],
    [
      'bits that a mask discards',
      `st.shared.u8 [%r2], 1; ${LOAD} and.b32 %r1, %r1, 255; add.u32 %r1, %r1, 1; st.u32 [%mine], %r1;`,
    ],
    [
      'padding before a wider member',
      `.local .align 8 .u8 pair[16]; st.local.u32 [pair], 1;
      ld.local.u32 %r1, [pair+4]; st.u32 [%base+4], %r1; st.u64 [%base+8], 0;`,
    ],
    ['copied padding', `st.shared.u8 [%r2], 1; ${LOAD} st.u32 [%mine], %r1;`],
  ])('accepts %s', (_, body) => {
    expect(run(body).codes).toEqual([]);
  });
});
