import type { Transformer } from '@ptx/visitor';

export default {
  Instruction(node, path) {
    const [space, ...rest] = node.modifiers;
    if (node.opcode === 'ld' && space === 'global' && rest.length === 1) {
      path.replaceWith({ ...node, modifiers: [space, 'cs', ...rest] });
    }
  },
} satisfies Transformer;
