import { getFloatWidth, precedence, type Node } from '@ptx/ast';
import { PtxPrintError, throwInvalidValue, throwInvalidNode } from '../print-error.ts';
import { SPACE, TIGHT, type Gap } from '../gap.ts';
import type { Sink } from '../sink.ts';

const UNARY = 11;
export const valuesPerLine = 16;

/** Emits an operand, a guard or a constant expression. */
export function emitOperand(sink: Sink, node: Node, gap: Gap): void {
  switch (node.type) {
    case 'Identifier':
      return sink.emitName(node, gap);
    case 'IntegerLiteral':
    case 'FloatLiteral':
      return sink.emitLiteral(node, gap);
    case 'Address':
      if (!node.base && !node.offset)
        throw new PtxPrintError('An address needs a base or an offset');
      sink.emitToken('[', gap);
      if (node.base) sink.emitName(node.base, TIGHT);
      if (node.base && node.offset) sink.emitToken('+', TIGHT);
      if (node.offset) emitOperand(sink, node.offset, TIGHT);
      sink.emitToken(']', TIGHT);
      if (node.unified) sink.emitToken('.unified', TIGHT);
      return;
    case 'Vector':
      return emitEnclosed(sink, '{', requireNonEmpty(node.elements, 'A vector'), '}', gap);
    case 'MemberExpression':
      sink.emitName(node.object, gap);
      return sink.emitDirective(node.property, TIGHT);
    case 'UnaryExpression':
      sink.emitToken(
        /^[-+!~]$/.test(node.operator)
          ? node.operator
          : throwInvalidValue('an operator', node.operator),
        gap,
      );
      return emitWithPrecedence(sink, node.argument, UNARY, TIGHT);
    case 'BinaryExpression': {
      const { operator } = node;
      if (!Object.hasOwn(precedence, operator)) throwInvalidValue('an operator', operator);
      emitWithPrecedence(sink, node.left, precedence[operator], gap);
      sink.emitToken(operator, SPACE);
      return emitWithPrecedence(sink, node.right, precedence[operator] + 1, SPACE);
    }
    case 'ConditionalExpression':
      emitWithPrecedence(sink, node.test, 1, gap);
      sink.emitToken('?', SPACE);
      emitWithPrecedence(sink, node.consequent, 0, SPACE);
      sink.emitToken(':', SPACE);
      return emitWithPrecedence(sink, node.alternate, 0, SPACE);
    case 'CastExpression':
      sink.emitToken('(', gap);
      sink.emitDirective(node.dataType, TIGHT);
      sink.emitToken(')', TIGHT);
      return emitWithPrecedence(sink, node.argument, UNARY, TIGHT);
    case 'ParenthesizedExpression':
      return emitEnclosed(sink, '(', [node.expression], ')', gap);
    case 'Placeholder':
      return sink.emitWord(node.name, gap);
    case 'OffsetExpression':
      return emitJoined(sink, node.base, '+', node.offset, gap);
    case 'OperandPair':
      return emitJoined(sink, node.first, '|', node.second, gap);
    case 'LabelDifference':
      return emitJoined(sink, node.left, '-', node.right, gap);
    case 'CompoundAddress':
      return emitEnclosed(sink, '[', requireNonEmpty(node.elements, 'An address'), ']', gap);
    case 'CallList':
      return emitEnclosed(sink, '(', node.elements, ')', gap);
    case 'ArrayElement':
      sink.emitName(node.array, gap);
      return emitEnclosed(sink, '[', [node.index], ']', TIGHT);
    case 'Sink':
      return sink.emitToken('_', gap);
    case 'SectionReference':
      return sink.emitDirective(node.name, gap);
    case 'Guard':
      sink.emitToken('@', gap);
      if (node.negated) sink.emitToken('!', TIGHT);
      return sink.emitName(node.predicate, TIGHT);
    case 'GenericAddress':
      sink.emitToken('generic', gap);
      return emitEnclosed(sink, '(', [node.symbol], ')', TIGHT);
    default:
      throwInvalidNode('a part of a statement', node);
  }
}

/** Emits an operator's argument, in parentheses if its precedence is below `minPrecedence`. */
function emitWithPrecedence(sink: Sink, node: Node, minPrecedence: number, gap: Gap): void {
  if (getPrecedence(node) < minPrecedence) emitEnclosed(sink, '(', [node], ')', gap);
  else emitOperand(sink, node, gap);
}

function getPrecedence(node: Node): number {
  if (node.type === 'BinaryExpression') return precedence[node.operator];
  if (node.type === 'ConditionalExpression') return 0;
  // ptxas accepts a `0f` literal in an expression only in parentheses.
  return node.type === 'FloatLiteral' && getFloatWidth(node) === 32 ? -1 : UNARY;
}

function emitJoined(sink: Sink, left: Node, separator: string, right: Node, gap: Gap): void {
  emitOperand(sink, left, gap);
  sink.emitToken(separator, TIGHT);
  emitOperand(sink, right, TIGHT);
}

/** Emits operands separated by commas, with `firstGap` before the first. */
export function emitList(sink: Sink, nodes: readonly Node[], firstGap: Gap): void {
  for (let index = 0; index < nodes.length; index++) {
    if (index > 0) sink.emitToken(',', TIGHT);
    emitOperand(sink, nodes[index]!, index > 0 ? SPACE : firstGap);
  }
}

export function emitEnclosed(
  sink: Sink,
  open: string,
  nodes: readonly Node[],
  close: string,
  gap: Gap,
): void {
  sink.emitToken(open, gap);
  emitList(sink, nodes, TIGHT);
  sink.emitToken(close, TIGHT);
}

/** Emits the comma-separated values of a directive, calling `emitValue` for each. */
export function emitValues<T>(
  sink: Sink,
  values: readonly T[],
  emitValue: (value: T) => void,
): void {
  values.forEach((value, index) => {
    if (index > 0) sink.emitToken(',', TIGHT);
    emitValue(value);
  });
}

export function requireNonEmpty<T>(list: readonly T[], owner: string): readonly T[] {
  if (list.length === 0) throw new PtxPrintError(`${owner} cannot be empty`);
  return list;
}
