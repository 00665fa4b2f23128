import type { Declarator, FieldInitializer, Initializer, InitializerList } from '@ptx/ast';
import type { Span, VariableDeclaration } from '@ptx/ast';
import { describeShape, isOpaque } from '../../describe.ts';
import { defineRule } from '../../rule.ts';
import { formatCount, formatCode } from '../../message-format.ts';
import {
  INITIALIZER_CODES,
  type InitializerContext,
  type Variable,
} from './initializer-context.ts';
import { checkFields } from './initializer-fields.ts';
import { checkValue } from './initializer-values.ts';

type Element = number | Initializer | FieldInitializer;

/** Checks that an initializer matches the shape and the type of its variable. */
export const initializerRule = defineRule({
  codes: INITIALIZER_CODES,
  create: (context) => ({
    VariableDeclaration(declaration) {
      for (const declarator of declaration.declarators) {
        const { initializer } = declarator;
        if (initializer === null) continue;
        const errorMessage = findPlacementError(declaration, declarator);
        if (errorMessage) context.reportError('initializer-not-allowed', initializer, errorMessage);
        else checkLevel(context, { declaration, declarator }, initializer, initializer, 0);
      }
    },
  }),
});

function findPlacementError(
  { space, linkage }: VariableDeclaration,
  { id }: Declarator,
): string | undefined {
  if (space !== 'global' && space !== 'const') {
    return `Only .global and .const variables can have an initializer, and ${formatCode(id.name)} is in .${space}`;
  }
  if (linkage !== 'extern') return undefined;
  return `${formatCode(id.name)} is \`.extern\`, so it cannot have an initializer`;
}

/** `level` counts the braces around `element`. Returns false after the variable's first error. */
function checkLevel(
  context: InitializerContext,
  variable: Variable,
  element: Element,
  outer: Span,
  level: number,
): boolean {
  const { declaration, declarator } = variable;
  const span = typeof element === 'number' ? outer : element;
  const levels = declarator.dimensions.length + (declaration.vector === null ? 0 : 1);
  const list = typeof element !== 'number' && element.type === 'InitializerList' ? element : null;
  if (level >= levels && isOpaque(declaration))
    return checkFields(context, variable, element, span);
  if (level >= levels && !list) return checkValue(context, variable, element, span);
  const errorMessage = findShapeError(variable, list, level, levels);
  if (errorMessage !== undefined || !list) {
    const shape = describeShape({ ...declaration, dimensions: declarator.dimensions });
    context.reportError(
      'initializer-shape',
      span,
      `${formatCode(declarator.id.name)} is ${shape}, ${errorMessage}`,
    );
    return false;
  }
  let hasNumber = false;
  for (const inner of list.elements) {
    // All unboxed numbers have the same result, so only the first one is checked.
    if (typeof inner === 'number' && hasNumber) continue;
    hasNumber ||= typeof inner === 'number';
    if (!checkLevel(context, variable, inner, list, level + 1)) return false;
  }
  return true;
}

function findShapeError(
  { declaration, declarator }: Variable,
  list: InitializerList | null,
  level: number,
  levels: number,
): string | undefined {
  if (level >= levels) return 'so a single value belongs here, without braces';
  if (!list) return 'so a list in braces belongs here';
  const { length } = list.elements;
  const lengthError = `but this list has ${formatCount(length, 'element')}`;
  if (level === declarator.dimensions.length)
    return length === declaration.vector ? undefined : lengthError;
  const size = declarator.dimensions[level];
  if (size) return length <= size ? undefined : lengthError;
  return length === 0 && level === 0 ? 'so an empty list leaves it without a size' : undefined;
}
