import { FIRST_VERSION, getLaterVersion } from '../facts/versions.ts';
import { getLayouts } from '../match/layout.ts';
import type { Conditional, Form, VersionConstraint, Slot } from '../notation/form.ts';
import { getApplicability, canViolateRule } from '../notation/clause-applicability.ts';
import { capitalizeText, removeDuplicates } from '../notation/text.ts';
import { formatExpression, formatRule } from '../notation/format-constraint.ts';
import { createOperandInfos } from './operand-info.ts';
import type { FormInfo, Requirement, Retirement } from '../types.ts';

const EFFECTS: Readonly<Record<string, string>> = {
  load: 'loads',
  store: 'stores',
  both: 'loads and stores',
  compare: 'compares',
  branch: 'branches',
  call: 'calls',
  return: 'returns',
  terminator: 'ends the block',
  async: 'asynchronous',
  prefetch: 'prefetches',
  atomic: 'atomic',
  barrier: 'barrier',
  convergent: 'convergent',
  aligned: 'aligned',
  lockstep: 'relies on lockstep execution',
  sideEffects: 'side effects',
  readCarry: 'reads the carry flag',
  writeCarry: 'writes the carry flag',
};

const infos = new WeakMap<Form, FormInfo>();

/** Returns the reference data of `form`, which is cached. */
export function getFormInfo(form: Form): FormInfo {
  let info = infos.get(form);
  if (!info) infos.set(form, (info = createFormInfo(form)));
  return info;
}

function createFormInfo(form: Form): FormInfo {
  const { mnemonic, category, summary, url } = form;
  const slots = form.slots.filter((slot) => !slot.isUndocumented);
  const counts = getLayouts(form).map(({ positions }) => positions.length);
  const unconditional = form.versionConstraints.filter(
    (clause) => clause.kind === 'since' && getApplicability(clause, form),
  );
  const eagerFields = {
    mnemonic,
    category,
    summary,
    url,
    syntax: `${form.opcode}${slots.map(formatSlot).join('')} ${form.operandText}`.trim() + ';',
    slots: slots
      .filter(hasMultipleValues)
      .map(({ name, values, optional }) => ({ name, values, optional })),
    minOperands: Math.min(...counts),
    maxOperands: Math.max(...counts),
    version: unconditional.map(({ version }) => version).reduce(getLaterVersion, FIRST_VERSION),
    targets: unconditional.map(({ targets }) => targets).reduce(selectStricterTargets, []),
  };
  return defineLazyFields(eagerFields, {
    operands: () => createOperandInfos(form),
    constraints: () => formatConstraints(form),
    requirements: () =>
      filterApplicableClauses(form.versionConstraints, form)
        .filter((clause) => clause.kind === 'since' && !unconditional.includes(clause))
        .map((clause) => toRequirement(clause, form)),
    retirements: () => listDeprecations(form),
    effects: () => formatEffects(form),
  });
}

/** Formatting these fields enumerates modifier combinations, so each is computed on first access. */
function defineLazyFields<T extends object, U>(
  eagerFields: T,
  fields: { [K in keyof U]: () => U[K] },
): T & U {
  for (const [name, compute] of Object.entries<() => unknown>(fields)) {
    let value: unknown;
    Object.defineProperty(eagerFields, name, {
      enumerable: true,
      get: () => (value ??= compute()),
    });
  }
  return eagerFields as T & U;
}

function filterApplicableClauses<T extends Conditional>(clauses: readonly T[], form: Form): T[] {
  return clauses.filter((clause) => getApplicability(clause, form) !== false);
}

function formatConstraints(form: Form): string[] {
  const rules = form.rules.filter((rule) => canViolateRule(rule, form));
  return removeDuplicates(rules.map((rule) => rule.text ?? capitalizeText(formatRule(rule, form))));
}

function listDeprecations(form: Form): Retirement[] {
  return filterApplicableClauses(form.versionConstraints, form).flatMap(
    ({ kind, text, ...clause }) =>
      kind === 'since' ? [] : { ...toRequirement(clause, form), kind, advice: text ?? null },
  );
}

/** Returns the unconditional removal that all of `forms` share, or `null`. */
export function findCommonRemoval(forms: readonly Form[]): Retirement | null {
  const [form] = forms;
  const removals = forms.map(({ versionConstraints }) =>
    versionConstraints.find(({ kind, when }) => kind === 'removed' && !when),
  );
  const [removal] = removals;
  if (!form || !removal || removals.includes(undefined)) return null;
  const { text, ...clause } = removal;
  return { ...toRequirement(clause, form), kind: 'removed', advice: text ?? null };
}

function formatEffects(form: Form): string[] {
  const accesses = form.accesses.map(({ when, direction }) => ({ when, effects: [direction] }));
  return removeDuplicates(
    filterApplicableClauses([...accesses, ...form.effects], form).flatMap(({ when, effects }) => {
      const isOpen = when && !getApplicability({ when }, form);
      const condition = isOpen ? ` with ${formatExpression(when, form)}` : '';
      return effects.flatMap((effect) => (EFFECTS[effect] ? EFFECTS[effect] + condition : []));
    }),
  );
}

function selectStricterTargets(a: readonly string[], b: readonly string[]): readonly string[] {
  const getRank = ([first = 'sm_0']: readonly string[]): number =>
    /[af]$/.test(first) ? Infinity : Number(first.slice('sm_'.length));
  return getRank(b) >= getRank(a) ? b : a;
}

function hasMultipleValues(slot: Slot): boolean {
  return slot.values.length > 1;
}

function formatSlot(slot: Slot): string {
  const text = `.${hasMultipleValues(slot) ? slot.name : slot.values.join('')}`;
  return slot.optional ? `{${text}}` : text;
}

function toRequirement(
  {
    version,
    targets,
    when,
    text,
  }: Omit<VersionConstraint, 'kind' | 'text'> & { readonly text?: string },
  form: Form,
): Requirement {
  const feature = text ?? (when ? formatExpression(when, form) : `\`${form.mnemonic}\``);
  return { version, targets, feature, modifier: /^`\.([^`]+)`$/.exec(feature)?.[1] ?? null };
}
