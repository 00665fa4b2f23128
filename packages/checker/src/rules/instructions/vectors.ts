import { type Binding, isVariable } from '@ptx/analysis';
import { isConstant, type Operand, type Vector } from '@ptx/ast';
import { type DataType, type OperandSpec } from '@ptx/isa-table';
import { formatCode } from '../../message-format.ts';
import { checkConstant, getFloatWidth } from './constants.ts';
import { checkSelector, VIDEO_SELECTOR, describeExpectedTypes } from './names.ts';
import {
  isBinding,
  type OperandError,
  type OperandContext,
  resolveType,
} from './operand-context.ts';
import {
  acceptsInteger,
  isInteger,
  isRegisterCompatible,
  getComparedBits,
} from './type-compatibility.ts';

/** A vector element with its type. A constant has a type kind, but no size. */
interface Element {
  readonly node: Operand;
  readonly type: DataType;
  /** `null` for a constant. */
  readonly name: string | null;
  readonly binding: Binding | undefined;
}

/**
 * Checks a vector operand. As in ptxas, the elements are first compared with each other, which
 * determines the type that is then checked against the operand.
 */
export function checkVector(
  operandContext: OperandContext,
  node: Vector,
  spec: OperandSpec,
): OperandError | undefined {
  let first: Element | undefined;
  let previous: Element | undefined;
  let isMixed = false;
  let isKnown = true;
  const hasAnySize = spec.followsModifier && startsWithConstant(node, spec);
  for (const operand of node.elements) {
    if (operand.type === 'Sink') continue;
    const element = readElement(operandContext, operand, spec);
    if (element === undefined) isKnown = false;
    else if ('code' in element) return element;
    else {
      const error =
        (first && element.name !== null && !hasAnySize
          ? checkSameSize(first, element)
          : undefined) ??
        (previous && !spec.indexed ? checkSameKind(previous, element) : undefined);
      if (error) return error;
      if (element.name !== null) first ??= element;
      isMixed ||= previous !== undefined && previous.type !== element.type;
      previous = element;
    }
  }
  if (!isKnown) return undefined;
  if (spec.indexed) return checkIndexedCoordinates(operandContext, node, first, spec);
  if (first) {
    const { type } = first;
    const isSameKind = ({ kind }: DataType): boolean => kind === 'bits' || kind === type.kind;
    if (hasAnySize && (isMixed || spec.types.some(isSameKind))) return undefined;
    return checkVectorType(operandContext, first, isMixed, spec);
  }
  if (previous && isConstant(previous.node))
    return checkConstant(operandContext, previous.node, spec);
  const message = `At least one element of ${operandContext.describeOperand(spec)} must be a register`;
  return { code: 'operand-kind', span: node, message };
}

/** The first element determines the element size of a vector, and a constant has no size. */
function startsWithConstant({ elements: [firstElement] }: Vector, spec: OperandSpec): boolean {
  if (!firstElement || !isConstant(firstElement)) return false;
  return (
    getFloatWidth(firstElement) === 0 ||
    spec.types.some(({ name }) => name === 'f32' || name === 'f64')
  );
}

function readElement(
  operandContext: OperandContext,
  node: Operand,
  spec: OperandSpec,
): Element | OperandError | undefined {
  const id = node.type === 'MemberExpression' ? node.object : node;
  if (id.type !== 'Identifier') {
    if (!isConstant(node)) {
      const message = 'An element of a vector must be a register or a constant';
      return { code: 'operand-kind', span: node, message };
    }
    const bits = getFloatWidth(node);
    if (typeof bits !== 'number') return bits;
    return {
      node,
      type: resolveType(bits === 0 ? 's64' : `f${bits}`),
      name: null,
      binding: undefined,
    };
  }
  const symbol = operandContext.resolveName(id);
  if (!symbol) return undefined;
  const binding = isBinding(symbol) ? symbol : undefined;
  if (node.type === 'MemberExpression') {
    const error = checkSelector(operandContext, node, symbol, VIDEO_SELECTOR, spec);
    if (error) return error;
  }
  if (!isBinding(symbol) || (isVariable(symbol) && symbol.dimensions.length === 0)) {
    // ptxas treats a special register in a vector as untyped bits.
    const declared = resolveType(symbol.dataType);
    const type =
      binding || declared.kind === 'predicate' ? declared : resolveType(`b${declared.bits}`);
    const isScalar = symbol.vector === null || node !== id;
    if (isScalar && type.kind !== 'opaque') return { node, type, name: id.name, binding };
  }
  return operandContext.createNameError('operand-kind', id, symbol, spec);
}

function checkSameSize(first: Element, element: Element): OperandError | undefined {
  return getComparedBits(first.type) === getComparedBits(element.type)
    ? undefined
    : createElementMismatch(first, element);
}

function checkSameKind(previous: Element, element: Element): OperandError | undefined {
  const [a, b] = [previous.type, element.type];
  const hasConstant = previous.name === null || element.name === null;
  const isCompatible =
    a === b ||
    a.kind === 'bits' ||
    b.kind === 'bits' ||
    (isInteger(a) && isInteger(b)) ||
    (hasConstant && a.kind === b.kind && a.lanes === b.lanes);
  return isCompatible ? undefined : createElementMismatch(previous, element);
}

function createElementMismatch(other: Element, element: Element): OperandError {
  const message = `The elements of a vector must agree, but ${describeElement(element)} and ${describeElement(other)}`;
  return { code: 'operand-type', span: element.node, message, binding: element.binding };
}

function describeElement({ name, type }: Element): string {
  if (name !== null) return `${formatCode(name)} is .${type.name}`;
  return `a constant is ${type.kind === 'float' ? 'a float' : 'an integer'}`;
}

/** Mixed register types count as untyped bits, as do integers unless the form is strict. */
function checkVectorType(
  operandContext: OperandContext,
  first: Element,
  isMixed: boolean,
  spec: OperandSpec,
) {
  const { type } = first;
  if (!isMixed && isRegisterCompatible(type, spec)) return undefined;
  if (isMixed || (isInteger(type) && !spec.strict)) {
    const bits = resolveType(`b${getComparedBits(type)}`);
    if (isRegisterCompatible(bits, isMixed ? spec : { ...spec, wider: false })) return undefined;
  }
  const descriptions = {
    actual: describeElement(first),
    expected: describeExpectedTypes(type, spec),
  };
  return operandContext.createMismatchError(
    'operand-type',
    first.node,
    spec,
    descriptions,
    first.binding,
  );
}

/** Checks texture array coordinates: an integer index, then any values of the correct size. */
function checkIndexedCoordinates(
  operandContext: OperandContext,
  node: Vector,
  first: Element | undefined,
  spec: OperandSpec,
) {
  const index = node.elements[0] && readElement(operandContext, node.elements[0], spec);
  if (index && !('code' in index) && !acceptsInteger(index.type)) {
    const actual = describeElement(index).replace('a constant', 'This constant');
    return operandContext.createMismatchError(
      'operand-type',
      index.node,
      spec,
      { actual: actual, expected: 'an integer index first' },
      index.binding,
    );
  }
  return first && checkVectorType(operandContext, first, true, spec);
}
