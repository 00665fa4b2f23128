import { lookupDirective } from '@ptx/isa-table';
import { defineRule } from '../../rule.ts';
import { findWordSpan } from '../../spans.ts';

/** Checks the value of `.address_size`. */
export const addressSizeRule = defineRule({
  codes: ['address-size'],
  create: (context) => ({
    AddressSizeDirective(node) {
      if (node.size === 32 || node.size === 64) {
        return void context.checkRequirement(node, lookupDirective('address_size'));
      }
      const span = findWordSpan(context.module, node, String(node.size));
      context.reportError(
        'address-size',
        span,
        `The address size must be 32 or 64, not ${node.size}`,
      );
    },
  }),
});
