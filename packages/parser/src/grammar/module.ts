import type * as ast from '@ptx/ast';
import { createUnclosedBraceError, type Scope } from '../containers.ts';
import type { Reader } from '../reader.ts';
import { parseFile, parseIntermediateSource } from './debug.ts';
import {
  parseAddressSize,
  parseAlias,
  parsePragma,
  parseTarget,
  parseVersion,
} from './directives.ts';
import { parseDeclarationEnd, parseFunctionHeader } from './functions.ts';
import { parseMetadataSection } from './metadata.ts';
import { parseDwarf, parseSection, parseSectionHead } from './sections.ts';
import { parseBlock } from './statements.ts';
import { isLinkage, parseVariableDeclaration, startsVariable } from './variables.ts';

/** The parsers that differ between a module and an outline. */
interface BodyParsers<Item> {
  parseFunction(reader: Reader, start: number, header: ast.FunctionHeader): Item;
  parseSection(reader: Reader): Item;
}

const parsedBodies: BodyParsers<ast.FunctionDeclaration | ast.Section> = {
  parseFunction(reader, start, header) {
    const body = reader.isAt('{') ? parseBlock(reader) : null;
    if (!body) parseDeclarationEnd(reader, header);
    return { type: 'FunctionDeclaration', start, end: reader.previousEnd, ...header, body };
  },
  parseSection,
};

const skippedBodies: BodyParsers<ast.FunctionOutline | ast.SectionOutline> = {
  parseFunction(reader, start, header) {
    const bodySpan = reader.isAt('{') ? skipBraced(reader) : null;
    if (!bodySpan) parseDeclarationEnd(reader, header);
    return { type: 'FunctionOutline', start, end: reader.previousEnd, ...header, bodySpan };
  },
  parseSection(reader) {
    const { start } = reader;
    const name = parseSectionHead(reader);
    return { type: 'SectionOutline', start, end: skipBraced(reader).end, name };
  },
};

function skipBraced(reader: Reader): ast.Span {
  const { start } = reader;
  const end = reader.findBlockEnd(reader.end);
  reader.seekTo(end < 0 ? reader.source.length : end);
  if (end < 0) reader.reportError(createUnclosedBraceError(reader, start));
  return { start, end: reader.previousEnd };
}

/** Module: ModuleItem* */
export const moduleScope: Scope<ast.ModuleItem> = {
  name: 'module',
  parseBlock,
  parse: (reader) => parseItem(reader, parsedBodies),
};

export const outlineScope: Scope<ast.OutlineItem> = {
  name: 'module',
  parseBlock,
  parse: (reader) => parseItem(reader, skippedBodies),
};

function parseItem<Item>(reader: Reader, bodies: BodyParsers<Item>) {
  switch (reader.getDirectiveName()) {
    case 'version':
      return parseVersion(reader);
    case 'target':
      return parseTarget(reader);
    case 'address_size':
      return parseAddressSize(reader);
    case 'file':
      return parseFile(reader);
    case 'alias':
      return parseAlias(reader);
    case 'pragma':
      return parsePragma(reader);
    case 'section':
      return bodies.parseSection(reader);
    case 'nv_intermediate_source_section':
      return parseIntermediateSource(reader);
    case 'metadata_section':
      return parseMetadataSection(reader);
    default:
      return reader.isAt('@@DWARF') ? parseDwarf(reader) : parseDeclaration(reader, bodies);
  }
}

/** Declaration: linkage? (Function | VariableDeclaration) */
function parseDeclaration<Item>(reader: Reader, bodies: BodyParsers<Item>) {
  const { start } = reader;
  const first = reader.getDirectiveName();
  const linkage = isLinkage(first) ? first : null;
  if (linkage) reader.nextToken();
  const word = reader.getDirectiveName();
  if (word === 'entry' || word === 'func') {
    return bodies.parseFunction(reader, start, parseFunctionHeader(reader, linkage));
  }
  if (startsVariable(reader)) return parseVariableDeclaration(reader, start, linkage);
  return reader.failExpected(
    linkage ? '`.entry`, `.func` or a state space' : 'a directive or a declaration',
  );
}
