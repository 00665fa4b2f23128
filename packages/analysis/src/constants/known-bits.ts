import type { IntegerOperation } from '@ptx/isa-table';

/** The low bits of an integer that are equal in every execution. */
export interface KnownBits {
  /** The known bits, as an unsigned number below `2 ** bitCount`. */
  readonly value: bigint;
  readonly bitCount: number;
}

export const NO_BITS: KnownBits = { value: 0n, bitCount: 0 };

/** Address conversion adds the base of a window, which is aligned to at least 256 bytes. */
const WINDOW_ALIGNMENT_BITS = 8;

export function createKnownBits(value: bigint, bitCount: number): KnownBits {
  return bitCount === 0 ? NO_BITS : { value: BigInt.asUintN(bitCount, value), bitCount };
}

export function truncateBits(bits: KnownBits, width: number): KnownBits {
  return bits.bitCount <= width ? bits : createKnownBits(bits.value, width);
}

/** Returns the number of low bits that are known to be zero. */
export function countZeroBits({ value, bitCount }: KnownBits): number {
  return value === 0n ? bitCount : (value & -value).toString(2).length - 1;
}

export function joinKnownBits(a: KnownBits, b: KnownBits): KnownBits {
  const bitCount = Math.min(a.bitCount, b.bitCount);
  return truncateBits(a, countZeroBits(createKnownBits(a.value ^ b.value, bitCount)));
}

export function addKnownBits(a: KnownBits, b: KnownBits): KnownBits {
  return createKnownBits(a.value + b.value, Math.min(a.bitCount, b.bitCount));
}

function multiplyKnownBits(a: KnownBits, b: KnownBits): KnownBits {
  const bitCount = Math.min(a.bitCount + countZeroBits(b), b.bitCount + countZeroBits(a));
  return createKnownBits(a.value * b.value, bitCount);
}

/** The bitwise AND. A zero bit of either operand decides a bit that is unknown in the other. */
function intersectBits(a: KnownBits, b: KnownBits): KnownBits {
  if (a.bitCount > b.bitCount) return intersectBits(b, a);
  const excess = createKnownBits(b.value >> BigInt(a.bitCount), b.bitCount - a.bitCount);
  return createKnownBits(a.value & b.value, a.bitCount + countZeroBits(excess));
}

function invertBits({ value, bitCount }: KnownBits): KnownBits {
  return createKnownBits(~value, bitCount);
}

/** The transfer function of each modelled operator; returns `NO_BITS` for any other. */
export function evaluateKnownBits(
  operation: IntegerOperation,
  inputs: readonly KnownBits[],
): KnownBits {
  const { operator, bits, sourceBits, isSigned } = operation;
  const [first = NO_BITS, second = NO_BITS, third = NO_BITS] = inputs;
  const toInteger = (input: KnownBits): bigint | undefined => {
    if (input.bitCount < sourceBits) return undefined;
    return (isSigned ? BigInt.asIntN : BigInt.asUintN)(sourceBits, input.value);
  };
  const extendBits = (input: KnownBits): KnownBits => {
    const value = toInteger(input);
    return value === undefined ? input : createKnownBits(value, bits);
  };
  const [a, b] = [extendBits(first), extendBits(second)];
  const shift =
    second.bitCount < 32 ? undefined : Math.min(bits, Number(BigInt.asUintN(32, second.value)));
  switch (operator) {
    case 'copy':
    case 'convert':
      return a;
    case 'convert-address':
      return truncateBits(a, WINDOW_ALIGNMENT_BITS);
    case 'add':
      return addKnownBits(a, b);
    case 'subtract':
      return addKnownBits(a, createKnownBits(-b.value, b.bitCount));
    case 'negate':
      return createKnownBits(-a.value, a.bitCount);
    case 'multiply':
      return multiplyKnownBits(a, b);
    case 'multiply-add':
      return addKnownBits(multiplyKnownBits(a, b), third);
    case 'not':
      return invertBits(a);
    case 'and':
      return intersectBits(a, b);
    case 'or':
      return invertBits(intersectBits(invertBits(a), invertBits(b)));
    case 'xor':
      return createKnownBits(a.value ^ b.value, Math.min(a.bitCount, b.bitCount));
    case 'select':
      return third.bitCount === 0 ? joinKnownBits(a, b) : third.value === 0n ? b : a;
    case 'shift-left':
      if (shift === undefined) return createKnownBits(0n, countZeroBits(a));
      return createKnownBits(a.value << BigInt(shift), a.bitCount + shift);
    case 'shift-right': {
      if (shift === undefined) return NO_BITS;
      const value = toInteger(first);
      const bitCount = value === undefined ? Math.max(0, a.bitCount - shift) : bits;
      return createKnownBits((value ?? a.value) >> BigInt(shift), bitCount);
    }
    default: {
      const [left, right] = [toInteger(first), toInteger(second)];
      if (left === undefined || right === undefined) return NO_BITS;
      const value = foldConstants(operation.comparison ?? operator, left, right);
      return value === undefined ? NO_BITS : createKnownBits(BigInt(value), bits);
    }
  }
}

/** Folds the operations that need every bit of both operands. */
function foldConstants(name: string, a: bigint, b: bigint): bigint | boolean | undefined {
  switch (name) {
    case 'minimum':
      return a < b ? a : b;
    case 'maximum':
      return a > b ? a : b;
    // The result for a negative operand or a zero divisor depends on the machine.
    case 'divide':
      return a >= 0n && b > 0n ? a / b : undefined;
    case 'remainder':
      return a >= 0n && b > 0n ? a % b : undefined;
    case 'eq':
      return a === b;
    case 'ne':
      return a !== b;
    case 'lt':
      return a < b;
    case 'le':
      return a <= b;
    case 'gt':
      return a > b;
    case 'ge':
      return a >= b;
    default:
      return undefined;
  }
}
