import { getLegacyTraits } from '@ptx/isa-table';
import { collectFacts } from '../instruction-facts.ts';
import type { Rule } from '../rule.ts';

export const argumentSlotRead: Rule<'argument-slot-read'> = {
  code: 'argument-slot-read',
  description: 'A function loads from its own `.param` variable, which no call has returned into.',
  create: (context) => ({
    analyzeFunction(fn) {
      if (fn.node.kind === 'entry' && getLegacyTraits(context.platform).declaresParametersInBody)
        return;
      const resultLoads = new Set(
        fn.calls.flatMap(({ results }) =>
          results.flatMap(({ accesses }) => accesses.map(({ index }) => index)),
        ),
      );
      fn.getCached(collectFacts).forEach(({ parameterAccess }, index) => {
        if (parameterAccess !== 'load' || resultLoads.has(index)) return;
        const node = fn.graph.instructions[index]!;
        const [, address] = node.operands;
        const binding =
          address?.type === 'Address' &&
          address.base &&
          fn.ssa.getVariable(index, address.base.name);
        if (!binding || binding.kind !== 'variable' || binding.space !== 'param') return;
        context.report({
          node,
          message: `\`${binding.name}\` contains no call result, and ptxas crashes on a load from an argument slot; use the stored register instead`,
          data: { variable: binding.name },
          related: [{ node: binding.id, message: `\`${binding.name}\` is declared here` }],
        });
      });
    },
  }),
};
