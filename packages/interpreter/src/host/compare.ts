import type { Module } from '@ptx/ast';
import { PtxRuntimeError, type RuntimeDiagnostic } from '../diagnostics.ts';
import { loadProgram, type Program } from '../program.ts';
import { groupViews } from '../runtime/buffers.ts';
import { formatValue } from '../runtime/shape.ts';
import type { KernelArgument, LaunchOptions, LaunchResult, PointerFields } from '../types.ts';
import { getElementType, readElements, type ElementArray, type ElementType } from './arrays.ts';

/** The options of `compareLaunches`. */
export interface CompareOptions extends LaunchOptions {
  /** Floats are equal within `tolerance * (1 + |expected|)`. Defaults to 0: only NaNs may differ in their bits. */
  readonly tolerance?: number | undefined;
  /** Appended to the arguments of the transformed kernel, and updated in place. */
  readonly extraArguments?: readonly KernelArgument[] | undefined;
  /** The element types of buffers whose array class does not tell, such as bf16, by argument index. */
  readonly elementTypes?: Readonly<Record<number, ElementType>> | undefined;
}

/** The first element that differs between two arrays. */
export interface ElementDifference {
  readonly index: number;
  readonly expected: number | bigint | undefined;
  readonly actual: number | bigint | undefined;
  /** How many elements differ in all. */
  readonly count: number;
  readonly message: string;
}

/** One way in which the transformed kernel behaved differently. `expected` is the original's. */
export type LaunchDifference = { readonly message: string } & (
  | ({ readonly kind: 'buffer'; readonly argumentIndex: number } & ElementDifference)
  | ({ readonly kind: 'variable'; readonly name: string } & ElementDifference)
  | { readonly kind: 'output'; readonly expected: string; readonly actual: string }
  /** A fault, or a sanitizer report whose code the original does not have. */
  | { readonly kind: 'diagnostic'; readonly diagnostic: RuntimeDiagnostic }
);

function listViews(argument: KernelArgument): ArrayBufferView[] {
  if (ArrayBuffer.isView(argument)) return [argument];
  const { buffer, pointers } = Object(argument) as { buffer?: unknown; pointers?: PointerFields };
  return [buffer, ...Object.values(pointers ?? {})].filter((view) => ArrayBuffer.isView(view));
}

/** Copies every buffer, keeping the overlap between views. */
function cloneArguments(values: readonly KernelArgument[]): KernelArgument[] {
  const clones = new Map<unknown, ArrayBufferView>();
  for (const { bytes, views } of groupViews(values.flatMap(listViews))) {
    // The padding keeps the alignment of each view.
    const padding = bytes.byteOffset % 8;
    const copy = new Uint8Array(padding + bytes.length);
    copy.set(bytes, padding);
    for (const view of views)
      clones.set(
        view,
        new Uint8Array(copy.buffer, padding + view.byteOffset - bytes.byteOffset, view.byteLength),
      );
  }
  const cloneFields = (object: object): object =>
    Object.fromEntries(
      Object.entries(object).map(([key, value]) => [
        key,
        key === 'pointers' ? cloneFields(Object(value) as object) : (clones.get(value) ?? value),
      ]),
    );
  return values.map(
    (value) =>
      clones.get(value) ??
      ((Object(value) === value ? cloneFields(value as object) : value) as KernelArgument),
  );
}

/**
 * Compares two arrays. NaNs equal each other; 0 and -0 differ unless there is a tolerance.
 *
 * @param tolerance Elements of a float array are equal within `tolerance * (1 + |expected|)`.
 * @returns `undefined` if they are equal.
 */
export function compareElements(
  expectedValues: ElementArray,
  actualValues: ElementArray,
  tolerance = 0,
): ElementDifference | undefined {
  const hasTolerance = tolerance > 0 && getElementType(expectedValues).startsWith('f');
  let [index, count] = [0, 0];
  for (
    let position = Math.max(expectedValues.length, actualValues.length) - 1;
    position >= 0;
    position--
  ) {
    const expected = expectedValues[position];
    const actual = actualValues[position];
    if (Object.is(expected, actual)) continue;
    const error = Math.abs(Number(expected) - Number(actual));
    if (hasTolerance && error < Infinity && error <= tolerance * (1 + Math.abs(Number(expected))))
      continue;
    index = position;
    count++;
  }
  if (count === 0) return undefined;
  const [expected, actual] = [expectedValues[index], actualValues[index]];
  const format = (value: unknown) => (Object.is(value, -0) ? '-0' : String(value));
  const message = `element ${index} is ${format(actual)}, expected ${format(expected)}${count > 1 ? `; ${count} elements differ` : ''}`;
  return { index, expected, actual, count, message };
}

function compareResults(
  expected: LaunchResult,
  actual: Pick<LaunchResult, 'output' | 'diagnostics'>,
): LaunchDifference[] {
  const codes = new Set(expected.diagnostics.map(({ code }) => code));
  const differences = actual.diagnostics
    .filter(({ code }) => !codes.has(code))
    .map((diagnostic): LaunchDifference => ({
      kind: 'diagnostic',
      diagnostic,
      message: `Only the transformed kernel reports ${diagnostic.code}: ${diagnostic.message}`,
    }));
  if (expected.output === actual.output) return differences;
  return [
    ...differences,
    {
      kind: 'output',
      expected: expected.output,
      actual: actual.output,
      message: 'The printed output differs',
    },
  ];
}

/**
 * Runs a kernel of two modules on copies of the same arguments, and compares the buffers, the
 * variables that both have, the printed output and the diagnostics. The arguments are not modified.
 *
 * @param original A module, or a program whose variables have been written.
 * @returns The differences; `[]` if there are none.
 * @throws {@link PtxRuntimeError} if the original faults, as there is then nothing to compare with.
 *
 * @example
 * ```ts
 * import { readFileSync } from 'node:fs';
 * import { compareLaunches } from '@ptx/interpreter';
 * import { parse } from '@ptx/parser';
 *
 * const source = readFileSync('examples/ptx/saxpy.ptx', 'utf8');
 * const edited = source.replace('%f2, %f1, %f3', '%f3, %f1, %f2');
 * const launch = { grid: 1, block: 1, arguments: [1, 2, Float32Array.of(3), Float32Array.of(4)] };
 * const [difference] = compareLaunches(parse(source), parse(edited), 'saxpy', launch);
 * console.log(difference?.message);
 * ```
 * ```text
 * Argument 3: element 0 is 11, expected 10
 * ```
 */
export function compareLaunches(
  original: Module | Program,
  transformed: Module | Program,
  kernelName: string,
  options: CompareOptions,
): LaunchDifference[] {
  const [first, second] = [original, transformed].map((input) =>
    'launchKernel' in Object(input) ? (input as Program) : loadProgram(input as Module),
  ) as [Program, Program];
  const { arguments: values = [], extraArguments = [], tolerance = 0, elementTypes = {} } = options;
  if (!(tolerance >= 0))
    throw new RangeError(
      `options.tolerance must be a non-negative number, received ${formatValue(tolerance)}`,
    );
  const [expectedValues, actualValues] = [cloneArguments(values), cloneArguments(values)];
  const names = [...new Set(first.variableNames).intersection(new Set(second.variableNames))];
  const initialValues = names.map(
    (name) => [first.readVariable(name), second.readVariable(name)] as const,
  );
  const expectedResult = first.launchKernel(kernelName, { ...options, arguments: expectedValues });
  let actualResult: LaunchResult;
  try {
    actualResult = second.launchKernel(kernelName, {
      ...options,
      arguments: [...actualValues, ...extraArguments],
    });
  } catch (error) {
    if (!(error instanceof PtxRuntimeError)) throw error;
    return compareResults(expectedResult, {
      diagnostics: error.diagnostics,
      output: expectedResult.output,
    });
  }
  const differences: LaunchDifference[] = [];
  values.forEach((value, argumentIndex) => {
    listViews(value).forEach((view, viewIndex) => {
      const type = elementTypes[argumentIndex] ?? getElementType(view);
      const readClone = (clones: readonly KernelArgument[]) =>
        readElements(listViews(clones[argumentIndex]!)[viewIndex]!, type);
      const difference = compareElements(
        readClone(expectedValues),
        readClone(actualValues),
        tolerance,
      );
      if (difference)
        differences.push({
          kind: 'buffer',
          argumentIndex,
          ...difference,
          message: `Argument ${argumentIndex}: ${difference.message}`,
        });
    });
  });
  names.forEach((name, index) => {
    const [expected, actual] = [first.readVariable(name), second.readVariable(name)];
    // A table of addresses can differ from the start, so only what a kernel wrote counts.
    const isWritten = [expected, actual].some((bytes, side) =>
      compareElements(initialValues[index]![side]!, bytes),
    );
    const difference =
      isWritten &&
      compareElements(
        readElements(expected, first.getVariableType(name)),
        readElements(actual, first.getVariableType(name)),
        tolerance,
      );
    if (difference)
      differences.push({
        kind: 'variable',
        name,
        ...difference,
        message: `Variable \`${name}\`: ${difference.message}`,
      });
  });
  return [...differences, ...compareResults(expectedResult, actualResult)];
}
