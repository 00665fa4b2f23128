import { variableLayout } from '@ptx/analysis';
import { describe } from '@ptx/isa-table';
import { formatBytes } from '../messages.ts';
import type { Rule } from '../rule.ts';

export const localMemory: Rule<'local-memory'> = {
  code: 'local-memory',
  description: 'A function uses local memory, which is as slow as global memory.',
  severity: 'off',
  create: (context) => ({
    VariableDeclaration(node) {
      if (node.space !== 'local') return;
      for (const declarator of node.declarators) {
        const size = (variableLayout(node, declarator).size ?? 0) * (declarator.count ?? 1);
        const { name } = declarator.id;
        const message = `\`${name}\` occupies ${formatBytes(size)} of local memory in each thread`;
        context.report({ node: declarator, message, data: { variable: name, size } });
      }
    },
    Instruction(node) {
      if (describe(node)?.allocatesStack)
        context.report({ node, message: 'This allocates local memory in each thread' });
    },
  }),
};
