import { alignUp } from '@ptx/analysis';
import { ABSENT, BLOCK, CONTROL, EXITED, FRAME, SHARED_RANK_SHIFT } from '../memory/address-map.ts';
import { SLOT_BYTES, THREAD, WARP_SIZE, WINDOW_RANGES } from '../memory/address-map.ts';
import type { BarrierWait } from '../compile/site-info.ts';
import { RESERVED_BYTES } from '../compile/shared-layout.ts';
import { VectorClocks } from '../sanitizer/clocks.ts';
import { GRANULE_STAMP_BYTES } from '../sanitizer/stamps.ts';
import { AsyncOperations } from './async-operations.ts';
import { Barriers } from './barriers.ts';
import type { Launch } from './launch.ts';
import { Mbarriers } from './mbarriers.ts';
import { getPosition, getVolume } from './shape.ts';
import { Thread, type ClusterServices } from './thread.ts';

/** Beyond this, the logical time restarts with the next block. */
const MAX_START_TIME = 2 ** 30;

/**
 * The memory and threads in which one cluster runs; an ordinary block is a cluster of one. It is
 * reused for the next cluster, so memory does not grow with the grid.
 */
export class Cluster implements ClusterServices {
  readonly launch: Launch;
  readonly threads: Thread[] = [];
  readonly blockThreadCount: number;
  readonly blockCount: number;
  readonly stride: number;
  readonly frameOffset: number;
  readonly sharedBase: number;
  readonly shadowOffset: number;
  readonly stampBase: number;
  readonly clocks: VectorClocks | undefined;
  /** The state of the threads that the next sweep runs, besides the ready ones. */
  releasedState = EXITED;
  startTime = 0;
  lastProxyFenceTime = 0;
  private readonly blockRecords: number;
  private readonly localBytes: number;
  private readonly stampBytes: number;
  private savedTimes: readonly [time: number, orderedTime: number] = [1, 1];
  private hasReleases = 0;
  private hasSwept = false;
  private currentBarriers: Barriers | undefined;
  private currentMbarriers: Mbarriers | undefined;
  private currentAsyncOperations: AsyncOperations | undefined;

  constructor(launch: Launch) {
    const { memory, shape, kernel, sharedExtent } = launch;
    const { builder } = kernel;
    this.launch = launch;
    this.blockThreadCount = alignUp(getVolume(shape.block), WARP_SIZE);
    this.blockCount = getVolume(shape.cluster);
    const threadCount = this.blockThreadCount * this.blockCount;
    const dynamicBytes = builder.usesDynamicStack ? alignUp(launch.stackBytes, 16) : 0;
    this.frameOffset = THREAD.slots + builder.slotCount * SLOT_BYTES;
    // An odd number of cache lines spreads the records over the cache.
    this.stride =
      alignUp(this.frameOffset + kernel.frameBytes + dynamicBytes + FRAME.headerSize, 64) | 64;
    this.localBytes = kernel.localBytes + dynamicBytes;
    const localCapacity = WINDOW_RANGES.local.end - WINDOW_RANGES.local.start;
    if (this.localBytes > localCapacity)
      throw new RangeError(
        `Each thread needs ${this.localBytes} bytes of local memory; the limit is ${localCapacity}`,
      );
    const localStride = this.localBytes === 0 ? 0 : alignUp(this.localBytes + 16, 64) | 64;
    const sharedBytes = alignUp(((this.blockCount - 1) << SHARED_RANK_SHIFT) + sharedExtent, 256);
    this.shadowOffset = sharedBytes + threadCount * localStride;
    this.sharedBase = memory.allocateBytes(
      this.shadowOffset * (launch.sanitize ? 2 : 1),
      'shared and local memory',
      false,
    );
    this.stampBytes = builder.tracksRaces
      ? (sharedBytes / builder.granuleBytes) * GRANULE_STAMP_BYTES
      : 0;
    this.stampBase = memory.allocateBytes(this.stampBytes, 'race detection');
    this.blockRecords = memory.allocateBytes(this.blockCount * BLOCK.size, 'the blocks');
    const records = memory.allocateBytes(
      threadCount * this.stride,
      'the registers of the threads',
      false,
    );
    for (let index = 0; index < threadCount; index++)
      this.addThread(
        records + index * this.stride,
        this.sharedBase + sharedBytes + index * localStride,
      );
    this.clocks = builder.tracksRaces ? new VectorClocks(memory, threadCount) : undefined;
  }

  get barriers(): Barriers {
    return (this.currentBarriers ??= new Barriers(
      this,
      ({ state }) => this.launch.sites[state]!.wait as BarrierWait,
    ));
  }

  get mbarriers(): Mbarriers {
    return (this.currentMbarriers ??= new Mbarriers(this, this.launch.reporter));
  }

  get asyncOperations(): AsyncOperations {
    return (this.currentAsyncOperations ??= new AsyncOperations(this, this.launch.races));
  }

  /** Makes this the cluster that compiled code addresses. */
  activateCluster(): void {
    const { memory } = this.launch;
    this.launch.activeCluster = this;
    memory.writeWord(CONTROL.sharedBase, this.sharedBase);
    memory.writeWord(CONTROL.shadowOffset, this.shadowOffset);
    memory.writeWord(CONTROL.stampBase, this.stampBase);
    memory.writeWord(CONTROL.localEnd, WINDOW_RANGES.local.start + this.localBytes);
    memory.writeWord(CONTROL.time, this.savedTimes[0]);
    memory.writeWord(CONTROL.orderedTime, this.savedTimes[1]);
    memory.writeWord(CONTROL.hasReleases, this.hasReleases);
  }

  deactivateCluster(): void {
    const { memory } = this.launch;
    this.savedTimes = [memory.readWord(CONTROL.time), memory.readWord(CONTROL.orderedTime)];
    this.hasReleases = memory.readWord(CONTROL.hasReleases);
  }

  /** Prepares the active cluster to run the blocks of the cluster with this linear index. */
  start(clusterIndex: number): void {
    const { memory, shape, clusterCounts, sharedRanges, sanitize } = this.launch;
    const clusterPosition = getPosition(clusterIndex, clusterCounts);
    for (let rank = 0; rank < this.blockCount; rank++) {
      const record = this.blockRecords + rank * BLOCK.size;
      const positionInCluster = getPosition(rank, shape.cluster);
      for (let axis = 0; axis < 3; axis++) {
        const position = clusterPosition[axis]! * shape.cluster[axis]! + positionInCluster[axis]!;
        memory.writeWord(record + BLOCK.position + axis * 4, position);
        memory.writeWord(record + BLOCK.clusterPosition + axis * 4, clusterPosition[axis]!);
        memory.writeWord(record + BLOCK.positionInCluster + axis * 4, positionInCluster[axis]!);
      }
      memory.writeWord(record + BLOCK.rank, rank);
      for (const { address, size } of sharedRanges) {
        const start = this.sharedBase + (rank << SHARED_RANK_SHIFT) + address;
        memory.bytes.fill(0, start, start + size);
        // The driver initializes the reserved memory.
        if (sanitize)
          memory.bytes.fill(
            address < RESERVED_BYTES ? 0 : 0xff,
            start + this.shadowOffset,
            start + this.shadowOffset + size,
          );
      }
    }
    this.releasedState = EXITED;
    if (!this.clocks) return;
    if (this.clocks.time > MAX_START_TIME) {
      memory.bytes.fill(0, this.stampBase, this.stampBase + this.stampBytes);
      this.clocks.resetClocks();
    }
    this.startTime = this.clocks.orderAllThreads();
  }

  /** Call it when every thread has exited. */
  finishBlocks(): void {
    this.currentAsyncOperations?.completeAll();
    this.currentBarriers = this.currentMbarriers = this.currentAsyncOperations = undefined;
  }

  /** Runs each runnable thread until it suspends or exits, and returns their common state. */
  runThreads(): number {
    const { launch, stride, frameOffset, releasedState, threads } = this;
    // The engine switches to optimized code only between calls, so the first sweep makes one for each thread.
    const step = this.hasSwept ? threads.length * stride : stride;
    const start = threads[0]!.record;
    let state: number = EXITED;
    this.hasSwept = true;
    for (let record = start; record < start + threads.length * stride; record += step)
      state = launch.exports.runThreads(
        record,
        frameOffset,
        record + step,
        stride,
        releasedState,
        state,
      );
    return state;
  }

  private addThread(record: number, localAddress: number): void {
    const { shape, memory } = this.launch;
    const index = this.threads.length;
    const thread = new Thread(this.launch, this, record, index);
    const linearIndex = index % this.blockThreadCount;
    // Unused slots and frames are part of the state that the scheduler compares.
    memory.bytes.fill(0, record, record + this.frameOffset);
    thread.state = linearIndex < getVolume(shape.block) ? EXITED : ABSENT;
    thread.setField(THREAD.index, index);
    thread.setField(THREAD.linearIndex, linearIndex);
    getPosition(linearIndex, shape.block).forEach((value, axis) =>
      thread.setField(THREAD.position + axis * 4, value),
    );
    thread.setField(
      THREAD.blockRecord,
      this.blockRecords + Math.floor(index / this.blockThreadCount) * BLOCK.size,
    );
    thread.setField(THREAD.localBase, localAddress - WINDOW_RANGES.local.start);
    thread.setField(THREAD.frameEnd, record + this.stride);
    this.threads.push(thread);
  }
}
