import type { FunctionDeclaration, PragmaDirective } from '@ptx/ast';
import { listPragmas, lookupDirective, type PragmaInfo } from '@ptx/isa-table';
import { defineRule } from '../../rule.ts';

/** Checks the placement and the argument of a pragma. ptxas ignores one that it does not know. */
export const pragmaRule = defineRule({
  codes: ['invalid-pragma'],
  create(context) {
    function checkPragma(node: PragmaDirective, owner: FunctionDeclaration | null): void {
      if (!context.checkRequirement(node, lookupDirective('pragma'))) return;
      for (const text of node.values) {
        const pragma = listPragmas().find(({ name }) => text.startsWith(name));
        if (!pragma || pragma.placement === 'anywhere') continue;
        const reason = findPragmaError(pragma, text.slice(pragma.name.length).trim(), owner);
        if (reason === undefined) context.checkRequirement(node, pragma);
        else context.reportError('invalid-pragma', node, `${pragma.feature} ${reason}`);
      }
    }
    return {
      PragmaDirective: (node) => checkPragma(node, context.names.scope.function),
      FunctionDeclaration({ directives }) {
        for (const node of directives) if (node.type === 'PragmaDirective') checkPragma(node, null);
      },
    };
  },
});

function findPragmaError(
  { placement, requiresInteger }: PragmaInfo,
  argument: string,
  owner: FunctionDeclaration | null,
): string | undefined {
  if (owner === null) return 'must stand inside a body';
  if (placement === 'kernel-body' && owner.kind !== 'entry') return 'is only for kernels';
  const isCount = /^\+?(\d+|0x[\da-f]+)$/i.test(argument);
  return requiresInteger && !isCount ? 'takes one integer that is not negative' : undefined;
}
