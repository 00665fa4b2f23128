import { isVariable, type Binding, type VariableBinding } from '@ptx/analysis';
import type { CallList, Operand, Parameter } from '@ptx/ast';
import { type CallOperands, lookupSpecialRegister, lookupType } from '@ptx/isa-table';
import { evaluateConstant } from '../../constants.ts';
import { describeBinding, describeShape, isUnsized, type Shape } from '../../describe.ts';
import { getAlignment, getElementBytes, type Signature } from '../../signatures.ts';
import {
  formatCount,
  createDeclarationSpan,
  createRelatedSpan,
  formatCode,
} from '../../message-format.ts';
import type { Context } from '../../rule.ts';

export type CallContext = Context<'invalid-callee' | 'argument-count' | 'argument-mismatch'>;
type Noun = 'argument' | 'result';

/** Checks the results and arguments of a call against a signature. Returns false on an error. */
export function checkCallOperands(
  context: CallContext,
  call: CallOperands,
  callee: Signature,
): boolean {
  return (
    checkOperandList(context, call, callee, call.results, 'result') &&
    checkOperandList(context, call, callee, call.arguments, 'argument')
  );
}

function checkOperandList(
  context: CallContext,
  call: CallOperands,
  callee: Signature,
  list: CallList | undefined,
  noun: Noun,
): boolean {
  const parameters = noun === 'result' ? callee.returns : callee.parameters;
  const actual = list?.elements ?? [];
  const omitted = parameters[actual.length];
  const omitsRest =
    list && omitted && actual.length === parameters.length - 1 && isUnsized(omitted);
  if (actual.length !== parameters.length && !omitsRest) {
    const name = formatCode(callee.id.name);
    const [has, callVerb] = noun === 'result' ? ['gives', 'takes'] : ['takes', 'passes'];
    const message = `${name} ${has} ${formatCount(parameters.length, noun)}, but the call ${callVerb} ${actual.length}`;
    const related = [createRelatedSpan(callee.id, `${name} is declared here`)];
    context.reportError('argument-count', list ?? call.callee, message, {
      related,
      data: { expected: parameters.length, actual: actual.length },
    });
    return false;
  }
  let isValid = true;
  actual.forEach((operand, index) => {
    const parameter = parameters[index] as Parameter;
    const binding = operand.type === 'Identifier' ? context.names.lookup(operand.name) : undefined;
    const mismatch = binding
      ? findBindingMismatch(binding, parameter)
      : findValueMismatch(context, operand, parameter, noun);
    if (!mismatch) return;
    const position = `${noun} ${index + 1} of ${formatCode(callee.id.name)}`;
    const operandText = operand.type === 'Identifier' ? formatCode(operand.name) : 'This';
    const related = [
      createRelatedSpan(
        parameter,
        `The ${noun === 'result' ? noun : 'parameter'} is declared here`,
      ),
    ];
    if (binding) related.unshift(createDeclarationSpan(binding));
    const message = `${operandText} is ${mismatch.actual}, but ${position} ${mismatch.expected}`;
    context.reportError('argument-mismatch', operand, message, { related });
    isValid = false;
  });
  return isValid;
}

interface Mismatch {
  readonly actual: string;
  readonly expected: string;
}

const VALID_OPERAND_KINDS =
  'must be a register, a constant or a .param variable declared in the body';

function findBindingMismatch(binding: Binding, parameter: Parameter): Mismatch | undefined {
  if (!isPassable(binding))
    return { actual: describeBinding(binding), expected: VALID_OPERAND_KINDS };
  if (isVectorArray(binding) || isVectorArray(parameter)) {
    const expected = `is ${describeShape(parameter)}, and no call passes an array of vectors`;
    return { actual: describeShape(binding), expected: expected };
  }
  if (!isShapeCompatible(binding, parameter)) {
    return { actual: describeShape(binding), expected: `is ${describeShape(parameter)}` };
  }
  const [has, expectedAlignment] = [getAlignment(binding.node), getAlignment(parameter)];
  if (has === expectedAlignment) return undefined;
  return {
    actual: `aligned to ${formatCount(has, 'byte')}`,
    expected: `is aligned to ${expectedAlignment}`,
  };
}

function isPassable(binding: Binding): binding is VariableBinding {
  if (!isVariable(binding)) return false;
  return binding.space === 'reg' || (binding.space === 'param' && binding.kind === 'variable');
}

/** Undeclared names and invalid constants are reported separately. */
function findValueMismatch(
  context: CallContext,
  operand: Operand,
  parameter: Parameter,
  noun: Noun,
): Mismatch | undefined {
  if (operand.type === 'Identifier') {
    return (
      lookupSpecialRegister(operand.name) && {
        actual: 'a special register',
        expected: VALID_OPERAND_KINDS,
      }
    );
  }
  if (operand.type === 'Sink') {
    return noun === 'result'
      ? undefined
      : { actual: 'the sink `_`', expected: VALID_OPERAND_KINDS };
  }
  const kind = evaluateConstant(context, operand)?.kind;
  if (kind === undefined) return undefined;
  const isFloat = kind === 'f32' || kind === 'f64';
  if (acceptsConstant(parameter, isFloat, kind === 'f32' ? 4 : 8)) return undefined;
  return { actual: isFloat ? 'a float' : 'an integer', expected: `is ${describeShape(parameter)}` };
}

function acceptsConstant(parameter: Parameter, isFloat: boolean, bytes: number): boolean {
  if (parameter.dimensions.length > 0) return false;
  if (isPacked(parameter)) return getElementBytes(parameter) === bytes;
  const kind = getTypeClass(parameter);
  return kind === 'bits' || kind === (isFloat ? 'float' : 'integer');
}

function isShapeCompatible(actual: Shape, parameter: Shape): boolean {
  if (actual.dimensions.length !== parameter.dimensions.length) return false;
  if (parameter.dimensions.length > 0) return isArrayCompatible(actual, parameter);
  const [a, b] = [getTypeClass(actual), getTypeClass(parameter)];
  if (a === 'predicate' || b === 'predicate') return a === b;
  return (
    getElementBytes(actual) === getElementBytes(parameter) &&
    (a === b || a === 'bits' || b === 'bits')
  );
}

/** Arrays must have equal byte sizes, and equal element types unless one is untyped. */
function isArrayCompatible(actual: Shape, parameter: Shape): boolean {
  const isSame = actual.dataType === parameter.dataType;
  const isUntyped = (shape: Shape): boolean => !isPacked(shape) && getTypeClass(shape) === 'bits';
  if (!isSame && !isUntyped(actual) && !isUntyped(parameter)) return false;
  const getByteCount = (shape: Shape): number =>
    getElementBytes(shape) * (shape.dimensions[0] ?? 0);
  return (
    isUnsized(parameter) || isUnsized(actual) || getByteCount(actual) === getByteCount(parameter)
  );
}

function isVectorArray({ vector, dimensions }: Shape): boolean {
  return vector !== null && dimensions.length > 0;
}

function isPacked({ dataType, vector }: Shape): boolean {
  return vector !== null || dataType === 'f16x2';
}

/** A packed value is passed as untyped bits. */
function getTypeClass(shape: Shape): string | undefined {
  if (isPacked(shape)) return 'bits';
  const kind = lookupType(shape.dataType)?.kind;
  return kind === 'signed' || kind === 'unsigned' ? 'integer' : kind;
}
