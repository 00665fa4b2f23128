import type { Comment } from '@ptx/ast';
import type { MappedText } from '../../mapped-text.ts';
import { joinTokens, skipPast, skipPattern, skipQuoted, tokenize } from '../tokens.ts';
import type { Syntax, Token } from '../tokens.ts';

export interface CudaToken extends Token {
  /** The value of a string that the `#` operator produced. */
  readonly value?: MappedText;
}

/** A preprocessor condition, normalized so that `#ifndef A` and `#if !defined(A)` are equal. */
export interface Condition {
  readonly key: string;
  readonly tokens: readonly Token[];
  /** Whether the branch requires `tokens` to be true or false. */
  readonly expected: boolean;
  readonly offset: number;
}

/** One branch of an `#if` group. */
export interface Branch {
  readonly parent: Branch | null;
  /** The offset of the group's `#if`. */
  readonly groupOffset: number;
  /** Its own condition, after the negated conditions of the earlier branches. */
  readonly conditions: readonly Condition[];
}

/** The offset of a macro from another file, which precedes every position in this one. */
export const IMPORTED_OFFSET = -1;

/** A `#define`, or an `#undef` if `body` is `null`. */
export interface Macro {
  readonly name: string;
  readonly offset: number;
  readonly branch: Branch | null;
  /** `null` for an object-like macro. */
  readonly parameters: readonly string[] | null;
  readonly isVariadic: boolean;
  readonly body: readonly Token[] | null;
}

export interface PreprocessedSource {
  /** The tokens outside directives, of all branches. */
  readonly tokens: readonly Token[];
  /** The innermost branch of each token. */
  readonly branches: readonly (Branch | null)[];
  /** The definitions of each name, in source order. */
  readonly macros: ReadonlyMap<string, readonly Macro[]>;
  readonly comments: readonly Comment[];
}

const LINE_COMMENT = /\/\/(?:.*\\\r?\n)*.*/y;
const STRING_START = /(?:u8|[uUL])?(?:R"[^\s()\\]{0,16}\(|")/y;

const syntax: Syntax = {
  skipComment: (source, offset) =>
    source.startsWith('/*', offset)
      ? skipPast(source, offset + 2, '*/')
      : skipPattern(LINE_COMMENT, source, offset),
  skipString(source, offset) {
    const bodyStart =
      source[offset] === '"' ? offset + 1 : skipPattern(STRING_START, source, offset);
    if (bodyStart < 0) return -1;
    if (source[bodyStart - 1] === '"') return skipQuoted(source, bodyStart, '"', false);
    const delimiter = source.slice(source.indexOf('"', offset) + 1, bodyStart - 1);
    return skipPast(source, bodyStart, `)${delimiter}"`);
  },
};

/** Tokenizes a C++ file and separates its directives. No macro is expanded and no branch dropped. */
export function readDirectives(source: string): PreprocessedSource {
  const { tokens: allTokens, comments } = tokenize(source, syntax);
  const tokens: Token[] = [];
  const branches: (Branch | null)[] = [];
  const macros = new Map<string, Macro[]>();
  let branch = null as Branch | null;
  for (let index = 0; index < allTokens.length;) {
    const token = allTokens[index++]!;
    if (!token.startsLine || token.text !== '#') {
      tokens.push(token);
      branches.push(branch);
      continue;
    }
    const lineStart = index;
    while (index < allTokens.length && !allTokens[index]!.startsLine) index++;
    const [keyword, ...rest] = allTokens.slice(lineStart, index);
    const directive = keyword?.text ?? '';
    if (/^if(?:n?def)?$/.test(directive)) {
      const conditions = [createCondition(keyword!, rest)];
      branch = { parent: branch, groupOffset: token.start, conditions };
    } else if (branch && /^el(?:se|if(?:n?def)?)$/.test(directive)) {
      const conditions = branch.conditions.map((condition, position, all) =>
        position === all.length - 1 ? { ...condition, expected: !condition.expected } : condition,
      );
      if (directive !== 'else') conditions.push(createCondition(keyword!, rest));
      branch = { ...branch, conditions };
    } else if (directive === 'endif') branch = branch?.parent ?? null;
    else if ((directive === 'define' || directive === 'undef') && rest[0]) {
      macros.getOrInsert(rest[0].text, []).push(createMacro(directive, rest, branch));
    }
  }
  return { tokens, branches, macros, comments };
}

function createMacro(directive: string, tokens: readonly Token[], branch: Branch | null): Macro {
  const { text: name, start: offset, end } = tokens[0]!;
  const macro = { name, offset, branch, parameters: null, isVariadic: false };
  if (directive === 'undef') return { ...macro, body: null };
  if (tokens[1]?.text !== '(' || tokens[1].start !== end)
    return { ...macro, body: tokens.slice(1) };
  const closeIndex = tokens.findIndex(({ text }) => text === ')');
  const list = joinTokens(tokens.slice(2, closeIndex));
  return {
    ...macro,
    parameters: list.split(',').map((text) => text.replace('...', '') || '__VA_ARGS__'),
    isVariadic: list.endsWith('...'),
    body: tokens.slice(closeIndex + 1),
  };
}

function createCondition(keyword: Token, operand: readonly Token[]): Condition {
  const tokens = keyword.text.endsWith('def')
    ? [{ ...keyword, text: 'defined' }, ...operand]
    : operand;
  let expected = !keyword.text.endsWith('ndef');
  const text = joinTokens(tokens);
  const term = /^\(*(!?)\(*(defined)?\(*(\w+)\)*$/.exec(text);
  if (!term) return { key: text, tokens, expected, offset: keyword.start };
  if (term[1]) expected = !expected;
  const key = `${term[2] ? 'defined ' : ''}${term[3]}`;
  const names = tokens.filter(({ kind }) => kind !== 'punctuation');
  return { key, tokens: names, expected, offset: keyword.start };
}

/** Returns the conditions of `branch` and of the branches that enclose it. */
export function listConditions(branch: Branch | null): Condition[] {
  const conditions: Condition[] = [];
  for (; branch; branch = branch.parent) conditions.push(...branch.conditions);
  return conditions;
}
