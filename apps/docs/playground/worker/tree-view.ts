import { childKeys, isNode, type Node, type Span } from '@ptx/ast';

/** One visible row of the tree. */
export interface TreeRow extends Span {
  readonly index: number;
  readonly depth: number;
  /** The parent's field that contains the node, such as `operands[1]`. */
  readonly field: string;
  readonly type: string;
  /** The fields whose values are not nodes. */
  readonly values: readonly (readonly [name: string, value: string])[];
  /** `undefined` for a leaf. */
  readonly isExpanded: boolean | undefined;
}

interface Child {
  readonly node: Node;
  readonly field: string;
}

interface Entry extends Child {
  readonly path: string;
  readonly depth: number;
}

const HIDDEN_FIELDS = new Set(['type', 'start', 'end', 'source']);
const MAX_VALUE_LENGTH = 60;

/** A syntax tree as a list of rows. Nodes are identified by path, so they stay expanded across edits. */
export class TreeView {
  readonly #getRoot: () => Node;
  #expandedByUser = new Set(['']);
  #expandedByCursor = new Set<string>();
  #visibleEntries: Entry[] | undefined;

  constructor(getRoot: () => Node) {
    this.#getRoot = getRoot;
  }

  invalidateRows(): void {
    this.#visibleEntries = undefined;
  }

  getRows(firstIndex: number, rowCount: number): { totalCount: number; rows: TreeRow[] } {
    const entries = this.#listEntries();
    const rows = entries
      .slice(firstIndex, firstIndex + rowCount)
      .map(({ node, path, depth, field }, i) => {
        const { type, start, end } = node;
        const isExpanded = listChildren(node).length > 0 ? this.#isExpanded(path) : undefined;
        return {
          index: firstIndex + i,
          depth,
          field,
          type,
          start,
          end,
          values: formatFieldValues(node),
          isExpanded,
        };
      });
    return { totalCount: entries.length, rows };
  }

  toggleRow(index: number): void {
    const path = this.#listEntries()[index]?.path;
    if (path === undefined) return;
    const wasExpanded = [this.#expandedByUser.delete(path), this.#expandedByCursor.delete(path)];
    if (!wasExpanded.includes(true)) this.#expandedByUser.add(path);
    this.invalidateRows();
  }

  /** Expands the ancestors of the innermost node at `offset`, and returns that node's row index. */
  revealNode(offset: number): number {
    this.#expandedByCursor.clear();
    let path = '';
    let child = findChildAtOffset(this.#getRoot(), offset);
    for (; child; child = findChildAtOffset(child.node, offset)) {
      this.#expandedByCursor.add(path);
      path += `/${child.field}`;
    }
    this.invalidateRows();
    return this.#listEntries().findIndex((entry) => entry.path === path);
  }

  #isExpanded(path: string): boolean {
    return this.#expandedByUser.has(path) || this.#expandedByCursor.has(path);
  }

  #listEntries(): Entry[] {
    if (this.#visibleEntries) return this.#visibleEntries;
    const entries: Entry[] = [];
    const pending: Entry[] = [{ node: this.#getRoot(), field: '', path: '', depth: 0 }];
    for (let entry; (entry = pending.pop());) {
      entries.push(entry);
      if (!this.#isExpanded(entry.path)) continue;
      for (const { node, field } of listChildren(entry.node).reverse()) {
        pending.push({ node, field, path: `${entry.path}/${field}`, depth: entry.depth + 1 });
      }
    }
    return (this.#visibleEntries = entries);
  }
}

function listChildren(node: Node): Child[] {
  return childKeys[node.type].flatMap((key: string) => {
    const value: unknown = Reflect.get(node, key);
    if (!Array.isArray(value)) return isNode(value) ? [{ node: value, field: key }] : [];
    return value.flatMap((item, i) =>
      isNode(item) ? [{ node: item, field: `${key}[${i}]` }] : [],
    );
  });
}

/** An offset at the end of a node selects that node, unless another node starts there. */
function findChildAtOffset(parent: Node, offset: number): Child | undefined {
  return listChildren(parent).findLast(({ node }) => node.start <= offset && offset <= node.end);
}

function formatFieldValues(node: Node): [string, string][] {
  return Object.entries(node).flatMap(([name, value]): [string, string][] => {
    const displayedValue = Array.isArray(value)
      ? value.slice(0, MAX_VALUE_LENGTH).filter((item) => !isNode(item))
      : value;
    const isEmpty =
      displayedValue === null || displayedValue === undefined || displayedValue.length === 0;
    if (HIDDEN_FIELDS.has(name) || isNode(displayedValue) || isEmpty) return [];
    const text = JSON.stringify(displayedValue, (_, item) => item?.text ?? item);
    return [[name, text.length > MAX_VALUE_LENGTH ? `${text.slice(0, MAX_VALUE_LENGTH)}…` : text]];
  });
}
