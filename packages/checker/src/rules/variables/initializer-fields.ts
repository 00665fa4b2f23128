import type { FieldInitializer, Initializer, Span } from '@ptx/ast';
import { describeOpaqueInitializer, getOpaqueFieldRequirement } from '@ptx/isa-table';
import { evaluateConstant } from '../../constants.ts';
import { findClosestWord, formatSuggestion, formatCode } from '../../message-format.ts';
import type { InitializerContext, Variable } from './initializer-context.ts';

/** Checks the named fields of a texture, sampler or surface. Returns false on an error. */
export function checkFields(
  context: InitializerContext,
  { declaration: { dataType } }: Variable,
  value: number | Initializer | FieldInitializer,
  span: Span,
): boolean {
  const reportFieldError = (span: Span, message: string): false => {
    context.reportError('initializer-field', span, message);
    return false;
  };
  const { fields, keywords } = describeOpaqueInitializer(dataType);
  const unnamedMessage = `A .${dataType} takes named fields in braces, as in \`{ ${fields[0]} = … }\``;
  if (typeof value === 'number') return reportFieldError(span, unnamedMessage);
  // In an array, ptxas accepts a single field in place of an element.
  if (value.type === 'FieldInitializer') return true;
  if (value.type !== 'InitializerList') return reportFieldError(span, unnamedMessage);
  if (value.elements.length > fields.length) {
    return reportFieldError(span, `A .${dataType} has only ${fields.length} fields`);
  }
  return value.elements.every((element) => {
    if (typeof element === 'number') return reportFieldError(span, unnamedMessage);
    if (element.type !== 'FieldInitializer') return reportFieldError(element, unnamedMessage);
    const { field, value: fieldValue } = element;
    if (!fields.includes(field)) {
      const hint = formatSuggestion(findClosestWord(field, fields));
      return reportFieldError(element, `A .${dataType} has no field ${formatCode(field)}${hint}`);
    }
    const requirement = getOpaqueFieldRequirement(field);
    if (requirement) context.checkRequirement(element, requirement);
    if (typeof fieldValue !== 'string') return evaluateConstant(context, fieldValue) !== undefined;
    if (keywords.includes(fieldValue)) return true;
    return reportFieldError(
      element,
      `${formatCode(fieldValue)} is not a mode${formatSuggestion(findClosestWord(fieldValue, keywords))}`,
    );
  });
}
