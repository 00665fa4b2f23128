import type { Comment, Commented, Container, Invalid, LineMarker } from '@ptx/ast';
import { readLineMarker } from '@ptx/lexer';
import type { SyntaxDiagnostic } from './diagnostic.ts';
import { createSyntaxError, createUnexpectedTokenError } from './messages.ts';
import { ParseFailure, type Reader } from './reader.ts';
import { endsUnclosedBlock, recoverFromFailure, type RecoveryScope } from './recovery.ts';

const SLASH = 47;

/** The grammar of the children of a module, block or section. */
export interface Scope<Child> extends RecoveryScope {
  parse(reader: Reader): Child;
}

interface Children<Child> {
  readonly children: (Child | LineMarker | Invalid)[];
  readonly endComments: readonly Comment[] | undefined;
}

/** A mutable view of a node that is under construction. */
export type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/** `{` child* `}`. Without the `}`, the last child is an empty `Invalid`. */
export function parseBraced<Child extends Commented>(
  reader: Reader,
  scope: Scope<Child>,
): Children<Child> {
  const open = reader.start;
  reader.nextToken();
  const list = parseChildren(reader, scope, '}');
  if (reader.acceptToken('}')) return list;
  reader.reportError(createUnclosedBraceError(reader, open));
  const end = reader.start;
  const missing: Invalid = { type: 'Invalid', start: end, end, text: '' };
  const { children, endComments } = list;
  children.push(endComments ? { ...missing, leadingComments: endComments } : missing);
  reader.seekTo(end);
  return { children, endComments: undefined };
}

export function createUnclosedBraceError(reader: Reader, open: number): SyntaxDiagnostic {
  const { message } = createUnexpectedTokenError(reader, '`}`');
  const [start, end] = reader.isAt('end')
    ? [reader.previousEnd, reader.previousEnd]
    : [reader.start, reader.end];
  const related = [{ message: 'This `{` is not closed', start: open, end: open + 1 }];
  return { ...createSyntaxError('unclosed-block', message, start, end), related };
}

/** Parses children with their comments up to `close`. */
export function parseChildren<Child extends Commented>(
  reader: Reader,
  scope: Scope<Child>,
  close: '}' | 'end',
): Children<Child> {
  const firstIndex = reader.lists.size;
  for (;;) {
    const comments = reader.followsTrivia() ? readTrivia(reader, firstIndex) : undefined;
    if (!pushChild(reader, scope, close, comments)) {
      return { children: reader.lists.popFrom(firstIndex), endComments: comments };
    }
  }
}

/** Yields each top-level child once its trailing comment is attached. Returns the end comments. */
export function* iterateChildren<Child extends Commented>(
  reader: Reader,
  scope: Scope<Child>,
): Generator<Child | LineMarker | Invalid, readonly Comment[] | undefined> {
  for (;;) {
    const comments = reader.followsTrivia() ? readTrivia(reader, 0) : undefined;
    yield* reader.lists.popFrom<Child | LineMarker | Invalid>(0);
    reader.itemStart = reader.start;
    reader.undefinedBranchTargets = undefined;
    if (!pushChild(reader, scope, 'end', comments)) {
      reader.lists.clearReferences();
      return comments;
    }
  }
}

/** Pushes the next child, or an `Invalid` node if it fails to parse. Returns false at `close`. */
function pushChild<Child extends Commented>(
  reader: Reader,
  scope: Scope<Child>,
  close: '}' | 'end',
  leadingComments: readonly Comment[] | undefined,
): boolean {
  const { depth, lists, previousEnd } = reader;
  const { size } = lists;
  if (reader.kind === close || reader.kind === 'end') return false;
  let child: Writable<Commented> | Invalid;
  try {
    child = scope.parse(reader);
  } catch (failure) {
    if (!(failure instanceof ParseFailure)) throw failure;
    reader.depth = depth;
    lists.size = size;
    reader.seekTo(previousEnd);
    if (close === '}' && endsUnclosedBlock(reader)) return false;
    child = recoverFromFailure(reader, scope, failure);
    lists.size = size;
  }
  if (leadingComments !== undefined)
    (child as Writable<Commented>).leadingComments = leadingComments;
  lists.push(child);
  return true;
}

/** Returns `node` with `endComments` set, unless there are none. */
export function attachEndComments<Node extends Container>(
  node: Node,
  endComments: readonly Comment[] | undefined,
): Node {
  return endComments ? { ...node, endComments } : node;
}

/**
 * Reads the comments and line markers before the current token. The first comment may become the
 * previous child's trailing comment, and each marker is pushed as a child. Returns the remaining
 * comments.
 */
function readTrivia(reader: Reader, firstChild: number): Comment[] | undefined {
  const { bytes, lists, triviaSpans } = reader;
  let firstComment = lists.size;
  for (let index = 0; index < reader.triviaCount; index++) {
    const start = triviaSpans[index * 2]!;
    const end = triviaSpans[index * 2 + 1]!;
    if (bytes[start] !== SLASH) {
      const { line, path, flags } = readLineMarker(reader.source, start)!;
      const marker: LineMarker = { type: 'LineMarker', start, end, line, path, flags };
      const leadingComments = lists.popFrom<Comment>(firstComment);
      lists.push(leadingComments.length > 0 ? { ...marker, leadingComments } : marker);
      firstComment++;
      continue;
    }
    const kind = bytes[start + 1] === SLASH ? 'line' : 'block';
    const comment: Comment = {
      type: 'Comment',
      start,
      end,
      kind,
      text: reader.getCommentText(start, end),
    };
    const followsChild = lists.size === firstComment && firstComment > firstChild;
    const last = followsChild ? (lists.getLast() as Writable<Commented>) : undefined;
    if (last && reader.isOnOneLine(last.end, start) && !last.trailingComment) {
      last.trailingComment = comment;
    } else lists.push(comment);
  }
  return lists.size > firstComment ? lists.popFrom(firstComment) : undefined;
}
