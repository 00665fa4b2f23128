import {
  isClauseApplicable,
  findViolatedRule,
  countMatches,
  evaluateCondition,
  evaluateQuantity,
  type Scope,
} from './evaluate.ts';
import type { Expression } from './expression.ts';
import type { Conditional, Form, Rule, Slot } from './form.ts';

const applicabilityCache = new WeakMap<Form, Map<Expression, boolean | undefined>>();

/** Whether a clause applies to all instructions of `form` or to none; `undefined` if to some. */
export function getApplicability({ when }: Conditional, form: Form): boolean | undefined {
  if (!when) return true;
  const cached = applicabilityCache.get(form) ?? new Map<Expression, boolean | undefined>();
  if (!cached.has(when))
    applicabilityCache.set(form, cached.set(when, computeApplicability(when, form)));
  return cached.get(when);
}

function computeApplicability(when: Expression, form: Form): boolean | undefined {
  const immediateResult = evaluateCondition(when, { form, slots: new Map(), isPartial: true });
  if (immediateResult !== undefined) return immediateResult;
  const canEvaluateTo = (expected: boolean): boolean =>
    searchAssignments(
      [when],
      form,
      (scope) => evaluateCondition(when, scope) !== !expected,
      isAllowed,
    );
  return canEvaluateTo(true) ? (canEvaluateTo(false) ? undefined : true) : false;
}

/** Whether any combination of modifiers and operands of `form` can violate `rule`. */
export function canViolateRule(rule: Rule, form: Form): boolean {
  const { when, then } = rule;
  const mayViolateRule = (scope: Scope): boolean =>
    isClauseApplicable(rule, scope) !== false && !(then && evaluateCondition(then, scope));
  return searchAssignments([when, then], form, mayViolateRule, () => true);
}

/** Returns the possible values of `expressions`, ascending, where `clause` applies and no `later` one does. */
export function listPossibleQuantities(
  expressions: readonly Expression[],
  [clause, ...later]: readonly Conditional[],
  form: Form,
): number[] {
  const values = new Set<number>();
  const mayApply = (scope: Scope): boolean =>
    (!clause || isClauseApplicable(clause, scope) !== false) &&
    !later.some((other) => isClauseApplicable(other, scope));
  const collectQuantities = (scope: Scope): boolean => {
    const results = expressions.flatMap((expression) => evaluateQuantity(expression, scope) ?? []);
    const isNew = results.some((value) => !values.has(value));
    if (isNew && isAllowed(scope)) for (const value of results) values.add(value);
    return false;
  };
  const conditions = [clause, ...later].map((each) => each?.when);
  if (expressions.length > 0)
    searchAssignments([...expressions, ...conditions], form, mayApply, collectQuantities);
  return [...values].sort((a, b) => a - b);
}

/**
 * Enumerates the assignments of the slots on which `expressions` depend, until `accept` returns true.
 * A partial assignment is pruned when `isViable` returns false.
 */
function searchAssignments(
  expressions: readonly (Expression | undefined)[],
  form: Form,
  isViable: (scope: Scope) => boolean,
  accept: (scope: Scope) => boolean,
): boolean {
  const open = form.slots.filter((slot) =>
    expressions.some((expression) => expression && dependsOnSlot(expression, slot, form)),
  );
  const slots = new Map<string, string>();
  const scope = { form, slots, isPartial: true };
  const fillSlots = (index: number): boolean => {
    if (!isViable(scope)) return false;
    const slot = open[index];
    if (!slot) return accept(scope);
    const results = (slot.optional ? ['', ...slot.values] : slot.values).some((value) => {
      slots.set(slot.name, value);
      return fillSlots(index + 1);
    });
    slots.delete(slot.name);
    return results;
  };
  return fillSlots(0);
}

function isAllowed(scope: Scope): boolean {
  return findViolatedRule(scope) === undefined;
}

function dependsOnSlot(expression: Expression, slot: Slot, form: Form): boolean {
  const hasSlotDependency = (...parts: Expression[]): boolean =>
    parts.some((part) => dependsOnSlot(part, slot, form));
  const resolvesToSlot = (name: string): boolean => {
    const definition = form.definitions.get(name);
    return name === slot.name || (definition !== undefined && hasSlotDependency(definition));
  };
  switch (expression.kind) {
    case 'literal':
      return false;
    case 'name':
      return resolvesToSlot(expression.name);
    case 'test':
      return expression.slot === undefined
        ? countMatches(slot, expression.values) > 0
        : resolvesToSlot(expression.slot);
    case 'not':
      return hasSlotDependency(expression.argument);
    case 'binary':
      return hasSlotDependency(expression.left, expression.right);
    case 'choice':
      return hasSlotDependency(expression.test, expression.consequent, expression.alternate);
  }
}
