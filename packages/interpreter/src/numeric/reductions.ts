// The operations of the reductions that TypeScript executes.
import { multiplyAdd } from './arithmetic.ts';
import { decodeFloat, encodeFloat, findFloatFormat, type FloatFormat } from './formats.ts';

export function createFloatReduction(
  operation: string,
  format: FloatFormat,
): (a: number, b: number) => number {
  if (operation === 'add') return (a, b) => multiplyAdd(a, 1, b, format, 'rn');
  const select = operation === 'min' ? Math.min : Math.max;
  return (a, b) => (Number.isNaN(a) ? b : Number.isNaN(b) ? a : select(a, b));
}

const INTEGER_REDUCTIONS: Readonly<Record<string, (a: bigint, b: bigint) => bigint>> = {
  add: (a, b) => a + b,
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
  min: (a, b) => (a < b ? a : b),
  max: (a, b) => (a > b ? a : b),
  inc: (a, b) => (a >= b ? 0n : a + 1n),
  dec: (a, b) => (a === 0n || a > b ? b : a - 1n),
};

/** Combines each element of `source` into the corresponding one of `target`. */
export function reduceBytes(
  operation: string,
  typeName: string,
  target: Uint8Array,
  source: Uint8Array,
): void {
  const [to, from] = [target, source].map(
    (bytes) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length),
  ) as [DataView, DataView];
  const size = Number(/\d+/.exec(typeName)![0]) / 8;
  const format = findFloatFormat(typeName);
  const combineFloats = format && createFloatReduction(operation, format);
  const readInteger = (view: DataView, offset: number) => {
    const bits =
      size === 8 ? view.getBigUint64(offset, true) : BigInt(view.getUint32(offset, true));
    return typeName.startsWith('s') ? BigInt.asIntN(size * 8, bits) : bits;
  };
  for (let offset = 0; offset < target.length; offset += size) {
    if (!combineFloats) {
      const result = INTEGER_REDUCTIONS[operation]!(
        readInteger(to, offset),
        readInteger(from, offset),
      );
      if (size === 8) to.setBigUint64(offset, result, true);
      else to.setUint32(offset, Number(BigInt.asUintN(32, result)), true);
    } else if (size === 8)
      to.setFloat64(
        offset,
        combineFloats(to.getFloat64(offset, true), from.getFloat64(offset, true)),
        true,
      );
    else if (size === 4)
      to.setFloat32(
        offset,
        combineFloats(to.getFloat32(offset, true), from.getFloat32(offset, true)),
        true,
      );
    else {
      const readHalf = (view: DataView) => decodeFloat(view.getUint16(offset, true), format);
      to.setUint16(offset, encodeFloat(combineFloats(readHalf(to), readHalf(from)), format), true);
    }
  }
}
