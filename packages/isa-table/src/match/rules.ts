import type { Instruction } from '@ptx/ast';
import { isClauseApplicable, type Scope } from '../notation/evaluate.ts';
import type { Rule } from '../notation/form.ts';
import { capitalizeText } from '../notation/text.ts';
import { formatViolation } from '../notation/format-constraint.ts';
import type { InstructionFault, OperandSpec } from '../types.ts';
import { getOperandAt } from './operand-spec.ts';

/** A violated rule. It references its cause by name, so that instructions can share it. */
export interface Violation {
  readonly code: InstructionFault['code'];
  readonly message: string;
  readonly modifier: string | undefined;
  readonly operand: string | undefined;
}

export function createViolation(rule: Rule, scope: Scope): Violation {
  const { message, cause, isMissingModifier } = formatViolation(rule, scope);
  const [operand] = cause.operands;
  const [modifier] = cause.modifiers;
  const code = operand
    ? 'operand-constraint'
    : modifier && !isMissingModifier
      ? 'conflicting-modifiers'
      : 'missing-modifier';
  return { code, message: rule.text ?? capitalizeText(message), modifier, operand };
}

/** Runs the form's `check` clauses. */
export function runChecks(
  node: Instruction,
  specs: readonly OperandSpec[],
  scope: Scope,
): Violation | undefined {
  const { form, slots, platform } = scope;
  if (form.checks.length === 0) return undefined;
  const operands = new Map(
    specs.flatMap((spec) => {
      const operand = getOperandAt(node, spec);
      return operand ? [[spec.name, operand] as const] : [];
    }),
  );
  for (const clause of form.checks) {
    const error =
      isClauseApplicable(clause, scope) && clause.check({ ...platform, slots, operands });
    if (!error) continue;
    const modifier = slots.get(error.at ?? '');
    const code = modifier ? 'conflicting-modifiers' : 'operand-constraint';
    return { code, message: clause.text ?? error.message, modifier, operand: error.at };
  }
  return undefined;
}

export function createViolationError(
  { code, message, modifier, operand }: Violation,
  node: Instruction,
  specs: readonly OperandSpec[],
): InstructionFault {
  const spec = specs.find(({ name }) => name === operand);
  const index = modifier === undefined ? null : node.modifiers.indexOf(modifier);
  return { code, message, at: (spec && getOperandAt(node, spec)) ?? index, candidates: [] };
}
