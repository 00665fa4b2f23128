import { isVariable, type Binding } from '@ptx/analysis';
import { integerValue } from '@ptx/ast';
import type { ByteMask, FieldInitializer, GenericAddress, Identifier, Initializer } from '@ptx/ast';
import type { Node, OffsetExpression, Span } from '@ptx/ast';
import { featureRequirements, lookupSpecialRegister, lookupType } from '@ptx/isa-table';
import { evaluateConstant, isShortInteger } from '../../constants.ts';
import { describeBinding } from '../../describe.ts';
import { createDeclarationSpan, formatCode } from '../../message-format.ts';
import type { InitializerContext, Variable } from './initializer-context.ts';

type AddressValue = Identifier | GenericAddress | OffsetExpression;

const HEX_FLOAT = /^0[fd]/i;

/** Checks one scalar of an initializer. Returns false after an error. */
export function checkValue(
  context: InitializerContext,
  variable: Variable,
  value: number | Initializer | FieldInitializer,
  span: Span,
): boolean {
  if (typeof value === 'number' || isShortInteger(value)) {
    return checkNumber(context, variable, 'integer', span);
  }
  if (value.type === 'FloatLiteral' && HEX_FLOAT.test(value.raw)) {
    return checkNumber(context, variable, 'float', span);
  }
  if (value.type === 'ByteMask') return checkMask(context, variable, value);
  if (isAddress(value)) return checkAddress(context, variable, value, ['u32', 'u64']);
  // ptxas ignores a field's name outside a texture.
  const expression = value.type === 'FieldInitializer' ? value.value : value;
  if (typeof expression === 'string') return checkNumber(context, variable, 'integer', span);
  const kind = evaluateConstant(context, expression)?.kind;
  if (kind === undefined) return false;
  return checkNumber(
    context,
    variable,
    kind === 'f32' || kind === 'f64' ? 'float' : 'integer',
    span,
  );
}

function isAddress(node: Node): node is AddressValue {
  const { type } = node;
  return type === 'Identifier' || type === 'GenericAddress' || type === 'OffsetExpression';
}

function checkNumber(
  context: InitializerContext,
  { declaration: { dataType }, declarator }: Variable,
  valueKind: 'integer' | 'float',
  span: Span,
): boolean {
  const kind = lookupType(dataType)?.kind;
  const isHalf = dataType === 'f16' || dataType === 'f16x2';
  if (kind === 'bits' || (!isHalf && (kind === 'float') === (valueKind === 'float'))) return true;
  const hint = isHalf
    ? `which takes no initializer; declare it .b${lookupType(dataType)?.bits} and give its bits`
    : valueKind === 'float'
      ? 'so it takes integers, not floats'
      : 'so it takes floats such as `1.0`, not integers';
  context.reportError(
    'initializer-type',
    span,
    `${formatCode(declarator.id.name)} is .${dataType}, ${hint}`,
  );
  return false;
}

function checkMask(context: InitializerContext, variable: Variable, node: ByteMask): boolean {
  const { mask, value } = node;
  if (!/^ff(00){0,7}$/.test(integerValue(mask).toString(16))) {
    const message = `A mask must pick one whole byte, as \`0xFF\` and \`0xFF00\` do`;
    context.reportError('initializer-address', mask, message);
    return false;
  }
  if (isAddress(value)) {
    return (
      context.checkRequirement(node, featureRequirements.maskedAddress) &&
      checkAddress(context, variable, value, ['u8', 'u32', 'u64'])
    );
  }
  return (
    context.checkRequirement(node, featureRequirements.maskedConstant) &&
    checkInteger(context, value, 'A mask') &&
    checkNumber(context, variable, 'integer', node)
  );
}

function checkInteger(context: InitializerContext, node: Node, usage: string): boolean {
  if (isShortInteger(node)) return true;
  const kind = evaluateConstant(context, node)?.kind;
  if (kind === 'f32' || kind === 'f64') {
    context.reportInvalidConstant(node, `${usage} takes an integer, not a float`);
  }
  return kind === 's64' || kind === 'u64';
}

function checkAddress(
  context: InitializerContext,
  variable: Variable,
  node: AddressValue,
  allowedTypes: readonly string[],
): boolean {
  const base = node.type === 'OffsetExpression' ? node.base : node;
  if (base.type === 'SectionReference') return true;
  const id = base.type === 'GenericAddress' ? base.symbol : base;
  const binding = resolveSymbol(context, variable, id);
  if (!binding) return false;
  const errorMessage = findSymbolError(binding, node !== id);
  if (errorMessage !== undefined) {
    context.reportError('initializer-address', node, errorMessage, {
      related: [createDeclarationSpan(binding)],
    });
    return false;
  }
  const { dataType } = variable.declaration;
  if (!allowedTypes.includes(dataType)) {
    const types = allowedTypes.includes('u8')
      ? 'a byte of an address needs .u8'
      : 'an address needs .u64 or .u32';
    const message = `${formatCode(variable.declarator.id.name)} is .${dataType}, but ${types}`;
    context.reportError('initializer-type', node, message);
    return false;
  }
  if (node.type === 'OffsetExpression' && !checkInteger(context, node.offset, 'An offset')) {
    return false;
  }
  const kind = binding.kind === 'function' ? binding.node.kind : 'variable';
  return context.checkRequirement(
    node,
    featureRequirements[`${base === id ? kind : 'generic'}Initializer`],
  );
}

/** A variable is in scope only after its own declaration. */
function resolveSymbol(
  context: InitializerContext,
  { declaration }: Variable,
  id: Identifier,
): Binding | undefined {
  const binding = context.names.lookup(id.name);
  if (binding?.node === declaration && binding.previous) return binding.previous;
  if (binding?.node === declaration && binding.scope.depth === 0) {
    const message = `${formatCode(id.name)} cannot be used in its own declaration; declare it \`.extern\` first`;
    context.reportError('initializer-address', id, message);
    return undefined;
  }
  if (binding) return binding;
  if (!lookupSpecialRegister(id.name)) context.reportUndeclared(id);
  else context.reportError('initializer-address', id, `${formatCode(id.name)} is not a constant`);
  return undefined;
}

function findSymbolError(binding: Binding, isAltered: boolean): string | undefined {
  const description = `${formatCode(binding.name)} is ${describeBinding(binding)}`;
  if (binding.kind === 'function') {
    return isAltered
      ? `${description}, so its address takes no offset and no \`generic()\``
      : undefined;
  }
  if (isVariable(binding) && (binding.space === 'global' || binding.space === 'const')) {
    return undefined;
  }
  return `${description}, but an initializer takes only the address of a function or of a .global or .const variable`;
}
