import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from '@codemirror/commands';
import { bracketMatching } from '@codemirror/language';
import { search, searchKeymap } from '@codemirror/search';
import { Transaction, type Extension } from '@codemirror/state';
import {
  drawSelection,
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  ViewPlugin,
} from '@codemirror/view';
import type { Span } from '@ptx/ast';
import { editorTheme } from './theme.ts';

const CURSOR_MARGIN = 8;

/** Returns the extensions that every editor uses. `label` is its accessible name. */
export function createBaseExtensions(label: string): Extension {
  return [
    editorTheme,
    highlightSpecialChars(),
    drawSelection(),
    search({ top: true }),
    keymap.of([...defaultKeymap, ...searchKeymap]),
    EditorView.contentAttributes.of({ 'aria-label': label }),
    // The page opens a dropped file, so CodeMirror must not insert its content.
    EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
  ];
}

/** Scrolls the cursor back into view when a growing neighbor, such as the problem list, hides it. */
const cursorVisibilityPlugin = ViewPlugin.define((view) => {
  let previousHeight = 0;
  const observer = new ResizeObserver(() => {
    const { clientHeight, scrollTop } = view.scrollDOM;
    const { head } = view.state.selection.main;
    const { top, bottom } = view.lineBlockAt(head);
    const wasVisible = top < scrollTop + previousHeight;
    previousHeight = clientHeight;
    if (view.hasFocus && wasVisible && bottom + CURSOR_MARGIN > scrollTop + clientHeight) {
      view.scrollDOM.scrollTop = bottom + CURSOR_MARGIN - clientHeight;
    }
  });
  observer.observe(view.scrollDOM);
  return { destroy: () => observer.disconnect() };
});

/** The additional extensions of an editor that is not read-only. */
export const editingExtensions: Extension = [
  lineNumbers(),
  highlightActiveLineGutter(),
  history(),
  bracketMatching(),
  keymap.of([...historyKeymap, indentWithTab]),
  cursorVisibilityPlugin,
];

/** Replaces the entire document and moves the cursor to its start. */
export function replaceText(view: EditorView, text: string, { isUndoable = true } = {}): void {
  view.dispatch({
    changes: { from: 0, to: view.state.doc.length, insert: text },
    selection: { anchor: 0 },
    annotations: [Transaction.addToHistory.of(isUndoable), isolateHistory.of('full')],
  });
}

/** Selects `span`, clamped to the document, and scrolls it into view. */
export function selectSpan(view: EditorView, span: Span, userEvent = 'select'): void {
  const head = Math.min(span.start, view.state.doc.length);
  view.dispatch({
    selection: { anchor: Math.min(span.end, view.state.doc.length), head },
    effects: EditorView.scrollIntoView(head, { yMargin: 80 }),
    userEvent,
  });
}
