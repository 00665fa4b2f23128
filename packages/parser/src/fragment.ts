import { build, forEachChild } from '@ptx/ast';
import type { Comment, Commented, Container, Node, Span, Statement } from '@ptx/ast';
import { parseChildren, type Writable } from './containers.ts';
import { blockScope } from './grammar/statements.ts';
import type { Reader } from './reader.ts';

/** Fragment: Statement*, without spans */
export function parseStatements(reader: Reader): Statement[] {
  const { children, endComments } = parseChildren(reader, blockScope, 'end');
  const last = children.at(-1);
  if (last && endComments) appendTrailingComments(last, endComments);
  children.forEach(eraseSpans);
  return children;
}

/** A fragment has no container for its end comments, so they become the last trailing comment. */
function appendTrailingComments(
  statement: Writable<Commented>,
  endComments: readonly Comment[],
): void {
  const comments = statement.trailingComment
    ? [statement.trailingComment, ...endComments]
    : endComments;
  statement.trailingComment =
    comments.length === 1
      ? comments[0]!
      : build.comment(comments.map(({ text }) => text).join('\n'));
}

function eraseSpans(node: Node): void {
  const { leadingComments, trailingComment, endComments } = node as Commented & Container;
  eraseSpan(node);
  leadingComments?.forEach(eraseSpan);
  endComments?.forEach(eraseSpan);
  if (trailingComment) eraseSpan(trailingComment);
  forEachChild(node, eraseSpans);
}

function eraseSpan(span: Writable<Span>): void {
  span.start = span.end = -1;
}
