import type * as ast from '@ptx/ast';
import { LINE, SPACE, TIGHT, type Gap } from '../gap.ts';
import type { Qualifiers, Sink } from '../sink.ts';
import { emitCodeBlock, emitInlinedAt } from './debug.ts';
import { emitMetadataElement, emitMetadataValue } from './metadata.ts';
import {
  emitEnclosed,
  emitOperand,
  emitValues,
  requireNonEmpty,
  valuesPerLine,
} from './operands.ts';

/** Emits a part of a declaration or directive. */
export function emitPart(sink: Sink, node: ast.Node, gap: Gap): void {
  switch (node.type) {
    case 'Declarator':
      return emitDeclarator(sink, node, gap);
    case 'Parameter':
      if (sink.acceptAtomicNode(node, gap)) return;
      emitStorage(sink, node, gap);
      if (node.pointer) emitPointer(sink, node.pointer, SPACE);
      sink.emitName(node.id, SPACE);
      return emitDimensions(sink, node.dimensions);
    case 'PointerAttribute':
      return emitPointer(sink, node, gap);
    case 'InitializerList':
      return emitInitializerList(sink, node, gap, LINE);
    case 'FieldInitializer':
      sink.emitWord(node.field, gap);
      sink.emitToken('=', SPACE);
      if (typeof node.value === 'string') return sink.emitWord(node.value, SPACE);
      return emitOperand(sink, node.value, SPACE);
    case 'ByteMask':
      sink.emitLiteral(node.mask, gap);
      return emitEnclosed(sink, '(', [node.value], ')', TIGHT);
    case 'Attribute':
      sink.emitDirective(node.name, gap);
      if (node.values.length > 0) emitEnclosed(sink, '(', node.values, ')', TIGHT);
      return;
    case 'NameRange':
      sink.emitName(node.id, gap);
      return emitCount(sink, node.count);
    case 'FunctionDirective':
      sink.emitDirective(node.name, gap);
      emitValues(sink, node.values, (value) => sink.emitNumber(value, SPACE));
      if (node.name === 'minperctamemory') sink.emitOptional([';']);
      return;
    case 'LanguageDirective':
      sink.emitToken('.language', gap);
      return emitValues(sink, requireNonEmpty(node.languages, '`.language`'), (language) =>
        typeof language === 'string'
          ? sink.emitString(language, SPACE)
          : sink.emitNumber(language, SPACE),
      );
    case 'PragmaDirective':
      sink.emitToken('.pragma', gap);
      emitValues(sink, requireNonEmpty(node.values, '`.pragma`'), (value) =>
        sink.emitString(value, SPACE),
      );
      return sink.emitToken(';', TIGHT);
    case 'InlinedAt':
      return emitInlinedAt(sink, node, gap);
    case 'CodeBlock':
      return emitCodeBlock(sink, node, gap);
    case 'MetadataElement':
      return emitMetadataElement(sink, node, gap);
    case 'MetadataValue':
      return emitMetadataValue(sink, node, gap);
    default:
      return emitOperand(sink, node, gap);
  }
}

/** Emits parts separated by commas, with `firstGap` before the first and `laterGap` before the rest. */
export function emitParts(
  sink: Sink,
  nodes: readonly ast.Node[],
  firstGap: Gap,
  laterGap: Gap = SPACE,
): void {
  for (let index = 0; index < nodes.length; index++) {
    if (index > 0) sink.emitToken(',', TIGHT);
    emitPart(sink, nodes[index]!, index > 0 ? laterGap : firstGap);
  }
}

function emitParenthesizedParts(sink: Sink, nodes: readonly ast.Node[], gap: Gap): void {
  sink.emitToken('(', gap);
  emitParts(sink, nodes, TIGHT);
  sink.emitToken(')', TIGHT);
}

export function emitVariable(sink: Sink, node: ast.VariableDeclaration): void {
  emitStorage(sink, node, emitLinkage(sink, node));
  emitParts(sink, node.declarators, SPACE);
  sink.emitToken(';', TIGHT);
}

/** Emits a function up to and including its `{`, or the entire declaration if it has no body. */
export function emitFunctionHead(sink: Sink, node: ast.FunctionDeclaration): void {
  sink.emitDirective(node.kind, emitLinkage(sink, node));
  if (node.attributes.length > 0) emitAttributes(sink, node.attributes);
  emitReturns(sink, node.returns);
  sink.emitName(node.id, SPACE);
  if (node.parameters.length > 0) {
    sink.emitToken('(', TIGHT);
    emitParts(sink, node.parameters, LINE + 1, LINE + 1);
    sink.emitToken(')', LINE);
  } else if (node.hasParameterList) emitEnclosed(sink, '(', [], ')', TIGHT);
  for (const directive of node.directives) emitPart(sink, directive, LINE);
  if (node.body) sink.emitToken('{', LINE);
  else if (node.kind === 'func') sink.emitOptional([';'], TIGHT);
  else sink.emitToken(';', TIGHT);
}

export function emitPrototype(sink: Sink, node: ast.CallPrototype): void {
  sink.emitToken('.callprototype', SPACE);
  emitReturns(sink, node.returns);
  sink.emitToken('_', SPACE);
  if (node.parameters.length > 0) emitParenthesizedParts(sink, node.parameters, SPACE);
  else sink.emitOptional(['(', ')'], SPACE);
  for (const directive of node.directives) emitPart(sink, directive, SPACE);
  sink.emitToken(';', TIGHT);
}

function emitReturns(sink: Sink, returns: readonly ast.Parameter[]): void {
  if (returns.length > 0) emitParenthesizedParts(sink, returns, SPACE);
  else sink.emitOptional(['(', ')']);
}

/** Emits the linkage, if any, and returns the gap before the next token. */
function emitLinkage(sink: Sink, { linkage }: { readonly linkage: ast.Linkage | null }): Gap {
  if (!linkage) return TIGHT;
  sink.emitDirective(linkage, TIGHT);
  return SPACE;
}

function emitStorage(sink: Sink, node: Qualifiers, gap: Gap): void {
  sink.emitQualifiers(node, gap, (attributes) => emitAttributes(sink, attributes));
  if (node.vector !== null) sink.emitDirective(`v${node.vector}`, SPACE);
  sink.emitDirective(node.dataType, SPACE);
}

function emitAttributes(sink: Sink, attributes: readonly ast.Attribute[]): void {
  sink.emitToken('.attribute', SPACE);
  emitParenthesizedParts(sink, attributes, TIGHT);
}

function emitPointer(sink: Sink, { explicit, space, align }: ast.PointerAttribute, gap: Gap): void {
  const hasPtr = explicit || space !== null;
  if (hasPtr) sink.emitToken('.ptr', gap);
  if (space !== null) sink.emitDirective(space, SPACE);
  if (align === null) return;
  sink.emitToken('.align', hasPtr ? SPACE : gap);
  sink.emitNumber(align, SPACE);
}

function emitDeclarator(sink: Sink, node: ast.Declarator, gap: Gap): void {
  sink.emitName(node.id, gap);
  if (node.count !== null) emitCount(sink, node.count);
  emitDimensions(sink, node.dimensions);
  if (node.initializer === null) return;
  sink.emitToken('=', SPACE);
  if (!sink.acceptAtomicNode(node.initializer, SPACE)) emitPart(sink, node.initializer, SPACE);
}

function emitCount(sink: Sink, count: number): void {
  sink.emitToken('<', TIGHT);
  sink.emitNumber(count, TIGHT);
  sink.emitToken('>', TIGHT);
}

function emitDimensions(sink: Sink, dimensions: readonly (number | null)[]): void {
  for (const size of dimensions) {
    sink.emitToken('[', TIGHT);
    if (size !== null) sink.emitNumber(size, TIGHT);
    sink.emitToken(']', TIGHT);
  }
}

/** Lists wrap at `valuesPerLine` elements. Each nested list starts on a new line. */
function emitInitializerList(sink: Sink, list: ast.InitializerList, gap: Gap, line: Gap): void {
  const { elements } = list;
  const perLine = isList(elements[0]) ? 1 : valuesPerLine;
  const isMultiline = elements.length > perLine;
  const inner = isMultiline ? line + 1 : line;
  sink.emitToken('{', gap);
  for (let index = 0; index < elements.length; index++) {
    const element = elements[index]!;
    if (index > 0) sink.emitToken(',', TIGHT);
    const before = isMultiline && index % perLine === 0 ? inner : index > 0 ? SPACE : TIGHT;
    if (typeof element === 'number') sink.emitDataValue(element, before);
    else if (isList(element)) emitInitializerList(sink, element, before, inner);
    else emitPart(sink, element, before);
  }
  sink.emitToken('}', isMultiline ? line : TIGHT);
}

function isList(element: ast.Node | number | undefined): element is ast.InitializerList {
  return typeof element === 'object' && element.type === 'InitializerList';
}
