import type { Decoded } from '@ptx/isa-table';
import { readAddress } from '../compile/addresses.ts';
import type { Emitter } from '../compile/emitter.ts';
import { getFirstThread } from '../compile/sites.ts';
import { UnsupportedInstructionError } from '../compile/symbols.ts';
import { swizzleOffset } from '../memory/swizzle.ts';
import {
  decodeTensorMap,
  findTensorMapError,
  TENSOR_MAP_BYTES,
  TENSOR_MAP_FIELDS,
  type TensorMap,
} from '../memory/tensor-map.ts';
import { reduceBytes } from '../numeric/reductions.ts';
import type { Thread } from '../runtime/thread.ts';
import { addAsyncSite, createTransferStarter, readCompletionOperands } from './async-copy.ts';
import { OUT_OF_BOUNDS_NAN } from './float.ts';
import { emitNothing, type SemanticsTable } from './types.ts';
import { emitCollective } from './warp.ts';

const CHUNK_BYTES = 16;
const TILE_ALIGNMENT = 128;
const TENSOR_MAP_ALIGNMENT = 64;
const FIRST_COORDINATE_SLOT = 4;

/** Sixteen bytes of a tile, of which the first `size` lie inside the tensor. */
interface Chunk {
  readonly sharedOffset: number;
  readonly globalAddress: number;
  readonly size: number;
}

function readTensorMap(
  thread: Thread,
  siteIndex: number,
  address: number,
  rank: number,
): TensorMap {
  const start = thread.resolveAddress(siteIndex, address, TENSOR_MAP_BYTES, TENSOR_MAP_ALIGNMENT);
  const map = decodeTensorMap(thread.memory.bytes.subarray(start, start + TENSOR_MAP_BYTES), rank);
  if (!map)
    return thread.throwFault(
      'unsupported-instruction',
      'The interpreter cannot execute a copy with an interleaved or sub-byte tensor map',
    );
  const error = findTensorMapError(map);
  return error ? thread.throwFault('trap', `The tensor map is invalid: its ${error}`) : map;
}

/** Lists the chunks of the tile at `coordinates`, with physical addresses in global memory. */
function listChunks(
  thread: Thread,
  siteIndex: number,
  map: TensorMap,
  coordinates: readonly number[],
  tileOffset: number,
): Chunk[] {
  const { shape, box, strides, elementStrides, elementSize, swizzle } = map;
  let rowAddresses: (number | undefined)[] = [map.address];
  for (let axis = shape.length - 1; axis > 0; axis--) {
    const indexes = Array.from(
      { length: Math.ceil(box[axis]! / elementStrides[axis]!) },
      (_, index) => coordinates[axis]! + index * elementStrides[axis]!,
    );
    rowAddresses = rowAddresses.flatMap((address) =>
      indexes.map((index) =>
        address === undefined || index < 0 || index >= shape[axis]!
          ? undefined
          : address + index * strides[axis - 1]!,
      ),
    );
  }
  const rowBytes = box[0]! * elementSize;
  const chunks: Chunk[] = [];
  rowAddresses.forEach((rowAddress, row) => {
    for (let column = 0; column < rowBytes; column += CHUNK_BYTES) {
      const start = coordinates[0]! * elementSize + column;
      const size =
        rowAddress === undefined || start < 0
          ? 0
          : Math.max(Math.min(shape[0]! * elementSize - start, CHUNK_BYTES), 0);
      const globalAddress =
        size === 0 ? 0 : thread.resolveAddress(siteIndex, rowAddress! + start, size, CHUNK_BYTES);
      const sharedOffset = swizzleOffset(
        tileOffset + row * (swizzle || rowBytes) + column,
        swizzle || CHUNK_BYTES,
      );
      chunks.push({ sharedOffset, globalAddress, size });
    }
  });
  return chunks;
}

function loadChunk(
  thread: Thread,
  { fill, type }: TensorMap,
  { sharedOffset, globalAddress, size }: Chunk,
): void {
  const { bytes, view } = thread.memory;
  const target = thread.cluster.sharedBase + sharedOffset;
  bytes
    .copyWithin(target, globalAddress, globalAddress + size)
    .fill(0, target + size, target + CHUNK_BYTES);
  if (fill === 'nan')
    for (let offset = size; offset < CHUNK_BYTES; offset += 2)
      view.setUint16(target + offset, OUT_OF_BOUNDS_NAN, true);
  for (let offset = 0; type === 'tf32' && offset < size; offset += 4) {
    const bits = view.getInt32(target + offset, true);
    if ((bits & 0x7fff_ffff) < 0x7f80_0000)
      view.setInt32(target + offset, (bits + 0xfff + ((bits >> 13) & 1)) & ~0x1fff, true);
  }
  thread.clearShadow(target, CHUNK_BYTES);
}

function emitTensorCopy(
  emitter: Emitter,
  view: Decoded<'cp.async.bulk.tensor' | 'cp.reduce.async.bulk.tensor'>,
): void {
  if (
    (view.mode ?? 'tile') !== 'tile' ||
    view.address ||
    view.sizes ||
    ('ctaGroup' in view && view.ctaGroup === 'cta_group::2')
  )
    throw new UnsupportedInstructionError('only tiled copies are supported');
  const isLoad = view.srcSpace === 'global';
  const completion = view.mnemonic === 'cp.async.bulk.tensor' ? view : {};
  const tile = view.mnemonic === 'cp.async.bulk.tensor' && isLoad ? view.dst! : view.src!;
  const mapSite = emitter.addSite({ access: { space: 'generic', direction: 'load' } });
  const sharedSite = addAsyncSite(emitter, 'shared', isLoad ? 'store' : 'load', true);
  const globalSite = addAsyncSite(emitter, 'global', isLoad ? 'load' : 'store');
  const startTransfers = createTransferStarter(emitter, completion);
  const coordinateValues = emitter
    .listElements(view.coordinates)
    .map((element) => emitter.readControl(element));
  const values = [
    readAddress(emitter, tile, 'shared'),
    readAddress(emitter, view.tensorMap, undefined),
    ...coordinateValues,
  ];
  emitter.callRuntime(
    [...readCompletionOperands(emitter, completion, 'shared'), ...values],
    (thread) => {
      const { memory, launch, cluster } = thread;
      const map = readTensorMap(thread, mapSite, thread.getAddress(3), coordinateValues.length);
      const coordinates = coordinateValues.map((_, axis) =>
        thread.getInt(FIRST_COORDINATE_SLOT + axis),
      );
      if ((coordinates[0]! * map.elementSize) % CHUNK_BYTES !== 0)
        thread.throwFault(
          'misaligned-access',
          `The first coordinate, ${coordinates[0]}, is not at a multiple of ${CHUNK_BYTES} bytes`,
        );
      startTransfers(thread, thread.getAddress(2), (operation, tileAddress) => {
        thread.resolveAddress(sharedSite, tileAddress, CHUNK_BYTES, TILE_ALIGNMENT);
        const chunks = listChunks(
          thread,
          globalSite,
          map,
          coordinates,
          thread.getSharedOffset(tileAddress),
        );
        for (const { sharedOffset } of chunks)
          operation.claimRange(
            sharedSite,
            memory.windowAddress + sharedOffset,
            CHUNK_BYTES,
            CHUNK_BYTES,
          );
        operation.perform = () => {
          for (const chunk of chunks) {
            const { sharedOffset, globalAddress, size } = chunk;
            if (isLoad) loadChunk(thread, map, chunk);
            if (isLoad || size === 0) continue;
            const source = memory.bytes.subarray(
              cluster.sharedBase + sharedOffset,
              cluster.sharedBase + sharedOffset + size,
            );
            if ('op' in view)
              reduceBytes(
                view.op,
                map.type,
                memory.bytes.subarray(globalAddress, globalAddress + size),
                source,
              );
            else memory.bytes.set(source, globalAddress);
            if (launch.sanitize)
              launch.initialization.checkBulkStore(thread, sharedSite, sharedOffset, size);
          }
        };
        return chunks.length * CHUNK_BYTES;
      });
    },
  );
}

export const tensorCopySemantics: SemanticsTable = {
  'cp.async.bulk.tensor': emitTensorCopy,
  'cp.reduce.async.bulk.tensor': emitTensorCopy,
  'cp.async.bulk.prefetch.tensor': emitNothing,
  'tensormap.replace'(emitter, { field, space, type, a, value, ordinal }) {
    if (!field || !value || !type) throw new UnsupportedInstructionError();
    const site = emitter.addSite({ access: { space: 'generic', direction: 'store' } });
    const [offset, size] = TENSOR_MAP_FIELDS[field];
    const fieldOffset =
      offset + Math.min(ordinal ? emitter.findConstant(ordinal)! >>> 0 : 0, 4) * size;
    emitter.callRuntime(
      [readAddress(emitter, a, space), emitter.readControl(value, 0, type)],
      (thread) => {
        const start = thread.resolveAddress(
          site,
          thread.getAddress(0),
          TENSOR_MAP_BYTES,
          TENSOR_MAP_ALIGNMENT,
        );
        const source = thread.getSlotAddress(1);
        thread.memory.bytes.copyWithin(start + fieldOffset, source, source + size);
        if (thread.hasShadow(thread.getAddress(0))) thread.clearShadow(start, TENSOR_MAP_BYTES);
      },
    );
  },
  'tensormap.cp_fenceproxy'(emitter, { dst, src }) {
    const storeSite = emitter.addSite({ access: { space: 'global', direction: 'store' } });
    const loadSite = emitter.addSite({ access: { space: 'shared', direction: 'load' } });
    // It is aligned, so the copy must see what every lane stored before it.
    emitCollective(
      emitter,
      'all',
      [readAddress(emitter, dst, 'global'), readAddress(emitter, src, 'shared')],
      (lanes) => {
        const thread = getFirstThread(lanes);
        const source = thread.resolveAddress(
          loadSite,
          thread.getAddress(2),
          TENSOR_MAP_BYTES,
          TENSOR_MAP_ALIGNMENT,
        );
        const target = thread.resolveAddress(
          storeSite,
          thread.getAddress(1),
          TENSOR_MAP_BYTES,
          TENSOR_MAP_ALIGNMENT,
        );
        thread.memory.bytes.copyWithin(target, source, source + TENSOR_MAP_BYTES);
      },
    );
  },
};
