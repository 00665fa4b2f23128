import { evaluateCondition, isParameter, matchesAnyPattern, type Scope } from './evaluate.ts';
import { type Expression, negateExpression } from './expression.ts';
import type { Form, Rule } from './form.ts';
import { getApplicability } from './clause-applicability.ts';
import { formatModifierList, formatList, quoteModifier, removeDuplicates } from './text.ts';

const PROPERTIES: Readonly<Record<string, string>> = {
  register: 'a register as',
  const: 'a constant as',
  sink: '`_` in',
  negated: 'a negated',
  selector: 'a selector on',
  unified: '`.unified` on',
  value: 'the value of',
  length: 'the length of',
};

const COMPARISONS: Readonly<Record<string, string>> = {
  '==': 'equal to',
  '!=': 'other than',
  '<': 'below',
  '<=': 'at most',
  '>': 'above',
  '>=': 'at least',
};

/** A slot with more values is formatted as its name instead of a list. */
const MAX_LISTED_VALUES = 4;

/** Formats an expression as English, omitting the terms that are constant for `form`. */
export function formatExpression(expression: Expression, form: Form): string {
  const formatInner = (inner: Expression): string => formatExpression(inner, form);
  switch (expression.kind) {
    case 'literal':
      return String(expression.value);
    case 'name':
      return formatName(expression.name, expression.property, form);
    case 'test':
      return formatList(formatAlternatives(expression, form));
    case 'not':
      return formatNegation(expression.argument, form);
    case 'choice':
      return `${formatInner(expression.consequent)} with ${formatInner(expression.test)}, else ${formatInner(expression.alternate)}`;
    case 'binary': {
      const { operator, left, right } = expression;
      if (operator === 'or') return formatList(formatAlternatives(expression, form));
      if (operator !== 'and')
        return `${formatInner(left)} ${COMPARISONS[operator] ?? operator} ${formatInner(right)}`;
      const parts = listUndecidedTerms(expression, 'and', form).map(formatInner);
      return parts.join(parts.some((part) => part.includes(' or ')) ? ', and ' : ' and ');
    }
  }
}

/** Flattens a chain of `operator` into its terms, expanding `let` definitions. */
function flattenTerms(expression: Expression, operator: 'and' | 'or', form: Form): Expression[] {
  const isPlainName = expression.kind === 'name' && !expression.property;
  const definition = isPlainName && form.definitions.get(expression.name);
  if (definition) return flattenTerms(definition, operator, form);
  if (expression.kind !== 'binary' || expression.operator !== operator) return [expression];
  return [expression.left, expression.right].flatMap((side) => flattenTerms(side, operator, form));
}

function listUndecidedTerms(
  expression: Expression,
  operator: 'and' | 'or',
  form: Form,
): Expression[] {
  const terms = flattenTerms(expression, operator, form);
  const open = terms.filter(
    (term) => getApplicability({ when: term }, form) !== (operator === 'and'),
  );
  return open.length > 0 ? open : terms;
}

/** Formats the terms of a disjunction. Negated terms come last, so that "no" is unambiguous. */
function formatAlternatives(expression: Expression, form: Form): string[] {
  const words = listUndecidedTerms(expression, 'or', form)
    .sort((a, b) => Number(a.kind === 'not') - Number(b.kind === 'not'))
    .flatMap((term) => {
      const slot = form.slots.find(
        ({ name }) => term.kind === 'name' && !term.property && name === term.name,
      );
      if (slot && slot.values.length <= MAX_LISTED_VALUES) return slot.values.map(quoteModifier);
      if (term.kind !== 'test') return formatExpression(term, form);
      if (term.slot === 'target' || term.slot === 'option') return term.values;
      return findMatchingValues(term.slot, term.values, form).map(quoteModifier);
    });
  return removeDuplicates(words);
}

function formatNegation(argument: Expression, form: Form): string {
  const slot = form.slots.find(({ name }) => argument.kind === 'test' && name === argument.slot);
  if (argument.kind === 'test' && slot && !slot.optional) {
    return formatModifierList(
      slot.values.filter((value) => !matchesAnyPattern(value, argument.values)),
    );
  }
  const named = form.slots.find(
    ({ name }) => argument.kind === 'name' && !argument.property && name === argument.name,
  );
  if (named && named.values.length > 1) return `no .${named.name} modifier`;
  return `no ${formatExpression(argument, form).replace(/^an? /, '')}`;
}

function formatName(name: string, property: string | undefined, form: Form): string {
  if (isParameter(name, form)) {
    return `${property ? `${PROPERTIES[property] ?? property} ` : ''}operand ${name}`;
  }
  const definition = form.definitions.get(name);
  if (definition && !property)
    return isQuantity(definition) ? name : formatExpression(definition, form);
  if (name === 'version') return 'a PTX version';
  if (name === 'sm') return 'a target number';
  if (property === 'float' || property === 'signed' || property === 'integer') {
    return `${property === 'integer' ? 'an' : 'a'} ${property} .${name}`;
  }
  if (property) return `the ${property} of .${name}`;
  const values = form.slots.find((slot) => slot.name === name)?.values ?? [name];
  return values.length > MAX_LISTED_VALUES ? `a .${name} modifier` : formatModifierList(values);
}

/** An arithmetic definition is formatted as its `let` name. */
function isQuantity(expression: Expression): boolean {
  return (
    expression.kind === 'choice' ||
    (expression.kind === 'binary' && '+-*/%'.includes(expression.operator))
  );
}

function findMatchingValues(slot: string | undefined, patterns: readonly string[], form: Form) {
  const values = form.slots
    .filter(({ name }) => slot === undefined || name === slot)
    .flatMap((candidate) => candidate.values.filter((value) => matchesAnyPattern(value, patterns)));
  return values.length > 0 ? values : patterns;
}

/** Formats a rule as English, for any instruction of `form`. */
export function formatRule({ when, then, text }: Rule, form: Form): string {
  if (text !== undefined) return text;
  const premise = when ? formatExpression(when, form) : `\`${form.mnemonic}\``;
  if (!then) {
    if (when?.kind !== 'binary' || when.operator !== 'and') return `${premise} is not allowed`;
    return formatRule({ when: when.left, then: negateExpression(when.right), text }, form);
  }
  if (getApplicability({ when: then }, form) === false) return `${premise} is not allowed`;
  return then.kind === 'not'
    ? `${premise} cannot be combined with ${formatExpression(then.argument, form)}`
    : `${premise} needs ${formatExpression(then, form)}`;
}

/** The modifiers, operands and platform properties that make an expression true. */
export interface TriggeringTerms {
  readonly modifiers: string[];
  readonly operands: string[];
  /** Descriptions of `modifiers`, `operands` and the platform properties. */
  readonly present: string[];
  /** Descriptions of the terms whose absence makes the expression true. */
  readonly absent: string[];
}

export function findTriggeringTerms(
  expression: Expression | undefined,
  scope: Scope,
): TriggeringTerms {
  const triggers: TriggeringTerms = { modifiers: [], operands: [], present: [], absent: [] };
  if (expression) collectTerms(expression, true, scope, triggers);
  return { ...triggers, present: removeDuplicates(triggers.present) };
}

/** Adds to `triggers` the atoms that make `expression` evaluate to `expected`. */
function collectTerms(
  expression: Expression,
  expected: boolean,
  scope: Scope,
  triggers: TriggeringTerms,
): void {
  const { form } = scope;
  if (expression.kind === 'not') {
    collectTerms(expression.argument, !expected, scope, triggers);
  } else if (expression.kind === 'binary') {
    const logical = expression.operator === 'and' || expression.operator === 'or';
    for (const side of [expression.left, expression.right]) {
      if (!logical) collectTerms(side, true, scope, triggers);
      else if (evaluateCondition(side, scope) === expected)
        collectTerms(side, expected, scope, triggers);
    }
  } else if (expression.kind === 'choice') {
    collectTerms(
      expression.test,
      evaluateCondition(expression.test, scope) === true,
      scope,
      triggers,
    );
  } else if (expression.kind !== 'literal') {
    const name = expression.kind === 'name' ? expression.name : expression.slot;
    const definition = form.definitions.get(name ?? '');
    if (definition) collectTerms(definition, expected, scope, triggers);
    else collectAtom(expression, name, expected, scope, triggers);
  }
}

function collectAtom(
  atom: Expression,
  name: string | undefined,
  expected: boolean,
  { form, slots, platform }: Scope,
  triggers: TriggeringTerms,
): void {
  const modifier =
    name === undefined
      ? [...slots.values()].find(
          (value) => atom.kind === 'test' && matchesAnyPattern(value, atom.values),
        )
      : slots.get(name);
  if (modifier !== undefined) {
    triggers.modifiers.push(modifier);
    triggers.present.push(quoteModifier(modifier));
  } else if (name === 'version') {
    triggers.present.push(`PTX ${platform?.version ?? ''}`);
  } else if (name === 'sm' || name === 'target') {
    triggers.present.push(platform?.target ?? '');
  } else if (name === 'option' && expected) {
    triggers.present.push(formatExpression(atom, form));
  } else if (!expected) {
    triggers.absent.push(formatExpression(atom, form));
  } else if (name !== undefined && isParameter(name, form)) {
    triggers.operands.push(name);
    triggers.present.push(formatExpression(atom, form));
  }
}

/** `` `.v8` with `.f32` without `.global` ``; the instruction's name when nothing is present. */
export function formatTriggeringTerms({ present, absent }: TriggeringTerms, form: Form): string {
  const [first = `\`${form.mnemonic}\``, ...rest] = present;
  return (
    first +
    (rest.length > 0 ? ` with ${formatList(rest, 'and')}` : '') +
    (absent.length > 0 ? ` without ${formatList(absent)}` : '')
  );
}

/** Formats the violation of `rule` in `scope`, and returns the terms that cause it. */
export function formatViolation(
  rule: Rule,
  scope: Scope,
): { message: string; cause: TriggeringTerms; isMissingModifier: boolean } {
  const { form } = scope;
  const premise = findTriggeringTerms(rule.when, scope);
  const conflict = findTriggeringTerms(rule.then && negateExpression(rule.then), scope);
  const cause = premise.modifiers.length + premise.operands.length > 0 ? premise : conflict;
  const isMissingModifier = rule.then !== undefined && conflict.present.length === 0;
  if (rule.text !== undefined)
    return { message: rule.text, cause, isMissingModifier: isMissingModifier };
  const premiseText = formatTriggeringTerms(premise, form);
  const within = premise.present.length > 0 ? ` in \`${form.mnemonic}\`` : '';
  if (!rule.then || getApplicability({ when: rule.then }, form) === false) {
    const [first, ...rest] = premise.present;
    const others = formatTriggeringTerms({ ...premise, present: rest }, form);
    const conflictMessage =
      rest.length > 0 ? `${first ?? ''} cannot be combined with ${others}` : undefined;
    return {
      message: `${conflictMessage ?? `${premiseText} is not allowed`}${within}`,
      cause,
      isMissingModifier,
    };
  }
  const message =
    rule.then.kind === 'not' && conflict.present.length > 0
      ? `${premiseText} cannot be combined with ${formatTriggeringTerms(conflict, form)}${within}`
      : `${premiseText}${within} needs ${formatExpression(rule.then, form)}`;
  return { message, cause, isMissingModifier: isMissingModifier };
}
