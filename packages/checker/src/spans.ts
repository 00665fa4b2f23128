import type { Module, Span } from '@ptx/ast';

/** The span of a node that has no source text. */
export const NO_SPAN: Span = { start: -1, end: -1 };

/** Covers the qualifiers before a name without scanning a long initializer or body. */
const MAX_SEARCH_LENGTH = 400;
const WORD = /\/\/[^\r\n]*|\/\*[^]*?\*\/|\.?[\w$%]+(?:\.\d+)?/g;

/** Returns the span of a token such as `.pred` in `node`, or the span of `node` if it is absent. */
export function findWordSpan({ source }: Module, node: Span, word: string): Span {
  const text = source.slice(
    Math.max(node.start, 0),
    Math.min(node.end, node.start + MAX_SEARCH_LENGTH),
  );
  for (const match of node.start < 0 ? [] : text.matchAll(WORD)) {
    const start = node.start + match.index;
    if (match[0] === word) return { start, end: start + word.length };
  }
  return node;
}

/** Like `findWordSpan`, but returns `NO_SPAN` if `word` is absent, which discards a fix on it. */
export function findExactSpan(module: Module, node: Span, word: string): Span {
  const span = findWordSpan(module, node, word);
  return span === node ? NO_SPAN : span;
}
