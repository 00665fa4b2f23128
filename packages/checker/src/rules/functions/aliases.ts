import type { Binding } from '@ptx/analysis';
import type { AliasDirective, FunctionDeclaration, Identifier } from '@ptx/ast';
import { lookupDirective } from '@ptx/isa-table';
import { describeBinding } from '../../describe.ts';
import { defineRule } from '../../rule.ts';
import { compareSignatures } from '../../signatures.ts';
import { createDeclarationSpan, createRelatedSpan, formatCode } from '../../message-format.ts';

/** Checks that an alias has no body and has the same signature as its aliasee. */
export const aliasRule = defineRule({
  codes: ['invalid-alias'],
  create(context) {
    const aliasesByName = new Map<string, AliasDirective>();

    function reportInvalidAlias(id: Identifier, reason: string, binding: Binding): undefined {
      const related = [createDeclarationSpan(binding)];
      context.reportError('invalid-alias', id, `${formatCode(id.name)} ${reason}`, { related });
    }

    function resolveFunction(
      id: Identifier,
    ): (Binding & { node: FunctionDeclaration }) | undefined {
      const binding = context.names.lookup(id.name);
      if (!binding) return void context.reportUndeclared(id);
      if (binding.kind === 'function' && binding.node.kind === 'func') return binding;
      return reportInvalidAlias(
        id,
        `is ${describeBinding(binding)}, but \`.alias\` joins two functions`,
        binding,
      );
    }

    function checkFunctions(node: AliasDirective): void {
      const [alias, aliasee] = [resolveFunction(node.alias), resolveFunction(node.aliasee)];
      if (!alias || !aliasee) return;
      if (alias.name === aliasee.name)
        return reportInvalidAlias(node.alias, 'cannot be its own alias', alias);
      if (alias.node.body)
        return reportInvalidAlias(node.alias, 'has a body, so it cannot be an alias', alias);
      const { linkage } = aliasee.node;
      if (linkage === 'weak' || linkage === 'extern') {
        return reportInvalidAlias(
          node.aliasee,
          `is \`.${linkage}\`, so it cannot have an alias`,
          aliasee,
        );
      }
      const difference = compareSignatures(alias.node, aliasee.node);
      if (!difference) return;
      reportInvalidAlias(
        node.alias,
        `${difference.actual}, but ${formatCode(aliasee.name)} ${difference.expected}`,
        alias,
      );
    }

    return {
      AliasDirective(node) {
        if (!context.checkRequirement(node, lookupDirective('alias'))) return;
        const first = aliasesByName.get(node.alias.name);
        if (!first) {
          aliasesByName.set(node.alias.name, node);
          return checkFunctions(node);
        }
        const message = `${formatCode(node.alias.name)} is already an alias of ${formatCode(first.aliasee.name)}`;
        const related = [createRelatedSpan(first, 'The alias is made here')];
        context.reportError('invalid-alias', node.alias, message, { related });
      },
    };
  },
});
