import type { Comment, Span } from '@ptx/ast';

export interface Token extends Span {
  readonly kind: 'name' | 'number' | 'string' | 'character' | 'punctuation';
  readonly text: string;
  /** Whether it is the first token of its logical line. */
  readonly startsLine: boolean;
}

/** The lexical grammar of a host language. Each function returns an end offset, or -1 for no match. */
export interface Syntax {
  skipComment(source: string, offset: number): number;
  /** `offset` is at the prefix, if the literal has one. */
  skipString(source: string, offset: number): number;
}

export interface TokenizedSource {
  readonly tokens: Token[];
  /** The comments that can be `ptxkit-disable` directives. */
  readonly comments: Comment[];
}

const NAME = /[\w$\u0080-\ufefe]+/y;
const NUMBER = /\d(?:[\w.]|'(?=\w))*/y;
const CHARACTER = /'(?:[^'\\\n]|\\.[^'\n]{0,9})'/uy;
const CONTINUATION = /\\[ \t]*\r?\n/y;
const OPERATOR = /##|&&|\|\||[=!<>+]=|[-=]>|\.\.\.|[^]/y;

/** Returns the end of the match of the sticky `pattern` at `offset`, or -1. */
export function skipPattern(pattern: RegExp, source: string, offset: number): number {
  pattern.lastIndex = offset;
  return pattern.test(source) ? pattern.lastIndex : -1;
}

/** Returns the offset after the first unescaped `quote`, or -1 if the literal is not closed. */
export function skipQuoted(source: string, offset: number, quote: string, isMultiline: boolean) {
  for (let index = offset; index < source.length; index++) {
    const character = source[index];
    if (character === '\\') index += source[index + 1] === '\r' ? 2 : 1;
    else if (character === '\n' && !isMultiline) return -1;
    else if (character === quote[0] && source.startsWith(quote, index)) return index + quote.length;
  }
  return isMultiline ? source.length : -1;
}

/** Returns the offset after the next `terminator`, or the end of `source`. */
export function skipPast(source: string, offset: number, terminator: string): number {
  const index = source.indexOf(terminator, offset);
  return index < 0 ? source.length : index + terminator.length;
}

export function tokenize(source: string, syntax: Syntax): TokenizedSource {
  const tokens: Token[] = [];
  const comments: Comment[] = [];
  let startsLine = true;
  for (let start = 0, end: number; start < source.length; start = end) {
    const character = source[start]!;
    end = start + 1;
    if (character <= ' ' || character === '\ufeff') {
      startsLine ||= character === '\n';
      continue;
    }
    let kind: Token['kind'] = 'punctuation';
    if (character === '(' || character === ')' || character === ',') {
      // These are half of all tokens, and need no lookahead.
    } else if (character === '\\' && (end = skipPattern(CONTINUATION, source, start)) >= 0) {
      continue;
    } else if (
      (character === '/' || character === '#') &&
      (end = syntax.skipComment(source, start)) >= 0
    ) {
      const text = source.slice(start + (character === '/' ? 2 : 1), end);
      const isBlock = source.startsWith('/*', start);
      if (text.includes('ptxkit-')) {
        const body = isBlock ? text.slice(0, -2) : text;
        comments.push({
          type: 'Comment',
          kind: isBlock ? 'block' : 'line',
          text: body,
          start,
          end,
        });
      }
      continue;
    } else if (character >= '0' && character <= '9') {
      kind = 'number';
      end = skipPattern(NUMBER, source, start);
    } else {
      const nameEnd = character === '"' ? -1 : skipPattern(NAME, source, start);
      const next = source[Math.max(start, nameEnd)];
      const canBeString = next === '"' || next === "'" || next === '#';
      if (canBeString && (end = syntax.skipString(source, start)) >= 0) kind = 'string';
      else if ((end = nameEnd) >= 0) kind = 'name';
      else if (character === "'" && (end = skipPattern(CHARACTER, source, start)) >= 0)
        kind = 'character';
      else end = skipPattern(OPERATOR, source, start);
    }
    tokens.push({ kind, text: source.slice(start, end), start, end, startsLine });
    startsLine = false;
  }
  return { tokens, comments };
}

/** Returns 1 for an opening bracket, -1 for a closing one, and 0 for any other token. */
export function getDepthChange({ kind, text }: Token): number {
  if (kind !== 'punctuation') return 0;
  if (text === '(' || text === '[' || text === '{') return 1;
  return text === ')' || text === ']' || text === '}' ? -1 : 0;
}

/** Returns the index of the bracket that closes the one at `openIndex`, or -1. */
export function findClosingBracket(tokens: readonly Token[], openIndex: number): number {
  for (let index = openIndex, depth = 0; index < tokens.length; index++) {
    depth += getDepthChange(tokens[index]!);
    if (depth === 0) return index;
  }
  return -1;
}

/** Splits `tokens` at each `separator` outside brackets. */
export function splitTokens<T extends Token>(tokens: readonly T[], separator: string): T[][] {
  const parts: T[][] = [[]];
  let depth = 0;
  for (const token of tokens) {
    depth += getDepthChange(token);
    if (depth === 0 && token.text === separator) parts.push([]);
    else parts.at(-1)!.push(token);
  }
  return parts;
}

/** Splits an argument list at its commas, ignoring a trailing one. */
export function splitArguments<T extends Token>(tokens: readonly T[]): T[][] {
  return splitTokens(tokens, ',').filter((part) => part.length > 0);
}

export function joinTokens(tokens: readonly Token[]): string {
  let text = '';
  for (const token of tokens) text += token.text;
  return text;
}

/** Returns the tokens inside the brackets if the group at `openIndex` ends with the last token. */
export function getGroupContents<T extends Token>(tokens: readonly T[], openIndex: number) {
  const isGroup =
    openIndex < tokens.length - 1 && findClosingBracket(tokens, openIndex) === tokens.length - 1;
  return isGroup ? tokens.slice(openIndex + 1, -1) : undefined;
}
