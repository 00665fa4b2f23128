import type { Identifier } from '@ptx/ast';
import { addLanes, countZeroBits, scaleLanes, type Lanes } from './lanes.ts';

/** A variable in memory. */
export interface Variable {
  readonly id: Identifier;
  /** `null` if the declaration does not fix it. */
  readonly size: number | null;
  readonly elementSize: number | null;
}

/** What is known about an address. */
export interface Pointer {
  readonly space: string;
  /** True for a generic address; false for an offset in the state space. */
  readonly isGeneric: boolean;
  readonly variable: Variable | null;
}

/**
 * How an unknown integer relates to the thread index.
 *
 * - `uniform`: all threads have the same value.
 * - `indexed`: it is computed from the thread index, and `sample` is its value in one launch.
 * - `loaded`: it is computed from memory, and `sample` differs where the addresses do.
 * - `opaque`: nothing is known, so it is no evidence of uniformity or of divergence.
 */
export type Variation = 'uniform' | 'indexed' | 'loaded' | 'opaque';

/** An unknown integer. Two values with the same object as `base` differ by their known parts. */
export interface Unknown {
  readonly variation: Variation;
  /** The number of low bits that are zero. */
  readonly zeroBits: number;
  readonly sample: Lanes | null;
  /** Set if it is the address of this variable's first byte. */
  readonly variable: Variable | null;
  /** True for a predicate such as `globalIndex < count`, which is uniform in all blocks but one. */
  readonly isGridBound: boolean;
  /** True if it is linear in a loop counter that advances by a constant. */
  readonly hasConstantStep: boolean;
}

/** The value of a register in each thread of a block: `base + offset + lanes[thread]`. */
export interface Value {
  readonly base: Unknown | null;
  readonly offset: number;
  readonly lanes: Lanes | null;
  readonly pointer: Pointer | null;
}

const VARIATION_RANKS = { uniform: 0, indexed: 1, loaded: 2, opaque: 3 };

export function createValue(
  base: Unknown | null,
  offset: number,
  lanes: Lanes | null,
  pointer: Pointer | null,
): Value {
  if (Number.isSafeInteger(offset)) return { base, offset, lanes, pointer };
  return createOpaque(pointer);
}

export function createUnknown(
  variation: Variation,
  zeroBits = 0,
  sample: Lanes | null = null,
  hasConstantStep = false,
): Unknown {
  return {
    variation,
    zeroBits: Math.min(zeroBits, 32),
    sample,
    variable: null,
    isGridBound: false,
    hasConstantStep,
  };
}

export function createConstant(number: number): Value {
  return createValue(null, number, null, null);
}

export function createVarying(lanes: Lanes): Value {
  return createValue(null, 0, lanes, null);
}

export function createUniform(zeroBits = 0, pointer: Pointer | null = null): Value {
  return createValue(createUnknown('uniform', zeroBits), 0, null, pointer);
}

export function createOpaque(pointer: Pointer | null = null): Value {
  return createValue(createUnknown('opaque'), 0, null, pointer);
}

export function replacePointer({ base, offset, lanes }: Value, pointer: Pointer | null): Value {
  return createValue(base, offset, lanes, pointer);
}

/** Returns the number that `value` has in all threads, if it is known. */
export function getConstant({ base, lanes, offset }: Value): number | undefined {
  return base || lanes ? undefined : offset;
}

export function getVariation({ base, lanes }: Value): Variation {
  return joinVariations(base?.variation ?? 'uniform', lanes ? 'indexed' : 'uniform');
}

export function joinVariations(a: Variation, b: Variation): Variation {
  return VARIATION_RANKS[a] < VARIATION_RANKS[b] ? b : a;
}

/** Returns a lower bound on the number of low bits that are zero in all threads. */
export function getZeroBits({ base, offset, lanes }: Value): number {
  return Math.min(base?.zeroBits ?? 32, countZeroBits(offset), lanes?.zeroBits ?? 32);
}

/** Returns the thread-dependent part of `value` in one launch. */
export function getSample({ base, lanes }: Value): Lanes | null {
  return addLanes(base?.sample ?? null, lanes);
}

export function addValues(a: Value, b: Value): Value {
  const pointer = a.pointer && b.pointer ? null : (a.pointer ?? b.pointer);
  return createValue(
    addUnknowns(a.base, b.base),
    a.offset + b.offset,
    addLanes(a.lanes, b.lanes),
    pointer,
  );
}

export function subtractValues(a: Value, b: Value): Value {
  const pointer = b.pointer ? null : a.pointer;
  if (a.base !== b.base) return replacePointer(addValues(a, scaleValue(b, -1)), pointer);
  return createValue(
    null,
    a.offset - b.offset,
    addLanes(a.lanes, scaleLanes(b.lanes, -1)),
    pointer,
  );
}

export function scaleValue({ base, offset, lanes }: Value, factor: number): Value {
  if (factor === 0) return createConstant(0);
  const scaledBase =
    base &&
    createUnknown(
      base.variation,
      base.zeroBits + countZeroBits(factor),
      scaleLanes(base.sample, factor),
      base.hasConstantStep,
    );
  return createValue(scaledBase, offset * factor + 0, scaleLanes(lanes, factor), null);
}

function addUnknowns(a: Unknown | null, b: Unknown | null): Unknown | null {
  if (!a || !b) return a ?? b;
  const variation = joinVariations(a.variation, b.variation);
  return createUnknown(
    variation,
    Math.min(a.zeroBits, b.zeroBits),
    addLanes(a.sample, b.sample),
    a.hasConstantStep || b.hasConstantStep,
  );
}

function areValuesEqual(a: Value, b: Value): boolean {
  return a.base === b.base && a.offset === b.offset && a.lanes === b.lanes;
}

/** Returns a value that can be `a` or `b`, by an unknown choice. */
export function joinValues(a: Value, b: Value): Value {
  const pointer = joinPointers(a.pointer, b.pointer);
  if (areValuesEqual(a, b)) return pointer === a.pointer ? a : replacePointer(a, pointer);
  const zeroBits = Math.min(getZeroBits(a), getZeroBits(b));
  return createValue(createUnknown('opaque', zeroBits), 0, null, pointer);
}

function joinPointers(a: Pointer | null, b: Pointer | null): Pointer | null {
  if (!a || !b || a.space !== b.space || a.isGeneric !== b.isGeneric) return null;
  return a.variable === b.variable ? a : { ...a, variable: null };
}

/** Returns the state space that an access to `space` reaches, or `generic` if that is unknown. */
export function resolveSpace(space: string, address: Value): string {
  if (space !== 'generic') return space;
  // An address that is neither opaque nor derived from a variable comes from a kernel's argument.
  return (
    address.pointer?.space ??
    (address.base && address.base.variation !== 'opaque' ? 'global' : space)
  );
}
