import type { Base } from './bases.ts';

/** A base plus an offset. */
export interface Term {
  readonly base: Base;
  /** `null` if it is not constant. */
  readonly offset: number | null;
  /**
   * `generic`, or the state space in which the value is an address. `undefined` if it is whatever
   * the base was loaded as, and `null` if it depends on the path.
   */
  readonly addressSpace: string | null | undefined;
}

/** The abstract value of a register or memory field: any one of `terms`. */
export interface PointerValue {
  readonly terms: readonly Term[];
  /** True if it may also be a non-constant value without a known base. */
  readonly hasUnknown: boolean;
  /** True if it derives from a sum in which either operand could be the pointer. */
  readonly isAmbiguous: boolean;
}

/** A constant, such as the null pointer. This is the bottom of the lattice. */
export const NO_POINTER: PointerValue = { terms: [], hasUnknown: false, isAmbiguous: false };
export const UNKNOWN_VALUE: PointerValue = { terms: [], hasUnknown: true, isAmbiguous: false };

/** Above this size, loaded pointers are replaced by their closure. */
const MAX_EXACT_TERM_COUNT = 12;
/** Above this size, further terms count as unknown, so that the lattice has a bounded height. */
const MAX_TERM_COUNT = 32;

export function createValue(base: Base, addressSpace?: string): PointerValue {
  const offset = base.isClosure ? null : 0;
  return { terms: [{ base, offset, addressSpace }], hasUnknown: false, isAmbiguous: false };
}

/** Adds `offset` to each term; `null` is a non-constant offset. */
export function addOffset(value: PointerValue, offset: number | null): PointerValue {
  if (offset === 0 || value.terms.every((term) => term.offset === null)) return value;
  const terms = value.terms.map((term) => ({
    ...term,
    offset: offset === null || term.offset === null ? null : term.offset + offset,
  }));
  return { ...value, terms };
}

export function setAddressSpace(
  value: PointerValue,
  addressSpace: Term['addressSpace'],
): PointerValue {
  if (addressSpace === undefined || value.terms.length === 0) return value;
  return { ...value, terms: value.terms.map((term) => ({ ...term, addressSpace })) };
}

/** The least upper bound. Returns `a` itself if `b` adds nothing to it. */
export function joinValues(a: PointerValue, b: PointerValue): PointerValue {
  if (a === b || b === NO_POINTER) return a;
  if (a === NO_POINTER) return b;
  let { terms } = a;
  let hasUnknown = a.hasUnknown || b.hasUnknown;
  for (const term of b.terms) {
    const next = addTerm(terms, term);
    if (next.length > MAX_TERM_COUNT) hasUnknown = true;
    else terms = next;
  }
  const isAmbiguous = a.isAmbiguous || b.isAmbiguous;
  const isUnchanged =
    terms === a.terms && hasUnknown === a.hasUnknown && isAmbiguous === a.isAmbiguous;
  return isUnchanged ? a : { terms, hasUnknown, isAmbiguous };
}

function addTerm(terms: readonly Term[], term: Term): readonly Term[] {
  let index = terms.findIndex(({ base }) => base === term.base);
  const { base } = term;
  if (index < 0 && base !== base.head && terms.length >= MAX_EXACT_TERM_COUNT) {
    term = { ...term, base: base.getClosure(), offset: null };
    index = terms.findIndex((existing) => existing.base === term.base);
  }
  if (index < 0) return [...terms, term];
  const existing = terms[index]!;
  const offset = existing.offset === term.offset ? term.offset : null;
  const addressSpace = existing.addressSpace === term.addressSpace ? term.addressSpace : null;
  if (offset === existing.offset && addressSpace === existing.addressSpace) return terms;
  return terms.with(index, { base: term.base, offset, addressSpace });
}

/** Returns the join of `evaluate` over the terms of `value`, and keeps its unknown part. */
export function mapTerms(
  value: PointerValue,
  evaluate: (term: Term) => PointerValue,
): PointerValue {
  let result = value.hasUnknown ? UNKNOWN_VALUE : NO_POINTER;
  for (const term of value.terms) result = joinValues(result, evaluate(term));
  return result;
}

/** Returns `term` with its base replaced by `value`. */
export function substituteBase({ offset, addressSpace }: Term, value: PointerValue): PointerValue {
  return setAddressSpace(addOffset(value, offset), addressSpace);
}
