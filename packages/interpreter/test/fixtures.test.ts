import { compareLaunches, loadProgram } from '@ptx/interpreter';
import { parse } from '@ptx/parser';
import { describe, expect, test } from 'vitest';
import { readFixture } from '../../../tools/testing/index.ts';
import { listFixtureLaunches } from '../../../tools/testing/launches.ts';

const sum = (values) => values.reduce((total, value) => total + value, 0);
const clampToUnit = (value) => Math.min(Math.max(value, 0), 1);
const createList = (length, getValue) => Array.from({ length }, (_, index) => getValue(index));
const computeDotProduct = (weights, values, start) =>
  sum(weights.map((weight, index) => weight * (values[start + index] ?? 0)));
const referenceReduce = ([values]) => [1, [sum([...values])]];

/** For each kernel: the index of its result argument, and the expected elements. */
const REFERENCES = {
  saxpy: ([, a, x, y]) => [3, createList(250, (index) => a.value * x[index] + y[index])],
  _Z6reduceIfLi256EEvPKT_PS0_i: referenceReduce,
  _Z6reduceIdLi128EEvPKT_PS0_i: referenceReduce,
  total: referenceReduce,
  histogram: ([bytes]) => [1, createList(64, (bin) => bytes.filter((byte) => byte === bin).length)],
  apply: () => [0, [9]],
  blend: ([pixels]) => [
    1,
    createList(32, (index) => computeDotProduct([0.125, 0.375, 0.375, 0.125], pixels, index * 4)),
  ],
  shuffle: ([order]) => [
    1,
    createList(32, (lane) => {
      const index = order[lane & 7];
      return Math.round(
        Math.sqrt([2, 3, 5, 7, 11, 13][index % 6] * 5 + 'hello'.charCodeAt(index % 5)),
      );
    }),
  ],
  multiply_tile: ([a, b]) => [
    2,
    createList(256, (index) =>
      computeDotProduct([...a.subarray(index & ~15, (index | 15) + 1)], b, (index & 15) * 16),
    ),
  ],
  square_halves: ([halves]) => [1, [...halves.map((value) => value * value)]],
  grayscale: ([pixels]) => [
    1,
    createList(100, (index) =>
      clampToUnit(computeDotProduct([0.2126, 0.7152, 0.0722], pixels, index * 4)),
    ),
  ],
  blur: ([values]) => [
    1,
    createList(200, (index) =>
      clampToUnit(computeDotProduct([0.0625, 0.25, 0.375, 0.25, 0.0625], values, index)),
    ),
  ],
};

describe.each(listFixtureLaunches())('$name', ({ text, kernel, createOptions }) => {
  test.each([true, false])('computes the reference result with sanitize: %s', (sanitize) => {
    const options = { ...createOptions(), sanitize };
    const [index, expected] = REFERENCES[kernel]?.(options.arguments) ?? [];
    const { diagnostics, output } = loadProgram(parse(text)).launchKernel(kernel, options);
    expect(diagnostics).toEqual([]);
    expect(output).toBe(kernel === 'report' ? 'fibonacci(10) = 55\n'.repeat(2) : '');
    if (expected)
      expect([...options.arguments[index]]).toEqual(
        expected.map((value) => expect.closeTo(value, 3)),
      );
  });
});

test('the release and debug builds of a kernel compare equal', () => {
  const { createOptions } = listFixtureLaunches().find(({ kernel }) => kernel === 'histogram');
  const [release, debug] = ['release', 'debug'].map((mode) =>
    parse(readFixture(`reduce.${mode}.ptx`).text),
  );
  expect(compareLaunches(release, debug, 'histogram', createOptions())).toEqual([]);
});
