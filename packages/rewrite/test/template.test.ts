import { build } from '@ptx/ast';
import { parseFragment, PtxSyntaxError } from '@ptx/parser';
import { print } from '@ptx/printer';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ptx, ptxModule } from '../src/index.ts';
import { parseKernel, printStatements } from './helpers.ts';

describe('template substitutions', () => {
  test('returns the same tree as the parser', () => {
    const [d, a] = ['%r1', build.identifier('%r2')];
    expect(ptx`${'L'}: @!${'%p'} add.s32 ${d}, ${a}, ${-4}; bra ${'L'};`).toEqual(
      parseFragment('L: @!%p add.s32 %r1, %r2, -4; bra L;'),
    );
  });

  test('operands, alone and in lists', () => {
    const address = build.address('%rd1', 8);
    expect(printStatements(ptx`ld.v2.f32 {${['%f1', '%f2']}}, ${address};`)).toBe(
      'ld.v2.f32 {%f1, %f2}, [%rd1+8];',
    );
    expect(printStatements(ptx`add.u32 ${['%r1', '%r2', 3n]};`)).toBe('add.u32 %r1, %r2, 3;');
    expect(printStatements(ptx`call f, (${[]});`)).toBe(
      printStatements(parseFragment('call f, ();')),
    );
    expect(printStatements(ptx`st.u32 [${'%rd1'}+${-8}], ${'%v'}.x;`)).toBe(
      'st.u32 [%rd1+-8], %v.x;',
    );
  });

  test('statements, none or many', () => {
    const steps = [1, 2].map((n) => ptx`pmevent ${n};`);
    expect(printStatements(ptx`${[]} ${steps} { ${ptx`ret;`[0]} }`)).toBe(
      'pmevent 1; pmevent 2; { ret; }',
    );
  });

  test('a guard, or none', () => {
    const guarded = (guard) => printStatements(ptx`${guard} ret;`);
    expect([guarded(build.guard('%p', true)), guarded(null)]).toEqual(['@!%p ret;', 'ret;']);
  });

  test('opcodes and modifiers', () => {
    const load = (space, rest) => printStatements(ptx`${'ld'}.${space}.${rest}.u32 %r1, [a];`);
    expect(load('shared::cta', [])).toBe('ld.shared::cta.u32 %r1, [a];');
    expect(load('global', ['nc', 'L1::evict_last'])).toBe(
      'ld.global.nc.L1::evict_last.u32 %r1, [a];',
    );
  });

  test('parts of modifiers, opcodes and special register components', () => {
    expect(
      printStatements(ptx`
        ld.v${2}.f${32} {a, b}, [c];
        mma.sync.aligned.m${16}n${8}k${16n} a;
        tex.${2}d.L${1}::${'evict_last'} a;
        mov.u32 a, ${'%tid.x'};
        ${'ret'};`),
    ).toBe(
      'ld.v2.f32 {a, b}, [c]; mma.sync.aligned.m16n8k16 a; tex.2d.L1::evict_last a; mov.u32 a, %tid.x; ret;',
    );
  });

  test.each([
    ptxModule`.version ${'8.0'} .target ${'sm_90a'}, ${'debug'} .address_size ${64}`,
    ptxModule`.version ${8} .target ${['sm_90a', 'debug']} .address_size 64`,
    ptxModule`.version ${8}.${0} .target sm_${90}a, debug .address_size 64`,
  ])('the header: %#', (module) => {
    expect(module).toEqual(ptxModule`.version 8.0 .target sm_90a, debug .address_size 64`);
  });

  test('counts, sizes and types of declarations', () => {
    expect(ptx`.reg .${'f32'} ${'%x'}<${4}>; .local .align ${8} .b8 a[${16n}];`).toEqual(
      parseFragment('.reg .f32 %x<4>; .local .align 8 .b8 a[16];'),
    );
  });

  test.each([
    [ptx`mul.f32 a, a, ${2};`, 'mul.f32 a, a, 0f40000000;'],
    [ptx`mul.f64 a, a, ${2};`, 'mul.f64 a, a, 0d4000000000000000;'],
    [ptx`mov.f32 a, ${-0};`, 'mov.f32 a, 0f80000000;'],
    [ptx`mov.b32 a, ${1.5};`, 'mov.b32 a, 0f3FC00000;'],
    [ptx`cvt.rn.f32.s32 a, ${2};`, 'cvt.rn.f32.s32 a, 2;'],
    [ptx`st.v2.f32 [a+${8}], {${[1, 2]}};`, 'st.v2.f32 [a+8], {0f3F800000, 0f40000000};'],
    [ptx`mov.u64 a, ${2n ** 64n - 1n};`, 'mov.u64 a, 18446744073709551615;'],
  ])('a number takes the type of its place: %#', (code, expected) => {
    expect(printStatements(code)).toBe(expected);
  });

  test('a constant keeps its value under an operator', () => {
    expect(printStatements(ptx`mov.u32 a, ${build.binaryExpression('+', 1, 2)}*3;`)).toMatch(
      /\(1 ?\+ ?2\)/,
    );
  });

  test('each use creates new nodes', () => {
    const make = () => ptx`add.u32 a, a, 1;`[0];
    expect(make().operands[0]).not.toBe(make().operands[0]);
    expect(make().modifiers).not.toBe(make().modifiers);
  });

  test('a module accepts items, parameters and initializers', () => {
    const helper = ptxModule`.func helper() { ret; }`.items;
    const make = (parameters) =>
      ptxModule`.global .f32 t[${2}] = {${[1, 0.5]}}; ${helper} .entry ${'k'}(${parameters}) {}`;
    const printed = print(make(['a', 'b'].map((n) => build.parameter(n, { dataType: 'u32' }))));
    expect(printed.replace(/\s+/g, ' ')).toContain(
      't[2] = {0f3F800000, 0f3F000000}; .func helper() { ret; } .entry k( .param .u32 a, .param .u32 b )',
    );
    expect(make([]).items[2].parameters).toEqual([]);
  });
});

describe('invalid templates', () => {
  test.each([
    [() => ptx`mov.u32 a, ${'1; trap'};`, '"1; trap" is not a name'],
    [() => ptx`${'ret;'}`, /is not a name|Expected/],
    [() => ptx`ld.${'global.u32 a, [b]; ld'}.u32 a, [b];`, 'must be one word'],
    [() => ptx`mov.u32 %r${1}, 0;`, 'substitution 1 is adjacent to a name'],
    [() => ptx`ret; // ${'a'}`, 'inside a comment or string'],
    [() => ptx`.pragma "${'a'}";`, 'inside a comment or string'],
    [() => ptx`mov.u32 a, ${undefined};`, 'received undefined'],
    [
      () => ptx`ld.u32 a, [${build.address('b')}];`,
      'requires a name, received a node of type Address',
    ],
    [() => ptx`.reg .b32 a<${-1}>;`, 'requires a non-negative integer, received -1'],
    [() => ptx`mov.u64 a, ${2 ** 60};`, 'must be a safe integer'],
    [() => ptx('ret;'), 'are template tags'],
  ])('%#', (make, message) => {
    expect(make).toThrow(message);
  });

  test('invalid literal text is a syntax error', () => {
    expect(() => ptx`add.u32 a, ${'b'}`).toThrow(PtxSyntaxError);
  });

  test.each([
    () => ptx`add.u32 a, b ${'c'};`,
    () => ptx`add.u32 a, b ${3};`,
    () => ptx`add.u32 a, ${ptx`ret;`};`,
    () => ptx`add.u32 a, ${null};`,
    () => ptx`${'a'} ${'b'} ${'c'}`,
    () => ptx`${7};`,
    () => ptx`.reg ${'b32'} a;`,
    () => ptxModule`.version ${'8'}`,
    () => ptxModule`.version 8.0 .target ${'sm_80 .entry'}`,
  ])('errors show no internal marker: %#', (createCode) => {
    expect(createCode).toThrow();
    expect(createCode).not.toThrow(/splice\$|11258999|\.pragma/);
  });

  test('no string ever adds a statement or an operand', () => {
    const pieces = fc.constantFrom('a', '%r1', ';', ',', ' ', '//', '\n', '{', '.', 'ptx$splice$0');
    return fc.assert(
      fc.asyncProperty(fc.string({ unit: pieces, maxLength: 4 }), (name) => {
        let code;
        try {
          code = ptx`mov.u32 a, ${name};`;
        } catch (error) {
          return error instanceof TypeError;
        }
        expect(parseFragment(printStatements(code))).toEqual([
          build.instruction('mov.u32', ['a', name]),
        ]);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe('template hygiene', () => {
  const { statements } = parseKernel('mov.u32 %r1, 0; bra SKIP; SKIP:').items.at(-1).body;
  const [move, branch] = statements.slice(-3);

  test('renames a declaration that would capture a parsed operand or statement', () => {
    expect(print(build.block(ptx`.reg .b32 %r<2>; mov.u32 %r1, ${move.operands[0]};`))).toMatch(
      /%r_<2>;\s+mov.u32 %r_1, %r1;/,
    );
    expect(printStatements(ptx`@q bra SKIP; ${branch} SKIP:`)).toBe(
      '@q bra SKIP_1; bra SKIP; SKIP_1:',
    );
  });

  test('binds the free names of a nested template', () => {
    expect(printStatements(ptx`${ptx`bra SKIP;`} SKIP:`)).toBe('bra SKIP; SKIP:');
  });
});
