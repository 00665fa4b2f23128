import { InstructionReader } from './reader.ts';
import { SpirvDecodeError } from './records.ts';
import type { SpirvHeader, SpirvInstruction, SpirvModule } from './records.ts';

const MAGIC = 0x07230203;
const HEADER_WORD_COUNT = 5;

const formatHexWord = (word: number) => `0x${word.toString(16).padStart(8, '0')}`;

function readByteOrder(view: DataView): SpirvHeader['byteOrder'] {
  if (view.byteLength < 4) throw new SpirvDecodeError('the file is too short to be SPIR-V', 0);
  if (view.getUint32(0, true) === MAGIC) return 'little';
  if (view.getUint32(0) === MAGIC) return 'big';
  const actual = formatHexWord(view.getUint32(0, true));
  throw new SpirvDecodeError(
    `not SPIR-V: the magic number is ${actual}, not ${formatHexWord(MAGIC)}`,
    0,
  );
}

function readWords(view: DataView, isLittleEndian: boolean): Uint32Array {
  const { buffer, byteOffset, byteLength } = view;
  if (byteLength % 4) {
    throw new SpirvDecodeError('the file ends in the middle of a word', Math.floor(byteLength / 4));
  }
  const words = new Uint32Array(buffer.slice(byteOffset, byteOffset + byteLength));
  if (words[0] === MAGIC) return words;
  for (let index = 0; index < words.length; index++)
    words[index] = view.getUint32(index * 4, isLittleEndian);
  return words;
}

function readHeader(words: Uint32Array, byteOrder: SpirvHeader['byteOrder']): SpirvHeader {
  if (words.length < HEADER_WORD_COUNT) {
    throw new SpirvDecodeError('the file ends inside its header', words.length);
  }
  const [, version = 0, generatorWord = 0, bound = 0, schema = 0] = words;
  if ((version & 0xffff00ff) !== 0x10000) {
    throw new SpirvDecodeError(`${formatHexWord(version)} is not a SPIR-V 1.x version`, 1);
  }
  return {
    byteOrder,
    major: version >>> 16,
    minor: (version >>> 8) & 0xff,
    generator: generatorWord >>> 16,
    generatorVersion: generatorWord & 0xffff,
    bound,
    schema,
  };
}

/** A module whose instructions are decoded again on each iteration instead of being stored. */
export interface InstructionStream {
  readonly header: SpirvHeader;
  readonly instructions: { forEach(visit: (instruction: SpirvInstruction) => void): void };
}

export function streamModule(binary: ArrayBufferView | ArrayBuffer): InstructionStream {
  const view = ArrayBuffer.isView(binary)
    ? new DataView(binary.buffer, binary.byteOffset, binary.byteLength)
    : new DataView(binary);
  const byteOrder = readByteOrder(view);
  const words = readWords(view, byteOrder === 'little');
  const header = readHeader(words, byteOrder);
  return {
    header,
    instructions: {
      forEach(visit) {
        const reader = new InstructionReader(words, HEADER_WORD_COUNT, header.bound);
        while (!reader.isDone) visit(reader.readInstruction());
      },
    },
  };
}

/**
 * Decodes a binary of either byte order into plain records.
 *
 * @throws {@link SpirvDecodeError} If `binary` is truncated, corrupt or not SPIR-V.
 *
 * @example
 * ```ts
 * import { decodeModule, printModule } from '@ptx/spirv-printer';
 *
 * const header = [0x07230203, 0x00010600, 0, 2, 0];
 * const module = decodeModule(Uint32Array.of(...header, 0x00030016, 1, 32));
 * console.log(printModule(module, { header: false, indent: false }).trim());
 * ```
 * ```text
 * %float = OpTypeFloat 32
 * ```
 */
export function decodeModule(binary: ArrayBufferView | ArrayBuffer): SpirvModule {
  const stream = streamModule(binary);
  const instructions: SpirvInstruction[] = [];
  stream.instructions.forEach((instruction) => instructions.push(instruction));
  return { header: stream.header, instructions };
}
