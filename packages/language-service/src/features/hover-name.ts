import { isVariable, parameterLayout, variableLayout } from '@ptx/analysis';
import type { Binding, Layout, VariableBinding } from '@ptx/analysis';
import type { Commented, Module, Node } from '@ptx/ast';
import { format } from '@ptx/printer';
import { formatDetail } from '../bindings.ts';
import { describeDirective, toSentence } from '../descriptions.ts';
import type { HoverContent } from './hover-types.ts';

const MAX_INITIALIZER_LENGTH = 120;
const MAX_CODE_LENGTH = 4000;

/** Returns the declaration of only this name, without a body or a long initializer. */
function isolateDeclaration(binding: Binding): Node {
  if (binding.kind === 'function') return { ...binding.node, body: null };
  if (!isVariable(binding) || binding.node.type === 'Parameter') return binding.node;
  const declarator = binding.declarator!;
  const isLong = declarator.end - declarator.id.end > MAX_INITIALIZER_LENGTH;
  return {
    ...binding.node,
    declarators: [isLong ? { ...declarator, initializer: null } : declarator],
  };
}

function formatSize({ size, align }: Layout): string {
  if (size === null) return `Aligned to ${align}`;
  return `${size} ${size === 1 ? 'byte' : 'bytes'}, aligned to ${align}`;
}

function formatLayout(module: Module, binding: VariableBinding): string | undefined {
  const { node, declarator, scope } = binding;
  if (node.space === 'reg') return describeDirective(node.dataType);
  if (node.type !== 'Parameter') return `${formatSize(variableLayout(node, declarator!))}.`;
  const fn = scope.function!;
  const layout = parameterLayout(module, fn).parameters.find((entry) => entry.parameter === node);
  return (
    layout && `${formatSize(layout)}${fn.kind === 'entry' ? `, at offset ${layout.offset}` : ''}.`
  );
}

function formatRole(binding: VariableBinding, name: string): string {
  const { kind, space, count, scope } = binding;
  const noun = space === 'reg' ? 'register' : `\`.${space}\` variable`;
  if (kind !== 'variable') {
    return `A ${kind === 'return' ? 'result' : 'parameter'} of \`${scope.function?.id.name}\`.`;
  }
  if (count === null) return `A ${noun}.`;
  if (name !== binding.name) return `A ${noun} of the range \`${binding.name}<${count}>\`.`;
  return count === 0 ? 'An empty range.' : `The ${noun}s \`${name}0\` to \`${name}${count - 1}\`.`;
}

export function describeBinding(module: Module, binding: Binding, name: string): HoverContent {
  const { leadingComments, ...declaration } = isolateDeclaration(binding) as Node & Commented;
  const code = format(declaration as Node)
    .trim()
    .slice(0, MAX_CODE_LENGTH);
  if (!isVariable(binding)) return { code, paragraphs: [toSentence(`a ${formatDetail(binding)}`)] };
  return {
    code,
    paragraphs: [`${formatRole(binding, name)} ${formatLayout(module, binding) ?? ''}`.trim()],
  };
}
