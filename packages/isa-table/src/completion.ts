import { isDeprecationInEffect, isAvailable } from './facts/targets.ts';
import { getFormInfo } from './reference/form-info.ts';
import {
  assignModifiers,
  type Assignment,
  indexBySlotName,
  findMisorderedModifier,
  findMissingSlots,
} from './match/assign.ts';
import { ANY_PLATFORM } from './match/match.ts';
import { findViolatedRule, isClauseApplicable } from './notation/evaluate.ts';
import type { Form, Slot } from './notation/form.ts';
import { getEntries, getEntryForms } from './table.ts';
import type { FormInfo, ModifierChoice, Platform } from './types.ts';

/** Returns the forms to which `opcode` and `modifiers` can be completed on `platform`. */
export function formsFor(
  opcode: string,
  modifiers: readonly string[],
  platform: Platform = ANY_PLATFORM,
): FormInfo[] {
  return listDocumentedForms(opcode)
    .filter((form) =>
      assignModifiers(form, modifiers).some((filled) => canCompleteForm(form, filled, platform)),
    )
    .map(getFormInfo);
}

/** Returns the modifiers that can follow `modifiers` in an instruction that `platform` supports. */
export function nextModifiers(
  opcode: string,
  modifiers: readonly string[],
  platform: Platform = ANY_PLATFORM,
): ModifierChoice[] {
  const choices = new Map<string, ModifierChoice>();
  for (const form of listDocumentedForms(opcode)) {
    for (const filled of assignModifiers(form, modifiers)) {
      for (const slot of form.slots.filter(
        (candidate) => !candidate.isUndocumented && !filled.has(candidate),
      )) {
        for (const modifier of slot.values) {
          if (choices.has(modifier) || !canAddModifier(form, filled, slot, modifier, platform))
            continue;
          choices.set(modifier, { modifier, slot: slot.kind === 'word' ? modifier : slot.name });
        }
      }
    }
  }
  return [...choices.values()];
}

/** Whether `platform` supports at least one form of `opcode`. */
export function isOpcodeAvailable(opcode: string, platform: Platform): boolean {
  return listDocumentedForms(opcode).some((form) => canCompleteForm(form, new Map(), platform));
}

function listDocumentedForms(opcode: string): Form[] {
  return getEntries(opcode)
    .flatMap(getEntryForms)
    .filter((form) => !form.isUndocumented);
}

function canAddModifier(
  form: Form,
  filled: Assignment,
  slot: Slot,
  modifier: string,
  platform: Platform,
) {
  return (
    findMisorderedModifier(form, filled, slot, modifier) === undefined &&
    canCompleteForm(form, new Map(filled).set(slot, modifier), platform)
  );
}

/** Whether the required slots can be filled without violating a rule or a version constraint. */
export function canCompleteForm(form: Form, filled: Assignment, platform: Platform): boolean {
  const scope = { form, slots: indexBySlotName(form, filled), isPartial: true, platform };
  const isUnavailable = form.versionConstraints.some(
    (constraint) =>
      (constraint.kind === 'since'
        ? !isAvailable(constraint, platform)
        : constraint.kind === 'removed' && isDeprecationInEffect(constraint, platform)) &&
      isClauseApplicable(constraint, scope),
  );
  if (isUnavailable || findViolatedRule(scope)) return false;
  const [slot] = findMissingSlots(form, filled);
  return (
    !slot || slot.values.some((modifier) => canAddModifier(form, filled, slot, modifier, platform))
  );
}
