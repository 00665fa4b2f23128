import type { Span } from '@ptx/ast';
import { listOpcodes, lookupSpecialRegister, lookupType } from '@ptx/isa-table';
import type { Cursor, CursorKind } from '@ptx/lexer';
import { getNameKind, type NameKind } from '../bindings.ts';
import type { Document } from '../document.ts';
import { getFocus, mapSpan } from '../focus.ts';
import { getOccurrenceIndex, type Occurrence } from '../occurrences.ts';
import { findAnchor } from '../cursor-context.ts';
import { getCursor, findLastSpanIndex } from '../tokens.ts';
import { findPath } from '../tree.ts';

/** The syntactic category of a word. */
export type WordKind = NameKind | 'directive' | 'opcode' | 'modifier' | 'type' | 'special-register';

/** The syntactic category of a token. */
export type HighlightKind = WordKind | 'comment' | 'string' | 'number';

/** A token to highlight. Only a comment or a string can span lines. */
export interface Highlight extends Span {
  readonly kind: HighlightKind;
  /** True if the token declares a name. */
  readonly declaration: boolean;
}

const LEXICAL_KINDS: Partial<Record<CursorKind, HighlightKind>> = {
  comment: 'comment',
  string: 'string',
  text: 'string',
  integer: 'number',
  float: 'number',
  'line-marker': 'directive',
  '@@DWARF': 'directive',
};

function classifyName({ binding, name }: Occurrence): HighlightKind | undefined {
  if (binding) return getNameKind(binding);
  return lookupSpecialRegister(name) && 'special-register';
}

/** A word that is not a name is an opcode, or a keyword such as `sm_90` or `inlined_at`. */
function classifyKeyword(cursor: Cursor, opcodes: ReadonlySet<string>): HighlightKind {
  const word = cursor.text();
  if (word === 'WARP_SZ') return 'number';
  return opcodes.has(word) || cursor.source[cursor.end] === '.' ? 'opcode' : 'modifier';
}

/** Returns the highlights in source order: all, or those that overlap `span`. */
export function highlight(document: Document, span?: Span): Highlight[] {
  if (span === undefined) return findHighlights(document, { start: 0, end: Infinity });
  const focus = getFocus(document, span);
  return findHighlights(focus.document, mapSpan(span, focus.toFocusOffset)).map((token) =>
    mapSpan(token, focus.toOriginalOffset),
  );
}

function findHighlights(document: Document, { start: from, end: to }: Span): Highlight[] {
  const { occurrences } = getOccurrenceIndex(document);
  const anchor = findAnchor(findPath(document, from), from);
  const opcodes = new Set(listOpcodes());
  const cursor = getCursor(document);
  const highlights: Highlight[] = [];
  let occurrenceIndex = Math.max(findLastSpanIndex(occurrences, anchor), 0);
  /** The kind of a following dot-prefixed word, if it is not a directive. */
  let dotPrefixedKind: HighlightKind | undefined;

  for (let offset = anchor; offset < to && cursor.read(offset) !== 'end'; offset = cursor.end) {
    const { start, end } = cursor;
    let kind = LEXICAL_KINDS[cursor.kind];
    let declaration = false;
    if (cursor.kind === 'name') {
      while ((occurrences[occurrenceIndex]?.start ?? start) < start) occurrenceIndex++;
      const occurrence =
        occurrences[occurrenceIndex]?.start === start ? occurrences[occurrenceIndex] : undefined;
      kind = occurrence ? classifyName(occurrence) : classifyKeyword(cursor, opcodes);
      declaration = occurrence?.isDeclaration ?? false;
      dotPrefixedKind = kind === 'opcode' ? 'modifier' : kind;
    } else if (cursor.kind === 'directive') {
      kind = lookupType(cursor.text().slice(1)) ? 'type' : (dotPrefixedKind ?? 'directive');
      if (dotPrefixedKind && dotPrefixedKind !== 'modifier') kind = dotPrefixedKind;
    } else {
      dotPrefixedKind = undefined;
    }
    if (kind && end > from) highlights.push({ start, end, kind, declaration });
  }
  return highlights;
}
