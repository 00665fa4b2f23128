import { build, evaluate, evaluateInteger, getFloatWidth, isConstant } from '@ptx/ast';
import type { Declarator, Instruction, Node, Operand } from '@ptx/ast';
import { getCanonicalModifiers } from '@ptx/isa-table';
import { getOperandType } from '../template/compile.ts';
import { replaceNodes } from '../tree.ts';

/** Returns one form for all equivalent ways to write the modifiers and constants of an instruction. */
export function canonicalizeInstruction(node: Instruction): Instruction {
  const operands = node.operands.map((operand, position): Operand => {
    if (operand.type === 'Identifier') return operand;
    if (operand.type !== 'Address') {
      return canonicalizeFloats(operand, () => getOperandType(node, position)?.name);
    }
    // Compilers differ on whether to write `[%rd1+0]` or `[%rd1]`.
    const isZero = operand.base && operand.offset && evaluateInteger(operand.offset) === 0n;
    return isZero ? { ...operand, offset: null } : operand;
  });
  const modifiers = node.modifiers.length > 1 ? getCanonicalModifiers(node) : node.modifiers;
  return { ...node, modifiers, operands };
}

export function canonicalizeInitializer(node: Declarator, dataType: string): Declarator {
  const { initializer } = node;
  return { ...node, initializer: initializer && canonicalizeFloats(initializer, () => dataType) };
}

/** Converts decimal and double-precision constants to the type that they are rounded to. */
function canonicalizeFloats<N extends Node>(root: N, getDataType: () => string | undefined): N {
  return replaceNodes(root, (node) => {
    if (!isConstant(node)) return undefined;
    // The bits of a `0f` literal are used as they are, which a conversion to a number would lose.
    if (
      node.type === 'IntegerLiteral' ||
      (node.type === 'FloatLiteral' && getFloatWidth(node) === 32)
    ) {
      return node;
    }
    const result = evaluate(node);
    if (result.kind !== 'f64' || Number.isNaN(result.value)) return node;
    const dataType = getDataType();
    if (dataType !== 'f32' && dataType !== 'f64') return node;
    return build.typedConstant(result.value, dataType);
  });
}
