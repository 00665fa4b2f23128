import type * as ast from '@ptx/ast';
import type { Reader } from '../reader.ts';
import { parseIntegerLiteral } from './constants.ts';
import { parseIdentifier, parseWithOffset } from './operands.ts';

/** FileDirective: `.file` integer string (`,` integer (`,` integer)?)? */
export function parseFile(reader: Reader): ast.FileDirective {
  const { start } = reader;
  reader.nextToken();
  const index = reader.takeNumber('the index of the file');
  const path = reader.takeString('the path of the file, in quotes');
  const timestamp = reader.acceptToken(',') ? parseIntegerLiteral(reader, 'a time stamp') : null;
  const size =
    timestamp && reader.acceptToken(',')
      ? parseIntegerLiteral(reader, 'the size of the file')
      : null;
  return { type: 'FileDirective', start, end: reader.previousEnd, index, path, timestamp, size };
}

/** LocDirective: `.loc` integer integer integer (`,` InlinedAt)? */
export function parseLoc(reader: Reader): ast.LocDirective {
  const { start } = reader;
  reader.nextToken();
  const { file, line, column } = parsePosition(reader);
  const inlinedAt = reader.acceptToken(',') ? parseInlinedAt(reader) : null;
  return { type: 'LocDirective', start, end: reader.previousEnd, file, line, column, inlinedAt };
}

/** IntermediateLocDirective: `.loc_intermediate` integer integer integer */
export function parseIntermediateLoc(reader: Reader): ast.IntermediateLocDirective {
  const { start } = reader;
  reader.nextToken();
  const { file, line, column } = parsePosition(reader);
  return { type: 'IntermediateLocDirective', start, end: reader.previousEnd, file, line, column };
}

/** InlinedAt: `function_name` DebugAddress `,` `inlined_at` integer integer integer */
function parseInlinedAt(reader: Reader): ast.InlinedAt {
  const { start } = reader;
  reader.expectKeyword('function_name');
  const functionName = parseDebugAddress(reader);
  reader.expectToken(',');
  reader.expectKeyword('inlined_at');
  const { file, line, column } = parsePosition(reader);
  return { type: 'InlinedAt', start, end: reader.previousEnd, functionName, file, line, column };
}

function parsePosition(reader: Reader): ast.FilePosition {
  const file = reader.takeNumber('the index of a file');
  const line = reader.takeNumber('a line number');
  return { file, line, column: reader.takeNumber('a column number') };
}

/** DebugAddress: (name | section) (`+` integer)? */
export function parseDebugAddress(reader: Reader): ast.InlinedAt['functionName'] {
  const base = reader.isAt('directive')
    ? parseSectionReference(reader)
    : parseIdentifier(reader, 'a label');
  return parseWithOffset(reader, base, parseIntegerLiteral);
}

function parseSectionReference(reader: Reader): ast.SectionReference {
  const { start, end } = reader;
  return {
    type: 'SectionReference',
    start,
    end,
    name: reader.takeDirective('the name of a section'),
  };
}

/** IntermediateSource: `.nv_intermediate_source_section` `{` CodeBlock* `}` */
export function parseIntermediateSource(reader: Reader): ast.IntermediateSource {
  const { start } = reader;
  reader.nextToken();
  reader.expectToken('{');
  const blocks: ast.CodeBlock[] = [];
  while (!reader.acceptToken('}')) blocks.push(parseCodeBlock(reader));
  return { type: 'IntermediateSource', start, end: reader.previousEnd, blocks };
}

/** CodeBlock: `.code_block` `{` `.ir_name` `:` string `.sourceFileName` `:` integer text `}` */
function parseCodeBlock(reader: Reader): ast.CodeBlock {
  const { start } = reader;
  reader.expectDirective('code_block');
  reader.expectToken('{');
  reader.expectDirective('ir_name');
  reader.expectToken(':');
  const irName = reader.takeString('the name of the language, in quotes');
  reader.expectDirective('sourceFileName');
  reader.expectToken(':');
  const file = reader.takeNumber('the index of a file');
  if (!reader.isAt('text')) reader.failExpected('`.source_begin`');
  const text = reader.text().slice('.source_begin'.length, -'.source_end'.length);
  reader.nextToken();
  reader.expectToken('}');
  return { type: 'CodeBlock', start, end: reader.previousEnd, irName, file, text };
}
