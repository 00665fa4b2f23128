import { decodeFloat, encodeFloat, findFloatFormat, type FloatFormat } from '../numeric/formats.ts';

/** The type of a matrix element, which can be narrower than a byte. */
export interface ElementType {
  readonly name: string;
  /** In a register or in memory. */
  readonly bits: number;
  readonly format: FloatFormat | undefined;
}

/** Returns `undefined` for a type that the interpreter does not have. */
export function findElementType(name: string): ElementType | undefined {
  const format = findFloatFormat(name);
  if (format) return { name, bits: name === 'tf32' ? 32 : format.bits, format };
  return /^[bsu]\d+$/.test(name) ? { name, bits: Number(name.slice(1)), format } : undefined;
}

/** Reads element `index` of the packed elements at a physical address. */
export function readElement(
  view: DataView,
  address: number,
  index: number,
  { name, bits, format }: ElementType,
): number {
  if (bits === 64) return view.getFloat64(address + index * 8, true);
  if (name === 'f32') return view.getFloat32(address + index * 4, true);
  const word = readElementBits(view, address, index, bits);
  // A tf32 operand is an f32 whose low bits are ignored.
  if (format) return decodeFloat(word >>> (bits - format.bits), format);
  return name.startsWith('s') ? (word << (32 - bits)) >> (32 - bits) : word;
}

/** Writes an element of an accumulator, whose type is f16, f32, f64 or s32. */
export function writeElement(
  view: DataView,
  address: number,
  index: number,
  { name, format }: ElementType,
  value: number,
): void {
  if (name === 'f64') view.setFloat64(address, value, true);
  else if (name === 'f16') view.setUint16(address + index * 2, encodeFloat(value, format!), true);
  else view.setInt32(address, format ? encodeFloat(value, format) : value, true);
}

/** Returns the bits of an element, or of its low word if it is wider. */
export function readElementBits(
  view: DataView,
  address: number,
  index: number,
  bits: number,
): number {
  const offset = address + ((index * bits) >> 3);
  if (bits >= 32) return view.getInt32(offset, true);
  return bits === 16
    ? view.getUint16(offset, true)
    : (view.getUint8(offset) >> ((index * bits) & 7)) & ((1 << bits) - 1);
}

/** A dense row-major matrix. The operand B is stored transposed, so both factors have K columns. */
export class Matrix {
  readonly rowCount: number;
  readonly columnCount: number;
  readonly values: Float64Array;
  /** 1 for each element that is uninitialized; absent if none is. */
  uninitialized: Uint8Array | undefined;

  constructor(rowCount: number, columnCount: number) {
    this.rowCount = rowCount;
    this.columnCount = columnCount;
    this.values = new Float64Array(rowCount * columnCount);
  }

  markUninitialized(index: number): void {
    (this.uninitialized ??= new Uint8Array(this.values.length))[index] = 1;
  }

  isRowUninitialized(row: number): boolean {
    return (
      this.uninitialized
        ?.subarray(row * this.columnCount, (row + 1) * this.columnCount)
        .includes(1) ?? false
    );
  }
}

/** Parses a shape modifier such as `m16n8k16`. */
export function parseShape(shape: string): { m: number; n: number; k: number } {
  const [m, n, k] = shape.match(/\d+/g)!.map(Number) as [number, number, number];
  return { m, n, k };
}
