/**
 * Turns segments and jumps into WebAssembly's nested blocks and loops, keeping the order of the text.
 * A jump into the middle of a loop, and a resumption, set `$entry`; a dispatcher at the start of each
 * enclosing region then forwards control. That handles irreducible graphs too.
 */
import {
  loadFrameSlot,
  storeFrameSlot,
  type Cell,
  type FunctionCode,
  type Segment,
} from './function-code.ts';
import { LocalAllocator } from './local-allocator.ts';

/** The function, or a loop: the segments from `first` to `last`. */
interface Region {
  readonly first: number;
  last: number;
  readonly parent: Region | undefined;
  readonly children: (Region | Segment)[];
  /** The segments inside it that are reached through its dispatcher, and the child that has each. */
  readonly entries: [Segment, number][];
  hasResumePoint: boolean;
  /** Restored before a loop that never suspends, in place of inside it. */
  readonly hoistedCells: Set<Cell>;
}

function createRegion(first: number, last: number, parent: Region | undefined): Region {
  const hoistedCells = new Set<Cell>();
  return { first, last, parent, children: [], entries: [], hasResumePoint: false, hoistedCells };
}

function listJumpTargets({ items }: Segment): Segment[] {
  return items.flatMap((item) =>
    typeof item !== 'string' && item.kind === 'jump' ? item.target : [],
  );
}

/** Returns the last segment of the loop at each backward target, extended so that loops nest. */
function findLoopEnds(segments: readonly Segment[]): number[] {
  const ends: number[] = segments.map(() => -1);
  for (const segment of segments) {
    for (const { index } of listJumpTargets(segment))
      if (index <= segment.index) ends[index] = segment.index;
  }
  for (let first = ends.length - 1; first >= 0; first--) {
    for (let inner = first + 1; inner <= ends[first]!; inner = Math.max(inner, ends[inner]!) + 1)
      ends[first] = Math.max(ends[first]!, ends[inner]!);
  }
  return ends;
}

export class StructuredFunction {
  private readonly code: FunctionCode;
  private readonly root: Region;
  /** The innermost region of each segment. */
  private readonly regions: Region[] = [];
  /** The first segments of the children that a forward branch reaches, by region. */
  private readonly forwardTargets = new Map<Region, Set<number>>();
  private readonly segmentsWithRestores = new Set<Segment>();
  private readonly persistentIndexes = new Set<number>();
  private readonly locals: LocalAllocator;

  /** Assigns the entry indexes and frame slots, after which the size of the frame is final. */
  constructor(code: FunctionCode, parameterCount: number) {
    this.code = code;
    this.root = createRegion(0, code.segments.length - 1, undefined);
    this.buildRegions();
    this.assignEntries();
    for (const segment of code.segments) this.placeRestores(segment);
    this.locals = new LocalAllocator(code.localTypes, this.persistentIndexes, parameterCount);
  }

  get canSuspend(): boolean {
    return this.root.hasResumePoint;
  }

  /**
   * Returns the declaration of the numbered locals, the code, and code that resets the locals.
   *
   * @param renderLoopHeader Returns the code that starts each iteration of a loop.
   */
  render(
    renderLoopHeader: (header: Segment) => string,
  ): [locals: string, body: string, resetLocals: string] {
    const parts: string[] = [];
    const pending: (Region | Segment | string)[] = [this.root];
    for (let next; (next = pending.pop()) !== undefined;) {
      if (typeof next === 'string') parts.push(next);
      else if ('items' in next) parts.push(this.locals.renumberLocals(this.renderSegment(next)));
      else
        for (const part of this.expandRegion(next, renderLoopHeader).reverse()) pending.push(part);
    }
    return [`(local ${this.locals.types.join(' ')})`, parts.join('\n'), this.locals.renderReset()];
  }

  private buildRegions(): void {
    const { segments } = this.code;
    const loopEnds = findLoopEnds(segments);
    let region = this.root;
    for (const segment of segments) {
      while (region.last < segment.index) region = region.parent!;
      const loopEnd = loopEnds[segment.index]!;
      if (loopEnd >= 0)
        region.children.push((region = createRegion(segment.index, loopEnd, region)));
      region.children.push(segment);
      this.regions.push(region);
    }
  }

  /** Returns the innermost region that contains both, and the start of its child that has `target`. */
  private findRoute(source: number, target: Segment): [Region, number] {
    let region = this.regions[target.index]!;
    let childStart = target.index;
    while (region.parent && (source < region.first || source > region.last)) {
      childStart = region.first;
      region = region.parent;
    }
    return [region, childStart];
  }

  private addForwardTarget(region: Region, childStart: number): void {
    this.forwardTargets.getOrInsertComputed(region, () => new Set()).add(childStart);
  }

  private assignEntries(): void {
    const { segments } = this.code;
    const dispatched = new Set(segments.filter((segment) => segment.isResumePoint));
    for (const segment of segments) {
      for (const target of listJumpTargets(segment)) {
        if (target.index <= segment.index) continue;
        const [region, childStart] = this.findRoute(segment.index, target);
        this.addForwardTarget(region, childStart);
        if (childStart !== target.index) dispatched.add(target);
      }
    }
    let entryCount = 0;
    for (const segment of segments) {
      if (!dispatched.has(segment)) continue;
      segment.entryIndex = ++entryCount;
      let childStart = segment.index;
      for (let region = this.regions[segment.index]; region; region = region.parent) {
        region.entries.push([segment, childStart]);
        region.hasResumePoint ||= segment.isResumePoint;
        if (childStart !== region.first) this.addForwardTarget(region, childStart);
        childStart = region.first;
      }
    }
  }

  private placeRestores(segment: Segment): void {
    let outermostLoop: Region | undefined;
    let region = this.regions[segment.index];
    for (; region && !region.hasResumePoint; region = region.parent) outermostLoop = region;
    if (!outermostLoop) this.segmentsWithRestores.add(segment);
    for (const item of segment.items) {
      if (typeof item === 'string' || item.kind !== 'restore') continue;
      if (outermostLoop) this.persistentIndexes.add(item.cell.localIndex!);
      if (!this.canSuspend) continue;
      this.code.reserveFrameSlot(item.cell);
      outermostLoop?.hoistedCells.add(item.cell);
    }
  }

  private expandRegion(
    region: Region,
    renderLoopHeader: (header: Segment) => string,
  ): (Region | Segment | string)[] {
    const { first, parent, entries } = region;
    const name = parent ? first : 'root';
    const targets = this.forwardTargets.get(region) ?? new Set<number>();
    const parts: (Region | Segment | string)[] = [
      this.locals.renumberLocals([...region.hoistedCells].map(renderRestore).join(' ')),
    ];
    if (parent) parts.push(`loop $loop${first}`, renderLoopHeader(this.code.segments[first]!));
    for (const target of [...targets].sort((a, b) => b - a))
      parts.push(`block $to${name}_${target}`);
    if (entries.length > 0) {
      const labels = entries.map(([, start]) =>
        start === first ? '$start' : `$to${name}_${start}`,
      );
      const index = `(i32.sub (local.get $entry) (i32.const ${entries[0]![0].entryIndex}))`;
      parts.push(`(block $start (br_table ${labels.join(' ')} $start ${index}))`);
    }
    for (const child of region.children) {
      if (targets.has('items' in child ? child.index : child.first)) parts.push('end');
      parts.push(child);
    }
    if (parent) parts.push('end');
    return parts;
  }

  private renderSegment(segment: Segment): string {
    const parts = segment.entryIndex === 0 ? [] : ['(local.set $entry (i32.const 0))'];
    const hasRestores = this.segmentsWithRestores.has(segment);
    for (const item of segment.items) {
      if (typeof item === 'string') parts.push(item);
      else if (item.kind === 'deferred') parts.push(item.render());
      else if (item.kind === 'jump') parts.push(this.renderJump(segment, item.target));
      else if (item.kind === 'restore') parts.push(hasRestores ? renderRestore(item.cell) : '');
      else if (item.cell.frameOffset !== undefined)
        parts.push(storeFrameSlot(item.cell, `(local.get ${item.cell.localIndex})`));
    }
    return parts.join('\n');
  }

  private renderJump(source: Segment, target: Segment): string {
    if (target.index <= source.index) return `br $loop${target.index}`;
    const [region, childStart] = this.findRoute(source.index, target);
    const branch = `br $to${region.parent ? region.first : 'root'}_${childStart}`;
    if (childStart === target.index) return branch;
    return `(local.set $entry (i32.const ${target.entryIndex})) ${branch}`;
  }
}

function renderRestore(cell: Cell): string {
  return `(local.set ${cell.localIndex} ${loadFrameSlot(cell)})`;
}
