import { THREAD } from '../memory/address-map.ts';
import type { RaceDetector } from '../sanitizer/races.ts';
import type { ClusterState, ThreadRecord } from './thread-record.ts';

/** The instructions whose operations are committed and waited for together. */
export type GroupKind = 'cp.async' | 'cp.async.bulk' | 'wgmma';

/** An operation that takes effect no earlier than its wait, so that a missing wait shows. */
export class AsyncOperation {
  readonly thread: ThreadRecord;
  /** Moves the data. */
  perform: (() => void) | undefined;
  private readonly sharedRanges: [offset: number, size: number][] = [];
  private readonly races: RaceDetector;
  private readonly pending: Set<AsyncOperation>;

  constructor(thread: ThreadRecord, races: RaceDetector, pending: Set<AsyncOperation>) {
    this.races = races;
    this.thread = thread;
    this.pending = pending.add(this);
  }

  /** Checks a range that the operation will access, and returns its physical address. */
  claimRange(siteIndex: number, address: number, size: number, alignment: number): number {
    const { thread } = this;
    const physicalAddress = thread.resolveAddress(siteIndex, address, size, alignment);
    const offset = thread.getSharedOffset(address);
    this.races.trackAccess(thread, siteIndex, offset, size, true);
    if (offset >= 0 && thread.cluster.clocks) this.sharedRanges.push([offset, size]);
    return physicalAddress;
  }

  /** @param actor Who is then considered to have made the accesses. */
  complete(actor = this.thread.index): void {
    if (!this.pending.delete(this)) return;
    this.perform?.();
    for (const [offset, size] of this.sharedRanges)
      this.races.completeAccess(this.thread, offset, size, actor);
  }
}

interface Queue {
  uncommitted: AsyncOperation[];
  readonly groups: AsyncOperation[][];
  startedCount: number;
}

/** The asynchronous operations of the running blocks. */
export class AsyncOperations {
  private readonly cluster: ClusterState;
  private readonly races: RaceDetector;
  private readonly pending = new Set<AsyncOperation>();
  private readonly queues = new Map<GroupKind, Map<ThreadRecord, Queue>>();

  constructor(cluster: ClusterState, races: RaceDetector) {
    this.races = races;
    this.cluster = cluster;
  }

  /** Starts an operation, which belongs to the next group of its kind if it has one. */
  start(thread: ThreadRecord, kind?: GroupKind): AsyncOperation {
    const operation = new AsyncOperation(thread, this.races, this.pending);
    if (kind) {
      const queue = this.getQueue(thread, kind);
      queue.uncommitted.push(operation);
      queue.startedCount++;
    }
    return operation;
  }

  /** Returns how many operations of a kind the thread has started. */
  getStartedCount(thread: ThreadRecord, kind: GroupKind): number {
    return this.getQueue(thread, kind).startedCount;
  }

  commitGroup(thread: ThreadRecord, kind: GroupKind): void {
    const queue = this.getQueue(thread, kind);
    queue.groups.push(queue.uncommitted);
    queue.uncommitted = [];
  }

  /** Completes all but the last `pendingGroupCount` groups. */
  waitForGroups(thread: ThreadRecord, kind: GroupKind, pendingGroupCount: number): void {
    const { groups } = this.getQueue(thread, kind);
    let completedCount = 0;
    while (groups.length > pendingGroupCount) {
      const operations = groups.shift()!;
      for (const operation of operations) operation.complete();
      completedCount += operations.length;
    }
    if (kind === 'wgmma')
      thread.setField(
        THREAD.completedMatrixCount,
        thread.getField(THREAD.completedMatrixCount) + completedCount,
      );
  }

  /** Lists the thread's unfinished operations of a kind, committed or not. */
  listOperations(thread: ThreadRecord, kind: GroupKind): AsyncOperation[] {
    const queue = this.getQueue(thread, kind);
    // Operations that an mbarrier completes are never waited for as a group.
    queue.uncommitted = queue.uncommitted.filter((operation) => this.pending.has(operation));
    return [
      ...queue.groups.flat().filter((operation) => this.pending.has(operation)),
      ...queue.uncommitted,
    ];
  }

  completeAll(): void {
    this.cluster.clocks?.orderAllThreads();
    for (const operation of this.pending) operation.complete();
  }

  private getQueue(thread: ThreadRecord, kind: GroupKind): Queue {
    return this.queues
      .getOrInsertComputed(kind, () => new Map())
      .getOrInsertComputed(thread, () => ({ uncommitted: [], groups: [], startedCount: 0 }));
  }
}
