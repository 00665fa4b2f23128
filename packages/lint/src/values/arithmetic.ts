// Applies integer operations to values that are partly unknown.
import type { IntegerOperation } from './integer-operation.ts';
import {
  getThreadNumber,
  Lanes,
  multiplyExactly,
  type IntegerFunction,
  type LaneSum,
} from './lanes.ts';
import {
  addValues,
  createConstant,
  createOpaque,
  createUnknown,
  createValue,
  getConstant,
  getSample,
  getVariation,
  getZeroBits,
  joinValues,
  joinVariations,
  scaleValue,
  subtractValues,
  replacePointer,
  type Value,
  type Variation,
} from './value.ts';

/** In a sample, an unknown uniform operand is a multiple of every usual tile size. */
const SAMPLE_OPERAND = 1024;
/** In a sample, an unknown uniform bound is the other operand's value in this thread. */
const SAMPLE_BOUND_THREAD = 17;

export function applyOperation(operation: IntegerOperation, inputs: readonly Value[]): Value {
  const { kind, compute } = operation;
  const a = inputs[0]!;
  const b = inputs[1] ?? a;
  switch (kind) {
    case 'copy':
      return a;
    case 'add':
      return addValues(a, b);
    case 'sub':
      return subtractValues(a, b);
    case 'convert':
      // Addresses and indices are assumed not to wrap between 32 and 64 bits.
      if (
        a.base &&
        (operation.isWidening ? operation.sourceBits >= 32 : compute(1 << 30, 0, 0) > 0)
      )
        return a;
      return replacePointer(applyFunction(compute, inputs, getZeroBits(a)), a.pointer);
    case 'mul':
      return multiplyValues(operation, a, b);
    case 'mad':
      return addValues(multiplyValues(operation, a, b), inputs[2] ?? createOpaque());
    case 'shl': {
      const count = getConstant(b) ?? -1;
      if (a.base && count >= 0 && count < 31) return scaleValue(a, 2 ** count);
      return applyFunction(compute, inputs, getZeroBits(a) + Math.max(count, 0));
    }
    case 'and':
    case 'or':
    case 'xor':
      if (operation.sourceBits === 1) return applyPredicateLogic(operation, a, b);
      return a.base ? applyBitwise(operation, a, b) : applyBitwise(operation, b, a);
    case 'select':
      return selectValue(a, b, inputs[2] ?? createOpaque());
    case 'compare':
      return compareValues(operation, inputs);
    default:
      return operation.sourceBits === 1 ? negatePredicate(a) : applyFunction(compute, inputs);
  }
}

/** Applies `compute` in each thread. The result is unknown if an input is. */
export function applyFunction(
  compute: IntegerFunction,
  inputs: readonly Value[],
  zeroBits = 0,
): Value {
  if (inputs.some(hasBase)) return applyToSamples(compute, inputs, zeroBits, () => SAMPLE_OPERAND);
  if (inputs.some(hasLanes))
    return createValue(null, 0, new Lanes(compute, inputs, zeroBits), null);
  return createConstant(compute(inputs[0]!.offset, inputs[1]?.offset ?? 0, inputs[2]?.offset ?? 0));
}

/** Returns the result of a function that is not modelled, or of a load from the address in `inputs`. */
export function applyUnknownFunction(inputs: readonly Value[]): Value {
  const variation = joinAllVariations(inputs);
  if (variation === 'uniform' || variation === 'opaque')
    return createValue(createUnknown(variation), 0, null, null);
  let sample: Lanes | null = null;
  for (const input of inputs) {
    const lanes = getSample(input);
    if (lanes)
      sample = new Lanes(hashNumbers, [
        { offset: 0, lanes },
        { offset: 0, lanes: sample },
      ]);
  }
  return createValue(createUnknown('loaded', 0, sample), 0, null, null);
}

export function negatePredicate(predicate: Value): Value {
  const result = applyFunction(negateBit, [predicate]);
  return predicate.base?.isGridBound ? markGridBound(result) : result;
}

export function selectValue(a: Value, b: Value, predicate: Value): Value {
  const constant = getConstant(predicate);
  if (constant !== undefined) return constant & 1 ? a : b;
  const joined = joinValues(a, b);
  if (joined.base === a.base) return joined;
  const zeroBits = Math.min(getZeroBits(a), getZeroBits(b));
  if (a.base === b.base && !predicate.base) {
    return createValue(
      a.base,
      0,
      new Lanes(selectNumber, [a, b, predicate], zeroBits),
      joined.pointer,
    );
  }
  const getOperand = (input: Value) => (input === predicate ? 1 : SAMPLE_OPERAND);
  return replacePointer(
    applyToSamples(selectNumber, [a, b, predicate], zeroBits, getOperand),
    joined.pointer,
  );
}

function multiplyValues(
  { isWidening, normalize, sourceBits }: IntegerOperation,
  a: Value,
  b: Value,
): Value {
  const [variable, factor] = getConstant(a) === undefined ? [a, getConstant(b)] : [b, a.offset];
  if (variable.base && factor !== undefined) {
    return scaleValue(
      variable,
      isWidening ? normalize(factor) : sourceBits > 32 ? factor : factor | 0,
    );
  }
  const compute: IntegerFunction = isWidening
    ? (x, y) => multiplyExactly(normalize(x), normalize(y))
    : sourceBits > 32
      ? multiplyExactly
      : Math.imul;
  return applyFunction(compute, [a, b], getZeroBits(a) + getZeroBits(b));
}

/** @param b - Has a `base` only if `a` has one. */
function applyBitwise({ kind, compute }: IntegerOperation, a: Value, b: Value): Value {
  const mask = getConstant(b);
  const zeroBits = (kind === 'and' ? Math.max : Math.min)(getZeroBits(a), getZeroBits(b));
  const isExtraction = kind === 'and' && mask !== undefined && (mask | 0) >= 0;
  const pointer = isExtraction || (a.pointer && b.pointer) ? null : (a.pointer ?? b.pointer);
  // If the mask affects only bits that are zero in the base, it applies to the known part.
  const affectedBits =
    mask === undefined ? -1 : (kind === 'and' && !isExtraction ? ~mask : mask) | 0;
  if (a.base && affectedBits >= 0 && affectedBits < 2 ** a.base.zeroBits && mask! < 2 ** 32) {
    const signedMask = createConstant(mask! | 0);
    const known = applyFunction(compute, [createValue(null, a.offset, a.lanes, null), signedMask]);
    return createValue(isExtraction ? null : a.base, known.offset, known.lanes, pointer);
  }
  // A matrix descriptor combines an address with a constant whose upper half is not represented.
  if (kind === 'or' && a.base?.zeroBits === 32 && (b.base?.zeroBits ?? 32) === 32) {
    const known = applyFunction(
      compute,
      [a, b].map(({ offset, lanes }) => createValue(null, offset, lanes, null)),
    );
    return addValues(known, createValue(createUnknown('opaque', 32), 0, null, null));
  }
  return replacePointer(applyFunction(compute, [a, b], zeroBits), pointer);
}

function applyPredicateLogic({ kind, compute }: IntegerOperation, a: Value, b: Value): Value {
  if (!a.base && !b.base) return applyFunction(compute, [a, b]);
  const identity = kind === 'and' ? 1 : 0;
  const constant = getConstant(a.base ? b : a);
  if (constant !== undefined && (constant & 1) === identity) return a.base ? a : b;
  if (constant !== undefined && kind !== 'xor') return createConstant(constant & 1);
  return applyToSamples(compute, [a, b], 0, () => identity);
}

function compareValues({ compute, normalize }: IntegerOperation, inputs: readonly Value[]): Value {
  const [a, b] = inputs as [Value, Value];
  if (!inputs.some(hasBase)) return applyFunction(compute, inputs);
  if (joinAllVariations(inputs) === 'loaded') {
    return applyToSamples(
      (x, y, z) => hashNumbers(x - y, z) & 1,
      inputs,
      0,
      () => 0,
    );
  }
  const result = applyToSamples(compute, inputs, 0, (bound) => {
    if (bound !== a && bound !== b) return 1;
    const other = bound === a ? b : a;
    const sample = getSample(other);
    const thread = Math.min(SAMPLE_BOUND_THREAD, (sample?.getNumbers().length ?? 1) - 1);
    const number = normalize(getThreadNumber({ offset: other.offset, lanes: sample }, thread));
    return number - (number % 2 ** getZeroBits(bound));
  });
  const isGridBound =
    inputs.length === 2 && a.base?.variation === 'uniform' && b.base?.variation === 'uniform';
  return isGridBound ? markGridBound(result) : result;
}

function markGridBound({ base }: Value): Value {
  return createValue({ ...base!, isGridBound: true }, 0, null, null);
}

/** @param getOperand - Returns the sample of an input that is unknown and uniform. */
function applyToSamples(
  compute: IntegerFunction,
  inputs: readonly Value[],
  zeroBits: number,
  getOperand: (input: Value) => number,
): Value {
  const variation = joinAllVariations(inputs);
  const toSample = (input: Value): LaneSum => {
    const lanes = getSample(input);
    return { offset: input.base && !lanes ? getOperand(input) : input.offset, lanes };
  };
  const hasSample = variation === 'indexed' || variation === 'loaded';
  const sample = hasSample ? new Lanes(compute, inputs.map(toSample)) : null;
  return createValue(createUnknown(variation, zeroBits, sample), 0, null, null);
}

function joinAllVariations(inputs: readonly Value[]): Variation {
  let variation: Variation = 'uniform';
  for (const input of inputs) variation = joinVariations(variation, getVariation(input));
  return variation;
}

function hashNumbers(a: number, b: number): number {
  const product = Math.imul(a ^ Math.imul(b, 0x9e3779b1), 0x85ebca6b);
  return Math.imul(product ^ (product >>> 15), 0xc2b2ae35) >>> 12;
}

const hasBase = ({ base }: Value) => base !== null;
const hasLanes = ({ lanes }: Value) => lanes !== null;
const negateBit: IntegerFunction = (a) => ~a & 1;
const selectNumber: IntegerFunction = (a, b, c) => (c & 1 ? a : b);
