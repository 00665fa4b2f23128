import { alignLines, UNPAIRED, type Alignment, type Keys } from './align.ts';
import { NOT_LOCAL, type Listing, type Local } from './listing.ts';

/**
 * Maps each local of the new side to a distinct old local, or to `UNPAIRED`. This is a heuristic:
 * a poor match enlarges the hunks but never hides a change.
 */
export function matchLocals(old: Listing, next: Listing): Int32Array {
  const shapes: Keys = { old: getShapes(old), new: getShapes(next) };
  const votes = countVotes(old, next, alignLines(shapes, generateHints(old, next, shapes)));

  const matches = new Int32Array(next.locals.length).fill(UNPAIRED);
  const isTaken = new Uint8Array(old.locals.length);
  for (const { from, to } of votes.sort((x, y) => y.weight - x.weight)) {
    if (matches[to] !== UNPAIRED || isTaken[from]) continue;
    matches[to] = from;
    isTaken[from] = 1;
  }
  return matches;
}

function getShapes({ lines }: Listing): Int32Array {
  return Int32Array.from(lines, ({ shape }) => shape);
}

/**
 * Yields hashes that distinguish lines of equal shape. An edit invalidates each in a different
 * region.
 */
function* generateHints(old: Listing, next: Listing, shapes: Keys): Generator<Keys> {
  yield { old: hashByFirstOccurrence(old, 1), new: hashByFirstOccurrence(next, 1) };
  yield { old: hashByFirstOccurrence(old, -1), new: hashByFirstOccurrence(next, -1) };
  yield { old: hashByUses(old, shapes.old), new: hashByUses(next, shapes.new) };
}

/** Hashes each local by the line of its first occurrence, scanning in the direction of `step`. */
function hashByFirstOccurrence({ lines, locals }: Listing, step: 1 | -1): Int32Array {
  const keys = new Int32Array(lines.length);
  const origins = new Int32Array(locals.length);
  for (
    let index = step > 0 ? 0 : lines.length - 1;
    index >= 0 && index < lines.length;
    index += step
  ) {
    const { shape, names } = lines[index]!;
    keys[index] = hashLine(shape, names, origins);
    names.forEach((local, position) => {
      if (local !== NOT_LOCAL) origins[local] ||= combineHashes(keys[index]!, position);
    });
  }
  return keys;
}

/** Hashes each local by the shapes of all lines that use it. */
function hashByUses({ lines, locals }: Listing, shapes: Int32Array): Int32Array {
  const roles = new Int32Array(locals.length);
  for (const { shape, names } of lines) {
    names.forEach((local, position) => {
      if (local !== NOT_LOCAL) roles[local]! += combineHashes(shape, position);
    });
  }
  return shapes.map((shape, index) => hashLine(shape, lines[index]!.names, roles));
}

function hashLine(shape: number, names: readonly number[], localHashes: Int32Array): number {
  return names.reduce(
    (key, local) => (local === NOT_LOCAL ? key : combineHashes(key, localHashes[local]!)),
    shape,
  );
}

function combineHashes(a: number, b: number): number {
  const sum = Math.imul(a ^ (a >>> 15), 0x2c1b3c6d) + Math.imul(b + 1, 0x297a2d39);
  return Math.imul(sum ^ (sum >>> 13), 0x5bd1e995) >> 1;
}

interface Vote {
  readonly from: number;
  readonly to: number;
  weight: number;
}

/** Counts one vote for each pair of locals at the same position of two paired lines. */
function countVotes(old: Listing, next: Listing, pairs: Alignment): Vote[] {
  const votes = new Map<number, Vote>();
  old.lines.forEach(({ names }, index) => {
    const partner = next.lines[pairs[index]!];
    partner?.names.forEach((to, position) => {
      const from = names[position]!;
      const [a, b] = [old.locals[from], next.locals[to]];
      if (!a || !b || (a.storage === null) !== (b.storage === null)) return;
      const key = from * next.locals.length + to;
      let vote = votes.get(key);
      if (!vote) votes.set(key, (vote = { from, to, weight: computeSimilarity(a, b) }));
      vote.weight++;
    });
  });
  return [...votes.values()];
}

/** Returns a tie-breaker in `[0, 1)`. */
function computeSimilarity(a: Local, b: Local): number {
  const getScore = (isSame: boolean, weight: number): number => (isSame ? weight : 0);
  return (
    getScore(a.uses === b.uses, 0.5) +
    getScore(a.storage === b.storage, 0.25) +
    getScore(a.name === b.name, 0.125)
  );
}
