import type { ChangeDesc, Text } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import type { Span } from '@ptx/ast';

const nextVersions = new WeakMap<Text, { changes: ChangeDesc; text: Text }>();

/** Records each edit, so that {@link mapSpan} can translate spans from older versions of the text. */
export const changeRecorder = EditorView.updateListener.of((update) => {
  if (!update.docChanged) return;
  nextVersions.set(update.startState.doc, { changes: update.changes.desc, text: update.state.doc });
});

/** Translates `span`, which indexes `originalText`, to the current text of `view`. */
export function mapSpan(view: EditorView, span: Span, originalText: Text): Span {
  let { start, end } = span;
  for (let text = originalText; text !== view.state.doc;) {
    const nextVersion = nextVersions.get(text);
    if (!nextVersion) break;
    start = nextVersion.changes.mapPos(Math.min(start, text.length), 1);
    end = nextVersion.changes.mapPos(Math.min(end, text.length), -1);
    text = nextVersion.text;
  }
  return { start, end: Math.max(start, end) };
}
