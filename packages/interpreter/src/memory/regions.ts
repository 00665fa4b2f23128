import { WINDOW_REGION } from './address-map.ts';
import type { DeviceMemory } from './device-memory.ts';

/** A half-open range of region indexes. */
export interface RegionRange {
  readonly start: number;
  readonly end: number;
}

/**
 * Divides the region indexes. The ranges are fixed so that a buffer has the same address in a
 * module and in a transformed copy that has more variables.
 */
export function getRegionRanges({
  regionCount,
}: DeviceMemory): Record<'buffers' | 'variables' | 'heap', RegionRange> {
  return {
    buffers: { start: WINDOW_REGION + 1, end: regionCount / 8 },
    variables: { start: regionCount / 8, end: regionCount / 2 },
    heap: { start: regionCount / 2, end: regionCount },
  };
}
