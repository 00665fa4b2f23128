import type { Instruction } from '@ptx/ast';
import { getIntegerSemantics, type DataType, type IntegerSemantics } from '@ptx/isa-table';
import { multiplyExactly, type IntegerFunction } from './lanes.ts';

/** The semantics of a scalar integer or predicate instruction. */
export interface IntegerOperation {
  /** The kinds other than `other` have rules for operands that are partly unknown. */
  readonly kind:
    | 'copy'
    | 'convert'
    | 'add'
    | 'sub'
    | 'mul'
    | 'mad'
    | 'shl'
    | 'and'
    | 'or'
    | 'xor'
    | 'select'
    | 'compare'
    | 'other';
  readonly compute: IntegerFunction;
  /** Converts an integer to the type of the sources. */
  readonly normalize: (number: number) => number;
  readonly sourceBits: number;
  /** True if the result is wider than the sources, so that they are extended first. */
  readonly isWidening: boolean;
}

const COMPARISONS: Readonly<Record<string, (a: number, b: number) => boolean>> = {
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  lt: (a, b) => a < b,
  le: (a, b) => a <= b,
  gt: (a, b) => a > b,
  ge: (a, b) => a >= b,
};

const BITWISE_FUNCTIONS: Readonly<Record<string, (a: number, b: number) => number>> = {
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
};

const WORD_RANGE = 2 ** 32;

/** Returns `undefined` for an instruction whose result is not modelled. */
export function compileIntegerOperation(node: Instruction): IntegerOperation | undefined {
  const semantics = getIntegerSemantics(node);
  if (!semantics || semantics.operator === 'convert-address') return undefined;
  const { resultType, sourceType, isWide } = semantics;
  const normalize = createNormalizer(sourceType);
  const [kind, compute] = createFunction(semantics, normalize);
  const isWidening = isWide || resultType.bits > sourceType.bits;
  return { kind, compute, normalize, sourceBits: sourceType.bits, isWidening };
}

function createNormalizer({ bits, kind }: DataType): (number: number) => number {
  if (bits === 1) return (number) => number & 1;
  if (bits > 32) {
    return kind === 'unsigned'
      ? (number) => (number < 0 ? number + 2 ** 64 : number)
      : (number) => number;
  }
  const shift = 32 - bits;
  return kind === 'signed'
    ? (number) => (number << shift) >> shift
    : (number) => (number << shift) >>> shift;
}

function createFunction(
  { operator, resultType, sourceType: { bits }, isWide, comparison, combination }: IntegerSemantics,
  normalize: (number: number) => number,
): readonly [IntegerOperation['kind'], IntegerFunction] {
  const normalizeResult = createNormalizer(resultType);
  const read = (number: number) => multiplyExactly(normalize(number), 1);
  const multiply = bits > 32 ? multiplyExactly : Math.imul;
  const shiftRight = (a: number, count: number) => Math.floor(read(a) / 2 ** (count >>> 0));
  const multiplySources = isWide
    ? (a: number, b: number) => multiplyExactly(read(a), read(b))
    : multiply;
  switch (operator) {
    case 'copy':
    case 'convert-address':
      return ['copy', (a) => a];
    case 'convert':
      return ['convert', (a) => multiplyExactly(normalizeResult(normalize(a)), 1)];
    case 'compare': {
      const compare = COMPARISONS[comparison!]!;
      const combine = combination ? BITWISE_FUNCTIONS[combination]! : (result: number) => result;
      return ['compare', (a, b, c) => combine(Number(compare(normalize(a), normalize(b))), c & 1)];
    }
    case 'add':
      return ['add', (a, b) => a + b];
    case 'subtract':
      return ['sub', (a, b) => a - b];
    case 'multiply':
      return ['mul', multiplySources];
    case 'multiply-add':
      return ['mad', (a, b, c) => multiplySources(a, b) + c];
    case 'shift-left':
      return ['shl', (a, b) => (b >>> 0 >= bits ? 0 : multiply(a, 2 ** (b >>> 0)))];
    case 'and':
    case 'or':
    case 'xor':
      return [
        operator,
        bits > 32 ? widenBitwise(BITWISE_FUNCTIONS[operator]!) : BITWISE_FUNCTIONS[operator]!,
      ];
    case 'select':
      return ['select', (a, b, c) => (c & 1 ? a : b)];
    case 'not':
      return ['other', (a) => (bits === 1 ? ~a & 1 : -a - 1)];
    case 'negate':
      return ['other', (a) => 0 - a];
    case 'absolute':
      return ['other', (a) => Math.abs(read(a))];
    case 'shift-right':
      return ['other', (a, b) => shiftRight(a, Math.min(b >>> 0, bits))];
    case 'divide':
      return ['other', (a, b) => multiplyExactly(Math.trunc(read(a) / read(b)), 1)];
    case 'remainder':
      return ['other', (a, b) => read(a) % read(b)];
    case 'minimum':
      return ['other', (a, b) => Math.min(read(a), read(b))];
    case 'maximum':
      return ['other', (a, b) => Math.max(read(a), read(b))];
    case 'multiply-high':
      return ['other', (a, b) => Math.floor(multiplyExactly(read(a), read(b)) / 2 ** bits)];
    case 'extract-bits':
      return [
        'other',
        (a, position, length) => {
          if (length < 1 || length > 32 || position < 0 || position + length > bits) return NaN;
          const field = shiftRight(a, position) << (32 - length);
          return normalize(-1) < 0 ? field >> (32 - length) : field >>> (32 - length);
        },
      ];
  }
}

function widenBitwise(apply: (a: number, b: number) => number): IntegerFunction {
  return (a, b) =>
    apply(Math.floor(a / WORD_RANGE), Math.floor(b / WORD_RANGE)) * WORD_RANGE +
    (apply(a, b) >>> 0);
}
