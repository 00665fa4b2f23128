import type { Parameter, Span, VariableDeclaration } from '@ptx/ast';
import { checkUint32 } from '../../constants.ts';
import { defineRule } from '../../rule.ts';
import { findWordSpan } from '../../spans.ts';

const MAX_ARGUMENT_ALIGNMENT = 128;

/** Checks that alignments are powers of two, and at most 128 for function arguments. */
export const alignmentRule = defineRule({
  codes: ['invalid-alignment'],
  create(context) {
    function checkAlignment(node: Span, align: number | null, isPassed: boolean): void {
      if (align === null) return;
      const isPowerOfTwo = align > 0 && (align & (align - 1)) === 0;
      if (isPowerOfTwo && align <= MAX_ARGUMENT_ALIGNMENT) return;
      const span = findWordSpan(context.module, node, String(align));
      if (!checkUint32(context, span, align)) return;
      if (!isPowerOfTwo) {
        context.reportError(
          'invalid-alignment',
          span,
          `An alignment must be a power of two, not ${align}`,
        );
      } else if (isPassed) {
        const message = `What is passed to a function can be aligned to at most ${MAX_ARGUMENT_ALIGNMENT} bytes, not ${align}`;
        context.reportError('invalid-alignment', span, message);
      }
    }

    function checkStorage(node: VariableDeclaration | Parameter, isAllocated: boolean): void {
      checkAlignment(node, node.align, isAllocated && node.space === 'param');
      if (node.type === 'Parameter' && node.pointer) {
        checkAlignment(node.pointer, node.pointer.align, false);
      }
    }

    return {
      VariableDeclaration: (node) => checkStorage(node, true),
      FunctionDeclaration({ kind, body, returns, parameters }) {
        const isAllocated = kind === 'func' && body !== null;
        for (const node of [...returns, ...parameters]) checkStorage(node, isAllocated);
      },
      CallPrototype({ returns, parameters }) {
        for (const node of [...returns, ...parameters]) checkStorage(node, false);
      },
    };
  },
});
