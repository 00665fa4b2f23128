import type { PlacedParameter } from '@ptx/analysis';
import type { MemoryLocation } from '../diagnostics.ts';
import type { ModuleImage } from '../load/module-image.ts';
import {
  findWindowSpace,
  SHARED_WINDOW_BYTES,
  WINDOW_RANGES,
  WINDOW_REGION,
} from '../memory/address-map.ts';
import type { Allocation } from '../memory/device-memory.ts';

export interface DescribedLocation {
  readonly location: MemoryLocation;
  /** Such as ``shared variable `tile` ``. */
  readonly description: string;
  readonly alignment?: number | undefined;
}

function findNearest(allocations: readonly Allocation[], address: number): Allocation | undefined {
  const getDistance = ({ address: start, size }: Allocation) =>
    address < start ? start - address : Math.max(address - start - size + 1, 0);
  return allocations.reduce<Allocation | undefined>(
    (best, next) => (best && getDistance(best) <= getDistance(next) ? best : next),
    undefined,
  );
}

/** Finds the buffer or variable that a generic address belongs to. */
export class AddressLocator {
  private readonly image: ModuleImage;
  private readonly allocations: Readonly<
    Record<'shared' | 'const' | 'param' | 'local', readonly Allocation[]>
  >;

  constructor(
    image: ModuleImage,
    shared: readonly Allocation[],
    parameters: readonly PlacedParameter[],
  ) {
    this.image = image;
    const param = parameters.map(({ name, offset, size }) => ({
      name,
      description: `parameter \`${name}\``,
      address: WINDOW_RANGES.param.start + offset,
      size: size ?? 0,
    }));
    this.allocations = { shared, const: image.constants, param, local: [] };
  }

  locateAddress(address: number): DescribedLocation | undefined {
    const { regions, regionStride, windowAddress } = this.image.memory;
    const index = Math.floor(address / regionStride);
    const windowOffset = address - windowAddress;
    if (index !== WINDOW_REGION || windowOffset >= WINDOW_RANGES.local.end) {
      const nearest = findNearest(
        [regions.get(index), regions.get(index + 1)].filter((region) => region !== undefined),
        address,
      );
      const isNear =
        nearest && (address >= nearest.address || nearest.address - address < regionStride / 2);
      return isNear ? describeAllocation('global', nearest, address) : undefined;
    }
    const space = findWindowSpace(windowOffset);
    const offset = space === 'shared' ? windowOffset % SHARED_WINDOW_BYTES : windowOffset;
    const nearest = findNearest(this.allocations[space], offset);
    if (nearest) return describeAllocation(space, nearest, offset);
    return {
      location: { space, offset: offset - WINDOW_RANGES[space].start },
      description: `${space} memory`,
    };
  }
}

function describeAllocation(
  space: MemoryLocation['space'],
  { name, description, address, size, alignment }: Allocation,
  target: number,
): DescribedLocation {
  return { location: { space, name, offset: target - address, size }, description, alignment };
}
