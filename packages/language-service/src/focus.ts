import type { Invalid, Module, ModuleItem, Span } from '@ptx/ast';
import { cacheByDocument, createDocument, type Document } from './document.ts';
import { findLastSpanIndex } from './tokens.ts';
import { getInnerContainer } from './tree.ts';

/** A single edit: `start` to `end` of the old text became `start` to `newEnd` of the new text. */
export interface TextChange extends Span {
  readonly newEnd: number;
}

/** A document without the function and section bodies that are irrelevant to some span. */
export interface Focus {
  readonly document: Document;
  /** The contents that are omitted, as spans of the original. */
  readonly elided: readonly Span[];
  toFocusOffset(offset: number): number;
  toOriginalOffset(offset: number): number;
}

const COMPARISON_CHUNK_LENGTH = 4096;

/** The bodies that a document has in common with its previous version. Their position is unverified. */
const inheritedBodies = new WeakMap<Document, readonly Span[]>();

/**
 * Creates the next version of a document. `hover`, `complete`, `signatureHelp`, `highlight` of a
 * span and `updateDiagnostics` then parse only the declarations and the functions that they need.
 */
export function updateDocument(previous: Document, text: string): Document {
  const document = createDocument(text);
  const { start, end, newEnd } = findTextChange(previous.text, text);
  const shift = newEnd - end;
  const bodies = (inheritedBodies.get(previous) ?? findBodies(previous)).flatMap((body) => {
    if (body.end < start) return body;
    return body.start > end ? { start: body.start + shift, end: body.end + shift } : [];
  });
  inheritedBodies.set(document, bodies);
  return document;
}

/** Returns the smallest single edit that turns `oldText` into `newText`. */
export function findTextChange(oldText: string, newText: string): TextChange {
  const maxLength = Math.min(oldText.length, newText.length);
  const start = countMatching(
    maxLength,
    (from, to) => oldText.slice(from, to) === newText.slice(from, to),
  );
  const sliceEnd = (text: string, from: number, to: number) =>
    text.slice(text.length - to, text.length - from);
  const suffixLength = countMatching(
    maxLength - start,
    (from, to) => sliceEnd(oldText, from, to) === sliceEnd(newText, from, to),
  );
  return { start, end: oldText.length - suffixLength, newEnd: newText.length - suffixLength };
}

/** Compares chunks first, because comparing strings is far faster than a loop over characters. */
function countMatching(maxCount: number, isEqual: (from: number, to: number) => boolean): number {
  let count = 0;
  for (const step of [COMPARISON_CHUNK_LENGTH, 1]) {
    while (count + step <= maxCount && isEqual(count, count + step)) count += step;
  }
  return count;
}

/** Returns a focus that includes every body that overlaps `span`. */
export function getFocus(document: Document, span: Span): Focus {
  const bodies = inheritedBodies.get(document) ?? [];
  const elided = bodies.filter(({ start, end }) => end < span.start || start > span.end);
  const cached = getFocusCache(document);
  // Eliding fewer bodies is also correct, so a focus serves any span that it includes.
  if (cached.focus?.elided.every(({ start, end }) => end < span.start || start > span.end))
    return cached.focus;
  const focus = elideBodies(document, elided) ?? elideBodies(document, [])!;
  if (inheritedBodies.has(document)) {
    const parsedBodies = findBodies(focus.document).map((body) =>
      mapSpan(body, focus.toOriginalOffset),
    );
    inheritedBodies.set(
      document,
      [...focus.elided, ...parsedBodies].sort((a, b) => a.start - b.start),
    );
  }
  return (cached.focus = focus);
}

const getFocusCache = /* @__PURE__ */ cacheByDocument((): { focus?: Focus } => ({}));

export function mapSpan<T extends Span>(span: T, mapOffset: (offset: number) => number): T {
  return { ...span, start: mapOffset(span.start), end: mapOffset(span.end) };
}

/** Returns the non-empty contents, between the braces, of the top-level bodies without a syntax error. */
function findBodies({ module, syntaxErrors }: Document): Span[] {
  return module.items.flatMap((item) => {
    const body = findBodySpan(item, module);
    if (body === undefined || body.start === body.end) return [];
    const error = syntaxErrors[findLastSpanIndex(syntaxErrors, item.end)];
    return (error && error.start >= item.start) || module.source[body.end] !== '}' ? [] : body;
  });
}

function findBodySpan(item: ModuleItem, { source }: Module): Span | undefined {
  const container = getInnerContainer(item);
  if (container === null) return undefined;
  return { start: source.indexOf('{', container.start) + 1, end: container.end - 1 };
}

/** Returns `undefined` if an edit elsewhere, such as an unclosed comment, changed the role of a body. */
function elideBodies(original: Document, elided: readonly Span[]): Focus | undefined {
  if (elided.length === 0)
    return {
      document: original,
      elided,
      toFocusOffset: (offset) => offset,
      toOriginalOffset: (offset) => offset,
    };
  const segments: string[] = [];
  /** Where each elided body was, in the reduced text. */
  const gaps: Span[] = [];
  let length = 0;
  elided.forEach(({ start }, index) => {
    segments.push(original.text.slice(elided[index - 1]?.end ?? 0, start));
    length += segments.at(-1)!.length;
    gaps.push({ start: length, end: length });
  });
  const { text, module, syntaxErrors } = createDocument(
    segments.join('') + original.text.slice(elided.at(-1)!.end),
  );
  let gapIndex = 0;
  const items = module.items.map((item) => {
    const declaration = (item.type === 'Invalid' && item.recovered) || item;
    const start = gaps[gapIndex]?.start;
    if (start === undefined || findBodySpan(declaration, module)?.start !== start) return item;
    gapIndex++;
    if (item.type !== 'FunctionDeclaration') return item;
    // The checker and the lint rules assume nothing about a body that did not parse.
    const placeholder: Invalid = { type: 'Invalid', start, end: start, text: ' ' };
    return { ...item, body: { ...item.body!, statements: [placeholder] } };
  });
  if (gapIndex < gaps.length) return undefined;
  const translateOffset = (from: readonly Span[], to: readonly Span[], offset: number): number => {
    const index = findLastSpanIndex(from, offset);
    return index < 0 ? offset : to[index]!.end + Math.max(0, offset - from[index]!.end);
  };
  return {
    document: { text, module: { ...module, items }, syntaxErrors },
    elided,
    toFocusOffset: (offset) => translateOffset(elided, gaps, offset),
    toOriginalOffset: (offset) => translateOffset(gaps, elided, offset),
  };
}
