import type { FunctionDeclaration, VariableDeclaration } from '@ptx/ast';
import { lookupDirective } from '@ptx/isa-table';
import { isOpaque } from '../../describe.ts';
import { defineRule } from '../../rule.ts';
import { findWordSpan } from '../../spans.ts';
import { formatCode } from '../../message-format.ts';

/** Checks that a linkage directive is valid for its declaration. */
export const linkageRule = defineRule({
  codes: ['invalid-linkage'],
  create(context) {
    function checkLinkage(node: VariableDeclaration | FunctionDeclaration): void {
      if (node.linkage === null) return;
      const isLocal = node.type === 'VariableDeclaration' && context.names.scope.depth > 0;
      const errorMessage = isLocal
        ? 'A variable inside a function has no linkage'
        : findLinkageError(node);
      const requirement =
        node.linkage === 'weak' || node.linkage === 'common' ? lookupDirective(node.linkage) : null;
      if (errorMessage === undefined && requirement === null) return;
      const span = findWordSpan(context.module, node, `.${node.linkage}`);
      if (errorMessage !== undefined) context.reportError('invalid-linkage', span, errorMessage);
      else if (requirement) context.checkRequirement(span, requirement);
    }
    return { VariableDeclaration: checkLinkage, FunctionDeclaration: checkLinkage };
  },
});

function findLinkageError(node: VariableDeclaration | FunctionDeclaration): string | undefined {
  if (node.type === 'FunctionDeclaration') {
    if (node.linkage === 'common') return 'A function cannot be `.common`';
    if (node.linkage !== 'extern' || node.body === null) return undefined;
    return `${formatCode(node.id.name)} is \`.extern\`, so it cannot have a body; use \`.visible\``;
  }
  if (node.linkage !== 'common') return undefined;
  if (node.space !== 'global')
    return `A \`.common\` variable must be in .global, not .${node.space}`;
  const isScalar = node.declarators.some(({ dimensions }) => dimensions.length === 0);
  return isOpaque(node) && isScalar ? `A .${node.dataType} cannot be \`.common\`` : undefined;
}
