import { childKeys, forEachChild, getChildField } from '@ptx/ast';
import type { FunctionDeclaration, Identifier, Instruction, Node } from '@ptx/ast';
import type { Block, Module, ModuleItem, Statement } from '@ptx/ast';

/** A kernel or function that has a body. */
export type Definition = FunctionDeclaration & { readonly body: Block };

export function isDefinition(item: ModuleItem): item is Definition {
  return item.type === 'FunctionDeclaration' && item.body !== null;
}

/** Returns the names of the functions and variables that `item` declares. */
export function getDeclaredSymbols(item: ModuleItem): string[] {
  if (item.type === 'FunctionDeclaration') return [item.id.name];
  return item.type === 'VariableDeclaration' ? item.declarators.map(({ id }) => id.name) : [];
}

/** Equivalent to `list.push(...elements)`, without the argument count limit. */
export function appendAll<T>(list: T[], elements: readonly T[]): void {
  for (const element of elements) list.push(element);
}

/** Returns `list.map(mapper)`, or `list` itself if no element changes. */
export function mapIfChanged<T>(list: readonly T[], mapper: (element: T) => T): readonly T[] {
  let copy: T[] | undefined;
  for (let index = 0; index < list.length; index++) {
    const changed = mapper(list[index]!);
    if (changed !== list[index]) (copy ??= list.slice())[index] = changed;
  }
  return copy ?? list;
}

/** Returns the instructions in `statements`, including those in nested blocks. */
export function collectInstructions(
  statements: readonly Statement[],
  instructions: Instruction[] = [],
): Instruction[] {
  for (const statement of statements) {
    if (statement.type === 'Instruction') instructions.push(statement);
    else if (statement.type === 'Block') collectInstructions(statement.statements, instructions);
  }
  return instructions;
}

/** Returns the instructions of all functions in `module`. */
export function collectModuleInstructions({ items }: Module): Instruction[] {
  const instructions: Instruction[] = [];
  for (const item of items) {
    if (isDefinition(item)) collectInstructions(item.body.statements, instructions);
  }
  return instructions;
}

/** Returns the names of the kernels, functions and variables that `module` declares. */
export function getModuleSymbols({ items }: Module): Set<string> {
  return new Set(items.flatMap(getDeclaredSymbols));
}

/** Calls `callback` for each identifier under `node`, declared or used. */
export function forEachIdentifier(node: Node, callback: (id: Identifier) => void): void {
  const visitNode = (child: Node): void =>
    child.type === 'Identifier' ? callback(child) : forEachChild(child, visitNode);
  visitNode(node);
}

/** Replaces each identifier under `node`. */
export function mapIdentifiers<N extends Node>(node: N, mapper: (id: Identifier) => Identifier): N {
  return replaceNodes(node, (child) => (child.type === 'Identifier' ? mapper(child) : undefined));
}

/**
 * Replaces the outermost nodes for which `mapper` returns a node. Faster than `transform` on a
 * single statement.
 */
export function replaceNodes<N extends Node>(
  node: N,
  mapper: (child: Node) => Node | undefined,
): N {
  const visitNode = (child: Node | number): Node | number => {
    if (typeof child === 'number') return child;
    const replacement = mapper(child);
    if (replacement) return replacement;
    let copy: Record<string, unknown> | undefined;
    for (const key of childKeys[child.type]) {
      const value = getChildField(child, key);
      if (value === null || typeof value === 'string') continue;
      const changed = 'type' in value ? visitNode(value) : mapIfChanged(value, visitNode);
      if (changed !== value) (copy ??= { ...child })[key] = changed;
    }
    return (copy as Node | undefined) ?? child;
  };
  return visitNode(node) as N;
}

/**
 * Replaces each statement for which `mapper` returns a list, in source order and in nested blocks.
 * Returns `statements` itself if nothing changes.
 */
export function flatMapStatements(
  statements: readonly Statement[],
  mapper: (node: Statement) => readonly Statement[] | undefined,
): readonly Statement[] {
  const mapBlock = (block: Block): Statement[] | undefined => {
    const inner = flatMapStatements(block.statements, mapper);
    return inner === block.statements ? undefined : [{ ...block, statements: inner }];
  };
  let result: Statement[] | undefined;
  statements.forEach((node, index) => {
    const replacement = node.type === 'Block' ? mapBlock(node) : mapper(node);
    if (replacement) appendAll((result ??= statements.slice(0, index)), replacement);
    else result?.push(node);
  });
  return result ?? statements;
}

/** Whether `target` is `root` or one of its descendants. */
export function containsNode(root: Node, target: Node): boolean {
  let isFound = root === target;
  forEachChild(root, (child) => void (isFound ||= containsNode(child, target)));
  return isFound;
}
