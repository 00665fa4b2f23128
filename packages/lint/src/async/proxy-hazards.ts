// Ordinary stores, which another proxy can use only after a proxy fence.
import type { Description } from '@ptx/isa-table';
import { getModifierSpace } from '../values/evaluator.ts';
import {
  completeOperations,
  getSite,
  isPendingAt,
  startOperation,
  type Execution,
} from './execution.ts';
import { areOverlapping, type Footprint } from './footprint.ts';
import type { Operation } from './path-state.ts';

export function trackStore(
  execution: Execution,
  { category }: Description,
  write: Footprint,
): Operation | undefined {
  // Of the stores in these categories, only one to a tensor map in global memory needs a fence.
  const isTensorMap = category === 'async-copy';
  if (category === 'tensor-core' || (isTensorMap && write.space === 'shared')) return undefined;
  const group = isTensorMap ? 'tensormap-proxy' : 'async-proxy';
  return startOperation(execution, execution.frame.state.unfencedStores, {
    group,
    reads: [],
    writes: [write],
  });
}

/** Stops tracking the stores whose data has been replaced or consumed. */
export function forgetStores(execution: Execution, footprints: readonly Footprint[]): void {
  completeOperations(execution, execution.frame.state.unfencedStores, ({ writes }) =>
    footprints.some((footprint) => areOverlapping(writes[0]!, footprint)),
  );
}

export function applyProxyFence(
  execution: Execution,
  { fencedProxy, ordering }: Description,
): void {
  const { frame, index, threads } = execution;
  const { modifiers, operands } = frame.instructions[index]!;
  const { state } = frame;
  if (fencedProxy === 'async') {
    const space = getModifierSpace(modifiers);
    const coversSpace = ({ writes }: Operation) =>
      space === 'unknown' || (space === 'shared') === (writes[0]!.space === 'shared');
    completeOperations(
      execution,
      state.unfencedStores,
      (store) => store.group === 'async-proxy' && coversSpace(store),
    );
    state.proxyFenceStep = frame.trace.step;
  } else if (fencedProxy === 'tensormap' && ordering === 'acquire') {
    const acquired = {
      space: 'global',
      address: frame.readOperand(index, operands[0]),
      size: 1,
      threads,
    };
    const isAcquired = ({ writes }: Operation) => areOverlapping(writes[0]!, acquired);
    // If the address matches no store, it can be another form of any of them.
    const isIdentified = state.unfencedStores.keys().some(isAcquired);
    completeOperations(
      execution,
      state.unfencedStores,
      (store) => store.group === 'tensormap-proxy' && (!isIdentified || isAcquired(store)),
    );
  }
}

export function checkProxyAccess(
  execution: Execution,
  footprint: Footprint,
  group: Operation['group'],
): void {
  const { state, trace } = execution.frame;
  for (const [store, pending] of state.unfencedStores) {
    if (store.group !== group || pending.certainty === 'stale' || !isPendingAt(execution, pending))
      continue;
    if (!areOverlapping(store.writes[0]!, footprint)) continue;
    trace.hazards.push({ kind: 'proxy', site: getSite(execution), operation: store });
    return completeOperations(execution, state.unfencedStores, (other) => other.group === group);
  }
}
