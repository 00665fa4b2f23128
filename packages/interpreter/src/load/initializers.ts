import { evaluate, type Constant, type Declarator, type Initializer } from '@ptx/ast';
import type { InitializerList, VariableDeclaration } from '@ptx/ast';
import { getDataType, type DataType } from '../compile/wat.ts';
import { encodeFloat, findFloatFormat } from '../numeric/formats.ts';
import { roundFloat } from '../numeric/rounding.ts';

/** Returns the address of a variable or function: generic, or in its own state space. */
export type AddressResolver = (name: string, isGeneric: boolean) => number;

/** Returns the bits of a number as a value of `type`, which may be a float type or its bit type. */
export function encodeNumber(value: number, type: DataType): bigint {
  if (type.bits === 64) return new BigUint64Array(Float64Array.of(value).buffer)[0]!;
  const format = findFloatFormat(type.name) ?? findFloatFormat(type.bits === 16 ? 'f16' : 'f32')!;
  return BigInt(encodeFloat(roundFloat(value, format, 'rn'), format) >>> 0);
}

/** Returns the bits of a constant expression as a value of `type`. */
export function encodeConstant(constant: Constant | number, type: DataType): bigint {
  const result =
    typeof constant === 'number'
      ? ({ kind: 's64', value: BigInt(constant) } as const)
      : evaluate(constant);
  if (result.kind === 'error') throw new RangeError(result.message);
  if (typeof result.value === 'bigint') {
    if (type.name === 'pred') return BigInt(result.value !== 0n);
    const isNumeric = type.valueType !== type.integerType;
    return isNumeric ? encodeNumber(Number(result.value), type) : result.value;
  }
  // ptxas keeps the bits of a `0f` literal, whatever the type.
  const keepsBits = 'bits' in result && (result.kind === 'f32' || type.bits === 64);
  return keepsBits ? result.bits : encodeNumber(result.value, type);
}

function evaluateElement(
  node: Initializer | number,
  type: DataType,
  resolveAddress: AddressResolver,
): bigint {
  if (typeof node === 'number') return encodeConstant(node, type);
  switch (node.type) {
    case 'Identifier':
      return BigInt(resolveAddress(node.name, false));
    case 'GenericAddress':
      return BigInt(resolveAddress(node.symbol.name, true));
    case 'OffsetExpression': {
      const base = node.base.type === 'SectionReference' ? 0 : node.base;
      return evaluateElement(base, type, resolveAddress) + encodeConstant(node.offset, type);
    }
    case 'ByteMask': {
      const wideType = getDataType('u64');
      const mask = encodeConstant(node.mask, wideType);
      const value = evaluateElement(node.value, wideType, resolveAddress);
      return (value & mask) / (mask & -mask);
    }
    case 'InitializerList':
      return 0n;
    default:
      return encodeConstant(node, type);
  }
}

export function writeBits(bytes: Uint8Array, offset: number, size: number, bits: bigint): void {
  for (let index = 0; index < size; index++)
    bytes[offset + index] = Number(BigInt.asUintN(8, bits >> BigInt(8 * index)));
}

/** Writes the initial value of a variable into `bytes`, which are zero. */
export function writeInitializer(
  bytes: Uint8Array,
  { dataType, vector }: VariableDeclaration,
  { initializer, dimensions }: Declarator,
  resolveAddress: AddressResolver,
): void {
  const type = getDataType(dataType);
  const elementSize = type.bits / 8;
  const innerLengths = [...dimensions, ...(vector === null ? [] : [vector])].slice(1);

  function writeNode(node: InitializerList['elements'][number], offset: number, depth: number) {
    if (typeof node === 'number' && elementSize === 1) bytes[offset] = node;
    else if (typeof node !== 'number' && node.type === 'InitializerList') {
      const stride = innerLengths.slice(depth).reduce<number>((a, b) => a * (b ?? 1), elementSize);
      node.elements.forEach((child, index) => writeNode(child, offset + index * stride, depth + 1));
    } else if (typeof node === 'number' || node.type !== 'FieldInitializer') {
      writeBits(bytes, offset, elementSize, evaluateElement(node, type, resolveAddress));
    }
  }

  if (initializer) writeNode(initializer, 0, 0);
}
