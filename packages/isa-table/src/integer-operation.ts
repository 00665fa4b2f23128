import type { Instruction, Operand } from '@ptx/ast';
import { lookupType } from './facts/data-types.ts';
import type { DataType } from './types.ts';

const OPERATORS: Readonly<Record<string, IntegerOperator>> = {
  mov: 'copy',
  cvt: 'convert',
  cvta: 'convert-address',
  selp: 'select',
  setp: 'compare',
  add: 'add',
  sub: 'subtract',
  neg: 'negate',
  mul: 'multiply',
  mad: 'multiply-add',
  div: 'divide',
  rem: 'remainder',
  min: 'minimum',
  max: 'maximum',
  not: 'not',
  and: 'and',
  or: 'or',
  xor: 'xor',
  shl: 'shift-left',
  shr: 'shift-right',
};

/** The function that an `IntegerOperation` computes. */
export type IntegerOperator =
  | 'copy'
  | 'convert'
  | 'convert-address'
  | 'select'
  | 'compare'
  | 'add'
  | 'subtract'
  | 'negate'
  | 'multiply'
  | 'multiply-add'
  | 'divide'
  | 'remainder'
  | 'minimum'
  | 'maximum'
  | 'not'
  | 'and'
  | 'or'
  | 'xor'
  | 'shift-left'
  | 'shift-right';

/** A scalar integer or predicate instruction, or a copy, in the form that value analyses model. */
export interface IntegerOperation {
  readonly operator: IntegerOperator;
  /** The width of the result. */
  readonly bits: number;
  readonly sourceBits: number;
  readonly isSigned: boolean;
  /** The comparison of `setp`; the unsigned names such as `lo` are normalized to `lt`. */
  readonly comparison: string | undefined;
  readonly sources: readonly Operand[];
}

const COMPARISONS = new Map([
  ...['eq', 'ne', 'lt', 'le', 'gt', 'ge'].map((name) => [name, name] as const),
  ['lo', 'lt'],
  ['ls', 'le'],
  ['hi', 'gt'],
  ['hs', 'ge'],
]);

/**
 * Decodes a scalar integer or predicate instruction.
 *
 * @returns `undefined` for another instruction, or if a modifier such as `.sat` or `.hi` changes the
 * modular arithmetic.
 */
export function decodeIntegerOperation({
  opcode,
  modifiers,
  operands,
}: Instruction): IntegerOperation | undefined {
  if (!Object.hasOwn(OPERATORS, opcode)) return undefined;
  const destination = operands[0]?.type;
  if (destination !== 'Identifier' && destination !== 'MemberExpression') return undefined;
  const semantics = getIntegerSemantics({ opcode, modifiers });
  if (!semantics || semantics.operator !== OPERATORS[opcode]) return undefined;
  const { resultType, sourceType, isWide, comparison } = semantics;
  if (comparison && operands.length !== 3) return undefined;
  return {
    operator: OPERATORS[opcode]!,
    bits: comparison ? 1 : resultType.bits * (isWide ? 2 : 1),
    sourceBits: sourceType.bits,
    isSigned: sourceType.kind === 'signed',
    comparison,
    sources: operands.slice(1),
  };
}

/** What an opcode and its modifiers compute, whatever the operands are. */
export interface IntegerSemantics {
  readonly operator: IntegerOperator | 'absolute' | 'extract-bits' | 'multiply-high';
  readonly resultType: DataType;
  readonly sourceType: DataType;
  /** True if the result has twice the width of `resultType`. */
  readonly isWide: boolean;
  readonly comparison: string | undefined;
  /** How `setp` combines its comparison with a third source. */
  readonly combination: 'and' | 'or' | 'xor' | undefined;
}

/** Like {@link decodeIntegerOperation}, but with more operators, and for any operands. */
export function getIntegerSemantics({
  opcode,
  modifiers,
}: Pick<Instruction, 'opcode' | 'modifiers'>): IntegerSemantics | undefined {
  let operator: IntegerSemantics['operator'] | undefined = Object.hasOwn(OPERATORS, opcode)
    ? OPERATORS[opcode]
    : undefined;
  if (opcode === 'abs') operator = 'absolute';
  else if (opcode === 'bfe') operator = 'extract-bits';
  if (!operator) return undefined;
  let resultType: DataType | undefined;
  let sourceType: DataType | undefined;
  let comparison: string | undefined;
  let combination: IntegerSemantics['combination'];
  for (const modifier of modifiers) {
    const type = lookupType(modifier);
    if (type !== undefined) {
      const isCopy = operator === 'copy' || operator === 'select';
      if (type.lanes > 1 || (type.kind === 'float' && !isCopy)) return undefined;
      resultType ??= type;
      sourceType = type;
    } else if (operator === 'compare') {
      if (modifier === 'and' || modifier === 'or' || modifier === 'xor') combination = modifier;
      else comparison = COMPARISONS.get(modifier);
    } else if (modifier === 'hi' && operator === 'multiply') operator = 'multiply-high';
    else if (!['wide', 'lo', 'cc'].includes(modifier) && opcode !== 'cvta') return undefined;
  }
  if (!resultType || !sourceType || (operator === 'compare' && !comparison)) return undefined;
  return {
    operator,
    resultType,
    sourceType,
    isWide: modifiers.includes('wide'),
    comparison,
    combination,
  };
}
