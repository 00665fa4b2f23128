import type { CallList, Identifier, Instruction, Operand } from '@ptx/ast';

/** The operands of `call (results), callee, (arguments), prototype`. */
export interface CallOperands {
  readonly results: CallList | undefined;
  /** A function, or a register that contains a function address. */
  readonly callee: Identifier;
  readonly arguments: CallList | undefined;
  /** The `.callprototype`, `.calltargets` or call table of an indirect call. */
  readonly prototype: Identifier | undefined;
}

/** Whether `node` is a `call`, even one with invalid modifiers or operands. */
export function isCallInstruction(node: Pick<Instruction, 'opcode'>): boolean {
  return node.opcode === 'call';
}

/**
 * Splits the operands of a `call`. Modifiers are ignored.
 *
 * @returns `undefined` if `node` is not a `call`, or its operands are malformed.
 */
export function decodeCall(node: Instruction): CallOperands | undefined {
  if (!isCallInstruction(node)) return undefined;
  const { operands } = node;
  let index = 0;
  const consumeOperand = <T extends Operand['type']>(type: T) =>
    operands[index]?.type === type
      ? (operands[index++] as Extract<Operand, { type: T }>)
      : undefined;
  const results = consumeOperand('CallList');
  const callee = consumeOperand('Identifier');
  const argumentList = consumeOperand('CallList');
  const prototype = consumeOperand('Identifier');
  if (!callee || index < operands.length) return undefined;
  return { results, callee, arguments: argumentList, prototype };
}
