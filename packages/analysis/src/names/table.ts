import { isVariable, getRangeSize, type Binding } from './binding.ts';
import { isDigit, parseRangeMember } from './ranges.ts';

/** One binding in scope, linked to the bindings that it shadows. */
interface Entry {
  readonly binding: Binding;
  readonly depth: number;
  /** The size of a range; in `Prefix.lowest`, the name's numeric suffix. */
  readonly number: number;
  below: Entry | null;
  /** True for a hoisted label that the traversal has not reached. */
  isHoisted: boolean;
}

interface Stack {
  top: Entry | null;
}

/** The ranges that have the same prefix. */
interface Prefix extends Stack {
  readonly name: string;
  /** The characters of a short prefix packed into a number, or -1. */
  readonly key: number;
  /** For each scope, the non-range variable with this prefix and the lowest suffix. */
  readonly lowest: Stack;
  /** The open scopes that declare non-range names with this prefix, which could shadow a range. */
  readonly singles: Stack;
}

/** All bindings of one name, so that a lookup needs one hash. */
interface Cell extends Stack {
  readonly prefix: Prefix | null;
  readonly index: number;
}

/** A label with its cell, which avoids a second lookup. */
export interface HoistedLabel {
  readonly label: Binding;
  readonly cell: Cell;
}

const PADDED = /(?<!\d)0\d+$/;
const MAX_SHORT_PREFIX_LENGTH = 4;
const MAX_SHORT_NAME_LENGTH = 10;
const SLOTS = 251;

/** Seven bits per character, because names are ASCII. */
function extendKey(key: number, code: number): number {
  return (key << 7) | (code & 127);
}

function computeKey(prefix: string): number {
  if (prefix.length > MAX_SHORT_PREFIX_LENGTH) return -1;
  return [...prefix].reduce((key, character) => extendKey(key, character.charCodeAt(0)), 0);
}

/** The names in scope at one point of a traversal. */
export class NameTable {
  private readonly cells = new Map<string, Cell>();
  /** The cells created in the current function. Its labels would otherwise fill `cells`. */
  private readonly localCells = new Map<string, Cell>();
  private readonly prefixes = new Map<string, Prefix>();
  /** A one-entry cache: consecutive labels and registers usually share a prefix. */
  private lastPrefix: Prefix | undefined = undefined;
  /** The last prefix declared as a range, for each value of `key % SLOTS`. */
  private readonly shortPrefixes = new Array<Prefix | undefined>(SLOTS).fill(undefined);
  /** The stacks that open scopes have pushed on, and each scope's start index in that array. */
  private readonly pushed: Stack[] = [];
  private readonly marks: number[] = [];

  openScope(): void {
    this.marks.push(this.pushed.length);
  }

  closeScope(): void {
    const mark = this.marks.pop() ?? 0;
    while (this.pushed.length > mark) {
      const stack = this.pushed.pop() as Stack;
      stack.top = stack.top?.below ?? null;
    }
    if (this.marks.length === 0) this.localCells.clear();
  }

  /** As in ptxas, a name that is already declared takes precedence over a later label. */
  lookup(name: string): Binding | undefined {
    return this.lookupRegister(name) ?? this.lookupAny(name);
  }

  /** Fast path for names such as `%r12`, which are found by their prefix without hashing. */
  private lookupRegister(name: string): Binding | undefined {
    const { length } = name;
    if (length > MAX_SHORT_NAME_LENGTH) return undefined;
    let key = 0;
    let prefixLength = 0;
    let index = 0;
    for (let offset = 0; offset < length; offset++) {
      const code = name.charCodeAt(offset);
      if (isDigit(code)) index = index * 10 + (code & 15);
      else if (prefixLength++ !== offset || offset === MAX_SHORT_PREFIX_LENGTH) return undefined;
      else key = extendKey(key, code);
    }
    const prefix = this.shortPrefixes[key % SLOTS];
    if (prefixLength === length || prefix === undefined) return undefined;
    if (prefix.key !== key || prefix.singles.top !== null) return undefined;
    return findCoveringRange(prefix, index)?.binding;
  }

  private lookupAny(name: string): Binding | undefined {
    const cell = this.getCell(name);
    let single = cell.top;
    while (single !== null && single.isHoisted) single = single.below;
    const range = findCoveringRange(cell.prefix, cell.index);
    if (range !== null && (single === null || range.depth >= single.depth)) return range.binding;
    return (single ?? cell.top)?.binding;
  }

  /** Brings a label into scope before the traversal reaches it. */
  hoistLabel(label: Binding): HoistedLabel {
    const cell = this.getCell(label.name);
    if (cell.top?.depth !== label.scope.depth) this.push(cell, label, 0).isHoisted = true;
    return { label, cell };
  }

  /** Like `declare`, for a hoisted label. */
  declareHoistedLabel({ label, cell }: HoistedLabel): Binding | undefined {
    return this.declareSingle(label, cell);
  }

  /** Declares `binding`, and returns the previous binding of that name in its scope. */
  declare(binding: Binding): Binding | undefined {
    const size = getRangeSize(binding);
    if (size !== null) return this.declareRange(binding, size);
    const cell = this.getCell(binding.name);
    // A function that is declared in a body outlives that body.
    if (binding.scope.depth === 0 && this.localCells.delete(binding.name)) {
      this.cells.set(binding.name, cell);
    }
    return this.declareSingle(binding, cell);
  }

  /** Returns the bindings in scope, excluding shadowed ones. */
  visible(): Binding[] {
    const matches: Binding[] = [];
    for (const cells of [this.cells, this.localCells]) {
      for (const cell of cells.values()) if (cell.top) matches.push(cell.top.binding);
    }
    for (const prefix of this.prefixes.values()) if (prefix.top) matches.push(prefix.top.binding);
    return matches;
  }

  private declareSingle(binding: Binding, cell: Cell): Binding | undefined {
    const { depth } = binding.scope;
    const conflicting = findEntryAtDepth(cell, depth);
    let previous = conflicting?.isHoisted ? null : conflicting;
    if (cell.prefix !== null && isVariable(binding)) {
      const range = findCoveringRange(cell.prefix, cell.index);
      if (range?.depth === depth) previous ??= range;
      const lowest = findEntryAtDepth(cell.prefix.lowest, depth);
      // A later range conflicts only with the canonical names of its members, so not with `%r01`.
      if ((lowest === null || cell.index < lowest.number) && !PADDED.test(binding.name)) {
        this.push(cell.prefix.lowest, binding, cell.index);
      }
    }
    if (cell.prefix !== null && cell.prefix.singles.top?.depth !== depth) {
      this.push(cell.prefix.singles, binding, 0);
    }
    if (conflicting?.binding === binding) conflicting.isHoisted = false;
    else this.push(cell, binding, 0);
    return previous?.binding;
  }

  private declareRange(binding: Binding, size: number): Binding | undefined {
    const prefix = this.getPrefix(binding.name);
    const { depth } = binding.scope;
    if (prefix.key >= 0) this.shortPrefixes[prefix.key % SLOTS] = prefix;
    const sameScopeRange = findEntryAtDepth(prefix, depth);
    const lowest = findEntryAtDepth(prefix.lowest, depth);
    // A redeclared range that adds no member is not pushed, which keeps lookups short.
    if (sameScopeRange === null || size > sameScopeRange.number) this.push(prefix, binding, size);
    return (sameScopeRange ?? (lowest !== null && lowest.number < size ? lowest : null))?.binding;
  }

  private push(stack: Stack, binding: Binding, number: number): Entry {
    const { depth } = binding.scope;
    // A function that is declared in a body belongs to the module, below the local names.
    let above: Entry | null = null;
    let below = stack.top;
    for (; below !== null && below.depth > depth; below = below.below) above = below;
    const replaces = below?.depth === depth;
    if (replaces) below = below?.below ?? null;
    const entry = { binding, depth, number, below, isHoisted: false };
    if (above === null) stack.top = entry;
    else above.below = entry;
    if (depth > 0 && !replaces) this.pushed.push(stack);
    return entry;
  }

  private getCell(name: string): Cell {
    return this.localCells.get(name) ?? this.cells.get(name) ?? this.addCell(name);
  }

  private addCell(name: string): Cell {
    const member = parseRangeMember(name);
    const prefix = member ? this.getPrefix(member.prefix) : null;
    const cell = { top: null, prefix, index: member?.index ?? 0 };
    (this.marks.length > 0 ? this.localCells : this.cells).set(name, cell);
    return cell;
  }

  private getPrefix(name: string): Prefix {
    let prefix = this.lastPrefix?.name === name ? this.lastPrefix : this.prefixes.get(name);
    if (!prefix) {
      prefix = {
        top: null,
        name,
        key: computeKey(name),
        lowest: { top: null },
        singles: { top: null },
      };
      this.prefixes.set(name, prefix);
    }
    this.lastPrefix = prefix;
    return prefix;
  }
}

function findCoveringRange(prefix: Prefix | null, index: number): Entry | null {
  let range = prefix === null ? null : prefix.top;
  while (range !== null && range.number <= index) range = range.below;
  return range;
}

function findEntryAtDepth(stack: Stack, depth: number): Entry | null {
  let entry = stack.top;
  while (entry !== null && entry.depth > depth) entry = entry.below;
  return entry?.depth === depth ? entry : null;
}
