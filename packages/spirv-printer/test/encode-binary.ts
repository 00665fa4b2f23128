/** Returns the words of a literal string. */
export function encodeLiteralString(text: string | Uint8Array): number[] {
  const bytes = Buffer.from(text);
  const padded = new Uint8Array((bytes.length & ~3) + 4);
  padded.set(bytes);
  return [...new Uint32Array(padded.buffer)];
}

/** Returns a SPIR-V 1.6 binary. Each instruction is an opcode followed by its operand words. */
export function encodeBinary(instructions: number[][], bound = 100): Buffer {
  const words = instructions.flatMap(([opcode, ...rest]) => {
    return [((rest.length + 1) << 16) | opcode!, ...rest];
  });
  return Buffer.from(
    Uint32Array.from([0x07230203, 0x10600, 7 << 16, bound, 0].concat(words)).buffer,
  );
}

export const Op = {
  Name: 5,
  String: 7,
  ExtInstImport: 11,
  ExtInst: 12,
  Capability: 17,
  TypeVoid: 19,
  TypeInt: 21,
  TypeFloat: 22,
  TypeVector: 23,
  TypeArray: 28,
  TypePointer: 32,
  Constant: 43,
  SpecConstantOp: 52,
  Variable: 59,
  Store: 62,
  Decorate: 71,
  Switch: 251,
  Return: 253,
};
