import { integerValue, type DataValue, type DwarfData, type SectionData } from '@ptx/ast';
import { featureRemovals, featureRequirements, lookupDirective } from '@ptx/isa-table';
import { evaluateConstant } from '../../constants.ts';
import { defineRule, type Context } from '../../rule.ts';
import { findWordSpan } from '../../spans.ts';
import { formatCode } from '../../message-format.ts';

type SectionContext = Context<'invalid-section-data'>;

const BITS = new Map([
  ['b8', 8],
  ['b16', 16],
  ['b32', 32],
  ['b64', 64],
  ['byte', 8],
  ['4byte', 32],
  ['quad', 64],
]);

/** Checks the data types and value ranges in debug sections. */
export const sectionRule = defineRule({
  codes: ['invalid-section-data'],
  create(context) {
    let hasDwarf = false;
    return {
      Section(node) {
        if (
          !context.checkRequirement(
            findWordSpan(context.module, node, '.section'),
            lookupDirective('section'),
          )
        )
          return;
        for (const entry of node.entries) {
          if (entry.type === 'SectionData') checkData(context, entry, entry.dataType);
          else if (entry.type === 'Label')
            context.checkRequirement(entry, featureRequirements.sectionLabel);
        }
      },
      DwarfSection(node) {
        if (!hasDwarf) context.checkDeprecation(node, featureRemovals.dwarfDirective);
        hasDwarf = true;
      },
      DwarfData(node) {
        if (hasDwarf) return checkData(context, node, node.width);
        hasDwarf = true;
        context.reportError(
          'invalid-section-data',
          node,
          'Data must follow an `@@DWARF .section` line',
        );
      },
    };
  },
});

function checkData(context: SectionContext, node: SectionData | DwarfData, type: string): void {
  const bits = BITS.get(type);
  if (bits === undefined) {
    const message = `A section holds .b8, .b16, .b32 or .b64, not .${type}`;
    return context.reportError(
      'invalid-section-data',
      findWordSpan(context.module, node, `.${type}`),
      message,
    );
  }
  // ptxas silently truncates a value to 32 bits.
  const limit = bits < 32 ? 1 << bits : Infinity;
  for (const value of node.values) {
    if (typeof value === 'number' && value >= 0 && value < limit) continue;
    if (!checkValue(context, node, value, bits, limit)) return;
  }
}

function checkValue(
  context: SectionContext,
  node: SectionData | DwarfData,
  value: DataValue,
  bits: number,
  limit: number,
): boolean {
  if (
    typeof value === 'number' ||
    value.type === 'IntegerLiteral' ||
    value.type === 'UnaryExpression'
  ) {
    if (typeof value !== 'number' && !checkSign(context, value)) return false;
    const number = typeof value === 'number' ? value : evaluateConstant(context, value)?.value;
    if (number === undefined) return false;
    const span =
      typeof value === 'number' ? findWordSpan(context.module, node, `${Math.abs(value)}`) : value;
    if (number < limit && number >= -(2 ** (bits - 1))) {
      return (
        number >= 0 || context.checkRequirement(span, featureRequirements.sectionNegativeNumber)
      );
    }
    context.reportError('invalid-section-data', span, `${number} does not fit in ${bits} bits`);
    return false;
  }
  if (bits < 32) {
    context.reportError(
      'invalid-section-data',
      value,
      `An address needs 32 or 64 bits, not ${bits}`,
    );
    return false;
  }
  if (value.type === 'LabelDifference')
    return context.checkRequirement(value, featureRequirements.sectionLabelDifference);
  return (
    value.type !== 'OffsetExpression' ||
    context.checkRequirement(value, featureRequirements.sectionLabelOffset)
  );
}

/** ptxas accepts `-` only before a signed literal: below 2^63 and without a `U` suffix. */
function checkSign(context: SectionContext, value: Exclude<DataValue, number>): boolean {
  if (value.type !== 'UnaryExpression' || value.argument.type !== 'IntegerLiteral') return true;
  const { raw } = value.argument;
  if (!raw.endsWith('U') && BigInt.asUintN(64, integerValue({ raw })) < 2n ** 63n) return true;
  const message = `${formatCode(raw)} is unsigned, so it takes no \`-\` in a section`;
  context.reportError('invalid-section-data', value, message);
  return false;
}
