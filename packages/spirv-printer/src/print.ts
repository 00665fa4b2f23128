import { streamModule, type InstructionStream } from './decode.ts';
import { getGeneratorName } from './grammar.ts';
import { collectNames } from './names.ts';
import type { IdNamer } from './names.ts';
import type { SpirvHeader, SpirvInstruction, SpirvModule, SpirvOperand } from './records.ts';
import { countDigits, NEWLINE, PERCENT, SPACE, ByteWriter } from './writer.ts';

/** The options for printing one instruction. */
export interface InstructionOptions {
  /** Returns the name of an id; defaults to its number. `friendlyNames` creates such a function. */
  readonly name?: IdNamer;
  /** Returns a comment for an instruction, printed in addition to its own `comment`. */
  readonly annotate?: (instruction: SpirvInstruction) => string | undefined;
}

/** The options for printing a module. */
export interface ModuleOptions extends InstructionOptions {
  /** If true, prints ids as numbers instead of friendly names. */
  readonly rawId?: boolean;
  /** If true (the default), prints the header as comments. */
  readonly header?: boolean;
  /** If true (the default), aligns the mnemonics. */
  readonly indent?: boolean;
}

const MNEMONIC_COLUMN = 15;
const COMMENT_COLUMN = 52;

class Printer extends ByteWriter {
  private readonly getName: IdNamer;
  private readonly annotate: InstructionOptions['annotate'];
  private readonly mnemonicColumn: number;

  constructor(
    capacity: number,
    mnemonicColumn: number,
    { name = (id) => id, annotate }: InstructionOptions,
  ) {
    super(capacity);
    this.mnemonicColumn = mnemonicColumn;
    this.getName = name;
    this.annotate = annotate;
  }

  writeInstruction(instruction: SpirvInstruction): void {
    const { mnemonic, resultId, resultType, operands } = instruction;
    const lineStart = this.length;
    if (resultId === null) this.writeSpaces(this.mnemonicColumn);
    else this.writeResult(this.getName(resultId));
    this.writeText(mnemonic);
    if (mnemonic === 'OpUnknown') this.writeText(`(${instruction.opcode}, ${operands.length + 1})`);
    if (resultType !== null) {
      this.writeCharacter(SPACE);
      this.writeId(this.getName(resultType));
    }
    for (let index = 0; index < operands.length; index++) this.writeOperand(operands[index]!);
    this.writeComment(instruction.comment, lineStart);
    this.writeComment(this.annotate?.(instruction), lineStart);
  }

  private writeResult(name: string | number): void {
    const width = typeof name === 'number' ? countDigits(name) : name.length;
    this.writeSpaces(this.mnemonicColumn - width - '% = '.length);
    this.writeId(name);
    this.writeText(' = ');
  }

  private writeId(name: string | number): void {
    this.writeCharacter(PERCENT);
    if (typeof name === 'number') this.writeInteger(name);
    else this.writeText(name);
  }

  private writeOperand(operand: SpirvOperand): void {
    this.writeCharacter(SPACE);
    if (operand.kind === 'id') this.writeId(this.getName(operand.value));
    else if (operand.kind === 'string')
      this.writeText(`"${operand.value.replace(/["\\]/g, '\\$&')}"`);
    else this.writeText(operand.text);
  }

  /** Prefixes every line with a semicolon, so that no part of `comment` is assembled. */
  private writeComment(comment: string | undefined, lineStart: number): void {
    if (!comment) return;
    this.writeSpaces(Math.max(lineStart + COMMENT_COLUMN - this.length, 1));
    this.writeText(`; ${comment.split(/\r\n?|\n/).join(`\n${' '.repeat(COMMENT_COLUMN)}; `)}`);
  }
}

function formatHeader(header: SpirvHeader): string {
  return `; SPIR-V
; Version: ${header.major}.${header.minor}
; Generator: ${getGeneratorName(header.generator)}; ${header.generatorVersion}
; Bound: ${header.bound}
; Schema: ${header.schema}
`;
}

function printStream(module: InstructionStream, options: ModuleOptions, capacity: number) {
  const { rawId = false, header = true, indent = true, annotate } = options;
  const name = options.name ?? (rawId ? undefined : collectNames(module));
  const printer = new Printer(capacity, indent ? MNEMONIC_COLUMN : 0, { name, annotate });
  if (header) printer.writeText(formatHeader(module.header));
  module.instructions.forEach((instruction) => {
    printer.writeInstruction(instruction);
    printer.writeCharacter(NEWLINE);
  });
  return printer.bytes;
}

/** Returns the assembly text of one instruction, without indentation or a line ending. */
export function printInstruction(
  instruction: SpirvInstruction,
  options: InstructionOptions = {},
): string {
  const printer = new Printer(64, 0, options);
  printer.writeInstruction(instruction);
  return new TextDecoder().decode(printer.bytes);
}

/** Returns the assembly text of a module, in the layout of spirv-dis. */
export function printModule(module: SpirvModule, options: ModuleOptions = {}): string {
  return new TextDecoder().decode(printStream(module, options, module.instructions.length * 64));
}

/**
 * Returns the assembly text of a binary as bytes. It is faster than `printModule` because it stores
 * no records, and it preserves the bytes of strings that are not UTF-8.
 *
 * @throws {@link SpirvDecodeError} If `binary` is truncated, corrupt or not SPIR-V.
 *
 * @example
 * ```ts
 * import { readFileSync } from 'node:fs';
 * import { disassemble } from '@ptx/spirv-printer';
 *
 * const bytes = disassemble(readFileSync('fixtures/binaries/skin.spv'));
 * console.log(new TextDecoder().decode(bytes).split('\n')[0]);
 * ```
 * ```text
 * ; SPIR-V
 * ```
 */
export function disassemble(
  binary: ArrayBufferView | ArrayBuffer,
  options: ModuleOptions = {},
): Uint8Array {
  return printStream(streamModule(binary), options, binary.byteLength * 4);
}
