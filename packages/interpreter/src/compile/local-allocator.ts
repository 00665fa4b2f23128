import type { ValueType } from './wat.ts';

const LOCAL_REFERENCE = /(?<=\(local\.[gs]et )\d+/g;

/**
 * Renumbers the locals of one function, so that short-lived values share them. A baseline compiler
 * takes time for each local at each branch, which is quadratic in a large function.
 */
export class LocalAllocator {
  /** The types of the locals that remain. */
  readonly types: ValueType[] = [];
  private readonly originalTypes: readonly ValueType[];
  private readonly persistentIndexes: ReadonlySet<number>;
  private readonly parameterCount: number;
  private readonly assignments = new Map<number, number>();
  private readonly freeIndexes: Record<ValueType, number[]> = {
    i32: [],
    i64: [],
    f32: [],
    f64: [],
  };

  /** @param persistentIndexes The locals whose values pass from one segment to another. */
  constructor(
    originalTypes: readonly ValueType[],
    persistentIndexes: ReadonlySet<number>,
    parameterCount: number,
  ) {
    this.parameterCount = parameterCount;
    this.originalTypes = originalTypes;
    this.persistentIndexes = persistentIndexes;
  }

  /** Returns code that zeroes the locals that could be read before they are written. */
  renderReset(): string {
    const resets = this.persistentIndexes
      .values()
      .map((index) => `(local.set ${index} (${this.originalTypes[index]}.const 0))`);
    return this.renumberLocals([...resets].join(' '));
  }

  /** @param text Code without loops, such as one segment. */
  renumberLocals(text: string): string {
    const lastOffsets = new Map<string, number>();
    for (const match of text.matchAll(LOCAL_REFERENCE)) lastOffsets.set(match[0], match.index);
    return text.replace(LOCAL_REFERENCE, (digits, offset: number) => {
      const original = Number(digits);
      const type = this.originalTypes[original]!;
      const isPersistent = this.persistentIndexes.has(original);
      let index = this.assignments.get(original);
      if (index === undefined) {
        index =
          (isPersistent ? undefined : this.freeIndexes[type].pop()) ??
          this.parameterCount + this.types.push(type) - 1;
        this.assignments.set(original, index);
      }
      if (!isPersistent && offset === lastOffsets.get(digits)) {
        this.assignments.delete(original);
        this.freeIndexes[type].push(index);
      }
      return String(index);
    });
  }
}
