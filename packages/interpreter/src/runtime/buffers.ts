import type { DeviceMemory } from '../memory/device-memory.ts';
import { getRegionRanges } from '../memory/regions.ts';

export function viewBytes({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}

/** A range of one `ArrayBuffer`, and the views that lie in it. */
export interface BufferGroup {
  readonly bytes: Uint8Array;
  readonly views: readonly ArrayBufferView[];
}

/** Groups the views that overlap, so that pointers into one array alias as they do on the host. */
export function groupViews(views: readonly ArrayBufferView[]): BufferGroup[] {
  const groups = new Map<ArrayBufferView, { bytes: Uint8Array; views: ArrayBufferView[] }>();
  for (const siblings of Map.groupBy(views, (view) => view.buffer).values()) {
    let group: { bytes: Uint8Array; views: ArrayBufferView[] } | undefined;
    for (const view of siblings.sort(
      (a, b) => a.byteOffset - b.byteOffset || b.byteLength - a.byteLength,
    )) {
      const { buffer, byteOffset, byteLength } = view;
      const gap = group ? byteOffset - group.bytes.byteOffset - group.bytes.length : Infinity;
      // An empty view at the end of another is its end pointer.
      if (!group || gap > 0 || (gap === 0 && byteLength > 0))
        group = { bytes: viewBytes(view), views: [] };
      else if (gap + byteLength > 0)
        group.bytes = new Uint8Array(
          buffer,
          group.bytes.byteOffset,
          group.bytes.length + gap + byteLength,
        );
      group.views.push(view);
      groups.set(view, group);
    }
  }
  return [...new Set(views.map((view) => groups.get(view)!))];
}

/** The host buffers of one launch, copied into global memory. */
export class DeviceBuffers {
  private readonly memory: DeviceMemory;
  private readonly copies: { index: number; bytes: Uint8Array; physicalAddress: number }[] = [];
  private readonly addresses = new Map<ArrayBufferView, [generic: number, physical: number]>();

  constructor(memory: DeviceMemory) {
    this.memory = memory;
  }

  /** @param owners The first parameter that refers to each view, and its index. */
  uploadBuffers(
    owners: ReadonlyMap<ArrayBufferView, { readonly name: string; readonly index: number }>,
  ): void {
    const { memory } = this;
    const { start, end } = getRegionRanges(memory).buffers;
    for (const { bytes, views } of groupViews([...owners.keys()])) {
      const index = start + this.copies.length;
      if (index === end)
        throw new RangeError(`options.arguments must have at most ${end - start} buffers`);
      const owner = owners.get(views[0]!)!;
      const description = `the buffer of argument ${owner.index} (\`${owner.name}\`)`;
      const physicalAddress = memory.allocateBytes(bytes.length, description, false);
      const address = memory.mapRegion(index, physicalAddress, {
        name: owner.name,
        description,
        size: bytes.length,
      });
      memory.bytes.set(bytes, physicalAddress);
      this.copies.push({ index, bytes, physicalAddress });
      for (const view of views) {
        const offset = view.byteOffset - bytes.byteOffset;
        this.addresses.set(view, [address + offset, physicalAddress + offset]);
      }
    }
  }

  getAddress(view: ArrayBufferView): number {
    return this.addresses.get(view)![0];
  }

  getPhysicalAddress(view: ArrayBufferView): number {
    return this.addresses.get(view)![1];
  }

  /** Copies the buffers back, and unmaps them. */
  downloadBuffers(): void {
    for (const { index, bytes, physicalAddress } of this.copies.splice(0)) {
      bytes.set(this.memory.bytes.subarray(physicalAddress, physicalAddress + bytes.length));
      this.memory.unmapRegion(index);
    }
  }
}
