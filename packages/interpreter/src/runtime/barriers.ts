import type { BarrierWait } from '../compile/site-info.ts';
import { READY, WARP_SIZE } from '../memory/address-map.ts';
import { SyncPoint } from '../sanitizer/clocks.ts';
import type { ClusterState, ThreadRecord } from './thread-record.ts';

export const BARRIERS_PER_BLOCK = 16;

/** A named barrier of a block, between its first arrival and its completion. */
interface Barrier {
  /** 0 for all the threads of the block. */
  readonly expectedCount: number;
  /** Each warp counts as 32 threads, however many of them have exited. */
  arrivedCount: number;
  readonly waitingThreads: ThreadRecord[];
  /** The warps that arrived without waiting, and may have exited since. */
  readonly nonblockingWarps: Set<number>;
  readonly syncPoint: SyncPoint;
}

/** The barriers of the running blocks, and that of their cluster. */
export class Barriers {
  /** The indexes of the warps whose arrival has been counted, and that wait. */
  readonly waitingWarps = new Set<number>();
  private readonly cluster: ClusterState;
  private readonly barriers = new Map<number, Barrier>();
  private readonly clusterArrivalCounts = new Map<ThreadRecord, number>();
  private completedClusterPhases = 0;
  /** Two phases can overlap: a thread may arrive again before another has finished waiting. */
  private readonly clusterSyncPoints = [new SyncPoint(), new SyncPoint()];
  /** A live thread that had not arrived at the last test, which saves repeating the search. */
  private lateThread: ThreadRecord | undefined;

  private readonly getWait: (thread: ThreadRecord) => BarrierWait;

  constructor(cluster: ClusterState, getWait: (thread: ThreadRecord) => BarrierWait) {
    this.getWait = getWait;
    this.cluster = cluster;
  }

  /** Counts a warp whose live threads all wait at barriers. Returns false if those differ. */
  recordArrival(threads: readonly ThreadRecord[]): boolean {
    const { blockThreadCount, clocks } = this.cluster;
    const first = threads[0]!;
    const id = this.readOperand(first, 0);
    if (threads.some((thread) => this.readOperand(thread, 0) !== id)) return false;
    const count = this.readOperand(first, 1);
    const key =
      Math.floor(first.index / blockThreadCount) * BARRIERS_PER_BLOCK +
      (id & (BARRIERS_PER_BLOCK - 1));
    const barrier = this.barriers.getOrInsertComputed(key, () => ({
      expectedCount: count === blockThreadCount ? 0 : count,
      arrivedCount: 0,
      waitingThreads: [],
      nonblockingWarps: new Set(),
      syncPoint: new SyncPoint(),
    }));
    barrier.arrivedCount += WARP_SIZE;
    for (const thread of threads) clocks?.release(thread, barrier.syncPoint);
    if (this.getWait(first).operation === 'arrive') {
      for (const thread of threads) thread.state = READY;
      barrier.nonblockingWarps.add(Math.floor(first.index / WARP_SIZE));
    } else {
      barrier.waitingThreads.push(...threads);
      this.waitingWarps.add(Math.floor(first.index / WARP_SIZE));
    }
    // Later warps belong to the next use of the barrier.
    if (barrier.arrivedCount === barrier.expectedCount) this.releaseBarrier(key, barrier);
    return true;
  }

  /** Completes the barriers of whole blocks at which every live warp has arrived. Returns true if any. */
  releaseCompleted(): boolean {
    const { threads, blockThreadCount, clocks } = this.cluster;
    const { size } = this.barriers;
    for (const [key, barrier] of this.barriers) {
      if (barrier.expectedCount !== 0) continue;
      const start = Math.floor(key / BARRIERS_PER_BLOCK) * blockThreadCount;
      const blockThreads = threads.slice(start, start + blockThreadCount);
      const { nonblockingWarps } = barrier;
      const expectedWarps = new Set(nonblockingWarps);
      for (const { state, index } of blockThreads)
        if (state >= READY) expectedWarps.add(Math.floor(index / WARP_SIZE));
      if (barrier.arrivedCount < expectedWarps.size * WARP_SIZE) continue;
      // An exit counts as an arrival, unless the warp had already arrived.
      for (const thread of blockThreads)
        if (thread.state < READY && !nonblockingWarps.has(Math.floor(thread.index / WARP_SIZE)))
          clocks?.release(thread, barrier.syncPoint);
      if (this.cluster.blockCount === 1 && nonblockingWarps.size === 0) clocks?.orderAllThreads();
      this.releaseBarrier(key, barrier);
    }
    return this.barriers.size < size;
  }

  get isIdle(): boolean {
    return this.barriers.size === 0;
  }

  arriveAtCluster(thread: ThreadRecord): void {
    const phase = this.clusterArrivalCounts.get(thread) ?? 0;
    this.clusterArrivalCounts.set(thread, phase + 1);
    this.cluster.clocks?.release(thread, this.clusterSyncPoints[phase % 2]!);
  }

  /** Whether every live thread of the cluster has arrived as often as this one. */
  testClusterBarrier(thread: ThreadRecord): boolean {
    const phaseCount = this.clusterArrivalCounts.get(thread) ?? 0;
    const isLate = (other: ThreadRecord) =>
      other.state >= READY && (this.clusterArrivalCounts.get(other) ?? 0) < phaseCount;
    const syncPoint = this.clusterSyncPoints[(phaseCount + 1) % 2]!;
    const { threads, clocks } = this.cluster;
    if (phaseCount > this.completedClusterPhases) {
      if (!this.lateThread || !isLate(this.lateThread)) this.lateThread = threads.find(isLate);
      if (this.lateThread) return false;
      this.completedClusterPhases = phaseCount;
      for (const other of threads) if (other.state < READY) clocks?.release(other, syncPoint);
    }
    clocks?.acquire(thread, syncPoint);
    return true;
  }

  private readOperand(thread: ThreadRecord, slot: number): number {
    return this.getWait(thread).isPlain ? 0 : thread.getInt(slot);
  }

  private releaseBarrier(key: number, { waitingThreads, syncPoint }: Barrier): void {
    this.barriers.delete(key);
    let trueCount = 0;
    let shadow = 0;
    for (const thread of waitingThreads) {
      if (this.getWait(thread).operation === 'sync') continue;
      trueCount += thread.getInt(2);
      shadow |= thread.getShadow(2);
    }
    for (const thread of waitingThreads) {
      const { operation } = this.getWait(thread);
      if (operation === 'popc') thread.setInt(0, trueCount, -shadow);
      else if (operation !== 'sync')
        thread.setInt(
          0,
          Number(operation === 'or' ? trueCount > 0 : trueCount === waitingThreads.length),
          shadow,
        );
      this.cluster.clocks?.acquire(thread, syncPoint);
      this.waitingWarps.delete(Math.floor(thread.index / WARP_SIZE));
      thread.state = READY;
    }
  }
}
