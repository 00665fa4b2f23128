import { foldGutter, foldKeymap, foldService } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { Decoration, keymap } from '@codemirror/view';
import type { Span } from '@ptx/ast';
import type { LanguageClient } from '../language-client.ts';
import { createDecorationField, createRangeField } from './worker-sync.ts';

function createMarks(spans: readonly Span[], className?: string) {
  const mark = Decoration.mark({ class: className });
  return Decoration.set(
    spans.map(({ start, end }) => mark.range(start, end)),
    true,
  );
}

/** Highlights the visible references to the name at the cursor. */
export function createReferenceExtension(client: LanguageClient): Extension {
  return createDecorationField({
    delayMs: 150,
    isInvalidatedBy: (update) => update.selectionSet || update.viewportChanged,
    async fetchResult({ state, viewport }) {
      const visibleSpan = { start: viewport.from, end: viewport.to };
      const { head } = state.selection.main;
      const references = await client.sendRequest(state.doc, (session) =>
        session.findReferences(head, visibleSpan),
      );
      return createMarks(references, 'reference');
    },
  });
}

export function createFoldingExtension(client: LanguageClient): Extension {
  const rangeField = createRangeField({
    delayMs: 500,
    fetchResult: async ({ state }) =>
      createMarks(await client.sendRequest(state.doc, (session) => session.getFoldingRanges())),
  });
  const service = foldService.of((state, lineStart, lineEnd) => {
    let foldEnd = lineEnd;
    state.field(rangeField).between(lineStart, lineEnd, (start, end) => {
      if (start >= lineStart) foldEnd = Math.max(foldEnd, end);
    });
    return foldEnd > lineEnd ? { from: lineEnd, to: foldEnd } : null;
  });
  const gutter = foldGutter({
    foldingChanged: ({ state, startState }) =>
      state.field(rangeField) !== startState.field(rangeField),
  });
  return [rangeField, service, gutter, keymap.of(foldKeymap)];
}
