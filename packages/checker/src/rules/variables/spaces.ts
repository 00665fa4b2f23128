import { isVariable, type VariableBinding } from '@ptx/analysis';
import { featureRemovals, featureRequirements, lookupType } from '@ptx/isa-table';
import { describeShape, isOpaque, isUnsized } from '../../describe.ts';
import { defineRule, type Context } from '../../rule.ts';
import { findWordSpan } from '../../spans.ts';
import { formatCode } from '../../message-format.ts';

const MAX_CONSTANT_BANK = 10;

/** Checks the state space of a variable against its type and scope. */
export const spaceRule = defineRule({
  codes: ['invalid-space'],
  create: (context) => ({
    declare(binding) {
      if (!isVariable(binding) || binding.scope.function?.body === null) return;
      const { node, space } = binding;
      // The rule for parameters reports these.
      if (node.type === 'Parameter' && space !== 'param' && !isFunctionRegister(binding)) return;
      const errorMessage = findScopeError(binding) ?? findTypeError(context, binding);
      if (errorMessage !== undefined)
        context.reportError('invalid-space', binding.id, errorMessage);
      else if (space !== 'reg' || binding.scope.depth === 0) checkAvailability(context, binding);
    },
  }),
});

function isFunctionRegister({ space, scope }: VariableBinding): boolean {
  return space === 'reg' && scope.function?.kind === 'func';
}

function findScopeError(binding: VariableBinding): string | undefined {
  const { space, scope, kind } = binding;
  if (kind !== 'variable') return undefined;
  if (space === 'tex' && scope.depth > 0) return 'A .tex variable must be declared at module scope';
  if (isOpaque(binding) && scope.depth > 0) {
    return `A .${binding.dataType} variable must be declared at module scope, or be a kernel parameter`;
  }
  if (space !== 'param') return undefined;
  if (scope.depth === 0) return 'A .param variable must be declared inside a function';
  return undefined;
}

function findTypeError(context: Context<never>, binding: VariableBinding): string | undefined {
  const { space, dataType, vector, dimensions } = binding;
  const isArray = dimensions.length > 0;
  if (isOpaque(binding) && vector === null) return findOpaqueError(context, binding);
  if (space === 'reg') {
    if (!isArray) return undefined;
    return `A register cannot be an array; ${formatCode(`${binding.name}<${dimensions[0] ?? 'n'}>`)} declares a range of them`;
  }
  if (dataType === 'pred' && vector === null) {
    return `${formatCode(binding.name)} is a predicate, so it must be in .reg, not .${space}`;
  }
  if (space === 'tex' && (isArray || vector !== null || !['u32', 'u64'].includes(dataType))) {
    return `A .tex variable must be .u32 or .u64, not ${describeShape(binding)}`;
  }
  if (space === 'param' && !isArray && (vector !== null || dataType === 'f16x2')) {
    const bytes = ((lookupType(dataType)?.bits ?? 0) * (vector ?? 1)) / 8;
    return `A .param variable cannot be ${describeShape(binding)}; use \`.align ${bytes} .b8 ${binding.name}[${bytes}]\``;
  }
  return undefined;
}

function findOpaqueError(context: Context<never>, binding: VariableBinding): string | undefined {
  const { dataType, space, kind, scope, dimensions } = binding;
  const isScalar = dimensions.length === 0;
  if (kind === 'variable' && space !== 'global' && (isScalar || space === 'reg')) {
    return `A .${dataType} variable must be in .global, not .${space}`;
  }
  if (kind !== 'variable' && scope.function?.kind === 'func' && (isScalar || space === 'reg')) {
    return `Only a kernel can have a .${dataType} parameter`;
  }
  if (
    dataType === 'samplerref' &&
    isScalar &&
    !context.header.options.includes('texmode_independent')
  ) {
    return 'A .samplerref needs `texmode_independent` in `.target`';
  }
  return undefined;
}

/** Checks the state space features that depend on the PTX version. */
function checkAvailability(context: Context<'invalid-space'>, binding: VariableBinding): void {
  const { node, space, scope, id } = binding;
  if (node.type === 'Parameter') return;
  if (space === 'tex') {
    context.checkDeprecation(id, featureRemovals.texSpace);
  } else if ((space === 'reg' || space === 'local') && scope.depth === 0) {
    context.checkDeprecation(id, featureRemovals[`${space}AtModuleScope`]);
  } else if (space === 'param') {
    // Up to PTX 1.3, this is how a kernel declared its parameters.
    const isOldParameter =
      scope.function?.kind === 'entry' && context.legacyTraits.declaresParametersInBody;
    if (!isOldParameter) context.checkRequirement(id, featureRequirements.localParameter);
  } else if (node.bank !== null) {
    checkBank(context, binding, node.bank, node.linkage === 'extern');
  }
  if (space === 'const' && !node.bank && node.linkage === 'extern' && isUnsized(binding)) {
    context.checkRequirement(id, featureRequirements.unsizedExternConstant);
  }
}

function checkBank(
  context: Context<'invalid-space'>,
  binding: VariableBinding,
  bank: number,
  isExtern: boolean,
): void {
  const span = findWordSpan(context.module, binding.node, '.const');
  if (!context.checkDeprecation(span, featureRemovals.constantBank)) return;
  if (bank > 0 && !context.checkRequirement(span, featureRequirements.constantBank)) return;
  if (bank > MAX_CONSTANT_BANK) {
    context.reportError(
      'invalid-space',
      span,
      `Constant banks go from 0 to ${MAX_CONSTANT_BANK}, not to ${bank}`,
    );
  } else if (bank > 0 && !(isExtern && isUnsized(binding))) {
    context.reportError(
      'invalid-space',
      span,
      `Bank ${bank} holds only \`.extern\` arrays without a size`,
    );
  }
}
