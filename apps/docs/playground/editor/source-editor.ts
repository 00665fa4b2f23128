import { indentUnit } from '@codemirror/language';
import { Compartment, EditorState, Prec, Text, type Extension } from '@codemirror/state';
import { EditorView, keymap, type ViewUpdate } from '@codemirror/view';
import type { Fix, Span } from '@ptx/ast';
import { ref, shallowRef } from 'vue';
import { LanguageClient, type SessionRequest } from '../language-client.ts';
import type { SourceLanguage } from '../worker/session.ts';
import {
  createBaseExtensions,
  editingExtensions,
  replaceText,
  selectSpan,
} from './base-extensions.ts';
import { editorCommands, type CommandName } from './commands.ts';
import { createCompletionExtension } from './completion.ts';
import { applyFix, createDiagnosticExtension, type SourceReport } from './diagnostics.ts';
import { executionGutter } from './execution-gutter.ts';
import { createPtxHighlighting, hostLanguageHighlighting } from './highlighting.ts';
import { hostLanguages } from './host-languages.ts';
import { createFoldingExtension, createReferenceExtension } from './navigation.ts';
import { changeRecorder, mapSpan } from './offset-mapping.ts';
import { createHoverExtension, createSignatureExtension } from './tooltips.ts';

const PANE_SELECTION_EVENT = 'select.pane';

/** The main editor, with reactive state for the panes. */
export class SourceEditor {
  readonly text = shallowRef(Text.empty);
  /** `isSetByPane` is true if a pane moved the cursor, so that pane need not follow it. */
  readonly cursor = shallowRef({ offset: 0, isSetByPane: false });
  readonly report = shallowRef<SourceReport>();
  readonly language = ref<SourceLanguage>('ptx');
  /** Increases when a command starts, which makes the error of the previous command obsolete. */
  readonly commandCount = ref(0);
  readonly view: EditorView;
  readonly #client = new LanguageClient();
  readonly #hostLanguage = new Compartment();
  readonly #onError: (error: unknown) => void;

  constructor(onError: (error: unknown) => void) {
    this.#onError = onError;
    const client = this.#client;
    const extensions = [
      executionGutter,
      editingExtensions,
      createBaseExtensions('PTX'),
      changeRecorder,
      indentUnit.of('\t'),
      this.#hostLanguage.of([]),
      Prec.lowest(EditorState.languageData.of(() => [{ commentTokens: { line: '//' } }])),
      createPtxHighlighting(client),
      createHoverExtension(client),
      createSignatureExtension(client),
      createCompletionExtension(client),
      createReferenceExtension(client),
      createFoldingExtension(client),
      createDiagnosticExtension(client, (report) => this.#handleReport(report)),
      this.#createCommandBindings(),
      EditorView.updateListener.of((update) => this.#handleUpdate(update)),
    ];
    this.view = new EditorView({ extensions });
  }

  sendRequest<Result>(request: SessionRequest<Result>): Promise<Result> {
    return this.#client.sendRequest(this.text.value, request);
  }

  loadText(text: string, options?: { isUndoable: boolean }): void {
    this.report.value = undefined;
    replaceText(this.view, text, options);
    this.view.scrollDOM.scrollTo(0, 0);
  }

  /** Moves the cursor and scrolls its line to the top of the editor. */
  moveCursor(offset: number): void {
    const anchor = Math.min(offset, this.view.state.doc.length);
    const effects = EditorView.scrollIntoView(anchor, { y: 'start', yMargin: 40 });
    this.view.dispatch({ selection: { anchor }, effects });
  }

  /** Selects a span that was picked in a pane, which keeps the focus. */
  revealSpan(span: Span): void {
    selectSpan(this.view, span, PANE_SELECTION_EVENT);
  }

  /** Selects `span`, which indexes `originalText`, and focuses the editor. */
  focusSpan(span: Span, originalText: Text): void {
    selectSpan(this.view, mapSpan(this.view, span, originalText));
    this.view.focus();
  }

  applyFix(fix: Fix, originalText: Text): void {
    // Rejects a second click that arrives before the list is refreshed.
    if (originalText === this.text.value) applyFix(this.view, fix, originalText);
  }

  runCommand(name: CommandName, offset = this.view.state.selection.main.head): true {
    if (this.language.value !== 'ptx') return true;
    this.commandCount.value++;
    editorCommands[name](this.#client, this.view, offset).catch(this.#onError);
    return true;
  }

  #createCommandBindings(): Extension {
    return [
      keymap.of([
        { key: 'F12', run: () => this.runCommand('definition') },
        { key: 'F2', run: () => this.runCommand('rename') },
        { key: 'Shift-Alt-f', run: () => this.runCommand('format') },
      ]),
      EditorView.domEventHandlers({
        mousedown: (event, view) =>
          (event.ctrlKey || event.metaKey) &&
          this.runCommand('definition', view.posAtCoords(event, false)),
      }),
    ];
  }

  #handleUpdate({ state, docChanged, selectionSet, transactions }: ViewUpdate): void {
    if (!docChanged && !selectionSet) return;
    const isSetByPane = transactions.some((change) => change.isUserEvent(PANE_SELECTION_EVENT));
    this.text.value = state.doc;
    this.cursor.value = { offset: state.selection.main.head, isSetByPane };
  }

  #handleReport(report: SourceReport): void {
    this.report.value = report;
    if (report.language === this.language.value) return;
    this.language.value = report.language;
    this.#configureLanguage(report.language).catch(this.#onError);
  }

  async #configureLanguage(language: SourceLanguage): Promise<void> {
    const extensions =
      language === 'ptx'
        ? []
        : [await hostLanguages[language].loadExtension(), hostLanguageHighlighting];
    if (language === this.language.value)
      this.view.dispatch({ effects: this.#hostLanguage.reconfigure(extensions) });
  }
}
