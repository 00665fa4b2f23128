import { createLineIndex } from '@ptx/ast';
import { parse } from '@ptx/parser';
import { format, print } from '@ptx/printer';
import { describe, expect, test } from 'vitest';
import { readFixture } from '../../../tools/testing/index.ts';
import {
  dropUnused,
  extractKernel,
  normalize,
  rename,
  retarget,
  stripDebug,
} from '../src/index.ts';
import { getDeclaredSymbols } from '../src/tree.ts';
import { printBody, HEADER, printHeader, parseKernel } from './helpers.ts';

const listSymbols = (module) => [...new Set(module.items.flatMap(getDeclaredSymbols))];

describe('rename', () => {
  const source = `${HEADER}.global .u32 a; // a
.global .u64 b = generic(a)+4;
.func f();
.func g();
.func f() { .reg .b32 %r; ld.u32 %r, [a]; { .local .u32 a; ld.u32 %r, [a]; } call f; }
.alias g, f;
.section .debug_info { .b64 a }`;

  test('changes every declaration and use, but not a local name with the same text', () => {
    expect(print(rename(parse(source), { a: 'b', b: 'c', f: 'g', g: 'f' }))).toBe(
      `${HEADER}.global .u32 b; // a
.global .u64 c = generic(b)+4;
.func g();
.func f();
.func g() { .reg .b32 %r; ld.u32 %r, [b]; { .local .u32 a; ld.u32 %r, [a]; } call g; }
.alias f, g;
.section .debug_info { .b64 b }`,
    );
  });

  test('changes labels, parameters, ranges and their members within a function', () => {
    const module = parseKernel(
      't: .branchtargets L<2>; L0: L1: ld.param.u64 %rd1, [data]; mov.u32 %r1, %r2;',
    );
    const names = { L1: 'END', data: 'input', '%rd': '%x', '%r2': '%count' };
    const result = rename(module, names, { within: 'k' });
    expect(printBody(result)).toBe(
      't: .branchtargets L0, END; L0: END: ld.param.u64 %x1, [input]; mov.u32 %r1, %count;',
    );
    expect(print(result)).toMatch(/%r<8>, %count;\s+.reg .b64 %x<4>;/);
  });

  test.each([
    [{ nothing: 'x' }, {}, '`nothing` is not declared at module scope'],
    [{ k: '%r3' }, {}, '`%r3` is in use'],
    [{ k: '%laneid' }, {}, '`%laneid` is in use'],
    [{ k: 'a; b' }, {}, 'not a valid name'],
    [{ '%r1': 'x', '%r2': 'x' }, { within: 'k' }, '`x` is in use'],
    [{ '%r': '%x1' }, { within: 'k' }, 'not a valid name for `%r`'],
    [{ '%r8': 'x' }, { within: 'k' }, '`%r8` is not declared in `k`'],
    [{}, { within: 'j' }, 'defines no kernel or function `j`'],
  ])('rejects %j', (names, options, message) => {
    expect(() => rename(parseKernel('ret;'), names, options)).toThrow(message);
  });

  test('rejects a register whose name is encoded in DWARF data', () => {
    const module = parse(readFixture('saxpy.debug.ptx').text);
    const within = module.items.find(({ kind }) => kind === 'entry').id.name;
    expect(() => rename(module, { '%r': '%x' }, { within })).toThrow('use stripDebug first');
  });
});

describe('normalize', () => {
  const normalizeBody = (body, top = '') =>
    normalize(parse(`${HEADER}${top}.func f(.reg .b32 n) {${body}}`));

  test('numbers by first appearance, regardless of the original names and scopes', () => {
    const a = normalizeBody(
      '.reg .b32 x, y, idle; .reg .pred q; A: mov.b32 y, n; { .reg .b32 y; mov.b32 y, x; } @q bra A;',
    );
    const b = normalizeBody(
      '.reg .pred %p<9>; .reg .b32 %r<9>; Z: mov.b32 %r07, n; { mov.b32 %r1, %r3; } @%p5 bra Z;',
    );
    expect(printBody(a)).toBe('$L0: mov.b32 %r0, %arg0; { mov.b32 %r1, %r2; } @%p0 bra $L0;');
    expect(format(a)).toBe(format(b));
    expect(print(normalize(a))).toBe(print(a));
  });

  test('does not capture preserved names', () => {
    const result = normalizeBody('.reg .b32 x; ld.global.b32 x, [%r0];', '.global .b32 %r0;');
    expect(printBody(result)).toBe('ld.global.b32 %r_0, [%r0];');
  });

  test('keeps the comments of the declarations that it merges', () => {
    expect(print(normalizeBody('\n// the sum\n.reg .b32 x; // signed\nmov.b32 x, 0;'))).toMatch(
      /the sum[^]*signed/,
    );
  });

  test('preserves the names that debug information references', () => {
    const { text } = readFixture('saxpy.debug.ptx');
    const result = print(normalize(parse(text)));
    expect(result).toContain('$L__func_begin0:');
    expect(result).toContain(/\.reg \.b32\s+%r<\d+>/.exec(text)[0]);
    expect(result).not.toContain('$L__BB0_1');
  });
});

describe('extractKernel and dropUnused', () => {
  const module = parse(`${HEADER}
.global .u32 used, idle;
.global .u64 pointer = used;
.visible .global .u32 exported;
.extern .func external();
.func leaf();
.func dead() { call dead; call external; }
.func leaf() { .reg .b64 a; ld.u64 a, [pointer]; }
.func other();
.alias other, leaf;
.func virtual() { ret; }
.global .u64 table[1] = {virtual};
.entry direct() { .reg .b32 idle; mov.b32 idle, 0; call other; }
.entry indirect() { .reg .b64 a; p: .callprototype _ (); call a, p; }`);

  test('follows calls, aliases and initializers, and not local names', () => {
    expect(listSymbols(extractKernel(module, 'direct', { removeVariables: true }))).toEqual([
      'used',
      'pointer',
      'leaf',
      'other',
      'direct',
    ]);
  });

  test('retains the targets of an indirect call', () => {
    expect(listSymbols(extractKernel(module, ['indirect'], { removeVariables: true }))).toEqual([
      'virtual',
      'table',
      'indirect',
    ]);
  });

  test('removes only unreachable private symbols', () => {
    const listDropped = (options) =>
      listSymbols(module).filter(
        (name) => !listSymbols(dropUnused(module, options)).includes(name),
      );
    expect(listDropped()).toEqual(['external', 'dead']);
    expect(listDropped({ removeVariables: true })).toEqual(['idle', 'external', 'dead']);
    expect(listDropped({ keep: ['dead'], removeVariables: true })).toEqual(['idle']);
  });

  test('retains variables that only the host uses, and what their initializers reference', () => {
    const source = parse(`${HEADER}.func twice() { ret; } .func helper() { ret; }
.global .u64 callback = twice; .global .attribute(.managed) .u32 managed; .const .u32 scale;
.shared .u32 scratch; .extern .global .u32 other; .entry k() { ret; }`);
    const expected = ['twice', 'callback', 'managed', 'scale', 'k'];
    expect(listSymbols(dropUnused(source))).toEqual(expected);
    expect(listSymbols(extractKernel(source, 'k'))).toEqual(expected);
    const options = { keep: ['helper'], removeVariables: true };
    expect(listSymbols(extractKernel(source, 'k', options))).toEqual(['helper', 'k']);
  });

  test('writes 0 in debug sections for removed symbols', () => {
    const debug = parse(`${HEADER}.entry a() { A: ret; } .entry b() { B: ret; }
.section .debug_info {\n.b64 A\n.b64 B+1\n}`);
    expect(print(extractKernel(debug, 'a'))).toMatch(/\.b64 A\s+\.b64 0\s/);
  });

  test('rejects an undeclared name', () => {
    expect(() => extractKernel(module, 'leaf')).toThrow('defines no kernel `leaf`');
    expect(() => dropUnused(module, { keep: ['x'] })).toThrow('no function or variable `x`');
  });
});

describe('stripDebug', () => {
  test.each(['calls.debug.ptx', 'calls.lineinfo.ptx'])(
    'removes all debug information from %s',
    (name) => {
      const result = print(stripDebug(parse(readFixture(name).text)));
      expect(result).not.toMatch(/^\s*(\.loc\b|\.file|\.section|\.target.*debug)/m);
    },
  );

  test('removes unused labels only from a debug build', () => {
    const used = 'own: t: .branchtargets $L__tmp<1>; bra $L__tmp2;';
    const body = `$L__tmp0: $L__tmp1: $L__tmp2: ${used}`;
    const header = HEADER.replace('sm_80', 'sm_80, debug');
    expect(printBody(stripDebug(parseKernel(body, { header })))).toBe(
      `$L__tmp0: $L__tmp2: ${used}`,
    );
    expect(printBody(stripDebug(parseKernel(body)))).toBe(body);
  });

  test('does not change a module without debug information', () => {
    const { text } = readFixture('calls.release.ptx');
    expect(print(stripDebug(parse(text)))).toBe(text);
  });
});

describe('retarget', () => {
  test.each(['sm_90a', 'sm_80'])('respects the shared memory limit, starting from %s', (target) => {
    const module = parse(`.version 8.7\n.target ${target}\n.entry k() { .shared .b8 a[60000]; }`);
    expect(() => retarget(module, { target: 'sm_90' })).toThrow('60000 bytes of static shared');
    expect(() => retarget(module, { target: 'sm_100a' })).not.toThrow();
  });

  const parseFor = (version, target, body = 'ret;') =>
    parseKernel(body, { header: `.version ${version}\n.target ${target}\n` });
  const getErrorLines = (module, to) => {
    try {
      return retarget(module, to);
    } catch ({ diagnostics }) {
      const lines = createLineIndex(module.source);
      return [...new Set(diagnostics.map(({ start }) => lines.positionAt(start).line))];
    }
  };

  test('raises the version as far as the target needs, and keeps the options', () => {
    expect(
      printHeader(retarget(parseFor('6.0', 'sm_60, texmode_independent'), { target: 'sm_90a' })),
    ).toBe('.version 8.0 .target sm_90a, texmode_independent');
    expect(printHeader(retarget(parseFor('8.3', 'sm_90'), { target: 'sm_70' }))).toBe(
      '.version 8.3 .target sm_70',
    );
    expect(printHeader(retarget(parseFor('8.3', 'sm_80'), { version: '7.0' }))).toBe(
      '.version 7.0 .target sm_80',
    );
  });

  test('reports each incompatible line', () => {
    const redux = 'redux.sync.add.u32 %r1, %r1, -1;';
    const module = parseFor(
      '8.3',
      'sm_90',
      `${redux}\nmov.u32 %r1, %clusterid.x;\nbrkpt;\n${redux}`,
    );
    expect(getErrorLines(module, { target: 'sm_75' })).toEqual([11, 12, 14]);
    expect(
      getErrorLines(parseFor('6.0', 'sm_60', 'vote.all.pred %p1, %p1;'), { target: 'sm_80' }),
    ).toEqual([11]);
  });

  test('preserves subnormal flushing', () => {
    const body = 'add.f32 %f1, %f1, %f1; mov.f32 %f1, %f2;';
    const result = retarget(parseFor('2.3', 'sm_10, map_f64_to_f32', body), { target: 'sm_20' });
    expect(printHeader(result)).toBe('.version 2.3 .target sm_20');
    expect(printBody(result)).toBe('add.ftz.f32 %f1, %f1, %f1; mov.f32 %f1, %f2;');
    expect(getErrorLines(parseFor('2.3', 'sm_20', body), { target: 'sm_13' })).toEqual([11]);
  });

  test('does not add .ftz to a PTX 1.4 conversion with a 64-bit side', () => {
    const body = 'cvt.f64.f32 %rd1, %f1; cvt.rzi.s32.f32 %r1, %f1;';
    expect(printBody(retarget(parseFor('1.4', 'sm_13', body), { target: 'sm_80' }))).toBe(
      'cvt.f64.f32 %rd1, %f1; cvt.rzi.ftz.s32.f32 %r1, %f1;',
    );
  });

  test('rejects a version that is too new to check', () => {
    const module = parseFor('99.0', 'sm_90a', 'wgmma.fence.sync.aligned;');
    expect(() => retarget(module, { target: 'sm_75' })).toThrow('Cannot check PTX 99.0');
    expect(getErrorLines(module, { target: 'sm_75', version: '8.0' })).toEqual([11]);
  });

  test('rejects code that relies on lockstep when the target schedules threads independently', () => {
    const body = `.shared .u32 s; ld.volatile.shared.u32 %r1, [s];
      st.volatile.global.u32 [%rd1], %r1;
      st.volatile.u32 [%rd1], %r1;
      shfl.up.b32 %r1, %r1, 1, 0;`;
    const module = parseFor('6.0', 'sm_60', body);
    expect(getErrorLines(module, { target: 'sm_70' })).toEqual([11, 13, 14]);
    expect(printHeader(retarget(module, { target: 'sm_61' }))).toContain('sm_61');
  });

  test('converts legacy syntax', () => {
    const module = parse(`.version 1.0 .target sm_10 .tex .u64 t;
      .entry k { .reg .f32 a; .param .u32 n, m[2]; div.f32 a, a, a; mad.f32 a, a, a, a;
      tex.1d.v4.f32.f32 {a, a, a, a}, t, {a, a, a, a}; }`);
    const result = retarget(module, { target: 'sm_80' });
    expect(print(result.items[2])).toBe('.global .texref t;');
    expect(result.items[3].parameters.map((node) => print(node))).toEqual([
      '.param .u32 n',
      '.param .u32 m[2]',
    ]);
    expect(printBody(result)).toBe(
      'div.approx.ftz.f32 a, a, a; mad.rn.ftz.f32 a, a, a, a; tex.1d.v4.f32.f32 {a, a, a, a}, [t, {a, a, a, a}];',
    );
  });

  test('rejects an unknown target or version', () => {
    expect(() => retarget(parseFor('8.3', 'sm_80'), { target: 'sm_81' })).toThrow(
      'received "sm_81"',
    );
    expect(() => retarget(parseFor('8.3', 'sm_80'), {})).toThrow('to.target or to.version');
  });
});
