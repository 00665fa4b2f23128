import { isReservedName } from '@ptx/ast';
import type { Identifier, OffsetExpression, Operand, Sink, Vector } from '@ptx/ast';
import { OPERAND, quoteText } from '../messages.ts';
import type { Reader } from '../reader.ts';
import { parseConstant } from './constants.ts';

/** Whether the token is a name that a program may declare. */
export function isAtIdentifier(reader: Reader): boolean {
  if (reader.kind !== 'name') return reader.kind === 'placeholder';
  const first = reader.bytes[reader.start];
  // Reserved words start with `W`, `f` or `i` and have at least seven characters.
  const mayBeReserved =
    (first === 0x57 || first === 0x66 || first === 0x69) && reader.end - reader.start > 6;
  return !mayBeReserved || !isReservedName(reader.getInternedText());
}

export function parseIdentifier(reader: Reader, expected = 'a name'): Identifier {
  if (isAtIdentifier(reader)) return takeIdentifier(reader);
  rejectLeadingDigit(reader);
  return reader.failExpected(expected);
}

/** Fails with `invalid-name` if the current token looks like a name with a leading digit. */
export function rejectLeadingDigit(reader: Reader): void {
  const text = reader.text();
  if (!/^\d+[A-Za-z_$]/.test(text)) return;
  reader.failWith(
    'invalid-name',
    `${quoteText(text)} is not a valid name: a name cannot start with a digit`,
  );
}

/** Consumes the current token as an identifier, without validating it. */
export function takeIdentifier(reader: Reader): Identifier {
  const { start, end } = reader;
  const name = reader.takeText();
  return { type: 'Identifier', start, end, name };
}

/** Operand: Named | Address | Vector | `_` | `!` name | `-` Selected | Constant */
export function parseOperand(reader: Reader): Operand {
  if (isAtIdentifier(reader)) {
    const id = takeIdentifier(reader);
    return reader.kind === ',' || reader.kind === ';' ? id : parseNamed(reader, id);
  }
  const { kind, start, previousEnd } = reader;
  if (kind === '[') return parseAddress(reader);
  if (kind === '{') return parseVector(reader);
  if (kind === '_') return parseSink(reader);
  if (kind === '-' || kind === '!') {
    reader.nextToken();
    if (isAtIdentifier(reader)) {
      const id = takeIdentifier(reader);
      const argument = kind === '-' ? parseSelected(reader, id) : id;
      return { type: 'UnaryExpression', start, end: argument.end, operator: kind, argument };
    }
    reader.seekTo(previousEnd);
  }
  return parseConstant(reader, OPERAND);
}

/** FirstOperand: Operand | (name | `_` | Vector) `|` (name | `_`) */
export function parseFirstOperand(reader: Reader): Operand {
  const first = parseOperand(reader);
  if (reader.kind !== '|' || !['Identifier', 'Sink', 'Vector'].includes(first.type)) return first;
  reader.nextToken();
  const second = reader.isAt('_')
    ? parseSink(reader)
    : parseIdentifier(reader, 'a predicate or `_`');
  return { type: 'OperandPair', start: first.start, end: second.end, first, second };
}

/** CallOperands: (CallList `,`)? name (`,` CallList)? (`,` name)? */
export function parseCallOperands(reader: Reader): Operand[] {
  const { lists } = reader;
  const first = lists.size;
  if (reader.isAt('(')) {
    lists.push(parseCallList(reader));
    reader.expectToken(',');
  }
  lists.push(parseIdentifier(reader, 'the function to call'));
  let continues = reader.acceptToken(',');
  if (continues && reader.isAt('(')) {
    lists.push(parseCallList(reader));
    continues = reader.acceptToken(',');
  }
  if (continues) lists.push(parseIdentifier(reader, 'a list of arguments, a prototype or a table'));
  return lists.popFrom(first);
}

/** CallList: `(` Elements? `)`, whose names have no selector */
function parseCallList(reader: Reader): Operand {
  const { start } = reader;
  reader.nextToken();
  const elements = reader.parseListUntil(')', parseArgument);
  return { type: 'CallList', start, end: reader.previousEnd, elements };
}

function parseArgument(reader: Reader): Operand {
  return isAtIdentifier(reader) ? takeIdentifier(reader) : parseElement(reader);
}

/** Named: WithOffset | name `[` (WithOffset | Constant) `]` | Selected */
function parseNamed(reader: Reader, id: Identifier): Operand {
  if (reader.isAt('+')) return parseWithOffset(reader, id);
  if (reader.isFragment && /^(?:[-*/&^]|<<|>>)$/.test(reader.kind) && /^[%$]\d+$/.test(id.name)) {
    // The `%1` of `%1*4` represents a constant.
    reader.seekTo(id.start);
    return parseConstant(reader);
  }
  if (!reader.acceptToken('[')) return parseSelected(reader, id);
  const index = isAtIdentifier(reader)
    ? parseWithOffset(reader, takeIdentifier(reader))
    : parseConstant(reader, 'an index');
  reader.expectToken(']');
  return { type: 'ArrayElement', start: id.start, end: reader.previousEnd, array: id, index };
}

/** WithOffset: base (`+` Constant)? */
export function parseWithOffset<Base extends OffsetExpression['base']>(
  reader: Reader,
  base: Base,
  parseOffset: (reader: Reader) => OffsetExpression['offset'] = parseConstant,
): Base | OffsetExpression {
  if (!reader.acceptToken('+')) return base;
  const offset = parseOffset(reader);
  return { type: 'OffsetExpression', start: base.start, end: offset.end, base, offset };
}

/** Selected: name selector? */
function parseSelected(reader: Reader, object: Identifier) {
  if (!reader.isAt('directive')) return object;
  const property = reader.takeDirective('a selector');
  const { start } = object;
  return { type: 'MemberExpression', start, end: reader.previousEnd, object, property } as const;
}

function parseSink(reader: Reader): Sink {
  const { start, end } = reader;
  reader.nextToken();
  return { type: 'Sink', start, end };
}

/** Vector: `{` Elements `}` */
function parseVector(reader: Reader): Vector {
  const { start } = reader;
  reader.expectToken('{');
  const elements = reader.parseList(parseElement);
  reader.expectToken('}', '`,` or `}`');
  return { type: 'Vector', start, end: reader.previousEnd, elements };
}

/** Element: Selected | `_` | Constant */
function parseElement(reader: Reader): Operand {
  if (isAtIdentifier(reader)) return parseSelected(reader, takeIdentifier(reader));
  return reader.isAt('_') ? parseSink(reader) : parseConstant(reader, 'a name or a constant');
}

/** Address: `[` (name (`+` Constant)? | Constant) `]` `.unified`? | CompoundAddress */
function parseAddress(reader: Reader): Operand {
  const { start } = reader;
  reader.nextToken();
  const base = isAtIdentifier(reader) ? takeIdentifier(reader) : null;
  if (base !== null && reader.isAt(',')) return parseCompoundAddress(reader, start, base);
  if (base !== null && reader.isAt('-'))
    reader.failExpected('`+` or `]` (write a negative offset as `+-4`)');
  const offset =
    base === null || reader.acceptToken('+')
      ? parseConstant(reader, base ? 'a constant offset' : 'an address')
      : null;
  reader.expectToken(']', offset ? '`]`' : '`+` or `]`');
  if (reader.isAt('directive') && reader.acceptDirective('unified')) {
    return { type: 'Address', start, end: reader.previousEnd, base, offset, unified: true };
  }
  return { type: 'Address', start, end: reader.previousEnd, base, offset };
}

/** CompoundAddress: `[` name (`,` (name | Vector))+ `]` */
function parseCompoundAddress(reader: Reader, start: number, base: Identifier): Operand {
  const { lists } = reader;
  const first = lists.size;
  lists.push(base);
  while (reader.acceptToken(',')) {
    lists.push(
      reader.isAt('{') ? parseVector(reader) : parseIdentifier(reader, 'a name or a vector'),
    );
  }
  reader.expectToken(']');
  return {
    type: 'CompoundAddress',
    start,
    end: reader.previousEnd,
    elements: lists.popFrom(first),
  };
}
