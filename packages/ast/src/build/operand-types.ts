// This package cannot import the ISA table, so it infers operand types from the type modifiers.
// A test compares the result with the table.

const typeModifierPattern = /^(?:[bsu]\d+|[bt]?f\d+|pred|u?e\dm\d)(?:x\d)?$/;

/** By opcode, the index of the first operand that is not data: a predicate, mask, size or policy. */
// prettier-ignore
const firstControlOperand: ReadonlyMap<string, number> = /* @__PURE__ */ new Map([
  ['cp', 0], ['tcgen05', 0], ['wgmma', 1], ['ld', 1],
  ['st', 2], ['red', 2], ['redux', 2], ['multimem', 2], ['tld4', 2],
  ['set', 3], ['setp', 3], ['selp', 3], ['atom', 3], ['cvt', 3], ['mma', 4],
]);

/** Returns the data type of the operand at `index`, or `undefined` if no modifier declares it. */
export function inferOperandType(
  opcode: string,
  modifiers: readonly string[],
  operands: readonly unknown[],
  index: number,
): string | undefined {
  if (index >= (firstControlOperand.get(opcode) ?? Infinity)) return undefined;
  const types = modifiers.filter((modifier) => typeModifierPattern.test(modifier));
  const isLast = index === operands.length - 1;
  switch (opcode) {
    case 'slct':
      return isLast ? types[1] : types[0];
    case 'add':
    case 'sub':
    case 'fma':
      // With mixed precision, the last operand has the type of the result.
      return isLast ? types[0] : types.at(-1);
    case 'mma':
      return types[index];
    case 'cvt':
      // After a vector of values come the random bits.
      return index === 2 && isVector(operands[1]) ? undefined : types.at(-1);
    case 'wmma':
      return isVector(operands[index]) && (isLast || index < 2) ? types.at(-1) : undefined;
    case 'tex':
      return index === 2 && modifiers.includes('level') ? types.at(-1) : undefined;
    default:
      return types.at(-1);
  }
}

function isVector(operand: unknown): boolean {
  return (operand as { type?: unknown } | undefined)?.type === 'Vector';
}
