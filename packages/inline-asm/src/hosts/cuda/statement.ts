import { concatenateTexts, type MappedText } from '../../mapped-text.ts';
import type { AsmOperand } from '../../types.ts';
import { createOperand } from '../constraints.ts';
import type { ScannedVariant } from '../host.ts';
import { decodeString } from '../strings.ts';
import {
  findClosingBracket,
  getGroupContents,
  joinTokens,
  splitArguments,
  splitTokens,
} from '../tokens.ts';
import type { CudaToken } from './directives.ts';

type StatementBody = Omit<ScannedVariant, 'statement' | 'context' | 'branches' | 'invocation'>;

/** Parses the macro-expanded tokens between the parentheses of an `asm` statement. */
export function parseStatementBody(tokens: readonly CudaToken[]): StatementBody {
  const [templateTokens = [], outputs = [], inputs = [], clobberTokens = []] = splitTokens(
    tokens,
    ':',
  );
  const operands = [...splitOperands(outputs), ...splitOperands(inputs)].map(parseOperand);
  const clobbers = splitArguments(clobberTokens).map((clobber) => decodeStrings(clobber).text);
  const isTemplateResolved = templateTokens.length > 0 && templateTokens.every(isString);
  const namesRegister = clobbers.some((clobber) => !/^(?:memory|cc|)$/.test(clobber));
  const areOperandsResolved = operands.every((operand) => operand !== undefined);
  return {
    template: decodeStrings(templateTokens),
    operands: operands.filter((operand) => operand !== undefined),
    isVerbatim: operands.length === 0,
    // A clobber list from a macro in another file may contain "memory".
    clobbersMemory: clobbers.includes('memory') || clobbers.includes(''),
    uncheckedReason: !isTemplateResolved
      ? 'unresolved-template'
      : areOperandsResolved
        ? null
        : 'unresolved-operands',
    processor: namesRegister ? 'other' : undefined,
  };
}

/** Splits an operand list after each parenthesized expression, as nvcc does not require the commas. */
function splitOperands(tokens: readonly CudaToken[]): CudaToken[][] {
  const operands: CudaToken[][] = [];
  let start = 0;
  for (let index = 0; index <= tokens.length; index++) {
    const text = tokens[index]?.text ?? ',';
    if (text !== ',' && text !== '(') continue;
    if (text === '(') index = Math.max(index, findClosingBracket(tokens, index));
    const end = text === '(' ? index + 1 : index;
    if (end > start) operands.push(tokens.slice(start, end));
    start = index + 1;
  }
  return operands;
}

/** Operand: [ `[` name `]` ] string+ `(` expression `)` */
function parseOperand(tokens: readonly CudaToken[]): AsmOperand | undefined {
  const name = tokens[0]!.text === '[' ? tokens[1]?.text : undefined;
  const constraintIndex = name === undefined ? 0 : 3;
  let openIndex = constraintIndex;
  while (tokens[openIndex]?.kind === 'string') openIndex++;
  const expression = openIndex > constraintIndex && getGroupContents(tokens, openIndex);
  if (!expression) return undefined;
  const { start, end } = tokens[0]!;
  const constraint = decodeStrings(tokens.slice(constraintIndex, openIndex));
  // The constraint and the parentheses can come from different macros.
  const isContiguous = tokens[openIndex]!.start - tokens[openIndex - 1]!.end < 8;
  const span = { start, end: isContiguous ? Math.max(end, tokens.at(-1)!.end) : end };
  return createOperand(span, constraint, joinTokens(expression), name);
}

function isString({ kind }: CudaToken): boolean {
  return kind === 'string';
}

function decodeStrings(tokens: readonly CudaToken[]): MappedText {
  const parts = tokens.filter(isString).map((token) => token.value ?? decodeString(token, 'cuda'));
  return parts.length === 1 ? parts[0]! : concatenateTexts(parts);
}
