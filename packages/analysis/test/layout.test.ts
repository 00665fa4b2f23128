import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from '@ptx/parser';
import { describe, expect, test } from 'vitest';
import {
  assemble,
  readFixtures,
  hasPrograms,
  runProgram,
  withTemporaryDirectory,
} from '../../../tools/testing/index.ts';
import { memoryUse, parameterLayout, selectFunctions, summarize } from '../src/index.ts';
import { createHeader, parseModule } from './modules.ts';

const MIXED = `.entry k(.param .u8 a, .param .align 1 .u32 b, .param .u8 c, .param .align 32 .b8 d[3],
  .param .u64 .ptr .global .align 64 e, .param .b128 f, .param .u16 g[3], .param .align 64 .b8 h[4],
  .param .v2 .u32 i[2], .param .u8 j) { ret; }`;

function computeLayout(text: string, target?: string) {
  const module = parseModule(text);
  return parameterLayout(module, selectFunctions(module)[0]!, { target });
}
const computeMemory = (text: string) => [...memoryUse(parseModule(text)).values()];

describe('parameters', () => {
  test('each is aligned, and the total has no tail padding', () => {
    const { parameters, size } = computeLayout(MIXED, 'sm_100');
    expect(parameters.map((each) => [each.name, each.offset, each.size, each.align])).toEqual([
      ['a', 0, 1, 1],
      ['b', 4, 4, 4],
      ['c', 8, 1, 1],
      ['d', 32, 3, 32],
      ['e', 40, 8, 8],
      ['f', 48, 16, 16],
      ['g', 64, 6, 2],
      ['h', 128, 4, 64],
      ['i', 136, 16, 8],
      ['j', 152, 1, 1],
    ]);
    expect(size).toBe(153);
  });

  test.each([
    ['sm_80', 32],
    ['sm_90a', 48],
    ['sm_100', 0],
  ])('a tensor map on %s starts at %d', (target, offset) => {
    const layout = computeLayout('.entry k(.param .align 64 .b8 map[128]) { ret; }', target);
    expect([layout.parameters[0]!.offset, layout.size]).toEqual([offset, offset + 128]);
  });

  test('a large buffer starts elsewhere', () => {
    const offsetWith = (size: number) =>
      computeLayout(`.entry k(.param .u8 a, .param .align 64 .b8 b[${size}]) {}`).parameters[1]!
        .offset;
    expect([offsetWith(4288), offsetWith(4289)]).toEqual([32, 64]);
  });

  test.each([
    ['1.3', ['a', 'b', 'c'], 16],
    ['2.0', [], 0],
  ])(
    'in PTX %s the `.param` variables of a body give the parameters %j',
    (version, names, size) => {
      const module = parse(
        `.version ${version} .target sm_10 .entry k { .param .u8 a, b[3]; .param .u64 c; }`,
      );
      const layout = parameterLayout(module, selectFunctions(module)[0]!);
      expect([layout.parameters.map(({ name }) => name), layout.size]).toEqual([names, size]);
    },
  );

  test('reports no storage size for textures and unsized arrays', () => {
    const { parameters, size } = computeLayout(
      '.func f(.param .u8 a, .param .texref t, .param .b8 r[]) {}',
    );
    expect(parameters.map((each) => [each.offset, each.size])).toEqual([
      [0, 1],
      [4, 0],
      [4, null],
    ]);
    expect(size).toBe(4);
  });
});

test('variables take their size from dimensions or an initializer', () => {
  const { variables } = summarize(
    parseModule(`.global .v4 .f32 a[2][3]; .const .u16 b[][2] = {{1, 2}, {3, 4}, {5, 6}};
      .extern .shared .align 16 .b8 c[]; .extern .global .u32 d[]; .visible .global .u32 d[5];`),
  );
  expect(variables.map(({ name, type, size, align }) => [name, type, size, align])).toEqual([
    ['a', 'v4.f32[2][3]', 96, 16],
    ['b', 'u16[][2]', 12, 2],
    ['c', 'b8[]', null, 16],
    ['d', 'u32[5]', 20, 4],
  ]);
});

describe('memory', () => {
  test('a kernel counts only the variables that it and its callees reference', () => {
    const memory = computeMemory(`
      .shared .b8 small[3]; .shared .align 16 .b8 wide[17]; .shared .b8 idle[100];
      .const .u32 table[4]; .const .u32 other[9]; .global .u64 pointer = generic(table);
      .func f() { .local .align 4 .b8 frame[20]; st.shared.u8 [wide], 1; }
      .func g() { .local .align 4 .b8 frame[40]; }
      .entry a() { .local .u64 own; .reg .u64 x; st.shared.u8 [small], 1; call f; call g;
        ld.global.u64 x, [pointer]; }
      .entry b() { .reg .u64 small; mov.u64 small, 1; }`);
    expect(memory).toEqual([
      { shared: 33, local: 48, constant: 16, dynamicShared: false },
      { shared: 0, local: 0, constant: 0, dynamicShared: false },
    ]);
  });

  test('unreferenced variables are placed last', () => {
    const text =
      '.entry k() { .shared .b8 a[10]; .shared .align 16 .b8 b[20]; st.shared.u8 [b], 1; }';
    expect(computeMemory(text)[0]!.shared).toBe(30);
  });

  test.each([
    ['.visible', 129],
    ['', 144],
  ])('orders shared variables by linkage, in a `%s` kernel', (linkage, expected) => {
    const text = `.shared .b8 flag[1];
      ${linkage} .entry k() { .shared .align 16 .b8 tile[128]; st.shared.u8 [flag], 1; st.shared.u8 [tile], 1; }`;
    expect(computeMemory(text)[0]!.shared).toBe(expected);
  });

  test('uses the largest alignment among repeated declarations', () => {
    const text = `.extern .shared .align 64 .b8 d[]; .extern .shared .align 16 .b8 d[];
      .entry k() { .shared .b8 b[1]; st.shared.u8 [b], 1; st.shared.u8 [d], 1; }`;
    expect(computeMemory(text)[0]!.shared).toBe(64);
  });

  test('dynamic shared memory starts at its alignment', () => {
    const text = `.extern .shared .align 16 .b8 d[];
      .entry k() { .shared .b8 b[21]; st.shared.u8 [b], 1; st.shared.u8 [d], 1; }`;
    expect(computeMemory(text)[0]).toMatchObject({ shared: 32, dynamicShared: true });
  });

  test('any dynamic array of the module pads it, and one with a size is static', () => {
    const kernel = '.entry k() { .shared .b8 b[5]; st.shared.u8 [b], 1; st.shared.u8 [s], 1; }';
    const sized = '.extern .shared .b8 s[100];';
    expect(computeMemory(sized + kernel)[0]).toMatchObject({ shared: 105, dynamicShared: false });
    expect(computeMemory(`.extern .shared .b8 d[]; ${sized} ${kernel}`)[0]!.shared).toBe(112);
  });

  test('recursion counts each frame once', () => {
    const text = `.func g(); .func f() { .local .u32 a; call g; } .func g() { .local .u64 b; call f; }
      .entry k() { call f; }`;
    expect(computeMemory(text)[0]!.local).toBe(12);
  });
});

/** Each kernel's `[offset, size]` pairs and total, as `cuobjdump -elf` lists them. */
function readCubinLayouts(text: string) {
  const dump = withTemporaryDirectory({}, (directory) => {
    writeFileSync(join(directory, 'a.cubin'), assemble(text));
    return runProgram('cuobjdump', ['-elf', join(directory, 'a.cubin')]);
  });
  const sections = dump.split(/^\.nv\.info\./m).slice(1);
  return new Map(
    sections.map((section) => {
      const rows = [...section.matchAll(/Ordinal : (\w+)\s+Offset\s+: (\w+)\s+Size\s+: (\w+)/g)];
      const pairs = rows
        .sort((a, b) => Number(a[1]) - Number(b[1]))
        .map((row) => row.slice(2).map(Number));
      const total = Number(
        /EIATTR_CBANK_PARAM_SIZE\s+Format:.*\s+Value:\s+(\w+)/.exec(section)?.[1] ?? 0,
      );
      return [section.split(/\s/, 1)[0], { pairs, total }];
    }),
  );
}

describe.skipIf(!hasPrograms('ptxas', 'cuobjdump'))('against the cubin', () => {
  const written = ['sm_80', 'sm_90', 'sm_100'].map((name) => ({
    name,
    text: createHeader(name) + MIXED,
  }));
  const compiled = readFixtures(/release/);
  test.each([...written, ...compiled])('$name', ({ text }) => {
    const cubin = readCubinLayouts(text);
    const { kernels } = summarize(parse(text));
    expect(kernels).not.toEqual([]);
    for (const { name, parameters, parameterBytes } of kernels) {
      const pairs = parameters.map(({ offset, size }) => [offset, size]);
      expect({ pairs, total: parameterBytes }).toEqual(cubin.get(name));
    }
  });
});

test('an array of size 0 has no size, as in ptxas', () => {
  const { kernels, variables } = summarize(
    parseModule(`.extern .shared .b8 dynamic[0]; .global .u32 table[0] = {1, 2};
      .entry k() { .reg .b32 a; .shared .b8 own[7]; mov.u32 a, dynamic; mov.u32 a, own; }`),
  );
  expect(variables.map(({ size }) => size)).toEqual([null, 8]);
  expect(kernels[0].memory).toMatchObject({ shared: 16, dynamicShared: true });
});
