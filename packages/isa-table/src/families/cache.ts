import type { Family } from '../notation/family.ts';
import { DATA_MOVEMENT_MANUAL } from './memory-clauses.ts';

export const cache: Family = {
  category: 'memory',
  manual: DATA_MOVEMENT_MANUAL,
  common: `
    .space = global
    a: space`,
  entries: {
    prefetch: `
      # Prefetches the line at an address into a cache. @prefetch-prefetchu
      prefetches a
      effects sideEffects
      since 2.0 sm_20
      prefetch{.space=global|local}.level=L1|L2 [a];
      prefetch{.space}.eviction=L2::evict_last|L2::evict_normal [a];
        since 7.4 sm_80 if eviction
      prefetch{.space}.level=L1::32B.valid_addr [a];
        since 9.4 sm_90
      # Prefetches a tensor map into the cache. @prefetch-prefetchu
      prefetch{.space=const|param}.tensormap [a];
        a: space u32|u64 if space!=const
        effects proxy=tensormap
        since 8.0 sm_90`,
    prefetchu: `
      # Prefetches the line at a generic address into the uniform cache. @prefetch-prefetchu
      prefetchu.level=L1 [a];
        a: generic var=global
        prefetches a
        effects sideEffects
        since 2.0 sm_20`,
    applypriority: `
      # Sets the eviction priority of a cache line.
      applypriority{.space}.eviction=L2::evict_normal [a], size;
        size: u32 const =128
        prefetches a 128
        effects sideEffects
        since 7.4 sm_80`,
    discard: `
      # Discards a cache line without writing it back, so that its contents are undefined.
      discard{.space}.level=L2 [a], size;
        size: u32 const =128
        stores a 128
        since 7.4 sm_80`,
    createpolicy: `
      # Creates a cache eviction policy for a range of addresses.
      .primary = L2::evict_last L2::evict_normal L2::evict_first L2::evict_unchanged
      .secondary = L2::evict_first L2::evict_unchanged
      a: space u32|u64
      d property: u64
      primarySize totalSize: u32
      order primary secondary
      never totalSize.value >= 0 and (primarySize.value > totalSize.value or primarySize.value < 0) "The primary size cannot exceed the total size"
      since 7.4 sm_80
      createpolicy.mode=range^{.space}.primary{.secondary}.b64 d, [a], primarySize, totalSize;
      # Creates a cache eviction policy for a range of a fabric endpoint.
      createpolicy.mode=range.fabric^.primary{.secondary}.b64 d, [endpoint, offset], primarySize, totalSize;
        endpoint: u32
        offset: u64
        since 9.4 sm_100
      # Creates a cache eviction policy for a fraction of all accesses.
      createpolicy.mode=fractional^.primary{.secondary}.b64 d{, fraction};
        fraction: f32
        never fraction.value <= 0 or fraction.value > 1 "The fraction must be above 0.0 and at most 1.0"
      # Creates a cache eviction policy from a CUDA access property.
      createpolicy.mode=cvt^.level=L2.b64 d, property;`,
  },
};
