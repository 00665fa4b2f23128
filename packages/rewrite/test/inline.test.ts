import { parse } from '@ptx/parser';
import { print } from '@ptx/printer';
import { describe, expect, test } from 'vitest';
import {
  applyPasses,
  eliminateDeadCode,
  getModuleSymbols,
  inlineCalls,
  ptx,
} from '../src/index.ts';
import {
  executeKernel,
  formatCall,
  formatFunction,
  formatPrototype,
  parseProgram,
} from './execute.ts';
import { HEADER, parseKernel, printBody, printHeader } from './helpers.ts';

const callTwice = formatCall('f', '3') + formatCall('f', '%r1');
const STRUCT_CALL = `{ .param .align 8 .b8 a[16]; .param .align 8 .b8 r[8];
  mov.u64 %rd1, 0x1122334455668899; st.param.b64 [a], %rd1; st.param.v2.b16 [a+8], {-2, 3};
  st.param.b32 [a+12], 4; call (r), f, (a); ld.param.v2.b32 {%r1, %r2}, [r]; } st.global.u32 [%rd0+4], %r2;`;
const formatStructFunction = (body) =>
  `.func (.param .align 8 .b8 o[8]) f(.param .align 8 .b8 x[16]) {
    .reg .b32 v, w; .reg .b64 q; .reg .f32 g; ${body} ret; }`;

describe('inlineCalls', () => {
  test.each([
    [
      'labels and early returns',
      formatFunction(
        'f',
        'setp.eq.u32 p, v, 3; @!p bra L; st.param.b32 [o], 8; ret; L: add.u32 v, v, 1;',
      ),
      callTwice,
    ],
    [
      'nested calls',
      formatFunction('g', 'add.u32 v, v, 1;') +
        formatFunction(
          'f',
          `${formatCall('g', 'v', 'w')} ${formatCall('g', 'w', 'w')} mul.lo.u32 v, v, w;`,
        ),
      callTwice,
    ],
    [
      'a static variable',
      formatFunction('f', '.global .u32 n; atom.global.add.u32 v, [n], 5;'),
      callTwice,
    ],
    [
      'a local array',
      formatFunction(
        'f',
        '.local .u32 t[2]; st.local.u32 [t+4], v; ld.local.u32 w, [t+4]; add.u32 v, v, w;',
      ),
      callTwice,
    ],
    [
      'a branch table',
      formatFunction(
        'f',
        'and.b32 w, v, 1; T: .branchtargets L<2>; brx.idx w, T; L1: add.u32 v, v, 4; L0: add.u32 v, v, 1;',
      ),
      callTwice,
    ],
    [
      'a module variable that the caller shadows',
      `.global .u32 n = 7; ${formatFunction('f', 'ld.global.u32 v, [n];')}`,
      `{ .reg .b32 n; mov.u32 n, 1; ${formatCall('f', 'n')} }`,
    ],
    [
      'an alias',
      `${formatFunction('g', 'add.u32 v, v, 1;')}${formatPrototype('f')}.alias f, g;`,
      callTwice,
    ],
    [
      'register parameters that the callee modifies',
      '.func (.reg .b32 o) f(.reg .b32 x, .reg .f32 y) { cvt.rzi.u32.f32 o, y; add.u32 x, x, 1; add.u32 o, o, x; }',
      'mov.u32 %r2, 1; call (%r1), f, (%r2, 2.0); add.u32 %r1, %r1, %r2;',
    ],
    [
      'register arguments for .param parameters',
      formatFunction('f', 'add.u32 v, v, 1;'),
      'call (%r1), f, (4); call (%r1), f, (%r1);',
    ],
    [
      'guarded calls',
      formatFunction('f', 'add.u32 v, v, 1;'),
      'mov.u32 %r1, 1; setp.eq.u32 %p1, %r1, 1; @%p1 call (%r1), f, (%r1); @!%p1 call (%r1), f, (%r1);',
    ],
    [
      'struct fields of other sizes',
      formatStructFunction(
        'ld.param.s8 v, [x+1]; ld.param.b32 w, [x+8]; st.param.b32 [o], v; st.param.b32 [o+4], w;',
      ),
      STRUCT_CALL,
    ],
    [
      'a float field and a wide result',
      formatStructFunction(
        'ld.param.f32 g, [x+4]; mov.b32 v, g; ld.param.u16 q, [x+8]; cvt.u32.u64 w, q; mov.b64 q, {v, w}; st.param.b64 [o], q;',
      ),
      STRUCT_CALL,
    ],
    [
      'an address-taken parameter',
      formatStructFunction(
        'mov.u64 q, x; ld.local.u32 v, [q+12]; ld.param.b32 w, [x+4]; st.param.v2.b32 [o], {v, w};',
      ),
      STRUCT_CALL,
    ],
    [
      '128-bit accesses',
      '.func (.param .align 16 .b8 o[16]) f(.param .align 16 .b8 x[16]) { .reg .b128 q; ld.param.b128 q, [x]; st.param.b128 [o], q; }',
      '{ .param .align 16 .b8 a[16], r[16]; st.param.v4.b32 [a], {1, 2, 3, 4}; call (r), f, (a); ld.param.b32 %r1, [r+12]; }',
    ],
    [
      'one variable as both argument and result',
      formatFunction('f', 'add.u32 v, v, 1;'),
      '{ .param .b32 a; st.param.b32 [a], 4; call (a), f, (a); ld.param.b32 %r1, [a]; }',
    ],
  ])('preserves the result with %s', (_, top, body) => {
    const module = parseProgram(body, top);
    const result = inlineCalls(module);
    expect(printBody(result)).not.toMatch(/\bcall\b|st\.param/);
    expect(executeKernel(result)).toEqual(executeKernel(module));
  });

  test('declares what the callee uses before the caller', () => {
    const { source } = parseProgram(callTwice, formatPrototype('f'));
    const module = parse(
      `${source}.global .u32 n = 7;${formatFunction('f', 'ld.global.u32 v, [n];')}`,
    );
    expect(executeKernel(inlineCalls(module))[0]).toBe(7);
  });

  test('retains recursive, exported, address-taken, alloca and filtered functions', () => {
    const module =
      parse(`${HEADER}.func private() {} .func recursive() { call private; call recursive; }
      .visible .func exported() {} .func pointer() {} .global .u64 p = pointer; .func skipped() {}
      .func stack() { .reg .u64 a; alloca.u64 a, 8; }
      .entry k() { call private; call recursive; call exported; call pointer; call skipped; call stack; }`);
    const result = inlineCalls(module, { filter: ({ id }) => id.name !== 'skipped' });
    expect([...getModuleSymbols(module).difference(getModuleSymbols(result))]).toEqual(['private']);
    expect(printBody(result)).toBe('call recursive; call skipped; call stack;');
  });

  test('restores the source location of the caller', () => {
    const top = '.file 1 "a.cu"\n.func f() { .loc 1 2 0\n brkpt; ret; }';
    expect(printBody(inlineCalls(parseKernel('.loc 1 9 0\n call f; ret;', { top })))).toBe(
      '.loc 1 9 0 .loc 1 2 0 brkpt; .loc 1 9 0 ret;',
    );
  });

  const parseChain = (length, repeatCount) => {
    const functions = Array.from(
      { length },
      (_, i) => `.func f${i + 1}() { ${`call f${i};`.repeat(repeatCount)} }`,
    );
    return parse(
      `${HEADER}.func f0() { brkpt; } ${functions.join('\n')} .entry k() { call f${length}; }`,
    );
  };

  test('handles a call chain that is deeper than the stack', () => {
    expect(printBody(inlineCalls(parseChain(12_000, 1)))).toBe('brkpt;');
  });

  test('rejects exponential growth', () => {
    expect(() => inlineCalls(parseChain(60, 2))).toThrow(
      'exceeds options.maxInstructions (2000000)',
    );
  });
});

describe('eliminateDeadCode', () => {
  test.each([
    ['mov.u32 %r1, 1; add.u32 %r2, %r1, 1; ld.global.u32 %r3, [%rd1]; ret;', 'ret;'],
    ['L: add.u32 %r1, %r1, 1; @%p1 bra L;', 'L: @%p1 bra L;'],
    ['bra L; st.global.u32 [%rd1], 1; L: ret;', 'bra L; L: ret;'],
  ])('%s', (body, expected) => {
    expect(printBody(eliminateDeadCode(parseKernel(body)))).toBe(expected);
  });

  test.each([
    'mov.u32 %r1, %tid.x; shfl.sync.idx.b32 %r2, %r1, 0, 31, -1;',
    'ld.volatile.global.u32 %r1, [%rd1];',
    'atom.global.add.u32 %r1, [%rd1], 1;',
    'add.cc.u32 %r1, %r2, %r3; addc.u32 %r4, 0, 0; st.global.u32 [%rd1], %r4;',
    'mov.u32 %r1, 1; @%p1 mov.u32 %r1, 2; st.global.u32 [%rd1], %r1;',
  ])('retains %s', (body) => {
    expect(printBody(eliminateDeadCode(parseKernel(body)))).toBe(body);
  });

  test('retains a write to a module-scope register', () => {
    const module = parse(
      '.version 1.4 .target sm_10 .reg .b32 g; .func f() { mov.u32 g, 1; ret; }',
    );
    expect(print(eliminateDeadCode(module))).toBe(module.source);
  });
});

describe('applyPasses', () => {
  const createVisitor = (code) => ({ Instruction: (_, path) => path.insertBefore(code) });

  test('runs visitors and functions in order, and raises the header', () => {
    const passes = [
      createVisitor(ptx`mov.u32 %r1, 1;`),
      eliminateDeadCode,
      createVisitor(ptx`griddepcontrol.wait;`),
    ];
    const result = applyPasses(parseKernel('ret;'), passes);
    expect([printHeader(result), printBody(result)]).toEqual([
      '.version 8.3 .target sm_90',
      'griddepcontrol.wait; ret;',
    ]);
  });

  test.each([
    [createVisitor(ptx`mov.u32 missing, 1;`), 'would not assemble'],
    [() => {}, 'A pass must return a Module, received undefined'],
    [async (module) => module, 'received a Promise'],
    ['normalize', 'A pass must be a function or a visitor'],
  ])('rejects an invalid pass: %#', (pass, message) => {
    expect(() => applyPasses(parseKernel('ret;'), [pass])).toThrow(message);
  });
});
