import { isClauseApplicable, type Scope } from '../notation/evaluate.ts';
import type { Form, VersionConstraint } from '../notation/form.ts';
import { capitalizeText } from '../notation/text.ts';
import { findTriggeringTerms, formatTriggeringTerms } from '../notation/format-constraint.ts';
import { getMnemonicForms } from '../table.ts';
import type { Requirement, Retirement } from '../types.ts';

/** Returns the requirements, deprecations and removals that apply in `scope`. */
export function evaluateVersionConstraints(scope: Scope): {
  requirements: Requirement[];
  retirements: Retirement[];
} {
  const requirements: Requirement[] = [];
  const retirements: Retirement[] = [];
  for (const constraint of scope.form.versionConstraints) {
    if (!isClauseApplicable(constraint, scope)) continue;
    const { kind, version, targets, text } = constraint;
    const requirement = { version, targets, ...describeFeature(constraint, scope) };
    if (kind === 'since') requirements.push(requirement);
    else retirements.push({ ...requirement, kind, advice: text ?? null });
  }
  return { requirements, retirements };
}

function describeFeature(
  constraint: VersionConstraint,
  scope: Scope,
): Pick<Requirement, 'feature' | 'modifier'> {
  const { form, slots } = scope;
  const evidence = findTriggeringTerms(constraint.when, scope);
  const modifier = evidence.modifiers[0] ?? null;
  const suffix = ` ${evidence.operands.length > 0 ? 'of' : 'on'} \`${form.mnemonic}\``;
  if (constraint.kind === 'since' && constraint.text !== undefined) {
    return { feature: capitalizeText(constraint.text) + suffix, modifier };
  }
  if (constraint.when) {
    const words = formatTriggeringTerms(evidence, form);
    const feature = evidence.present.length > 0 ? words + suffix : words;
    return { feature: capitalizeText(feature), modifier };
  }
  const name = appliesToAllForms(constraint, form)
    ? form.mnemonic
    : [form.opcode, ...slots.values()].join('.');
  return { feature: `\`${name}\``, modifier };
}

function appliesToAllForms(
  { kind, version, targets }: VersionConstraint,
  { mnemonic }: Form,
): boolean {
  const isSameConstraint = (other: VersionConstraint): boolean =>
    !other.when &&
    other.kind === kind &&
    other.version === version &&
    other.targets.join() === targets.join();
  return getMnemonicForms(mnemonic).every((form) => form.versionConstraints.some(isSameConstraint));
}
