import { FRAME } from '../memory/address-map.ts';
import type { Expression, ValueType } from './wat.ts';

/**
 * A WebAssembly local. It gets a slot in the register frame only if its value must survive a
 * suspension; every assignment then also writes the slot.
 */
export interface Cell {
  readonly type: ValueType;
  /** `undefined` past the limit on locals: the value then lives in the frame alone. */
  readonly localIndex: number | undefined;
  frameOffset: number | undefined;
}

export type CodeItem =
  | string
  | { readonly kind: 'restore' | 'save'; readonly cell: Cell }
  | { readonly kind: 'jump'; readonly target: Segment }
  /** Text that depends on the finished function, such as the size of its frame. */
  | { readonly kind: 'deferred'; readonly render: () => string };

/** Code with a single entry: a label, or the point at which a suspended thread resumes. */
export interface Segment {
  readonly items: CodeItem[];
  /** The position in the function; -1 until the segment is placed. */
  index: number;
  /** The site of its first instruction. */
  siteIndex: number;
  isResumePoint: boolean;
  /** What `$entry` is set to in order to reach it through the dispatchers; 0 if nothing does. */
  entryIndex: number;
}

/** Engines allow 50,000 locals in a function. */
const MAX_LOCAL_COUNT = 45_000;

export function createSegment(): Segment {
  return { items: [], index: -1, siteIndex: 0, isResumePoint: false, entryIndex: 0 };
}

/** The code of one function as it is emitted: a list of segments, and the cells that they use. */
export class FunctionCode {
  readonly segments: Segment[] = [];
  readonly localTypes: ValueType[] = [];
  frameSize: number = FRAME.headerSize;
  private items: CodeItem[] = [];
  /** The cells whose local is current in this segment, in order of becoming so. */
  private readonly currentCells = new Set<Cell>();
  private readonly currentCellOrder: Cell[] = [];
  private readonly temporaries = new Map<ValueType, { indexes: number[]; usedCount: number }>();

  startSegment(segment = createSegment()): Segment {
    segment.index = this.segments.push(segment) - 1;
    this.items = segment.items;
    this.forgetCells(0);
    return segment;
  }

  emit(item: CodeItem): void {
    this.items.push(item);
  }

  emitDeferred(render: () => string): void {
    this.emit({ kind: 'deferred', render });
  }

  /** Emits code that runs only if `test` is nonzero. */
  emitIf(test: Expression, emitBody: () => void): void {
    const { items } = this;
    const position = items.push(`${test} if`) - 1;
    const currentCount = this.currentCellOrder.length;
    emitBody();
    if (this.items === items) {
      this.emit('end');
      return this.forgetCells(currentCount);
    }
    // The body contains a resume point, which must not lie inside an `if`.
    const target = createSegment();
    items.splice(position, 1, `(i32.eqz ${test}) if`, { kind: 'jump', target }, 'end');
    this.startSegment(target);
  }

  /** Runs `emitCode`, and discards what it emitted if it throws. */
  emitAtomically(emitCode: () => void): void {
    const { items } = this;
    const itemCount = items.length;
    const segmentCount = this.segments.length;
    try {
      emitCode();
    } catch (error) {
      items.length = itemCount;
      this.segments.length = segmentCount;
      this.items = items;
      this.forgetCells(0);
      throw error;
    }
  }

  createCell(type: ValueType): Cell {
    if (this.localTypes.length < MAX_LOCAL_COUNT)
      return { type, localIndex: this.addLocal(type), frameOffset: undefined };
    const cell = { type, localIndex: undefined, frameOffset: undefined };
    this.reserveFrameSlot(cell);
    return cell;
  }

  reserveFrameSlot(cell: Cell): void {
    if (cell.frameOffset !== undefined) return;
    cell.frameOffset = this.frameSize;
    this.frameSize += cell.type === 'i32' || cell.type === 'f32' ? 4 : 8;
  }

  readCell(cell: Cell): Expression {
    if (cell.localIndex === undefined) return loadFrameSlot(cell);
    if (this.markCurrent(cell)) this.emit({ kind: 'restore', cell });
    return `(local.get ${cell.localIndex})`;
  }

  writeCell(cell: Cell, value: Expression): void {
    if (cell.localIndex === undefined) return this.emit(storeFrameSlot(cell, value));
    this.emit(`(local.set ${cell.localIndex} ${value})`);
    this.emit({ kind: 'save', cell });
    this.markCurrent(cell);
  }

  /** Evaluates `value` now. The result is valid until the instruction ends or suspends. */
  bindValue(type: ValueType, value: Expression): Expression {
    if (value.startsWith(`(${type}.const`)) return value;
    const pool = this.temporaries.getOrInsertComputed(type, () => ({ indexes: [], usedCount: 0 }));
    const index = (pool.indexes[pool.usedCount++] ??= this.addLocal(type));
    this.emit(`(local.set ${index} ${value})`);
    return `(local.get ${index})`;
  }

  releaseTemporaries(): void {
    for (const pool of this.temporaries.values()) pool.usedCount = 0;
  }

  private addLocal(type: ValueType): number {
    return this.localTypes.push(type) - 1;
  }

  /** Returns false if the cell was current already. */
  private markCurrent(cell: Cell): boolean {
    if (this.currentCells.has(cell)) return false;
    this.currentCells.add(cell);
    this.currentCellOrder.push(cell);
    return true;
  }

  private forgetCells(retainedCount: number): void {
    for (const cell of this.currentCellOrder.splice(retainedCount)) this.currentCells.delete(cell);
  }
}

export function loadFrameSlot({ type, frameOffset }: Cell): Expression {
  return `(${type}.load offset=${frameOffset} (local.get $frame))`;
}

export function storeFrameSlot({ type, frameOffset }: Cell, value: Expression): string {
  return `(${type}.store offset=${frameOffset} (local.get $frame) ${value})`;
}
