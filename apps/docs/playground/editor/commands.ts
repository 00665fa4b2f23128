import type { Text } from '@codemirror/state';
import { EditorView, showDialog } from '@codemirror/view';
import type { Edit } from '@ptx/language-service';
import type { Remote } from 'comlink';
import type { LanguageClient } from '../language-client.ts';
import type { Session } from '../worker/session.ts';
import { selectSpan } from './base-extensions.ts';
import { mapSpan } from './offset-mapping.ts';

type EditorCommand = (client: LanguageClient, view: EditorView, offset: number) => Promise<void>;

/** Repeats `request` until its result applies to the current text, mapping `offset` through edits. */
async function requestForCurrentText<Result>(
  client: LanguageClient,
  view: EditorView,
  position: { text: Text; offset: number },
  request: (session: Remote<Session>, offset: number) => Promise<Result>,
): Promise<Result> {
  for (;;) {
    const { doc } = view.state;
    const { start } = mapSpan(
      view,
      { start: position.offset, end: position.offset },
      position.text,
    );
    const result = await client.sendRequest(doc, (session) => request(session, start));
    if (view.state.doc === doc) return result;
  }
}

function toChanges(edits: readonly Edit[]) {
  return edits.map(({ start, end, text }) => ({ from: start, to: end, insert: text }));
}

const goToDefinition: EditorCommand = async (client, view, offset) => {
  const position = { text: view.state.doc, offset };
  const span = await requestForCurrentText(client, view, position, (session, currentOffset) =>
    session.findDefinition(currentOffset),
  );
  if (!span) throw new Error('The cursor is not on a declared name');
  selectSpan(view, span);
  view.focus();
};

const renameSymbol: EditorCommand = async (client, view, offset) => {
  const { start, end } = await requestForCurrentText(
    client,
    view,
    { text: view.state.doc, offset },
    (session, currentOffset) => session.getRenameSpan(currentOffset),
  );
  const position = { text: view.state.doc, offset: start };
  const { close, result } = showDialog(view, {
    label: 'New name',
    submitLabel: 'Rename',
    input: { name: 'name', value: view.state.sliceDoc(start, end) },
    focus: true,
    top: true,
  });
  const form = await result;
  view.dispatch({ effects: close });
  if (!form) return;
  const newName = String(new FormData(form).get('name')).trim();
  const edits = await requestForCurrentText(client, view, position, (session, currentOffset) =>
    session.getRenameEdits(currentOffset, newName),
  );
  view.dispatch({ changes: toChanges(edits) });
  view.focus();
};

const formatDocument: EditorCommand = async (client, view, offset) => {
  const { edits, cursorOffset } = await requestForCurrentText(
    client,
    view,
    { text: view.state.doc, offset },
    (session, currentOffset) => session.getFormatEdits(currentOffset),
  );
  view.dispatch({
    changes: toChanges(edits),
    selection: { anchor: cursorOffset },
    effects: EditorView.scrollIntoView(cursorOffset, { yMargin: 80 }),
  });
};

export const editorCommands = {
  definition: goToDefinition,
  rename: renameSymbol,
  format: formatDocument,
};

export type CommandName = keyof typeof editorCommands;
