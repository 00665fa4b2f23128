import { lookupType } from '../facts/data-types.ts';
import { lookupStateSpace } from '../facts/state-spaces.ts';
import type { Form, Slot } from '../notation/form.ts';

/** The modifier in each filled slot, in the order written. */
export type Assignment = ReadonlyMap<Slot, string>;

/** ptxas accepts these modifiers on any instruction, and ignores them where they do not apply. */
const IGNORED_MODIFIERS =
  `acc::f16 acc::f32 b2 b4x16_p64 b6x16_p32 b8x16 box_dim element_stride elemtype
fill_mode finite global_address global_dim global_stride infinite interleave_layout normal notanumber
number rank subnormal swizzle_atomicity swizzle_mode`.split(/\s/);

/** Returns every assignment of the modifiers to slots of `form`. Required slots may remain unfilled. */
export function assignModifiers(form: Form, written: readonly string[]): Assignment[] {
  const modifiers = removeRepeatedModifiers(form, written);
  const assignments: Assignment[] = [];
  const filled = new Map<Slot, string>();
  const assignFromIndex = (index: number): void => {
    const modifier = modifiers[index];
    if (modifier === undefined) {
      assignments.push(new Map(filled));
      return;
    }
    for (const slot of form.slots) {
      // Stores the table's string, because a slice of the source would retain the entire source text.
      const valueIndex = slot.values.indexOf(modifier);
      const value = valueIndex < 0 ? undefined : slot.values[valueIndex];
      if (value === undefined || filled.has(slot)) continue;
      if (findMisorderedModifier(form, filled, slot, modifier) !== undefined) continue;
      filled.set(slot, value);
      assignFromIndex(index + 1);
      filled.delete(slot);
    }
  };
  assignFromIndex(0);
  return assignments;
}

/** Whether `modifier` is an allowed repetition of one in `earlier`. */
export function isRedundant(form: Form, modifier: string, earlier: readonly string[]): boolean {
  return form.repeatable.includes(modifier) && earlier.includes(modifier);
}

function removeRepeatedModifiers(form: Form, written: readonly string[]): string[] {
  const retained: string[] = [];
  for (const modifier of written)
    if (!isRedundant(form, modifier, retained)) retained.push(modifier);
  return retained;
}

export function isIgnorableModifier(modifier: string): boolean {
  return IGNORED_MODIFIERS.includes(modifier);
}

/** Removes the modifiers that ptxas ignores, except those that one of `forms` accepts. */
export function removeIgnoredModifiers(
  forms: readonly Form[],
  modifiers: readonly string[],
): string[] {
  const isInName = (modifier: string): boolean =>
    forms.every(({ slots }) => slots.some((slot) => slot.inName && slot.values.includes(modifier)));
  const splitsName = (index: number): boolean => modifiers.slice(index + 1).some(isInName);
  return modifiers.filter(
    (modifier, index) =>
      !isIgnorableModifier(modifier) ||
      splitsName(index) ||
      forms.some((form) => acceptsModifier(form, modifier)),
  );
}

export function acceptsModifier(form: Form, modifier: string): boolean {
  return form.slots.some((slot) => slot.values.includes(modifier));
}

/** Returns the first modifier in `filled` that must not precede `modifier` in `slot`. */
export function findMisorderedModifier(
  form: Form,
  filled: Assignment,
  slot: Slot,
  modifier: string,
): string | undefined {
  const index = form.slots.indexOf(slot);
  for (const [other, earlier] of filled) {
    if (form.slots.indexOf(other) < index) continue;
    if (
      slot.inName ||
      (lookupType(modifier) && lookupType(earlier)) ||
      (lookupStateSpace(modifier) && lookupStateSpace(earlier)) ||
      (other.values.includes(modifier) && slot.values.includes(earlier)) ||
      form.orders.some((order) => order.includes(slot.name) && order.includes(other.name))
    ) {
      return earlier;
    }
  }
  return undefined;
}

export function findMissingSlots(form: Form, filled: Assignment): Slot[] {
  return form.slots.filter((slot) => !slot.optional && !filled.has(slot));
}

/** Returns the modifiers keyed by slot name, in syntax-line order. */
export function indexBySlotName(form: Form, filled: Assignment): Map<string, string> {
  const slots = new Map<string, string>();
  for (const slot of form.slots) {
    const modifier = filled.get(slot);
    if (modifier !== undefined) slots.set(slot.name, modifier);
  }
  return slots;
}
