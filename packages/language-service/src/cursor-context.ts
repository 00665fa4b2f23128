import { lookupTarget, lookupVersion, readHeader, type Platform } from '@ptx/isa-table';
import type { Document } from './document.ts';
import { containsLineBreak, getCursor, iterateTokensIn, type Token } from './tokens.ts';
import { getInnerContainer, findPath, type Child, type Container, type PathEntry } from './tree.ts';

/** Only a data list has more tokens, and only its first and last ones matter. */
const MAX_TOKEN_COUNT = 2000;

/** The syntactic context of an offset. It is derived from tokens, so incomplete statements have one. */
export interface CursorContext {
  readonly offset: number;
  readonly path: readonly PathEntry[];
  readonly container: Container;
  /** The item or statement that starts last before the offset. */
  readonly child: Child | undefined;
  /** The tokens of the current statement that start before the offset, excluding any label. */
  readonly precedingTokens: readonly Token[];
  /** True if the offset is in a comment or a string. */
  readonly isInText: boolean;
}

/** A possibly incomplete instruction. */
export interface PartialInstruction {
  readonly opcode: Token;
  readonly modifiers: readonly string[];
  readonly operands: readonly Token[];
}

/** Returns the nearest known token boundary at or before `offset`. */
export function findAnchor(path: readonly PathEntry[], offset: number): number {
  const { container, child } = path.at(-1)!;
  if (!child) return container.type === 'Module' ? 0 : container.start;
  const inner = getInnerContainer(child);
  return inner && offset >= inner.end ? inner.end : child.start;
}

export function getCursorContext(document: Document, offset: number): CursorContext {
  const path = findPath(document, offset);
  const { container, child } = path.at(-1)!;
  const cursor = getCursor(document);
  let precedingTokens: Token[] = [];
  let isInText = false;
  for (
    let position = findAnchor(path, offset);
    position < offset && cursor.read(position) !== 'end';
    position = cursor.end
  ) {
    const { kind, start, end } = cursor;
    if (end >= offset) isInText = isCommentOrString(kind, cursor.text(), end > offset);
    if (kind === 'whitespace' || kind === 'comment') continue;
    const endsLabel = kind === ':' && precedingTokens.length === 1;
    if (kind === ';' || endsLabel || (kind === '{' && !child)) precedingTokens = [];
    else if (precedingTokens.length < MAX_TOKEN_COUNT || end >= offset) {
      precedingTokens.push({ kind, start, end, text: cursor.text() });
    }
  }
  const last = precedingTokens.at(-1);
  const isAfterStatement =
    last && child && offset > child.end && containsLineBreak(document, last.end, offset);
  if (isAfterStatement && last.kind !== ',' && last.kind !== '(') precedingTokens = [];
  return { offset, path, container, child, precedingTokens, isInText };
}

function isCommentOrString(kind: Token['kind'], text: string, isInside: boolean): boolean {
  if (kind === 'error') return /^(?:"|\/\*|#)/.test(text);
  if (kind === 'comment') return isInside || text.startsWith('//');
  return isInside && (kind === 'string' || kind === 'text');
}

/** Yields the tokens from the offset to the end of the text. */
export function iterateTokensAfter(
  document: Document,
  { precedingTokens, offset }: CursorContext,
): Generator<Token> {
  return iterateTokensIn(document, {
    start: Math.max(precedingTokens.at(-1)?.end ?? 0, offset),
    end: Infinity,
  });
}

/** Returns the number of tokens in the guard: `@`, `!` and the predicate. */
export function countGuardTokens(tokens: readonly Token[]): number {
  if (tokens[0]?.kind !== '@') return 0;
  return tokens[1]?.kind === '!' ? 3 : 2;
}

export function readInstruction(
  context: CursorContext,
  tokens = context.precedingTokens,
): PartialInstruction | undefined {
  const [opcode, ...rest] = tokens.slice(countGuardTokens(tokens));
  if (context.container.type !== 'Block' || opcode?.kind !== 'name') return undefined;
  const firstOperand = rest.findIndex(({ kind }) => kind !== 'directive');
  const operands = firstOperand < 0 ? [] : rest.splice(firstOperand);
  return { opcode, modifiers: rest.map(({ text }) => text.slice(1)), operands };
}

/** Returns the declared version and target. A value that is not in the ISA table is `undefined`. */
export function getPlatform({ path }: CursorContext): Platform {
  const { container, index } = path[0]!;
  const { version, target } = readHeader(
    container.type === 'Module' ? container.items.slice(0, index + 1) : [],
  );
  return {
    version: lookupVersion(version ?? '')?.version,
    target: lookupTarget(target ?? '')?.name,
  };
}
