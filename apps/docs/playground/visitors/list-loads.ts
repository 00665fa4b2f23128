import { memoryAccesses } from '@ptx/isa-table';
import { print } from '@ptx/printer';
import type { Transformer } from '@ptx/visitor';

export default {
  Instruction(node) {
    for (const { direction, space, size } of memoryAccesses(node)) {
      if (direction === 'load') console.log(`${size} bytes of ${space}:`, print(node));
    }
  },
} satisfies Transformer;
