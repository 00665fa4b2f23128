import type { Declarator, FunctionDeclaration, Parameter, StateSpace } from '@ptx/ast';

/** A named storage location, or the result of an allocation. */
export interface Root {
  /** `parameter`, `return` and `variable` are as in `VariableBinding`. */
  readonly kind: 'parameter' | 'return' | 'variable' | 'result';
  readonly name: string;
  readonly function: FunctionDeclaration | null;
  readonly declaration: Parameter | Declarator | null;
  readonly space: StateSpace | null;
  readonly align: number;
}

/** The longest chain of loads that a `.func` parameter tracks field by field. */
const MAX_DEPTH = 8;
/** The most fields that are tracked behind one pointer parameter. */
const MAX_DESCENDANT_COUNT = 128;

/**
 * A symbolic base address: the address of a root, or the pointer that a field of another base
 * contains at function entry. The value of a parameter is thus a child of the parameter's root.
 */
export class Base {
  readonly root: Root;
  readonly parent: Base | null;
  /** The offset of the field in `parent`; `null` for any offset. */
  readonly fieldOffset: number | null;
  /** The number of loads from the root. */
  readonly depth: number;
  /** True if it represents every pointer that is transitively reachable from `parent`. */
  readonly isClosure: boolean;
  /** The ancestor whose closure includes this base: a parameter's value, or a variable's address. */
  readonly head: Base;
  /** True if the field is narrower than an address, and so probably a number. */
  readonly isNarrow: boolean;
  private children: Map<number | null, Base> | undefined;
  private closure: Base | undefined;
  private descendantCount = 0;

  constructor(
    root: Root,
    parent: Base | null = null,
    fieldOffset: number | null = null,
    isNarrow = false,
    isClosure = false,
  ) {
    this.root = root;
    this.parent = parent;
    this.fieldOffset = fieldOffset;
    this.isNarrow = isNarrow;
    this.isClosure = isClosure;
    this.depth = parent ? parent.depth + 1 : 0;
    const isParameterValue = this.depth === 1 && root.kind === 'parameter';
    this.head = parent === null || isParameterValue ? this : parent.head;
  }

  /** Whether its meaning depends on the arguments of a call. */
  get isArgumentRelative(): boolean {
    const { kind, function: owner } = this.root;
    return (kind === 'parameter' || kind === 'return') && owner?.kind === 'func';
  }

  /** Whether only the declaring function and its callees can store to it. */
  get isPrivate(): boolean {
    const { kind, space, function: owner } = this.root;
    return (
      this.depth === 0 &&
      kind === 'variable' &&
      owner !== null &&
      (space === 'local' || space === 'param' || space === 'shared')
    );
  }

  /** Returns the pointer that the field at `offset` contains at function entry. */
  getContent(offset: number | null, isNarrow: boolean): Base {
    if (this.isClosure) return this;
    // A fractional key keeps a narrow field apart from a wide one at the same offset.
    const key = isNarrow ? -0.5 - (offset ?? Infinity) : offset;
    const existing = this.children?.get(key);
    if (existing) return existing;
    const isParameterField = this.depth === 0 && this.root.kind === 'parameter';
    if (!isParameterField) {
      const isTracked = this.isArgumentRelative && this.depth < MAX_DEPTH;
      if (!isTracked || this.head.descendantCount >= MAX_DESCENDANT_COUNT) return this.getClosure();
      this.head.descendantCount++;
    }
    const child = new Base(this.root, this, offset, isNarrow);
    (this.children ??= new Map()).set(key, child);
    return child;
  }

  getClosure(): Base {
    return (this.head.closure ??= new Base(this.root, this.head, null, false, true));
  }
}
