import { isVariable, type VariableBinding } from '@ptx/analysis';
import type { Address, ArrayElement, Identifier } from '@ptx/ast';
import { type OperandSpec, type SymbolKind, formatOperandSpec } from '@ptx/isa-table';
import { formatList, formatCode } from '../../message-format.ts';
import { checkInteger } from './constants.ts';
import {
  isBinding,
  type OperandError,
  type OperandContext,
  resolveType,
  describeName,
} from './operand-context.ts';
import { acceptsInteger, isRegisterCompatible } from './type-compatibility.ts';

/** The state spaces whose variables are valid in a generic address. */
const GENERIC_SPACES = ['global', 'shared', 'local'];

export function checkAddress(operandContext: OperandContext, node: Address, spec: OperandSpec) {
  const error = node.offset && checkInteger(node.offset);
  if (error) return error;
  if (node.base) {
    return (
      checkBase(operandContext, node.base, spec) ??
      (node.unified && checkUnified(operandContext, node.base))
    );
  }
  if (spec.constant || spec.space === 'local') return undefined;
  const message = 'Only a .local address can be a number alone; put it in a register';
  return { code: 'operand-kind', span: node, message } satisfies OperandError;
}

function checkBase(
  operandContext: OperandContext,
  id: Identifier,
  spec: OperandSpec,
): OperandError | undefined {
  const symbol = operandContext.resolveName(id);
  if (!symbol) return undefined;
  if (!isBinding(symbol) || (isVariable(symbol) && symbol.space === 'reg')) {
    const type = resolveType(symbol.dataType);
    const isPointer = symbol.vector === null && acceptsInteger(type) && type.bits <= 64;
    if (spec.register && isPointer && isRegisterCompatible(type, spec)) return undefined;
    const types = spec.types.map(({ name }) => `.${name}`);
    const expected = spec.register
      ? `an address in ${types.length > 0 ? `a ${formatList(types, 'or')}` : 'an integer'} register`
      : formatOperandSpec(spec);
    return operandContext.createNameError('operand-type', id, symbol, spec, expected);
  }
  // Most instructions accept a texture or surface in place of a variable.
  const acceptsAnyVariable =
    spec.symbols.includes('variable') && !spec.exact && spec.types.length === 0;
  if (isVariable(symbol) && (acceptsAnyVariable || spec.symbols.includes(getSymbolKind(symbol)))) {
    return checkSpace(operandContext, id, symbol, spec);
  }
  const expected = spec.symbols.length > 0 ? formatOperandSpec(spec) : 'an address in a register';
  return operandContext.createNameError('operand-kind', id, symbol, spec, expected);
}

function checkUnified(operandContext: OperandContext, id: Identifier): OperandError | undefined {
  const binding = operandContext.getBinding(id);
  if (!isVariable(binding) || binding.space === 'reg') return undefined;
  const attributes = 'attributes' in binding.node ? binding.node.attributes : [];
  if (attributes.some(({ name }) => name === 'unified')) return undefined;
  const message = `${formatCode(id.name)} has no \`.unified\` attribute, so its address takes no \`.unified\``;
  return { code: 'operand-kind', span: id, message, binding };
}

export function getSymbolKind({ dataType, space }: VariableBinding): SymbolKind {
  if (dataType === 'texref' || dataType === 'samplerref' || dataType === 'surfref') return dataType;
  return space === 'tex' ? 'texref' : 'variable';
}

/** Checks that a variable is in the state space that the operand addresses. */
export function checkSpace(
  operandContext: OperandContext,
  id: Identifier,
  variable: VariableBinding,
  spec: OperandSpec,
): OperandError | undefined {
  const space = spec.variableSpace;
  if (space === null || getSymbolKind(variable) !== 'variable') return undefined;
  if (
    space === 'generic' ? GENERIC_SPACES.includes(variable.space) : space.startsWith(variable.space)
  ) {
    return undefined;
  }
  const expected =
    space === 'generic'
      ? `a generic address; write \`.${variable.space}\` on the instruction`
      : `an address in .${space}`;
  return operandContext.createNameError('state-space', id, variable, spec, expected);
}

/** Checks an array element such as `table[2]`, used as an address or as a value. */
export function checkElement(
  operandContext: OperandContext,
  node: ArrayElement,
  spec: OperandSpec,
) {
  const { array, index } = node;
  const symbol = operandContext.resolveName(array);
  const indexError = checkIndex(operandContext, index);
  if (!symbol) return indexError;
  if (isBinding(symbol) && isVariable(symbol) && symbol.dimensions.length > 0) {
    return indexError ?? checkSpace(operandContext, array, symbol, spec);
  }
  const message = `${formatCode(array.name)} is not an array`;
  const binding = isBinding(symbol) ? symbol : undefined;
  return { code: 'operand-kind', span: array, message, binding } satisfies OperandError;
}

function checkIndex(
  operandContext: OperandContext,
  index: ArrayElement['index'],
): OperandError | undefined {
  if (index.type !== 'Identifier' && index.type !== 'OffsetExpression') return checkInteger(index);
  const id = index.type === 'Identifier' ? index : index.base;
  if (id.type !== 'Identifier') return undefined;
  const symbol = operandContext.resolveName(id);
  const type = symbol && 'dataType' in symbol ? resolveType(symbol.dataType) : undefined;
  if (!symbol || (type && acceptsInteger(type) && type.bits <= 64)) {
    return index.type === 'OffsetExpression' ? checkInteger(index.offset) : undefined;
  }
  const message = `${describeName(id, symbol)}, but an index must be an integer`;
  return {
    code: 'operand-type',
    span: id,
    message,
    binding: isBinding(symbol) ? symbol : undefined,
  };
}
