import { createMappedText, mapSpan, sliceText, type MappedText } from '../../mapped-text.ts';
import type { AsmOperand } from '../../types.ts';
import { createOperand } from '../constraints.ts';
import { enumerateDecisions, type ScannedSource, type ScannedVariant } from '../host.ts';
import {
  findClosingBracket,
  joinTokens,
  skipPattern,
  skipQuoted,
  splitArguments,
  tokenize,
} from '../tokens.ts';
import type { Syntax, Token } from '../tokens.ts';
import { readBlocks } from './blocks.ts';
import { StringEvaluator } from './evaluate.ts';

/** The position of the template among the arguments of each function. The constraints follow it. */
const TEMPLATE_POSITIONS = new Map([
  ['inline_asm_elementwise', 0],
  ['inline_asm', 2],
  ['InlineAsmOp', 2],
  ['InlineAsm', 1],
]);

const COMMENT = /#.*/y;
const STRING_START = /[rbfut]{0,2}(?:"""|'''|"|')/iy;

const syntax: Syntax = {
  skipComment: (source, offset) => skipPattern(COMMENT, source, offset),
  skipString(source, offset) {
    const bodyStart = skipPattern(STRING_START, source, offset);
    if (bodyStart < 0) return -1;
    const quote = source.slice(offset, bodyStart).replace(/^\w+/, '');
    return skipQuoted(source, bodyStart, quote, quote.length === 3);
  },
};

/** Finds the calls of Triton, MLIR and llvmlite that take LLVM inline assembly. */
export function scanPython(source: string): ScannedSource {
  const { tokens, comments } = tokenize(source, syntax);
  const blocks = readBlocks(source, tokens);
  const variants: ScannedVariant[] = [];
  for (const [index, { text, start }] of tokens.entries()) {
    const position = TEMPLATE_POSITIONS.get(text);
    if (position === undefined || tokens[index + 1]?.text !== '(') continue;
    if (/^(?:def|class)$/.test(tokens[index - 1]?.text ?? '')) continue;
    const closeIndex = findClosingBracket(tokens, index + 1);
    if (closeIndex < 0) break;
    const callArguments = splitArguments(tokens.slice(index + 2, closeIndex));
    const templateTokens = findArgument(callArguments, position, /^asm(?:_string)?$/);
    const constraintTokens = findArgument(callArguments, position + 1, /^constraints?$/);
    const pack = joinTokens(findArgument(callArguments, 5, /^pack$/));
    const block = blocks[index]!;
    const context = {
      function: block.function,
      blockKey: String(block.offset),
      isRepeatable: true,
      // A condition that is evaluated while tracing can test the target.
      isCompiledFor: () => (block.isConditional ? undefined : true),
    };
    const results = enumerateDecisions((decide) => {
      const evaluator = new StringEvaluator(block, decide);
      const template = evaluator.evaluateString(templateTokens);
      const constraints = evaluator.evaluateString(constraintTokens);
      const operands = constraints ? parseConstraints(constraints) : [];
      const variant: ScannedVariant = {
        statement: { start, end: tokens[closeIndex]!.end },
        template: template ?? createMappedText(templateTokens.map((token) => token.text).join(' ')),
        operands,
        isVerbatim: false,
        implicitOperands: position === 0 ? findImplicitOperands(operands, pack) : [],
        clobbersMemory: true,
        invocation: null,
        context,
        uncheckedReason: !template
          ? 'unresolved-template'
          : constraints
            ? null
            : 'unresolved-operands',
        branches: evaluator.branches,
        processor: undefined,
      };
      return { variant, isFeasible: evaluator.isFeasible };
    });
    const feasibleResults = results.filter(({ isFeasible }) => isFeasible);
    for (const { variant } of feasibleResults.length > 0 ? feasibleResults : results)
      variants.push(variant);
  }
  return { variants, comments, declaresSymbol: (name) => name === 'global_smem' };
}

/** Triton requires one output and one input, and `pack` inputs for each argument. */
function findImplicitOperands(operands: readonly AsmOperand[], pack: string): AsmOperand[] {
  const { input: inputs = [], output: outputs = [] } = Object.groupBy(
    operands,
    ({ direction }) => direction,
  );
  const isPacked = pack !== '' && pack !== '1';
  return [
    ...(outputs.length === 1 ? outputs : []),
    ...(isPacked || inputs.length === 1 ? inputs : []),
  ];
}

function findArgument(
  callArguments: readonly Token[][],
  position: number,
  keyword: RegExp,
): Token[] {
  const named = callArguments.find(
    ([name, next]) => next?.text === '=' && keyword.test(name!.text),
  );
  const positional = callArguments[position];
  return named?.slice(2) ?? (positional?.[1]?.text === '=' ? [] : (positional ?? []));
}

function parseConstraints(constraints: MappedText): AsmOperand[] {
  return [...constraints.text.matchAll(/[^,\s]+/g)]
    .filter(([text]) => !text.startsWith('~'))
    .map(({ 0: text, index }) => {
      const end = index + text.length;
      const span = mapSpan(constraints, { start: index, end })!;
      const operand = createOperand(span, sliceText(constraints, index, end));
      // Current LLVM declares floating-point registers with untyped bits.
      return { ...operand, dataType: operand.dataType?.replace('f', 'b') ?? null };
    });
}
