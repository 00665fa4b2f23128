import { isVariable, type VariableBinding } from '@ptx/analysis';
import type { Parameter, Span, VariableDeclaration } from '@ptx/ast';
import { getTypeRequirement, lookupType } from '@ptx/isa-table';
import { checkUint32 } from '../../constants.ts';
import { describeShape, isOpaque, isUnsized } from '../../describe.ts';
import { defineRule, type Context } from '../../rule.ts';
import { findExactSpan, findWordSpan } from '../../spans.ts';
import { formatCode, createReplacementFix } from '../../message-format.ts';

const codes = ['invalid-type', 'invalid-array'] as const;
type TypeContext = Context<(typeof codes)[number]>;

const MAX_VECTOR_BITS = 128;

/** Checks that variables and parameters have declarable types and valid array sizes. */
export const typeRule = defineRule({
  codes,
  create: (context) => ({
    declare(binding) {
      if (!isVariable(binding)) return;
      const { node } = binding;
      const isFirst = node.type === 'Parameter' || node.declarators[0] === binding.declarator;
      if (isFirst) checkType(context, node, binding);
      if (binding.count !== null) checkUint32(context, binding.declarator ?? node, binding.count);
      if (binding.dimensions.length > 0) checkArray(context, binding);
    },
    CallPrototype({ returns, parameters }) {
      for (const node of [...returns, ...parameters]) checkVector(context, node);
    },
  }),
});

function findTypeSpan(context: TypeContext, node: VariableDeclaration | Parameter): Span {
  return findWordSpan(context.module, node, `.${node.dataType}`);
}

function checkType(
  context: TypeContext,
  node: VariableDeclaration | Parameter,
  binding: VariableBinding,
): void {
  const { dataType } = node;
  if (node.vector !== null && !checkVector(context, node)) return;
  const requirement = getTypeRequirement(dataType);
  // Except for .f16x2, ptxas validates a type only when it allocates a scalar of that type.
  const isAllocated = binding.dimensions.length === 0 && binding.scope.function?.body !== null;
  if (requirement && (isAllocated || dataType === 'f16x2'))
    context.checkRequirement(findTypeSpan(context, node), requirement);
  if (!isAllocated) return;
  const type = lookupType(dataType);
  if (type?.declarable) return;
  if (!type)
    return context.reportError('invalid-type', node, `${formatCode(`.${dataType}`)} is not a type`);
  const bits = `.b${Math.max(type.bits, 8)}`;
  const message = `.${dataType} is only for instructions; declare ${formatCode(binding.name)} as ${bits}`;
  const fixes = [createReplacementFix(findExactSpan(context.module, node, `.${dataType}`), bits)];
  context.reportError('invalid-type', findTypeSpan(context, node), message, { fixes });
}

function checkVector(context: TypeContext, node: VariableDeclaration | Parameter): boolean {
  const errorMessage = node.vector === null ? undefined : findVectorError(node, node.vector);
  if (errorMessage)
    context.reportError(
      'invalid-type',
      findWordSpan(context.module, node, `.v${node.vector}`),
      errorMessage,
    );
  return errorMessage === undefined;
}

function findVectorError(
  node: VariableDeclaration | Parameter,
  length: number,
): string | undefined {
  const type = lookupType(node.dataType);
  if (length !== 2 && length !== 4) return `A vector variable has 2 or 4 elements, not ${length}`;
  if (!type?.declarable || type.kind === 'predicate' || isOpaque(node)) {
    return `There are no vectors of .${node.dataType}`;
  }
  if (type.bits * length <= MAX_VECTOR_BITS) return undefined;
  const shape = describeShape({ ...node, dimensions: [] });
  return `${shape} has ${type.bits * length} bits, but a vector variable holds at most ${MAX_VECTOR_BITS}`;
}

function checkArray(context: TypeContext, binding: VariableBinding): void {
  const { node, declarator, dimensions } = binding;
  if (node.type === 'Parameter') return void checkUint32(context, node, dimensions[0] ?? 0);
  if (!declarator || binding.space === 'reg') return;
  const name = formatCode(binding.name);
  if (dimensions.slice(1).some((size) => !size)) {
    context.reportError(
      'invalid-array',
      binding.id,
      `Only the first size of ${name} may be 0 or left out`,
    );
  } else if (isUnsized(binding) && node.linkage !== 'extern' && !declarator.initializer) {
    const message = `${name} has no size; give it a size or an initializer, or declare it \`.extern\``;
    context.reportError('invalid-array', declarator, message);
  }
}
