// In a warp-specialized kernel, the producer and the consumer are on different paths. Their order
// is unknown, so an access is a hazard only if no order of the two paths would synchronize it.
import { getConstant, type Value } from '../values/value.ts';
import { getSite, MAX_PENDING_COUNT, type Execution } from './execution.ts';
import { areOverlapping, type Footprint } from './footprint.ts';
import type { Fork, Operation, Site } from './path-state.ts';
import type { Hazard, Trace } from './trace.ts';

interface RoleRead {
  readonly site: Site;
  readonly footprint: Footprint;
  readonly execution: Execution;
  readonly fork: Fork;
  readonly isAsync: boolean;
  /** Whether the reader has waited, and fenced, since it took its role. */
  readonly hasWaited: boolean;
  readonly hasFenced: boolean;
}

interface RoleWrite {
  readonly operation: Operation;
  readonly barriers: readonly Value[];
  readonly forks: readonly Fork[];
}

export class RoleLog {
  private readonly reads: RoleRead[] = [];
  private readonly writes: RoleWrite[] = [];
  private isComplete = true;

  addRead(execution: Execution, footprint: Footprint, isAsync: boolean): void {
    const { forks, synchronizationStep, proxyFenceStep } = execution.frame.state;
    const fork = forks.find(({ kind }) => kind === 'exact');
    if (!fork || footprint.space !== 'shared' || this.reads.length >= MAX_PENDING_COUNT) return;
    const [hasWaited, hasFenced] = [synchronizationStep > fork.step, proxyFenceStep > fork.step];
    this.reads.push({
      site: getSite(execution),
      footprint,
      execution,
      fork,
      isAsync,
      hasWaited,
      hasFenced,
    });
  }

  addWrite({ frame }: Execution, operation: Operation, barriers: readonly Value[]): void {
    if (!operation.writes.some(({ space }) => space === 'shared')) return;
    if (this.writes.length >= 4 * MAX_PENDING_COUNT) this.isComplete = false;
    else this.writes.push({ operation, barriers, forks: frame.state.forks });
  }

  /** @param isTraceComplete - False if the step limit has left some paths unexecuted. */
  findHazards({ awaitedBarriers }: Trace, isTraceComplete: boolean): Hazard[] {
    const isNeverAwaited = (barrier: Value) =>
      isTraceComplete &&
      !awaitedBarriers.has(undefined) &&
      !barrier.base &&
      !awaitedBarriers.has(getConstant(barrier));
    const hazards = new Map<unknown, Hazard>();
    for (const { site, footprint, execution, fork, isAsync, hasWaited, hasFenced } of this.reads) {
      const writes = this.writes.filter(({ operation }) =>
        operation.writes.some((write) => areOverlapping(write, footprint)),
      );
      const isOnlyStored =
        this.isComplete &&
        isTraceComplete &&
        writes.every(({ operation }) => operation.group === 'async-proxy');
      for (const { operation, barriers, forks } of writes) {
        if (!forks.includes(fork) || execution.threads.includes(operation.threads[0]!)) continue;
        const isUnawaited = barriers.length > 0 && (!hasWaited || barriers.every(isNeverAwaited));
        const isUnfenced = isAsync && isOnlyStored && !hasFenced && operation.completionDepth < 0;
        if (isUnawaited || isUnfenced)
          hazards.getOrInsert(operation.site.node, {
            kind: isUnawaited ? 'read' : 'proxy',
            site,
            operation,
          });
      }
    }
    return [...hazards.values()];
  }
}
