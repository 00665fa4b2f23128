import type * as ast from '@ptx/ast';
import { STATEMENT_END } from '../messages.ts';
import type { Reader } from '../reader.ts';
import { parseConstant, parseIntegerLiteral, takeDecimalNumber } from './constants.ts';
import { isAtIdentifier, parseIdentifier, parseWithOffset, takeIdentifier } from './operands.ts';

export function isLinkage(word: string): word is ast.Linkage {
  return word === 'visible' || word === 'extern' || word === 'weak' || word === 'common';
}

/** A type also starts a variable, so that the error reports the missing state space. */
export function startsVariable(reader: Reader): boolean {
  const { name, isSpace, isVariableType } = reader.getDirective();
  return isSpace || name === 'align' || name === 'attribute' || isVariableType;
}

type Qualifiers = ast.Storage & Pick<ast.VariableDeclaration, 'bank' | 'attributes'>;

/** Qualifiers: (space | `.align` integer | Attributes)+ (`.v2` | `.v4`)? type, with one space */
export function parseQualifiers(reader: Reader, acceptsAttributes: boolean): Qualifiers {
  let space = '';
  let align: number | null = null;
  const attributes: ast.Attribute[] = [];
  for (let word = reader.getDirectiveName(); ; word = reader.getDirectiveName()) {
    if (word === 'align') align = Math.max(align ?? 0, parseAlignment(reader));
    else if (word === 'attribute' && acceptsAttributes) {
      for (const attribute of parseAttributes(reader)) attributes.push(attribute);
    } else if (space !== '') break;
    else if (reader.getDirective().isSpace) space = reader.takeDirective('a state space');
    else
      reader.failExpected(`a state space such as \`.${acceptsAttributes ? 'global' : 'param'}\``);
  }
  const vector = reader.acceptDirective('v2') ? 2 : reader.acceptDirective('v4') ? 4 : null;
  if (!reader.getDirective().isVariableType) {
    reader.failExpected(vector ? 'a type such as `.b32`' : '`.v2`, `.v4` or a type such as `.b32`');
  }
  const dataType = reader.takeDirective('a type');
  const bank = space.endsWith(']') ? Number(space.slice('const['.length, -1)) : null;
  if (bank !== null) space = 'const';
  return { space: space as ast.StateSpace, bank, attributes, align, vector, dataType };
}

/** Alignment: `.align` integer */
export function parseAlignment(reader: Reader): number {
  reader.nextToken();
  return reader.takeNumber('an alignment');
}

/** Attributes: `.attribute` `(` Attribute (`,` Attribute)* `)` */
export function parseAttributes(reader: Reader): ast.Attribute[] {
  reader.nextToken();
  reader.expectToken('(');
  const attributes = reader.parseList(parseAttribute);
  reader.expectToken(')', '`,` or `)`');
  return attributes;
}

/** Attribute: `.managed` | `.unified` `(` integer `,` integer `)` */
function parseAttribute(reader: Reader): ast.Attribute {
  const { start } = reader;
  const name = reader.getDirectiveName();
  if (name !== 'managed' && name !== 'unified') reader.failExpected('`.managed` or `.unified`');
  reader.nextToken();
  const values: ast.IntegerLiteral[] = [];
  if (name === 'unified') {
    reader.expectToken('(');
    values.push(parseIntegerLiteral(reader));
    reader.expectToken(',');
    values.push(parseIntegerLiteral(reader));
    reader.expectToken(')');
  }
  return { type: 'Attribute', start, end: reader.previousEnd, name, values };
}

/** VariableDeclaration: Qualifiers (Declarator (`,` Declarator)*)? `;` */
export function parseVariableDeclaration(
  reader: Reader,
  start: number,
  linkage: ast.Linkage | null,
): ast.VariableDeclaration {
  const { space, bank, attributes, align, vector, dataType } = parseQualifiers(reader, true);
  const declarators = reader.isAt(';') ? [] : reader.parseList(parseDeclarator);
  reader.expectToken(';', STATEMENT_END);
  const end = reader.previousEnd;
  // prettier-ignore
  return {
    type: 'VariableDeclaration', start, end,
    linkage, space, bank, attributes, align, vector, dataType, declarators,
  };
}

/** Declarator: name (Count | Dimension* (`=` Initializer)?) */
function parseDeclarator(reader: Reader): ast.Declarator {
  const id = parseIdentifier(reader);
  const count = parseCount(reader);
  const { lists } = reader;
  const first = lists.size;
  while (count === null && reader.isAt('['))
    lists.push(parseDimension(reader, lists.size === first));
  const dimensions = lists.popFrom<number | null>(first);
  const initializer = count === null && reader.acceptToken('=') ? parseInitializer(reader) : null;
  const { start } = id;
  return { type: 'Declarator', start, end: reader.previousEnd, id, count, dimensions, initializer };
}

/** Count: `<` integer `>` */
export function parseCount(reader: Reader): number | null {
  if (!reader.acceptToken('<')) return null;
  const count = reader.takeNumber('a count');
  reader.expectToken('>');
  return count;
}

/** Dimension: `[` integer? `]` */
export function parseDimension(reader: Reader, allowsUnsized: boolean): number | null {
  reader.nextToken();
  const size =
    allowsUnsized && reader.isAt(']') ? null : reader.takeNumber('the size of the array');
  reader.expectToken(']');
  return size;
}

/** Initializer: InitializerList | integer `(` Scalar `)` | Scalar */
function parseInitializer(reader: Reader): ast.Initializer {
  if (reader.isAt('{')) return parseInitializerList(reader);
  const mask = parseScalar(reader);
  if (mask.type !== 'IntegerLiteral' || !reader.acceptToken('(')) return mask;
  const value = parseScalar(reader);
  reader.expectToken(')');
  return { type: 'ByteMask', start: mask.start, end: reader.previousEnd, mask, value };
}

/** Scalar: (name | `generic` `(` name `)`) (`+` Constant)? | Constant */
function parseScalar(reader: Reader): ast.ByteMask['value'] {
  if (!isAtIdentifier(reader)) return parseConstant(reader, 'a constant or a name');
  const id = takeIdentifier(reader);
  if (id.name !== 'generic' || !reader.acceptToken('(')) return parseWithOffset(reader, id);
  const symbol = parseIdentifier(reader);
  reader.expectToken(')');
  return parseWithOffset(reader, {
    type: 'GenericAddress',
    start: id.start,
    end: reader.previousEnd,
    symbol,
  });
}

/** InitializerList: `{` (Element (`,` Element)*)? `}` */
function parseInitializerList(reader: Reader): ast.InitializerList {
  const { start } = reader;
  reader.enterNesting();
  reader.nextToken();
  const first = reader.lists.size;
  for (let continues = !reader.isAt('}'); continues; continues = reader.acceptToken(',')) {
    reader.collectIntegers(reader.lists);
    reader.lists.push(parseElement(reader));
  }
  reader.expectToken('}', '`,` or `}`');
  reader.depth--;
  return {
    type: 'InitializerList',
    start,
    end: reader.previousEnd,
    elements: reader.lists.popFrom(first),
  };
}

/** Element: Initializer | name `=` (name | Constant) */
function parseElement(reader: Reader): ast.InitializerList['elements'][number] {
  const element = takeDecimalNumber(reader) ?? parseInitializer(reader);
  if (typeof element === 'number' || element.type !== 'Identifier' || !reader.acceptToken('='))
    return element;
  const value = isAtIdentifier(reader)
    ? takeIdentifier(reader).name
    : parseConstant(reader, 'a word or a constant');
  const { start, name } = element;
  return { type: 'FieldInitializer', start, end: reader.previousEnd, field: name, value };
}
