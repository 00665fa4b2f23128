import { build, type Instruction, isOperand, type Operand } from '@ptx/ast';
import { decode } from './decode.ts';
import { getLayouts, type Position } from './match/layout.ts';
import { matchInstruction } from './match/match.ts';
import type { Form, Slot } from './notation/form.ts';
import { formatList, removeDuplicates } from './notation/text.ts';
import { getMnemonicForms } from './table.ts';
import type { EncodableInstruction } from './decoded-instruction.ts';

/** The fields of a decoded instruction whose value is not `undefined`, `null` or `false`. */
type Fields = ReadonlyMap<string, unknown>;

/**
 * Builds an instruction from its decoded fields, with the modifiers in the order of the PTX manual.
 *
 * @throws TypeError if no form has these modifiers and operands.
 *
 * @example
 * ```ts
 * import { build, spelling } from '@ptx/ast';
 * import { encode } from '@ptx/isa-table';
 *
 * const register = build.identifier('%r1');
 * console.log(spelling(encode({ mnemonic: 'not', type: 'b32', d: register, a: register })));
 * ```
 */
export function encode(view: EncodableInstruction): Instruction {
  const { mnemonic, guard = null } = view;
  const fields = collectFields(view);
  const forms = getMnemonicForms(mnemonic);
  const names = [...fields.keys()];
  let rejectedNode: Instruction | undefined;
  for (const form of forms) {
    if (!names.every((name) => acceptsField(form, name, fields))) continue;
    const layout = getLayouts(form).find(({ presentOperands }) =>
      form.parameters.every(({ name }) => presentOperands.has(name) === fields.has(name)),
    );
    if (!layout) continue;
    const modifiers = form.slots
      .map((slot) => getSlotModifier(slot, fields))
      .filter((modifier) => modifier !== undefined);
    const operands = layout.positions.map((parts) => assembleOperand(parts, fields));
    const node = build.instruction([form.opcode, ...modifiers].join('.'), operands, { guard });
    if (decode(node)?.mnemonic === mnemonic) return node;
    rejectedNode ??= node;
  }
  throw new TypeError(
    `Cannot encode \`${mnemonic}\`: ${formatEncodingError(fields, forms, rejectedNode)}`,
  );
}

function collectFields(view: object): Fields {
  const fields = new Map<string, unknown>();
  for (const name of Object.keys(view)) {
    const value = (view as Record<string, unknown>)[name] ?? false;
    if (value !== false && name !== 'mnemonic' && name !== 'guard') fields.set(name, value);
  }
  return fields;
}

function getSlotModifier({ kind, name, values }: Slot, fields: Fields): string | undefined {
  const value = fields.get(name);
  if (kind === 'word' || (kind === 'flag' && value === true)) return values[0];
  return kind === 'choice' ? values.find((candidate) => candidate === value) : undefined;
}

/** Returns the names of the fields that no form in `forms` accepts. */
function findUnexpectedFields(fields: Fields, forms: readonly Form[]): string[] {
  return [...fields.keys()].filter(
    (name) => !forms.some((form) => acceptsField(form, name, fields)),
  );
}

function acceptsField({ slots, parameters }: Form, name: string, fields: Fields): boolean {
  const slot = slots.find((candidate) => candidate.name === name);
  if (slot) return getSlotModifier(slot, fields) !== undefined;
  return parameters.some((parameter) => parameter.name === name) && isOperand(fields.get(name));
}

function assembleOperand(parts: Position, fields: Fields): Operand {
  const operands = parts.map(({ name }) => fields.get(name) as Operand);
  const [first, second] = operands as [Operand, Operand?];
  if (!second) return first;
  if (parts[0]?.enclosure !== 'pair') return build.compoundAddress(operands);
  if (second.type === 'Identifier' || second.type === 'Sink')
    return build.operandPair(first, second);
  throw new TypeError(`Operand ${parts[1]?.name ?? ''} must be a register or \`_\``);
}

function formatEncodingError(
  fields: Fields,
  forms: readonly Form[],
  rejectedNode?: Instruction,
): string {
  if (forms.length === 0) return 'there is no such mnemonic';
  const match = rejectedNode && matchInstruction(rejectedNode);
  if (match && 'message' in match) return match.message;
  const [unexpectedField] = findUnexpectedFields(fields, forms);
  if (unexpectedField !== undefined) {
    const slots = forms.flatMap((form) =>
      form.slots.filter(({ name }) => name === unexpectedField),
    );
    const values = slots.flatMap((slot) => (slot.kind === 'flag' ? 'true' : slot.values));
    if (values.length > 0)
      return `\`${unexpectedField}\` must be ${formatList(removeDuplicates(values))}`;
    const isOperandName = forms.some((form) =>
      form.parameters.some(({ name }) => name === unexpectedField),
    );
    return isOperandName
      ? `\`${unexpectedField}\` must be an operand node`
      : `it has no field \`${unexpectedField}\``;
  }
  const matchingForms = forms.filter((form) => findUnexpectedFields(fields, [form]).length === 0);
  if (matchingForms.length === 0)
    return `no form has ${formatList([...fields.keys()], 'and')} as presentOperands`;
  return `its operands are ${formatList(removeDuplicates(matchingForms.map((form) => `\`${form.operandText}\``)))}`;
}
