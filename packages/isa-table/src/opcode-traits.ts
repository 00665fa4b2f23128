// Queries that depend on the opcode only. They do not match the instruction against the table, so
// they cost a string comparison and also work on instructions with invalid modifiers.

import type { Instruction, Operand } from '@ptx/ast';

/** How an instruction transfers control. The target of either kind of branch is its last operand. */
export type ControlFlowKind = 'branch' | 'indirect-branch' | 'call' | 'return' | 'exit' | 'trap';

/** Returns how `node` transfers control, or `null` if it always continues to the next instruction. */
export function getControlFlowKind(node: Pick<Instruction, 'opcode'>): ControlFlowKind | null {
  switch (node.opcode) {
    case 'bra':
      return 'branch';
    case 'brx':
      return 'indirect-branch';
    case 'ret':
      return 'return';
    case 'call':
    case 'exit':
    case 'trap':
      return node.opcode;
    default:
      return null;
  }
}

/** An `ld.param` or `st.param`. */
export interface ParameterAccess {
  readonly direction: 'load' | 'store';
  readonly space: 'param' | 'param::entry' | 'param::func';
  /** `undefined` if the instruction has too few operands. */
  readonly address: Operand | undefined;
}

/** Returns the access that `node` makes to the parameter state space, if any. */
export function getParameterAccess(node: Instruction): ParameterAccess | undefined {
  const isLoad = node.opcode === 'ld';
  if (!isLoad && node.opcode !== 'st') return undefined;
  const space = node.modifiers.find(isParameterSpace);
  if (space === undefined) return undefined;
  return { direction: isLoad ? 'load' : 'store', space, address: node.operands[isLoad ? 1 : 0] };
}

function isParameterSpace(modifier: string): modifier is ParameterAccess['space'] {
  return modifier === 'param' || modifier === 'param::func' || modifier === 'param::entry';
}

/** Returns the source operand of `mov` or `cvta`: if it names a variable, its address is taken. */
export function getAddressTakenOperand({ opcode, operands }: Instruction): Operand | undefined {
  return opcode === 'mov' || opcode === 'cvta' ? operands[1] : undefined;
}
