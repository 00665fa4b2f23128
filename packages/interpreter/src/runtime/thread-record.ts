import type { KernelExports } from '../compile/exports.ts';
import type { SiteInfo } from '../compile/site-info.ts';
import type { Index3 } from '../diagnostics.ts';
import {
  BLOCK,
  findWindowSpace,
  SLOT_BYTES,
  THREAD,
  WINDOW_RANGES,
} from '../memory/address-map.ts';
import type { DeviceMemory } from '../memory/device-memory.ts';
import type { VectorClocks } from '../sanitizer/clocks.ts';

/** The compiled kernel of a launch, and its memory. */
export interface KernelState {
  readonly memory: DeviceMemory;
  readonly exports: KernelExports;
  readonly sites: readonly SiteInfo[];
  readonly sanitize: boolean;
  /** The bytes that one race-detection cell covers. */
  readonly granuleBytes: number;
}

/** The threads and the memory of the running cluster. */
export interface ClusterState {
  readonly threads: readonly ThreadRecord[];
  /** The threads of one block, padded to whole warps. */
  readonly blockThreadCount: number;
  readonly blockCount: number;
  readonly frameOffset: number;
  readonly sharedBase: number;
  readonly shadowOffset: number;
  readonly stampBase: number;
  /** Absent if races are not tracked. */
  readonly clocks: VectorClocks | undefined;
  /** The logical time at which the current blocks started. */
  readonly startTime: number;
  lastProxyFenceTime: number;
}

/** A view of one thread's record. */
export class ThreadRecord {
  readonly launch: KernelState;
  readonly cluster: ClusterState;
  readonly memory: DeviceMemory;
  /** The physical address of the record. */
  readonly record: number;
  /** The index in its cluster, where each block is padded to whole warps. */
  readonly index: number;
  /** The site that the thread is executing or waiting at. */
  siteIndex = 0;
  private readonly firstSlotWord: number;

  constructor(launch: KernelState, cluster: ClusterState, record: number, index: number) {
    this.launch = launch;
    this.cluster = cluster;
    this.memory = launch.memory;
    this.record = record;
    this.index = index;
    this.firstSlotWord = (record + THREAD.slots) >> 2;
  }

  get state(): number {
    return this.memory.words[(this.record + THREAD.state) >> 2]!;
  }

  set state(state: number) {
    this.memory.words[(this.record + THREAD.state) >> 2] = state;
  }

  get position(): Index3 {
    return this.readPosition(this.record + THREAD.position);
  }

  get blockPosition(): Index3 {
    return this.readPosition(this.getField(THREAD.blockRecord) + BLOCK.position);
  }

  getField(offset: number): number {
    return this.memory.words[(this.record + offset) >> 2]!;
  }

  setField(offset: number, value: number): void {
    this.memory.words[(this.record + offset) >> 2] = value;
  }

  /** Returns the physical address of a slot. Its shadow is 8 bytes further. */
  getSlotAddress(slot: number): number {
    return this.record + THREAD.slots + slot * SLOT_BYTES;
  }

  getInt(slot: number, wordIndex = 0): number {
    return this.memory.words[this.firstSlotWord + slot * (SLOT_BYTES / 4) + wordIndex]!;
  }

  getAddress(slot: number): number {
    return this.memory.readLong(this.getSlotAddress(slot));
  }

  getShadow(slot: number, wordIndex = 0): number {
    return this.launch.sanitize ? this.getInt(slot, 2 + wordIndex) : 0;
  }

  setInt(slot: number, value: number, shadow = 0, wordIndex = 0): void {
    const index = this.firstSlotWord + slot * (SLOT_BYTES / 4) + wordIndex;
    this.memory.words[index] = value;
    this.memory.words[index + 2] = shadow;
  }

  /** Returns the offset of a generic address in shared memory, or -1 if it points elsewhere. */
  getSharedOffset(address: number): number {
    const offset = address - this.memory.windowAddress;
    return offset >= 0 && offset < WINDOW_RANGES.shared.end ? offset : -1;
  }

  /** Whether a valid generic address is in memory that has a shadow. */
  hasShadow(address: number): boolean {
    const offset = address - this.memory.windowAddress;
    if (!this.launch.sanitize || offset >= WINDOW_RANGES.local.end) return false;
    const space = findWindowSpace(offset);
    return space === 'shared' || space === 'local';
  }

  /** Checks the bounds and alignment of an access, and returns its physical address. */
  resolveAddress(siteIndex: number, address: number, size: number, alignment: number): number {
    const { exports, sites } = this.launch;
    const isWrite = sites[siteIndex]!.access!.direction !== 'load';
    return exports.resolveAddress(
      this.record,
      siteIndex,
      address,
      size,
      alignment,
      Number(isWrite),
    );
  }

  private readPosition(address: number): Index3 {
    const { memory } = this;
    return [memory.readWord(address), memory.readWord(address + 4), memory.readWord(address + 8)];
  }
}
