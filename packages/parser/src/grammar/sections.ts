import type * as ast from '@ptx/ast';
import { parseBraced, attachEndComments, type Scope } from '../containers.ts';
import type { Reader } from '../reader.ts';
import { parseIntegerLiteral, takeDecimalNumber } from './constants.ts';
import { parseDebugAddress } from './debug.ts';
import { isAtIdentifier, parseIdentifier } from './operands.ts';
import { createLabel, parseBlock } from './statements.ts';

const sectionScope: Scope<ast.Label | ast.SectionData> = {
  name: 'section',
  parse: parseEntry,
  parseBlock,
};

/** Parses a section up to its `{`, and returns its name. */
export function parseSectionHead(reader: Reader): string {
  reader.nextToken();
  const name = reader.takeDirective('the name of a section, such as `.debug_info`');
  if (!reader.isAt('{')) reader.failExpected('`{`');
  return name;
}

/** Section: `.section` name `{` (Label | SectionData)* `}` */
export function parseSection(reader: Reader): ast.Section {
  const { start } = reader;
  const name = parseSectionHead(reader);
  const { children: entries, endComments } = parseBraced(reader, sectionScope);
  const section: ast.Section = { type: 'Section', start, end: reader.previousEnd, name, entries };
  return attachEndComments(section, endComments);
}

function parseEntry(reader: Reader): ast.Label | ast.SectionData {
  if (!reader.isAtName()) return parseData(reader);
  const id = parseIdentifier(reader);
  reader.expectToken(':');
  return createLabel(id, reader.previousEnd);
}

/** SectionData: type Values. Consecutive lines of decimals without comments are merged. */
function parseData(reader: Reader): ast.SectionData {
  const { start, lists } = reader;
  const { name: dataType, isSectionType } = reader.getDirective();
  if (!isSectionType) reader.failExpected('a label, or data such as `.b8 1`');
  const first = lists.size;
  for (let isFirst = true; ; isFirst = false) {
    const runEnd = reader.collectDataLines(lists);
    if (runEnd >= 0) {
      reader.seekTo(runEnd);
      if (reader.getDirectiveName() !== dataType) break;
      isFirst = false;
    }
    const { previousEnd, start: lineStart } = reader;
    const { size } = lists;
    reader.nextToken();
    const isAllDecimal = parseValues(reader, isFirst) && !hasComment(reader, lineStart);
    if (!isAllDecimal && !isFirst) {
      lists.size = size;
      reader.seekTo(previousEnd);
    }
    if (!isAllDecimal || reader.followsTrivia() || reader.getDirectiveName() !== dataType) break;
  }
  const values = lists.popFrom<ast.DataValue>(first);
  return { type: 'SectionData', start, end: reader.previousEnd, dataType, values };
}

/** Whether the line that starts at `from` contains or is followed by a comment. */
function hasComment(reader: Reader, from: number): boolean {
  if (reader.triviaEnd <= from) return false;
  const lineEnd = reader.previousEnd;
  const line = reader.source.slice(from, lineEnd);
  return /[/#]/.test(line) || /^[ \t]*\//.test(reader.source.slice(lineEnd, reader.start));
}

/**
 * Values: Integer (`,` Integer)* | DebugAddress | name `-` name
 *
 * Pushes the values and returns whether all are decimals. Unless `acceptsNodes` is true, it stops
 * at the first value that is not.
 */
function parseValues(reader: Reader, acceptsNodes: boolean): boolean {
  const values = reader.lists;
  if (reader.isAt('directive') || isAtIdentifier(reader)) {
    if (acceptsNodes) values.push(parseLabelValue(reader));
    return false;
  }
  let isAllDecimal = true;
  do {
    reader.collectIntegers(values);
    const value = takeDecimalNumber(reader);
    if (value === undefined) isAllDecimal = false;
    if (!isAllDecimal && !acceptsNodes) break;
    values.push(value ?? parseSignedInteger(reader));
  } while (reader.acceptToken(','));
  return isAllDecimal;
}

function parseSignedInteger(reader: Reader): ast.DataValue {
  const { start } = reader;
  if (!reader.acceptToken('-')) return parseIntegerLiteral(reader);
  const argument = parseIntegerLiteral(reader);
  return { type: 'UnaryExpression', start, end: argument.end, operator: '-', argument };
}

function parseLabelValue(reader: Reader): ast.DataValue {
  const left = parseDebugAddress(reader);
  if (left.type !== 'Identifier' || !reader.acceptToken('-')) return left;
  const right = parseIdentifier(reader, 'a label');
  return { type: 'LabelDifference', start: left.start, end: right.end, left, right };
}

/** Dwarf: `@@DWARF` (`.section` name `,` string `,` `@progbits` | width Values) */
export function parseDwarf(reader: Reader): ast.DwarfSection | ast.DwarfData {
  const { start } = reader;
  reader.nextToken();
  if (reader.acceptDirective('section')) {
    const name = reader.takeDirective('the name of a section, such as `.debug_info`');
    reader.expectToken(',');
    const flags = reader.takeString('a string');
    reader.expectToken(',');
    reader.expectToken('@', '`@progbits`');
    reader.expectKeyword('progbits');
    return { type: 'DwarfSection', start, end: reader.previousEnd, name, flags };
  }
  const width = reader.getDirectiveName();
  if (width !== 'byte' && width !== '4byte' && width !== 'quad') {
    reader.failExpected('`.section`, `.byte`, `.4byte` or `.quad`');
  }
  reader.nextToken();
  const values = reader.isAtInteger()
    ? reader.parseList(parseDwarfInteger)
    : [parseDebugAddress(reader)];
  return { type: 'DwarfData', start, end: reader.previousEnd, width, values };
}

function parseDwarfInteger(reader: Reader): ast.DataValue {
  return reader.isAt('integer') && reader.value >= 0
    ? reader.takeNumber('an integer')
    : parseIntegerLiteral(reader);
}
