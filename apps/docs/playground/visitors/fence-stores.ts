import { describe } from '@ptx/isa-table';
import { parseFragment } from '@ptx/parser';
import type { Transformer } from '@ptx/visitor';

export default {
  Instruction(node, path) {
    if (describe(node)?.mayStore) {
      path.insertAfter(parseFragment('membar.gl;'));
    }
  },
} satisfies Transformer;
