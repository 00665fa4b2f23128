import type { ThreadSet } from '../values/block-shape.ts';
import type { Value } from '../values/value.ts';
import type { Footprint } from './footprint.ts';
import type { Frame } from './frame.ts';
import type { Operation, Pending, Site } from './path-state.ts';

/** The oldest pending operations beyond this count are forgotten. */
export const MAX_PENDING_COUNT = 256;

/** One execution of an instruction by some threads. */
export interface Execution {
  readonly frame: Frame;
  readonly index: number;
  readonly threads: ThreadSet;
  /** Set if the instruction has a guard whose value is unknown. */
  readonly unknownGuard: Value | undefined;
  readonly loopDepth: number;
}

export type OperationFilter = (operation: Operation, pending: Pending) => boolean;

export function getSite({ frame, index }: Execution): Site {
  return { node: frame.instructions[index]!, caller: frame.site };
}

/** Records a new operation in `operations`, one of the maps of the current path. */
export function startOperation(
  execution: Execution,
  operations: Map<Operation, Pending>,
  { group, reads, writes }: { group: Operation['group']; reads: Footprint[]; writes: Footprint[] },
  barriers: readonly Value[] = [],
): Operation {
  const { frame, loopDepth, unknownGuard } = execution;
  const { step } = frame.trace;
  const threads = frame.shape.getCertainThreads(execution.threads);
  const site = getSite(execution);
  const operation = { site, group, reads, writes, threads, step, loopDepth, completionDepth: -1 };
  if (operations.size >= MAX_PENDING_COUNT) operations.delete(operations.keys().next().value!);
  const certainty = unknownGuard ? 'issued' : 'certain';
  operations.set(operation, { age: -1, barriers, threads, certainty, hasReadSources: false });
  return operation;
}

export function completeOperations(
  execution: Execution,
  operations: Map<Operation, Pending>,
  isComplete: OperationFilter,
): void {
  for (const [operation, pending] of operations) {
    if (!isComplete(operation, pending)) continue;
    operations.delete(operation);
    markCompleted(execution, operation);
  }
}

/** Records that some threads or some path have completed `operation`. */
export function markCompleted({ frame, loopDepth }: Execution, operation: Operation): void {
  operation.completionDepth = Math.max(operation.completionDepth, loopDepth);
  for (const write of operation.writes) frame.trace.markWritten(write);
}

/** An access under an unknown condition can be correlated with a wait under one. */
export function isPendingAt({ frame, unknownGuard }: Execution, { certainty }: Pending): boolean {
  return (
    certainty !== 'awaited' ||
    (!unknownGuard && frame.state.forks.every(({ kind }) => kind === 'exact'))
  );
}

/** Reports one hazard, then assumes the missing wait, so that it is not reported for every access. */
export function reportPendingOperation(
  execution: Execution,
  kind: 'read' | 'write' | 'register',
  operation: Operation,
): void {
  const { state, trace } = execution.frame;
  const { age, barriers } = state.operations.get(operation)!;
  const isUncommitted = age < 0 && barriers.length === 0;
  trace.hazards.push({ kind, site: getSite(execution), operation, isUncommitted });
  completeOperations(execution, state.operations, ({ group }) => group === operation.group);
}
