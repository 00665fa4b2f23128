import { getCoreGrammar, getExtendedGrammar } from './grammar.ts';
import type { Entry, Enumeration, Grammar, OperandKind, OperandSpec } from './grammar.ts';
import { getFloatType, createIntegerOperand, getIntegerType } from './numbers.ts';
import type { NumberType } from './numbers.ts';
import { SpirvDecodeError } from './records.ts';
import type { SpirvInstruction, SpirvOperand } from './records.ts';
import { decodeString } from './strings.ts';

/** Aborts an instruction that may be valid but that the grammar does not describe. */
class UnknownOperandError {
  readonly reason: string;

  constructor(reason: string) {
    this.reason = reason;
  }
}

/** Reads instructions in order, recording the types and imports that later ones depend on. */
export class InstructionReader {
  private readonly instructions = getCoreGrammar().instructions;
  /** The type of each id defined so far, or 0 if it has none. */
  private readonly types: (number | undefined)[];
  private readonly numberTypes = new Map<number, NumberType | undefined>();
  private readonly imports = new Map<number, { set: string; grammar: Grammar | undefined }>();
  private hasUnknownInstruction = false;

  // The instruction being read.
  private end = 0;
  private mnemonic = '';
  private resultType: number | null = null;
  private resultId: number | null = null;
  private operands: SpirvOperand[] = [];
  private readonly words: Uint32Array;
  private position: number;

  constructor(words: Uint32Array, position: number, bound: number) {
    this.words = words;
    this.position = position;
    this.types = new Array(Math.min(bound, words.length));
  }

  get isDone(): boolean {
    return this.position >= this.words.length;
  }

  readInstruction(): SpirvInstruction {
    const offset = this.position++;
    const opcode = this.words[offset]! & 0xffff;
    const length = this.words[offset]! >>> 16;
    const entry = this.instructions.get(opcode);
    this.mnemonic = entry?.name ?? `opcode ${opcode}`;
    this.end = offset + length;
    if (length === 0) this.throwDecodeError('has a word count of 0');
    if (this.end > this.words.length) {
      this.throwDecodeError(
        `has ${length} words, but the file ends after ${this.words.length - offset}`,
      );
    }
    if (!entry) return this.readRawWords(offset, opcode, 'unknown opcode');
    try {
      return this.readKnownInstruction(offset, opcode, entry);
    } catch (error) {
      if (!(error instanceof UnknownOperandError)) throw error;
      return this.readRawWords(offset, opcode, `${entry.name} with ${error.reason}`);
    }
  }

  private readKnownInstruction(offset: number, opcode: number, entry: Entry): SpirvInstruction {
    this.resultType = this.resultId = null;
    this.operands = [];
    this.readOperands(entry.operandSpecs);
    this.expectEnd();
    const { mnemonic, resultType, resultId, operands } = this;
    if (resultId !== null && resultType === null) this.recordDefinition(resultId);
    return { offset, opcode, mnemonic, resultType, resultId, operands };
  }

  private readRawWords(offset: number, opcode: number, comment: string): SpirvInstruction {
    this.hasUnknownInstruction = true;
    this.position = this.end;
    const operands = Array.from(this.words.subarray(offset + 1, this.end), createIntegerOperand);
    const mnemonic = 'OpUnknown';
    return { offset, opcode, mnemonic, resultType: null, resultId: null, operands, comment };
  }

  private recordDefinition(id: number): void {
    const [first, second] = this.operands;
    if (first?.kind === 'string' && this.mnemonic === 'OpExtInstImport') {
      this.imports.set(id, { set: first.value, grammar: getExtendedGrammar(first.value) });
    } else if (this.mnemonic === 'OpTypeInt') {
      this.numberTypes.set(
        id,
        getIntegerType(this.getOperandValue(0), this.getOperandValue(1) !== 0),
      );
    } else if (this.mnemonic === 'OpTypeFloat') {
      const encoding = second?.kind === 'enum' ? second.text : undefined;
      this.numberTypes.set(id, getFloatType(this.getOperandValue(0), encoding));
    }
  }

  private readOperands(operandSpecs: readonly OperandSpec[]): void {
    for (let index = 0; index < operandSpecs.length; index++) {
      const { kind, pairedKind, isOptional, isRepeated } = operandSpecs[index]!;
      if (isOptional && this.position === this.end) return;
      do {
        this.readOperand(kind);
        if (pairedKind !== undefined) this.readOperand(pairedKind);
      } while (isRepeated && this.position < this.end);
    }
  }

  private readOperand(kind: OperandKind): unknown {
    if (typeof kind !== 'string')
      return kind.isMask ? this.readMask(kind) : this.readEnumerant(kind);
    switch (kind) {
      case 'i':
        return this.operands.push({ kind: 'id', value: this.readId() });
      case 't':
        return (this.resultType = this.readId());
      case 'r':
        return this.readResultId();
      case 'n':
        return this.operands.push(createIntegerOperand(this.readWord()));
      case 's':
        return this.operands.push({ kind: 'string', value: this.readString() });
      case 'f':
        return this.readLiteral(getFloatType(32)!);
      case 'c':
        return this.readTypedLiteral(this.resultType!);
      case 'l':
        return this.readTypedLiteral(this.types[this.getOperandValue(0)]);
      case 'e':
        return this.readExtendedInstruction();
      default:
        return this.readNestedOpcode();
    }
  }

  private readWord(): number {
    if (this.position === this.end) this.throwDecodeError('ends before its last operand');
    return this.words[this.position++]!;
  }

  private expectEnd(): void {
    if (this.position < this.end)
      this.throwDecodeError('has more words than operands', this.position);
  }

  private readId(): number {
    return this.readWord() || this.throwDecodeError('uses the id 0');
  }

  private readResultId(): void {
    const id = (this.resultId = this.readId());
    if (this.types[id] !== undefined) this.throwDecodeError(`defines %${id} twice`);
    this.types[id] = this.resultType ?? 0;
  }

  private readString(): string {
    const start = this.position;
    const bytes: number[] = [];
    while (this.position < this.end) {
      const word = this.readWord();
      for (let shift = 0; shift < 32; shift += 8) {
        const byte = (word >>> shift) & 0xff;
        if (byte === 0) return decodeString(Uint8Array.from(bytes));
        bytes.push(byte);
      }
    }
    return this.throwDecodeError('has an unterminated string', start);
  }

  private readLiteral(type: NumberType): void {
    this.operands.push(
      type.readLiteral(this.readWord(), type.wordCount === 2 ? this.readWord() : 0),
    );
  }

  private readTypedLiteral(id = 0): void {
    const type = this.numberTypes.get(id);
    if (type) return this.readLiteral(type);
    if (this.numberTypes.has(id)) throw new UnknownOperandError('a literal of an unknown width');
    this.throwUndefinedId('a literal whose type is not a number type', this.position);
  }

  private getEntry(
    entries: ReadonlyMap<number, Entry> | undefined,
    value: number,
    description: string,
  ) {
    const entry = entries?.get(value);
    if (!entry) throw new UnknownOperandError(`unknown ${description} ${value}`);
    return entry;
  }

  private readEnumerant({ name, entries }: Enumeration): void {
    const value = this.readWord();
    const entry = this.getEntry(entries, value, name);
    this.addEnumOperand(name, value, entry.name, entry.operandSpecs);
  }

  private readMask({ name, entries }: Enumeration): void {
    const value = this.readWord();
    if (value === 0) return this.addEnumOperand(name, value, this.getEntry(entries, 0, name).name);
    const bits: Entry[] = [];
    for (let remainingBits = value; remainingBits !== 0; remainingBits &= remainingBits - 1) {
      bits.push(this.getEntry(entries, (remainingBits & -remainingBits) >>> 0, `${name} bit`));
    }
    this.addEnumOperand(name, value, bits.map((bit) => bit.name).join('|'));
    for (const bit of bits) this.readOperands(bit.operandSpecs);
  }

  private readExtendedInstruction(): void {
    const { set, grammar } =
      this.imports.get(this.getOperandValue(0)) ??
      this.throwUndefinedId('a set that is not imported', this.position - 1);
    const value = this.readWord();
    const instructions = grammar?.instructions;
    // A non-semantic instruction has only id operands, so it can be read without a grammar.
    const isNonSemantic = set.startsWith('NonSemantic.');
    if (isNonSemantic && !instructions?.has(value)) {
      this.operands.push(createIntegerOperand(value));
    } else {
      const entry = this.getEntry(instructions, value, 'extended instruction');
      this.addEnumOperand(set, value, entry.name, entry.operandSpecs);
    }
    if (!isNonSemantic) this.expectEnd();
  }

  private readNestedOpcode(): void {
    const value = this.readWord();
    const { name, operandSpecs } = this.getEntry(this.instructions, value, 'opcode');
    const isNested = operandSpecs.some(({ kind }) => kind === 'o' || kind === 'e');
    if (operandSpecs[0]?.kind !== 't' || isNested) this.throwDecodeError(`cannot apply ${name}`);
    this.addEnumOperand('Op', value, name.slice('Op'.length), operandSpecs.slice(2));
  }

  private addEnumOperand(
    enumeration: string,
    value: number,
    text: string,
    operandSpecs?: readonly OperandSpec[],
  ): void {
    this.operands.push({ kind: 'enum', enumeration, value, text });
    if (operandSpecs) this.readOperands(operandSpecs);
  }

  private getOperandValue(index: number): number {
    return Number(this.operands[index]?.value);
  }

  /** A preceding unknown instruction may have defined the id. */
  private throwUndefinedId(description: string, offset: number): never {
    if (this.hasUnknownInstruction)
      throw new UnknownOperandError('an operand that depends on an unknown instruction');
    this.throwDecodeError(`has ${description}`, offset);
  }

  /** `offset` defaults to the last word that was read. */
  private throwDecodeError(reason: string, offset = this.position - 1): never {
    throw new SpirvDecodeError(`${this.mnemonic} ${reason}`, offset);
  }
}
