import { fileURLToPath } from 'node:url';
import { callGraph } from '@ptx/analysis';
import { parse } from '@ptx/parser';
import { describe, expect, it } from 'vitest';
import { hasPrograms, readFixtures, runProgram } from '../../../tools/testing/index.ts';
import { builtinRules, lintModule } from '../src/index.ts';

const sourcePath = fileURLToPath(new URL('sources/kernels.cu', import.meta.url));
const ruleCodes = builtinRules.map(({ code }) => code);

it.each(readFixtures(/\.(release|lineinfo|debug)\./))('reports nothing in $name', ({ text }) => {
  expect(lintModule(parse(text))).toEqual([]);
});

describe.skipIf(!hasPrograms('nvcc'))('kernels compiled by nvcc', () => {
  it.each([
    ['release', []],
    ['debug', ['-G']],
  ])('get the diagnostics that their names specify in a %s build', (mode, flags) => {
    const args = ['-ptx', '-arch=sm_90a', '-std=c++17', '-w', ...flags, sourcePath, '-o', '-'];
    const module = parse(runProgram('nvcc', args));
    const diagnostics = lintModule(module);
    const { functions, reachableFrom } = callGraph(module);
    const kernels = [...functions.values()]
      .map(({ declaration }) => declaration)
      .filter(
        ({ kind, id }) => kind === 'entry' && (mode === 'release' || !id.name.endsWith('_release')),
      );
    const actual = kernels.map(({ id: { name } }) => {
      const spans = [...reachableFrom(name)].flatMap(
        (callee) => functions.get(callee)?.declaration ?? [],
      );
      const isReached = (span) =>
        spans.some(({ start, end }) => span.start >= start && span.start < end);
      const getCalls = ({ related = [] }) =>
        related.filter(({ start }) => module.source.startsWith('call', start));
      const matches = diagnostics.filter((diagnostic) =>
        [diagnostic, ...getCalls(diagnostic)].every(isReached),
      );
      return `${name}: ${[...new Set(matches.map(({ code }) => code))]}`;
    });
    const expected = kernels.map(
      ({ id: { name } }) =>
        `${name}: ${ruleCodes.filter((code) => name.startsWith(code.replaceAll('-', '_')))}`,
    );
    expect(actual).toEqual(expected);
  });
});
