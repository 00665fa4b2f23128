import { families } from './families/index.ts';
import { type FormGroup, getOpcode, splitEntry } from './notation/entry.ts';
import type { Family } from './notation/family.ts';
import type { Form } from './notation/form.ts';

/** The table entry of one mnemonic. Its notation is parsed on first use. */
export interface Entry {
  readonly mnemonic: string;
  /** The words of the mnemonic after the opcode. */
  readonly words: readonly string[];
  readonly families: Family[];
  groups?: readonly FormGroup[];
  forms?: readonly Form[];
}

let byOpcode: ReadonlyMap<string, readonly Entry[]> | undefined;

function getEntriesByOpcode(): ReadonlyMap<string, readonly Entry[]> {
  if (byOpcode) return byOpcode;
  const index = new Map<string, Entry[]>();
  for (const family of families) {
    for (const mnemonic of Object.keys(family.entries)) {
      const opcode = getOpcode(mnemonic);
      const entries = index.get(opcode) ?? [];
      const existing = entries.find((entry) => entry.mnemonic === mnemonic);
      if (existing) existing.families.push(family);
      else entries.push({ mnemonic, words: mnemonic.split('.').slice(1), families: [family] });
      index.set(opcode, entries);
    }
  }
  return (byOpcode = index);
}

export function getEntries(opcode: string): readonly Entry[] {
  return getEntriesByOpcode().get(opcode) ?? [];
}

/** Returns the entries whose mnemonic words all appear in `modifiers`, longest mnemonic first. */
export function findMatchingEntries(opcode: string, modifiers: readonly string[]): Entry[] {
  return getEntries(opcode)
    .filter(({ words }) => words.every((word) => modifiers.includes(word)))
    .sort((a, b) => b.words.length - a.words.length);
}

export function getEntryGroups(entry: Entry): readonly FormGroup[] {
  return (entry.groups ??= entry.families.flatMap((family) => splitEntry(entry.mnemonic, family)));
}

export function getEntryForms(entry: Entry): readonly Form[] {
  return (entry.forms ??= getEntryGroups(entry).flatMap((group) => group.getForms()));
}

export function getMnemonicForms(mnemonic: string): readonly Form[] {
  const entry = getEntries(getOpcode(mnemonic)).find((existing) => existing.mnemonic === mnemonic);
  return entry ? getEntryForms(entry) : [];
}

/** Returns every opcode (the part of an instruction name before the first dot), sorted. */
export function listOpcodes(): string[] {
  return [...getEntriesByOpcode().keys()].sort();
}

/** Returns every mnemonic, such as `add` and `mad.cc`, sorted. */
export function listMnemonics(): string[] {
  return [...getEntriesByOpcode().values()]
    .flatMap((entries) => entries.map((entry) => entry.mnemonic))
    .sort();
}
