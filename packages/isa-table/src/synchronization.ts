import { evaluate, type Instruction, isConstant, type Operand } from '@ptx/ast';
import { findNearestMatch } from './match/match.ts';
import { namedOperands } from './operands.ts';
import type { NamedOperand } from './types.ts';

/** Returns the operand that selects the participating lanes, as in `shfl.sync`, if there is one. */
export function getMemberMask(node: Instruction): Operand | undefined {
  if (!findNearestMatch(node)?.description.isConvergent) return undefined;
  return namedOperands(node).find(({ name }) => name.toLowerCase() === 'membermask')?.operand;
}

/**
 * Returns the operands whose registers an asynchronous instruction keeps using until the matching
 * wait: the accumulator and fragments of `wgmma.mma_async`, the data of `tcgen05.ld` and `tcgen05.st`.
 */
export function getInFlightOperands(node: Instruction): NamedOperand[] {
  const names = findNearestMatch(node)?.effects.get('inFlight')?.split('|');
  return names ? namedOperands(node).filter(({ name }) => names.includes(name)) : [];
}

/**
 * Returns how many of the most recently committed groups may still be pending after a wait.
 *
 * @returns `undefined` if `node` is not a wait, or its operand is not a constant.
 */
export function getPendingGroupLimit(node: Instruction): number | undefined {
  const role = findNearestMatch(node)?.description.asyncRole;
  if (role !== 'wait' && role !== 'wait-all') return undefined;
  const [limit] = node.operands;
  if (!limit) return 0;
  const result = isConstant(limit) ? evaluate(limit) : undefined;
  return result && result.kind !== 'error' ? Number(result.value) : undefined;
}

/**
 * For a shuffle that reads one lane of the entire warp, returns the operands that select the lane.
 * All lanes that agree on them get the same result.
 *
 * @param getConstant Returns the value of an operand, if it is known.
 */
export function getBroadcastSelectors(
  node: Instruction,
  getConstant: (operand: Operand) => bigint | undefined,
): Operand[] | undefined {
  if (node.opcode !== 'shfl' || !node.modifiers.includes('idx')) return undefined;
  const [, , lane, segments, ...mask] = node.operands;
  // Bits 8 to 12 divide the warp into segments, and a clamp below 31 leaves lanes their own value.
  const control = segments && getConstant(segments);
  return lane && control !== undefined && (control & 0x1f1fn) === 0x1fn
    ? [lane, ...mask]
    : undefined;
}
