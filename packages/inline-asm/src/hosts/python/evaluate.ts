import { concatenateTexts, createMappedText, mapSpan, sliceText } from '../../mapped-text.ts';
import type { MappedText } from '../../mapped-text.ts';
import { decodeString } from '../strings.ts';
import {
  getGroupContents,
  joinTokens,
  splitArguments,
  splitTokens,
  type Token,
} from '../tokens.ts';
import type { Block } from './blocks.ts';

/** A string, an integer, a list of strings, or `undefined` if the value is not constant. */
type Value = MappedText | number | MappedText[] | undefined;

const MAX_STEP_COUNT = 1000;
const MAX_VALUE_LENGTH = 1_000_000;

/** Evaluates the constant string expressions of Python, under one choice of its conditions. */
export class StringEvaluator {
  /** The assignments and the operands of conditional expressions that were chosen. */
  readonly branches: unknown[] = [];
  /** False if the chosen conditions do not lead to the call. */
  isFeasible = true;
  private readonly block: Block;
  private readonly decide: (condition: string) => boolean;
  private stepCount = 0;

  constructor(block: Block, decide: (condition: string) => boolean) {
    this.block = block;
    this.decide = decide;
  }

  evaluateString(tokens: readonly Token[]): MappedText | undefined {
    const value = this.evaluate(tokens, this.block);
    return isString(value) ? value : undefined;
  }

  private evaluate(tokens: readonly Token[], block: Block): Value {
    const first = tokens[0];
    if (!first || this.stepCount++ > MAX_STEP_COUNT) return undefined;
    if (tokens.every(({ kind }) => kind === 'string'))
      return add(tokens.map((token) => this.evaluateLiteral(token, block)));
    if (tokens.length === 1) {
      if (/^\d+$/.test(first.text)) return Number(first.text);
      return this.evaluateName(first.text, first.start, block);
    }
    const [head, ...alternatives] = splitTokens(tokens, 'else');
    if (alternatives.length > 0) {
      const [consequent, condition = []] = splitTokens(head!, 'if');
      const chosen =
        (this.evaluateTruth(condition, block) ?? this.isTrue(joinTokens(condition)))
          ? consequent!
          : tokens.slice(head!.length + 1);
      this.branches.push(chosen[0]);
      return this.evaluate(chosen, block);
    }
    const terms = splitTokens(tokens, '+');
    if (terms.length > 1) return add(terms.map((term) => this.evaluate(term, block)));
    const factors = splitTokens(tokens, '*');
    if (factors.length > 1)
      return factors.map((factor) => this.evaluate(factor, block)).reduce(multiplyValues);
    const contents = getGroupContents(tokens, 0);
    if (!contents) return this.evaluateCall(tokens, block);
    if (first.text === '(' && splitTokens(contents, ',').length === 1)
      return this.evaluate(contents, block);
    const elements = splitArguments(contents).map((element) => this.evaluate(element, block));
    return first.text !== '{' && elements.every(isString) ? elements : undefined;
  }

  /** Evaluates `separator.join(list)`, and the calls that change only whitespace or the wrapper type. */
  private evaluateCall(tokens: readonly Token[], block: Block): Value {
    const call = splitTokens(tokens, '.').at(-1)!;
    const contents = call[1]?.text === '(' ? getGroupContents(call, 1) : undefined;
    if (!contents) return undefined;
    const name = call[0]!.text;
    const receiver = tokens.slice(0, -call.length - 1);
    if (name === 'dedent' || name === 'constexpr') return this.evaluate(contents, block);
    if (name === 'strip' && contents.length === 0) return this.evaluate(receiver, block);
    if (name !== 'join') return undefined;
    const separator = this.evaluate(receiver, block);
    const list = this.evaluate(contents, block);
    if (!isString(separator) || !Array.isArray(list)) return undefined;
    return add([createMappedText(''), ...list.flatMap((element) => [separator, element]).slice(1)]);
  }

  private evaluateLiteral(token: Token, block: Block): Value {
    const literal = decodeString(token, 'python');
    if (!/^r?f/i.test(token.text)) return literal;
    const parts: Value[] = [];
    let offset = 0;
    for (const { 0: field, 1: name, index } of literal.text.matchAll(/\{\{|\}\}|\{(\w+)\}|\{/g)) {
      parts.push(sliceText(literal, offset, index));
      offset = index + field.length;
      const { start, end } = mapSpan(literal, { start: index, end: offset })!;
      if (field === '{') return undefined;
      const value =
        name === undefined
          ? createMappedText(field[0]!, start, end)
          : this.evaluateName(name, token.start, block);
      parts.push(typeof value === 'number' ? createMappedText(String(value), start, end) : value);
    }
    return add([...parts, sliceText(literal, offset, literal.text.length)]);
  }

  private evaluateName(name: string, offset: number, block: Block): Value {
    const ancestors: Block[] = [];
    for (let ancestor: Block | null = block; ancestor; ancestor = ancestor.parent)
      ancestors.push(ancestor);
    const owner = ancestors.find(({ assignments }) => assignments.has(name));
    const assignments = owner?.assignments.get(name) ?? [];
    const isLocal = owner?.function === block.function;
    for (const assignment of assignments.toReversed()) {
      if (isLocal && assignment.offset > offset) continue;
      const isExecuted = this.isExecuted(assignment.block, ancestors);
      if (isExecuted === false) continue;
      if (!isExecuted || !assignment.value?.[0]) return undefined;
      const value = this.evaluate(assignment.value, assignment.block);
      if (!assignment.isAppend) return value;
      return add([this.evaluateName(name, assignment.value[0].start, assignment.block), value]);
    }
    // Every assignment is in a branch that was not taken, so Python would raise an error.
    this.isFeasible &&= assignments.length === 0;
    return undefined;
  }

  /** Whether `block` runs on the way to the innermost of `ancestors`; `undefined` for a loop. */
  private isExecuted(block: Block, ancestors: readonly Block[]): boolean | undefined {
    const { parent, alternatives } = block;
    if (!parent || ancestors.includes(block)) return true;
    if (alternatives?.some((alternative) => ancestors.includes(alternative))) return false;
    const isParentExecuted = this.isExecuted(parent, ancestors);
    if (!isParentExecuted || !alternatives) return isParentExecuted && undefined;
    const chosen = alternatives.find(
      ({ condition, conditionTokens }) =>
        condition === '' || (this.evaluateTruth(conditionTokens, parent) ?? this.isTrue(condition)),
    );
    this.isFeasible &&= !chosen?.exits;
    if (chosen) this.branches.push(chosen);
    return chosen === block;
  }

  private evaluateTruth(tokens: readonly Token[], block: Block): boolean | undefined {
    const isNegated = tokens[0]?.text === 'not';
    const value = this.evaluate(tokens.slice(Number(isNegated)), block);
    if (value === undefined) return undefined;
    const size = typeof value === 'number' ? value : (isString(value) ? value.text : value).length;
    return (size === 0) === isNegated;
  }

  private isTrue(condition: string): boolean {
    for (let block: Block | null = this.block; block; block = block.parent) {
      const index = block.alternatives?.findIndex((other) => other.condition === condition) ?? -1;
      if (index >= 0 && index <= block.alternatives!.indexOf(block))
        return block.condition === condition;
    }
    return this.decide(condition);
  }
}

function isString(value: Value): value is MappedText {
  return typeof value === 'object' && !Array.isArray(value);
}

function add(values: readonly Value[]): Value {
  if (values.every((value) => typeof value === 'number')) return values.reduce((a, b) => a + b, 0);
  if (values.every((value) => Array.isArray(value))) return values.flat();
  if (!values.every(isString)) return undefined;
  const length = values.reduce((sum, { text }) => sum + text.length, 0);
  return length > MAX_VALUE_LENGTH ? undefined : concatenateTexts(values);
}

function multiplyValues(left: Value, right: Value): Value {
  if (typeof left === 'number' && typeof right === 'number') return left * right;
  const [count, value] = typeof left === 'number' ? [left, right] : [right, left];
  if (typeof count !== 'number' || typeof value !== 'object') return undefined;
  const length = Array.isArray(value) ? value.length : value.text.length;
  if (count * Math.max(length, 1) > MAX_VALUE_LENGTH / 100) return undefined;
  if (count === 0) return Array.isArray(value) ? [] : createMappedText('');
  return add(Array.from({ length: count }, () => value));
}
