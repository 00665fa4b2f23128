import * as isa from '@ptx/isa-table';
import { findForm, describeOperands, getParsedInstruction } from '../forms.ts';
import { describeAvailability, describeModifier, toSentence } from '../descriptions.ts';
import { getPlatform, type CursorContext, type PartialInstruction } from '../cursor-context.ts';
import type { HoverContent } from './hover-types.ts';

const MAX_VALUE_COUNT = 20;

function formatSlot({ name, values }: isa.SlotInfo): string {
  const displayed = values.slice(0, MAX_VALUE_COUNT).map((value) => `.${value}`);
  if (values.length > MAX_VALUE_COUNT) displayed.push('…');
  return `.${name} = { ${displayed.join(', ')} }`;
}

function formatRequirement(requirement: isa.Requirement): string {
  return toSentence(`${requirement.feature} needs ${describeAvailability(requirement)}`);
}

function formatRetirement({ feature, kind, version, targets, advice }: isa.Retirement): string {
  const targetSuffix = targets.length > 0 ? ` on ${targets.join(', ')}` : '';
  return toSentence(
    `${feature} is ${kind} from PTX ${version}${targetSuffix}${advice ? `: ${advice}` : ''}`,
  );
}

export function describeInstructionHover(
  context: CursorContext,
  partial: PartialInstruction,
): HoverContent | undefined {
  const form = findForm(context, partial);
  if (!form) {
    const info = isa.lookupInstruction(partial.opcode.text);
    return info && { code: info.syntax, paragraphs: [info.summary], url: info.url };
  }
  const node = getParsedInstruction(context);
  const requirements = node ? isa.requirementsOf(node, getPlatform(context)) : [];
  const operands = describeOperands(context, partial, form).map(
    ({ name, takes }) => `${name}: ${takes}`,
  );
  return {
    code: [form.syntax, ...form.slots.map(formatSlot), ...operands].join('\n'),
    paragraphs: [
      form.summary,
      ...(requirements.length > 0
        ? requirements.map(formatRequirement)
        : [`Needs ${describeAvailability(form)}.`]),
      ...(node ? isa.retirementsOf(node) : form.retirements).map(formatRetirement),
    ],
    url: form.url,
  };
}

export function describeModifierHover(
  context: CursorContext,
  partial: PartialInstruction,
  modifier: string,
): HoverContent | undefined {
  const form = findForm(context, partial);
  const description = describeModifier(modifier);
  if (!form) return description ? { code: `.${modifier}`, paragraphs: [description] } : undefined;

  // Slots that accept the same value, as the two types of `cvt` do, are assigned from left to right.
  const earlier = context.precedingTokens.slice(0, -1).map(({ text }) => text.slice(1));
  const unassignedSlots = [...form.slots];
  const assignSlot = (value: string) => {
    const index = unassignedSlots.findIndex(({ values }) => values.includes(value));
    return index < 0 ? undefined : unassignedSlots.splice(index, 1)[0];
  };
  earlier.forEach(assignSlot);
  const slot = assignSlot(modifier);
  if (!slot && !description && form.mnemonic.split('.').includes(modifier)) {
    return describeInstructionHover(context, partial);
  }

  const node = getParsedInstruction(context);
  const requirements = node ? isa.requirementsOf(node, getPlatform(context)) : form.requirements;
  const modifierRequirements = requirements.filter(
    (requirement) => requirement.modifier === modifier,
  );
  return {
    code: slot ? `${form.syntax}\n${formatSlot(slot)}` : form.syntax,
    paragraphs: [
      `\`.${modifier}\`: ${description ?? `A modifier of \`${form.mnemonic}\`. ${form.summary}`}`,
      ...form.constraints.filter((rule) => rule.includes(`\`.${modifier}\``)).map(toSentence),
      ...(modifierRequirements.length > 0
        ? modifierRequirements.map(formatRequirement)
        : [`This form needs ${describeAvailability(form)}.`]),
    ],
    url: form.url,
  };
}
