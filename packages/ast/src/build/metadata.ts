import type * as ast from '../nodes/index.ts';

/** `.metadata_section { .metadata_domain 1 ... }`. */
export function metadataSection(
  domain: number | null,
  elements: readonly ast.MetadataElement[],
): ast.MetadataSection {
  return { type: 'MetadataSection', start: -1, end: -1, domain, elements };
}

/** `.metadata 1 { "name", .b32 0 }`. */
export function metadataElement(
  index: number,
  name: string,
  values: readonly ast.MetadataValue[],
): ast.MetadataElement {
  return { type: 'MetadataElement', start: -1, end: -1, index, name, values };
}

/** `"text"`, `.b32 7`, `.metadata_index 1` or `.metadata_label "name"`. A number defaults to `.b32`. */
export function metadataValue(
  value: number | string,
  directive: ast.MetadataValue['directive'] = typeof value === 'number' ? 'b32' : null,
): ast.MetadataValue {
  return { type: 'MetadataValue', start: -1, end: -1, directive, value };
}
