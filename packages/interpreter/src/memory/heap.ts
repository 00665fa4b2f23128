import { alignUp } from '@ptx/analysis';
import type { DeviceMemory } from './device-memory.ts';
import { getRegionRanges, type RegionRange } from './regions.ts';

/** The default size of CUDA's device heap. */
export const DEFAULT_HEAP_BYTES = 8 << 20;

interface Chunk {
  start: number;
  size: number;
}

/** The heap of `malloc` and `free`. Each allocation is a region, so a stale pointer faults. */
export class Heap {
  private readonly memory: DeviceMemory;
  private readonly indexes: RegionRange;
  /** Ordered by address. */
  private readonly freeChunks: Chunk[];
  private readonly usedChunks = new Map<number, Chunk>();
  private nextIndex: number;

  constructor(memory: DeviceMemory, size: number) {
    this.memory = memory;
    this.indexes = getRegionRanges(memory).heap;
    this.nextIndex = this.indexes.start;
    this.freeChunks = [{ start: memory.allocateBytes(size, 'the heap', false), size }];
  }

  /** Returns a generic address, or 0 if the heap is exhausted. */
  allocateChunk(size: number): number {
    const { start, end } = this.indexes;
    const paddedSize = alignUp(Math.max(size, 1), 16);
    const chunkIndex = this.freeChunks.findIndex((chunk) => chunk.size >= paddedSize);
    const chunk = this.freeChunks[chunkIndex];
    if (!chunk || size < 0 || this.usedChunks.size === end - start) return 0;
    // Indexes rotate, so that a freed one stays unmapped for as long as possible.
    while (this.usedChunks.has(this.nextIndex) || this.nextIndex === end)
      this.nextIndex = this.nextIndex === end ? start : this.nextIndex + 1;
    const index = this.nextIndex++;
    const physicalAddress = chunk.start;
    this.usedChunks.set(index, { start: physicalAddress, size: paddedSize });
    chunk.start += paddedSize;
    chunk.size -= paddedSize;
    if (chunk.size === 0) this.freeChunks.splice(chunkIndex, 1);
    this.memory.bytes.fill(0, physicalAddress, physicalAddress + paddedSize);
    const details = { name: 'malloc', description: 'a heap allocation', size };
    return this.memory.mapRegion(index, physicalAddress, details);
  }

  /** Returns false if `address` is not the start of a live allocation. */
  freeChunk(address: number): boolean {
    const index = address / this.memory.regionStride;
    const chunk = this.usedChunks.get(index);
    if (!chunk) return false;
    this.usedChunks.delete(index);
    this.memory.unmapRegion(index);
    const position = this.freeChunks.findLastIndex(({ start }) => start < chunk.start) + 1;
    this.freeChunks.splice(position, 0, chunk);
    this.mergeWithNext(position);
    this.mergeWithNext(position - 1);
    return true;
  }

  private mergeWithNext(index: number): void {
    const chunk = this.freeChunks[index];
    const next = this.freeChunks[index + 1];
    if (!chunk || !next || chunk.start + chunk.size !== next.start) return;
    chunk.size += next.size;
    this.freeChunks.splice(index + 1, 1);
  }
}
