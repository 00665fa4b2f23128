import type { Block, FunctionDeclaration, Identifier, Linkage, Parameter } from '@ptx/ast';
import { parseParameter } from './grammar/functions.ts';
import { isAtIdentifier, takeIdentifier } from './grammar/operands.ts';
import { isLinkage } from './grammar/variables.ts';
import { ParseFailure, type Reader } from './reader.ts';

/**
 * Rebuilds a function whose header, from `start` to `body`, has a syntax error. It keeps the
 * linkage, kind, name and complete parameters. Returns `undefined` if the header has no name.
 */
export function recoverFunction(
  reader: Reader,
  start: number,
  body: Block,
): FunctionDeclaration | undefined {
  let linkage: Linkage | null = null;
  let kind: FunctionDeclaration['kind'] | undefined;
  let id: Identifier | undefined;
  let parenthesisDepth = 0;
  const returns: Parameter[] = [];
  const parameters: Parameter[] = [];
  for (reader.seekTo(start); reader.start < body.start;) {
    const word = reader.getDirectiveName();
    if (reader.getDirective().isSpace) {
      const parameter = tryParseParameter(reader);
      if (parameter) (id ? parameters : returns).push(parameter);
    } else if (kind && !id && parenthesisDepth === 0 && isAtIdentifier(reader))
      id = takeIdentifier(reader);
    else {
      if (word === 'entry' || word === 'func') kind ??= word;
      else if (isLinkage(word)) linkage ??= word;
      else if (reader.isAt('(')) parenthesisDepth++;
      else if (reader.isAt(')') && parenthesisDepth > 0) parenthesisDepth--;
      reader.nextToken();
    }
  }
  reader.seekTo(body.end);
  if (!kind || !id) return undefined;
  // prettier-ignore
  return {
    type: 'FunctionDeclaration', start, end: body.end,
    linkage, kind, attributes: [], returns: kind === 'func' ? returns : [],
    id, parameters, hasParameterList: true, directives: [], body,
  };
}

/** Parses a parameter. If that fails, skips only its first token. */
function tryParseParameter(reader: Reader): Parameter | undefined {
  const { end } = reader;
  try {
    return parseParameter(reader);
  } catch (failure) {
    if (!(failure instanceof ParseFailure)) throw failure;
    reader.seekTo(end);
    return undefined;
  }
}
