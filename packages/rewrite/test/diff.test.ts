import { build } from '@ptx/ast';
import { parse } from '@ptx/parser';
import { format } from '@ptx/printer';
import { transform } from '@ptx/visitor';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readFixtures } from '../../../tools/testing/index.ts';
import { diff, normalize, stripDebug } from '../src/index.ts';
import { HEADER, parseKernel } from './helpers.ts';

const listChanges = (a, b) =>
  diff(a, b).flatMap(({ hunks }) =>
    hunks
      .flatMap(({ lines }) => lines)
      .filter(({ change }) => change !== 'same')
      .map(({ change, text }) => `${change === 'added' ? '+' : '-'} ${text}`),
  );
const diffBodies = (a, b) => listChanges(parseKernel(a), parseKernel(b));

describe('ignores', () => {
  test.each(readFixtures())('layout and names in $name', ({ text }) => {
    const module = parse(text);
    expect(diff(module, parse(format(normalize(module))))).toEqual([]);
  });

  test.each([
    ['add.u32 %r1, %r2, %r1; // a', '/* b */ add .u32 %r2,%r1,\n%r2;'],
    ['A: @%p1 bra A; B: bra B;', 'B: @%p2 bra B; idle: A: bra A;'],
    ['ld.u32 %r1, [%rd1+0]; or.b32 %r1, %r1, 0x10;', 'ld.u32 %r1, [%rd1]; or.b32 %r01, %r1, 16;'],
    ['.local .b32 a; st.u32 [a], 1;', '{ .local .b32 b; st.u32 [b], 1; }'],
    ['t: .branchtargets L<2>; L0: ret; L1:', 'u: .branchtargets A, B; A: ret; B:'],
    ['.loc 1 2 3\nret;', 'ret;'],
  ])('%s', (a, b) => {
    expect(diffBodies(a, b)).toEqual([]);
  });

  test('the names of registers at module scope', () => {
    const createNamedModule = (r) => parse(`.reg .u32 ${r}<2>; .func f() { mov.u32 ${r}1, 0; }`);
    expect(diff(createNamedModule('%a'), createNamedModule('%b'))).toEqual([]);
  });

  test('the order of functions, and prototypes', () => {
    const [f, g] = ['.func f() { ret; }', '.func g() { exit; }'];
    expect(diff(parse(HEADER + f + g), parse(`${HEADER}.func f();${g}${f}`))).toEqual([]);
  });
});

describe('reports', () => {
  test.each([
    ['sub.u32 %r1, %r1, %r2;', 'sub.u32 %r1, %r2, %r1;'],
    [
      'mov.u32 %r1, 1; mov.u32 %r2, 2; st.u32 [%rd1], %r1;',
      'mov.u32 %r1, 1; mov.u32 %r2, 2; st.u32 [%rd1], %r2;',
    ],
    ['mov.u32 %r1, 1; mov.u32 %r2, 2;', 'mov.u32 %r1, 1; mov.u32 %r1, 2;'],
    [
      'mov.u32 %r1, 1; { neg.s32 %r1, %r1; }',
      'mov.u32 %r1, 1; { .reg .b32 %r1; neg.s32 %r1, %r1; }',
    ],
    ['A: brkpt; B: @%p1 bra A; bra B;', 'A: brkpt; B: @%p1 bra B; bra A;'],
    ['@%p1 ret;', '@!%p1 ret;'],
    ['mov.u32 %r1, %laneid;', 'mov.u32 %r1, %warpid;'],
    ['mov.u32 %r1, %laneid;', '.reg .b32 %laneid; mov.u32 %r1, %laneid;'],
    ['mov.f32 %f1, 0f7FC00000;', 'mov.f32 %f1, 0f7FC00001;'],
    ['mov.u32 %r1, -1 >> 1;', 'mov.u32 %r1, -1U >> 1;'],
    ['.shared .b8 a[4];', '.shared .b8 a[8];'],
    ['L: .pragma "nounroll"; bra L;', 'L: bra L;'],
  ])('%s against %s', (a, b) => {
    expect(diffBodies(a, b)).not.toEqual([]);
  });

  test('another type of a register', () => {
    expect(diffBodies('.reg .b32 a; ld.s8 a, [%rd1];', '.reg .b64 b; ld.s8 b, [%rd1];')).toEqual([
      '- .reg .b32 a;',
      '+ .reg .b64 a;',
    ]);
  });

  test('parameters that swap their uses', () => {
    const f = (list) => parse(`${HEADER}.func f(${list}) { sub.u32 a, a, b; }`);
    expect(diff(f('.reg .b32 a, .reg .b32 b'), f('.reg .b32 b, .reg .b32 a'))).toHaveLength(1);
  });

  test('the header, variables and signatures', () => {
    const table = (last) => `.const .b8 t[40] = {${Array(39).fill(0)}, ${last}};`;
    const old = parse(`${HEADER}${table(1)} .func gone(); .func f(); .entry k() .maxntid 64 {}`);
    const next = parse(
      `${HEADER.replace('80', '90')}${table(2)} .func f() {} .entry k() .maxntid 32 {} .entry j() {}`,
    );
    expect(diff(old, next).map(({ change, kind, name }) => `${change} ${kind} ${name}`)).toEqual([
      'changed header null',
      'changed variable t',
      'removed function gone',
      'changed function f',
      'changed kernel k',
      'added kernel j',
    ]);
    expect(listChanges(old, next)).toContain('+ {0, 0, 0, 0, 0, 0, 0, 2}');
  });

  test('a change if and only if the programs differ after normalizing', () => {
    const register = fc.integer({ min: 0, max: 2 }).map((n) => `%r${n}`);
    const line = fc.tuple(register, register).map(([d, a]) => `neg.s32 ${d}, ${a};`);
    const program = fc
      .array(line, { minLength: 2, maxLength: 3 })
      .map((lines) => parseKernel(lines.join('')));
    return fc.assert(
      fc.asyncProperty(program, program, (a, b) => {
        const isSame = format(normalize(a)) === format(normalize(b));
        expect(diff(a, b).length === 0).toBe(isSame);
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});

describe('hunks', () => {
  test('use the old names, and the line numbers of both sides', () => {
    const old = parseKernel('mov.u32 %r1, 1;\nmov.u32 %r2, 2;\nadd.u32 %r3, %r1, %r2;');
    const next = parseKernel(
      'mov.u32 %r1, 1;\nnot.b32 %r2, %r1;\nmov.u32 %r3, 2;\nadd.u32 %r4, %r1, %r3;',
    );
    expect(diff(old, next, { context: 1 })[0].hunks).toEqual([
      {
        lines: [
          { change: 'same', text: 'mov.u32 %r1, 1;', oldLine: 12, newLine: 12 },
          { change: 'added', text: 'not.b32 %r2_new, %r1;', oldLine: null, newLine: 13 },
          { change: 'same', text: 'mov.u32 %r2, 2;', oldLine: 13, newLine: 14 },
        ],
      },
    ]);
  });

  test.each(readFixtures(/release/))('one added instruction in $name is one line', ({ text }) => {
    const module = stripDebug(parse(text));
    for (const position of [3, 11, 17]) {
      let count = 0;
      const grown = transform(module, {
        Instruction(node, path) {
          if (node.operands.length === 0 || count++ !== position) return;
          const copy = { ...node, operands: node.operands.with(0, build.identifier('%extra')) };
          const storage = { space: 'reg', dataType: 'b32', declarators: ['%extra'] };
          path.insertBefore([build.variableDeclaration(storage), copy]);
        },
      });
      expect(listChanges(module, normalize(grown))).toHaveLength(1);
    }
  });

  test('stay small where all lines have the same shape', () => {
    const wide = (lines) =>
      parse(`${HEADER}.entry k() { .reg .b32 %r<3000>; ${lines.join('\n')} }`);
    const line = (d, a, b) => `add.u32 %r${d}, %r${a}, %r${b};`;
    const lines = Array.from({ length: 2000 }, (_, n) =>
      line(n + 1, n, ((n * n) % (n + 3)) % (n + 1)),
    );
    const grown = lines
      .toSpliced(1500, 0, line(2500, 7, 900))
      .toSpliced(500, 0, line(2501, 400, 3));
    expect(listChanges(wide(lines), normalize(wide(grown)))).toHaveLength(2);
  });

  test('stay small in a long function that repeats itself', () => {
    const loop = (extra) =>
      Array.from(
        { length: 1500 },
        (_, n) => `neg.s32 %r1, %r1; not.b32 %r1, %r1; ${extra(n)}`,
      ).join('');
    expect(
      diffBodies(
        loop(() => ''),
        loop((n) => (n % 100 === 50 ? 'brkpt;' : '')),
      ),
    ).toEqual(Array(15).fill('+ brkpt;'));
  });
});

describe('declarations and constants', () => {
  const compareTexts = (...texts) => diff(...texts.map((text) => parse(HEADER + text)));
  const formatBody = (text) => `.entry k() { .reg .f32 f; .reg .f64 d; .reg .b64 a; ${text} }`;
  const formatShared = (name, align) =>
    `.func ${name}() { .shared .align ${align} .b8 s[1]; st.shared.u8 [s], 1; }`;
  const [narrow, wide] = [formatShared('f', 1), formatShared('g', 64)];
  const caller = '.entry k() { call f; call g; }';

  test.each([
    [
      '.extern .shared .align 4 .b8 s[]; .extern .shared .align 1024 .b8 s[];',
      '.extern .shared .align 4 .b8 s[];',
    ],
    ['.shared .u8 x; .shared .align 64 .u8 y;', '.shared .align 64 .u8 y; .shared .u8 x;'],
    ['.const .u8 x, y;', '.const .u8 y, x;'],
    [narrow + wide + caller, wide + narrow + caller],
    ['.func f() .noreturn; .func f() { trap; }', '.func f() { trap; }'],
    ['.visible .func f(); .func f() {}', '.func f() {}'],
    ['.func f(.param .b64 x); .func f(.param .b32 x) {}', '.func f(.param .b32 x) {}'],
    ['.extern .global .align 64 .u32 v; .visible .global .u32 v;', '.visible .global .u32 v;'],
    [formatBody('cvt.rn.f32.s32 f, f;'), formatBody('cvt.rn.s32.f32 f, f;')],
    [formatBody('mov.f64 d, 0.1;'), formatBody('mov.f64 d, 0f3DCCCCCD;')],
    [formatBody('mov.f32 f, 0.0;'), formatBody('mov.f32 f, -0.0;')],
    [formatBody('mov.f32 f, -(0f3F800000);'), formatBody('mov.f32 f, -1.0;')],
  ])('%s differs from %s', (old, next) => {
    expect(compareTexts(old, next)).not.toEqual([]);
    expect(compareTexts(next, old)).not.toEqual([]);
  });

  test.each([
    [formatBody('add.f32.rn f, f, f;'), formatBody('add.rn.f32 f, f, f;')],
    [formatBody('mul.f32 f, f, 1.0;'), formatBody('mul.f32 f, f, 0f3F800000;')],
    [
      formatBody('st.global.v2.f32 [a], {-0.1, f};'),
      formatBody('st.global.v2.f32 [a], {0fBDCCCCCD, f};'),
    ],
    ['.const .f32 c[1] = {1.0};', '.const .f32 c[1] = {0f3F800000};'],
    ['.func f(.param .b32 a); .func f(.param .b32 b) {}', '.func f(.param .b32 b) {}'],
    ['.extern .global .u32 v[]; .visible .global .u32 v[2];', '.visible .global .u32 v[2];'],
    [
      '.extern .shared .align 4 .b8 s[]; .extern .shared .align 16 .b8 s[];',
      '.extern .shared .align 16 .b8 s[];',
    ],
  ])('%s equals %s', (old, next) => {
    expect(compareTexts(old, next)).toEqual([]);
  });
});
