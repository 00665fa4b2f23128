import { integerValue, type FunctionDeclaration } from '@ptx/ast';
import { defineRule } from '../../rule.ts';
import { compareSignatures, type Difference } from '../../signatures.ts';
import { createRelatedSpan, formatCode } from '../../message-format.ts';

/** Checks that a function has one definition, which follows and matches its declarations. */
export const functionRedeclarationRule = defineRule({
  codes: ['duplicate-name', 'declaration-mismatch'],
  runsOnNewerVersions: true,
  create(context) {
    /** For a function declared more than once, its definition or else its first declaration. */
    const primaryDeclarations = new Map<string, FunctionDeclaration>();
    return {
      declare(binding) {
        if (binding.kind !== 'function' || binding.previous?.kind !== 'function') return;
        const { node, name } = binding;
        const existing = primaryDeclarations.get(name) ?? binding.previous.node;
        primaryDeclarations.set(
          name,
          node.body && !existing.body ? { ...node, linkage: existing.linkage } : existing,
        );
        // A function may redeclare itself inside its own body.
        if (existing.body && existing.body !== context.names.scope.function?.body) {
          const hint = node.body ? '' : '; a declaration must come before the definition';
          const related = [createRelatedSpan(existing.id, `${formatCode(name)} is defined here`)];
          const message = `${formatCode(name)} is already defined${hint}`;
          return context.reportError('duplicate-name', node.id, message, {
            related,
            data: { name },
          });
        }
        const difference = compareDeclarations(node, existing);
        if (!difference) return;
        const message = `${formatCode(name)} ${difference.actual}, but its earlier declaration ${difference.expected}`;
        const related = [createRelatedSpan(existing.id, `${formatCode(name)} is declared here`)];
        context.reportError('declaration-mismatch', difference.parameter ?? node.id, message, {
          related,
        });
      },
    };
  },
});

function compareDeclarations(
  node: FunctionDeclaration,
  existing: FunctionDeclaration,
): Difference | undefined {
  if (node.kind !== existing.kind)
    return { actual: `is \`.${node.kind}\``, expected: `is \`.${existing.kind}\`` };
  // A later declaration without linkage inherits `.visible` or `.weak`.
  const inherits = node.linkage === null && existing.linkage !== 'extern';
  if (node.linkage !== existing.linkage && !inherits) {
    return { actual: describeLinkage(node), expected: describeLinkage(existing) };
  }
  const [actual, expected] = [describeUnifiedId(node), describeUnifiedId(existing)];
  if (actual && expected && actual !== expected) return { actual: actual, expected: expected };
  return compareSignatures(node, existing);
}

function describeLinkage({ linkage }: FunctionDeclaration): string {
  return linkage === null ? 'has no linkage' : `is \`.${linkage}\``;
}

function describeUnifiedId({ attributes }: FunctionDeclaration): string | undefined {
  const values = attributes.find(({ name }) => name === 'unified')?.values;
  return values && `is \`.unified(${values.map(integerValue).join(', ')})\``;
}
