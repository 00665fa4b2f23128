import { canCompleteForm } from './completion.ts';
import type { Assignment } from './match/assign.ts';
import { ANY_PLATFORM } from './match/match.ts';
import type { Form } from './notation/form.ts';
import { getEntries, getEntryForms, listOpcodes } from './table.ts';

/** The conditions of {@link hasMatchingForm}. */
export interface FormFilter {
  readonly isOpcode: (opcode: string) => boolean;
  /** Each must accept a different modifier, in this order. */
  readonly types: readonly ((modifier: string) => boolean)[];
  /** Each must accept one of the modifiers. */
  readonly modifiers: readonly ((modifier: string) => boolean)[];
}

/** Returns true if some valid combination of an opcode and modifiers satisfies `filter`. */
export function hasMatchingForm(filter: FormFilter): boolean {
  return listOpcodes()
    .filter(filter.isOpcode)
    .some((opcode) =>
      getEntries(opcode)
        .flatMap(getEntryForms)
        .some((form) => canSatisfyFilter(form, filter)),
    );
}

function canSatisfyFilter(form: Form, { types, modifiers }: FormFilter): boolean {
  const tests = [...types, ...modifiers];
  if (!tests.every((test) => form.slots.some(({ values }) => values.some(test)))) return false;

  function assignFrom(testIndex: number, filled: Assignment, minSlotIndex: number): boolean {
    const test = tests[testIndex];
    if (!test) return canCompleteForm(form, filled, ANY_PLATFORM);
    const isType = testIndex < types.length;
    if (!isType && filled.values().some(test)) {
      if (assignFrom(testIndex + 1, filled, 0)) return true;
    }
    return form.slots.some(
      (slot, slotIndex) =>
        !filled.has(slot) &&
        (!isType || slotIndex >= minSlotIndex) &&
        slot.values.some(
          (value) =>
            test(value) && assignFrom(testIndex + 1, new Map(filled).set(slot, value), slotIndex),
        ),
    );
  }
  return assignFrom(0, new Map(), 0);
}
