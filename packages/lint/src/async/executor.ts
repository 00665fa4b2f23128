// Runs a kernel abstractly: all threads together, both sides of each unknown branch, and the first
// iterations of each loop. That gives exact stage addresses and group counts in a pipeline.
import type { BasicBlock, Loop } from '@ptx/analysis';
import { isSystemCall } from '@ptx/isa-table';
import type { FunctionAnalyses } from '../analyses.ts';
import { computeBlockOrder, isInLoop } from '../block-order.ts';
import { createCallTreeTest, findCalledFunctions, getCallee, indexCalls } from '../call-facts.ts';
import { findBlocksBeforeEffects } from '../early-exits.ts';
import { collectFacts, type InstructionFacts } from '../instruction-facts.ts';
import { readEdgeCondition } from '../values/active-threads.ts';
import { getBlockShape, type ThreadSet } from '../values/block-shape.ts';

import { getThreadNumber } from '../values/lanes.ts';
import { getSample, getVariation, type Value } from '../values/value.ts';
import { completeAll } from './completion.ts';
import type { Execution } from './execution.ts';
import { Frame } from './frame.ts';
import { LoopRun } from './loop-run.ts';
import { Observer } from './observer.ts';
import { isResultGroup, PathState, type Fork } from './path-state.ts';
import { computeGlobalSlice, computeSharedSlice } from './slice.ts';
import { Trace, type Hazard } from './trace.ts';

const MIN_STEP_LIMIT = 40_000;
const STEPS_PER_INSTRUCTION = 16;
const MAX_CALL_DEPTH = 24;
/** The cost of a step grows with the number of paths that have not merged. */
const MAX_OPEN_PATHS = 256;

const isSynchronizing = ({ description, role }: InstructionFacts) =>
  Boolean(description?.asyncRole) || role === 'mbarrier-wait';
const hasAsyncOperation = createCallTreeTest(
  ({ description }) => description?.asyncRole === 'start',
);
const hasSynchronization = createCallTreeTest(isSynchronizing);
const hasAsyncResult = createCallTreeTest(({ description }) =>
  isResultGroup(description?.asyncGroup),
);
const hasOtherProxy = createCallTreeTest(({ accesses }) =>
  accesses.some(({ proxy }) => proxy === 'async'),
);

/**
 * Returns the hazards of a kernel, or of a function that the module does not call, including those
 * in callees. Call it through `FunctionAnalyses.getCached`.
 */
export function findHazards(fn: FunctionAnalyses): Hazard[] {
  const isKernel = fn.node.kind === 'entry';
  if (!hasAsyncOperation(fn) || (!isKernel && fn.parent.getCached(findCalledFunctions).has(fn)))
    return [];
  const trace = new Trace(getBlockShape(fn.node));
  const state = new PathState(trace.shape.threads);
  const observer = new Observer(trace, hasOtherProxy(fn), hasAsyncResult(fn));
  const frame = new Frame(fn, trace, state, null, 0);
  // The unknown caller of a function can have fenced and written anything.
  if (!isKernel)
    completeAll({
      frame,
      index: 0,
      threads: state.threads,
      unknownGuard: undefined,
      loopDepth: 0,
    });
  const stepLimit = MIN_STEP_LIMIT + STEPS_PER_INSTRUCTION * fn.graph.instructions.length;
  new FunctionExecutor(frame, observer, stepLimit, 0).run();
  return observer.listHazards(trace.step < stepLimit);
}

interface QueuedPath {
  readonly block: number;
  readonly state: PathState;
  /** Set if the path has taken a back edge of this loop. */
  readonly loop: Loop | null;
}

class FunctionExecutor {
  private readonly frame: Frame;
  private readonly fn: FunctionAnalyses;
  private readonly observer: Observer;
  private readonly stepLimit: number;
  private readonly callDepth: number;
  /** By priority: the paths run in block order, so that they merge as early as possible. */
  private readonly queue = new Map<number, QueuedPath>();
  private readonly loopRuns = new Map<Loop, LoopRun>();
  /** The forks of which one side has done work and exited, so that the other stays partial. */
  private readonly exitedForks = new Set<Fork>();
  private returnedState: PathState | undefined;

  constructor(frame: Frame, observer: Observer, stepLimit: number, callDepth: number) {
    this.frame = frame;
    this.fn = frame.fn;
    this.observer = observer;
    this.stepLimit = stepLimit;
    this.callDepth = callDepth;
  }

  /** Returns the merged state of the paths that return. */
  run(): PathState | undefined {
    const { frame, queue } = this;
    const outerForkCount = frame.state.forks.length;
    queue.set(0, { block: 0, state: frame.state, loop: null });
    while (queue.size > 0 && frame.trace.step < this.stepLimit) {
      if (queue.size + frame.state.forks.length > MAX_OPEN_PATHS) frame.trace.step = this.stepLimit;
      const priority = queue.keys().reduce((a, b) => Math.min(a, b));
      const { block, state, loop } = queue.get(priority)!;
      queue.delete(priority);
      const isOpen = (fork: Fork, depth: number) =>
        depth < outerForkCount ||
        this.exitedForks.has(fork) ||
        this.returnedState?.forks[depth] === fork ||
        queue.values().some((path) => path.state.forks[depth] === fork);
      if (state.forks.length > outerForkCount)
        state.forks = state.forks.slice(0, state.forks.findLastIndex(isOpen) + 1);
      frame.state = state;
      if (this.enterBlock(block, loop)) this.executeBlock(this.fn.graph.blocks[block]!);
    }
    if (queue.size > 0) return undefined;
    if (this.returnedState)
      this.returnedState.forks = this.returnedState.forks.slice(0, outerForkCount);
    return this.returnedState;
  }

  /** Returns false if the path ends because its loop has run often enough. */
  private enterBlock(block: number, repeatedLoop: Loop | null): boolean {
    const { state, trace } = this.frame;
    const loop = this.fn.loops.innermost[block];
    if (loop?.header !== block) return true;
    const run = repeatedLoop && this.loopRuns.get(loop);
    if (run) return run.startIteration(state);
    const isPipeline =
      trace.step < this.stepLimit / 2 && this.fn.getCached(findPipelineLoops).has(loop);
    this.loopRuns.set(loop, new LoopRun(trace, state, isPipeline));
    return true;
  }

  private executeBlock(block: BasicBlock): void {
    const { frame } = this;
    const loopDepth = this.getLoopDepth(block.index);
    const { tracksProxies, tracksRegisters } = this.observer;
    const isInSlice = this.fn.getCached(tracksProxies ? computeGlobalSlice : computeSharedSlice);
    frame.trace.step++;
    for (let index = block.first; index < block.first + block.instructions.length; index++) {
      const { description, operation } = frame.facts[index]!;
      if (description?.isTerminator) break;
      const isComputed = isInSlice[index] || (tracksRegisters && operation?.kind === 'copy');
      if (!isComputed && !(tracksRegisters && frame.state.hasPendingResult)) continue;
      frame.trace.step++;
      const guard = frame.readGuard(index);
      const threads = selectThreads(frame.state.threads, guard);
      if (threads.length === 0) continue;
      const execution = {
        frame,
        index,
        threads,
        unknownGuard: guard?.base ? guard : undefined,
        loopDepth,
      };
      if (description?.isCall) {
        if (!this.executeCall(execution)) return;
        continue;
      }
      const result = this.observer.observeInstruction(execution);
      if (result || !isComputed) frame.setOutputs(index, result, !result);
      else frame.executeInstruction(index, guard);
    }
    this.leaveBlock(block);
  }

  /** Returns false if the call does not return. */
  private executeCall(execution: Execution): boolean {
    const { frame, index, loopDepth } = execution;
    const call = this.fn.getCached(indexCalls).get(index);
    const callee = call && getCallee(this.fn, call);
    const node = frame.instructions[index]!;
    if (!callee || node.guard || this.callDepth >= MAX_CALL_DEPTH) {
      if (!call || !isSystemCall(call.callee)) completeAll(execution);
      frame.trace.clearParameters(
        call?.results.map(({ operand }) => frame.readOperand(index, operand)) ?? [],
      );
    } else {
      const { state } = frame;
      const { registers } = state;
      const calleeFrame = new Frame(
        callee,
        frame.trace,
        state,
        { node, caller: frame.site },
        loopDepth,
      );
      const readValues = (values: typeof call.arguments) =>
        values.map(({ operand }) => frame.readOperand(index, operand));
      const [argumentValues, resultValues] = [readValues(call.arguments), readValues(call.results)];
      state.registers = [];
      calleeFrame.bindParameters(argumentValues, resultValues);
      const returnedState = new FunctionExecutor(
        calleeFrame,
        this.observer,
        this.stepLimit,
        this.callDepth + 1,
      ).run();
      if (!returnedState) return false;
      returnedState.registers = registers;
      calleeFrame.releaseStack(returnedState);
      frame.state = returnedState;
    }
    frame.setOutputs(index, undefined, true);
    return true;
  }

  private leaveBlock(block: BasicBlock): void {
    const { frame, fn } = this;
    const { state } = frame;
    const lastIndex = block.first + block.instructions.length - 1;
    // -1 represents the edge that leaves the function.
    let edges = block.successors.map((to) => ({
      to,
      condition: readEdgeCondition(frame, block.index, to),
    }));
    if (block.exit || block.fallsOffEnd)
      edges.push({
        to: -1,
        condition: edges.length > 0 && block.exit ? frame.readGuard(lastIndex) : undefined,
      });
    const isUnknown = edges.some(({ condition }) => condition?.base);
    const loop = fn.loops.innermost[block.index];
    const run = loop && this.loopRuns.get(loop);
    const staysInLoop = ({ to }: { to: number }) => to >= 0 && isInLoop(fn, loop!, to);
    const isUnknownExit = run && isUnknown && !edges.every(staysInLoop);
    if (isUnknownExit && !run.takesUnknownExit(state, loop.latches.includes(block.index))) {
      edges = edges.filter(staysInLoop).map(({ to }) => ({ to, condition: undefined }));
    }
    const paths = edges
      .map(({ to, condition }) => ({ to, threads: selectThreads(state.threads, condition) }))
      .filter(({ threads }) => threads.length > 0);
    const isUniform = edges.every(
      ({ condition }) => !condition || getVariation(condition) === 'uniform',
    );
    const fork: Fork = {
      kind: isUnknown ? (isUniform ? 'uniform' : 'varying') : 'exact',
      step: frame.trace.step,
    };
    for (const { to, threads } of paths)
      this.enqueuePath(block, to, paths.length > 1 ? state.createBranch(fork, threads) : state);
  }

  private enqueuePath(from: BasicBlock, to: number, state: PathState): void {
    const { fn, frame } = this;
    for (
      let loop = fn.loops.innermost[from.index];
      loop && !(to >= 0 && isInLoop(fn, loop, to));
      loop = loop.parent
    ) {
      this.loopRuns.get(loop)?.exitLoop(state);
    }
    const isKernel = fn.node.kind === 'entry';
    if (to < 0 || (isKernel && isExitOnly(fn, to))) {
      if (isKernel)
        for (const fork of state.forks)
          if (fork.kind !== 'uniform' && fork.step < frame.trace.step) this.exitedForks.add(fork);
      const isNormalExit =
        to >= 0 || from.exit === 'return' || from.exit === 'exit' || from.exit === null;
      if (isKernel && isNormalExit) this.observer.observeExit(state);
      if (isKernel || !(from.exit === 'return' || from.fallsOffEnd)) return;
      this.returnedState?.merge(state, frame.outerLoopDepth, frame.trace.joinValues);
      this.returnedState ??= state;
      return;
    }
    const { ranks, loopEnds } = fn.getCached(computeBlockOrder);
    const isBackward = ranks[to]! <= ranks[from.index]!;
    const loop = isBackward ? fn.loops.innermost[to]! : null;
    // A backward edge of an irreducible loop is not followed.
    if (isBackward && loop?.header !== to) return;
    // The next iteration starts after all paths through the current one, and inner loops come first.
    const priority = loop ? loopEnds.get(loop)! + 1 / (loop.depth + 1) : ranks[to]!;
    const queued = this.queue.get(priority);
    if (queued) queued.state.merge(state, this.getLoopDepth(to), frame.trace.joinValues);
    else this.queue.set(priority, { block: to, state, loop });
  }

  private getLoopDepth(block: number): number {
    return this.frame.outerLoopDepth + (this.fn.loops.innermost[block]?.depth ?? 0);
  }
}

/** Returns the threads for which `predicate` is true; if it is unknown, those for which it can be. */
function selectThreads(threads: ThreadSet, predicate: Value | undefined): ThreadSet {
  if (!predicate) return threads;
  const { base, offset } = predicate;
  const sample = {
    offset,
    lanes: base?.variation === 'opaque' || base?.isGridBound ? null : getSample(predicate),
  };
  if (!sample.lanes) return base || offset & 1 ? threads : [];
  const selected = threads.filter((thread) => getThreadNumber(sample, thread) !== 0);
  return selected.length === threads.length || (base && selected.length === 0) ? threads : selected;
}

function isExitOnly(fn: FunctionAnalyses, block: number): boolean {
  const { first, instructions } = fn.graph.blocks[block]!;
  const isLoad = (_: unknown, offset: number) =>
    fn.getCached(collectFacts)[first + offset]!.accesses.length > 0;
  return !fn.getCached(findBlocksBeforeEffects)[block] && !instructions.some(isLoad);
}

function findPipelineLoops(fn: FunctionAnalyses): Set<Loop> {
  const facts = fn.getCached(collectFacts);
  const isPipelineStep = (index: number) => {
    const call = fn.getCached(indexCalls).get(index);
    const callee = call && getCallee(fn, call);
    return callee ? hasSynchronization(callee) : isSynchronizing(facts[index]!);
  };
  const loops = new Set<Loop>();
  for (const { index, first, instructions } of fn.graph.blocks) {
    const loop = fn.loops.innermost[index];
    if (loop && instructions.some((_, offset) => isPipelineStep(first + offset))) loops.add(loop);
  }
  for (const { parent } of loops) if (parent) loops.add(parent);
  return loops;
}
