import { isVariable, type VariableBinding } from '@ptx/analysis';
import type { Identifier, Instruction, Operand } from '@ptx/ast';
import {
  getAddressTakenOperand,
  getParameterAccess,
  type ParameterAccess,
  featureRequirements,
} from '@ptx/isa-table';
import { defineRule, type Context } from '../../rule.ts';
import { createDeclarationSpan, formatCode } from '../../message-format.ts';

type AccessContext = Context<'parameter-access'>;

/** Checks accesses to parameters, results and the `.param` variables of a call. */
export const parameterAccessRule = defineRule({
  codes: ['parameter-access'],
  create(context) {
    /** Whether the current function declares a result or a local `.param` variable. */
    let hasCallVariables = false;
    return {
      declare(binding) {
        hasCallVariables ||=
          isVariable(binding) && binding.space === 'param' && binding.kind !== 'parameter';
      },
      Instruction(node) {
        const access = getParameterAccess(node);
        if (access) checkAccess(context, node, access);
        else if (hasCallVariables) checkAddressTaken(context, getAddressTakenOperand(node));
      },
      exitFunction() {
        hasCallVariables = false;
      },
    };
  },
});

function resolveParameterVariable(
  context: AccessContext,
  id: Identifier,
): VariableBinding | undefined {
  const binding = context.names.lookup(id.name);
  return isVariable(binding) && binding.space === 'param' ? binding : undefined;
}

/** Up to PTX 1.3, a kernel declared its parameters in its body. */
function getParameterRole(
  context: AccessContext,
  { kind }: VariableBinding,
): VariableBinding['kind'] {
  return kind === 'variable' && context.legacyTraits.declaresParametersInBody ? 'parameter' : kind;
}

function reportInvalidAccess(
  context: AccessContext,
  id: Identifier,
  binding: VariableBinding,
  reason: string,
): void {
  const related = [createDeclarationSpan(binding)];
  context.reportError('parameter-access', id, `${formatCode(id.name)} ${reason}`, { related });
}

function checkAddressTaken(context: AccessContext, source: Operand | undefined): void {
  if (source?.type !== 'Identifier') return;
  const binding = resolveParameterVariable(context, source);
  if (!binding) return;
  const role = getParameterRole(context, binding);
  if (role === 'return') context.checkRequirement(source, featureRequirements.resultAddress);
  if (role === 'variable')
    reportInvalidAccess(context, source, binding, 'is for a call, so it has no address');
}

function checkAccess(
  context: AccessContext,
  node: Instruction,
  { address, space, direction }: ParameterAccess,
): void {
  const id =
    address?.type === 'Address' ? address.base : address?.type === 'ArrayElement' && address.array;
  const binding = id && resolveParameterVariable(context, id);
  if (!id || !binding) return checkIndirectAccess(context, node, space, id);
  const isLoad = direction === 'load';
  const role = getParameterRole(context, binding);
  const isKernelParameter = role === 'parameter' && binding.scope.function?.kind === 'entry';
  const isDirect = address?.type === 'Address';
  if (role === 'parameter' && !isLoad && isDirect) {
    reportInvalidAccess(context, id, binding, 'is an input parameter, so it cannot be written');
  } else if (role === 'return' && isLoad && isDirect) {
    reportInvalidAccess(context, id, binding, 'is a result, so it cannot be read');
  } else if (role === 'variable' && node.guard) {
    reportInvalidAccess(
      context,
      id,
      binding,
      'is for a call, so an access to it cannot have a guard',
    );
  } else if (space === 'param::func' && isKernelParameter) {
    reportInvalidAccess(
      context,
      id,
      binding,
      'is a parameter of a kernel, so it is in .param::entry',
    );
  } else if (space === 'param::entry' && role === 'variable') {
    reportInvalidAccess(context, id, binding, 'is for a call, so it is in .param::func');
  }
}

/** In a kernel, a register address can only point to the parameters of the kernel. */
function checkIndirectAccess(
  context: AccessContext,
  node: Instruction,
  space: string,
  id: Identifier | null | false,
): void {
  if (!id || space !== 'param::func' || context.names.scope.function?.kind !== 'entry') return;
  const binding = context.names.lookup(id.name);
  if (!isVariable(binding) || binding.space !== 'reg') return;
  const message = `In a kernel, \`${node.opcode}.param::func\` takes the name of a .param variable, not a register`;
  context.reportError('parameter-access', id, message);
}
