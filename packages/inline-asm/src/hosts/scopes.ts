import { getDepthChange, type Token } from './tokens.ts';

/** An open bracket, with the tokens that lead up to it. */
export interface Scope {
  readonly parent: Scope | null;
  readonly tokens: readonly Token[];
  /** The index of the first token of the statement or declaration that contains the bracket. */
  readonly headerIndex: number;
  readonly openIndex: number;
}

/** The position of a scan in the bracket structure. */
export interface ScopeState {
  readonly scope: Scope | null;
  /** The index of the first token of the current statement. */
  readonly headerIndex: number;
}

/** Tracks the brackets that enclose each token of a C++ or Rust file. */
export class ScopeTracker implements ScopeState {
  scope: Scope | null;
  headerIndex = 0;
  private readonly tokens: readonly Token[];

  constructor(tokens: readonly Token[], scope: Scope | null = null) {
    this.tokens = tokens;
    this.scope = scope;
  }

  /** Consumes the token at `index`. */
  advanceTo(index: number): void {
    const { tokens, scope, headerIndex } = this;
    const token = tokens[index]!;
    const change = getDepthChange(token);
    if (change > 0) this.scope = { parent: scope, tokens, headerIndex, openIndex: index };
    else if (change < 0) this.scope = scope?.parent ?? null;
    if (change > 0 || token.text === ';' || token.text === '}') this.headerIndex = index + 1;
    else if (change < 0 && scope?.tokens === tokens) this.headerIndex = scope.headerIndex;
  }

  /**
   * Returns the enclosing scopes from the outermost, followed by one for the token at `index`, whose
   * header has what precedes it in its statement, such as a `for` without braces.
   */
  listScopes(index: number): Scope[] {
    const { tokens, headerIndex } = this;
    const scopes: Scope[] = [{ parent: this.scope, tokens, headerIndex, openIndex: index }];
    for (let { scope } = this; scope && scopes.length < MAX_SCOPE_DEPTH; scope = scope.parent)
      scopes.push(scope);
    return scopes.reverse();
  }
}

const MAX_SCOPE_DEPTH = 100;
/** The number of tokens that are read at each end of a header. Its middle is a parameter list. */
const HEADER_END_LENGTH = 80;

export function getHeader({ tokens, headerIndex, openIndex }: Scope): readonly Token[] {
  const firstEnd = Math.min(headerIndex + HEADER_END_LENGTH, openIndex);
  const lastStart = Math.max(firstEnd, openIndex - HEADER_END_LENGTH);
  return [...tokens.slice(headerIndex, firstEnd), ...tokens.slice(lastStart, openIndex)];
}

/** Returns the header's tokens separated by spaces, with a space at both ends. */
export function formatHeader(scope: Scope): string {
  const words = getHeader(scope).map(({ text }) => text);
  return ` ${words.join(' ')} `;
}

export function getOpener({ tokens, openIndex }: Scope): Token {
  return tokens[openIndex]!;
}
