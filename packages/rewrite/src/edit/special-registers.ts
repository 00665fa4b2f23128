import { build, forEachChild } from '@ptx/ast';
import type { Identifier, Instruction, MemberExpression, Node, Operand, Statement } from '@ptx/ast';
import { lookupSpecialRegister, lookupType } from '@ptx/isa-table';
import { describeValue } from '../describe-value.ts';
import { RewriteError } from '../error.ts';
import { buildMove } from '../parameters/register-image.ts';
import { getOperandType } from '../template/compile.ts';
import type { LocalAllocator } from './declarations.ts';

const COMPONENTS = ['x', 'y', 'z', 'w'];
const COLOR_COMPONENTS = ['r', 'g', 'b', 'a'];

/** A scalar special register, or one component of a vector register. */
export interface SpecialRegisterName {
  readonly name: string;
  /** The index of the component, or -1 for a scalar. */
  readonly component: number;
  readonly dataType: string;
}

/** One operand that reads a special register. */
export interface SpecialRegisterRead {
  readonly instruction: Instruction;
  readonly operand: Identifier | MemberExpression;
  /** The index of the top-level operand that contains it. */
  readonly position: number;
}

/** @throws {@link RewriteError} unless `text` is a name such as `%laneid` or `%ctaid.x`. */
export function parseSpecialRegister(text: string): SpecialRegisterName {
  const [name = '', property] = String(text).split('.');
  const register = lookupSpecialRegister(name);
  const component = getComponentIndex(property);
  if (register && (register.vector === null ? property === undefined : component >= 0)) {
    return { name, component, dataType: register.dataType };
  }
  throw new RewriteError(
    `name must be a special register such as "%laneid" or "%ctaid.x", received ${describeValue(text)}`,
  );
}

function getComponentIndex(property = ''): number {
  return Math.max(COMPONENTS.indexOf(property), COLOR_COMPONENTS.indexOf(property));
}

/** Finds the operands that name the register, alone or as part of its entire vector. */
export function findSpecialRegisterReads(
  instructions: readonly Instruction[],
  { name, component }: SpecialRegisterName,
): SpecialRegisterRead[] {
  const reads: SpecialRegisterRead[] = [];
  let instruction: Instruction;
  let position: number;
  const visitNode = (operand: Node): void => {
    if (operand.type === 'Identifier') {
      if (operand.name === name) reads.push({ instruction, operand, position });
    } else if (operand.type !== 'MemberExpression' || component < 0) {
      forEachChild(operand, visitNode);
    } else if (operand.object.name === name && getComponentIndex(operand.property) === component) {
      reads.push({ instruction, operand, position });
    }
  };
  for (instruction of instructions) {
    position = 0;
    if (instruction.guard) visitNode(instruction.guard);
    for (; position < instruction.operands.length; position++) {
      visitNode(instruction.operands[position]!);
    }
  }
  return reads;
}

/**
 * Returns the operand that replaces `read`, and the code that must run before its instruction.
 *
 * @param current The operand after earlier edits, which may have replaced other components.
 */
export function buildSpecialRegisterValue(
  { instruction, operand, position }: SpecialRegisterRead,
  current: Operand,
  register: SpecialRegisterName,
  value: Operand,
  locals: LocalAllocator,
): { result: Operand; code: Statement[] } {
  const registerBits = lookupType(register.dataType)!.bits;
  const operandBits = getOperandType(instruction, position)?.bits ?? registerBits;
  const code: Statement[] = [];
  let result = value;
  // Early PTX reads 32-bit special registers with 16-bit instructions.
  const bits = operandBits >= 16 ? Math.min(operandBits, registerBits) : registerBits;
  if (bits < registerBits) {
    result = locals.allocateRegister(`u${bits}`);
    code.push(buildMove(result, bits, value, registerBits));
  }
  if (register.component < 0 || operand.type === 'MemberExpression') return { result, code };
  const copyComponent = (property: string): Operand => {
    const copy = locals.allocateRegister(`u${bits}`);
    code.push(buildMove(copy, bits, build.memberExpression(register.name, property), bits));
    return copy;
  };
  const elements = current.type === 'Vector' ? current.elements : COMPONENTS.map(copyComponent);
  return { result: build.vector(elements.with(register.component, result)), code };
}
