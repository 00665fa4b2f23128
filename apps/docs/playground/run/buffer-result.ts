import type { ElementArray, ElementType } from '@ptx/interpreter';

/** A buffer reduced to the minimum and maximum of equally long ranges, so that no outlier is lost. */
export interface PlotSeries {
  /** `min` exceeds `max` in a range that has no finite element. */
  readonly ranges: readonly { readonly min: number; readonly max: number }[];
  readonly nonFiniteCount: number;
}

/** A buffer's decoded elements before and after a launch. */
export interface BufferResult {
  readonly name: string;
  readonly type: ElementType;
  readonly before: ElementArray;
  readonly after: ElementArray;
  readonly changedCount: number;
  /** 0 if no element changed. */
  readonly firstChangedIndex: number;
  readonly seriesBefore: PlotSeries;
  readonly seriesAfter: PlotSeries;
}

const MAX_RANGE_COUNT = 512;

export function createBufferResult(
  name: string,
  type: ElementType,
  before: ElementArray,
  after: ElementArray,
): BufferResult {
  let changedCount = 0;
  let firstChangedIndex = 0;
  for (let index = after.length - 1; index >= 0; index--) {
    if (Object.is(before[index], after[index])) continue;
    changedCount++;
    firstChangedIndex = index;
  }
  const [seriesBefore, seriesAfter] = [computePlotSeries(before), computePlotSeries(after)];
  return { name, type, before, after, changedCount, firstChangedIndex, seriesBefore, seriesAfter };
}

function computePlotSeries(elements: ElementArray): PlotSeries {
  const rangeCount = Math.min(elements.length, MAX_RANGE_COUNT);
  const ranges = Array.from({ length: rangeCount }, () => ({ min: Infinity, max: -Infinity }));
  let nonFiniteCount = 0;
  for (let index = 0; index < elements.length; index++) {
    const value = Number(elements[index]);
    const range = ranges[Math.floor((index * rangeCount) / elements.length)]!;
    if (Number.isFinite(value)) {
      range.min = Math.min(range.min, value);
      range.max = Math.max(range.max, value);
    } else {
      nonFiniteCount++;
    }
  }
  return { ranges, nonFiniteCount };
}
