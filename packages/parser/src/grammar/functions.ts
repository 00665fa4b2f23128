import type * as ast from '@ptx/ast';
import type { Reader } from '../reader.ts';
import { parsePragma } from './directives.ts';
import { parseIdentifier, takeIdentifier } from './operands.ts';
import { parseAlignment, parseAttributes, parseDimension, parseQualifiers } from './variables.ts';

type Kind = ast.FunctionHeader['kind'];

/** For each directive, the kind of function that accepts it and its maximum number of values. */
const directiveForms: Readonly<Record<ast.FunctionDirectiveName, readonly [Kind, number]>> = {
  maxnreg: ['entry', 1],
  maxntid: ['entry', 3],
  reqntid: ['entry', 3],
  minnctapersm: ['entry', 1],
  maxnctapersm: ['entry', 1],
  minperctamemory: ['entry', 1],
  reqnctapercluster: ['entry', 3],
  explicitcluster: ['entry', 0],
  maxclusterrank: ['entry', 1],
  blocksareclusters: ['entry', 0],
  noreturn: ['func', 0],
  abi_preserve: ['func', 1],
  abi_preserve_control: ['func', 1],
};

/**
 * FunctionHeader: (`.entry` | `.func` Attributes? Parameters?) name Parameters? HeaderDirective*
 */
export function parseFunctionHeader(
  reader: Reader,
  linkage: ast.Linkage | null,
): ast.FunctionHeader {
  const kind = reader.getDirectiveName() === 'entry' ? 'entry' : 'func';
  reader.nextToken();
  const attributes =
    kind === 'func' && reader.getDirectiveName() === 'attribute' ? parseAttributes(reader) : [];
  const returns = kind === 'func' ? parseParameters(reader) : [];
  const id = parseIdentifier(reader, `the name of the ${kind === 'entry' ? 'kernel' : 'function'}`);
  const hasParameterList = reader.isAt('(');
  const parameters = parseParameters(reader);
  const directives: ast.HeaderDirective[] = [];
  for (;;) {
    const word = reader.getDirectiveName();
    if (word === 'pragma' && kind === 'entry') directives.push(parsePragma(reader));
    else if (word === 'language') directives.push(parseLanguage(reader));
    else if (isFunctionDirective(word))
      directives.push(parseDirective(reader, word, kind, directives));
    else break;
  }
  return { linkage, kind, attributes, returns, id, parameters, hasParameterList, directives };
}

/** Parses the end of a function without a body. ptxas allows a `.func` to omit the `;`. */
export function parseDeclarationEnd(
  reader: Reader,
  { kind, directives }: ast.FunctionHeader,
): void {
  if (kind === 'entry' && directives.length > 0)
    reader.failExpected('`{` after the directives of a kernel');
  if (reader.acceptToken(';')) return;
  if (kind === 'entry' || reader.isAt('error')) reader.failExpected('`{` or `;`');
}

/** CallPrototype: `.callprototype` Parameters? `_` Parameters? FunctionDirective* `;` */
export function parseCallPrototype(reader: Reader, id: ast.Identifier): ast.CallPrototype {
  reader.nextToken();
  const returns = parseParameters(reader);
  reader.expectToken('_');
  const parameters = parseParameters(reader);
  const directives: ast.FunctionDirective[] = [];
  for (
    let word = reader.getDirectiveName();
    isFunctionDirective(word);
    word = reader.getDirectiveName()
  ) {
    directives.push(parseDirective(reader, word, 'func', directives));
  }
  reader.expectToken(';');
  const { start } = id;
  return {
    type: 'CallPrototype',
    start,
    end: reader.previousEnd,
    id,
    returns,
    parameters,
    directives,
  };
}

/** Parameters: `(` (Parameter (`,` Parameter)*)? `)` */
function parseParameters(reader: Reader): ast.Parameter[] {
  return reader.acceptToken('(') ? reader.parseListUntil(')', parseParameter) : [];
}

/** Parameter: Qualifiers PointerAttribute? (name | `_`) Dimension? */
export function parseParameter(reader: Reader): ast.Parameter {
  const { start } = reader;
  const { space, bank, align, vector, dataType } = parseQualifiers(reader, false);
  if (bank !== null) {
    reader.failWith('unexpected-token', 'A parameter cannot be in a constant bank', {
      start,
      end: reader.end,
    });
  }
  const pointer = parsePointer(reader);
  const id = reader.isAt('_')
    ? takeIdentifier(reader)
    : parseIdentifier(reader, 'the name of the parameter');
  const dimensions = reader.isAt('[') ? [parseDimension(reader, true)] : [];
  const end = reader.previousEnd;
  return { type: 'Parameter', start, end, space, align, vector, dataType, pointer, id, dimensions };
}

/** For OpenCL images and samplers, LLVM emits an opaque type instead of a state space. */
const pointeePattern = /^(?:global|shared|const|local|texref|samplerref|surfref)$/;

/** PointerAttribute: `.ptr` (space | opaque type)? Alignment? | Alignment */
function parsePointer(reader: Reader): ast.PointerAttribute | null {
  const { start } = reader;
  const explicit = reader.acceptDirective('ptr');
  const hasSpace = explicit && pointeePattern.test(reader.getDirectiveName());
  const space = hasSpace
    ? (reader.takeDirective('a state space') as ast.PointerAttribute['space'])
    : null;
  const align = reader.getDirectiveName() === 'align' ? parseAlignment(reader) : null;
  if (!explicit && align === null) return null;
  return { type: 'PointerAttribute', start, end: reader.previousEnd, explicit, space, align };
}

function isFunctionDirective(word: string): word is ast.FunctionDirectiveName {
  return word !== '' && Object.hasOwn(directiveForms, word);
}

/** FunctionDirective: directive (integer (`,` integer)*)? */
function parseDirective(
  reader: Reader,
  name: ast.FunctionDirectiveName,
  kind: Kind,
  earlier: readonly ast.HeaderDirective[],
): ast.FunctionDirective {
  const { start } = reader;
  const [requiredKind, maxValueCount] = directiveForms[name];
  if (requiredKind !== kind) {
    reader.failWith(
      'misplaced-directive',
      `\`.${name}\` belongs on \`.${requiredKind}\`, not on \`.${kind}\``,
    );
  }
  if (name === 'noreturn' && earlier.some(({ type }) => type === 'FunctionDirective')) {
    reader.failWith(
      'misplaced-directive',
      '`.noreturn` must appear once, before the other directives',
    );
  }
  reader.nextToken();
  const values: number[] = [];
  while (values.length < maxValueCount && (values.length === 0 || reader.acceptToken(','))) {
    values.push(reader.takeNumber(`an integer for \`.${name}\``));
  }
  if (reader.isAt(','))
    reader.failExpected(
      `no more than ${maxValueCount} value${maxValueCount === 1 ? '' : 's'} for \`.${name}\``,
    );
  if (name === 'minperctamemory') reader.acceptToken(';');
  return { type: 'FunctionDirective', start, end: reader.previousEnd, name, values };
}

/** LanguageDirective: `.language` (string | integer) (`,` (string | integer))* */
function parseLanguage(reader: Reader): ast.LanguageDirective {
  const { start } = reader;
  reader.nextToken();
  const expected = 'the name or the number of a language';
  const languages = reader.parseList(() =>
    reader.isAt('string') ? reader.takeString(expected) : reader.takeNumber(expected),
  );
  return { type: 'LanguageDirective', start, end: reader.previousEnd, languages };
}
