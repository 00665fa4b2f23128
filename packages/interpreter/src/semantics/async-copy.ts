import type { Operand } from '@ptx/ast';
import type { Decoded } from '@ptx/isa-table';
import { readAddress } from '../compile/addresses.ts';
import type { Emitter, SlotValue } from '../compile/emitter.ts';
import { UnsupportedInstructionError } from '../compile/symbols.ts';
import { createInt32, createSelect, getDataType } from '../compile/wat.ts';
import {
  getAddressSpace,
  MAX_CLUSTER_BLOCKS,
  SHARED_RANK_SHIFT,
  SHARED_WINDOW_BYTES,
} from '../memory/address-map.ts';
import { reduceBytes } from '../numeric/reductions.ts';
import type { AsyncOperation, GroupKind } from '../runtime/async-operations.ts';
import type { Thread } from '../runtime/thread.ts';
import { listAccessElements } from './load-store.ts';
import { addMbarrierSite } from './mbarrier.ts';
import { emitNothing, type SemanticsTable } from './types.ts';

const BULK_ALIGNMENT = 16;

export function addAsyncSite(
  emitter: Emitter,
  space: string,
  direction: 'load' | 'store',
  usesAsyncProxy = false,
): number {
  return emitter.addSite({
    access: { space: getAddressSpace(space), direction, isAsync: true, usesAsyncProxy },
  });
}

/** Returns the generic address of the same shared byte in the block with another rank. */
function mapToRank({ memory }: Thread, address: number, rank: number): number {
  return memory.windowAddress + (rank << SHARED_RANK_SHIFT) + (address % SHARED_WINDOW_BYTES);
}

/** Reads the operands that say how a transfer completes; they must be in the first two slots. */
export function readCompletionOperands(
  emitter: Emitter,
  { mbar, ctaMask }: { mbar?: Operand; ctaMask?: Operand },
  space: string | undefined,
): SlotValue[] {
  return [
    mbar ? readAddress(emitter, mbar, space) : emitter.readControl(undefined),
    emitter.readControl(ctaMask, 0, 'u16'),
  ];
}

/**
 * Returns a function that starts a transfer for each destination block. It completes with the
 * mbarrier in slot 0 if the instruction has one, and otherwise with the thread's bulk group.
 */
export function createTransferStarter(
  emitter: Emitter,
  { mbar, ctaMask }: { mbar?: Operand; ctaMask?: Operand },
) {
  const site = addMbarrierSite(emitter);
  return (
    thread: Thread,
    destination: number,
    prepare: (operation: AsyncOperation, destination: number) => number,
  ): void => {
    const { asyncOperations, mbarriers } = thread.cluster;
    if (!mbar) return void prepare(asyncOperations.start(thread, 'cp.async.bulk'), destination);
    const startTransfer = (mapAddress: (address: number) => number) => {
      const operation = asyncOperations.start(thread);
      const byteCount = prepare(operation, mapAddress(destination));
      mbarriers
        .getBarrier(thread, site, mapAddress(thread.getAddress(0)))
        .addCompletion(thread, { operations: [operation], byteCount });
    };
    if (!ctaMask) return startTransfer((address) => address);
    for (let rank = 0; rank < MAX_CLUSTER_BLOCKS; rank++)
      if ((thread.getInt(1) >> rank) & 1)
        startTransfer((address) => mapToRank(thread, address, rank));
  };
}

function emitAsyncCopy(emitter: Emitter, view: Decoded<'cp.async'>): void {
  const size = emitter.findConstant(view.size)!;
  const lastOperand = view.srcSize ?? view.ignoreSrc;
  // The two optional operands have the same position, and only their types tell them apart.
  const isPredicate =
    lastOperand &&
    emitter.findRegister(
      lastOperand.type === 'UnaryExpression' ? lastOperand.argument : lastOperand,
    )?.dataType.bits === 1;
  const sourceSize: SlotValue = isPredicate
    ? {
        type: 'i32',
        value: createSelect(
          emitter.readControl(lastOperand, 0, 'pred').value,
          createInt32(0),
          createInt32(size),
        ),
      }
    : emitter.readControl(lastOperand, size);
  const [storeSite, loadSite] = [
    addAsyncSite(emitter, 'shared', 'store'),
    addAsyncSite(emitter, 'global', 'load'),
  ];
  emitter.callRuntime(
    [
      readAddress(emitter, view.dst, 'shared'),
      readAddress(emitter, view.src, 'global'),
      sourceSize,
    ],
    (thread) => {
      const { memory } = thread;
      const operation = thread.cluster.asyncOperations.start(thread, 'cp.async');
      const readSize = Math.min(thread.getInt(2) >>> 0, size);
      const source =
        readSize === 0 ? 0 : operation.claimRange(loadSite, thread.getAddress(1), readSize, size);
      const target = operation.claimRange(storeSite, thread.getAddress(0), size, size);
      if (readSize > 0) thread.traceAccess(loadSite, thread.getAddress(1), readSize);
      thread.traceAccess(storeSite, thread.getAddress(0), size);
      operation.perform = () => {
        memory.bytes
          .copyWithin(target, source, source + readSize)
          .fill(0, target + readSize, target + size);
        thread.clearShadow(target, size);
      };
    },
  );
}

function emitBulkCopy(
  emitter: Emitter,
  view: Decoded<'cp.async.bulk' | 'cp.reduce.async.bulk'>,
): void {
  if (view.mnemonic === 'cp.async.bulk' && (view.cpMask || view.ignoreOob || view.report))
    throw new UnsupportedInstructionError();
  const [storeSite, loadSite] = [
    addAsyncSite(emitter, view.dstSpace, 'store'),
    addAsyncSite(emitter, view.srcSpace, 'load', true),
  ];
  const startTransfers = createTransferStarter(emitter, view);
  const isReduction = view.mnemonic === 'cp.reduce.async.bulk';
  const values = [
    readAddress(emitter, view.dst, view.dstSpace),
    readAddress(emitter, view.src, view.srcSpace),
    emitter.readControl(view.size),
  ];
  emitter.callRuntime([...readCompletionOperands(emitter, view, 'shared'), ...values], (thread) => {
    const size = thread.getInt(4) >>> 0;
    if (size % BULK_ALIGNMENT !== 0)
      thread.throwFault(
        'misaligned-access',
        `The size of a bulk copy must be a multiple of ${BULK_ALIGNMENT}, received ${size}`,
      );
    if (size === 0) return;
    startTransfers(thread, thread.getAddress(2), (operation, destination) => {
      const source = operation.claimRange(loadSite, thread.getAddress(3), size, BULK_ALIGNMENT);
      // Reductions into one location do not race with each other.
      const target = isReduction
        ? thread.resolveAddress(storeSite, destination, size, BULK_ALIGNMENT)
        : operation.claimRange(storeSite, destination, size, BULK_ALIGNMENT);
      thread.traceAccess(loadSite, thread.getAddress(3), size);
      thread.traceAccess(storeSite, destination, size);
      const sourceOffset = thread.getSharedOffset(thread.getAddress(3));
      operation.perform = () => {
        const { bytes } = thread.memory;
        const { shadowOffset } = thread.cluster;
        if (isReduction)
          reduceBytes(
            view.op,
            view.type,
            bytes.subarray(target, target + size),
            bytes.subarray(source, source + size),
          );
        else bytes.copyWithin(target, source, source + size);
        if (!thread.launch.sanitize) return;
        if (view.dstSpace === 'global')
          thread.launch.initialization.checkBulkStore(thread, loadSite, sourceOffset, size);
        else if (view.srcSpace === 'global') thread.clearShadow(target, size);
        else if (!isReduction)
          bytes.copyWithin(
            target + shadowOffset,
            source + shadowOffset,
            source + shadowOffset + size,
          );
      };
      return size;
    });
  });
}

function emitAsyncStore(emitter: Emitter, view: Decoded<'st.async' | 'red.async'>): void {
  if (!view.mbar) throw new UnsupportedInstructionError();
  const [elements, typeName] = listAccessElements(emitter, view.b, view.type);
  const elementSize = getDataType(typeName).bits / 8;
  const size = elements.length * elementSize;
  const storeSite = addAsyncSite(emitter, 'shared', 'store');
  const startTransfers = createTransferStarter(emitter, view);
  const values = [
    readAddress(emitter, view.a, view.space),
    ...elements.map((element) => emitter.readValue(element, typeName)),
  ];
  emitter.callRuntime(
    [...readCompletionOperands(emitter, view, view.space), ...values],
    (thread) => {
      const data = new Uint8Array(size);
      elements.forEach((_, index) => {
        const start = thread.getSlotAddress(3 + index);
        data.set(thread.memory.bytes.subarray(start, start + elementSize), index * elementSize);
      });
      startTransfers(thread, thread.getAddress(2), (operation, destination) => {
        const isReduction = view.mnemonic === 'red.async';
        const target = isReduction
          ? thread.resolveAddress(storeSite, destination, size, size)
          : operation.claimRange(storeSite, destination, size, size);
        thread.traceAccess(storeSite, destination, size);
        operation.perform = () => {
          const { bytes } = thread.memory;
          if (isReduction)
            return reduceBytes(view.op, view.type, bytes.subarray(target, target + size), data);
          bytes.set(data, target);
          thread.clearShadow(target, size);
        };
        return size;
      });
    },
  );
}

export function emitCommit(emitter: Emitter, kind: GroupKind): void {
  emitter.callRuntime([], (thread) => thread.cluster.asyncOperations.commitGroup(thread, kind));
}

function emitGroupWait(emitter: Emitter, kind: GroupKind, pendingGroupCount: number): void {
  emitter.callRuntime([], (thread) =>
    thread.cluster.asyncOperations.waitForGroups(thread, kind, pendingGroupCount),
  );
}

export const asyncCopySemantics: SemanticsTable = {
  'cp.async': emitAsyncCopy,
  'cp.async.commit_group': (emitter) => emitCommit(emitter, 'cp.async'),
  'cp.async.wait_group': (emitter, { n }) =>
    emitGroupWait(emitter, 'cp.async', emitter.findConstant(n)!),
  'cp.async.wait_all'(emitter) {
    emitCommit(emitter, 'cp.async');
    emitGroupWait(emitter, 'cp.async', 0);
  },
  'cp.async.bulk': emitBulkCopy,
  'cp.reduce.async.bulk': emitBulkCopy,
  'cp.async.bulk.commit_group': (emitter) => emitCommit(emitter, 'cp.async.bulk'),
  'cp.async.bulk.wait_group': (emitter, { n }) =>
    emitGroupWait(emitter, 'cp.async.bulk', emitter.findConstant(n)!),
  'cp.async.bulk.prefetch': emitNothing,
  'st.async': emitAsyncStore,
  'red.async': emitAsyncStore,
};
