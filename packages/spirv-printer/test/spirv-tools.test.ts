import * as fc from 'fast-check';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { hasPrograms, runProgram, withTemporaryDirectory } from '../../../tools/testing/index.ts';
import { disassemble } from '../src/index.ts';
import { encodeBinary, encodeLiteralString, Op } from './encode-binary.ts';
import { createExhaustiveModule } from './grammar-modules.ts';

const shaderDirectory = join(import.meta.dirname, 'shaders');

/** Runs a program that accepts `-o`, and returns the bytes that it wrote. */
function runForOutput(program, args, input) {
  return withTemporaryDirectory({}, (directory) => {
    runProgram(program, [...args, '-o', join(directory, 'out')], { input });
    return readFileSync(join(directory, 'out'));
  });
}

function expectSameText(bytes) {
  for (const rawId of [false, true]) {
    const actual = Buffer.from(disassemble(bytes, { rawId }));
    const expected = runForOutput('spirv-dis', rawId ? ['--raw-id'] : [], bytes);
    expect(actual.toString('latin1')).toBe(expected.toString('latin1'));
  }
}

/** The header is excluded, because the assembler writes its own. */
function expectSameWords(bytes) {
  const text = disassemble(bytes, { rawId: true });
  const rebuilt = runForOutput('spirv-as', ['--preserve-numeric-ids'], text);
  expect(rebuilt.toString('hex', 20)).toBe(bytes.toString('hex', 20));
}

describe.skipIf(!hasPrograms('spirv-dis', 'spirv-as'))('against SPIRV-Tools', () => {
  test('every instruction and enumerant of the table', () => {
    expectSameText(createExhaustiveModule());
  });

  test('literals of every type', async () => {
    const word = fc
      .tuple(fc.nat(2 ** 32 - 1), fc.nat(31))
      .map(([value, shift]) => (value << shift) >>> 0);
    const pairs = await fc.sample(fc.tuple(word, word), { seed: 1, numRuns: 3000 });
    const types = [
      [[Op.TypeInt, 1, 32, 1], ([low]) => [low]],
      [[Op.TypeInt, 2, 64, 1], (pair) => pair],
      [[Op.TypeInt, 3, 64, 0], (pair) => pair],
      [[Op.TypeFloat, 4, 64], (pair) => pair],
      [[Op.TypeFloat, 5, 32], ([low]) => [low]],
      [[Op.TypeFloat, 6, 16], ([low]) => [low >>> 16]],
      [[Op.TypeFloat, 7, 16, 0], ([low]) => [low >>> 16]],
      [[Op.TypeFloat, 8, 8, 4214], ([low]) => [low >>> 24]],
      [[Op.TypeFloat, 9, 8, 4215], ([low]) => [low >>> 24]],
    ];
    let id = 10;
    const instructions = types.flatMap(([type, words]) => [
      type,
      ...pairs.map((pair) => [Op.Constant, type[1], id++, ...words(pair)]),
    ]);
    expectSameText(encodeBinary(instructions, id));
  });

  test('a string that is not UTF-8', () => {
    const bytes = encodeBinary([
      [Op.Name, 1, ...encodeLiteralString(Buffer.from('caf\xe9\r\n', 'latin1'))],
    ]);
    expectSameText(bytes);
    expectSameWords(bytes);
  });

  test('raw words assemble', () => {
    expectSameWords(
      encodeBinary([
        [65000, 1, 0xffffffff],
        [Op.Capability, 99999],
      ]),
    );
  });

  describe.skipIf(!hasPrograms('glslang'))('Vulkan shaders', () => {
    const names = readdirSync(shaderDirectory).filter((name) => !name.endsWith('.cl'));
    const builds = names.flatMap((name) => ['-g0', '-g', '-gVS'].map((flag) => [name, flag]));

    test.each(builds)('%s %s', (name, flag) => {
      const bytes = runForOutput('glslang', [
        '--target-env',
        'vulkan1.3',
        flag,
        join(shaderDirectory, name),
      ]);
      expectSameText(bytes);
      expectSameWords(bytes);
    });
  });

  describe.skipIf(!hasPrograms('clang-15', 'llvm-spirv-15'))('OpenCL kernels', () => {
    test.each(['-O0', '-O2', '-gline-tables-only'])('filter.cl %s', (flag) => {
      const flags = '-c -cl-std=CL2.0 -target spir64 -emit-llvm -Xclang -no-opaque-pointers';
      const bitcode = runForOutput('clang-15', [
        ...flags.split(' '),
        flag,
        join(shaderDirectory, 'filter.cl'),
      ]);
      const bytes = runForOutput('llvm-spirv-15', ['-'], bitcode);
      expectSameText(bytes);
      expectSameWords(bytes);
    });
  });
});
