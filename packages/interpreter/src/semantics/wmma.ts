import type { Decoded } from '@ptx/isa-table';
import { readAddress } from '../compile/addresses.ts';
import type { Emitter } from '../compile/emitter.ts';
import { getFirstThread } from '../compile/sites.ts';
import { createTiledFragment, forEachElement } from '../matrix/fragments.ts';
import { parseShape } from '../matrix/matrix.ts';
import { getAddressSpace } from '../memory/address-map.ts';
import { recordUninitializedOrigin } from '../sanitizer/initialization.ts';
import { getElementType, getRegisterType, readRegisters } from './mma.ts';
import type { SemanticsTable } from './types.ts';
import { emitCollective } from './warp.ts';

const FIRST_REGISTER_SLOT = 3;

function emitFragmentTransfer(emitter: Emitter, view: Decoded<'wmma.load' | 'wmma.store'>): void {
  const isLoad = view.mnemonic === 'wmma.load';
  const { m, n, k } = parseShape(view.shape);
  const role = view.fragment === 'd' ? 'c' : view.fragment;
  const type = getElementType(view.type);
  const size = ({ a: [m, k], b: [n, k], c: [m, n] } as const)[role];
  const fragment = createTiledFragment(role, type, size, emitter.listElements(view.r).length);
  // B is kept transposed, so its rows are contiguous in a column-major layout.
  const hasContiguousRows = (view.layout === 'row') !== (role === 'b');
  // Elements narrower than a byte are always contiguous in a register, so they move by bytes.
  const elementBytes = Math.max(type.bits / 8, 1);
  const site = emitter.addSite({
    access: { space: getAddressSpace(view.space), direction: isLoad ? 'load' : 'store' },
  });
  const values = [
    readAddress(emitter, view.p, view.space),
    emitter.readControl(view.stride, size[hasContiguousRows ? 1 : 0]),
  ];
  emitCollective(
    emitter,
    'all',
    isLoad ? values : [...values, ...readRegisters(emitter, view.r, type)],
    (lanes) => {
      forEachElement(
        lanes,
        fragment,
        FIRST_REGISTER_SLOT,
        (slotAddress, index, matrixIndex, lane) => {
          if ((index * type.bits) % 8 !== 0) return;
          const thread = lanes[lane]!;
          const { memory, launch, cluster } = thread;
          const [row, column] = [Math.floor(matrixIndex / size[1]), matrixIndex % size[1]];
          const stride = thread.getInt(2) >>> 0;
          const address =
            thread.getAddress(1) +
            Math.floor(
              ((hasContiguousRows ? row * stride + column : column * stride + row) * type.bits) / 8,
            );
          const element = thread.checkAccess(site, address, elementBytes, elementBytes);
          const register = slotAddress + (index * type.bits) / 8;
          const copyElement = (inRegister: number, inMemory: number) =>
            isLoad
              ? memory.bytes.copyWithin(inRegister, inMemory, inMemory + elementBytes)
              : memory.bytes.copyWithin(inMemory, inRegister, inRegister + elementBytes);
          copyElement(register, element);
          if (thread.hasShadow(address)) copyElement(register + 8, element + cluster.shadowOffset);
          else if (isLoad) memory.bytes.fill(0, register + 8, register + 8 + elementBytes);
          if (!launch.sanitize || memory.bytes[register + 8] === 0) return;
          if (isLoad) recordUninitializedOrigin(thread, site, address - memory.windowAddress);
          else if (!thread.hasShadow(address)) launch.initialization.reportUse(thread, 'store');
        },
      );
      getFirstThread(lanes).cluster.clocks?.orderLanes(lanes, true);
    },
  );
  if (isLoad) emitter.writeFromSlots(view.r, getRegisterType(type), FIRST_REGISTER_SLOT);
}

export const wmmaSemantics: SemanticsTable = {
  'wmma.load': emitFragmentTransfer,
  'wmma.store': emitFragmentTransfer,
};
