import type { Identifier } from '@ptx/ast';
import { getHighestLimit } from '@ptx/isa-table';
import { getSharedMemoryRequirement, getTargetLimits } from '@ptx/isa-table';
import { formatCode } from '../../message-format.ts';
import { defineRule } from '../../rule.ts';

/** Checks the static shared memory of each kernel and its callees against the target's limit. */
export const sharedMemoryRule = defineRule({
  codes: ['shared-memory-limit'],
  create(context) {
    let hasSharedVariable = false;

    function checkSize(id: Identifier, used: number, allowed: number): void {
      const requirement = getSharedMemoryRequirement(used);
      if (requirement && context.collectsRequirements) {
        return void context.checkRequirement(id, requirement);
      }
      if (used <= allowed) return;
      const hint = requirement
        ? `; use dynamic shared memory, or a target such as ${requirement.targets[0]}`
        : '';
      const message = `${formatCode(id.name)} uses ${used} bytes of static shared memory, but the limit for ${context.platform.target ?? 'any target'} is ${allowed}${hint}`;
      context.reportError('shared-memory-limit', id, message, { data: { used, allowed } });
    }

    return {
      VariableDeclaration({ space }) {
        hasSharedVariable ||= space === 'shared';
      },
      exitModule() {
        if (!hasSharedVariable) return;
        const allowed =
          getTargetLimits(context.platform.target ?? '')?.maxStaticSharedBytes ??
          getHighestLimit('maxStaticSharedBytes');
        for (const [{ id }, { shared }] of context.symbols.getMemoryUse()) {
          checkSize(id, shared, allowed);
        }
      },
    };
  },
});
