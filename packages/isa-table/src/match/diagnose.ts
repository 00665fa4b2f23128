import { type Instruction, spelling } from '@ptx/ast';
import { lookupType } from '../facts/data-types.ts';
import { findViolatedRule } from '../notation/evaluate.ts';
import type { Form, Slot } from '../notation/form.ts';
import { formatModifierList, quoteModifier, removeDuplicates } from '../notation/text.ts';
import { getEntries, getEntryForms, listOpcodes } from '../table.ts';
import type { InstructionFault } from '../types.ts';
import {
  assignModifiers,
  indexBySlotName,
  isRedundant,
  findMisorderedModifier,
  findMissingSlots,
  acceptsModifier,
  removeIgnoredModifiers,
} from './assign.ts';
import { createViolation, createViolationError } from './rules.ts';

/** One difference between the modifiers of an instruction and a form. */
type Mismatch =
  | { readonly kind: 'foreign'; readonly modifier: string }
  | { readonly kind: 'surplus' | 'misplaced'; readonly modifier: string; readonly other: string }
  | { readonly kind: 'replace'; readonly modifier: string; readonly slot: Slot }
  | { readonly kind: 'missing'; readonly slot: Slot };

/** The result of matching modifiers against a form. A lower `cost` is a closer match. */
interface PartialMatch {
  readonly form: Form;
  readonly filled: ReadonlyMap<Slot, string>;
  readonly mismatches: readonly Mismatch[];
  readonly cost: number;
}

/** Bounds the search for the closest form on instructions with many invalid modifiers. */
const MAX_MISMATCH_COUNT = 32;

/** Returns the error for the first mismatch between the modifiers of `node` and the closest form. */
export function diagnoseModifiers(node: Instruction): InstructionFault {
  const forms = getEntries(node.opcode).flatMap(getEntryForms);
  const modifiers = removeIgnoredModifiers(forms, node.modifiers);
  const partialMatches = forms.map((form) => matchPartially(form, modifiers, node.operands.length));
  const minCost = Math.min(...partialMatches.map(({ cost }) => cost));
  const nearest = partialMatches.filter(({ cost }) => cost === minCost);
  const [best] = nearest;
  if (!best) {
    const message = `Unknown instruction \`${node.opcode}\``;
    return { code: 'unknown-instruction', message, at: null, candidates: listOpcodes() };
  }
  const [mismatch] = best.mismatches;
  if (mismatch) return createMismatchError(mismatch, best, nearest, node, forms);
  const scope = { form: best.form, slots: indexBySlotName(best.form, best.filled) };
  const rule = findViolatedRule(scope);
  if (rule) return createViolationError(createViolation(rule, scope), node, []);
  const message = `\`${spelling(node)}\` has a modifier that \`${best.form.mnemonic}\` does not take`;
  return { code: 'illegal-modifier', message, at: null, candidates: [] };
}

function matchPartially(
  form: Form,
  modifiers: readonly string[],
  operandCount: number,
): PartialMatch {
  const [bestAssignment] = assignModifiers(form, modifiers).sort(
    (a, b) => findMissingSlots(form, a).length - findMissingSlots(form, b).length,
  );
  const filled = new Map(bestAssignment);
  const mismatches = bestAssignment ? [] : assignGreedily(form, modifiers, filled);
  for (const slot of findMissingSlots(form, filled)) {
    const index = mismatches.findIndex((mismatch) => canSubstituteForSlot(mismatch, slot));
    const replaced = mismatches[index];
    if (replaced?.kind === 'foreign') mismatches[index] = { ...replaced, kind: 'replace', slot };
    else mismatches.push({ kind: 'missing', slot });
  }
  const positions = removeDuplicates(form.parameters.map(({ position }) => position)).length;
  const cost =
    mismatches.reduce((sum, mismatch) => sum + getMismatchCost(mismatch), 0) +
    (findViolatedRule({
      form,
      slots: indexBySlotName(form, filled),
      isPartial: mismatches.length > 0,
    })
      ? 6
      : 0) +
    (operandCount > positions ? 1 : 0) +
    (form.isUndocumented ? 1 : 0);
  return { form, filled, mismatches, cost };
}

function assignGreedily(form: Form, modifiers: readonly string[], filled: Map<Slot, string>) {
  const mismatches: Mismatch[] = [];
  for (const modifier of modifiers) {
    if (mismatches.length > MAX_MISMATCH_COUNT) break;
    if (isRedundant(form, modifier, [...filled.values()])) continue;
    const slots = form.slots.filter((slot) => slot.values.includes(modifier));
    const free = slots.find((slot) => !filled.has(slot));
    const occupiedSlot = slots.at(-1);
    if (free) {
      const other = findMisorderedModifier(form, filled, free, modifier);
      if (other !== undefined) mismatches.push({ kind: 'misplaced', modifier, other });
      filled.set(free, modifier);
    } else if (occupiedSlot)
      mismatches.push({ kind: 'surplus', modifier, other: filled.get(occupiedSlot) ?? '' });
    else mismatches.push({ kind: 'foreign', modifier });
  }
  return mismatches;
}

/** An unexpected type can only be a typo for a type slot; any other modifier can be one for any slot. */
function canSubstituteForSlot(mismatch: Mismatch, slot: Slot): boolean {
  if (mismatch.kind !== 'foreign') return false;
  return !lookupType(mismatch.modifier) || !!lookupType(slot.values[0] ?? '');
}

function getMismatchCost(mismatch: Mismatch): number {
  const changesMnemonic = 'slot' in mismatch && mismatch.slot.kind === 'word';
  const changesType =
    'modifier' in mismatch && mismatch.kind !== 'misplaced' && lookupType(mismatch.modifier);
  const base = { misplaced: 4, surplus: 8, missing: 9, foreign: 10, replace: 10 }[mismatch.kind];
  return base + (changesMnemonic ? 3 : 0) + (changesType ? 2 : 0);
}

function createMismatchError(
  mismatch: Mismatch,
  { form, filled }: PartialMatch,
  nearest: readonly PartialMatch[],
  node: Instruction,
  forms: readonly Form[],
): InstructionFault {
  const expected = nearest.flatMap(({ mismatches: [other] }) =>
    other?.kind === mismatch.kind &&
    'slot' in other &&
    getMismatchModifier(other) === getMismatchModifier(mismatch)
      ? other.slot.values
      : [],
  );
  const isWord = 'slot' in mismatch && mismatch.slot.kind === 'word';
  const name = `\`${isWord ? node.opcode : form.mnemonic}\``;
  if (mismatch.kind === 'missing') {
    const message = `\`${spelling(node)}\` needs ${formatModifierChoices(expected)}`;
    return { code: 'missing-modifier', message, at: null, candidates: [] };
  }
  const { modifier } = mismatch;
  const quoted = quoteModifier(modifier);
  const modifierIndex = node.modifiers.lastIndexOf(modifier);
  if (mismatch.kind === 'misplaced') {
    const message = `${quoted} must precede ${quoteModifier(mismatch.other)} in ${name}`;
    return { code: 'modifier-order', message, at: modifierIndex, candidates: [] };
  }
  if (mismatch.kind === 'surplus') {
    const message =
      mismatch.other === modifier
        ? `${quoted} is repeated in ${name}`
        : `${quoted} cannot be combined with ${quoteModifier(mismatch.other)} in ${name}`;
    return { code: 'conflicting-modifiers', message, at: modifierIndex, candidates: [] };
  }
  const siblings = forms.filter((other) => acceptsModifier(other, modifier));
  const isKnown = siblings.length > 0 || lookupType(modifier) !== undefined;
  const code = isKnown ? 'illegal-modifier' : 'unknown-modifier';
  if (mismatch.kind === 'replace') {
    const message = `${name} takes ${formatModifierList(expected)} here, not ${quoted}`;
    return { code, message, at: modifierIndex, candidates: isKnown ? [] : expected };
  }
  const sameMnemonicForms = siblings.filter(({ mnemonic }) => mnemonic === form.mnemonic);
  const conflictingModifiers = [...filled.values()].filter(
    (other) => !sameMnemonicForms.some((sibling) => acceptsModifier(sibling, other)),
  );
  const conflictingModifier =
    conflictingModifiers.find((other) => lookupType(other)) ?? conflictingModifiers[0];
  if (sameMnemonicForms.length > 0 && conflictingModifier !== undefined) {
    const message = `${quoted} cannot be combined with ${quoteModifier(conflictingModifier)} in ${name}`;
    return { code: 'conflicting-modifiers', message, at: modifierIndex, candidates: [] };
  }
  const rest = spelling({ ...node, modifiers: [...filled.values()] });
  const free = nearest.flatMap((other) => other.form.slots.filter((s) => !other.filled.has(s)));
  return {
    code,
    message: `${isKnown ? `\`${rest}\`` : name} takes no ${quoted}`,
    at: modifierIndex,
    candidates: isKnown ? [] : free.flatMap((slot) => (slot.isUndocumented ? [] : slot.values)),
  };
}

function getMismatchModifier(mismatch: Mismatch): string | undefined {
  return 'modifier' in mismatch ? mismatch.modifier : undefined;
}

function formatModifierChoices(values: readonly string[]): string {
  const isType = removeDuplicates(values).length > 1 && values.every((value) => lookupType(value));
  return `${isType ? 'a type: ' : ''}${formatModifierList(values)}`;
}
