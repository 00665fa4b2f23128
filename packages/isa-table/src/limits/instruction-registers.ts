import type { Instruction } from '@ptx/ast';
import { getInFlightOperands } from '../synchronization.ts';

/**
 * Returns the lowest register limit under which ptxas compiles `node`, or 0 if it has no minimum.
 * The registers of an asynchronous matrix instruction cannot be spilled.
 */
export function getMinRegisterCount(node: Instruction): number {
  // The registers that ptxas reserves in addition to the operands.
  const reservedCount = node.opcode === 'wgmma' ? 26 : node.opcode === 'tcgen05' ? 18 : 0;
  if (reservedCount === 0) return 0;
  let operandCount = 0;
  for (const { operand } of getInFlightOperands(node)) {
    operandCount += operand.type === 'Vector' ? operand.elements.length : 1;
  }
  return operandCount === 0 ? 0 : operandCount + reservedCount;
}
