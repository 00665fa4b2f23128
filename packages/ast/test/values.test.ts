import { describe, expect, test } from 'vitest';
import { build, evaluate, evaluateInteger, floatBits, floatValue, integerValue } from '@ptx/ast';
import { parseFragment } from '@ptx/parser';
import { assemble, hasPrograms } from '../../../tools/testing/index.ts';

const parseConstant = (text) => parseFragment(`mov.b64 a, ${text};`)[0].operands[1];
const assembleTable = (values) =>
  assemble(`.version 8.0\n.target sm_80\n.address_size 64\n.global .b64 t[] = {${values}};`);

const integers = [
  ['1 + 2 * 3', 's64', 7n],
  ['-7 / 2', 's64', -3n],
  ['-7 % 4', 'u64', 1n],
  ['-1 >> 1', 's64', -1n],
  ['-1U >> 1', 'u64', 2n ** 63n - 1n],
  ['1 << 65', 's64', 2n],
  ['~0', 'u64', 2n ** 64n - 1n],
  ['-1 < 0', 's64', 1n],
  ['-1 < 0U', 's64', 0n],
  ['-2 & -1 | 0 ^ 0', 's64', -2n],
  ['0xFFFFFFFFFFFFFFFF', 'u64', 2n ** 64n - 1n],
  ['(.s64)0xFFFFFFFFFFFFFFFF', 's64', -1n],
  ['9223372036854775807 + 1', 's64', -(2n ** 63n)],
  ['1 ? -1 : 0U', 's64', -1n],
  ['!5 || 2 && 3', 's64', 1n],
  ['1.5 > 1.0', 's64', 1n],
  ['WARP_SZ - 010 - 0b11', 's64', 21n],
];

describe('evaluate', () => {
  test.each(integers)('%s', (text, kind, value) => {
    expect(evaluate(parseConstant(text))).toEqual({ kind, value });
  });

  test.skipIf(!hasPrograms('ptxas'))('computes the same integers as ptxas', () => {
    const values = integers.map(([text]) =>
      BigInt.asUintN(64, evaluateInteger(parseConstant(text))),
    );
    expect(assembleTable(integers.map(([text]) => text)).equals(assembleTable(values))).toBe(true);
  });

  const singleFloatExpressions = [
    ['+(0f3F800000)', 'f32', 0x3f800000n],
    ['-(0f3F800000)', 'f64', 0x800000003f800000n],
    ['-(-(0f3F800000))', 'f64', 0x3f800000n],
    ['(0f3F800000)+1.0', 'f64', 0x3ff0000000000000n],
    ['(0f3F800000)+(0f3F800000)', 'f64', 0x7f000000n],
    ['(0f3F800000)/(0f40000000)', 'f64', 0x3fefc00000000000n],
    ['1.0/(0f80000000)', 'f64', 0x7ff0000000000000n],
  ];

  test.each(singleFloatExpressions)(
    'reads the 0f literal of %s as f64 bits',
    (text, kind, bits) => {
      expect(evaluate(parseConstant(text))).toMatchObject({ kind, bits });
    },
  );

  test('compares 0f literals as f64 bits', () => {
    expect(evaluateInteger(parseConstant('(0f3F800000) == 1.0'))).toBe(0n);
    expect(evaluateInteger(parseConstant('(0fBF800000) > (0f3F800000)'))).toBe(1n);
  });

  test.skipIf(!hasPrograms('ptxas'))('evaluates 0f expressions to the same bits as ptxas', () => {
    const texts = singleFloatExpressions.map(([text]) => text);
    const bits = texts.map((text) => evaluate(parseConstant(text)).bits);
    expect(assembleTable(texts).equals(assembleTable(bits))).toBe(true);
  });

  test('floats keep their bits', () => {
    expect(evaluate(parseConstant('1.5 * 2.'))).toMatchObject({ kind: 'f64', value: 3 });
    expect(evaluate(parseConstant('0f7FC00001'))).toEqual({
      kind: 'f32',
      value: NaN,
      bits: 0x7fc00001n,
    });
    expect(evaluate(parseConstant('-0d7FF0000000000123')).bits).toBe(0xfff0000000000123n);
  });

  test.each([
    ['0 && 1 / 0', 'This constant divides by zero'],
    ['1.0 / 0.0', 'This constant divides by zero'],
    ['1.0 + 1', '`+` cannot mix an integer and a float'],
    ['1.0 << 2.0', '`<<` takes integers, not floats'],
    ['1 ? 1.0 : 2.0', '`?:` takes integers, not floats'],
    ['(.u32)1', 'A constant can be cast only to .s64 or .u64, not .u32'],
    ['1e999', '`1e999` is outside the range of a 64-bit float'],
    ['-%r1', 'This is not a constant'],
  ])('%s has no value', (text, message) => {
    expect(evaluate(parseConstant(text))).toMatchObject({ kind: 'error', message });
    expect(evaluateInteger(parseConstant(text))).toBeUndefined();
  });
});

test('literal helpers return exact values', () => {
  expect(integerValue({ raw: '18446744073709551615U' })).toBe(2n ** 64n - 1n);
  expect(integerValue({ raw: '017' })).toBe(15n);
  expect(floatValue({ raw: '0fBFC00000' })).toBe(-1.5);
  expect(floatBits({ raw: '1.' })).toBe(0x3ff0000000000000n);
  expect(build.float(1).raw).toBe('0f3F800000');
  expect(build.float(-0, 64).raw).toBe('0d8000000000000000');
});

test('build.integer rejects a value that is not an exact 64-bit integer', () => {
  for (const value of [0.5, NaN, 2 ** 53, 2n ** 64n]) {
    expect(() => build.integer(value)).toThrow(RangeError);
  }
  expect(evaluateInteger(build.integer(-(2n ** 62n)))).toBe(-(2n ** 62n));
});
