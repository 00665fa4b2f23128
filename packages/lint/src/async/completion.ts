// The instructions that commit and wait for asynchronous operations.
import type { Operand } from '@ptx/ast';
import { getCompletionBarrier, getPendingGroupLimit, type Description } from '@ptx/isa-table';
import { getConstant, getVariation, type Value } from '../values/value.ts';
import { completeOperations, markCompleted, type Execution } from './execution.ts';
import type { Frame } from './frame.ts';
import { restrictPending } from './path-state.ts';

export function commitGroup(execution: Execution, { asyncGroup }: Description): void {
  const { frame, index } = execution;
  const operand = getCompletionBarrier(frame.instructions[index]!);
  const barrier = operand && readTrackingBarrier(execution, operand);
  const { operations } = frame.state;
  for (const [operation, pending] of operations) {
    if (operation.group !== asyncGroup) continue;
    const change = barrier
      ? { barriers: [...pending.barriers, barrier] }
      : { age: pending.age + 1 };
    operations.set(operation, { ...pending, ...change });
  }
}

export function waitForGroups(execution: Execution, { asyncGroup, asyncRole }: Description): void {
  const { frame, index, threads, unknownGuard } = execution;
  const { state, trace } = frame;
  const limit =
    asyncRole === 'wait-all' ? -1 : (getPendingGroupLimit(frame.instructions[index]!) ?? -1);
  for (const [operation, pending] of state.operations) {
    if (operation.group !== asyncGroup || pending.age < limit) continue;
    trace.awaitedOperations.add(operation);
    if (frame.facts[index]!.role === 'source-wait') {
      state.operations.set(operation, { ...pending, hasReadSources: true });
      continue;
    }
    markCompleted(execution, operation);
    const isSkippable =
      unknownGuard && getVariation(unknownGuard) === 'uniform' && pending.certainty === 'certain';
    // A group belongs to one thread, so the guard can leave those of other threads pending.
    const remaining = isSkippable
      ? ({ ...pending, certainty: 'awaited' } as const)
      : !unknownGuard &&
        threads !== state.threads &&
        restrictPending(pending, (thread) => !threads.includes(thread));
    if (remaining) state.operations.set(operation, remaining);
    else state.operations.delete(operation);
  }
}

export function waitForBarrier(execution: Execution): void {
  const { frame, index } = execution;
  const { state, trace } = frame;
  // The instruction only tests the phase, so it does not wait unless its result is used.
  if (!isResultUsed(frame, index)) return;
  const address = getConstant(frame.readOperand(index, frame.instructions[index]!.operands[1]));
  // Another thread can wait for the operation, and then arrive at this mbarrier.
  const mayBeIndirect =
    address === undefined || state.isPartial || !trace.trackingBarriers.has(address);
  const isAwaited = (barrier: Value) =>
    mayBeIndirect || (getConstant(barrier) ?? address) === address;
  completeOperations(execution, state.operations, (_, { barriers }) => barriers.some(isAwaited));
  state.synchronizationStep = trace.step;
  trace.awaitedBarriers.add(address);
  trace.writtenVariables.add(null);
}

/** The threads that run other code can have waited for an mbarrier, or written shared memory. */
export function waitForBlock(execution: Execution, { scope }: Description): void {
  const { state, trace } = execution.frame;
  state.synchronizationStep = trace.step;
  if (state.isPartial || scope === 'cluster') trace.writtenVariables.add(null);
  if (state.isPartial)
    completeOperations(execution, state.operations, (_, { barriers }) => barriers.length > 0);
}

/** Assumes that code which is not available waits for everything and fences everything. */
export function completeAll(execution: Execution): void {
  const { state, trace } = execution.frame;
  completeOperations(execution, state.operations, () => true);
  completeOperations(execution, state.unfencedStores, () => true);
  state.registerFenceStep = state.proxyFenceStep = state.synchronizationStep = trace.step;
  trace.awaitedBarriers.add(undefined);
  trace.writtenVariables.add(null);
}

export function readTrackingBarrier({ frame, index }: Execution, operand: Operand): Value {
  const address = frame.readOperand(index, operand);
  frame.trace.trackingBarriers.add(getConstant(address));
  return address;
}

function isResultUsed({ ssa, facts }: Frame, index: number): boolean {
  const ids = new Set(ssa.getOutputValues(index));
  for (const id of ids) {
    const { instructions, merges } = ssa.getUses(id);
    if (instructions.some((user) => facts[user]!.description?.hasSideEffects !== false))
      return true;
    for (const next of [...merges, ...instructions.flatMap((user) => ssa.getOutputValues(user))])
      ids.add(next);
  }
  return false;
}
