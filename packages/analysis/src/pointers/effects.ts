import type { Base } from './bases.ts';
import { addOffset, joinValues, type PointerValue } from './values.ts';

export const IS_READ = 1;
export const IS_WRITTEN = 2;
/** The pointer is passed to code or memory that the analysis does not track. */
export const ESCAPES = 4;
/** Its uses show that it is a pointer. */
export const IS_POINTER = 8;

/** How a function and its callees use one base. */
export interface BaseUse {
  flags: number;
  readonly dataTypes: Set<string>;
}

/** A pointer that a function stores through a parameter, or returns. */
export interface PointerStore {
  readonly address: PointerValue;
  readonly value: PointerValue;
  readonly isNarrow: boolean;
}

/** The effects of a function and its callees, in terms of its parameters. */
export interface FunctionEffects {
  readonly uses: ReadonlyMap<Base, BaseUse>;
  readonly stores: readonly PointerStore[];
  /** True if an address that may be in global memory has an unknown origin. */
  readonly hasUnknownAccess: boolean;
}

/** The optimistic initial state of a function in a recursive cycle. */
export const PENDING_EFFECTS: FunctionEffects = {
  uses: new Map(),
  stores: [],
  hasUnknownAccess: false,
};

/** Merges the stores through each pointer, whose offsets would grow with each level of recursion. */
export function widenStores(stores: readonly PointerStore[]): PointerStore[] {
  return [...Map.groupBy(stores, ({ address }) => address.terms[0]!.base)].flatMap(
    ([base, group]) => {
      if (base.depth === 0) return group;
      return [...Map.groupBy(group, ({ isNarrow }) => isNarrow)].map(([isNarrow, members]) => ({
        address: addOffset(members[0]!.address, null),
        value: members.map(({ value }) => value).reduce(joinValues),
        isNarrow,
      }));
    },
  );
}

/** Returns a number that grows with `effects`, so that a recursive cycle can detect its fixed point. */
export function measureEffects({ uses, stores, hasUnknownAccess }: FunctionEffects): number {
  let size = Number(hasUnknownAccess);
  for (const { flags, dataTypes } of uses.values()) size += 1 + flags + dataTypes.size;
  for (const { value } of stores) {
    size += 1 + Number(value.hasUnknown);
    for (const { offset } of value.terms) size += offset === null ? 2 : 1;
  }
  return size;
}
