import type { Base } from './bases.ts';
import {
  addOffset,
  joinValues,
  NO_POINTER,
  UNKNOWN_VALUE,
  type PointerValue,
  type Term,
} from './values.ts';

// PTX has no pointer type, so the operand of a sum that is more likely to be a pointer is its base.
const NOT_A_POINTER = 0;
const PROBABLE_INTEGER = 1;
const LOADED_VALUE = 2;
const POINTER = 3;

/** What the instructions of one function reveal about the values that it loads. */
export class PointerEvidence {
  private readonly ranks = new Map<Base, number>();
  /** The bases whose default rank has decided a sum. */
  private readonly assumed = new Set<Base>();
  /** The bases for which a sum has only assumed whether they are integers. */
  private readonly assumedCoarsely = new Set<Base>();
  /** True if a sum was decided by a rank that has changed since. */
  isStale = false;

  /** Records that `value` is dereferenced or converted between state spaces. */
  markPointer(value: PointerValue): void {
    if (!value.isAmbiguous) for (const { base } of value.terms) this.setRank(base, POINTER);
  }

  /** Records that `value` is scaled or converted to floating point. */
  markInteger({ terms }: PointerValue): void {
    const [term] = terms;
    if (terms.length === 1 && !this.ranks.has(term!.base))
      this.setRank(term!.base, PROBABLE_INTEGER);
  }

  listPointers(): Base[] {
    return [...this.ranks.keys().filter((base) => this.ranks.get(base) === POINTER)];
  }

  /** Returns the sum of two non-constant values. */
  addValues(a: PointerValue, b: PointerValue): PointerValue {
    if (a.terms.length === 0 && b.terms.length === 0) return joinValues(a, b);
    if (a.terms.length === 0 || b.terms.length === 0)
      return this.addInteger(a.terms.length > 0 ? a : b, a.terms.length > 0 ? b : a);
    const [left, right] = [this.getRank(a), this.getRank(b)];
    if (left !== right) return addOffset(left > right ? a : b, null);
    return { ...addOffset(joinValues(a, b), null), isAmbiguous: true };
  }

  /** Returns the difference of two non-constant values. That of two pointers is an integer. */
  subtractValues(a: PointerValue, b: PointerValue): PointerValue {
    if (b.terms.length > 0 && this.getRank(b) === POINTER) return UNKNOWN_VALUE;
    return a === NO_POINTER ? UNKNOWN_VALUE : addOffset(a, null);
  }

  /** If `value` is probably a number, an unknown `other` may be the pointer. */
  private addInteger(value: PointerValue, other: PointerValue): PointerValue {
    const isInteger =
      other.hasUnknown && this.getRank(value, this.assumedCoarsely) === PROBABLE_INTEGER;
    return addOffset(isInteger ? { ...value, hasUnknown: true, isAmbiguous: true } : value, null);
  }

  private getRank({ terms }: PointerValue, assumed = this.assumed): number {
    return terms.reduce(
      (max, term) => Math.max(max, this.getTermRank(term, assumed)),
      NOT_A_POINTER,
    );
  }

  private getTermRank({ base, addressSpace }: Term, assumed: Set<Base>): number {
    if (base.depth === 0 && base.root.kind !== 'result') return POINTER;
    const { declaration } = base.root;
    if (base.depth === 1 && declaration?.type === 'Parameter' && declaration.pointer)
      return POINTER;
    if (addressSpace !== undefined) return POINTER;
    // A closure merges many fields, so a use of one is no evidence for the others.
    if (base.isClosure) return LOADED_VALUE;
    assumed.add(base);
    return this.getBaseRank(base);
  }

  private getBaseRank(base: Base): number {
    return this.ranks.get(base) ?? (base.isNarrow ? PROBABLE_INTEGER : LOADED_VALUE);
  }

  private setRank(base: Base, rank: number): void {
    const previous = this.getBaseRank(base);
    if (previous === rank) return;
    this.ranks.set(base, rank);
    const isCoarseChange = previous === PROBABLE_INTEGER || rank === PROBABLE_INTEGER;
    this.isStale ||= this.assumed.has(base) || (isCoarseChange && this.assumedCoarsely.has(base));
  }
}
