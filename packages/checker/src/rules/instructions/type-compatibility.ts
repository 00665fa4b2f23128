import type { DataType, OperandSpec } from '@ptx/isa-table';

/** Whether the operand accepts a register of type `actual`. */
export function isRegisterCompatible(actual: DataType, spec: OperandSpec): boolean {
  for (const expected of spec.types) {
    if (actual === expected || (spec.sized && getComparedBits(actual) === expected.bits))
      return true;
    if (
      !spec.exact &&
      isSizeCompatible(actual, expected, spec) &&
      isKindCompatible(actual, expected, spec)
    )
      return true;
  }
  return spec.types.length === 0;
}

/** Returns the size used in comparisons, where a predicate counts as 32 bits. */
export function getComparedBits({ kind, bits }: DataType): number {
  return kind === 'predicate' ? 32 : bits;
}

export function isSizeCompatible(actual: DataType, expected: DataType, spec: OperandSpec): boolean {
  if (expected.kind === 'predicate')
    return actual.kind === 'predicate' || isHalfPairAsInteger(actual, spec);
  return actual.bits === expected.bits || (spec.wider && actual.bits > expected.bits);
}

/** Bit types match all but predicates, signed matches unsigned, and a float matches only itself. */
export function isKindCompatible(actual: DataType, expected: DataType, spec: OperandSpec): boolean {
  if (actual === expected) return true;
  if (isHalfPairAsInteger(actual, spec) && expected.kind !== 'float') return true;
  if (actual.kind === 'predicate' || expected.kind === 'predicate') return false;
  return (
    actual.kind === 'bits' || expected.kind === 'bits' || (isInteger(actual) && isInteger(expected))
  );
}

/** ptxas accepts an `.f16x2` register for an integer whose type a modifier specifies. */
function isHalfPairAsInteger(actual: DataType, spec: OperandSpec): boolean {
  return spec.followsModifier && actual.name === 'f16x2';
}

export function isInteger({ kind, lanes }: DataType): boolean {
  return lanes === 1 && (kind === 'signed' || kind === 'unsigned');
}

/** Whether an integer, such as a constant or an address, is a value of `type`. */
export function acceptsInteger(type: DataType): boolean {
  return type.kind === 'bits' || isInteger(type);
}

/** Whether the operand accepts a constant. `bits` is the width of a float, or 0 for an integer. */
export function isConstantCompatible(bits: number, spec: OperandSpec): boolean {
  if (spec.sized) return spec.types.some((expected) => expected.bits === (bits || 64));
  for (const expected of spec.types) {
    const isCompatible =
      bits === 0
        ? acceptsInteger(expected) || expected.kind === 'predicate'
        : expected.name === 'f32' ||
          expected.name === 'f64' ||
          (expected.kind === 'bits' && expected.bits === bits);
    if (isCompatible) return true;
  }
  return spec.types.length === 0;
}
