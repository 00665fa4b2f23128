import { expect, test } from 'vitest';
import {
  AnalysisLimitError,
  analyzePointers,
  callGraph,
  dataFlow,
  loops,
  memoryUse,
  postDominators,
  registerPressure,
  selectFunctions,
} from '../src/index.ts';
import { buildLastGraph, parseModule } from './modules.ts';

const COUNT = 20_000;
const repeatLines = (line: (index: number) => string, count = COUNT) =>
  Array.from({ length: count }, (_, i) => line(i)).join('\n');

test('loops nested deeper than the stack, with every register live through them', () => {
  const graph = buildLastGraph(`.entry k() { .reg .pred p; .reg .b32 r<${COUNT}>;
    ${repeatLines((i) => `mov.b32 r${i}, 0; H${i}: @p bra E${i};`)}
    ${repeatLines((i) => COUNT - 1 - i).replace(/\d+/g, 'not.b32 r$&, r$&; bra H$&; E$&:')} ret; }`);
  expect(loops(graph).loops.at(-1)!.depth).toBe(COUNT);
  expect(postDominators(graph).dominates(graph.blocks.length - 1, 0)).toBe(true);
  expect(registerPressure(dataFlow(graph)).registers).toBe(COUNT);
});

test('a chain of calls longer than the stack', () => {
  const module = parseModule(`.shared .u32 s; .func f0() { st.shared.u32 [s], 0; }
    ${repeatLines((i) => `.func f${i + 1}() { .local .u32 a; call f${i}; }`)}
    .entry k() { call f${COUNT}; }`);
  expect([...memoryUse(module).values()]).toMatchObject([{ shared: 4, local: 4 * COUNT }]);
  expect(callGraph(module).reachableFrom(['k']).size).toBe(COUNT + 3);
});

test('pointer provenance follows a chain of calls longer than the stack', () => {
  const depth = 5000;
  const createFunction = (index: number, body: string) =>
    `.func f${index}(.reg .b64 p) { ${body} }`;
  const module = parseModule(`${createFunction(0, 'st.u32 [p], 0;')}
    ${repeatLines((i) => createFunction(i + 1, `add.u64 p, p, 1; call f${i}, (p);`), depth)}
    .entry k(.param .u64 data) { .reg .b64 p; ld.param.u64 p, [data]; call f${depth}, (p); }`);
  const [access] = analyzePointers(module).getAccesses(selectFunctions(module)[0]!);
  expect(access!.provenance.origins).toMatchObject([{ name: 'data', offset: depth }]);
});

test('rejects branch tables that expand beyond the limit', () => {
  const body = `T: .branchtargets L<6000>; ${Array.from({ length: 6000 }, (_, i) => `L${i}: brx.idx r, T;`).join('\n')}`;
  expect(() => buildLastGraph(`.entry k() { .reg .b32 r; ${body} }`)).toThrow(AnalysisLimitError);
});
