import { getFirstThread, type Lanes } from '../compile/sites.ts';
import { WARP_SIZE } from '../memory/address-map.ts';
import { Matrix, readElement, readElementBits, writeElement, type ElementType } from './matrix.ts';

/** How a matrix is distributed over the registers of a warp. */
export interface Fragment {
  readonly type: ElementType;
  readonly rowCount: number;
  readonly columnCount: number;
  readonly registerCount: number;
  readonly elementsPerRegister: number;
  /** The row-major index of each element of each lane, lane by lane. */
  readonly indexes: Int32Array;
}

export function createFragment(
  type: ElementType,
  [rowCount, columnCount]: readonly [number, number],
  registerCount: number,
  locateElement: (lane: number, element: number) => readonly [row: number, column: number],
): Fragment {
  const elementsPerRegister = Math.max(32 / type.bits, 1);
  const elementCount = registerCount * elementsPerRegister;
  const indexes = Int32Array.from({ length: WARP_SIZE * elementCount }, (_, index) => {
    const [row, column] = locateElement(Math.floor(index / elementCount), index % elementCount);
    return row * columnCount + column;
  });
  return { type, rowCount, columnCount, registerCount, elementsPerRegister, indexes };
}

/**
 * The layout of `mma`, `wmma` and `wgmma`: tiles of 8 rows, in each of which four lanes share a row.
 * Registers beyond the last tile repeat the first ones.
 *
 * @param size For B, that of its transpose.
 */
export function createTiledFragment(
  role: 'a' | 'b' | 'c',
  type: ElementType,
  size: readonly [number, number],
  registerCount: number,
): Fragment {
  const runLength = role === 'c' ? 2 : Math.max(32 / type.bits, 1);
  const [tileRows, tileColumns] = [size[0] / 8, size[1] / (4 * runLength)];
  return createFragment(type, size, registerCount, (lane, element) => {
    const tile = Math.floor(element / runLength) % (tileRows * tileColumns);
    const [tileRow, tileColumn] =
      role === 'b'
        ? [Math.floor(tile / tileColumns), tile % tileColumns]
        : [tile % tileRows, Math.floor(tile / tileRows)];
    return [
      tileRow * 8 + (lane >> 2),
      (tileColumn * 4 + (lane & 3)) * runLength + (element % runLength),
    ];
  });
}

/** Calls `visit` for each element that a lane has in the slots from `firstSlot`. */
export function forEachElement(
  lanes: Lanes,
  { registerCount, elementsPerRegister, indexes }: Fragment,
  firstSlot: number,
  visit: (slotAddress: number, indexInRegister: number, matrixIndex: number, lane: number) => void,
): void {
  for (let lane = 0; lane < WARP_SIZE; lane++) {
    const thread = lanes[lane];
    let position = lane * registerCount * elementsPerRegister;
    for (let register = 0; thread && register < registerCount; register++) {
      const address = thread.getSlotAddress(firstSlot + register);
      for (let index = 0; index < elementsPerRegister; index++)
        visit(address, index, indexes[position++]!, lane);
    }
  }
}

export function readFragment(lanes: Lanes, fragment: Fragment, firstSlot: number): Matrix {
  const { memory, launch } = getFirstThread(lanes);
  const { type } = fragment;
  const matrix = new Matrix(fragment.rowCount, fragment.columnCount);
  forEachElement(lanes, fragment, firstSlot, (address, index, matrixIndex) => {
    matrix.values[matrixIndex] = readElement(memory.view, address, index, type);
    if (launch.sanitize && readElementBits(memory.view, address + 8, index, type.bits) !== 0)
      matrix.markUninitialized(matrixIndex);
  });
  return matrix;
}

export function writeAccumulator(
  lanes: Lanes,
  fragment: Fragment,
  firstSlot: number,
  { values, uninitialized }: Matrix,
): void {
  const { view } = getFirstThread(lanes).memory;
  const { type } = fragment;
  forEachElement(lanes, fragment, firstSlot, (address, index, matrixIndex) => {
    writeElement(view, address, index, type, values[matrixIndex]!);
    const shadow = uninitialized?.[matrixIndex] ? -1 : 0;
    if (type.bits === 16) return view.setInt16(address + 8 + index * 2, shadow);
    view.setInt32(address + 8, shadow);
    view.setInt32(address + 12, shadow);
  });
}
