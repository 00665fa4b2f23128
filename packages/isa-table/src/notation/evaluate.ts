import { evaluate as evaluateConstant, isConstant, type Operand } from '@ptx/ast';
import { lookupType } from '../facts/data-types.ts';
import { getArchitectureNumber, targetSatisfies } from '../facts/targets.ts';
import type { MatchContext, Platform } from '../types.ts';
import type { Expression } from './expression.ts';
import type { Conditional, Form, Rule, Slot } from './form.ts';

/** The known properties of an instruction. An expression that depends on others is `undefined`. */
export interface Scope {
  readonly form: Form;
  /** The modifier in each filled slot. */
  readonly slots: ReadonlyMap<string, string>;
  /** More modifiers may follow, so an unfilled slot is unknown rather than absent. */
  readonly isPartial?: boolean;
  /** The names of the operands that are present. */
  readonly presentOperands?: ReadonlySet<string>;
  /** Returns a property, such as `const`, of an operand that is present. */
  readonly inspect?: (name: string, property: string) => Value;
  readonly platform?: Platform;
}

/** A slot evaluates to its modifier, or '' if it is empty. `undefined` means unknown. */
export type Value = number | string | boolean | undefined;

/** Whether a clause applies; `undefined` if its condition is unknown. */
export function isClauseApplicable({ when }: Conditional, scope: Scope): boolean | undefined {
  return when ? evaluateCondition(when, scope) : true;
}

/** Returns the first rule that is definitely violated in `scope`. */
export function findViolatedRule(
  scope: Scope,
  rules: readonly Rule[] = scope.form.rules,
): Rule | undefined {
  return rules.find((rule) => {
    const premise = isClauseApplicable(rule, scope);
    // Evaluates the conclusion even if the premise is unknown, so that `inspect` records its probes.
    return (
      premise !== false && (!rule.then || evaluateCondition(rule.then, scope) === false) && premise
    );
  });
}

/** Returns the rules whose result is unknown in `scope`, or `undefined` if a rule is violated. */
export function listUndecidedRules(scope: Scope): Rule[] | undefined {
  const undecided: Rule[] = [];
  for (const rule of scope.form.rules) {
    const premise = isClauseApplicable(rule, scope);
    if (premise === false) continue;
    const conclusion = rule.then ? evaluateCondition(rule.then, scope) : false;
    if (premise && conclusion === false) return undefined;
    if (!conclusion) undecided.push(rule);
  }
  return undecided;
}

export function evaluateCondition(expression: Expression, scope: Scope): boolean | undefined {
  const value = evaluateExpression(expression, scope);
  return value === undefined ? undefined : Boolean(value);
}

export function evaluateQuantity(expression: Expression, scope: Scope): number | undefined {
  const value = evaluateExpression(expression, scope);
  return value === undefined ? undefined : toNumber(value);
}

export function evaluateExpression(expression: Expression, scope: Scope): Value {
  switch (expression.kind) {
    case 'literal':
      return expression.value;
    case 'name':
      return expression.property === undefined
        ? resolveName(expression.name, scope)
        : resolveProperty(expression.name, expression.property, scope);
    case 'test':
      return evaluateModifierTest(expression.slot, expression.values, scope);
    case 'not': {
      const value = evaluateCondition(expression.argument, scope);
      return value === undefined ? undefined : !value;
    }
    case 'choice': {
      const value = evaluateCondition(expression.test, scope);
      if (value !== undefined)
        return evaluateExpression(expression[value ? 'consequent' : 'alternate'], scope);
      const either = evaluateExpression(expression.consequent, scope);
      return either === evaluateExpression(expression.alternate, scope) ? either : undefined;
    }
    case 'binary':
      return evaluateBinary(expression, scope);
  }
}

/** Whether `modifier` matches one of `patterns`, in which `*` is a wildcard. */
export function matchesAnyPattern(modifier: string, patterns: readonly string[]): boolean {
  if (patterns.includes(modifier)) return true;
  if (modifier === '') return false;
  let wildcard = wildcardCache.get(patterns);
  if (wildcard === undefined) wildcardCache.set(patterns, (wildcard = compileWildcards(patterns)));
  return wildcard !== null && wildcard.test(modifier);
}

const wildcardCache = new WeakMap<readonly string[], RegExp | null>();

function compileWildcards(patterns: readonly string[]): RegExp | null {
  const source = patterns.join('|');
  if (!source.includes('*')) return null;
  return new RegExp(`^(?:${source.replaceAll('[', '\\[').replaceAll('*', '.*')})$`);
}

export function isParameter(name: string, form: Form): boolean {
  return form.parameters.some((parameter) => parameter.name === name);
}

function resolveName(name: string, scope: Scope): Value {
  const { form, platform } = scope;
  const modifier = scope.slots.get(name);
  if (modifier !== undefined) return modifier;
  const definition = form.definitions.get(name);
  if (definition) return evaluateExpression(definition, scope);
  // A minor version of 10 or more is later than every single-digit one.
  if (name === 'version')
    return platform?.version && Number(platform.version.replace(/\.\d\d+$/, '.9'));
  if (name === 'sm') return platform?.target && getArchitectureNumber(platform.target);
  if (isParameter(name, form)) return scope.presentOperands?.has(name);
  return scope.isPartial && form.slots.some((slot) => slot.name === name) ? undefined : '';
}

function evaluateModifierTest(
  slot: string | undefined,
  values: readonly string[],
  scope: Scope,
): Value {
  if (slot === 'target') {
    const target = scope.platform?.target;
    return target && values.some((requiredTarget) => targetSatisfies(target, requiredTarget));
  }
  if (slot === 'option') return scope.platform?.options?.some((word) => values.includes(word));
  if (slot !== undefined) {
    const value = resolveName(slot, scope);
    if (value !== undefined) return matchesAnyPattern(String(value), values);
    const open = scope.form.slots.find(({ name }) => name === slot);
    return open && testUnfilledSlots([open], values);
  }
  for (const modifier of scope.slots.values()) if (matchesAnyPattern(modifier, values)) return true;
  const open = scope.isPartial ? scope.form.slots.filter(({ name }) => !scope.slots.has(name)) : [];
  return testUnfilledSlots(open, values);
}

/** Returns false if no slot can match, true if a required slot always matches, else `undefined`. */
function testUnfilledSlots(
  slots: readonly Slot[],
  patterns: readonly string[],
): boolean | undefined {
  let result: false | undefined = false;
  for (const slot of slots) {
    const count = countMatches(slot, patterns);
    if (count === slot.values.length && !slot.optional) return true;
    if (count > 0) result = undefined;
  }
  return result;
}

const matchCounts = new WeakMap<Slot, Map<readonly string[], number>>();

/** Counts the values of `slot` that match `patterns`. */
export function countMatches(slot: Slot, patterns: readonly string[]): number {
  let counts = matchCounts.get(slot);
  if (!counts) matchCounts.set(slot, (counts = new Map<readonly string[], number>()));
  let count = counts.get(patterns);
  if (count === undefined) {
    counts.set(
      patterns,
      (count = slot.values.filter((value) => matchesAnyPattern(value, patterns)).length),
    );
  }
  return count;
}

function resolveProperty(name: string, property: string, scope: Scope): Value {
  const value = resolveName(name, scope);
  if (value === undefined) return undefined;
  if (typeof value === 'string' && value !== '') return getModifierProperty(value, property);
  if (!value) return property === 'value' ? NaN : 0;
  return scope.inspect?.(name, property);
}

function getModifierProperty(modifier: string, property: string): Value {
  if (property.length === 1)
    return Number(new RegExp(`${property}(\\d+)`).exec(modifier)?.[1] ?? 0);
  const { bits = 0, lanes = 1, kind } = lookupType(modifier) ?? {};
  switch (property) {
    case 'bits':
      return bits;
    case 'bytes':
      return bits / 8;
    case 'lanes':
      return lanes;
    case 'integer':
      return kind === 'signed' || kind === 'unsigned';
    default:
      return kind === property;
  }
}

export function getOperandProperty(
  operand: Operand,
  property: string,
  context: MatchContext,
): Value {
  switch (property) {
    case 'register': {
      const id = operand.type === 'Address' ? operand.base : operand;
      return id?.type === 'Identifier' && context.isRegister?.(id.name);
    }
    case 'const':
      return isConstant(operand);
    case 'value': {
      const result = isConstant(operand) ? evaluateConstant(operand) : undefined;
      return result && result.kind !== 'error' ? Number(result.value) : NaN;
    }
    case 'double':
      return isConstant(operand) && evaluateConstant(operand).kind === 'f64';
    case 'length':
      return 'elements' in operand ? operand.elements.length : 0;
    case 'sink':
      return operand.type === 'Vector'
        ? operand.elements.some((element) => element.type === 'Sink')
        : operand.type === 'Sink';
    case 'negated':
      return operand.type === 'UnaryExpression' && !isConstant(operand);
    case 'selector':
      return (
        (operand.type === 'UnaryExpression' ? operand.argument : operand).type ===
        'MemberExpression'
      );
    case 'unified':
      return operand.type === 'Address' && operand.unified === true;
    default:
      throw new SyntaxError(`Operands have no property "${property}"`);
  }
}

function evaluateBinary(
  { operator, left, right }: Extract<Expression, { kind: 'binary' }>,
  scope: Scope,
): Value {
  if (operator === 'and' || operator === 'or') {
    const decisive = operator === 'or';
    const first = evaluateCondition(left, scope);
    if (first === decisive) return decisive;
    const second = evaluateCondition(right, scope);
    return second === decisive || first !== undefined ? second : undefined;
  }
  const a = evaluateExpression(left, scope);
  const b = evaluateExpression(right, scope);
  if (a === undefined || b === undefined) return undefined;
  if (operator === '==' || operator === '!=') {
    const equal = typeof a === typeof b ? a === b : toNumber(a) === toNumber(b);
    return equal === (operator === '==');
  }
  return ARITHMETIC[operator]?.(toNumber(a), toNumber(b));
}

const ARITHMETIC: Readonly<Record<string, (a: number, b: number) => Value>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};

function toNumber(value: number | string | boolean): number {
  return Number(typeof value === 'string' ? (/\d+/.exec(value)?.[0] ?? 1) : value);
}
