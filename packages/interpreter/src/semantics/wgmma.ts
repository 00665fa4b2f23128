import type { Decoded } from '@ptx/isa-table';
import { markPendingAccumulators } from '../compile/accumulators.ts';
import type { Emitter } from '../compile/emitter.ts';
import { createTiledFragment, readFragment, writeAccumulator } from '../matrix/fragments.ts';
import {
  Matrix,
  parseShape,
  readElement,
  readElementBits,
  type ElementType,
} from '../matrix/matrix.ts';
import { multiplyMatrices, selectProduct } from '../matrix/multiply.ts';
import { SHARED_RANK_SHIFT, SLOT_BYTES, THREAD, WARP_SIZE } from '../memory/address-map.ts';
import { swizzleOffset } from '../memory/swizzle.ts';
import type { AsyncOperation } from '../runtime/async-operations.ts';
import { recordUninitializedOrigin } from '../sanitizer/initialization.ts';
import { addAsyncSite, emitCommit } from './async-copy.ts';
import { getElementType, getRegisterType, readRegisters } from './mma.ts';
import { emitNothing, type SemanticsTable } from './types.ts';
import { emitCollective } from './warp.ts';

const CHUNK_BYTES = 16;
const ROWS_PER_WARP = 16;
/** Indexed by the top two bits of a descriptor. */
const SWIZZLE_SPANS = [CHUNK_BYTES, 128, 64, 32];
const SLOTS = { sequenceNumber: 0, bDescriptor: 1, scaleD: 2, a: 3 } as const;

/** A factor in shared memory, of which a warp reads `rowCount` rows of M or N. */
interface SharedFactor {
  readonly siteIndex: number;
  readonly descriptorSlot: number;
  readonly type: ElementType;
  readonly isTransposed: boolean;
  readonly rowCount: number;
  readonly columnCount: number;
}

function readSharedFactor(
  operation: AsyncOperation,
  factor: SharedFactor,
  firstRow: number,
): Matrix {
  const { siteIndex, descriptorSlot, type, isTransposed, rowCount, columnCount } = factor;
  const { thread } = operation;
  const { memory, cluster, launch } = thread;
  const [low, high] = [thread.getInt(descriptorSlot), thread.getInt(descriptorSlot, 1)];
  const decodeOffset = (bits: number) => (bits & 0x3fff) << 4;
  const [start, leadingOffset, strideOffset] = [
    decodeOffset(low),
    decodeOffset(low >> 16),
    decodeOffset(high),
  ];
  const span = SWIZZLE_SPANS[high >>> 30]!;
  const blockStart = Math.floor(thread.index / cluster.blockThreadCount) << SHARED_RANK_SHIFT;
  // In a transposed, swizzled layout the leading offset steps along the contiguous dimension too.
  const swapsOffsets = isTransposed && span === CHUNK_BYTES;
  const [contiguousOffset, stridedOffset] = swapsOffsets
    ? [strideOffset, leadingOffset]
    : [leadingOffset, strideOffset];
  const chunkLength = (CHUNK_BYTES * 8) / type.bits;
  const matrix = new Matrix(rowCount, columnCount);
  for (let row = 0; row < rowCount; row += isTransposed ? chunkLength : 1) {
    for (let column = 0; column < columnCount; column += isTransposed ? 1 : chunkLength) {
      const line = isTransposed ? column : firstRow + row;
      const byte = ((isTransposed ? firstRow + row : column) * type.bits) / 8;
      const linearOffset =
        start +
        (line >> 3) * stridedOffset +
        (line & 7) * span +
        Math.floor(byte / span) * contiguousOffset +
        (byte % span);
      const offset = blockStart + swizzleOffset(linearOffset, span, (high >> 17) & 7);
      const chunk = operation.claimRange(
        siteIndex,
        memory.windowAddress + offset,
        CHUNK_BYTES,
        CHUNK_BYTES,
      );
      for (let element = 0; element < chunkLength; element++) {
        const index = row * columnCount + column + element * (isTransposed ? columnCount : 1);
        matrix.values[index] = readElement(memory.view, chunk, element, type);
        if (
          !launch.sanitize ||
          readElementBits(memory.view, chunk + cluster.shadowOffset, element, type.bits) === 0
        )
          continue;
        matrix.markUninitialized(index);
        recordUninitializedOrigin(thread, siteIndex, offset);
      }
    }
  }
  return matrix;
}

/**
 * Each warp computes its 16 rows at once. The result counts as pending, and the shared operands as
 * in use, until the wait.
 */
function emitMultiply(emitter: Emitter, view: Decoded<'wgmma.mma_async'>): void {
  const { n, k } = parseShape(view.shape);
  const [aType, bType, dType] = [view.atype, view.btype, view.dtype].map(getElementType) as [
    ElementType,
    ElementType,
    ElementType,
  ];
  const isSet = (name: 'transposeA' | 'transposeB') =>
    view[name] !== undefined && emitter.findConstant(view[name]) !== 0;
  const isNegated =
    [view.scaleA, view.scaleB].filter((scale) => scale && emitter.findConstant(scale) === -1)
      .length === 1;
  const siteIndex = addAsyncSite(emitter, 'shared', 'load', true);
  const aFactor = {
    siteIndex,
    descriptorSlot: SLOTS.a,
    type: aType,
    isTransposed: isSet('transposeA'),
    rowCount: ROWS_PER_WARP,
    columnCount: k,
  };
  const bFactor = {
    siteIndex,
    descriptorSlot: SLOTS.bDescriptor,
    type: bType,
    isTransposed: isSet('transposeB'),
    rowCount: n,
    columnCount: k,
  };
  const controls = [
    emitter.readControl(view.bDesc, 0, 'b64'),
    emitter.readControl(view.scaleD, 0, 'pred'),
  ];
  const aValues = view.a
    ? readRegisters(emitter, view.a, aType)
    : [emitter.readControl(view.aDesc, 0, 'b64')];
  const dValues = readRegisters(emitter, view.d, dType);
  const aFragment = view.a && createTiledFragment('a', aType, [ROWS_PER_WARP, k], aValues.length);
  const dFragment = createTiledFragment('c', dType, [ROWS_PER_WARP, n], dValues.length);
  const dSlot = SLOTS.a + aValues.length;
  const createProduct = selectProduct(aType, bType, dType, k, view);
  emitCollective(emitter, 'all', [...controls, ...aValues, ...dValues], (lanes) => {
    const threads = lanes.filter((thread) => thread !== undefined);
    const leader = threads[0]!;
    const { asyncOperations } = leader.cluster;
    const operation = threads.map((thread) => asyncOperations.start(thread, 'wgmma'))[0]!;
    const firstRow =
      (Math.floor(leader.getField(THREAD.linearIndex) / WARP_SIZE) % 4) * ROWS_PER_WARP;
    const a = aFragment
      ? readFragment(lanes, aFragment, SLOTS.a)
      : readSharedFactor(operation, aFactor, firstRow);
    if (isNegated) a.values.forEach((value, index) => (a.values[index] = -value));
    const c = leader.getInt(SLOTS.scaleD)
      ? readFragment(lanes, dFragment, dSlot)
      : new Matrix(ROWS_PER_WARP, n);
    const result = multiplyMatrices(a, readSharedFactor(operation, bFactor, 0), c, createProduct);
    writeAccumulator(lanes, dFragment, dSlot, result);
    for (const thread of threads) {
      thread.setInt(SLOTS.sequenceNumber, asyncOperations.getStartedCount(thread, 'wgmma'));
      if (result.uninitialized)
        recordUninitializedOrigin(
          thread,
          leader.getField(THREAD.uninitializedSite),
          leader.getField(THREAD.uninitializedAddress),
        );
    }
  });
  emitter.writeFromSlots(view.d, getRegisterType(dType), dSlot);
  markPendingAccumulators(
    emitter,
    `(i32.load offset=${THREAD.slots + SLOTS.sequenceNumber * SLOT_BYTES} (local.get $thread))`,
  );
}

export const wgmmaSemantics: SemanticsTable = {
  'wgmma.mma_async': emitMultiply,
  'wgmma.fence': emitNothing,
  'wgmma.commit_group': (emitter) => emitCommit(emitter, 'wgmma'),
  'wgmma.wait_group'(emitter, { n }) {
    const pendingGroupCount = emitter.findConstant(n)!;
    emitCollective(emitter, 'all', [], (lanes) => {
      const threads = lanes.filter((thread) => thread !== undefined);
      for (const thread of threads)
        thread.cluster.asyncOperations.waitForGroups(thread, 'wgmma', pendingGroupCount);
      threads[0]!.cluster.clocks?.orderLanes(lanes, true);
    });
  },
};
