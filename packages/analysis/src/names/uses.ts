import type { Identifier, ModuleItem, NameRange, Node, Statement } from '@ptx/ast';
import { forEachChild } from '@ptx/ast';

/** A node that references a name. A `NameRange` references several. */
export type NameUse = Identifier | NameRange;

/**
 * Calls `use` for each name that a statement or module item references, excluding the names that
 * it declares and the statements nested in it.
 */
export function forEachUse(statement: ModuleItem | Statement, use: (node: NameUse) => void): void {
  const visitNode = (node: Node): void => {
    switch (node.type) {
      case 'Identifier':
      case 'NameRange':
        return use(node);
      case 'Declarator':
        return node.initializer === null ? undefined : visitNode(node.initializer);
      case 'BranchTargets':
      case 'CallTargets':
        return node.targets.forEach(visitNode);
      case 'Label':
      case 'Block':
      case 'CallPrototype':
      case 'FunctionDeclaration':
        return;
      default:
        forEachChild(node, visitNode);
    }
  };
  visitNode(statement);
}
