import { alignUp } from '@ptx/analysis';
import { createMemory } from '../engine.ts';
import {
  FIXED_BYTES,
  getOffsetBits,
  MAX_REGION_COUNT,
  REGION_TABLE,
  VALIDITY_MAP,
  WINDOW_REGION,
} from './address-map.ts';

const PAGE_BYTES = 1 << 16;
/** Keeps every physical address a non-negative 32-bit integer. */
export const MAX_MEMORY_BYTES = 2 ** 31 - PAGE_BYTES;

/** A named range of addresses, for messages. */
export interface Allocation {
  /** Such as ``variable `table` `` or `argument 2`. */
  readonly description: string;
  readonly name: string;
  /** The generic address of a region, or the window offset of a variable. */
  readonly address: number;
  readonly size: number;
  /** The declared alignment of a static shared variable. */
  readonly alignment?: number;
}

/** The WebAssembly memory of a program: its views, its allocator and its region table. */
export class DeviceMemory {
  readonly wasmMemory = createMemory(FIXED_BYTES / PAGE_BYTES);
  bytes = new Uint8Array(this.wasmMemory.buffer);
  words = new Int32Array(this.wasmMemory.buffer);
  view = new DataView(this.wasmMemory.buffer);
  /** The end of the allocated part. A launch restores it when it ends. */
  top = FIXED_BYTES;
  readonly regions = new Map<number, Allocation>();
  readonly addressSize: number;
  readonly offsetBits: number;
  /** The distance between the generic addresses of two regions. */
  readonly regionStride: number;
  readonly regionCount: number;
  /** The generic address of offset 0 of the window. */
  readonly windowAddress: number;
  /** Bytes from here on have never been allocated, and are zero. */
  private highWaterMark = FIXED_BYTES;

  constructor(addressSize: number) {
    this.addressSize = addressSize;
    this.offsetBits = getOffsetBits(addressSize);
    this.regionStride = 2 ** this.offsetBits;
    this.regionCount = Math.min(MAX_REGION_COUNT, 2 ** (addressSize - this.offsetBits));
    this.windowAddress = WINDOW_REGION * this.regionStride;
  }

  /** Returns the physical address of `size` new bytes, which are zero unless `clear` is false. */
  allocateBytes(size: number, description: string, clear = true): number {
    const start = alignUp(this.top, 256);
    const end = start + size;
    if (end > MAX_MEMORY_BYTES) {
      throw new RangeError(
        `Cannot allocate ${size} bytes for ${description}: the interpreter's memory is limited to 2 GiB`,
      );
    }
    if (end > this.bytes.length) {
      this.wasmMemory.grow(Math.ceil((end - this.bytes.length) / PAGE_BYTES));
      const { buffer } = this.wasmMemory;
      this.bytes = new Uint8Array(buffer);
      this.words = new Int32Array(buffer);
      this.view = new DataView(buffer);
    }
    if (clear) this.bytes.fill(0, start, Math.min(end, this.highWaterMark));
    this.top = end;
    this.highWaterMark = Math.max(this.highWaterMark, end);
    return start;
  }

  /** Maps a region to physical memory, and returns its generic address. */
  mapRegion(index: number, physicalAddress: number, details: Omit<Allocation, 'address'>): number {
    if (details.size > this.regionStride) {
      throw new RangeError(
        `${details.description} has ${details.size} bytes; a module with 32-bit addresses is limited to ${this.regionStride} bytes for each buffer`,
      );
    }
    const address = index * this.regionStride;
    this.writeWord(REGION_TABLE + index * 8, physicalAddress);
    this.writeWord(REGION_TABLE + index * 8 + 4, details.size);
    this.regions.set(index, { ...details, address });
    return address;
  }

  unmapRegion(index: number): void {
    this.writeWord(REGION_TABLE + index * 8 + 4, 0);
    this.regions.delete(index);
  }

  /** Marks a range of window offsets as accessible or not. */
  setValidity(offset: number, size: number, isValid: boolean): void {
    this.bytes.fill(Number(isValid), VALIDITY_MAP + offset, VALIDITY_MAP + offset + size);
  }

  /** Whether every window offset of a range is accessible. */
  isValidRange(offset: number, size: number): boolean {
    return !this.bytes.subarray(VALIDITY_MAP + offset, VALIDITY_MAP + offset + size).includes(0);
  }

  readWord(address: number): number {
    return this.words[address >> 2]!;
  }

  writeWord(address: number, value: number): void {
    this.words[address >> 2] = value;
  }

  /** Reads a signed 64-bit integer, exactly up to 2^53. */
  readLong(address: number): number {
    return this.view.getInt32(address + 4, true) * 2 ** 32 + this.view.getUint32(address, true);
  }

  writeLong(address: number, value: number): void {
    this.view.setUint32(address, value, true);
    this.view.setInt32(address + 4, Math.floor(value / 2 ** 32), true);
  }
}
