import { getActiveThreads } from './active-threads.ts';
import type { Invocation } from './invocation.ts';
import type { AddressedAccess } from './invocations.ts';
import { getThreadNumber, WARP_SIZE } from './lanes.ts';
import { getSample, getVariation } from './value.ts';

/**
 * Returns the address of each active lane of the first warp that executes an access, relative to
 * an aligned base. It is empty unless the address is computed from the thread index.
 */
export function getWarpAddresses(
  invocation: Invocation,
  { index, shape, address }: AddressedAccess,
): Map<number, number> {
  if (getVariation(address) !== 'indexed') return new Map();
  const { threads } = getActiveThreads(invocation, index);
  const sample = { offset: address.offset, lanes: getSample(address) };
  const firstThread = threads[0]! - (threads[0]! % WARP_SIZE);
  const entries = threads
    .filter((thread) => thread - firstThread < shape.laneCount)
    .map((thread) => [thread - firstThread, getThreadNumber(sample, thread)] as const);
  return new Map(entries.filter(([, number]) => !Number.isNaN(number)));
}
