import type { Block, Module, ModuleItem, Section, SectionEntry, Statement } from '@ptx/ast';
import { cacheByDocument, type Document } from './document.ts';
import { findLastSpanIndex } from './tokens.ts';

export type Container = Module | Block | Section;
export type Child = ModuleItem | Statement | SectionEntry;

/** A container that encloses an offset, and its last child that starts at or before it. */
export interface PathEntry {
  readonly container: Container;
  readonly index: number;
  readonly child: Child | undefined;
}

/** The module, with each function whose header has a syntax error replaced by its usable parts. */
export const getRecoveredModule = /* @__PURE__ */ cacheByDocument(({ module }): Module => ({
  ...module,
  items: module.items.map((item) => (item.type === 'Invalid' && item.recovered) || item),
}));

export function getChildren(container: Container): readonly Child[] {
  if (container.type === 'Module') return container.items;
  return container.type === 'Block' ? container.statements : container.entries;
}

/** Returns the body of a function, or `child` itself if it is a block or a section. */
export function getInnerContainer(child: Child): Block | Section | null {
  if (child.type === 'FunctionDeclaration') return child.body;
  return child.type === 'Block' || child.type === 'Section' ? child : null;
}

/** The parser appends an empty `Invalid` node to a container whose `}` is missing. */
export function isUnclosed(container: Container): boolean {
  const last = getChildren(container).at(-1);
  return last?.type === 'Invalid' && last.text === '';
}

/** Returns the containers that enclose `offset`, outermost first. */
export function findPath(document: Document, offset: number): PathEntry[] {
  const path: PathEntry[] = [];
  for (let container: Container = getRecoveredModule(document); ;) {
    const children = getChildren(container);
    let index = findLastSpanIndex(children, offset);
    if (index === children.length - 1 && isUnclosed(container)) index--;
    const child: Child | undefined = children[index];
    path.push({ container, index, child });
    const inner: Container | null = child ? getInnerContainer(child) : null;
    if (!inner || offset <= inner.start || (offset >= inner.end && !isUnclosed(inner))) return path;
    container = inner;
  }
}

/** Visits all items and statements in preorder, excluding the entries of sections. */
export function forEachStatement(container: Module | Block, visit: (node: Child) => void): void {
  for (const child of getChildren(container)) {
    visit(child);
    const inner = getInnerContainer(child);
    if (inner?.type === 'Block') forEachStatement(inner, visit);
  }
}
