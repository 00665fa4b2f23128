import type * as ast from '@ptx/ast';
import { LINE, SPACE, TIGHT, type Gap } from '../gap.ts';
import type { Sink } from '../sink.ts';
import { requireNonEmpty } from './operands.ts';

export function emitMetadataSection(sink: Sink, { domain, elements }: ast.MetadataSection): void {
  sink.emitToken('.metadata_section', TIGHT);
  sink.emitToken('{', LINE);
  if (domain !== null) {
    sink.emitToken('.metadata_domain', LINE + 1);
    sink.emitNumber(domain, SPACE);
  }
  for (const element of elements) emitMetadataElement(sink, element, LINE + 1);
  sink.emitToken('}', LINE);
}

export function emitMetadataElement(sink: Sink, node: ast.MetadataElement, gap: Gap): void {
  sink.emitToken('.metadata', gap);
  sink.emitNumber(node.index, SPACE);
  sink.emitToken('{', SPACE);
  sink.emitString(node.name, TIGHT);
  for (const value of requireNonEmpty(node.values, '`.metadata`')) {
    sink.emitToken(',', TIGHT);
    emitMetadataValue(sink, value, SPACE);
  }
  sink.emitToken('}', TIGHT);
}

export function emitMetadataValue(sink: Sink, node: ast.MetadataValue, gap: Gap): void {
  const { directive, value } = node;
  if (directive !== null) sink.emitDirective(directive, gap);
  const valueGap = directive === null ? gap : SPACE;
  if (typeof value === 'number') sink.emitNumber(value, valueGap);
  else sink.emitString(value, valueGap);
}
