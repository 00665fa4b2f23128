import diffSequences from '@jest/diff-sequences';

/** One key per line of each side. Lines with equal keys can be paired. */
export interface Keys {
  readonly old: Int32Array;
  readonly new: Int32Array;
}

/** For each old line, the index of the new line that it is paired with. */
export type Alignment = Int32Array;

export const UNPAIRED = -1;

/** The half-open line ranges `[a, aEnd)` on the old side and `[b, bEnd)` on the new side. */
interface Range {
  a: number;
  aEnd: number;
  b: number;
  bEnd: number;
}

/**
 * Pairs lines with equal `keys`, preserving order. Lines whose key is unique under one of `hints`
 * (most specific first) are paired first, as in patience diff.
 */
export function alignLines(keys: Keys, hints: Iterable<Keys> = []): Alignment {
  const pairs = new Int32Array(keys.old.length).fill(UNPAIRED);
  let gaps: Range[] = [{ a: 0, aEnd: keys.old.length, b: 0, bEnd: keys.new.length }].filter(
    isNonEmpty,
  );
  for (const hint of hints) {
    gaps = gaps.flatMap((gap) => pairUniqueLines(hint, keys, gap, pairs));
    if (gaps.length === 0) break;
  }
  for (const gap of gaps) {
    if (pairCommonSubsequence(keys, gap, pairs)) continue;
    for (const part of pairUniqueLines(keys, keys, gap, pairs)) {
      if (!pairCommonSubsequence(keys, part, pairs))
        for (const segment of splitRange(part)) pairCommonSubsequence(keys, segment, pairs);
    }
  }
  return pairs;
}

function isNonEmpty({ a, aEnd, b, bEnd }: Range): boolean {
  return a < aEnd && b < bEnd;
}

/** Pairs the common prefix and suffix, and shrinks `range` to the remainder. */
function pairCommonEnds(keys: Keys, range: Range, pairs: Alignment): void {
  while (isNonEmpty(range) && keys.old[range.a] === keys.new[range.b]) pairs[range.a++] = range.b++;
  while (isNonEmpty(range) && keys.old[range.aEnd - 1] === keys.new[range.bEnd - 1]) {
    pairs[--range.aEnd] = --range.bEnd;
  }
}

/** Pairs the lines whose hint occurs once on each side, and returns the ranges between them. */
function pairUniqueLines(hint: Keys, keys: Keys, range: Range, pairs: Alignment): Range[] {
  const inNew = indexUniqueLines(hint.new, range.b, range.bEnd);
  const candidates: Pair[] = [];
  for (const [key, a] of indexUniqueLines(hint.old, range.a, range.aEnd)) {
    const b = inNew.get(key) ?? UNPAIRED;
    if (a !== UNPAIRED && b !== UNPAIRED && keys.old[a] === keys.new[b]) candidates.push({ a, b });
  }
  const gaps: Range[] = [];
  let { a, b } = range;
  for (const anchor of findLongestIncreasingSubsequence(candidates)) {
    gaps.push({ a, aEnd: anchor.a, b, bEnd: anchor.b });
    pairs[anchor.a] = anchor.b;
    [a, b] = [anchor.a + 1, anchor.b + 1];
  }
  gaps.push({ ...range, a, b });
  return gaps.filter(isNonEmpty);
}

function indexUniqueLines(keys: Int32Array, start: number, end: number): Map<number, number> {
  const lines = new Map<number, number>();
  for (let index = start; index < end; index++)
    lines.set(keys[index]!, lines.has(keys[index]!) ? UNPAIRED : index);
  return lines;
}

interface Pair {
  readonly a: number;
  readonly b: number;
  previous?: Pair | undefined;
}

/** Returns the longest subsequence of `pairs` (sorted by `a`) that is also sorted by `b`. */
function findLongestIncreasingSubsequence(pairs: readonly Pair[]): Pair[] {
  const ends: Pair[] = [];
  for (const pair of pairs) {
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (ends[middle]!.b < pair.b) low = middle + 1;
      else high = middle;
    }
    pair.previous = ends[low - 1];
    ends[low] = pair;
  }
  const chain: Pair[] = [];
  for (let pair = ends.at(-1); pair; pair = pair.previous) chain.push(pair);
  return chain.reverse();
}

/** Bounds `diffSequences`, whose worst case is quadratic. */
const MAX_COMPARISONS_PER_LINE = 300;

class ComparisonLimitError extends Error {}

/** Pairs a longest common subsequence. Returns `false` if the comparison limit is exceeded. */
function pairCommonSubsequence(keys: Keys, range: Range, pairs: Alignment): boolean {
  pairCommonEnds(keys, range, pairs);
  if (!isNonEmpty(range)) return true;
  const [allOld, allNew] = [
    createIndexRange(range.a, range.aEnd),
    createIndexRange(range.b, range.bEnd),
  ];
  const old = filterSharedKeys(allOld, keys.old, allNew, keys.new);
  const next = filterSharedKeys(allNew, keys.new, allOld, keys.old);
  let budget = MAX_COMPARISONS_PER_LINE * (allOld.length + allNew.length);
  const isCommon = (i: number, j: number): boolean => {
    if (budget-- === 0) throw new ComparisonLimitError();
    return keys.old[old[i]!] === keys.new[next[j]!];
  };
  try {
    diffSequences(old.length, next.length, isCommon, (length, i, j) => {
      for (let step = 0; step < length; step++) pairs[old[i + step]!] = next[j + step]!;
    });
    return true;
  } catch (error) {
    if (!(error instanceof ComparisonLimitError)) throw error;
    pairs.fill(UNPAIRED, range.a, range.aEnd);
    return false;
  }
}

function createIndexRange(start: number, end: number): number[] {
  return Array.from({ length: end - start }, (_, step) => start + step);
}

/** Returns the `lines` whose key also occurs on the other side. */
function filterSharedKeys(
  lines: number[],
  keys: Int32Array,
  others: number[],
  otherKeys: Int32Array,
) {
  const present = new Set(others.map((index) => otherKeys[index]));
  return lines.filter((index) => present.has(keys[index]));
}

/** Splits both sides proportionally into ranges that cannot exceed the comparison limit. */
function splitRange({ a, aEnd, b, bEnd }: Range): Range[] {
  const count = Math.ceil((aEnd - a + bEnd - b) / MAX_COMPARISONS_PER_LINE);
  const getBoundary = (start: number, end: number, index: number): number =>
    start + Math.floor(((end - start) * index) / count);
  return createIndexRange(0, count).map((index) => ({
    a: getBoundary(a, aEnd, index),
    aEnd: getBoundary(a, aEnd, index + 1),
    b: getBoundary(b, bEnd, index),
    bEnd: getBoundary(b, bEnd, index + 1),
  }));
}
