import type { Comment, Span } from '@ptx/ast';
import { assertChild, getLeadingComments, type Body, type Child } from '../body.ts';
import { throwInvalidNode } from '../print-error.ts';
import type { SourceMatch, OriginalSource } from './original.ts';

/** A child of a body, or a comment attached to a child or to the body. */
export interface Segment {
  readonly content: Child | Comment;
  readonly role: 'leading' | 'child' | 'trailing';
  /** The child itself, or the child that owns the comment; `undefined` for end comments. */
  readonly owner: Child | undefined;
  readonly match: SourceMatch;
  /** Whether the segment is written at its original source position. */
  isAnchored: boolean;
}

/** Returns the segments of `body` in order, starting at the child with index `first`. */
export function listSegments(
  original: OriginalSource,
  body: Body,
  first: number,
  getAnnotation: (child: Child) => Comment | undefined,
): Segment[] {
  const segments: Segment[] = [];
  const addSegment = (
    content: Child | Comment | undefined,
    role: Segment['role'],
    owner?: Child,
  ) => {
    if (!content) return;
    if (role !== 'child' && content.type !== 'Comment') throwInvalidNode('a comment', content);
    segments.push({
      content,
      role,
      owner,
      match: original.classifyMatch(content),
      isAnchored: false,
    });
  };
  for (const child of body.children.slice(first)) {
    assertChild(child);
    for (const comment of getLeadingComments(child)) addSegment(comment, 'leading', child);
    addSegment(child, 'child', child);
    addSegment(child.trailingComment, 'trailing', child);
    addSegment(getAnnotation(child), 'trailing', child);
  }
  for (const comment of body.endComments) addSegment(comment, 'leading');
  return segments;
}

/** Anchors the longest subsequence of segments that is in source order between `from` and `to`. */
export function anchorSegments(segments: readonly Segment[], from: number, to: number): void {
  let candidates = segments.filter(
    ({ match: fit, content }) => fit !== 'none' && content.start >= from && content.end <= to,
  );
  const isOrdered = candidates.every(
    ({ content }, index) => index === 0 || candidates[index - 1]!.content.start < content.start,
  );
  if (!isOrdered) candidates = findLongestIncreasingRun(removeEditedCopies(candidates));
  for (const segment of candidates) segment.isAnchored = true;
}

/**
 * A comment after a `{`, or a second comment after a statement, is a leading comment of the next
 * child. This keeps it on its line when segments are inserted before that child.
 */
export function preserveLineEndComments(
  segments: Segment[],
  source: string,
  from: number,
  textStart: number,
): void {
  let offset = from;
  let firstNew = 0;
  segments.forEach((segment, index) => {
    const { content, role, isAnchored } = segment;
    if (!isAnchored) {
      if (role === 'trailing' && index === firstNew) firstNew++;
      return;
    }
    const followsInsertion = role === 'leading' && firstNew < index;
    if (followsInsertion && offset > textStart && endsLineAfter(source, offset, content)) {
      segments.copyWithin(firstNew + 1, firstNew, index)[firstNew++] = segment;
    } else firstNew = index + 1;
    offset = content.end;
  });
}

function endsLineAfter(source: string, offset: number, { start, end }: Span): boolean {
  const lineEnd = /[ \t]*[\r\n]/y;
  lineEnd.lastIndex = end;
  return /^[ \t]*$/.test(source.slice(offset, start)) && lineEnd.test(source);
}

/** Removes edited copies of unchanged nodes, so that the original is the one that is anchored. */
function removeEditedCopies(segments: readonly Segment[]): Segment[] {
  const exact = new Set(
    segments.filter(({ match: fit }) => fit === 'exact').map((segment) => segment.content.start),
  );
  return segments.filter(({ match: fit, content }) => fit === 'exact' || !exact.has(content.start));
}

function findLongestIncreasingRun(segments: readonly Segment[]): Segment[] {
  const getStart = (index: number) => segments[index]!.content.start;
  /** For each run length, the index of the segment with the smallest start that ends such a run. */
  const ends: number[] = [];
  const before = new Int32Array(segments.length);
  for (let index = 0; index < segments.length; index++) {
    let low = 0;
    for (let high = ends.length; low < high;) {
      const middle = (low + high) >>> 1;
      if (getStart(ends[middle]!) < getStart(index)) low = middle + 1;
      else high = middle;
    }
    if (low < ends.length && getStart(ends[low]!) === getStart(index)) continue;
    before[index] = ends[low - 1] ?? -1;
    ends[low] = index;
  }
  const run: Segment[] = [];
  for (let index = ends.at(-1) ?? -1; index >= 0; index = before[index]!)
    run.push(segments[index]!);
  return run;
}
