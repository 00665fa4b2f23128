import { print } from '@ptx/printer';
import { NameSet } from '../names/name-set.ts';
import { alignLines, UNPAIRED, type Alignment } from './align.ts';
import { matchLocals } from './match-locals.ts';
import { NOT_LOCAL, StringInterner, type Line, type Listing, type Local } from './listing.ts';
import type { DiffLine, Hunk } from './types.ts';

/** One side of a comparison. */
export interface DiffSide extends Listing {
  getLineNumber(offset: number): number | null;
}

/** Returns no hunks if and only if the listings are equal under a renaming of locals. */
export function compareListings(old: DiffSide, next: DiffSide, context: number): Hunk[] {
  const counterparts = matchLocals(old, next);
  const getIdentity = (local: number): number =>
    counterparts[local] === UNPAIRED ? old.locals.length + local : counterparts[local]!;
  const keys = new StringInterner();
  const computeKeys = ({ lines }: Listing, getLocalId: (local: number) => number): Int32Array =>
    Int32Array.from(lines, ({ shape, names }) =>
      keys.getId(`${shape} ${names.map((name) => (name === NOT_LOCAL ? name : getLocalId(name)))}`),
    );
  const pairs = alignLines({
    old: computeKeys(old, (local) => local),
    new: computeKeys(next, getIdentity),
  });

  const formatter = new HunkFormatter(old, next, counterparts);
  const hunks = groupRows(createRows(pairs, next.lines.length), context).map((rows) => ({
    lines: rows.map((row) => formatter.formatRow(row)),
  }));
  const retyped = formatter.formatTypeChanges();
  return retyped.length > 0 ? [{ lines: retyped }, ...hunks] : hunks;
}

/** The index of an old line, of a new line, or of both. */
type Row = readonly [old: number, next: number];

function createRows(pairs: Alignment, newLength: number): Row[] {
  const rows: Row[] = [];
  let next = 0;
  const addRowsUpTo = (end: number): void => {
    while (next < end) rows.push([UNPAIRED, next++]);
  };
  pairs.forEach((partner, index) => {
    addRowsUpTo(partner);
    rows.push([index, partner === UNPAIRED ? partner : next++]);
  });
  addRowsUpTo(newLength);
  return rows;
}

function groupRows(rows: readonly Row[], context: number): Row[][] {
  const spans: { start: number; end: number }[] = [];
  rows.forEach((row, index) => {
    if (!row.includes(UNPAIRED)) return;
    const last = spans.at(-1);
    if (last && index - context <= last.end) last.end = index + 1 + context;
    else spans.push({ start: Math.max(0, index - context), end: index + 1 + context });
  });
  return spans.map(({ start, end }) => rows.slice(start, end));
}

/** Formats diff lines. Matched locals of the new side are displayed under their old names. */
class HunkFormatter {
  private oldNames: NameSet | undefined;
  private readonly displayNames = new Map<number, string>();
  private readonly old: DiffSide;
  private readonly next: DiffSide;
  private readonly counterparts: Int32Array;

  constructor(old: DiffSide, next: DiffSide, counterparts: Int32Array) {
    this.old = old;
    this.next = next;
    this.counterparts = counterparts;
  }

  formatRow([a, b]: Row): DiffLine {
    const { old, next } = this;
    const [before, after] = [old.lines[a], next.lines[b]];
    return {
      change: !before ? 'added' : after ? 'same' : 'removed',
      text: before ? formatLine(before) : formatLine(after!, (local) => this.getDisplayName(local)),
      oldLine: before ? old.getLineNumber(before.node.start) : null,
      newLine: after ? next.getLineNumber(after.node.start) : null,
    };
  }

  /** Register declarations are not listed, so they appear only when a type has changed. */
  formatTypeChanges(): DiffLine[] {
    return this.next.locals.flatMap((after, local): DiffLine[] => {
      const before = this.old.locals[this.counterparts[local]!];
      if (!before || before.storage === after.storage) return [];
      const text = ({ storage }: Local): string => `${storage} ${before.name};`;
      const [oldLine, newLine] = [
        this.old.getLineNumber(before.start),
        this.next.getLineNumber(after.start),
      ];
      return [
        { change: 'removed', text: text(before), oldLine, newLine: null },
        { change: 'added', text: text(after), oldLine: null, newLine },
      ];
    });
  }

  private getDisplayName(local: number): string {
    const name = this.old.locals[this.counterparts[local]!]?.name ?? this.displayNames.get(local);
    if (name !== undefined) return name;
    if (!this.oldNames) {
      this.oldNames = new NameSet();
      for (const { name } of this.old.locals) this.oldNames.add(name);
    }
    const originalName = this.next.locals[local]!.name;
    this.displayNames.set(
      local,
      this.oldNames.has(originalName)
        ? this.oldNames.reserveName(`${originalName}_new`)
        : originalName,
    );
    return this.displayNames.get(local)!;
  }
}

function formatLine({ node, names }: Line, getDisplayName?: (local: number) => string): string {
  let position = 0;
  const text = print(node, {
    name() {
      const local = names[position++]!;
      return local === NOT_LOCAL ? undefined : getDisplayName?.(local);
    },
  });
  const oneLine = text.replace(/\s*[\r\n]\s*/g, ' ').trim();
  return node.type === 'FunctionDeclaration' ? oneLine.replace(/\s*;$/, '') : oneLine;
}
