import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { Decoration, EditorView, MatchDecorator, ViewPlugin } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { LanguageClient } from '../language-client.ts';
import { createDecorationField } from './worker-sync.ts';

/** Highlights the visible ranges with the language service's token kinds. */
export function createPtxHighlighting(client: LanguageClient): Extension {
  return createDecorationField({
    delayMs: 0,
    isInvalidatedBy: (update) => update.viewportChanged,
    async fetchResult({ state, visibleRanges }) {
      const spans = visibleRanges.map(({ from, to }) => ({ start: from, end: to }));
      const tokens = await client.sendRequest(state.doc, (session) => session.getHighlights(spans));
      const marks = tokens.map(({ start, end, kind }) =>
        Decoration.mark({ class: `ptx-${kind}` }).range(start, end),
      );
      return Decoration.set(marks, true);
    },
  });
}

/** Highlights TypeScript and the host languages of inline asm with the PTX color classes. */
export const hostLanguageHighlighting = syntaxHighlighting(
  HighlightStyle.define([
    { tag: [tags.keyword, tags.processingInstruction], class: 'ptx-directive' },
    { tag: tags.comment, class: 'ptx-comment' },
    { tag: tags.string, class: 'ptx-string' },
    { tag: [tags.number, tags.bool, tags.null], class: 'ptx-number' },
    { tag: tags.typeName, class: 'ptx-type' },
    {
      tag: [tags.function(tags.variableName), tags.function(tags.propertyName)],
      class: 'ptx-function',
    },
  ]),
);

const DIFF_CLASSES: Record<string, string> = { '+': 'added', '-': 'removed', '@': 'hunk' };

const diffLineDecorator = new MatchDecorator({
  regexp: /^[-+@]/g,
  decorate: (add, from, _to, [sign]) =>
    add(from, from, Decoration.line({ class: DIFF_CLASSES[sign] })),
});

/** Highlights the lines of a unified diff. */
export const diffHighlighting = ViewPlugin.define((view: EditorView) => ({ view }), {
  decorations: ({ view }) => diffLineDecorator.createDeco(view),
});
