import type { Instruction, Operand } from '@ptx/ast';
import { lookupType } from '../facts/data-types.ts';
import {
  isClauseApplicable,
  evaluateExpression,
  evaluateQuantity,
  type Scope,
} from '../notation/evaluate.ts';
import type { OperandClause, Parameter } from '../notation/form.ts';
import type { DataType, OperandRole, OperandSpec, SymbolKind } from '../types.ts';
import type { Layout, OperandLocation } from './layout.ts';

const SYMBOLS = new Map<string, SymbolKind>([
  ['sreg', 'special-register'],
  ['var', 'variable'],
  ['func', 'function'],
  ['label', 'label'],
  ['branchtargets', 'branch-targets'],
  ['metadatalabel', 'metadata-label'],
  ['callee', 'callee'],
  ['prototype', 'prototype'],
  ['texref', 'texref'],
  ['samplerref', 'samplerref'],
  ['surfref', 'surfref'],
]);

const LABEL_WORDS = ['label', 'branchtargets', 'metadatalabel'];

const TRAITS = `in out inout reg const braces wider exact sink absolute nooffset element any strict
indexed loose sized`.split(/\s/);

/** Whether a word in an operand clause is a notation keyword rather than a type or state space. */
export function isOperandKeyword(word: string): boolean {
  return SYMBOLS.has(word) || word.startsWith('var=') || TRAITS.includes(word);
}

/** Creates the spec of each operand in `layout`. */
export function createOperandSpecs(layout: Layout, scope: Scope): OperandSpec[] {
  return layout.positions.flatMap((parts, position) =>
    parts.map((parameter, index) =>
      createOperandSpec(parameter, { position, part: parts.length > 1 ? index : -1 }, scope),
    ),
  );
}

/** Returns the operand at `position` and `part`, or `undefined` if `node` has none there. */
export function getOperandAt(
  node: Instruction,
  { position, part }: Pick<OperandSpec, 'position' | 'part'>,
): Operand | undefined {
  const operand = node.operands[position];
  if (part < 0 || operand === undefined) return operand;
  if (operand.type === 'OperandPair') return part === 0 ? operand.first : operand.second;
  return operand.type === 'CompoundAddress' ? operand.elements[part] : undefined;
}

export function createOperandSpec(
  parameter: Parameter,
  { position, part }: OperandLocation,
  scope: Scope,
): OperandSpec {
  const { name, enclosure, selectors } = parameter;
  const clause = findOperandClause(name, scope);
  const words = clause?.words ?? NO_WORDS;
  const { keywords, symbols, declaredTypeWords, namesCode, namesHandle } = classifyWords(words);
  const isAddress = enclosure === 'brackets' && part < 0;
  const shape = isAddress ? 'address' : enclosure === 'parentheses' ? 'list' : 'value';
  const role = getOperandRole(parameter, part, words);
  const needsType = shape === 'value' && !keywords.has('any') && !namesCode && !namesHandle;
  const typeWords =
    declaredTypeWords.length === 0 && needsType
      ? [isSecondOfPair(parameter, part) ? 'pred' : 'type']
      : declaredTypeWords;
  const types = typeWords.flatMap((word) => resolveType(word, scope) ?? []);

  const register = !keywords.has('const') && !namesCode && !(namesHandle && types.length === 0);
  const space = isAddress || keywords.has('fabric') ? getAddressSpace(typeWords, scope) : null;
  const isSource = role === 'read' || role === 'address';
  // A part of a compound address can be a constant only inside braces.
  const isNameOnly =
    keywords.has('reg') ||
    namesCode ||
    namesHandle ||
    (role === 'address' && !clause?.lengths.length);
  return {
    name,
    role,
    position,
    part,
    shape,
    types,
    followsModifier: typeWords.some((word) => scope.slots.has(removeScaleSuffix(word))),
    lengths: (clause?.lengths ?? [])
      .map((length) => evaluateQuantity(length, scope) ?? 0)
      .filter(Boolean),
    braces: keywords.has('braces'),
    register,
    constant: isAddress ? keywords.has('absolute') : isSource && !isNameOnly,
    ranges: clause?.ranges ?? [],
    symbols: isAddress && !keywords.has('reg') && !namesHandle ? [...symbols, 'variable'] : symbols,
    space,
    variableSpace: getVariableSpace(words, scope) ?? space,
    wider: keywords.has('wider'),
    exact: keywords.has('exact'),
    strict: keywords.has('strict'),
    indexed: keywords.has('indexed'),
    loose: keywords.has('loose'),
    sized: keywords.has('sized'),
    sink: keywords.has('sink'),
    negation: parameter.negation ?? (isSource && types[0]?.name === 'pred' ? '!' : null),
    selectors: selectors.length > 0 ? new RegExp(`^(?:${selectors.join('|')})$`) : null,
    needsSelector: parameter.needsSelector,
    offset: !keywords.has('nooffset'),
    element: keywords.has('element'),
    unified: parameter.unified,
  };
}

/** The words of an operand clause, classified independently of any instruction. */
interface ClassifiedWords {
  readonly keywords: ReadonlySet<string>;
  readonly symbols: readonly SymbolKind[];
  readonly declaredTypeWords: readonly string[];
  readonly namesCode: boolean;
  readonly namesHandle: boolean;
}

const NO_WORDS: readonly string[] = [];
const classificationCache = new WeakMap<readonly string[], ClassifiedWords>();

function classifyWords(words: readonly string[]): ClassifiedWords {
  const cached = classificationCache.get(words);
  if (cached) return cached;
  const symbols = words.flatMap(
    (word) => SYMBOLS.get(word.startsWith('var=') ? 'var' : word) ?? [],
  );
  const classified = {
    keywords: new Set(words),
    symbols,
    declaredTypeWords: words.flatMap((word) => (isOperandKeyword(word) ? [] : word.split('|'))),
    namesCode: [...LABEL_WORDS, 'callee', 'prototype'].some((word) => words.includes(word)),
    namesHandle: symbols.some((symbol) => symbol.endsWith('ref')) && !symbols.includes('variable'),
  };
  classificationCache.set(words, classified);
  return classified;
}

/** Converts `type*2` and `type/2` to `type`. */
function removeScaleSuffix(word: string): string {
  const operator = word.at(-2);
  return operator === '*' || operator === '/' ? word.slice(0, -2) : word;
}

function findOperandClause(name: string, scope: Scope): OperandClause | undefined {
  return scope.form.operands.findLast(
    (clause) => clause.names.includes(name) && isClauseApplicable(clause, scope),
  );
}

function isSecondOfPair({ enclosure }: Parameter, part: number): boolean {
  return enclosure === 'pair' && part === 1;
}

function getOperandRole(parameter: Parameter, part: number, words: readonly string[]): OperandRole {
  if (parameter.enclosure === 'brackets') return 'address';
  if (LABEL_WORDS.some((word) => words.includes(word))) return 'label';
  if (words.includes('inout')) return 'readwrite';
  if (words.includes('in')) return 'read';
  const isResult = parameter.name === 'd' || isSecondOfPair(parameter, part);
  return isResult || words.includes('out') ? 'write' : 'read';
}

/** Returns the modifier in the slot or `let` definition called `word`, or '' if there is none. */
function resolveModifier(word: string, scope: Scope): string {
  const value = evaluateExpression({ kind: 'name', name: word, property: undefined }, scope);
  return typeof value === 'string' ? value : '';
}

/** Resolves a type word: `u32`, `atype`, `type*2` or `type/2`. */
function resolveType(word: string, scope: Scope): DataType | undefined {
  const name = removeScaleSuffix(word);
  const type = lookupType(resolveModifier(name, scope) || name);
  if (!type || name === word) return type;
  const factor = Number(word.at(-1));
  const bits = word.at(-2) === '*' ? type.bits * factor : type.bits / factor;
  return lookupType(type.name.replace(/\d+/, String(bits)));
}

function resolveSpace(word: string, scope: Scope): string | undefined {
  const name = resolveModifier(word, scope) || word;
  return /^(const|global|local|param|shared|generic|tmem|fabric)\b/.test(name) ? name : undefined;
}

function getAddressSpace(words: readonly string[], scope: Scope): string {
  return words.flatMap((word) => resolveSpace(word, scope) ?? [])[0] ?? 'generic';
}

function getVariableSpace(words: readonly string[], scope: Scope): string | null {
  const word = words.find((candidate) => candidate.startsWith('var='));
  return (word && resolveSpace(word.slice('var='.length), scope)) ?? null;
}
