import { build, type Instruction } from '@ptx/ast';
import * as isa from '@ptx/isa-table';
import { getPlatform, type CursorContext, type PartialInstruction } from './cursor-context.ts';

export function getParsedInstruction({ child }: CursorContext): Instruction | undefined {
  return child?.type === 'Instruction' ? child : undefined;
}

/** Returns the forms that match the typed modifiers on the file's target, or else on any target. */
export function findCandidateForms(
  context: CursorContext,
  partial: PartialInstruction,
): readonly isa.FormInfo[] {
  const forms = isa.formsFor(partial.opcode.text, partial.modifiers, getPlatform(context));
  return forms.length > 0 ? forms : isa.formsFor(partial.opcode.text, partial.modifiers);
}

/** Returns the form that the instruction matches, or else the first candidate. */
export function findForm(
  context: CursorContext,
  partial: PartialInstruction,
): isa.FormInfo | undefined {
  const node = getParsedInstruction(context);
  return (node && isa.formOf(node)) ?? findCandidateForms(context, partial)[0];
}

/** Builds the instruction with a placeholder for each required operand of `form`. */
function buildWithPlaceholders(
  { opcode, modifiers }: PartialInstruction,
  form: isa.FormInfo,
): Instruction {
  const required = form.operands.filter(({ optional }) => !optional);
  const roles = new Map(required.map(({ position, role }) => [position, role]));
  const operands = [...roles.values()].map((role) =>
    role === 'address' ? build.address('x') : 'x',
  );
  return { ...build.instruction('nop', operands), opcode: opcode.text, modifiers };
}

/** Returns the operands of `form`, with exact types and lengths if the modifiers are complete. */
export function describeOperands(
  context: CursorContext,
  partial: PartialInstruction,
  form: isa.FormInfo,
): isa.OperandInfo[] {
  const specs = [getParsedInstruction(context), buildWithPlaceholders(partial, form)].flatMap(
    (node) => {
      if (!node || isa.formOf(node)?.syntax !== form.syntax) return [];
      return isa.signaturesOf(node)[0]?.operands ?? [];
    },
  );
  return form.operands.map((operand) => {
    const spec = specs.find(({ name }) => name === operand.name);
    return spec ? { ...operand, takes: isa.formatOperandSpec(spec) } : operand;
  });
}
