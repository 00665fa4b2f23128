import { opcodeSpan, spelling, type FunctionDeclaration, type Instruction } from '@ptx/ast';
import { getLaunchBounds, getMinRegisterCount } from '@ptx/isa-table';
import { createRelatedSpan, formatCode } from '../../message-format.ts';
import { defineRule } from '../../rule.ts';

/** The instruction of a function that needs the most registers. */
interface RegisterDemand {
  readonly owner: string;
  readonly node: Instruction;
  readonly count: number;
}

/** Checks that the launch bounds of a kernel leave enough registers for its matrix instructions. */
export const registerLimitRule = defineRule({
  codes: ['register-limit'],
  create(context) {
    const functionDemands: RegisterDemand[] = [];
    const reportedKernels = new Set<string>();
    let demand: RegisterDemand | undefined;

    function checkKernel(
      kernel: FunctionDeclaration,
      { owner, node, count }: RegisterDemand,
    ): void {
      const { target } = context.platform;
      const { name } = kernel.id;
      if (target === undefined || reportedKernels.has(name)) return;
      const { registerLimit, limitingDirective } = getLaunchBounds(kernel, target);
      if (count <= registerLimit || !limitingDirective) return;
      reportedKernels.add(name);
      const directive = formatCode(`.${limitingDirective.name}`);
      const span = opcodeSpan(context.module.source, node);
      const related = [createRelatedSpan(limitingDirective, 'The limit is set here')];
      if (owner !== name) related.push(createRelatedSpan(span, 'The instruction is here'));
      const location = owner === name ? '' : ` in ${formatCode(owner)}`;
      const message = `${formatCode(spelling(node))}${location} needs ${count} registers, but ${directive} limits ${formatCode(name)} to ${registerLimit}`;
      context.reportError('register-limit', owner === name ? span : kernel.id, message, {
        related,
        data: { used: count, allowed: registerLimit },
      });
    }

    return {
      Instruction(node) {
        const count = getMinRegisterCount(node);
        if (count <= (demand?.count ?? 0)) return;
        demand = { owner: context.names.scope.function?.id.name ?? '', node, count };
      },
      exitFunction(fn) {
        if (demand && fn.kind === 'entry') checkKernel(fn, demand);
        else if (demand) functionDemands.push(demand);
        demand = undefined;
      },
      exitModule() {
        if (functionDemands.length === 0) return;
        functionDemands.sort((a, b) => b.count - a.count);
        for (const [caller, calleeDemand] of context.symbols.propagateToCallers(functionDemands)) {
          if (caller.kind === 'entry') checkKernel(caller, calleeDemand);
        }
      },
    };
  },
});
