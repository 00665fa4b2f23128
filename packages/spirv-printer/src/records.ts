/** The five words at the start of a module. */
export interface SpirvHeader {
  readonly byteOrder: 'little' | 'big';
  readonly major: number;
  readonly minor: number;
  /** The registered number of the tool that generated the module. */
  readonly generator: number;
  readonly generatorVersion: number;
  /** The exclusive upper bound of the ids. */
  readonly bound: number;
  readonly schema: number;
}

/** A reference to an id. */
export interface IdOperand {
  readonly kind: 'id';
  readonly value: number;
}

/** A literal number. */
export interface NumberOperand {
  readonly kind: 'integer' | 'float';
  /** The nearest JavaScript number. */
  readonly value: number;
  /** The assembly text, which is exact even for 64-bit integers and NaN payloads. */
  readonly text: string;
}

/** A literal string. If it is not UTF-8, each byte above 0x7F is the surrogate U+DC00 + byte. */
export interface StringOperand {
  readonly kind: 'string';
  readonly value: string;
}

/** A named number: an enumerant, a bit mask, an extended instruction or a nested opcode. */
export interface EnumOperand {
  readonly kind: 'enum';
  /** The kind in the grammar (`StorageClass`), the extended set (`GLSL.std.450`), or `Op`. */
  readonly enumeration: string;
  readonly value: number;
  /** `Function`, or `Volatile|Aligned` for a mask. */
  readonly text: string;
}

/** An operand of an instruction. The parameters of an enumerant follow it in the same list. */
export type SpirvOperand = IdOperand | NumberOperand | StringOperand | EnumOperand;

/** One instruction. */
export interface SpirvInstruction {
  /** The index of its first word in the binary. */
  readonly offset: number;
  readonly opcode: number;
  /** Such as `OpLoad`; `OpUnknown`, with raw words as operands, if the grammar cannot decode it. */
  readonly mnemonic: string;
  readonly resultType: number | null;
  readonly resultId: number | null;
  readonly operands: readonly SpirvOperand[];
  /** Printed after the instruction. Decoding sets it only to explain an `OpUnknown`. */
  readonly comment?: string;
}

/** A decoded binary. */
export interface SpirvModule {
  readonly header: SpirvHeader;
  readonly instructions: readonly SpirvInstruction[];
}

/** Thrown for a binary that is truncated, corrupt or not SPIR-V. */
export class SpirvDecodeError extends Error {
  override readonly name = 'SpirvDecodeError';
  /** The index of the invalid word. */
  readonly offset: number;

  constructor(reason: string, offset: number) {
    super(`word ${offset}: ${reason}`);
    this.offset = offset;
  }
}
