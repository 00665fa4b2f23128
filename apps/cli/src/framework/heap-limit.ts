import { InputError } from './errors.ts';

/** The peak heap usage of a command, relative to the size of the syntax tree. */
export interface HeapUsage {
  /** The multiple of the tree's size. */
  readonly factor: number;
  /** If true, `factor` applies to the largest top-level item instead of the entire module. */
  readonly isStreaming?: boolean;
  /** The bytes retained for each function regardless of its size, such as results and analyses. */
  readonly bytesPerFunction?: number;
}

export const DEFAULT_HEAP_USAGE: HeapUsage = { factor: 2 };

const DEFAULT_BYTES_PER_FUNCTION = 2000;
/** The length of `.func f(){}`. */
const MIN_FUNCTION_LENGTH = 11;
/** Any default heap is larger. Input that fits in it is not examined, as `node:v8` is slow to load. */
const MIN_HEAP_SIZE = 1.5 * 2 ** 30;
/** An upper bound, reached by a module that consists of labels. */
const MAX_TREE_BYTES_PER_CHARACTER = 64;
/** V8 aborts before the heap is completely full. */
const USABLE_HEAP_FRACTION = 0.9;

/** The approximate size in bytes of the tree nodes that each punctuation character indicates. */
const NODE_SIZES = { ';': 170, ',': 90, ':': 120, '{': 100, '[': 100, '(': 100, '@': 70, '\n': 40 };
/** A number in an initializer or a debug section is stored without a node. */
const NUMBER_SIZE = 10;
const COMMA = 0x2c;
const LEFT_BRACE = 0x7b;
const RIGHT_BRACE = 0x7d;

/**
 * Rejects input that would exhaust the heap, which V8 handles by aborting the process.
 *
 * @param texts - The modules that are in memory at the same time.
 * @throws {InputError} If the estimated usage exceeds the heap limit.
 */
export function assertFitsInHeap(texts: readonly string[], usage: HeapUsage): void {
  const { factor, isStreaming, bytesPerFunction = DEFAULT_BYTES_PER_FUNCTION } = usage;
  const length = texts.reduce((sum, text) => sum + text.length, 0);
  const maxSize =
    length * (MAX_TREE_BYTES_PER_CHARACTER * factor + bytesPerFunction / MIN_FUNCTION_LENGTH);
  if (maxSize < MIN_HEAP_SIZE) return;
  const heapLimit = process.getBuiltinModule('node:v8').getHeapStatistics().heap_size_limit;
  const usableSize = heapLimit * USABLE_HEAP_FRACTION;
  if (maxSize < usableSize) return;

  let requiredSize = length;
  for (const { total, largestItem, itemCount } of texts.map(estimateTreeSize)) {
    requiredSize += (isStreaming ? largestItem : total) * factor + itemCount * bytesPerFunction;
  }
  if (requiredSize < usableSize) return;
  const toMegabytes = (size: number) => Math.round(size / 2 ** 20);
  const suggestedLimit = Math.ceil((1.5 * requiredSize) / 2 ** 30) * 1024;
  throw new InputError(
    `this command needs about ${toMegabytes(requiredSize)} MB of heap for ${toMegabytes(length)} MB of PTX, ` +
      `and Node's heap limit is ${toMegabytes(heapLimit)} MB; ` +
      `raise it with NODE_OPTIONS=--max-old-space-size=${suggestedLimit}`,
  );
}

function estimateTreeSize(text: string) {
  const sizesByCharCode = new Uint8Array(128);
  for (const [character, size] of Object.entries(NODE_SIZES)) {
    sizesByCharCode[character.charCodeAt(0)] = size;
  }
  let total = 0;
  let largestItem = 0;
  let itemStartSize = 0;
  let itemCount = 0;
  let depth = 0;
  for (let offset = 0; offset < text.length; offset++) {
    const charCode = text.charCodeAt(offset);
    if (charCode >= sizesByCharCode.length) continue;
    const isNumberSeparator = charCode === COMMA && isBeforeNumber(text, offset);
    total += isNumberSeparator ? NUMBER_SIZE : sizesByCharCode[charCode]!;
    if (charCode === LEFT_BRACE && depth++ === 0) itemStartSize = total;
    if (charCode === RIGHT_BRACE && depth > 0 && --depth === 0) {
      itemCount++;
      largestItem = Math.max(largestItem, total - itemStartSize);
    }
  }
  return {
    total,
    itemCount,
    largestItem: Math.max(largestItem, depth > 0 ? total - itemStartSize : 0),
  };
}

function isBeforeNumber(text: string, offset: number): boolean {
  const character = text[text[offset + 1] === ' ' ? offset + 2 : offset + 1] ?? '';
  return character >= '0' && character <= '9';
}
