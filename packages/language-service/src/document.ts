import type { Diagnostic, Module, Span } from '@ptx/ast';
import { parseTolerant, type ParseResult } from '@ptx/parser';

/** An immutable version of a text. Results are cached for its lifetime. */
export interface Document {
  readonly text: string;
  /** The tree, with an `Invalid` node for each range that did not parse. Parsed on first access. */
  readonly module: Module;
  readonly syntaxErrors: readonly Diagnostic[];
}

/** Replaces the span with `text`. */
export interface Edit extends Span {
  readonly text: string;
}

/**
 * Creates the document that the other functions take.
 *
 * @example
 * ```ts
 * import { createDocument, diagnose, hover } from '@ptx/language-service';
 *
 * const text = '.version 8.0 .target sm_80 .entry k() { .reg .b32 %a; mov.b32 %a, %b; }';
 * const document = createDocument(text);
 * console.log(diagnose(document).map(({ code }) => code));
 * console.log(hover(document, text.lastIndexOf('%a'))?.code);
 * ```
 * ```text
 * [ 'undeclared-name' ]
 * .reg .b32 %a;
 * ```
 */
export function createDocument(text: string): Document {
  let parsed: ParseResult | undefined;
  return {
    text,
    get module() {
      return (parsed ??= parseTolerant(text, { recoverHeaders: true })).module;
    },
    get syntaxErrors() {
      return (parsed ??= parseTolerant(text, { recoverHeaders: true })).diagnostics;
    },
  };
}

/**
 * Returns `text` after `edits`, whose spans all index `text`.
 *
 * @throws `RangeError` if two edits overlap.
 */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  const segments: string[] = [];
  let offset = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (edit.start < offset) throw new RangeError(`edits overlap at offset ${edit.start}`);
    segments.push(text.slice(offset, edit.start), edit.text);
    offset = edit.end;
  }
  return segments.join('') + text.slice(offset);
}

/** Memoizes `compute` by document. */
export function cacheByDocument<T>(compute: (document: Document) => T): (document: Document) => T {
  const results = new WeakMap<Document, T>();
  return (document) => {
    if (typeof document !== 'object')
      throw new TypeError(
        `document must be the result of createDocument(text), received ${typeof document}`,
      );
    if (!results.has(document)) results.set(document, compute(document));
    return results.get(document) as T;
  };
}
