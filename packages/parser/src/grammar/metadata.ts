import type * as ast from '@ptx/ast';
import type { Reader } from '../reader.ts';

/** MetadataSection: `.metadata_section` `{` (`.metadata_domain` integer)? MetadataElement* `}` */
export function parseMetadataSection(reader: Reader): ast.MetadataSection {
  const { start } = reader;
  reader.nextToken();
  reader.expectToken('{');
  const domain = reader.acceptDirective('metadata_domain')
    ? reader.takeNumber('a domain number')
    : null;
  const elements: ast.MetadataElement[] = [];
  while (reader.getDirectiveName() === 'metadata') elements.push(parseMetadataElement(reader));
  reader.expectToken('}', '`.metadata` or `}`');
  return { type: 'MetadataSection', start, end: reader.previousEnd, domain, elements };
}

/** MetadataElement: `.metadata` integer `{` string (`,` MetadataValue)+ `}` */
function parseMetadataElement(reader: Reader): ast.MetadataElement {
  const { start } = reader;
  reader.nextToken();
  const index = reader.takeNumber('the index of the element');
  reader.expectToken('{');
  const name = reader.takeString('the name of the element, in quotes');
  reader.expectToken(',');
  const values = reader.parseList(parseMetadataValue);
  reader.expectToken('}', '`,` or `}`');
  return { type: 'MetadataElement', start, end: reader.previousEnd, index, name, values };
}

/** MetadataValue: string | `.b32` integer | `.metadata_index` integer | `.metadata_label` string */
function parseMetadataValue(reader: Reader): ast.MetadataValue {
  const { start } = reader;
  const word = reader.getDirectiveName();
  const isInteger = word === 'b32' || word === 'metadata_index';
  const directive = isInteger || word === 'metadata_label' ? word : null;
  if (directive) reader.nextToken();
  const value = isInteger
    ? reader.takeNumber('an integer')
    : reader.takeString(
        directive ? 'a string' : 'a string, `.b32`, `.metadata_index` or `.metadata_label`',
      );
  return { type: 'MetadataValue', start, end: reader.previousEnd, directive, value };
}
