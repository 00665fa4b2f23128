// The schedule is deterministic, so a state that repeats will repeat forever.
import { SHARED_RANK_SHIFT, THREAD, WINDOW_RANGES } from '../memory/address-map.ts';
import type { Cluster } from './cluster.ts';

/** A 53-bit hash of ranges of memory. */
export class StateHash {
  private low = 0x1234_5678;
  private high = 0x0bad_cafe;

  addRange(words: Int32Array, start: number, end: number): this {
    let { low, high } = this;
    for (let index = start >> 2; index < (end + 3) >> 2; index++) {
      low = Math.imul(low ^ words[index]!, 0x9e37_79b1);
      low ^= low >>> 15;
      high = Math.imul(high + low, 0x85eb_ca6b) ^ (high >>> 13);
    }
    this.low = low;
    this.high = high;
    return this;
  }

  /** Adds the registers, local memory and shared memory of a cluster. */
  addCluster({ threads, launch, sharedBase, blockCount }: Cluster): this {
    const { words } = launch.memory;
    for (const thread of threads) {
      if (thread.state < 0) continue;
      const localBase = thread.getField(THREAD.localBase);
      this.addRange(words, thread.record, thread.getField(THREAD.frameTop));
      this.addRange(
        words,
        localBase + WINDOW_RANGES.local.start,
        localBase + thread.getField(THREAD.localTop),
      );
    }
    for (let rank = 0; rank < blockCount; rank++) {
      const start = sharedBase + (rank << SHARED_RANK_SHIFT);
      for (const { address, size } of launch.sharedRanges)
        this.addRange(words, start + address, start + address + size);
    }
    return this;
  }

  get value(): number {
    return (this.high >>> 11) * 2 ** 32 + (this.low >>> 0);
  }
}
