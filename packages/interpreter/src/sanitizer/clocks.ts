import { CONTROL, WARP_SIZE } from '../memory/address-map.ts';
import type { DeviceMemory } from '../memory/device-memory.ts';
import { ACTOR_INDEX_MASK, AGENT_COUNT, ASYNC_ACTOR } from './stamps.ts';

/**
 * For each thread, then each warp, then each asynchronous agent: its accesses before this time
 * happen before the clock's owner. The clock of a thread is immutable, so threads share it.
 */
type Clock = Uint32Array;

/** A thread, by its index in the cluster. */
interface Actor {
  readonly index: number;
}

const MAX_SYNC_LOCATIONS = 256;

function mergeInto(target: Clock, source: Clock): Clock {
  for (let index = 0; index < target.length; index++)
    if (source[index]! > target[index]!) target[index] = source[index]!;
  return target;
}

/** What the threads that released at a barrier or memory location have seen. */
export class SyncPoint {
  clock: Clock | undefined;
  /** The last thread clock that was merged in; the next thread usually has the same. */
  lastReleased: Clock | undefined;
  lastAcquired: readonly [before: Clock, after: Clock] | undefined;

  copy(): SyncPoint {
    const copy = new SyncPoint();
    copy.clock = this.clock?.slice();
    return copy;
  }
}

/** The happens-before order of one cluster, beyond what its last block-wide barrier orders. */
export class VectorClocks {
  private readonly memory: DeviceMemory;
  private readonly threadCount: number;
  private readonly warpCount: number;
  private readonly clocks: Clock[];
  /** When each warp last synchronized as a whole, which avoids a new clock for each shuffle. */
  private readonly warpTimes: Uint32Array;
  private readonly locations = new Map<number, SyncPoint>();

  constructor(memory: DeviceMemory, threadCount: number) {
    this.memory = memory;
    this.threadCount = threadCount;
    this.warpCount = threadCount / WARP_SIZE;
    this.clocks = new Array<Clock>(threadCount).fill(this.createClock());
    this.warpTimes = new Uint32Array(this.warpCount);
  }

  get time(): number {
    return this.memory.readWord(CONTROL.time) >>> 0;
  }

  resetClocks(): void {
    this.memory.writeWord(CONTROL.time, 1);
    this.clocks.fill(this.createClock());
    this.warpTimes.fill(0);
    this.locations.clear();
  }

  advanceTime(): number {
    const time = this.time + 1;
    this.memory.writeWord(CONTROL.time, time);
    return time;
  }

  /** Orders every earlier access before every later one. Returns the new time. */
  orderAllThreads(): number {
    const time = this.advanceTime();
    this.memory.writeWord(CONTROL.orderedTime, time);
    this.memory.writeWord(CONTROL.hasReleases, 0);
    return time;
  }

  /** Whether an access that `actor` made at `time` happens before the thread's next one. */
  isOrdered(actor: number, time: number, { index }: Actor): boolean {
    if (time < this.memory.readWord(CONTROL.orderedTime)) return true;
    const clock = this.clocks[index]!;
    const actorIndex = actor & ACTOR_INDEX_MASK;
    if (actor & ASYNC_ACTOR) return time < clock[this.threadCount + this.warpCount + actorIndex]!;
    const warp = actorIndex >> 5;
    return (
      (warp === index >> 5 && time < this.warpTimes[warp]!) ||
      time < clock[actorIndex]! ||
      time < clock[this.threadCount + warp]!
    );
  }

  release({ index }: Actor, syncPoint: SyncPoint): void {
    const target = this.getMutableClock(syncPoint);
    const clock = this.clocks[index]!;
    if (clock !== syncPoint.lastReleased) mergeInto(target, (syncPoint.lastReleased = clock));
    const warpEntry = this.threadCount + (index >> 5);
    target[index] = this.advanceTime();
    target[warpEntry] = Math.max(target[warpEntry]!, this.warpTimes[index >> 5]!);
  }

  releaseAgent(agent: number, syncPoint: SyncPoint): void {
    this.getMutableClock(syncPoint)[this.threadCount + this.warpCount + agent] = this.advanceTime();
  }

  acquire({ index }: Actor, syncPoint: SyncPoint): void {
    const clock = this.clocks[index]!;
    if (!syncPoint.clock || clock === syncPoint.lastAcquired?.[1]) return;
    if (clock !== syncPoint.lastAcquired?.[0])
      syncPoint.lastAcquired = [clock, mergeInto(clock.slice(), syncPoint.clock)];
    this.clocks[index] = syncPoint.lastAcquired[1];
  }

  /** Orders the lanes of one warp-wide instruction. */
  orderLanes(lanes: readonly (Actor | undefined)[], includesAllLiveLanes: boolean): void {
    const { index } = lanes.find((thread) => thread !== undefined)!;
    if (includesAllLiveLanes) {
      this.warpTimes[index >> 5] = this.advanceTime();
      const clock = this.clocks[index];
      if (lanes.every((thread) => !thread || this.clocks[thread.index] === clock)) return;
    }
    const syncPoint = new SyncPoint();
    for (const thread of lanes) if (thread) this.release(thread, syncPoint);
    for (const thread of lanes) if (thread) this.clocks[thread.index] = syncPoint.clock!;
  }

  releaseLocation(thread: Actor, address: number): void {
    this.memory.writeWord(CONTROL.hasReleases, 1);
    this.release(
      thread,
      this.locations.getOrInsertComputed(this.getLocationKey(address), () => new SyncPoint()),
    );
  }

  acquireLocation(thread: Actor, address: number): void {
    const syncPoint = this.locations.get(this.getLocationKey(address));
    if (syncPoint) this.acquire(thread, syncPoint);
  }

  /** Locations share a bounded number of sync points, which can hide a race but never invent one. */
  private getLocationKey(address: number): number {
    return (address >>> 2) % MAX_SYNC_LOCATIONS;
  }

  private getMutableClock(syncPoint: SyncPoint): Clock {
    syncPoint.lastAcquired = undefined;
    return (syncPoint.clock ??= this.createClock());
  }

  private createClock(): Clock {
    return new Uint32Array(this.threadCount + this.warpCount + AGENT_COUNT);
  }
}
