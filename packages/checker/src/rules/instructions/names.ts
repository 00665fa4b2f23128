import { type Binding, isVariable } from '@ptx/analysis';
import type { Identifier, MemberExpression, OffsetExpression, Span } from '@ptx/ast';
import type { DataType, OperandSpec, SpecialRegister } from '@ptx/isa-table';
import { featureRequirements, formatOperandSpec } from '@ptx/isa-table';
import { formatList, formatCode } from '../../message-format.ts';
import { checkSpace, getSymbolKind } from './addresses.ts';
import { checkInteger } from './constants.ts';
import {
  isBinding,
  type OperandError,
  type OperandContext,
  resolveType,
  describeName,
} from './operand-context.ts';
import {
  acceptsInteger,
  isKindCompatible,
  isRegisterCompatible,
  isSizeCompatible,
} from './type-compatibility.ts';

type ResolvedSymbol = Binding | SpecialRegister;

const COMPONENT = /^[xyzwrgba]$/;
export const VIDEO_SELECTOR = /^(b[0-7]{1,4}|h[0-3]{1,2})$/;

/** Checks an operand that consists of a single identifier. */
export function checkName(operandContext: OperandContext, id: Identifier, spec: OperandSpec) {
  const symbol = operandContext.resolveName(id);
  if (!symbol) return undefined;
  if (!isBinding(symbol)) return checkSpecialRegister(operandContext, id, id, symbol, spec);
  if (!isVariable(symbol) || symbol.space !== 'reg')
    return checkSymbol(operandContext, id, symbol, spec);
  if (!spec.register) return checkSymbol(operandContext, id, symbol, spec);
  return (
    checkLength(operandContext, id, symbol, spec) ??
    checkType(operandContext, id, id.name, resolveType(symbol.dataType), spec, symbol)
  );
}

function checkLength(
  operandContext: OperandContext,
  id: Identifier,
  symbol: ResolvedSymbol & { readonly vector: number | null },
  spec: OperandSpec,
): OperandError | undefined {
  const { lengths } = spec;
  const isCompatible =
    symbol.vector === null
      ? spec.loose || lengths.length === 0 || (lengths.includes(1) && !spec.braces)
      : lengths.includes(symbol.vector) ||
        (spec.loose && spec.shape === 'value' && lengths.length === 0);
  if (isCompatible) return undefined;
  const actual = `${formatCode(id.name)} is ${symbol.vector ? `a vector of ${symbol.vector}` : 'a scalar'}`;
  return operandContext.createMismatchError(
    'vector-length',
    id,
    spec,
    { actual, expected: formatOperandSpec(spec) },
    symbol,
  );
}

export function checkType(
  operandContext: OperandContext,
  span: Span,
  name: string,
  type: DataType,
  spec: OperandSpec,
  symbol?: ResolvedSymbol,
): OperandError | undefined {
  if (isRegisterCompatible(type, spec)) return undefined;
  const descriptions = {
    actual: `${formatCode(name)} is .${type.name}`,
    expected: describeExpectedTypes(type, spec),
  };
  return operandContext.createMismatchError('operand-type', span, spec, descriptions, symbol);
}

/** Describes the expected size if the size is wrong, and otherwise the accepted register types. */
export function describeExpectedTypes(actual: DataType, spec: OperandSpec): string {
  const { types } = spec;
  if (types[0]?.kind === 'predicate') return 'a predicate';
  if (!types.some((expected) => isSizeCompatible(actual, expected, spec))) {
    const sizes = [...new Set(types.map(({ bits }) => String(bits)))];
    return `${formatList(sizes, 'or')} bits${spec.wider ? ' or more' : ''}`;
  }
  const names = types.flatMap(({ name, bits, declarable }) => [
    ...(declarable ? [`.${name}`] : []),
    ...(/^[us]\d+$/.test(name) && !spec.exact ? [`.u${bits}`, `.s${bits}`] : []),
    ...(spec.exact ? [] : [`.b${bits}`]),
  ]);
  return formatList([...new Set(names)], 'or');
}

function checkSpecialRegister(
  operandContext: OperandContext,
  node: Identifier | MemberExpression,
  id: Identifier,
  register: SpecialRegister,
  spec: OperandSpec,
): OperandError | undefined {
  if (!spec.symbols.includes('special-register')) {
    const message =
      spec.role === 'write' || spec.role === 'readwrite'
        ? `${formatCode(id.name)} is read-only, but ${operandContext.describeOperand(spec)} is written`
        : `${formatCode(id.name)} is a special register, which ${operandContext.describeOperand(spec)} cannot be; copy it with \`mov\` first`;
    return { code: 'special-register', span: node, message };
  }
  const error = node === id ? checkLength(operandContext, id, register, spec) : undefined;
  const type = resolveType(register.dataType);
  const acceptsNarrowing =
    register.isNarrowable &&
    spec.types.some(
      (expected) => acceptsInteger(expected) && expected.bits >= 16 && expected.bits < type.bits,
    );
  if (error ?? acceptsNarrowing) return error;
  // A special register is never read as a float, even where its type is .b32.
  const readType = type.kind === 'bits' ? resolveType(`u${type.bits}`) : type;
  return checkType(operandContext, node, id.name, readType, spec);
}

/** Checks a name that is not a register, or a register where the operand accepts none. */
function checkSymbol(
  operandContext: OperandContext,
  id: Identifier,
  binding: Binding,
  spec: OperandSpec,
) {
  if (!isSymbolCompatible(binding, spec)) {
    return operandContext.createNameError('operand-kind', id, binding, spec);
  }
  if (binding.kind === 'function' && spec.symbols.includes('function')) {
    operandContext.pendingRequirements.push({
      span: id,
      requirement: featureRequirements[`${binding.node.kind}Address`],
    });
  }
  if (!isVariable(binding) || !spec.symbols.includes('variable')) return undefined;
  const kind = getSymbolKind(binding);
  if (kind === 'texref' || kind === 'surfref' || kind === 'samplerref') {
    const requirement = featureRequirements[`${kind}Handle`];
    operandContext.pendingRequirements.push({ span: id, requirement });
  }
  return (
    checkAddressType(operandContext, id, spec) ?? checkSpace(operandContext, id, binding, spec)
  );
}

function isSymbolCompatible(binding: Binding, spec: OperandSpec): boolean {
  const { symbols } = spec;
  // The call rule checks the operands of a call against its prototype.
  if (symbols.includes('callee') || symbols.includes('prototype')) return true;
  if (spec.lengths.length > 0 && !spec.lengths.includes(1) && !spec.loose) return false;
  if (isVariable(binding)) {
    const isCompatible = spec.shape === 'address' || symbols.includes(getSymbolKind(binding));
    return binding.space !== 'reg' && isCompatible;
  }
  if (binding.kind === 'function') {
    // ptxas accepts a function address as a constant of any type that a modifier specifies.
    return (
      symbols.includes('function') ||
      (spec.constant && spec.followsModifier && spec.variableSpace === null)
    );
  }
  return (
    (binding.kind === 'label' || binding.kind === 'branch-targets') &&
    symbols.includes(binding.kind)
  );
}

export function checkAddressType(
  operandContext: OperandContext,
  id: Identifier,
  spec: OperandSpec,
) {
  if (spec.types.length === 0 || spec.types.some(acceptsInteger)) return undefined;
  const actual = `The address of ${formatCode(id.name)} is an integer`;
  const expected = formatList(
    spec.types.map(({ name }) => `.${name}`),
    'or',
  );
  return operandContext.createMismatchError('operand-type', id, spec, { actual, expected });
}

/** Checks a member expression such as `%tid.x`, `v.y` or `%r1.b0`. */
export function checkMember(
  operandContext: OperandContext,
  node: MemberExpression,
  spec: OperandSpec,
) {
  const { object } = node;
  const symbol = operandContext.resolveName(object);
  if (!symbol) return undefined;
  const error = checkSelector(operandContext, node, symbol, spec.selectors, spec);
  if (error) return error;
  if (!isBinding(symbol)) return checkSpecialRegister(operandContext, node, object, symbol, spec);
  if (!isVariable(symbol) || symbol.space !== 'reg') {
    return operandContext.createNameError('operand-kind', object, symbol, spec);
  }
  return checkType(operandContext, node, object.name, resolveType(symbol.dataType), spec, symbol);
}

/** Checks the property: a component for a vector, or one of `selectors` for a scalar. */
export function checkSelector(
  operandContext: OperandContext,
  node: MemberExpression,
  symbol: ResolvedSymbol,
  selectors: RegExp | null,
  spec: OperandSpec,
): OperandError | undefined {
  const { object, property } = node;
  const isVector = 'vector' in symbol && symbol.vector !== null;
  if (isVector ? COMPONENT.test(property) : selectors?.test(property)) return undefined;
  const suffix = formatCode(`.${property}`);
  let message = `${formatCode(object.name)} is not a vector, so it has no ${suffix}`;
  if (isVector) {
    message = `A vector has the components .x, .y, .z and .w, or .r, .g, .b and .a, but no ${suffix}`;
  } else if (selectors ?? VIDEO_SELECTOR.test(property)) {
    message = `${suffix} is not a selector that ${operandContext.describeOperand(spec)} takes`;
  }
  const binding = isBinding(symbol) ? symbol : undefined;
  return { code: 'operand-selector', span: node, message, binding };
}

/** Checks an offset expression such as `table+4`. ptxas also accepts `%r1+4`. */
export function checkOffset(
  operandContext: OperandContext,
  node: OffsetExpression,
  spec: OperandSpec,
) {
  const { base } = node;
  const error = checkInteger(node.offset);
  if (base.type !== 'Identifier') return error;
  const symbol = operandContext.resolveName(base);
  if (error !== undefined || !symbol) return error;
  if (isBinding(symbol) && !isVariable(symbol)) {
    if (symbol.kind === 'function' && spec.followsModifier) return undefined;
    const actual = `${describeName(base, symbol)} with an offset`;
    return operandContext.createMismatchError(
      'operand-kind',
      node,
      spec,
      { actual, expected: formatOperandSpec(spec) },
      symbol,
    );
  }
  if (isBinding(symbol) && symbol.space !== 'reg') {
    return (
      checkAddressType(operandContext, base, spec) ?? checkSpace(operandContext, base, symbol, spec)
    );
  }
  const declared = resolveType(symbol.dataType);
  const type = isBinding(symbol) ? declared : resolveType(`b${declared.bits}`);
  // If a modifier specifies the type, ptxas ignores the size of an offset expression.
  const isSameKind = (expected: DataType): boolean =>
    isKindCompatible(type, expected, spec) ||
    (expected.declarable && expected.kind === type.kind && expected.lanes === 1);
  if (spec.followsModifier && spec.types.some(isSameKind)) return undefined;
  return checkType(operandContext, node, base.name, type, spec, symbol);
}
