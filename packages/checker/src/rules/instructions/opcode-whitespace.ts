import { type Instruction, modifierSpan, opcodeSpan, spelling } from '@ptx/ast';
import type { Context } from '../../rule.ts';
import { formatCode, createReplacementFix } from '../../message-format.ts';

const DOT = 46;

/** Checks for whitespace inside a mnemonic that ptxas reads as one token, such as `mad.lo`. */
export function checkSplitName(
  context: Context<'split-name'>,
  node: Instruction,
  nameLength: number,
): void {
  const { source } = context.module;
  if (node.start < 0 || (node.guard === null && isJoined(source, node, nameLength))) return;
  const { start } = opcodeSpan(source, node);
  const { end } = modifierSpan(source, node, nameLength - 1);
  const name = spelling({ opcode: node.opcode, modifiers: node.modifiers.slice(0, nameLength) });
  // If the span extends to the end of the node, the source text does not match the node.
  if (end === node.end || end - start === name.length) return;
  const message = `${formatCode(name)} is one name, so nothing may stand between its parts`;
  context.reportError('split-name', { start, end }, message, {
    fixes: [createReplacementFix({ start, end }, name)],
  });
}

function isJoined(
  source: string,
  { start, opcode, modifiers }: Instruction,
  count: number,
): boolean {
  let span = start + opcode.length;
  for (let index = 0; index < count; index++) {
    if (source.charCodeAt(span) !== DOT) return false;
    span += 1 + (modifiers[index]?.length ?? 0);
  }
  return true;
}
