import type { Operand } from '@ptx/ast';
import type { Decoded } from '@ptx/isa-table';
import { locateAccess, readAddress } from '../compile/addresses.ts';
import type { Emitter } from '../compile/emitter.ts';
import {
  emitAcquire,
  emitRelease,
  loadElements,
  storeElements,
} from '../compile/memory-operations.ts';
import type { ScalarOperand } from '../compile/operands.ts';
import { getDataType } from '../compile/wat.ts';
import { getAddressSpace } from '../memory/address-map.ts';
import { emitNothing, type SemanticsTable } from './types.ts';

/** Lists the values of a load or store, and returns the type in which they are moved. */
export function listAccessElements(
  emitter: Emitter,
  operand: Operand,
  type: string,
): [readonly ScalarOperand[], string] {
  const elements = emitter.listElements(operand);
  if (type === 'b128')
    return [elements.flatMap((element) => emitter.listScalars(element, type)[0]), 'b64'];
  const { bits } = getDataType(type);
  const areFloats = elements.every((element) => {
    const register = emitter.findRegister(element);
    return register?.containsFloat && register.dataType.bits === bits;
  });
  return [elements, areFloats && bits >= 32 ? `f${bits}` : type];
}

function emitLoad(emitter: Emitter, view: Decoded<'ld' | 'ld.global.nc' | 'ldu'>): void {
  const space = view.mnemonic === 'ld.global.nc' ? 'global' : getAddressSpace(view.space);
  const isStrong = 'sem' in view && view.sem !== undefined && view.sem !== 'weak';
  // A thread may be polling the location, so the others must get a turn.
  const bypassesCache =
    'cop' in view && (view.cop === 'cv' || view.cop === 'cg') && view.mnemonic === 'ld';
  if (isStrong || bypassesCache) emitter.suspendThread({ kind: 'yield' });
  const [destinations, typeName] = listAccessElements(emitter, view.d, view.type);
  const size = (destinations.length * getDataType(typeName).bits) / 8;
  const location = locateAccess(emitter, view.a, size, { space, direction: 'load', isStrong });
  const elements = loadElements(emitter, location, typeName, destinations.length);
  if (isStrong) emitAcquire(emitter, location);
  elements.forEach(({ value, shadow }, index) =>
    emitter.write(destinations[index], typeName, value, () => shadow),
  );
}

/**
 * Other than as bytes, nvcc copies padding in an integer store at an offset from the start of the
 * struct. Padding of under 8 bytes implies a wider member, which is stored through the same register,
 * except in a debug build, which splits wide copies into words.
 */
function canStorePadding(emitter: Emitter, { a, type, vec }: Decoded<'st'>, size: number): boolean {
  if (a.type !== 'Address' || a.offset === null || (getDataType(type).isFloat && !vec))
    return false;
  const base = a.base && emitter.findRegister(a.base);
  const isDebug = emitter.builder.image.header.options.includes('debug');
  return size >= 8 || isDebug || !base || base.maxStoreBytes > size;
}

function emitStore(emitter: Emitter, view: Decoded<'st'>): void {
  const isStrong = view.sem !== undefined && view.sem !== 'weak';
  // Lanes take turns at volatile accesses, which is the lockstep that older code relies on.
  if (view.sem === 'volatile') emitter.suspendThread({ kind: 'yield' });
  const [sources, typeName] = listAccessElements(emitter, view.b, view.type);
  const elementSize = getDataType(typeName).bits / 8;
  const access = { space: getAddressSpace(view.space), direction: 'store', isStrong } as const;
  const location = locateAccess(emitter, view.a, sources.length * elementSize, access);
  const elements = sources.flatMap((source, index) =>
    source.type === 'Sink'
      ? []
      : {
          offset: index * elementSize,
          value: emitter.read(source, typeName),
          shadow: emitter.readShadow(source, typeName),
        },
  );
  const isCopy = !sources.some((source) => emitter.findRegister(source)?.isComputed);
  const isAggregate =
    elementSize === 1 || canStorePadding(emitter, view, sources.length * elementSize);
  storeElements(
    emitter,
    location,
    typeName,
    elements,
    isCopy ? (isAggregate ? 'aggregate' : 'single') : undefined,
  );
  if (isStrong) emitRelease(emitter, location, view.sem === 'release');
}

export const loadStoreSemantics: SemanticsTable = {
  ld: emitLoad,
  'ld.global.nc': emitLoad,
  ldu: emitLoad,
  st: emitStore,
  'st.bulk'(emitter, { space, a, size }) {
    const site = emitter.addSite({ access: { space: 'shared', direction: 'store' } });
    emitter.callRuntime([readAddress(emitter, a, space), emitter.readControl(size)], (thread) => {
      const byteCount = thread.getInt(1) >>> 0;
      if (byteCount === 0) return;
      const start = thread.checkAccess(site, thread.getAddress(0), byteCount, 8);
      thread.memory.bytes.fill(0, start, start + byteCount);
    });
  },
  prefetch: emitNothing,
  prefetchu: emitNothing,
  applypriority: emitNothing,
  discard: emitNothing,
  createpolicy: (emitter, { d }) => emitter.write(d, 'b64', '(i64.const 0)'),
};
