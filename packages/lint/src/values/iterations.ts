// Evaluates a loop whose induction variables have constant steps in particular iterations.
import type { Loop } from '@ptx/analysis';
import type { Operand } from '@ptx/ast';
import { computeBlockIndices, isInLoop } from '../block-order.ts';
import { getActiveThreads, readEdgeCondition } from './active-threads.ts';
import type { Invocation } from './invocation.ts';
import { getThreadNumber } from './lanes.ts';
import { subtractValues } from './value.ts';

/** Returns the invocation in each of these iterations of the innermost loop around `index`. */
export function findLoopIterations(
  invocation: Invocation,
  index: number,
  counts: readonly number[],
): Invocation[] {
  const loop = getLoop(invocation, index);
  return loop ? counts.map((count) => invocation.selectIteration(loop, count)) : [];
}

/**
 * Returns the invocation in the first and last iterations of the loop around `index`, if constants
 * decide how often thread 0 runs it. The exit test can skip the body in the last one.
 */
export function findBoundaryIterations(invocation: Invocation, index: number): Invocation[] {
  const loop = getLoop(invocation, index);
  const lastCount =
    loop &&
    invocation
      .getCached(createTripCountCache)
      .getOrInsertComputed(loop, () => findLastIteration(invocation, loop));
  if (lastCount === undefined || lastCount === null)
    return loop ? findLoopIterations(invocation, index, [0]) : [];
  return findLoopIterations(invocation, index, [
    ...new Set([0, Math.max(lastCount - 1, 0), lastCount]),
  ]);
}

/** Whether thread 0 executes the instruction at `index` whenever it runs this iteration. */
export function isExecutedByFirstThread(iteration: Invocation, index: number): boolean {
  const { threads, isExact } = getActiveThreads(iteration, index);
  return isExact && threads[0] === 0;
}

const createTripCountCache = () => new Map<Loop, number | undefined>();

function getLoop({ fn }: Invocation, index: number): Loop | null {
  return fn.loops.innermost[fn.getCached(computeBlockIndices)[index]!] ?? null;
}

function findLastIteration(invocation: Invocation, loop: Loop): number | undefined {
  const { fn } = invocation;
  // -1 represents the edge that leaves the function.
  const exits = loop.blocks.flatMap((from) => {
    const { successors, exit, fallsOffEnd } = fn.graph.blocks[from]!;
    const targets = successors.filter((to) => !isInLoop(fn, loop, to));
    return (exit || fallsOffEnd ? [...targets, -1] : targets).map((to) => [from, to] as const);
  });
  if (exits.length !== 1) return undefined;
  const [from, to] = exits[0]!;
  const comparison = findComparison(invocation, from);
  if (
    comparison === undefined ||
    !loop.latches.every((latch) => fn.dominators.dominates(from, latch))
  )
    return undefined;
  const [first, second] = [0, 1].map((count) => {
    const iteration = invocation.selectIteration(loop, count);
    const [, a, b] = iteration.instructions[comparison]!.operands;
    const difference = subtractValues(
      iteration.readOperand(comparison, a),
      iteration.readOperand(comparison, b),
    );
    return difference.base ? NaN : getThreadNumber(difference, 0);
  }) as [number, number];
  // The compared difference is linear, so the condition can first change where it reaches zero.
  const crossing = Math.ceil(first / (first - second));
  if (!(crossing >= 0 && crossing < Infinity)) return undefined;
  return [0, 1, crossing, crossing + 1]
    .toSorted((a, b) => a - b)
    .find((count) => {
      const condition = readEdgeCondition(invocation.selectIteration(loop, count), from, to);
      return condition?.base === null && getThreadNumber(condition, 0) === 1;
    });
}

/** Returns the index of the comparison that decides the branch of `block`. */
function findComparison(
  { fn, instructions, facts }: Invocation,
  block: number,
): number | undefined {
  const { first, instructions: blockInstructions } = fn.graph.blocks[block]!;
  let index = first + blockInstructions.length - 1;
  for (let operand = instructions[index]!.guard?.predicate as Operand | undefined; operand;) {
    const id = fn.ssa.getInputValue(index, operand);
    const definition = id < 0 ? undefined : fn.ssa.getDefinition(id);
    if (definition?.kind !== 'write') return undefined;
    index = definition.index;
    const { operands } = instructions[index]!;
    if (facts[index]!.operation?.kind === 'compare') return index;
    operand = operands.length === 2 ? operands[1] : undefined;
  }
  return undefined;
}
