import * as analysis from '@ptx/analysis';
import type { Instruction, Module } from '@ptx/ast';
import { parse } from '@ptx/parser';
import { measureMedianTime } from '../measure.ts';
import { formatNumber, printTable } from '../print.ts';
import type { Suite } from '../suite.ts';

type Prepare = (module: Module) => () => unknown;

const buildGraphs = (module: Module) => [...analysis.controlFlowGraphs(module)];

const prepareWithModule =
  (run: (module: Module) => unknown): Prepare =>
  (module) =>
  () =>
    run(module);

const prepareWithGraphs =
  (run: (graph: analysis.ControlFlowGraph) => unknown): Prepare =>
  (module) => {
    const graphs = buildGraphs(module);
    return () => graphs.map((graph) => run(graph));
  };

const prepareWithFlows =
  (run: (flow: analysis.DataFlow) => unknown): Prepare =>
  (module) => {
    const flows = buildGraphs(module).map(analysis.dataFlow);
    return () => flows.map((flow) => run(flow));
  };

/** A flow caches its chains, so each call creates a new one. */
function findDefinitionsOfAllUses(graph: analysis.ControlFlowGraph): void {
  const flow = analysis.dataFlow(graph);
  for (const index of graph.instructions.keys()) {
    for (const register of flow.reads(index)) flow.reachingDefinitions(index, register);
  }
}

/** Results are cached in a flow, so each call creates a new one, and its time is included. */
function prepareQueries<T>(
  analyze: (flow: analysis.DataFlow) => T,
  query: (result: T, index: number, instruction: Instruction) => unknown,
): Prepare {
  return prepareWithGraphs((graph) => {
    const result = analyze(analysis.dataFlow(graph));
    graph.instructions.forEach((instruction, index) => query(result, index, instruction));
  });
}

function findAllPointerAccesses(module: Module): void {
  const pointers = analysis.analyzePointers(module);
  for (const fn of analysis.selectFunctions(module)) pointers.getAccesses(fn);
}

const ANALYSES: Record<string, Prepare> = {
  summarize: prepareWithModule(analysis.summarize),
  summarizeItems: prepareWithModule(({ items }) => analysis.summarizeItems(items)),
  memoryUse: prepareWithModule(analysis.memoryUse),
  callGraph: prepareWithModule(analysis.callGraph),
  sourceLocations: prepareWithModule(analysis.sourceLocations),
  query: prepareWithModule((module) => analysis.query(module, 'ld.global')),
  controlFlowGraphs: prepareWithModule(buildGraphs),
  dominators: prepareWithGraphs(analysis.dominators),
  postDominators: prepareWithGraphs(analysis.postDominators),
  loops: prepareWithGraphs(analysis.loops),
  dataFlow: prepareWithGraphs(analysis.dataFlow),
  reachingDefinitions: prepareWithGraphs(findDefinitionsOfAllUses),
  liveness: prepareWithFlows(analysis.liveness),
  registerPressure: prepareWithFlows(analysis.registerPressure),
  findCallSequences: prepareWithGraphs((graph) => analysis.findCallSequences(graph.function)),
  getSsaForm: prepareWithGraphs((graph) => analysis.getSsaForm(analysis.dataFlow(graph))),
  findDeadInstructions: prepareWithGraphs((graph) =>
    analysis.findDeadInstructions(analysis.dataFlow(graph)),
  ),
  analyzeConstants: prepareQueries(
    analysis.analyzeConstants,
    (constants, index, { operands: [operand] }) =>
      operand && constants.getKnownBits(index, operand),
  ),
  isRemovable: prepareQueries(analysis.analyzeDependences, (dependences, index) =>
    dependences.isRemovable(index),
  ),
  canMove: prepareQueries(analysis.analyzeDependences, (dependences, index) =>
    dependences.canMove(index, Math.max(0, index - 1)),
  ),
  analyzeUniformity: prepareQueries(analysis.analyzeUniformity, (uniformity, index) =>
    uniformity.getExecutionScope(index),
  ),
  analyzePointers: prepareWithModule(findAllPointerAccesses),
  statistics: prepareWithModule(analysis.statistics),
  toDot: prepareWithGraphs(analysis.toDot),
  toMermaid: prepareWithGraphs(analysis.toMermaid),
  describeGraph: prepareWithGraphs(analysis.describeGraph),
};

const repeatLines = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => line(index)).join('\n');
const formatLoad = (i: number) => `.loc 1 ${i} 1\nld.global.u32 %r${i}, [%rd];`;
const formatStore = (i: number) => `st.global.u32 [%rd], %r${i};`;

/** Bodies of `n` instructions on which the textbook algorithms are quadratic. */
const SHAPES: Record<string, (n: number) => string> = {
  'one block, a register for each instruction': (n) =>
    repeatLines(n, (i) => `.loc 1 ${i} 1\nadd.u32 %r${i + 1}, %r${i}, %r${i >> 1};`),
  'every register live across very many blocks': (n) =>
    repeatLines(n / 4, (i) => `${formatLoad(i)} @%p bra A${i}; A${i}:`) +
    repeatLines(n / 4, (i) => `@%p bra B${i}; ${formatStore(i)} B${i}:`),
  'a pointer through divergent joins and calls': (n) =>
    repeatLines(
      n / 5,
      (i) =>
        `@%p bra A${i}; add.u64 %rd, %rd, 4; A${i}: { .param .b64 a; st.param.b64 [a], %rd; call f, (a); } ${formatStore(i)}`,
    ),
  'each loop inside the one before': (n) =>
    repeatLines(n / 4, (i) => `${formatLoad(i)} H${i}: @%p bra E${i};`) +
    repeatLines(
      n / 4,
      (i) => `${formatStore(n / 4 - 1 - i)} bra H${n / 4 - 1 - i}; E${n / 4 - 1 - i}:`,
    ),
};

const SMALL_COUNT = 50_000;
const LARGE_COUNT = 500_000;

function parseKernel(body: string): Module {
  return parse(`.version 8.7\n.target sm_80\n.address_size 64\n.file 1 "a.cu"
    .func f(.param .b64 a) { .reg .b64 %rd; ld.param.b64 %rd, [a]; st.u32 [%rd], 0; }
    .entry k(.param .u64 data) { .reg .pred %p; .reg .b64 %rd; .reg .b32 %r<${LARGE_COUNT + 1}>;
    ld.param.u64 %rd, [data]; mov.u32 %r0, %tid.x; setp.eq.u32 %p, %r0, 0;\n${body}\nret; }`);
}

function reportGrowth(): void {
  for (const [shape, generateBody] of Object.entries(SHAPES)) {
    const [small, large] = [
      parseKernel(generateBody(SMALL_COUNT)),
      parseKernel(generateBody(LARGE_COUNT)),
    ];
    const rows = Object.entries(ANALYSES).map(([name, prepare]) => {
      const smallTime = measureMedianTime(prepare(small), 3);
      const largeTime = measureMedianTime(prepare(large), 1);
      return [name, ...[smallTime, largeTime, largeTime / smallTime].map(formatNumber)];
    });
    printTable(`Ten times the instructions: ${shape}`, [
      ['Analysis', `ms for ${SMALL_COUNT}`, `ms for ${LARGE_COUNT}`, 'growth'],
      ...rows,
    ]);
  }
}

export default {
  isSlow: true,
  jobs: Object.entries(ANALYSES).map(([name, prepare]) => ({
    name,
    prepare: ({ text }) => prepare(parse(text)),
  })),
  reports: [{ name: 'analysis growth', run: reportGrowth }],
} satisfies Suite;
