import type { Instruction } from '@ptx/ast';
import { describe } from '@ptx/isa-table';

/** Returns the instruction's mnemonic in backticks. */
export function formatMnemonic(node: Instruction): string {
  return `\`${describe(node)?.mnemonic ?? node.opcode}\``;
}

export function formatBytes(count: number): string {
  return `${count} byte${count === 1 ? '' : 's'}`;
}
