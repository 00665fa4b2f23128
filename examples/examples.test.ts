import { readFileSync } from 'node:fs';
import { stripTypeScriptTypes } from 'node:module';
import { join } from 'node:path';
import { controlFlowGraphs } from '@ptx/analysis';
import { check } from '@ptx/checker';
import { loadProgram } from '@ptx/interpreter';
import { memoryAccesses } from '@ptx/isa-table';
import { parse } from '@ptx/parser';
import { format, print } from '@ptx/printer';
import { diff } from '@ptx/rewrite';
import { describe, expect, test } from 'vitest';
import { assemble, readFixture, hasPrograms, root, runProgram } from '../tools/testing/index.ts';
import { listFixtureLaunches } from '../tools/testing/launches.ts';
import { polynomialKernel } from './build-kernel.ts';
import { countBlocks } from './count-blocks.ts';
import { fastMath } from './fast-math.ts';
import fuseMultiplyAdd from './fuse-multiply-add.ts';
import { generateBindings } from './launch-bindings.ts';
import remapBlocks from './remap-blocks.ts';
import sandbox from './sandbox.ts';
import { traceMemory } from './trace-memory.ts';

const readExample = (path) => readFileSync(join(root, 'examples', path), 'utf8');
const saxpy = parse(readExample('ptx/saxpy.ptx'));
const listChangedLines = (differences, expectedChange) =>
  differences
    .flatMap(({ hunks }) => hunks.flatMap(({ lines }) => lines))
    .flatMap(({ change, text }) => (change === expectedChange ? text : []));

describe.each(['trace-memory', 'count-blocks', 'fast-math', 'build-kernel'])('%s', (name) => {
  let output;
  const runExample = () =>
    (output ??= runProgram(process.execPath, [`examples/${name}.ts`], {
      cwd: root,
    }));

  test('is short, and prints a valid module', () => {
    expect(readExample(`${name}.ts`).split('\n').length).toBeLessThan(60);
    expect(check(parse(runExample()))).toEqual([]);
  });

  test.skipIf(!hasPrograms('ptxas'))('prints a module that assembles', () => {
    expect(assemble(runExample()).length).toBeGreaterThan(0);
  });
});

test('trace-memory logs each global access, and only adds code', () => {
  const { module, sites } = traceMemory(saxpy);
  expect(sites.map((site) => print(site).trim())).toEqual([
    'ld.global.f32 %f2, [%rd6];',
    'ld.global.f32 %f3, [%rd7];',
    'st.global.f32 [%rd7], %f4;',
  ]);
  expect(listChangedLines(diff(saxpy, module), 'removed')).toEqual([]);
});

test('trace-memory tests a generic address when the kernel runs', () => {
  const { module, sites } = traceMemory(parse(readFixture('saxpy.debug.ptx').text));
  expect(sites.length).toBeGreaterThanOrEqual(3);
  expect(print(module).match(/isspacep\.global/g)).toHaveLength(sites.length);
});

test('count-blocks has a counter for each block', () => {
  const { module, blocks } = countBlocks(saxpy);
  expect(blocks.map(({ block }) => block)).toEqual([0, 1, 2]);
  expect(print(module)).toMatch(/\$L__BB0_2:\s+red.global.add.u64 \[block_counts\+16\], 1;\s+ret;/);
});

test('fast-math changes the rounding and nothing else', () => {
  const source = readExample('ptx/unit-vector.ptx');
  expect(print(fastMath(parse(source)))).toBe(source.replace(/(sqrt|div)\.rn/g, '$1.approx'));
});

test("build-kernel writes the coefficients by Horner's rule", () => {
  expect(format(polynomialKernel('line', [2, -1]))).toMatch(
    /mov.f32 %y, 0f40000000;\s+fma.rn.f32 %y, %y, %x, 0fBF800000;\s+st.global/,
  );
});

const HEADER = '.version 8.0\n.target sm_90\n.address_size 64\n';

test.each(['sandbox', 'remap-blocks', 'fuse-multiply-add', 'launch-bindings'])(
  '%s is under 40 lines',
  (name) => expect(readExample(`${name}.ts`).trimEnd().split('\n').length).toBeLessThan(40),
);

describe.each(listFixtureLaunches())('$name', ({ text, kernel, createOptions }) => {
  const input = parse(text);

  test('trace-memory logs the global accesses that the interpreter observes', () => {
    const { module, sites } = traceMemory(input, 1 << 16);
    // The elements that each lane of a `wmma` access transfers are unspecified.
    const isCollective = (node) => memoryAccesses(node)[0].isWarpCollective;
    const siteSet = new Set(sites);
    const expected: string[] = [];
    const program = loadProgram(module);
    program.launchKernel(kernel, {
      ...createOptions(),
      onMemoryAccess({ instruction, address, size, memory }) {
        // A generic address of constant memory is in the global window.
        const isGlobal =
          memory?.space === 'global' || (memory?.space === 'const' && siteSet.has(instruction));
        if (!isGlobal || instruction.start < 0 || isCollective(instruction)) return;
        expect(siteSet.has(instruction), print(instruction)).toBe(true);
        expected.push(`${sites.indexOf(instruction)} ${address} ${size}`);
      },
    });
    const log = new DataView(program.readVariable('trace_log').buffer);
    const [count] = new BigUint64Array(program.readVariable('trace_count').buffer);
    const actual = Array.from({ length: Number(count) }, (_, index) => {
      const [site, size] = [8, 12].map((offset) => log.getUint32(16 * index + offset, true));
      return isCollective(sites[site])
        ? []
        : `${site} ${log.getBigUint64(16 * index, true)} ${size}`;
    }).flat();
    expect(actual.sort()).toEqual(expected.sort());
  });

  test("count-blocks equals the interpreter's profile", () => {
    const { executionCounts } = loadProgram(input).launchKernel(kernel, {
      ...createOptions(),
      profile: true,
    });
    const { module, blocks } = countBlocks(input);
    const graphs = new Map(
      [...controlFlowGraphs(input)].map((graph) => [graph.function.id.name, graph]),
    );
    const expected = blocks.map(({ function: name, block }) =>
      BigInt(executionCounts.get(graphs.get(name).blocks[block].instructions[0]) ?? 0),
    );
    const program = loadProgram(module);
    program.launchKernel(kernel, createOptions());
    expect([...new BigUint64Array(program.readVariable('block_counts').buffer)]).toEqual(expected);
  });
});

describe('sandbox', () => {
  const program = loadProgram(
    sandbox(
      parse(`${HEADER}.global .u32 one = 1;
      .func store(.reg .u64 p) { .reg .b32 v; ld.global.u32 v, [one]; st.u32 [p], v; }
      .entry k(.param .u64 data, .param .s64 offset) {
        .reg .b64 a, b; ld.param.u64 a, [data]; ld.param.u64 b, [offset];
        add.u64 a, a, b; call store, (a); }`),
    ),
  );
  /** Stores at `offset` in a buffer of 16 bytes, of which the first 10 are allowed. */
  const storeAt = (offset) => {
    const data = new Uint32Array(4);
    const regions = { buffer: BigUint64Array.of(0n, 10n, 0n), pointers: { 0: data } };
    program.launchKernel('k', { grid: 1, block: 1, arguments: [data, offset, regions] });
    return [...data];
  };

  test('allows module variables and regions', () => expect(storeAt(4)).toEqual([0, 1, 0, 0]));

  test.each([-4, 8, 12, 4096])('traps in a callee at offset %i', (offset) => {
    const diagnostics = [expect.objectContaining({ code: 'trap' })];
    expect(() => storeAt(offset)).toThrow(expect.objectContaining({ diagnostics }));
  });
});

test.each([
  [1, [3, 2, 1, 0]],
  [2, [2, 3, 0, 1]],
])('remap-blocks reverses clusters of %i', (cluster, expected) => {
  // The interpreter runs blocks in order, so the counter is the original block index.
  const module = parse(`${HEADER}.global .u32 next;
    .entry k(.param .u64 data) { .reg .b32 i, slot; .reg .b64 a;
      mov.u32 i, %ctaid.x; atom.global.add.u32 slot, [next], 1;
      ld.param.u64 a, [data]; mad.wide.u32 a, slot, 4, a; st.global.u32 [a], i; }`);
  const order = new Uint32Array(4);
  loadProgram(remapBlocks(module)).launchKernel('k', {
    grid: 4,
    block: 1,
    cluster,
    arguments: [order],
  });
  expect([...order]).toEqual(expected);
});

test('fuse-multiply-add rounds once, and skips instructions with a rounding modifier', () => {
  const computeResidual = (rounding) => {
    const module = parse(`${HEADER}.entry k(.param .u64 data) { .reg .f32 x, y; .reg .b64 a;
      ld.param.u64 a, [data]; ld.global.f32 x, [a]; mul${rounding}.f32 y, x, x; mov.f32 x, -1.0;
      add.f32 y, x, y; st.global.f32 [a], y; }`);
    const data = Float32Array.of(1 + 2 ** -13);
    loadProgram(fuseMultiplyAdd(module)).launchKernel('k', {
      grid: 1,
      block: 1,
      arguments: [data],
    });
    return data[0];
  };
  expect([computeResidual(''), computeResidual('.rn')]).toEqual([2 ** -12 + 2 ** -26, 2 ** -12]);
});

test('launch-bindings generates a typed function that launches the kernel', async () => {
  const code = generateBindings(saxpy);
  expect(code).toContain('[number, number, ArrayBufferView, ArrayBufferView]');
  const url = `data:text/javascript,${encodeURIComponent(stripTypeScriptTypes(code))}`;
  const { bindKernels } = await import(/* @vite-ignore */ url);
  const y = Float32Array.of(10, 20);
  bindKernels(loadProgram(saxpy)).saxpy({ grid: 1, block: 2 }, 2, 3, Float32Array.of(1, 2), y);
  expect([...y]).toEqual([13, 26]);
});

test('build-kernel evaluates the polynomial', () => {
  const values = Float32Array.of(0, 1, 2);
  const program = loadProgram(polynomialKernel('line', [2, -1]));
  program.launchKernel('line', { grid: 1, block: 4, arguments: [values, 3] });
  expect([...values]).toEqual([-1, 1, 3]);
});
