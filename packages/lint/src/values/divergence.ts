// Finds the convergent instructions that only some threads of a warp or block reach.

import type { Instruction } from '@ptx/ast';
import type { FunctionAnalyses } from '../analyses.ts';
import { computeBlockIndices, computeBlockOrder, isInLoop } from '../block-order.ts';
import { getCallee, indexCalls } from '../call-facts.ts';
import {
  computeEffectPostDominators,
  computeReturnPostDominators,
  findBlocksBeforeEffects,
  findBlocksBeforeReturns,
  hasLaterEffect,
  isReturnBlock,
} from '../early-exits.ts';
import { collectFacts } from '../instruction-facts.ts';
import { getActiveThreads, getReachingThreads, readEdgeCondition } from './active-threads.ts';
import type { ThreadSet } from './block-shape.ts';
import type { Invocation } from './invocation.ts';
import { hasConvergentInstruction } from './invocations.ts';
import { getThreadNumber, WARP_SIZE } from './lanes.ts';
import { getSample, getVariation, type Value } from './value.ts';

/** A convergent instruction, which can be in a callee. */
export interface ConvergentInstruction {
  readonly invocation: Invocation;
  readonly index: number;
  /** The instruction itself, or the call that leads to it from the function with the condition. */
  readonly site: Instruction;
  readonly siteIndex: number;
}

/** One side of a branch or guard whose condition differs between the threads of a block. */
export interface DivergentPath {
  /** The index of the branch or of the guarded instruction. */
  readonly conditionIndex: number;
  readonly condition: Value;
  /** The convergent instructions that only this side reaches before the sides reconverge. */
  readonly instructions: readonly ConvergentInstruction[];
  /** The same for the other side. */
  readonly otherInstructions: readonly ConvergentInstruction[];
  /** The block at which the sides reconverge, if they do. */
  readonly join: number | null;
  /** True if the other threads exit without running code that these threads also run. */
  readonly doOthersExit: boolean;
}

/** The threads at a condition, split by its value in one launch. */
export interface ThreadSplit {
  /** The threads that take the path and execute the instruction. */
  readonly threads: ThreadSet;
  readonly otherThreads: ReadonlySet<number>;
}

/** Call it through `Invocation.getCached`. */
export function findDivergentPaths(invocation: Invocation): DivergentPath[] {
  const { fn } = invocation;
  if (!hasConvergentInstruction(fn)) return [];
  return [...findGuardedPaths(invocation), ...findBranchPaths(invocation)];
}

export function splitThreads(
  owner: Invocation,
  path: DivergentPath,
  target: ConvergentInstruction,
): ThreadSplit {
  const { condition, conditionIndex } = path;
  const sample = { offset: condition.offset, lanes: getSample(condition) };
  const { threads, hasOpaqueCondition } = getActiveThreads(target.invocation, target.index);
  // In a callee, the unknown condition can be what makes the call correct.
  if (hasOpaqueCondition && target.invocation !== owner)
    return { threads: [], otherThreads: new Set() };
  const reachingThreads = getReachingThreads(owner, conditionIndex).threads;
  return {
    threads: threads.filter((thread) => getThreadNumber(sample, thread) % 2 === 1),
    otherThreads: new Set(
      reachingThreads.filter((thread) => getThreadNumber(sample, thread) % 2 === 0),
    ),
  };
}

/** Whether `condition` differs within a warp, whichever threads evaluate it. */
export function canSplitWarp(condition: Value): boolean {
  const numbers = getSample(condition)!.getNumbers();
  return numbers.some((number, thread) => number !== numbers[thread - (thread % WARP_SIZE)]);
}

function isThreadDependent(condition: Value | undefined): condition is Value {
  const variation = condition && getVariation(condition);
  return variation === 'indexed' || variation === 'loaded';
}

function findGuardedPaths(invocation: Invocation): DivergentPath[] {
  const { fn, instructions } = invocation;
  const blockIndices = fn.getCached(computeBlockIndices);
  const guardedIndices = fn
    .getCached(findConvergentIndices)
    .flatMap((indices) => indices.filter((index) => instructions[index]!.guard));
  return guardedIndices.flatMap((index, position) => {
    const condition = invocation.readGuard(index);
    if (!isThreadDependent(condition)) return [];
    const neighbors = [guardedIndices[position - 1], guardedIndices[position + 1]].filter(
      (other): other is number =>
        other !== undefined && blockIndices[other] === blockIndices[index],
    );
    return {
      conditionIndex: index,
      condition,
      instructions: expandCalls(invocation, [index]),
      otherInstructions: expandCalls(invocation, neighbors),
      join: blockIndices[index]!,
      doOthersExit: !continuesWithEffect(invocation, index),
    };
  });
}

function findBranchPaths(invocation: Invocation): DivergentPath[] {
  const { fn, caller } = invocation;
  const { blocks } = fn.graph;
  // Only a conditional branch can diverge.
  if (!blocks.some(({ successors }) => successors.length === 2)) return [];
  const callerContinues =
    caller !== null && continuesWithEffect(caller.invocation, caller.call.index);
  const hasEffects = fn.getCached(
    callerContinues ? findBlocksBeforeReturns : findBlocksBeforeEffects,
  );
  const computeTree = callerContinues ? computeReturnPostDominators : computeEffectPostDominators;
  const nextRanks = fn.getCached(computeNextConvergentRanks);
  const convergentIndices = fn.getCached(findConvergentIndices);
  const paths: DivergentPath[] = [];
  // Regions can overlap, which would make their total size quadratic.
  let remainingWork = 10_000 + 50 * blocks.length;

  function collectRegion(start: number, join: number | null): Set<number> {
    const region = new Set(start === join ? [] : [start]);
    for (const block of region) {
      for (const next of blocks[block]!.successors)
        if (next !== join && hasEffects[next]) region.add(next);
    }
    remainingWork -= region.size;
    return region;
  }

  for (const { index, first, instructions, successors, reachable } of blocks) {
    if (remainingWork < 0) break;
    if (!reachable || successors.length !== 2 || !successors.every((block) => hasEffects[block]))
      continue;
    if (nextRanks[index] === Infinity && !fn.loops.innermost[index]) continue;
    const join = fn.getCached(computeTree).immediate[index] ?? null;
    if (!mayEncloseConvergentBlock(fn, index, join)) continue;
    if (!isThreadDependent(invocation.readGuard(first + instructions.length - 1))) continue;
    const regions = successors.map((block) => collectRegion(block, join)) as [
      Set<number>,
      Set<number>,
    ];
    const exclusiveIndices = regions.map((region, side) =>
      [...region]
        .filter((block) => !regions[1 - side]!.has(block))
        .flatMap((block) => convergentIndices[block]!),
    );
    exclusiveIndices.forEach((indices, side) => {
      const condition =
        indices.length > 0 ? readEdgeCondition(invocation, index, successors[side]!) : undefined;
      if (!isThreadDependent(condition)) return;
      const otherRegion = regions[1 - side]!;
      const doOthersReturn =
        callerContinues && otherRegion.values().some((block) => isReturnBlock(blocks[block]!));
      paths.push({
        conditionIndex: first + instructions.length - 1,
        condition,
        instructions: expandCalls(invocation, indices),
        otherInstructions: expandCalls(invocation, exclusiveIndices[1 - side]!),
        join,
        doOthersExit: join === null && !doOthersReturn && regions[0].isDisjointFrom(regions[1]),
      });
    });
  }
  return paths;
}

/** A constant-time test that excludes most branches. */
function mayEncloseConvergentBlock(
  fn: FunctionAnalyses,
  block: number,
  join: number | null,
): boolean {
  const { ranks } = fn.getCached(computeBlockOrder);
  const nextRanks = fn.getCached(computeNextConvergentRanks);
  const loop = fn.loops.innermost[block];
  const isForwardRegion =
    join !== null && ranks[join]! > ranks[block]! && (!loop || isInLoop(fn, loop, join));
  return (
    !isForwardRegion ||
    fn.graph.blocks[block]!.successors.some((next) => nextRanks[next]! < ranks[join]!)
  );
}

/** Returns, by block, the lowest rank of a convergent block that it reaches without a back edge. */
function computeNextConvergentRanks(fn: FunctionAnalyses): number[] {
  const { blocks, ranks } = fn.getCached(computeBlockOrder);
  const nextRanks = fn
    .getCached(findConvergentIndices)
    .map((indices, block) => (indices.length > 0 ? ranks[block]! : Infinity));
  for (const block of blocks.toReversed()) {
    for (const next of fn.graph.blocks[block]!.successors) {
      if (ranks[next]! > ranks[block]!)
        nextRanks[block] = Math.min(nextRanks[block]!, nextRanks[next]!);
    }
  }
  return nextRanks;
}

/** Replaces each call in `indices` with the convergent instructions of its callee. */
function expandCalls(owner: Invocation, indices: readonly number[]): ConvergentInstruction[] {
  const expand = (
    invocation: Invocation,
    index: number,
    siteIndex: number,
  ): ConvergentInstruction[] => {
    const call = invocation.fn.getCached(indexCalls).get(index);
    if (!call) return [{ invocation, index, site: owner.instructions[siteIndex]!, siteIndex }];
    const callee = invocation.getCalleeInvocation(call);
    const calleeIndices = callee?.fn.getCached(findConvergentIndices).flat() ?? [];
    return calleeIndices.flatMap((calleeIndex) => expand(callee!, calleeIndex, siteIndex));
  };
  return indices.toSorted((a, b) => a - b).flatMap((index) => expand(owner, index, index));
}

/** Returns, by block, the convergent instructions and the calls that lead to one. */
export function findConvergentIndices(fn: FunctionAnalyses): number[][] {
  const blockIndices = fn.getCached(computeBlockIndices);
  const indices = fn.graph.blocks.map((): number[] => []);
  fn.getCached(collectFacts).forEach(({ description }, index) => {
    const call = description?.isCall && fn.getCached(indexCalls).get(index);
    const callee = call && getCallee(fn, call);
    if (
      callee
        ? hasConvergentInstruction(callee)
        : description?.isConvergent && !description.isTerminator
    ) {
      indices[blockIndices[index]!]!.push(index);
    }
  });
  return indices;
}

function continuesWithEffect({ fn, caller }: Invocation, index: number): boolean {
  return (
    hasLaterEffect(fn, index) ||
    (caller !== null && continuesWithEffect(caller.invocation, caller.call.index))
  );
}
