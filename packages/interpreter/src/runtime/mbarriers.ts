import { SyncPoint } from '../sanitizer/clocks.ts';
import { describeThread, type Reporter } from '../sanitizer/reporter.ts';
import { AGENT_COUNT, ASYNC_ACTOR } from '../sanitizer/stamps.ts';
import type { AsyncOperation } from './async-operations.ts';
import type { ClusterState, ThreadRecord } from './thread-record.ts';

/** What happens to an mbarrier when asynchronous operations complete. */
export interface Completion {
  readonly operations: readonly AsyncOperation[];
  readonly byteCount?: number;
  readonly arrivalCount?: number;
}

/** The state of one mbarrier. Its operations complete only when a wait would otherwise fail. */
export class Mbarrier {
  /** The number of completed phases. */
  phase = 0;
  expectedCount: number;
  pendingCount: number;
  private pendingBytes = 0;
  private readonly cluster: ClusterState;
  private readonly agent: number;
  private readonly completions: Completion[] = [];
  private readonly arrivals = new SyncPoint();
  private completedArrivals = new SyncPoint();

  constructor(cluster: ClusterState, agent: number, count: number) {
    this.cluster = cluster;
    this.agent = agent;
    this.expectedCount = this.pendingCount = count;
  }

  /** Lets the operations of the current phase finish if they are all that it waits for. */
  prepareUpdate(): void {
    if (this.pendingCount === 0) this.completePhase();
  }

  recordArrival(thread: ThreadRecord, count: number): void {
    this.cluster.clocks?.release(thread, this.arrivals);
    this.updateCounts(count, 0);
  }

  /** Counts arrivals and transferred bytes; negative values add expected ones. */
  updateCounts(arrivalCount: number, byteCount: number): void {
    this.pendingCount -= arrivalCount;
    this.pendingBytes -= byteCount;
    if (this.pendingCount !== 0 || this.pendingBytes !== 0) return;
    this.phase++;
    this.pendingCount = this.expectedCount;
    this.completedArrivals = this.arrivals.copy();
  }

  /** The thread's earlier accesses happen before the completion too. */
  addCompletion(thread: ThreadRecord, completion: Completion): void {
    this.cluster.clocks?.release(thread, this.arrivals);
    this.completions.push(completion);
  }

  /** Whether the latest phase with this parity has completed. */
  test(thread: ThreadRecord, parity: number): boolean {
    if ((this.phase & 1) === (parity & 1) && !this.completePhase()) return false;
    this.cluster.clocks?.acquire(thread, this.completedArrivals);
    return true;
  }

  private completePhase(): boolean {
    const { phase } = this;
    let completedCount = 0;
    while (this.phase === phase && completedCount < this.completions.length) {
      const { operations, byteCount = 0, arrivalCount = 0 } = this.completions[completedCount++]!;
      for (const operation of operations) operation.complete(ASYNC_ACTOR | this.agent);
      this.cluster.clocks?.releaseAgent(this.agent, this.arrivals);
      this.updateCounts(arrivalCount, byteCount);
    }
    this.completions.splice(0, completedCount);
    return this.phase > phase;
  }
}

/** An mbarrier, and the `mbarrier.init` that must happen before each use of it. */
interface InitializedMbarrier {
  readonly barrier: Mbarrier;
  readonly thread: ThreadRecord;
  readonly siteIndex: number;
  readonly time: number;
}

/** The mbarriers of the running blocks, by physical address. */
export class Mbarriers {
  private readonly cluster: ClusterState;
  private readonly barriers = new Map<number, InitializedMbarrier>();
  private readonly reporter: Reporter;
  private createdCount = 0;

  constructor(cluster: ClusterState, reporter: Reporter) {
    this.reporter = reporter;
    this.cluster = cluster;
  }

  initializeBarrier(
    thread: ThreadRecord,
    siteIndex: number,
    address: number,
    count: number,
  ): Mbarrier {
    const barrier = new Mbarrier(this.cluster, this.createdCount++ % AGENT_COUNT, count);
    const time = this.cluster.clocks?.time ?? 0;
    this.barriers.set(this.resolveAddress(thread, siteIndex, address), {
      barrier,
      thread,
      siteIndex,
      time,
    });
    return barrier;
  }

  invalidateBarrier(thread: ThreadRecord, siteIndex: number, address: number): void {
    this.barriers.delete(this.resolveAddress(thread, siteIndex, address));
  }

  /** Returns the mbarrier at a generic address. One that is not initialized never completes. */
  getBarrier(thread: ThreadRecord, siteIndex: number, address: number): Mbarrier {
    const initialized = this.barriers.get(this.resolveAddress(thread, siteIndex, address));
    if (initialized) {
      this.checkInitializationOrder(initialized, thread, siteIndex, address);
      return initialized.barrier;
    }
    this.reporter.addDiagnostic({
      code: 'uninitialized-read',
      message: 'The mbarrier is not initialized',
      thread,
      siteIndex,
      address,
    });
    return new Mbarrier(this.cluster, 0, Infinity);
  }

  private checkInitializationOrder(
    initialized: InitializedMbarrier,
    thread: ThreadRecord,
    siteIndex: number,
    address: number,
  ): void {
    const { clocks } = this.cluster;
    const { reporter } = this;
    if (
      !clocks ||
      initialized.thread === thread ||
      clocks.isOrdered(initialized.thread.index, initialized.time, thread) ||
      reporter.hasDiagnostic('data-race', siteIndex)
    )
      return;
    const other = describeThread(initialized.thread, thread);
    reporter.addDiagnostic({
      code: 'data-race',
      message: `The instruction uses an mbarrier that ${other} initializes${reporter.formatLine(initialized.siteIndex)}, with no barrier between them`,
      thread,
      siteIndex,
      address,
      related: [[initialized.siteIndex, `The initialization, by ${other}`]],
    });
  }

  private resolveAddress(thread: ThreadRecord, siteIndex: number, address: number): number {
    if (thread.getSharedOffset(address) < 0)
      this.reporter.throwFault({
        code: 'out-of-bounds-access',
        message: 'An mbarrier must be in shared memory',
        thread,
        siteIndex,
        address,
      });
    return thread.resolveAddress(siteIndex, address, 8, 8);
  }
}
