import { isVariable } from '@ptx/analysis';
import { forEachChild, type Guard, isConstant, type Node, type Operand } from '@ptx/ast';
import { getOperandAt, type OperandSpec, type Signature } from '@ptx/isa-table';
import { checkAddress, checkElement } from './addresses.ts';
import { checkConstant } from './constants.ts';
import { checkAddressType, checkMember, checkName, checkOffset } from './names.ts';
import {
  isBinding,
  type OperandError,
  type OperandContext,
  describeName,
} from './operand-context.ts';
import { checkVector } from './vectors.ts';

/** Returns the error of the first operand that does not match `signature`, if any. */
export function checkOperands(
  operandContext: OperandContext,
  signature: Signature,
): OperandError | undefined {
  for (const spec of signature.operands) {
    const operand = getOperandAt(operandContext.node, spec);
    const error = operand && checkOperand(operandContext, operand, spec);
    if (error) return error;
  }
  return undefined;
}

function checkOperand(
  operandContext: OperandContext,
  node: Operand,
  spec: OperandSpec,
): OperandError | undefined {
  switch (node.type) {
    case 'Identifier':
      return checkName(operandContext, node, spec);
    case 'Address':
      return checkAddress(operandContext, node, spec);
    case 'Vector':
      return checkVector(operandContext, node, spec);
    case 'MemberExpression':
      return checkMember(operandContext, node, spec);
    case 'OffsetExpression':
      return checkOffset(operandContext, node, spec);
    case 'ArrayElement': {
      const error = checkElement(operandContext, node, spec);
      return (
        error ??
        (spec.shape === 'value' ? checkAddressType(operandContext, node.array, spec) : undefined)
      );
    }
    case 'UnaryExpression':
      return node.argument.type === 'Identifier' || node.argument.type === 'MemberExpression'
        ? checkOperand(operandContext, node.argument, spec)
        : checkConstant(operandContext, node, spec);
    case 'CallList':
      for (const element of node.elements) lookUpNames(operandContext, element);
      return undefined;
    case 'Sink':
    case 'OperandPair':
    case 'CompoundAddress':
      return undefined;
    default:
      return checkConstant(operandContext, node, spec);
  }
}

/** Records the unbound names in an operand without validating it. */
export function lookUpNames(operandContext: OperandContext, node: Node): void {
  if (node.type === 'Identifier') operandContext.resolveName(node);
  else if (!isConstant(node)) {
    forEachChild(node, (child) => {
      lookUpNames(operandContext, child);
    });
  }
}

export function checkGuard(
  operandContext: OperandContext,
  { predicate }: Guard,
): OperandError | undefined {
  const symbol = operandContext.resolveName(predicate);
  if (!symbol) return undefined;
  const binding = isBinding(symbol) ? symbol : undefined;
  const isPredicate = 'dataType' in symbol && symbol.dataType === 'pred';
  if (isPredicate && (!binding || (isVariable(binding) && binding.vector === null)))
    return undefined;
  const message = `${describeName(predicate, symbol)}, but a guard must be a predicate`;
  return { code: 'operand-type', span: predicate, message, binding };
}
