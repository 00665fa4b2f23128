import { describe, type Category } from '@ptx/isa-table';
import { formatMnemonic } from '../messages.ts';
import type { Rule } from '../rule.ts';

const COMPUTING_CATEGORIES = new Set<Category | undefined>([
  'float',
  'conversion',
  'matrix',
  'atomic',
]);

export const doublePrecision: Rule<'double-precision'> = {
  code: 'double-precision',
  description:
    'An instruction computes in double precision, which most GPUs run at a fraction of the single-precision rate.',
  severity: 'off',
  messages: { computes: '{{instruction}} computes in double precision' },
  create: (context) => ({
    Instruction(node) {
      const description = node.modifiers.includes('f64') ? describe(node) : undefined;
      const isTransfer =
        description?.category === 'matrix' && (description.mayLoad || description.mayStore);
      if (
        description?.isCompare ||
        (COMPUTING_CATEGORIES.has(description?.category) && !isTransfer)
      ) {
        context.report({
          node,
          messageId: 'computes',
          data: { instruction: formatMnemonic(node) },
        });
      }
    },
  }),
};
