/** The ID of a set in a `SetStore`. Equal sets have equal IDs. */
export type SetId = number;

export const EMPTY: SetId = 0;

const LEAF_SIZE = 32;

function hashPair(left: number, right: number): number {
  const mixed = Math.imul(Math.imul(left, 0x9e3779b1) + right, 0x85ebca6b);
  return mixed ^ (mixed >>> 15);
}

/**
 * Immutable sets of the integers below a bound, as hash-consed binary tries. Bit vectors would
 * need blocks × registers bits; here changing one member allocates one path, and unions are
 * memoized.
 */
export class SetStore {
  /** Two words per node: its children, or for a leaf the complement of its base and a bit mask. */
  private nodes = new Int32Array(128);
  private nodeCount = 1;
  /**
   * Each node's first parent. Looking up a node through its newer child avoids a CPU cache miss.
   */
  private firstParent = new Int32Array(64);
  /** An open-addressed table of all other nodes, by content. */
  private table = new Int32Array(64);
  private tableCount = 0;
  /** Recent unions, three words each: both operands and the result. */
  private unions = new Int32Array(3 * 16);
  private unionCount = 0;
  private readonly width: number = LEAF_SIZE;

  constructor(bound: number) {
    while (this.width < bound) this.width *= 2;
  }

  has(set: SetId, member: number): boolean {
    for (let half = this.width >> 1; half >= LEAF_SIZE && set !== EMPTY; half >>= 1) {
      set = this.nodes[2 * set + (member & half ? 1 : 0)]!;
    }
    return ((this.nodes[2 * set + 1]! >>> member) & 1) === 1;
  }

  add(set: SetId, member: number, width = this.width): SetId {
    const left = this.nodes[2 * set]!;
    const right = this.nodes[2 * set + 1]!;
    if (width === LEAF_SIZE) {
      return this.internNode(set, ~(member & -LEAF_SIZE), right | (1 << member));
    }
    const half = width >> 1;
    return member & half
      ? this.internNode(set, left, this.add(right, member, half))
      : this.internNode(set, this.add(left, member, half), right);
  }

  /** Removes the members in [`from`, `to`). */
  remove(set: SetId, from: number, to: number, width = this.width): SetId {
    if (set === EMPTY || to <= 0 || from >= width) return set;
    if (from <= 0 && to >= width) return EMPTY;
    const left = this.nodes[2 * set]!;
    const right = this.nodes[2 * set + 1]!;
    if (width === LEAF_SIZE) {
      const below = from > 0 ? ~(-1 << from) : 0;
      const above = to < LEAF_SIZE ? -1 << to : 0;
      const bits = right & (below | above);
      return bits === 0 ? EMPTY : this.internNode(set, left, bits);
    }
    const half = width >> 1;
    const low = this.remove(left, from, to, half);
    return this.internNode(set, low, this.remove(right, from - half, to - half, half));
  }

  union(a: SetId, b: SetId): SetId {
    if (a === b || b === EMPTY) return a;
    if (a === EMPTY) return b;
    const { nodes, unions } = this;
    const left = nodes[2 * a]!;
    const right = nodes[2 * a + 1]!;
    const otherLeft = nodes[2 * b]!;
    const otherRight = nodes[2 * b + 1]!;
    if (left < 0) return this.internNode(a, left, right | otherRight);
    // Memoize only if both children differ; otherwise the CPU cache miss costs more than it saves.
    const shouldCache = left !== otherLeft && right !== otherRight;
    if (shouldCache) {
      const slot = this.getUnionSlot(a, b);
      if (unions[slot] === a && unions[slot + 1] === b) return unions[slot + 2]!;
    }
    const low = this.union(left, otherLeft);
    const high = this.union(right, otherRight);
    const result = this.hasContent(b, low, high) ? b : this.internNode(a, low, high);
    if (shouldCache) this.cacheUnion(a, b, result);
    return result;
  }

  /** Returns the members in [`from`, `to`) in ascending order. */
  getMembers(set: SetId, from = 0, to = this.width): number[] {
    const matches: number[] = [];
    const visitNode = (node: SetId, start: number, width: number): void => {
      if (node === EMPTY || start >= to || start + width <= from) return;
      if (width > LEAF_SIZE) {
        visitNode(this.nodes[2 * node]!, start, width >> 1);
        visitNode(this.nodes[2 * node + 1]!, start + (width >> 1), width >> 1);
        return;
      }
      for (let bits = this.nodes[2 * node + 1]!; bits !== 0; bits &= bits - 1) {
        const member = start + findLowestBit(bits);
        if (member >= from && member < to) matches.push(member);
      }
    };
    visitNode(set, 0, this.width);
    return matches;
  }

  /**
   * Returns a function that folds the members of a set in ascending order with the associative
   * `combine`. Each node is folded once, so many similar sets cost little more than one.
   */
  createReducer<T>(empty: T, getValue: (member: number) => T, combine: (a: T, b: T) => T) {
    const cache = new Map<SetId, T>([[EMPTY, empty]]);
    const foldSet = (set: SetId): T =>
      cache.getOrInsertComputed(set, () => {
        const left = this.nodes[2 * set]!;
        const right = this.nodes[2 * set + 1]!;
        if (left >= 0) return combine(foldSet(left), foldSet(right));
        let result = empty;
        for (let bits = right; bits !== 0; bits &= bits - 1) {
          result = combine(result, getValue(~left + findLowestBit(bits)));
        }
        return result;
      });
    return foldSet;
  }

  /** For each weight array, returns its sum over each of `sets`. Shared nodes are summed once. */
  sumWeights(sets: Int32Array, weightLists: readonly ArrayLike<number>[]): Int32Array[] {
    const { nodes, nodeCount } = this;
    const sums = new Int32Array(nodeCount);
    return weightLists.map((weights) => {
      // A node has a higher ID than its children.
      for (let node = 1; node < nodeCount; node++) {
        const left = nodes[2 * node]!;
        const right = nodes[2 * node + 1]!;
        sums[node] = left < 0 ? sumLeafWeights(~left, right, weights) : sums[left]! + sums[right]!;
      }
      return sets.map((set) => sums[set]!);
    });
  }

  private getUnionSlot(a: SetId, b: SetId): number {
    return 3 * (hashPair(a, b) & (this.unions.length / 3 - 1));
  }

  /** The union cache grows with use, up to one word per node. */
  private cacheUnion(a: SetId, b: SetId, result: SetId): void {
    const { length } = this.unions;
    if (3 * ++this.unionCount > length && length < this.nodeCount) {
      this.unions = new Int32Array(2 * length);
    }
    const slot = this.getUnionSlot(a, b);
    this.unions[slot] = a;
    this.unions[slot + 1] = b;
    this.unions[slot + 2] = result;
  }

  /** Returns the interned node with this content, which is often `old`. */
  private internNode(old: SetId, left: number, right: number): SetId {
    if (this.hasContent(old, left, right)) return old;
    if (left === EMPTY && right === EMPTY) return EMPTY;
    if (left >= 0) {
      const newerChild = Math.max(left, right);
      const parent = this.firstParent[newerChild]!;
      if (parent === EMPTY) {
        const node = this.createNode(left, right);
        return (this.firstParent[newerChild] = node);
      }
      if (this.hasContent(parent, left, right)) return parent;
    }
    if (2 * this.tableCount === this.table.length) this.growTable();
    const slot = this.findSlot(left, right);
    if (this.table[slot] !== EMPTY) return this.table[slot]!;
    this.tableCount++;
    return (this.table[slot] = this.createNode(left, right));
  }

  private hasContent(node: SetId, left: number, right: number): boolean {
    return this.nodes[2 * node] === left && this.nodes[2 * node + 1] === right;
  }

  private createNode(left: number, right: number): SetId {
    if (this.nodeCount === this.firstParent.length) {
      this.nodes = doubleCapacity(this.nodes);
      this.firstParent = doubleCapacity(this.firstParent);
    }
    this.nodes[2 * this.nodeCount] = left;
    this.nodes[2 * this.nodeCount + 1] = right;
    return this.nodeCount++;
  }

  private findSlot(left: number, right: number): number {
    const mask = this.table.length - 1;
    for (let slot = hashPair(left, right) & mask; ; slot = (slot + 1) & mask) {
      const node = this.table[slot]!;
      if (node === EMPTY || this.hasContent(node, left, right)) return slot;
    }
  }

  private growTable(): void {
    const { nodes, table } = this;
    this.table = new Int32Array(2 * table.length);
    for (const node of table) {
      if (node !== EMPTY) this.table[this.findSlot(nodes[2 * node]!, nodes[2 * node + 1]!)] = node;
    }
  }
}

function findLowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

function sumLeafWeights(start: number, bits: number, weights: ArrayLike<number>): number {
  let sum = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) sum += weights[start + findLowestBit(rest)]!;
  return sum;
}

function doubleCapacity(words: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(2 * words.length);
  larger.set(words);
  return larger;
}
