import type { Instruction, Operand } from '@ptx/ast';
import { lookupType } from './facts/data-types.ts';
import type { DataType } from './types.ts';

/** How the result of an instruction derives from operands that may be addresses. */
export interface AddressOperation {
  /**
   * - `copy`: the value of one of `sources`, possibly packed, resized or read from another lane.
   * - `add`, `subtract`, `and`, `or`: that function of the two `sources`.
   * - `displace`: one of `sources`, plus an offset that is not an operand.
   * - `convert`: the location `sources[0]`, as an address in `space`.
   * - `integer`: never an address.
   */
  readonly kind: 'copy' | 'add' | 'subtract' | 'and' | 'or' | 'displace' | 'convert' | 'integer';
  readonly sources: readonly Operand[];
  /** The operands that are used as numbers, such as the factors of a product. */
  readonly integerSources: readonly Operand[];
  /** For `convert`: a state space without a qualifier, or `generic`. */
  readonly space: string | undefined;
}

/** Returns how `node` propagates addresses, or `undefined` if its result has no simple relation to its operands. */
export function decodeAddressOperation(node: Instruction): AddressOperation | undefined {
  const { opcode, modifiers, operands } = node;
  const createOperation = (
    kind: AddressOperation['kind'],
    start: number,
    end: number,
    space?: string,
  ): AddressOperation => ({
    kind,
    sources: operands.slice(start, end),
    integerSources: operands.slice(1, start),
    space,
  });
  switch (opcode) {
    case 'mov':
    case 'shfl':
      return createOperation('copy', 1, 2);
    case 'selp':
    case 'slct':
    case 'min':
    case 'max':
      return createOperation('copy', 1, 3);
    case 'cvt':
      return hasFloatType(modifiers)
        ? createOperation('integer', 2, 2)
        : createOperation('copy', 1, 2);
    case 'add':
    case 'addc':
      return createOperation('add', 1, 3);
    case 'sub':
    case 'subc':
      return createOperation('subtract', 1, 3);
    case 'and':
    case 'or':
      return createOperation(opcode, 1, 3);
    case 'xor':
      return createOperation('displace', 1, 3);
    case 'mapa':
      return createOperation('displace', 1, 2);
    case 'mad':
    case 'mad24':
    case 'madc':
      return createOperation('displace', 3, 4);
    case 'cvta':
      return createOperation(
        'convert',
        1,
        2,
        modifiers[0] === 'to' ? modifiers[1]?.split('::')[0] : 'generic',
      );
    case 'mul':
    case 'mul24':
    case 'shl':
      return createOperation('integer', 3, 3);
    default:
      return undefined;
  }
}

function hasFloatType(modifiers: readonly string[]): boolean {
  return modifiers.some((modifier) => lookupType(modifier)?.kind === 'float');
}

/** The operands that a plain load fills from memory, or that a plain store copies to it. */
export interface TransferredData {
  readonly direction: 'load' | 'store';
  readonly address: Operand;
  /** In ascending order of address. A vector register is one element. */
  readonly elements: readonly Operand[];
  readonly elementType: DataType;
}

/** Returns the data of `ld`, `ldu` or `st`, and `undefined` for other instructions. */
export function getTransferredData({
  opcode,
  modifiers,
  operands,
}: Instruction): TransferredData | undefined {
  const isStore = opcode === 'st';
  if (!isStore && opcode !== 'ld' && opcode !== 'ldu') return undefined;
  const data = operands[isStore ? 1 : 0];
  const address = operands[isStore ? 0 : 1];
  const elementType = lookupType(modifiers.findLast((modifier) => lookupType(modifier)) ?? '');
  if (!data || !address || !elementType) return undefined;
  const elements = data.type === 'Vector' ? data.elements : [data];
  return { direction: isStore ? 'store' : 'load', address, elements, elementType };
}
