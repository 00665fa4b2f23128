import type { Instruction } from '@ptx/ast';
import { expandAvailability, mergeAvailabilities } from './availability.ts';
import { findCommonRemoval, getFormInfo } from './reference/form-info.ts';
import { acceptsModifier } from './match/assign.ts';
import { findNearestMatch } from './match/match.ts';
import { getCandidates, listValidCandidates } from './match/candidate-cache.ts';
import { removeDuplicates } from './notation/text.ts';
import { findMatchingEntries, getEntryForms, getMnemonicForms, listMnemonics } from './table.ts';
import type { FormInfo, InstructionInfo } from './types.ts';

/**
 * Returns the reference data of an instruction.
 *
 * @param name A mnemonic (`mad.cc`), or an opcode with any subset of valid modifiers (`mad.hi.cc.u32`).
 */
export function lookupInstruction(name: string): InstructionInfo | undefined {
  const [opcode = '', ...modifiers] = name.split('.');
  if (getMnemonicForms(name).length > 0) return createInstructionInfo(name);
  const form =
    listValidCandidates(getCandidates({ opcode, modifiers }))[0]?.form ??
    findMatchingEntries(opcode, modifiers)
      .flatMap(getEntryForms)
      .find((candidate) => modifiers.every((modifier) => acceptsModifier(candidate, modifier)));
  return form && createInstructionInfo(form.mnemonic);
}

/** Returns every instruction, sorted by mnemonic. This parses the entire table. */
export function listInstructions(): InstructionInfo[] {
  return listMnemonics().flatMap((mnemonic) => createInstructionInfo(mnemonic) ?? []);
}

/** Returns the form that `node` matches, or `undefined` if its opcode and modifiers match none. */
export function formOf(node: Instruction): FormInfo | undefined {
  const result = findNearestMatch(node);
  return result && getFormInfo(result.candidate.form);
}

function createInstructionInfo(mnemonic: string): InstructionInfo | undefined {
  const allForms = getMnemonicForms(mnemonic);
  const documented = allForms.filter((form) => !form.isUndocumented);
  const forms = (documented.length > 0 ? documented : allForms).map(getFormInfo);
  const [first] = forms;
  if (!first) return undefined;
  const availability = mergeAvailabilities(forms.flatMap(expandAvailability));
  return {
    mnemonic,
    version: availability[0]?.version ?? first.version,
    availability,
    removal: findCommonRemoval(allForms),
    category: first.category,
    summary: first.summary,
    url: first.url,
    syntax: formatSyntax(forms),
    minOperands: Math.min(...forms.map((form) => form.minOperands)),
    maxOperands: Math.max(...forms.map((form) => form.maxOperands)),
    forms,
  };
}

function formatSyntax(forms: readonly FormInfo[]): string {
  const blocks = forms.map(({ syntax, slots }) =>
    [syntax, ...slots.map(({ name, values }) => `  .${name} = { .${values.join(', .')} };`)].join(
      '\n',
    ),
  );
  return removeDuplicates(blocks).join('\n');
}
