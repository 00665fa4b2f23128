import { expect, test } from 'vitest';
import { build } from '@ptx/ast';
import { matchInstruction } from '@ptx/isa-table';
import { parseFragment } from '@ptx/parser';
import { print } from '@ptx/printer';

test.each([
  ['mul.lo.s32', ['a', 'b', 2], 'a, b, 2'],
  ['mul.f32', ['a', 'b', 2], 'a, b, 0f40000000'],
  ['mul.f64', ['a', 'b', -0.5], 'a, b, 0dBFE0000000000000'],
  ['mov.b32', ['a', 0.5], 'a, 0f3F000000'],
  ['mov.f32', ['a', -0], 'a, 0f80000000'],
  ['mov.f32', ['a', 1n], 'a, 1'],
  ['mov.f32', ['a', build.integer(1)], 'a, 1'],
  [
    'st.v2.f32',
    [build.address('p', 8), build.vector([1, 2 ** 100])],
    '[p+8], {0f3F800000, 0f71800000}',
  ],
])('build.instruction converts the numbers of %s to the operand type', (name, operands, text) => {
  expect(print(build.instruction(name, operands))).toBe(`${name} ${text};`);
});

test.each([
  'selp.f32 d, 1, 1, 1',
  'setp.lt.and.f64 p, 1, 1, 1',
  'set.lt.or.u32.f32 d, 1, 1, 1',
  'slct.f64.s32 d, 1, 1, 1',
  'slct.u32.f32 d, 1, 1, 1',
  'cvt.rn.f32.s32 d, 1',
  'cvt.rzi.s32.f32 d, 1',
  'cvt.rs.f16x2.f32 d, 1, 1, bits',
  'fma.rn.f32.f16 d, a, b, 1',
  'redux.sync.min.f32 d, 1, 1',
  'st.global.L2::cache_hint.f32 [a], 1, 1',
  'atom.global.add.L2::cache_hint.f64 d, [a], 1, 1',
  'wmma.store.d.sync.aligned.row.m8n8k4.f64 [a], {b, c}, 1',
  'cp.reduce.async.bulk.global.shared::cta.bulk_group.add.f64 [a], [b], 1',
])('build.instruction agrees with the ISA table on %s', (text) => {
  const [parsed] = parseFragment(`${text};`);
  const inputs = parsed.operands.map((operand) => (operand.raw === '1' ? 1 : operand));
  const built = build.instruction(text.split(' ')[0], inputs);
  const specs = matchInstruction(parsed).operands.filter(({ position }) => inputs[position] === 1);
  expect(specs.length).toBeGreaterThan(0);
  for (const { position, types } of specs) {
    expect(built.operands[position]).toEqual(build.typedConstant(1, types[0]?.name));
  }
});

test.each([
  ['u32', 7, '7'],
  ['s64', -(2n ** 62n), '-4611686018427387904'],
  ['f32', 1, '0f3F800000'],
  ['f64', 0.5, '0d3FE0000000000000'],
  ['u8', build.initializerList([1, 2]), '{1, 2}'],
  ['f32', build.initializerList([1, 0.5]), '{0f3F800000, 0f3F000000}'],
])('an initializer of type %s may be a number', (dataType, initializer, text) => {
  const declarators = [build.declarator('a', { initializer })];
  const declaration = build.variableDeclaration({ space: 'global', dataType, declarators });
  expect(print(declaration)).toBe(`.global .${dataType} a = ${text};`);
});
