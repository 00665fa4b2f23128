import { type Instruction, opcodeSpan } from '@ptx/ast';
import type { InstructionFault } from '@ptx/isa-table';
import type { Context } from '../../rule.ts';
import { findClosestWord, formatSuggestion, createReplacementFix } from '../../message-format.ts';
import { getOpcodePartSpan } from './requirements.ts';

/** The codes of faults that the table finds in an instruction's text. */
export const TABLE_CODES = [
  'unknown-instruction',
  'unknown-modifier',
  'illegal-modifier',
  'missing-modifier',
  'conflicting-modifiers',
  'modifier-order',
  'operand-count',
  'operand-kind',
  'vector-length',
  'operand-constraint',
] as const satisfies readonly InstructionFault['code'][];

export function reportMatchError(
  context: Context<InstructionFault['code']>,
  node: Instruction,
  { code, message, at, candidates }: InstructionFault,
): void {
  const { source } = context.module;
  if (at !== null && typeof at !== 'number') {
    context.reportError(code, at, message);
    return;
  }
  const span = at === null ? opcodeSpan(source, node) : getOpcodePartSpan(source, node, at);
  const closestWord = findClosestWord(
    at === null ? node.opcode : (node.modifiers[at] ?? ''),
    candidates,
  );
  const suggestion = closestWord && (at === null ? closestWord : `.${closestWord}`);
  // The span covers the entire instruction if the source text does not contain the word.
  const isExact = span.end - span.start < node.end - node.start;
  const fixes = suggestion && isExact ? [createReplacementFix(span, suggestion)] : undefined;
  context.reportError(code, span, message + formatSuggestion(suggestion), fixes && { fixes });
}
