import { iterateItems, parse } from '@ptx/parser';
import { describe, expect, test } from 'vitest';
import { readFixtures } from '../../../tools/testing/index.ts';
import {
  describeGraph,
  findUnknownPatterns,
  iterateStatistics,
  matcher,
  query,
  sourceLocations,
  statistics,
  summarize,
  summarizeItems,
  toDot,
  toMermaid,
} from '../src/index.ts';
import { buildKernelGraph, parseModule } from './modules.ts';

describe('source locations', () => {
  const module = parseModule(`
    .entry k() {
      membar.cta;
      .loc 1 10 3
      membar.gl;
      .loc 2 20 5, function_name outer, inlined_at 1 10 3
      .loc 2 30 7, function_name outer+2, inlined_at 2 20 5
      { membar.sys; }
      .loc 3 1 1, function_name missing, inlined_at 1 99 1
      ret;
    }
    .entry next() { ret; }
    .file 1 "main.cu"
    .file 2 "math.h"
    .section .debug_str { .b8 0 outer: .b8 102, 0 .b8 0x67, 195, 169, 0 }`);
  const getInlineChain = (location) =>
    location
      ? [
          `${location.functionName} ${location.path}:${location.line}:${location.column}`,
          ...getInlineChain(location.inlinedAt),
        ]
      : [];

  test('follow inlined_at to the end, and stop with the function', () => {
    expect([...sourceLocations(module).values()].map(getInlineChain)).toEqual([
      ['null main.cu:10:3'],
      ['gé math.h:30:7', 'f math.h:20:5', 'null main.cu:10:3'],
      ['null null:1:1', 'null main.cu:99:1'],
    ]);
  });

  test('are included in query matches', () => {
    expect(query(module, 'membar').map(({ location }) => location?.line)).toEqual([
      undefined,
      10,
      30,
    ]);
    expect(query(module, 'ret', { kernel: 'next' }).map((match) => match.function.id.name)).toEqual(
      ['next'],
    );
  });
});

describe('patterns', () => {
  test.each([
    ['ld.global', 'ld.volatile.u32.global', true],
    ['ld.f32.global', 'ld.global.nc.v4.f32', true],
    ['ld.global', 'ldu.global.u32', false],
    ['ld.global', 'ld.u32', false],
    ['ld.shared', 'ld.shared::cta.u32', true],
    ['ld.shared::cluster', 'ld.shared.u32', false],
    ['.f16', 'add.f16x2', false],
    ['.f16*', 'add.f16x2', true],
    ['ld|st.local', 'st.local.u8', true],
    ['atom, red', 'red.global.add.u32', true],
    ['cvt.f64.f32', 'cvt.rn.f32.f64', false],
    ['cvt.f32.f32', 'cvt.f32.f16', false],
    ['cvt.f32.f64.rn', 'cvt.rn.f32.f64', true],
  ])('%s on %s', (pattern, text, expected) => {
    expect(matcher(pattern)(buildKernelGraph(`${text} %r0;`).instructions[0]!)).toBe(expected);
  });

  test.each([
    ['%ctaid', 'mov.u32 %r0, %ctaid.y', true],
    ['%ctaid.x', 'mov.u32 %r0, %ctaid.y', false],
    ['%tid', 'mov.u32 %r0, %ntid.x', false],
    ['%tid|%ntid', 'mov.u32 %r0, %ntid.x', true],
    ['%r1', 'mov.u32 %r10, 0', false],
    ['%r1', 'ld.shared.v2.u32 {%r0, %r2}, [%r1+4]', true],
    ['%p', '@!%p ret', true],
    ['%clock*', 'mov.u64 %rd0, %clock64', true],
    ['cvt %tid', 'mov.u32 %r0, %tid.x', false],
    ['mov.u32 %tid', 'mov.u32 %r0, %tid.x', true],
  ])('%s on %s', (pattern, text, expected) => {
    expect(matcher(pattern)(buildKernelGraph(`${text};`).instructions[0]!)).toBe(expected);
  });

  test.each([
    [
      'ld|st.global, ld.global|shared.u8, .f64, mma.m16*, cvt.f32.f64, ld.shared.shared::cta, %ctaid.x',
      [],
    ],
    ['f32', ['f32']],
    ['ld.gloabl', ['ld.gloabl']],
    ['ld.global|shraed', ['ld.shraed']],
    ['ld.global.shared,add.f32.f64,atom', ['ld.global.shared', 'add.f32.f64']],
    ['add.sat.u64', ['add.sat.u64']],
    ['mov %ctiad|%laneid.x|%lanemask_*', ['%ctiad', '%laneid.x']],
  ])('the unknown parts of %s are %j', (pattern, expected) => {
    expect(findUnknownPatterns(pattern)).toEqual(expected);
  });

  test.each(['', 'ld..global', 'ld.', 'ld global', 'ld|', '(ld)', 'ld,'])(
    'rejects %j',
    (pattern) => {
      expect(() => matcher(pattern)).toThrow(SyntaxError);
    },
  );
});

test('statistics', () => {
  const module = parseModule(`.entry k() { .reg .pred p; .reg .u32 i;
    mov.u32 i, 0; L: add.u32 i, i, 1; add.u32 i, i, 1; setp.lt.u32 p, i, 9; @p bra L; constructor; }`);
  const [figures] = statistics(module);
  expect(figures).toMatchObject({
    instructions: 6,
    blocks: 3,
    loops: 1,
    pressure: { words: 1, predicates: 1 },
  });
  expect(figures!.opcodes.map(({ name, count }) => name + count)).toEqual([
    'add2',
    'bra1',
    'constructor1',
    'mov1',
    'setp1',
  ]);
  expect(figures!.categories).toContainEqual({ name: 'unknown', count: 1 });
  expect(figures!.categories[0]).toEqual({ name: 'integer', count: 2 });
});

test('iterateStatistics equals statistics', () => {
  const module = parseModule(
    '.extern .func f() .noreturn; .entry k() { call f; ret; } .entry j() {}',
  );
  expect([...iterateStatistics(module.items)]).toEqual(statistics(module));
});

test('summarizeItems equals summarize', () => {
  const legacy = '.version 1.3 .target sm_10 .entry k { .param .u32 n; .shared .u32 s; exit; }';
  for (const text of [legacy, ...readFixtures(/calls|reduce/).map((fixture) => fixture.text)])
    expect(summarizeItems(iterateItems(text))).toEqual(summarize(parse(text)));
});

test('a summary lists each name once', () => {
  const text = `.extern .entry far(); .func (.param .b32 r) f(); .func (.param .b32 r) f() { ret; }
    .visible .entry k(.param .u64 .ptr .global .align 16 p) .maxntid 256, 1, 1 { { exit; } ret; }`;
  expect(summarize(parseModule(text, 'sm_90a, debug'))).toMatchObject({
    version: '8.7',
    target: 'sm_90a',
    targetOptions: ['debug'],
    addressSize: 64,
    kernels: [
      {
        name: 'k',
        parameters: [
          {
            name: 'p',
            type: 'u64',
            size: 8,
            align: 8,
            offset: 0,
            pointer: { space: 'global', align: 16 },
          },
        ],
        directives: { maxntid: [256, 1, 1] },
        instructions: 2,
      },
    ],
    functions: [
      { name: 'far', kind: 'entry', defined: false },
      { name: 'f', defined: true, returns: [{ name: 'r', size: 4 }] },
    ],
    counts: { kernels: 1, functions: 2, variables: 0, instructions: 3 },
  });
});

describe('graph export', () => {
  const graph = buildKernelGraph('$L__a: @!%p0 bra $L__a; ret; ret;');
  const hostile = { text: () => '"]\\\n<b>&lt; %%{x}%% $$ `_a_` #1', title: 'a"b' };

  test('DOT', () => {
    expect(toDot(graph, { text: null })).toBe(String.raw`digraph cfg {
  node [shape=box, fontname="monospace"];
  subgraph cluster_0 {
    label="k";
    f0_b0 [label="block 0\l"
      + "$L__a:\l"];
    f0_b1 [label="block 1\l"];
    f0_b2 [label="block 2\l", style=dashed];
    f0_b0 -> f0_b0 [label="!%p0"];
    f0_b0 -> f0_b1 [label="%p0"];
  }
}
`);
    expect(toDot(graph, hostile)).toContain(String.raw`"\"]\\ <b>&amp;lt; %%{x}%% $$`);
  });

  test('Mermaid', () => {
    expect(toMermaid([graph])).toBe(`flowchart TD
  subgraph f0["k"]
    f0_b0["block 0<br/>$L__a#58;<br/>bra"]
    f0_b1["block 1<br/>ret"]
    f0_b2["block 2<br/>ret"]
    style f0_b2 stroke-dasharray: 5 5
    f0_b0 -->|"!%p0"| f0_b0
    f0_b0 -->|"%p0"| f0_b1
  end
`);
    expect(toMermaid(graph, hostile)).toContain(
      '<br/>#34;]#92; #60;b#62;#38;lt; #37;%{x}#37;% #36;$ #96;#95;a#95;#96; #35;1"]',
    );
  });

  test('JSON', () => {
    const data = describeGraph(graph);
    expect(JSON.parse(JSON.stringify(data))).toEqual(data);
    expect(data.blocks[0]).toMatchObject({
      labels: ['$L__a'],
      instructions: ['bra'],
      dominator: null,
      loop: 0,
    });
    expect(data.loops).toEqual([{ header: 0, latches: [0], parent: null, depth: 1 }]);
  });
});

test("a location's path has the characters that nvcc wrote in octal", () => {
  const module = parseModule(String.raw`.entry k() { .loc 1 2 3 ret; } .file 1 "/h/\303\266.cu"`);
  expect(query(module, 'ret')[0].location.path).toBe('/h/ö.cu');
});
