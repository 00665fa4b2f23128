import type { Binding, Scope } from '@ptx/analysis';
import type { Identifier, NameRange } from '@ptx/ast';
import { lookupDirective } from '@ptx/isa-table';
import { describeBinding } from '../../describe.ts';
import { defineRule } from '../../rule.ts';
import { createDeclarationSpan, formatCode } from '../../message-format.ts';

const BRANCH = {
  kinds: ['label', 'branch-targets'],
  rule: '`.branchtargets` lists labels',
} as const;
const CALL = { kinds: ['function'], rule: '`.calltargets` lists functions' } as const;

/** Checks that `.branchtargets` lists labels and `.calltargets` lists functions. */
export const tableRule = defineRule({
  codes: ['invalid-table-entry'],
  runsOnNewerVersions: true,
  create(context) {
    /** The number of labels of each range that were already resolved, to avoid repeated lookups. */
    const checkedCountsByScope = new WeakMap<Scope, Map<string, number>>();

    function checkEntry(
      id: Identifier,
      table: { kinds: readonly Binding['kind'][]; rule: string },
    ): boolean {
      const binding = context.names.lookup(id.name);
      if (binding && table.kinds.includes(binding.kind)) return true;
      if (binding) {
        const message = `${formatCode(id.name)} is ${describeBinding(binding)}, but ${table.rule}`;
        context.reportError('invalid-table-entry', id, message, {
          related: [createDeclarationSpan(binding)],
        });
      } else {
        context.reportUndeclared(id);
      }
      return false;
    }

    /** Stops at the first missing label, so the cost does not depend on `count`. */
    function checkRange({ id, count, start, end }: NameRange): void {
      const { scope } = context.names;
      const checkedCounts = checkedCountsByScope.get(scope) ?? new Map<string, number>();
      checkedCountsByScope.set(scope, checkedCounts);
      for (let index = checkedCounts.get(id.name) ?? 0; index < count; index++) {
        if (!checkEntry({ type: 'Identifier', start, end, name: id.name + index }, BRANCH)) return;
        checkedCounts.set(id.name, index + 1);
      }
    }

    return {
      BranchTargets(node) {
        context.checkRequirement(node.id, lookupDirective('branchtargets'));
        for (const target of node.targets) {
          if (target.type === 'NameRange') checkRange(target);
          else checkEntry(target, BRANCH);
        }
      },
      CallTargets(node) {
        context.checkRequirement(node.id, lookupDirective('calltargets'));
        for (const target of node.targets) checkEntry(target, CALL);
      },
      CallPrototype: (node) =>
        void context.checkRequirement(node.id, lookupDirective('callprototype')),
    };
  },
});
