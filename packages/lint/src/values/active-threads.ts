import { computeBlockIndices, computeBlockOrder, computeBranchTargets } from '../block-order.ts';
import { negatePredicate } from './arithmetic.ts';
import type { ThreadSet } from './block-shape.ts';
import type { Evaluator } from './evaluator.ts';
import type { Invocation } from './invocation.ts';
import { getThreadNumber } from './lanes.ts';
import { createOpaque, getVariation, type Value } from './value.ts';

/** The threads that can execute an instruction. */
export interface ActiveThreads {
  readonly threads: ThreadSet;
  /** True if all of them execute it whenever one does. */
  readonly isExact: boolean;
  /** True if it depends on a condition about which nothing is known. */
  readonly hasOpaqueCondition: boolean;
}

const NO_THREADS: ActiveThreads = { threads: [], isExact: true, hasOpaqueCondition: false };

/** Returns the threads that reach the instruction at `index` and satisfy its guard. */
export function getActiveThreads(invocation: Invocation, index: number): ActiveThreads {
  return filterThreads(getReachingThreads(invocation, index), invocation.readGuard(index));
}

/** Returns the threads that reach the instruction at `index`. */
export function getReachingThreads(invocation: Invocation, index: number): ActiveThreads {
  const block = invocation.fn.getCached(computeBlockIndices)[index]!;
  return invocation.getCached(computeBlockThreads).get(block) ?? NO_THREADS;
}

function filterThreads(active: ActiveThreads, predicate: Value | undefined): ActiveThreads {
  if (!predicate) return active;
  if (predicate.base) {
    const isUniform = getVariation(predicate) === 'uniform' || predicate.base.isGridBound;
    const hasOpaqueCondition = active.hasOpaqueCondition || getVariation(predicate) === 'opaque';
    return isUniform ? active : { threads: active.threads, isExact: false, hasOpaqueCondition };
  }
  if (!predicate.lanes) return predicate.offset & 1 ? active : NO_THREADS;
  let { isExact } = active;
  const threads = active.threads.filter((thread) => {
    const number = getThreadNumber(predicate, thread);
    isExact &&= !Number.isNaN(number);
    return Number.isNaN(number) || number & 1;
  });
  return { ...active, threads, isExact };
}

/** Returns the predicate under which control passes from one block to its successor, if it has a guard. */
export function readEdgeCondition(
  invocation: Evaluator,
  from: number,
  to: number,
): Value | undefined {
  const { first, instructions, successors } = invocation.fn.graph.blocks[from]!;
  const index = first + instructions.length - 1;
  const { description } = invocation.facts[index] ?? {};
  const target = invocation.fn.getCached(computeBranchTargets)[from]!;
  if (!description?.isTerminator) return undefined;
  if (description.isBranch && target < 0) return createOpaque();
  const guard = invocation.readGuard(index);
  if (!guard || (to === target && successors.length === 1 && to === from + 1)) return undefined;
  return to === target ? guard : negatePredicate(guard);
}

export function uniteThreads(a: ThreadSet, b: ThreadSet): ThreadSet {
  if (a === b || a.length === 0 || b.length === 0) return a.length === 0 ? b : a;
  const union: number[] = [];
  for (let i = 0, j = 0; i < a.length || j < b.length;) {
    const thread = Math.min(a[i] ?? Infinity, b[j] ?? Infinity);
    union.push(thread);
    if (a[i] === thread) i++;
    if (b[j] === thread) j++;
  }
  return union.length === a.length ? a : union.length === b.length ? b : union;
}

function getEntryThreads({ fn, caller, shape, iteration }: Invocation): ActiveThreads {
  if (iteration)
    return getReachingThreads(iteration.outer, fn.graph.blocks[iteration.loop.header]!.first);
  if (caller) return getActiveThreads(caller.invocation, caller.call.index);
  return { threads: shape.threads, isExact: fn.node.kind === 'entry', hasOpaqueCondition: false };
}

function computeBlockThreads(invocation: Invocation): Map<number, ActiveThreads> {
  const { fn, shape, iteration } = invocation;
  const order = fn.getCached(computeBlockOrder);
  const [first, ...blocks] = iteration
    ? order.blocks.slice(
        order.ranks[iteration.loop.header],
        order.loopEnds.get(iteration.loop)! + 1,
      )
    : order.blocks;
  const results = new Map([[first!, getEntryThreads(invocation)]]);
  for (const block of blocks) {
    const dominator = fn.dominators.immediate[block]!;
    if (
      fn.postDominators.dominates(block, dominator) &&
      fn.graph.blocks[block]!.predecessors.length > 1
    ) {
      results.set(block, results.get(dominator)!);
      continue;
    }
    let threads: ThreadSet = [];
    let isExact = true;
    let hasOpaqueCondition = false;
    for (const predecessor of fn.graph.blocks[block]!.predecessors) {
      const source = results.get(predecessor);
      if (!source) {
        // The other entry of an irreducible loop can add any thread.
        if (order.ranks[predecessor]! < 0 || fn.dominators.dominates(block, predecessor)) continue;
        threads = shape.threads;
        isExact = false;
      } else {
        const incoming = filterThreads(source, readEdgeCondition(invocation, predecessor, block));
        threads = uniteThreads(threads, incoming.threads);
        if (incoming.threads.length === 0) continue;
        isExact &&= incoming.isExact;
        hasOpaqueCondition ||= incoming.hasOpaqueCondition;
      }
    }
    results.set(block, { threads, isExact, hasOpaqueCondition });
  }
  return results;
}
