import type { Operation, PathState, Pending } from './path-state.ts';
import type { Trace } from './trace.ts';

/** The iterations to run of a loop with asynchronous instructions, by whether its trip count is known. */
const MAX_ITERATIONS = { unknown: 4, known: 17 };
/** A loop that has taken this many steps ends after two iterations, which show most reuse of a stage. */
const LONG_RUN_STEPS = 1500;
const MIN_ITERATIONS = 2;

/** One execution of a loop, of which only the first iterations run. */
export class LoopRun {
  private readonly trace: Trace;
  private readonly startStep: number;
  private iterationCount = 1;
  /** True in the iteration that ends the run although the real loop may continue. */
  private isFinal = false;
  /** The values at the start of the last exact iteration. Those that it changes become unknown. */
  private snapshot: Pick<PathState, 'registers' | 'stack'> | undefined;
  private isWidened = false;
  /** The operations that would be pending if the loop had ended after an earlier iteration. */
  private readonly earlierOperations = new Map<Operation, Pending>();

  /** @param isPipeline - False for a loop that needs only one exact iteration. */
  constructor(trace: Trace, state: PathState, isPipeline: boolean) {
    this.trace = trace;
    this.startStep = trace.step;
    if (!isPipeline) this.takeSnapshot(state);
  }

  /** Returns false if the loop has run often enough, which ends the path. */
  startIteration(state: PathState): boolean {
    if (this.isFinal) return false;
    this.iterationCount++;
    if (this.snapshot) {
      state.mergeValues(this.snapshot, this.trace.joinValues);
      this.isFinal = this.isWidened = true;
    } else if (this.hasRunEnough(this.iterationCount, MAX_ITERATIONS.known))
      this.takeSnapshot(state);
    return true;
  }

  /**
   * Decides whether to follow an exit whose condition is unknown.
   *
   * @param isLatch - False if the test precedes the rest of the iteration.
   */
  takesUnknownExit(state: PathState, isLatch: boolean): boolean {
    this.isFinal ||= this.hasRunEnough(
      this.iterationCount - (isLatch ? 0 : 1),
      MAX_ITERATIONS.unknown,
    );
    if (this.isFinal) return true;
    for (const [operation, pending] of state.operations) {
      const isTracked = pending.certainty === 'certain' && pending.barriers.length === 0;
      if (isTracked && operation.step > this.startStep)
        this.earlierOperations.set(operation, pending);
    }
    return false;
  }

  /** Adjusts a path that leaves the loop for the iterations that have not run. */
  exitLoop({ operations, unfencedStores }: PathState): void {
    if (!this.isFinal) return;
    for (const map of [operations, unfencedStores]) {
      for (const [operation, pending] of map) {
        // A condition such as "there is another tile" can be false in the real last iteration.
        const isUncertain = this.isWidened ? map === operations : pending.certainty !== 'certain';
        if (operation.step > this.startStep && isUncertain)
          map.set(operation, { ...pending, certainty: 'stale' });
      }
    }
    for (const [operation, pending] of this.isWidened ? [] : this.earlierOperations) {
      if (!operations.has(operation))
        operations.set({ ...operation, completionDepth: -1 }, { ...pending, certainty: 'earlier' });
    }
  }

  private hasRunEnough(iterationCount: number, maxCount: number): boolean {
    const isLong = this.trace.step - this.startStep > LONG_RUN_STEPS;
    return iterationCount >= (isLong ? MIN_ITERATIONS : maxCount);
  }

  private takeSnapshot({ registers, stack }: PathState): void {
    this.snapshot = { registers: registers.slice(), stack: new Map(stack) };
  }
}
