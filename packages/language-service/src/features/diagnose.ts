import type { Diagnostic, Span } from '@ptx/ast';
import { builtinRules, lintModule, sortAndLimitDiagnostics, type LintOptions } from '@ptx/lint';
import { cacheByDocument, type Document } from '../document.ts';
import { findTextChange, getFocus, mapSpan } from '../focus.ts';

/** The diagnostics of one version of a text. */
export interface DiagnosedText {
  readonly text: string;
  readonly diagnostics: readonly Diagnostic[];
}

const DEFAULT_OPTIONS: LintOptions = {};

/** The lint rules cost several times as much as the checker, so a longer item is only checked. */
const MAX_LINTED_CHANGE_LENGTH = 100_000;

const getResultCache = /* @__PURE__ */ cacheByDocument(
  () => new WeakMap<LintOptions, readonly Diagnostic[]>(),
);

/**
 * Returns the diagnostics of the parser, the checker and the lint rules, in source order. Their
 * `fixes` are the quick fixes.
 */
export function diagnose(document: Document, options = DEFAULT_OPTIONS): readonly Diagnostic[] {
  return getResultCache(document).getOrInsertComputed(options, () =>
    sortAndLimitDiagnostics([...document.syntaxErrors, ...lintModule(document.module, options)]),
  );
}

/**
 * Checks the top-level items that differ from `previous.text`, and keeps the other diagnostics. For
 * a result of `updateDocument`, no other body is parsed. Effects of the edit on other items, and of
 * other functions' bodies on the edited one, appear only in `diagnose`, as do new lint warnings in
 * an item of more than 100,000 characters.
 */
export function updateDiagnostics(
  document: Document,
  previous: DiagnosedText,
  options = DEFAULT_OPTIONS,
): readonly Diagnostic[] {
  const { start, end, newEnd } = findTextChange(previous.text, document.text);
  const focus = getFocus(document, { start, end: newEnd });
  if (focus.document === document) return diagnose(document, options);

  const items = focus.document.module.items.map((item) =>
    mapSpan<Span>({ start: item.start, end: item.end }, focus.toOriginalOffset),
  );
  const changedStart = items.findLast((item) => item.end < start)?.end ?? 0;
  const changedEnd = items.find((item) => item.start > newEnd)?.start ?? Infinity;
  const isLinted =
    Math.min(changedEnd, document.text.length) - changedStart <= MAX_LINTED_CHANGE_LENGTH;
  const skippedCodes = new Set(
    isLinted ? [] : [...builtinRules, ...(options.rules ?? [])].map(({ code }) => code),
  );
  const skippedSeverities = Object.fromEntries(
    skippedCodes.values().map((code) => [code, 'off' as const]),
  );
  const checkOptions = isLinted
    ? options
    : { ...options, severities: { ...options.severities, ...skippedSeverities } };
  // A missing `}` is reported at the first token of the next item.
  const isChanged = ({ start, code }: Diagnostic) =>
    start >= changedStart &&
    (start < changedEnd || (start === changedEnd && code === 'unclosed-block'));
  const shiftOffset = (offset: number) =>
    offset >= end ? offset + newEnd - end : Math.min(offset, start);
  return sortAndLimitDiagnostics([
    ...previous.diagnostics
      .map((old) => mapDiagnostic(old, shiftOffset))
      .filter((old) => !isChanged(old) || skippedCodes.has(old.code)),
    ...diagnose(focus.document, checkOptions)
      .map((fresh) => mapDiagnostic(fresh, focus.toOriginalOffset))
      .filter(isChanged),
  ]);
}

function mapDiagnostic(diagnostic: Diagnostic, mapOffset: (offset: number) => number): Diagnostic {
  const { related, fixes } = diagnostic;
  return {
    ...mapSpan(diagnostic, mapOffset),
    ...(related && { related: related.map((span) => mapSpan(span, mapOffset)) }),
    ...(fixes && { fixes: fixes.map((fix) => mapSpan(fix, mapOffset)) }),
  };
}
