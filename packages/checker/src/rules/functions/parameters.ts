import type { Parameter } from '@ptx/ast';
import { featureRequirements, lookupDirective } from '@ptx/isa-table';
import { isOpaque, isUnsized } from '../../describe.ts';
import { defineRule, type Context } from '../../rule.ts';
import type { Signature } from '../../signatures.ts';
import { findWordSpan } from '../../spans.ts';
import { formatCode } from '../../message-format.ts';

/** Checks the state space, size and attributes of parameters and results. */
export const parameterRule = defineRule({
  codes: ['invalid-parameter'],
  create(context) {
    function checkSignature(owner: Signature): void {
      for (const node of owner.returns) checkParameter(context, owner, node, true);
      for (const node of owner.parameters) checkParameter(context, owner, node, false);
      const memoryResult =
        owner.returns.length > 1 && owner.returns.find((node) => node.space === 'param');
      if (memoryResult) {
        context.reportError(
          'invalid-parameter',
          memoryResult,
          'With several results, all must be in .reg',
        );
      }
      if (owner.type !== 'FunctionDeclaration' || !isKernel(owner)) return;
      const [first] = owner.parameters;
      if (owner.body === null)
        context.checkRequirement(owner.id, featureRequirements.kernelDeclaration);
      else if (first) context.checkRequirement(first, featureRequirements.kernelParameterList);
    }
    return { FunctionDeclaration: checkSignature, CallPrototype: checkSignature };
  },
});

function isKernel(owner: Signature): boolean {
  return owner.type === 'FunctionDeclaration' && owner.kind === 'entry';
}

function checkParameter(
  context: Context<'invalid-parameter'>,
  owner: Signature,
  node: Parameter,
  isResult: boolean,
): void {
  const { space, pointer, id } = node;
  const kernel = isKernel(owner);
  if (space !== 'param' && (kernel || space !== 'reg')) {
    const allowed = kernel ? 'a kernel must be in .param' : 'a function must be in .param or .reg';
    const span = findWordSpan(context.module, node, `.${space}`);
    return context.reportError(
      'invalid-parameter',
      span,
      `A parameter of ${allowed}, not .${space}`,
    );
  }
  const isFunction = owner.type === 'FunctionDeclaration' && !kernel;
  if (isFunction && pointer) {
    const message = pointer.explicit
      ? '`.ptr` is only for the parameters of a kernel'
      : '`.align` must stand before the type';
    return context.reportError('invalid-parameter', pointer, message);
  }
  if (isFunction && id.name === '_') {
    return context.reportError(
      'invalid-parameter',
      id,
      'Only a `.callprototype` can name a parameter `_`',
    );
  }
  if (isUnsized(node)) {
    const reason = findUnsizedError(owner, node, isResult);
    if (reason === undefined) context.checkRequirement(node, featureRequirements.unsizedParameter);
    else
      context.reportError(
        'invalid-parameter',
        id,
        `${formatCode(id.name)} needs a size: ${reason}`,
      );
  } else if (space === 'param' && !kernel) {
    context.checkRequirement(node, featureRequirements.functionParameter);
  }
  if (!pointer?.explicit) return;
  const isToOpaque = pointer.space !== null && isOpaque({ dataType: pointer.space });
  context.checkRequirement(
    pointer,
    isToOpaque ? featureRequirements.opaquePointer : lookupDirective('ptr'),
  );
}

function findUnsizedError(
  owner: Signature,
  node: Parameter,
  isResult: boolean,
): string | undefined {
  if (isKernel(owner)) return 'no parameter of a kernel may leave it out';
  if (isResult) return 'a result may not leave it out';
  if (node.space !== 'param') return 'only an array in .param may leave it out';
  return node === owner.parameters.at(-1) ? undefined : 'only the last parameter may leave it out';
}
