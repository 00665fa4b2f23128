import {
  autocompletion,
  closeCompletion,
  selectedCompletion,
  type CompletionSource,
} from '@codemirror/autocomplete';
import { Prec, type Extension } from '@codemirror/state';
import { keymap, type EditorView } from '@codemirror/view';
import type { LanguageClient } from '../language-client.ts';

/** Closes the list if accepting it would change nothing, so that Enter inserts a line break. */
function dismissTypedCompletion(view: EditorView): boolean {
  const { state } = view;
  const label = selectedCompletion(state)?.label;
  const { head } = state.selection.main;
  if (label && state.sliceDoc(Math.max(head - label.length, 0), head) === label) {
    closeCompletion(view);
  }
  return false;
}

export function createCompletionExtension(client: LanguageClient): Extension {
  const fetchCompletions: CompletionSource = async (context) => {
    if (!context.explicit && !context.matchBefore(/[\w.%$:]/)) return null;
    const { state, pos } = context;
    const list = await client.sendRequest(state.doc, (session) => session.getCompletions(pos));
    if (!list || (list.start === pos && !context.explicit)) return null;
    return {
      from: list.start,
      options: list.items.map(({ label, detail, documentation }, index) => ({
        label,
        detail,
        info: documentation,
        sortText: `${index}`.padStart(6, '0'),
      })),
      // A second dot starts a new word, which needs a new list.
      validFor: list.incomplete ? undefined : /^[.%]?[\w$:]*$/,
    };
  };
  return [
    Prec.highest(keymap.of([{ key: 'Enter', run: dismissTypedCompletion }])),
    autocompletion({ override: [fetchCompletions], icons: false }),
  ];
}
