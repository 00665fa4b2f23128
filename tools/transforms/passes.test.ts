import { compareLaunches, type KernelArgument } from '@ptx/interpreter';
import { parse } from '@ptx/parser';
import { print } from '@ptx/printer';
import { getModuleSymbols, rename } from '@ptx/rewrite';
import { describe, expect, test } from 'vitest';
import { listFixtureLaunches } from '../testing/launches.ts';
import { passes, SEED } from './passes.ts';

/** One region that covers every buffer. The example's own tests use exact regions. */
const ALL_MEMORY = BigUint64Array.of(1n, 2n ** 63n, 0n);
const ADDED_ARGUMENTS: Record<string, KernelArgument> = { seed: SEED, regions: ALL_MEMORY };

describe.each(listFixtureLaunches())('$name', ({ text, kernel, createOptions }) => {
  const module = parse(text);

  test.each(passes)('has the same output after $name', (pass) => {
    const { addedParameter, kernelSuffix = '', tolerance } = pass;
    const name = kernel + kernelSuffix;
    const result = pass.run(module).find((each) => getModuleSymbols(each).has(name))!;
    const transformed = parse(print(kernelSuffix ? rename(result, { [name]: kernel }) : result));
    const extraArguments = addedParameter ? [ADDED_ARGUMENTS[addedParameter]!] : [];
    const options = { ...createOptions(), extraArguments, tolerance: tolerance ?? 1e-6 };
    expect(compareLaunches(module, transformed, kernel, options)).toEqual([]);
  });
});
