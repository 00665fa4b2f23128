import { FIRST_VERSION } from '../facts/versions.ts';
import type { Category, ValueRange } from '../types.ts';
import {
  conjoinExpressions,
  type Expression,
  negateExpression,
  parseExpression,
} from './expression.ts';
import type { Family } from './family.ts';
import type { Clauses, OperandClause, Rule, Slot } from './form.ts';
import { toCamelCase, expandRange, splitWords } from './text.ts';

const DIRECTIONS = {
  loads: 'load',
  stores: 'store',
  updates: 'both',
  prefetches: 'prefetch',
} as const;

export function createEmptyClauses(category: Category): Clauses {
  return {
    category,
    isUndocumented: false,
    values: new Map(),
    definitions: new Map(),
    undocumentedSlots: [],
    orders: [],
    repeatable: ['sat', 'sync', 'uni', 'approx', 'relu', 'NaN'],
    uniform: [],
    operands: [],
    rules: [],
    versionConstraints: [],
    effects: [],
    accesses: [],
    checks: [],
  };
}

/** Returns a copy of `outer` that a nested scope can extend. */
export function inheritClauses(outer: Clauses): Clauses {
  return {
    category: outer.category,
    isUndocumented: outer.isUndocumented,
    values: new Map(outer.values),
    definitions: new Map(outer.definitions),
    undocumentedSlots: outer.undocumentedSlots.slice(),
    orders: outer.orders.slice(),
    repeatable: outer.repeatable.slice(),
    uniform: outer.uniform.slice(),
    operands: outer.operands.slice(),
    rules: outer.rules.slice(),
    versionConstraints: outer.versionConstraints.slice(),
    effects: outer.effects.slice(),
    accesses: outer.accesses.slice(),
    checks: outer.checks.slice(),
  };
}

/** Adds a parsed clause to `clauses`. */
type ClauseAction = (clauses: Clauses, family: Family) => unknown;

/** Entries share about half of their lines, so each distinct line is parsed once. */
const actionCache = new Map<string, ClauseAction>();

/** Parses one clause line and adds it to `clauses`. */
export function addClause(clauses: Clauses, line: string, family: Family): void {
  let action = actionCache.get(line);
  if (!action) actionCache.set(line, (action = parseClause(line)));
  action(clauses, family);
}

function parseClause(line: string): ClauseAction {
  const textStart = line.endsWith('"') ? line.indexOf(' "') : -1;
  const text = textStart < 0 ? undefined : line.slice(textStart + 2, -1);
  const parts = (textStart < 0 ? line : line.slice(0, textStart)).split(' if ');
  const body = parts[0] ?? '';
  const when = parts[1] === undefined ? undefined : parseExpression(parts[1]);
  const operandMatch = /^(\w+(?: \w+)*):(.*)/.exec(body);
  if (operandMatch) {
    const names = splitWords(operandMatch[1] ?? '');
    const clause = parseOperandClause(names, operandMatch[2] ?? '', when);
    return ({ operands }) => operands.push(clause);
  }
  const words = splitWords(body);
  const keyword = words.shift() ?? '';
  if (keyword.startsWith('.') && words[0] === '=') {
    const slotValues = words.slice(1).flatMap(expandRange);
    return ({ values }) => values.set(keyword.slice(1), slotValues);
  }
  if (words[0] !== 'iff') return parseKeywordClause({ keyword, words, when, text });
  const leftSide = parseExpression(keyword);
  const rightSide = parseExpression(words.slice(1).join(' '));
  return addRules(
    { when: conjoinExpressions(leftSide, when), then: rightSide, text },
    { when: conjoinExpressions(rightSide, when), then: leftSide, text },
  );
}

function addRules(...newRules: Rule[]): ClauseAction {
  return ({ rules }) => rules.push(...newRules);
}

interface KeywordClause {
  readonly keyword: string;
  readonly words: string[];
  readonly when: Expression | undefined;
  readonly text: string | undefined;
}

function parseKeywordClause({ keyword, words, when, text }: KeywordClause): ClauseAction {
  const first = words[0] ?? '';
  const rest = words.slice(1);
  switch (keyword) {
    case 'rule': {
      const [then, premise] = words.join(' ').split('=>').map(parseExpression).reverse();
      return addRules({ when: premise ? conjoinExpressions(premise, when) : when, then, text });
    }
    case 'never': {
      const forbidden = parseExpression(words.join(' '));
      const then = when && negateExpression(forbidden);
      return addRules({ when: when ?? forbidden, then, text });
    }
    case 'since':
    case 'deprecated':
    case 'removed': {
      const hasVersion = /^\d/.test(first);
      const version = hasVersion ? first : FIRST_VERSION;
      const constraint = { kind: keyword, version, targets: hasVersion ? rest : words, when, text };
      return ({ versionConstraints }) => versionConstraints.push(constraint);
    }
    case 'loads':
    case 'stores':
    case 'updates':
    case 'prefetches': {
      const size = rest.length > 0 ? parseExpression(rest.join(' ')) : undefined;
      const access = { direction: DIRECTIONS[keyword], operandName: first, size, when };
      return ({ accesses }) => accesses.push(access);
    }
    case 'check':
      return ({ checks }, family) => {
        const check = family.checks?.[first];
        if (!check) throw new SyntaxError(`The family has no check "${first}"`);
        checks.push({ check, when, text });
      };
    case 'effects':
      return ({ effects }) => effects.push({ effects: words, when });
    case 'let': {
      const definition = parseExpression(rest.slice(1).join(' '));
      return ({ definitions }) => definitions.set(first, definition);
    }
    case 'undocumented': {
      if (words.length === 0) return (clauses) => (clauses.isUndocumented = true);
      const slots = parseUndocumentedSlots(words);
      return ({ undocumentedSlots }) => undocumentedSlots.push(...slots);
    }
    case 'order':
      return ({ orders }) => orders.push(words);
    case 'repeat':
      return ({ repeatable }) => repeatable.push(...words);
    case 'uniform':
      return ({ uniform }) => uniform.push(...words);
    case 'category':
      return (clauses) => (clauses.category = first as Category);
    default:
      throw new SyntaxError(`Unknown clause "${keyword}"`);
  }
}

function parseUndocumentedSlots(words: readonly string[]): Slot[] {
  const [first = '', equals, ...values] = words;
  const traits = { optional: true, inName: false, isUndocumented: true };
  return equals === '='
    ? [{ name: first.slice(1), kind: 'choice', values: values.flatMap(expandRange), ...traits }]
    : words.map((word) => ({ name: toCamelCase(word), kind: 'flag', values: [word], ...traits }));
}

function parseOperandClause(
  names: readonly string[],
  text: string,
  when: Expression | undefined,
): OperandClause {
  const brackets = /\[(.*)\]/;
  const length = brackets.exec(text)?.[1];
  const lengths =
    length === undefined ? [] : /^[\d|]+$/.test(length) ? length.split('|') : [length];
  const all = splitWords(text.replace(brackets, ''));
  const isRange = (word: string): boolean => /^[-=\d]/.test(word);
  return {
    names,
    words: all.filter((word) => !isRange(word)),
    lengths: lengths.map(parseExpression),
    ranges: all.filter(isRange).flatMap((word) => word.replace('=', '').split('|').map(parseRange)),
    when,
  };
}

function parseRange(text: string): ValueRange {
  const [min = 0, max = min, step = 1] = text.split(/\.\.|\//).map(Number);
  return { min, max, step };
}
