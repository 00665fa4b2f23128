import type * as ast from '@ptx/ast';
import { throwInvalidValue } from '../print-error.ts';
import { LINE, SPACE, TIGHT, type Gap } from '../gap.ts';
import type { Sink } from '../sink.ts';
import { emitOperand, requireNonEmpty, valuesPerLine } from './operands.ts';

export function emitPosition(sink: Sink, { file, line, column }: ast.FilePosition): void {
  sink.emitNumber(file, SPACE);
  sink.emitNumber(line, SPACE);
  sink.emitNumber(column, SPACE);
}

export function emitInlinedAt(sink: Sink, node: ast.InlinedAt, gap: Gap): void {
  sink.emitToken('function_name', gap);
  emitOperand(sink, node.functionName, SPACE);
  sink.emitToken(',', TIGHT);
  sink.emitToken('inlined_at', SPACE);
  emitPosition(sink, node);
}

export function emitFile(sink: Sink, node: ast.FileDirective): void {
  sink.emitToken('.file', TIGHT);
  sink.emitNumber(node.index, SPACE);
  sink.emitString(node.path, SPACE);
  if (!node.timestamp && !node.size) return;
  sink.emitToken(',', TIGHT);
  if (node.timestamp) sink.emitLiteral(node.timestamp, SPACE);
  else sink.emitToken('0', SPACE);
  if (!node.size) return;
  sink.emitToken(',', TIGHT);
  sink.emitLiteral(node.size, SPACE);
}

export function emitSectionData(sink: Sink, node: ast.SectionData): void {
  const { dataType, values } = node;
  // Only a run of numbers is parsed back as one node after being split into several directives.
  const isRun = values.length > valuesPerLine && !node.trailingComment && values.every(isNumber);
  let previous = requireNonEmpty(values, 'The data of a section')[0]!;
  sink.emitDirective(dataType, TIGHT);
  emitValue(sink, previous, SPACE);
  for (let index = 1; index < values.length; index++) {
    const value = values[index]!;
    const wraps = index % valuesPerLine === 0;
    const needsOwnDirective = isAddress(value) || isAddress(previous);
    if (needsOwnDirective) sink.emitDirective(dataType, LINE);
    else sink.emitValueSeparator(dataType, wraps && isRun);
    emitValue(sink, value, wraps && !isRun && !needsOwnDirective ? LINE + 1 : SPACE);
    previous = value;
  }
}

const isNumber = (value: ast.DataValue) => typeof value === 'number';

export function emitDwarfData(sink: Sink, { width, values }: ast.DwarfData): void {
  requireNonEmpty(values, 'The data of a `@@DWARF` line').forEach((value, index) => {
    if (index > 0 && !isAddress(value) && !isAddress(values[index - 1]!))
      sink.emitToken(',', TIGHT);
    else {
      sink.emitToken('@@DWARF', index > 0 ? LINE : TIGHT);
      sink.emitDirective(width, SPACE);
    }
    emitValue(sink, value, SPACE);
  });
}

/** ptxas accepts an address only as the single value of a directive. */
function isAddress(value: ast.DataValue): boolean {
  if (typeof value === 'number') return false;
  return value.type !== 'IntegerLiteral' && value.type !== 'UnaryExpression';
}

function emitValue(sink: Sink, value: ast.DataValue, gap: Gap): void {
  if (typeof value === 'number') sink.emitDataValue(value, gap);
  else emitOperand(sink, value, gap);
}

export function emitDwarfSection(sink: Sink, node: ast.DwarfSection): void {
  sink.emitToken('@@DWARF', TIGHT);
  sink.emitToken('.section', SPACE);
  sink.emitDirective(node.name, SPACE);
  sink.emitToken(',', TIGHT);
  sink.emitString(node.flags, SPACE);
  sink.emitToken(',', TIGHT);
  sink.emitToken('@', SPACE);
  sink.emitToken('progbits', TIGHT);
}

export function emitCodeBlock(sink: Sink, { irName, file, text }: ast.CodeBlock, gap: Gap): void {
  const line = Math.max(gap, LINE);
  if (/^[\w$]|^::|\.source_end|\0/.test(text))
    throwInvalidValue('the text of a `.code_block`', text);
  sink.emitToken('.code_block', gap);
  sink.emitToken('{', SPACE);
  sink.emitToken('.ir_name', line + 1);
  sink.emitToken(':', TIGHT);
  sink.emitString(irName, SPACE);
  sink.emitToken('.sourceFileName', line + 1);
  sink.emitToken(':', TIGHT);
  sink.emitNumber(file, SPACE);
  sink.emitVerbatim(`.source_begin${text}.source_end`, line + 1);
  sink.emitToken('}', line);
}
