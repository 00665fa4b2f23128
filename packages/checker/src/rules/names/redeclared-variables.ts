import { isVariable, type VariableBinding } from '@ptx/analysis';
import { describeShape, isUnsized, isSameShape, type Shape } from '../../describe.ts';
import { defineRule } from '../../rule.ts';
import { createDeclarationSpan, formatCode } from '../../message-format.ts';

/** Checks that a module variable has one definition, which matches its `.extern` declarations. */
export const variableRedeclarationRule = defineRule({
  codes: ['duplicate-name', 'declaration-mismatch'],
  runsOnNewerVersions: true,
  create(context) {
    /** The most complete declaration of each name that is declared more than once. */
    const primaryDeclarations = new Map<string, VariableBinding>();
    return {
      declare(binding) {
        if (!isVariable(binding) || binding.scope.depth > 0 || !isVariable(binding.previous))
          return;
        const existing = primaryDeclarations.get(binding.name) ?? binding.previous;
        const isMoreComplete = isExtern(existing) && (!isExtern(binding) || isUnsized(existing));
        primaryDeclarations.set(binding.name, isMoreComplete ? binding : existing);
        const name = formatCode(binding.name);
        const details = { related: [createDeclarationSpan(existing)] };
        if (!isExtern(existing) && !isExtern(binding)) {
          return context.reportError('duplicate-name', binding.id, `${name} is already declared`, {
            ...details,
            data: { name: binding.name },
          });
        }
        const reason = findMismatch(existing, binding);
        if (reason)
          context.reportError('declaration-mismatch', binding.id, `${name} ${reason}`, details);
      },
    };
  },
});

function getLinkage({ node }: VariableBinding): string | null {
  return node.type === 'VariableDeclaration' ? node.linkage : null;
}

function isExtern(binding: VariableBinding): boolean {
  return getLinkage(binding) === 'extern';
}

function findMismatch(existing: VariableBinding, binding: VariableBinding): string | undefined {
  if (getLinkage(binding) === null) {
    return 'was declared `.extern`, so its definition must be `.visible`, `.weak` or `.common`';
  }
  const [expected, actual] = [getInitializedShape(existing), getInitializedShape(binding)];
  const isOpen = isUnsized(expected) || isUnsized(actual);
  if (
    isOpen
      ? isSameShape(removeFirstDimension(expected), removeFirstDimension(actual))
      : isSameShape(expected, actual)
  )
    return undefined;
  return `is ${describeShape(actual)} here, but was declared ${describeShape(expected)}`;
}

/** Returns the shape of a variable, with an unspecified size taken from its initializer. */
function getInitializedShape(binding: VariableBinding): Shape {
  const initializer = binding.declarator?.initializer;
  if (!isUnsized(binding) || initializer?.type !== 'InitializerList') return binding;
  return { ...binding, dimensions: binding.dimensions.with(0, initializer.elements.length) };
}

function removeFirstDimension(shape: Shape): Shape {
  return { ...shape, dimensions: shape.dimensions.map((size, index) => (index ? size : null)) };
}
