import { memoryUse } from '@ptx/analysis';
import type { Module, ModuleItem, VariableDeclaration } from '@ptx/ast';
import { flatMapStatements, isDefinition } from '../tree.ts';

/** The declarations that ptxas allocates in source order, by space and symbol name. */
type Allocations = Map<string, VariableDeclaration[]>;

/**
 * Returns the shared and constant variables of each module in source order, if both modules declare
 * them in a different order. Order determines their addresses and the padding between them.
 */
export function findLayoutChanges(old: Module, next: Module): [ModuleItem[], ModuleItem[]] {
  const changes: [ModuleItem[], ModuleItem[]] = [[], []];
  const addReordered = (collect: (module: Module) => Allocations, isRelevant = () => true) => {
    const sides = [collect(old), collect(next)] as const;
    const [oldNames, newNames] = sides.map((side) => [
      ...side.keys().filter((name) => sides.every((each) => each.has(name))),
    ]) as [string[], string[]];
    const isMoved = (_: string, index: number): boolean => oldNames[index] !== newNames[index];
    if (!oldNames.some(isMoved) || !isRelevant()) return;
    changes[0] = changes[0].concat(oldNames.filter(isMoved).flatMap((name) => sides[0].get(name)!));
    changes[1] = changes[1].concat(newNames.filter(isMoved).flatMap((name) => sides[1].get(name)!));
  };
  addReordered((module) => collectModuleVariables(module, 'shared'));
  addReordered((module) => collectModuleVariables(module, 'const'));
  addReordered(collectFunctionVariables, () => hasDifferentSharedSize(old, next));
  return changes;
}

function collectModuleVariables({ items }: Module, space: string): Allocations {
  const allocations: Allocations = new Map();
  for (const item of items) {
    if (item.type !== 'VariableDeclaration' || item.space !== space || item.linkage === 'extern')
      continue;
    for (const declarator of item.declarators) {
      const declarators = [{ ...declarator, initializer: null }];
      allocations.set(declarator.id.name, [{ ...item, declarators }]);
    }
  }
  return allocations;
}

function collectFunctionVariables({ items }: Module): Allocations {
  const allocations: Allocations = new Map();
  for (const { id, body } of items.filter(isDefinition)) {
    flatMapStatements(body.statements, (node) => {
      if (node.type !== 'VariableDeclaration' || node.space !== 'shared') return undefined;
      allocations.getOrInsert(id.name, []).push(node);
      return undefined;
    });
  }
  return allocations;
}

function hasDifferentSharedSize(old: Module, next: Module): boolean {
  const oldSizes = new Map(
    memoryUse(old)
      .entries()
      .map(([{ id }, { shared }]) => [id.name, shared]),
  );
  return memoryUse(next)
    .entries()
    .some(([{ id }, { shared }]) => (oldSizes.get(id.name) ?? shared) !== shared);
}
