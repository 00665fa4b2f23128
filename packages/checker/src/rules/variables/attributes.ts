import type { Attribute } from '@ptx/ast';
import { lookupDirective } from '@ptx/isa-table';
import { evaluateConstant } from '../../constants.ts';
import { defineRule } from '../../rule.ts';

/** Checks that `.managed` is on a .global variable, and `.unified` on one or on a function. */
export const attributeRule = defineRule({
  codes: ['invalid-attribute'],
  create(context) {
    function checkAttribute(node: Attribute, misplacedOn: string | undefined): void {
      if (misplacedOn !== undefined) {
        const message = `\`.${node.name}\` is for .global variables, not for ${misplacedOn}`;
        return context.reportError('invalid-attribute', node, message);
      }
      context.checkRequirement(node, lookupDirective(node.name));
      for (const value of node.values) evaluateConstant(context, value);
    }
    return {
      VariableDeclaration({ attributes, space }) {
        for (const node of attributes) {
          checkAttribute(node, space === 'global' ? undefined : `.${space}`);
        }
      },
      FunctionDeclaration({ attributes }) {
        const [first, second] = attributes;
        if (!first) return;
        const node = attributes.find(({ name }) => name !== 'unified') ?? first;
        checkAttribute(node, node.name === 'unified' ? undefined : 'a function');
        if (second && node.name === 'unified') {
          context.reportError('invalid-attribute', second, 'A function takes only one `.unified`');
        }
      },
    };
  },
});
