import type { Base } from './bases.ts';
import {
  createValue,
  joinValues,
  mapTerms,
  NO_POINTER,
  UNKNOWN_VALUE,
  type PointerValue,
  type Term,
} from './values.ts';

/** The pointers that are stored in the fields of one base. */
interface Fields {
  /** The key `null` is for stores at a non-constant offset. */
  readonly byOffset: Map<number | null, PointerValue>;
  /** The join of all fields. */
  joined: PointerValue;
  /** The offsets that have been loaded in this pass. */
  readonly loadedOffsets: Set<number | null>;
}

/** A field-sensitive, flow-insensitive model of the memory that one function stores to. */
export class AbstractMemory {
  /** Narrow fields are kept apart, so that an indexed array of numbers does not alias the pointers of a stack frame. */
  private readonly wideFields = new Map<Base, Fields>();
  private readonly narrowFields = new Map<Base, Fields>();
  /** True if a store has changed a field that was loaded earlier in this pass. */
  isStale = false;
  /** True if the fixed point was abandoned, so that every load may miss a store. */
  isIncomplete = false;

  beginPass(): void {
    this.isStale = false;
    for (const [, { loadedOffsets }] of this.iterateFields()) loadedOffsets.clear();
  }

  *iterateFields(): Generator<[base: Base, fields: Fields, isNarrow: boolean]> {
    for (const [base, fields] of this.wideFields) yield [base, fields, false];
    for (const [base, fields] of this.narrowFields) yield [base, fields, true];
  }

  /** Makes unknown each private field that is loaded and never stored, as after a bytewise copy. */
  fillUnassignedFields(): void {
    for (const [base, { byOffset, loadedOffsets }, isNarrow] of this.iterateFields()) {
      if (!base.isPrivate || byOffset.has(null)) continue;
      for (const offset of loadedOffsets) {
        const isAssigned = offset === null ? byOffset.size > 0 : byOffset.has(offset);
        if (!isAssigned) this.storeValue({ base, offset }, UNKNOWN_VALUE, isNarrow);
      }
    }
  }

  /** @param isNarrow Whether the loaded field is narrower than an address. */
  loadValue(address: PointerValue, isNarrow: boolean): PointerValue {
    const value = mapTerms(address, (term) => this.loadField(term, isNarrow));
    return this.isIncomplete ? joinValues(value, UNKNOWN_VALUE) : value;
  }

  /** Returns every pointer that is reachable from `address` through one or more loads. */
  loadClosure(address: PointerValue): PointerValue {
    let result = address.hasUnknown ? UNKNOWN_VALUE : NO_POINTER;
    const bases = new Set(address.terms.map(({ base }) => base));
    for (const base of bases) {
      const stored = this.loadStoredValue(base, null, false);
      for (const term of stored.terms) bases.add(term.base);
      result = joinValues(result, stored);
      if (!base.isPrivate) result = joinValues(result, createValue(base.getClosure()));
    }
    return result;
  }

  storeValue(
    { base, offset }: Pick<Term, 'base' | 'offset'>,
    value: PointerValue,
    isNarrow: boolean,
  ): void {
    const fields = this.getFields(base, isNarrow);
    const previous = fields.byOffset.get(offset) ?? NO_POINTER;
    const next = joinValues(previous, value);
    fields.byOffset.set(offset, next);
    if (next === previous) return;
    fields.joined = joinValues(fields.joined, value);
    const { loadedOffsets } = fields;
    this.isStale ||=
      offset === null
        ? loadedOffsets.size > 0
        : loadedOffsets.has(offset) || loadedOffsets.has(null);
  }

  private loadField({ base, offset }: Term, isNarrow: boolean): PointerValue {
    if (base.isPrivate) return this.loadStoredValue(base, offset, isNarrow);
    const isTracked =
      base.isArgumentRelative || (base.depth === 0 && base.root.kind === 'parameter');
    if (isTracked)
      return joinValues(
        createValue(base.getContent(offset, isNarrow)),
        this.loadStoredValue(base, offset, isNarrow),
      );
    return isNarrow ? UNKNOWN_VALUE : createValue(base.getClosure());
  }

  loadStoredValue(base: Base, offset: number | null, isNarrow: boolean): PointerValue {
    const { byOffset, joined, loadedOffsets } = this.getFields(base, isNarrow);
    loadedOffsets.add(offset);
    if (offset === null) return joined;
    return joinValues(byOffset.get(offset) ?? NO_POINTER, byOffset.get(null) ?? NO_POINTER);
  }

  private getFields(base: Base, isNarrow: boolean): Fields {
    return (isNarrow ? this.narrowFields : this.wideFields).getOrInsertComputed(base, () => ({
      byOffset: new Map(),
      joined: NO_POINTER,
      loadedOffsets: new Set(),
    }));
  }
}
