import type * as ast from '@ptx/ast';
import { parseBraced, attachEndComments, type Scope } from '../containers.ts';
import { INSTRUCTION, STATEMENT_END } from '../messages.ts';
import { rejectLabelWithoutColon } from '../missing-colon.ts';
import type { Reader } from '../reader.ts';
import { parseIntermediateLoc, parseLoc } from './debug.ts';
import { parseAlias, parsePragma, parseTarget } from './directives.ts';
import { parseDeclarationEnd, parseCallPrototype, parseFunctionHeader } from './functions.ts';
import {
  isAtIdentifier,
  parseCallOperands,
  parseFirstOperand,
  parseIdentifier,
  parseOperand,
  rejectLeadingDigit,
  takeIdentifier,
} from './operands.ts';
import { isLinkage, parseCount, parseVariableDeclaration, startsVariable } from './variables.ts';

export const blockScope: Scope<ast.Statement> = {
  name: 'block',
  parse: parseStatement,
  parseBlock,
};

/** Statement: Guard? Instruction | Labelled | Block | Directive */
function parseStatement(reader: Reader): ast.Statement {
  const { kind, start } = reader;
  if (isAtIdentifier(reader)) {
    return reader.isFollowedByColon()
      ? parseLabelled(reader)
      : parseInstruction(reader, start, null);
  }
  if (kind === 'directive') return parseDirective(reader);
  if (kind === '@') return parseInstruction(reader, start, parseGuard(reader));
  if (kind === 'error' && reader.isFollowedByColon()) rejectLeadingDigit(reader);
  if (kind !== '{') reader.failExpected('a statement');
  reader.enterNesting();
  const block = parseBlock(reader);
  reader.depth--;
  return block;
}

/** Block: `{` Statement* `}` */
export function parseBlock(reader: Reader): ast.Block {
  const { start } = reader;
  const { children: statements, endComments } = parseBraced(reader, blockScope);
  const block: ast.Block = { type: 'Block', start, end: reader.previousEnd, statements };
  return attachEndComments(block, endComments);
}

/** Guard: `@` `!`? name */
function parseGuard(reader: Reader): ast.Guard {
  const { start } = reader;
  reader.nextToken();
  const negated = reader.acceptToken('!');
  const predicate = parseIdentifier(reader, 'a predicate');
  if (!isAtIdentifier(reader)) reader.failExpected(INSTRUCTION);
  return { type: 'Guard', start, end: predicate.end, negated, predicate };
}

/** Instruction: opcode modifier* Operands? `;` */
function parseInstruction(reader: Reader, start: number, guard: ast.Guard | null): ast.Instruction {
  const { opcode, modifiers: shared, isCall } = reader.takeQualifiedOpcode();
  const mayBeLabel = shared.length === 0 && guard === null && !isCall && reader.kind !== ';';
  if (mayBeLabel && opcode !== 'bra') rejectLabelWithoutColon(reader, opcode);
  const modifiers = reader.isAt('directive')
    ? parseSpacedModifiers(reader, shared)
    : shared.slice();
  const operands = isCall ? parseCallOperands(reader) : parseOperands(reader);
  const { end } = reader;
  reader.expectToken(';', STATEMENT_END);
  return { type: 'Instruction', start, end, guard, opcode, modifiers, operands };
}

function parseSpacedModifiers(reader: Reader, first: readonly string[]): string[] {
  const modifiers = first.slice();
  while (reader.isAt('directive')) modifiers.push(reader.takeDirective('a modifier'));
  return modifiers.slice();
}

/** Operands: FirstOperand (`,` Operand)*. Unrolled, so that short lists are never copied. */
function parseOperands(reader: Reader): ast.Operand[] {
  if (reader.isAt(';')) return [];
  const first = parseFirstOperand(reader);
  if (!reader.acceptToken(',')) return [first];
  const second = parseOperand(reader);
  if (!reader.acceptToken(',')) return [first, second];
  const third = parseOperand(reader);
  if (!reader.acceptToken(',')) return [first, second, third];
  const fourth = parseOperand(reader);
  if (!reader.acceptToken(',')) return [first, second, third, fourth];
  return [first, second, third, fourth].concat(reader.parseList(parseOperand));
}

/** Labelled: name `:` (BranchTargets | CallTargets | CallPrototype)? */
function parseLabelled(reader: Reader): ast.Statement {
  const id = takeIdentifier(reader);
  const { start } = id;
  reader.nextToken();
  const word = reader.getDirectiveName();
  if (word === 'callprototype') return parseCallPrototype(reader, id);
  if (word === 'branchtargets') {
    const targets = parseTargets(reader, parseBranchTarget);
    return { type: 'BranchTargets', start, end: reader.previousEnd, id, targets };
  }
  if (word === 'calltargets') {
    const targets = parseTargets(reader, parseIdentifier);
    return { type: 'CallTargets', start, end: reader.previousEnd, id, targets };
  }
  return createLabel(id, reader.previousEnd);
}

export function createLabel(id: ast.Identifier, end: number): ast.Label {
  return { type: 'Label', start: id.start, end, id };
}

function parseTargets<T>(reader: Reader, parseTargetName: (reader: Reader) => T): T[] {
  reader.nextToken();
  const targets = reader.parseList(parseTargetName);
  reader.expectToken(';', STATEMENT_END);
  return targets;
}

/** BranchTarget: name Count? */
function parseBranchTarget(reader: Reader): ast.Identifier | ast.NameRange {
  const id = parseIdentifier(reader, 'a label');
  const count = parseCount(reader);
  return count === null
    ? id
    : { type: 'NameRange', start: id.start, end: reader.previousEnd, id, count };
}

function parseDirective(reader: Reader): ast.Statement {
  const word = reader.getDirectiveName();
  if (word === 'loc') return parseLoc(reader);
  if (startsVariable(reader)) return parseVariableDeclaration(reader, reader.start, null);
  switch (word) {
    case 'pragma':
      return parsePragma(reader);
    case 'loc_intermediate':
      return parseIntermediateLoc(reader);
    case 'target':
      return parseTarget(reader);
    case 'alias':
      return parseAlias(reader);
    case 'branchtargets':
    case 'calltargets':
    case 'callprototype':
      return reader.failExpected(`a label, as in \`name: .${word}\``);
    default:
      return parseInnerFunction(reader);
  }
}

/** A function may be declared in a block, but not defined there. */
function parseInnerFunction(reader: Reader): ast.FunctionDeclaration {
  const { start } = reader;
  const word = reader.getDirectiveName();
  const linkage = isLinkage(word) ? word : null;
  if (linkage) reader.nextToken();
  if (reader.getDirectiveName() !== 'func' && reader.getDirectiveName() !== 'entry') {
    reader.failExpected(
      linkage ? `\`.func\` (a variable in a block cannot be \`.${word}\`)` : 'a statement',
    );
  }
  const header = parseFunctionHeader(reader, linkage);
  if (reader.isAt('{'))
    reader.failWith('nested-function', 'A function cannot be defined inside another');
  parseDeclarationEnd(reader, header);
  return { type: 'FunctionDeclaration', start, end: reader.previousEnd, ...header, body: null };
}
