import type { Span } from '@ptx/ast';
import { defineRule } from '../../rule.ts';
import { formatCode } from '../../message-format.ts';

/** Checks that strings contain only ASCII characters, as ptxas requires. */
export const stringRule = defineRule({
  codes: ['non-ascii-string'],
  create(context) {
    function checkString(node: Span, text: string): void {
      const character = /[^\0-\x7f]/u.exec(text)?.[0];
      if (character === undefined) return;
      const offset = context.module.source.slice(node.start, node.end).indexOf(character);
      const start = node.start + offset;
      const span = offset < 0 ? node : { start, end: start + character.length };
      const message = `ptxas takes only ASCII in a string, and ${formatCode(character)} is not`;
      context.reportError('non-ascii-string', span, message);
    }
    return {
      FileDirective: (node) => checkString(node, node.path),
      LineMarker: (node) => checkString(node, node.path),
      PragmaDirective: (node) => checkString(node, node.values.join()),
      FunctionDeclaration({ directives }) {
        for (const node of directives) {
          if (node.type === 'PragmaDirective') checkString(node, node.values.join());
        }
      },
    };
  },
});
