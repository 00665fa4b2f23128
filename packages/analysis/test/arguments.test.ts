import { parseOutline } from '@ptx/parser';
import { expect, test } from 'vitest';
import * as analysis from '../src/index.ts';
import { buildKernelGraph, createHeader, parseModule } from './modules.ts';

const module = parseModule('.func helper() {} .entry kernel() { call helper; }');
const kernel = module.items.at(-1);

test.each([
  'summarize',
  'memoryUse',
  'callGraph',
  'resolveNames',
  'selectFunctions',
  'sourceLocations',
  'statistics',
])('%s rejects an outline or a string', (name) => {
  expect(() => analysis[name](parseOutline(`${createHeader()}.entry k() { ret; }`))).toThrow(
    'got an Outline',
  );
  expect(() => analysis[name](createHeader())).toThrow('got text');
});

test('validates the module, function and target parameters', () => {
  expect(() => analysis.controlFlowGraph(module, 'kernel')).toThrow('selectFunctions finds one');
  expect(() => analysis.parameterLayout(kernel)).toThrow('Expected a Module');
  expect(() => analysis.parameterLayout(module, kernel, { target: '90' })).toThrow("received '90'");
});

test('reachableFrom accepts a single name', () => {
  expect([...analysis.callGraph(module).reachableFrom('kernel')]).toEqual(['kernel', 'helper']);
});

test('accepts a block in place of its index', () => {
  const graph = buildKernelGraph('mov.u32 %r1, 1; bra L; L: st.u32 [8], %r1;');
  const [first, second] = graph.blocks;
  const { dominates } = analysis.dominators(graph);
  expect([dominates(first, second), dominates(second, first)]).toEqual([true, false]);
  expect(() => dominates(0, 2)).toThrow('from 0 to 1, received 2');
  expect(analysis.liveness(analysis.dataFlow(graph)).liveIn(second)).toMatchObject([
    { name: '%r1' },
  ]);
});

test('rejects a register of another function', () => {
  const graph = buildKernelGraph('mov.u32 %r1, 1;');
  const flow = analysis.dataFlow(graph);
  const [foreign] = analysis.dataFlow(buildKernelGraph('mov.u32 %r1, 2;')).registers;
  expect(() => flow.definitions(foreign)).toThrow('one of the `registers`');
  expect(() => flow.uses('%r1')).toThrow('one of the `registers`');
  expect(flow.definitions(analysis.dataFlow(graph).registers[0])).toEqual(graph.instructions);
});
