/**
 * A stack shared by all lists under construction, innermost on top. Each array is allocated once at
 * its final length, which avoids the garbage from growing it.
 */
export class ListStack {
  /** The index of the next item. Callers save it as the start of a new list. */
  size = 0;
  private readonly items: unknown[] = [null];

  push(item: unknown): void {
    this.items[this.size++] = item;
  }

  getLast(): unknown {
    return this.items[this.size - 1];
  }

  /**
   * Removes and returns the items from index `first` on. Array literals are faster than `slice`.
   */
  popFrom<T>(first: number): T[] {
    const items = this.items as T[];
    const { size } = this;
    this.size = first;
    switch (size - first) {
      case 0:
        return [];
      case 1:
        return [items[first]!];
      case 2:
        return [items[first]!, items[first + 1]!];
      case 3:
        return [items[first]!, items[first + 1]!, items[first + 2]!];
      case 4:
        return [items[first]!, items[first + 1]!, items[first + 2]!, items[first + 3]!];
      default:
        return items.slice(first, size);
    }
  }

  /** Clears `items`: once promoted to the old generation, the array would retain dead nodes. */
  clearReferences(): void {
    this.items.fill(null);
  }
}
