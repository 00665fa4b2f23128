import { parameterLayout } from '@ptx/analysis';
import { getHighestLimit, getParameterSizeRequirement } from '@ptx/isa-table';
import { formatCode } from '../../message-format.ts';
import { defineRule } from '../../rule.ts';

/** Checks the total size of a kernel's parameters against the version and the target. */
export const parameterSizeRule = defineRule({
  codes: ['parameters-too-large'],
  create(context) {
    // The layout reads only the version, so it need not search the items for each kernel.
    const { versionDirective } = context.header;
    const headerModule = { ...context.module, items: versionDirective ? [versionDirective] : [] };
    return {
      FunctionDeclaration(node) {
        const { kind, body, id } = node;
        if (kind !== 'entry' || body === null) return;
        const { size } = parameterLayout(headerModule, node, context.platform);
        const requirement = getParameterSizeRequirement(size);
        if (!requirement) return;
        const allowed = getHighestLimit('maxParameterBytes');
        if (size <= allowed) return void context.checkRequirement(id, requirement);
        const message = `The parameters of ${formatCode(id.name)} take ${size} bytes, but a kernel has at most ${allowed}`;
        context.reportError('parameters-too-large', id, message, { data: { used: size, allowed } });
      },
    };
  },
});
