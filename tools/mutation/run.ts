import { runInNewContext } from 'node:vm';
import { createMutant } from './mutate.ts';
import { loadSeeds } from './seeds.ts';
import { MutatedInput, targets } from './targets.ts';

export interface MutationOptions {
  readonly seed: number;
  readonly first: number;
  readonly count: number;
  /** Selects the targets by name. */
  readonly only?: RegExp;
  /** If true, runs only the first target and one other on each text, which is four times as fast. */
  readonly rotate?: boolean;
}

export interface Failure {
  readonly index: number;
  readonly target: string;
  readonly error: Error;
  readonly bytes: Uint8Array;
}

/** Starting a timer costs as much as an input, so the timeout applies to a batch. */
const BATCH_SIZE = 200;
/** Hundreds of times the duration of a batch, so that a busy machine does not cause a timeout. */
const BATCH_TIMEOUT_MS = 60_000;

/** Runs each target on each mutated input, and yields the failures. */
export function* runMutations({
  seed,
  first,
  count,
  only = /./,
  rotate,
}: MutationOptions): Generator<Failure> {
  const seeds = loadSeeds();
  const failures: Failure[] = [];
  let nextIndex = first;
  let currentAttempt: Omit<Failure, 'error'>;

  function testInput(index: number): void {
    const { kind, bytes } = createMutant(seeds, seed, index);
    const input = new MutatedInput(bytes);
    const kindTargets = Object.entries(targets[kind]);
    const rotatedIndex = 1 + (index % (kindTargets.length - 1));
    for (const [target, runTarget] of rotate
      ? kindTargets.filter((_, targetIndex) => targetIndex === 0 || targetIndex === rotatedIndex)
      : kindTargets) {
      currentAttempt = { index, target, bytes };
      try {
        if (only.test(target)) runTarget(input);
      } catch (error) {
        failures.push({ ...currentAttempt, error: error as Error });
      }
    }
  }

  function runBatch(): void {
    const end = Math.min(nextIndex + BATCH_SIZE, first + count);
    while (nextIndex < end) testInput(nextIndex++);
  }

  while (nextIndex < first + count) {
    try {
      // A script's timeout is the only way to interrupt a loop in this thread.
      runInNewContext('runBatch()', { runBatch }, { timeout: BATCH_TIMEOUT_MS });
    } catch (error) {
      failures.push({ ...currentAttempt!, error: error as Error });
    }
    yield* failures.splice(0);
  }
}
