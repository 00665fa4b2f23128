import { lookupInstruction, type FormInfo } from '@ptx/isa-table';

const modifierLists = new WeakMap<FormInfo, string[]>();

/** Returns the lowercase modifiers that `form` accepts. */
function listModifiers(form: FormInfo): string[] {
  return modifierLists.getOrInsertComputed(form, () => {
    const slotNames = form.slots.map(({ name }) => name);
    const [, ...syntaxWords] = form.syntax.split(' ')[0]!.replace(/[{};]/g, '').split('.');
    const literals = syntaxWords.filter((word) => !slotNames.includes(word));
    const modifiers = [
      ...form.mnemonic.split('.').slice(1),
      ...literals,
      ...form.slots.flatMap(({ values }) => values),
    ];
    return modifiers.map((modifier) => modifier.toLowerCase());
  });
}

/**
 * Whether `form` accepts every modifier of `qualifiedOpcode`, such as `atom.add` or `.bf16`. The
 * last modifier may be incomplete.
 */
export function matchesOpcode(form: FormInfo, qualifiedOpcode: string): boolean {
  const [opcode, ...modifiers] = qualifiedOpcode.toLowerCase().split('.');
  if (opcode && opcode !== form.mnemonic.split('.')[0]) return false;
  return modifiers.every((modifier, index) =>
    listModifiers(form).some((accepted) =>
      index === modifiers.length - 1 ? accepted.startsWith(modifier) : accepted === modifier,
    ),
  );
}

/** Returns the first form of the instruction that `text` names, optionally with modifiers and operands. */
export function findNamedForm(text: string): FormInfo | undefined {
  const [, qualifiedOpcode, rest] = /^(?:@\S+\s+)?([\w.:]+)(.*)$/.exec(text.trim()) ?? [];
  // `add a register` is prose, whereas `add.s32 a, b, c` is an instruction.
  if (!qualifiedOpcode || (rest && !qualifiedOpcode.includes('.') && !/[,;]/.test(rest)))
    return undefined;
  const instruction =
    lookupInstruction(qualifiedOpcode) ?? lookupInstruction(qualifiedOpcode.toLowerCase());
  const forms = instruction?.forms ?? [];
  return forms.find((form) => matchesOpcode(form, qualifiedOpcode)) ?? forms[0];
}
