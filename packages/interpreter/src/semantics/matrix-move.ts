import type { Decoded } from '@ptx/isa-table';
import { readAddress } from '../compile/addresses.ts';
import type { Emitter } from '../compile/emitter.ts';
import { getFirstThread } from '../compile/sites.ts';
import { UnsupportedInstructionError } from '../compile/symbols.ts';
import { WARP_SIZE } from '../memory/address-map.ts';
import type { Thread } from '../runtime/thread.ts';
import { recordUninitializedOrigin } from '../sanitizer/initialization.ts';
import type { SemanticsTable } from './types.ts';
import { emitCollective } from './warp.ts';

const ROW_BYTES = 16;
const FIRST_REGISTER_SLOT = 2;

/** Returns the lane that has an element of an 8x8 matrix, and the element's byte offset in its register. */
function locateElement(
  row: number,
  column: number,
  isTransposed: boolean,
): [lane: number, offset: number] {
  return isTransposed
    ? [column * 4 + (row >> 1), (row & 1) * 2]
    : [row * 4 + (column >> 1), (column & 1) * 2];
}

function copyHalf({ memory: { view } }: Thread, target: number, source: number): number {
  const bits = view.getUint16(source, true);
  view.setUint16(target, bits, true);
  return bits;
}

function emitMatrixTransfer(emitter: Emitter, view: Decoded<'ldmatrix' | 'stmatrix'>): void {
  if (view.shape !== 'm8n8') throw new UnsupportedInstructionError();
  const isLoad = view.mnemonic === 'ldmatrix';
  const site = emitter.addSite({
    access: { space: 'shared', direction: isLoad ? 'load' : 'store' },
  });
  const matrixCount = Number(view.num.slice(1));
  const values = [
    readAddress(emitter, view.p, view.space),
    ...(isLoad ? [] : emitter.readValues(view.r, 'b32')),
  ];
  emitCollective(emitter, 'all', values, (lanes) => {
    for (let rowIndex = 0; rowIndex < matrixCount * 8; rowIndex++) {
      const owner = lanes[rowIndex];
      if (!owner) continue;
      const address = owner.getAddress(1);
      if (owner.getSharedOffset(address) < 0)
        owner.throwFault(
          'out-of-bounds-access',
          'The address of a matrix row is not in shared memory',
        );
      const rowStart = owner.checkAccess(site, address, ROW_BYTES, ROW_BYTES);
      const { shadowOffset } = owner.cluster;
      for (let column = 0; column < 8; column++) {
        const [lane, offset] = locateElement(rowIndex & 7, column, view.trans ?? false);
        const thread = lanes[lane];
        if (!thread) continue;
        const register = thread.getSlotAddress(FIRST_REGISTER_SLOT + (rowIndex >> 3)) + offset;
        const element = rowStart + column * 2;
        if (isLoad) copyHalf(thread, register, element);
        else copyHalf(thread, element, register);
        if (!thread.launch.sanitize) continue;
        if (!isLoad) copyHalf(thread, element + shadowOffset, register + 8);
        else if (copyHalf(thread, register + 8, element + shadowOffset) !== 0)
          for (const reader of lanes)
            if (reader)
              recordUninitializedOrigin(reader, site, owner.getSharedOffset(address) + column * 2);
      }
    }
    // Like any aligned instruction, it has finished in every lane before the next one starts.
    getFirstThread(lanes).cluster.clocks?.orderLanes(lanes, true);
  });
  if (isLoad) emitter.writeFromSlots(view.r, 'b32', FIRST_REGISTER_SLOT);
}

export const matrixMoveSemantics: SemanticsTable = {
  ldmatrix: emitMatrixTransfer,
  stmatrix: emitMatrixTransfer,
  movmatrix(emitter, { d, a }) {
    emitCollective(emitter, 'all', [emitter.readValue(a, 'b32')], (lanes) => {
      for (let index = 0; index < WARP_SIZE * 2; index++) {
        const [lane, offset] = locateElement(index >> 3, index & 7, true);
        const [source, target] = [lanes[index >> 1], lanes[lane]];
        if (!source || !target) continue;
        for (const part of [0, 8])
          copyHalf(
            target,
            target.getSlotAddress(0) + offset + part,
            source.getSlotAddress(1) + (index & 1) * 2 + part,
          );
      }
    });
    emitter.writeFromSlot(d, 'b32', 0);
  },
};
