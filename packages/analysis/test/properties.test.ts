import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  dataFlow,
  dominators,
  liveness,
  loops,
  postDominators,
  registerPressure,
} from '../src/index.ts';
import { buildKernelGraph } from './modules.ts';

// Each analysis is compared with its definition, computed by brute-force search on random
// programs.

const BLOCKS = 12;
const register = fc.nat(70).map((index) => `%r${index}`);
const guard = fc.constantFrom('', '@%p0 ');
const step = fc.tuple(guard, register, register).map(([g, d, a]) => `${g}not.b32 ${d}, ${a};`);
const end = fc.oneof(
  { weight: 5, arbitrary: fc.tuple(guard, fc.nat(BLOCKS - 1)).map(([g, to]) => `${g}bra L${to};`) },
  { weight: 1, arbitrary: fc.constantFrom('ret;', '@%p0 exit;', 'membar.gl;') },
);
const program = fc
  .array(fc.tuple(fc.array(step, { maxLength: 8 }), end), { minLength: BLOCKS, maxLength: BLOCKS })
  .map((blocks) =>
    blocks.map(([steps, last], at) => `L${at}: ${steps.join(' ')} ${last}`).join('\n'),
  );

const checkProperty = (check, numRuns = 200) =>
  fc.assert(
    fc.asyncProperty(program, (body) => check(buildKernelGraph(body))),
    { seed: 5, numRuns },
  );

function findReachable(starts, next, isBoundary = (_) => false) {
  const seen = new Set<number>(starts);
  for (const at of seen) if (!isBoundary(at)) for (const to of next(at)) seen.add(to);
  return seen;
}

test('dominators', () =>
  checkProperty((graph) => {
    const exits = graph.blocks.filter((block) => block.exit || block.fallsOffEnd);
    for (const [tree, roots, side] of [
      [dominators(graph), [0], 'successors'],
      [postDominators(graph), exits.map(({ index }) => index), 'predecessors'],
    ]) {
      const next = (at) => graph.blocks[at][side];
      const all = [...findReachable(roots, next)];
      for (const a of all) {
        const around = findReachable(roots, next, (at) => at === a);
        expect(all.filter((b) => tree.dominates(a, b))).toEqual(
          all.filter((b) => b === a || !around.has(b)),
        );
      }
    }
  }));

test('loops', () =>
  checkProperty((graph) => {
    const { dominates } = dominators(graph);
    const getReachablePredecessors = (at) =>
      graph.blocks[at].predecessors.filter((p) => graph.blocks[p].reachable);
    const expected = graph.blocks.flatMap(({ index }) => {
      const latches = getReachablePredecessors(index).filter((source) => dominates(index, source));
      const body = findReachable(
        [index, ...latches],
        getReachablePredecessors,
        (at) => at === index,
      );
      return latches.length > 0 ? [[index, [...body].sort((a, b) => a - b)]] : [];
    });
    expect(new Map(loops(graph).loops.map((loop) => [loop.header, loop.blocks]))).toEqual(
      new Map(expected),
    );
  }));

test('chains, liveness and pressure', () =>
  checkProperty((graph) => {
    const flow = dataFlow(graph);
    const live = liveness(flow);
    const { instructions, blocks } = graph;
    const blockByIndex = blocks.flatMap((block) => block.instructions.map(() => block));
    const next = (at) =>
      blockByIndex[at] === blockByIndex[at + 1]
        ? [at + 1]
        : blockByIndex[at].successors.map((to) => blocks[to].first);
    const getIndices = (list) => list.map((each) => instructions.indexOf(each));
    const after = instructions.map(() => []);
    for (const each of flow.registers) {
      const writes = getIndices(flow.definitions(each));
      const killsDefinition = (at) => writes.includes(at) && instructions[at].guard === null;
      const reached = instructions.map((_, at) => findReachable(next(at), next, killsDefinition));
      const fromEntry = findReachable([0], next, killsDefinition);
      const reads = getIndices(flow.uses(each));
      const uses = reached.map((set) => reads.filter((at) => set.has(at)));
      uses.forEach((matches, at) => matches.length > 0 && after[at].push(each));
      expect(instructions.map((_, at) => getIndices(flow.reachedUses(at, each))).join(';')).toBe(
        uses.join(';'),
      );
      expect(
        instructions.map((_, at) => getIndices(flow.reachingDefinitions(at, each))).join(';'),
      ).toBe(
        instructions
          .map((_, at) => [
            ...(fromEntry.has(at) ? [-1] : []),
            ...writes.filter((from) => reached[from].has(at)),
          ])
          .join(';'),
      );
    }
    const formatIndices = (list) => list.map(({ index }) => index).join();
    expect(instructions.map((_, at) => formatIndices(live.liveAfter(at)))).toEqual(
      after.map(formatIndices),
    );
    const counts = instructions.map((_, at) =>
      blockByIndex[at].reachable ? live.liveBefore(at).filter(({ bits }) => bits > 1).length : 0,
    );
    expect(registerPressure(flow).registers).toBe(Math.max(...counts));
  }, 40));
