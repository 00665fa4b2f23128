import { alignUp, isVariable, variableLayout } from '@ptx/analysis';
import type { Identifier } from '@ptx/ast';
import { getHighestLimit } from '@ptx/isa-table';
import { defineRule } from '../../rule.ts';

interface Allocation {
  readonly id: Identifier;
  readonly size: number;
  readonly align: number;
  readonly hasLinkage: boolean;
}

/** Checks that the `.const` variables of all scopes, used or not, fit in one constant bank. */
export const constantMemoryRule = defineRule({
  codes: ['constant-memory-limit'],
  create(context) {
    const allocationsByName = new Map<string, Allocation>();
    return {
      declare(binding) {
        if (!isVariable(binding) || binding.space !== 'const') return;
        const { id, node, declarator, count } = binding;
        if (node.type === 'Parameter' || !declarator || node.bank) return;
        // In a whole program, ptxas allocates an `.extern` variable that has no definition.
        const isExtern = node.linkage === 'extern';
        if (isExtern && (!context.isWholeProgram || allocationsByName.has(id.name))) return;
        const { size, align } = variableLayout(node, declarator);
        if (!size || count === 0) return;
        const totalSize = alignUp(size, align) * ((count ?? 1) - 1) + size;
        // ptxas merges the variables that have the same name in different functions.
        const key = binding.scope.depth > 0 ? `local ${id.name}` : id.name;
        allocationsByName.set(key, { id, size: totalSize, align, hasLinkage: !!node.linkage });
      },
      exitModule() {
        if (allocationsByName.size === 0) return;
        const allowed = getHighestLimit('maxConstantBytes');
        // ptxas allocates the variables with linkage first.
        const allocations = [...allocationsByName.values()].sort(
          (a, b) => Number(b.hasLinkage) - Number(a.hasLinkage),
        );
        let used = 0;
        let firstOverflow: Identifier | undefined;
        for (const { id, size, align } of allocations) {
          used = alignUp(used, align) + size;
          if (used > allowed) firstOverflow ??= id;
        }
        if (!firstOverflow) return;
        const message = `The .const variables of the module use ${used} bytes, but the limit is ${allowed}; move data to .global`;
        const data = { used, allowed };
        context.reportError('constant-memory-limit', firstOverflow, message, { data });
      },
    };
  },
});
