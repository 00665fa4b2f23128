import type { ThreadSet } from '../values/block-shape.ts';
import type { Lanes } from '../values/lanes.ts';
import type { Value } from '../values/value.ts';

/** The bytes that some threads are known to access; they may access more. */
export interface Footprint {
  readonly space: string;
  readonly address: Value;
  readonly size: number;
  readonly threads: ThreadSet;
}

const ZERO_OFFSETS = Float64Array.of(0);
const sortedOffsets = new WeakMap<Lanes, { threads: ThreadSet; offsets: Float64Array }>();

/** Whether two footprints are known to share a byte. */
export function areOverlapping(a: Footprint, b: Footprint): boolean {
  if (coversVariable(a, b) || coversVariable(b, a)) return true;
  const { base } = a.address;
  if (base !== b.address.base || (base === null && a.space !== b.space)) return false;
  const distance = b.address.offset - a.address.offset;
  // Tensor memory addresses are loaded, but are the same in all threads.
  if (base && base.variation !== 'uniform' && a.space !== 'tmem') {
    return a.address.lanes === b.address.lanes && distance < a.size && -distance < b.size;
  }
  const [first, second] = [getOffsets(a), getOffsets(b)];
  if (
    first.at(-1)! + a.size <= second[0]! + distance ||
    second.at(-1)! + distance + b.size <= first[0]!
  )
    return false;
  for (let i = 0, j = 0; i < first.length && j < second.length;) {
    if (first[i]! + a.size <= second[j]! + distance) i++;
    else if (second[j]! + distance + b.size <= first[i]!) j++;
    else return true;
  }
  return false;
}

/** Whether `a` spans the entire variable that `b` points into. */
function coversVariable(a: Footprint, b: Footprint): boolean {
  const variable = a.address.pointer?.variable;
  return (
    variable === b.address.pointer?.variable &&
    !a.address.base &&
    a.size >= (variable?.size ?? Infinity)
  );
}

function getOffsets({ address: { lanes }, threads }: Footprint): Float64Array {
  if (!lanes) return ZERO_OFFSETS;
  const cached = sortedOffsets.get(lanes);
  if (cached?.threads === threads) return cached.offsets;
  const numbers = lanes.getNumbers();
  const offsets = new Float64Array(threads.length);
  let count = 0;
  for (const thread of threads)
    if (!Number.isNaN(numbers[thread])) offsets[count++] = numbers[thread]!;
  sortedOffsets.set(lanes, { threads, offsets: offsets.subarray(0, count).sort() });
  return sortedOffsets.get(lanes)!.offsets;
}
