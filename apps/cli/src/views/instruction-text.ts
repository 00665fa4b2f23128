import type { Instruction } from '@ptx/ast';
import { print } from '@ptx/printer';

/** Formats an instruction on one line, without comments. */
export function formatInstruction(node: Instruction): string {
  const { leadingComments, trailingComment, ...uncommented } = node;
  return print(uncommented).replace(/\s+/g, ' ').trim();
}
