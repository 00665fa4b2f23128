import { javascript } from '@codemirror/lang-javascript';
import { EditorState, Prec, type Extension } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { ref, shallowRef } from 'vue';
import { MAX_LOG_LENGTH } from '../log-limiter.ts';
import type { VisitorResult } from '../sandbox/protocol.ts';
import { runInSandbox } from '../sandbox/sandbox.ts';
import { createBaseExtensions, editingExtensions, replaceText } from './base-extensions.ts';
import { hostLanguageHighlighting } from './highlighting.ts';
import type { SourceEditor } from './source-editor.ts';

/** The visitor's editor, and the state of its latest run. */
export class VisitorEditor {
  readonly code = ref('');
  /** True for code from a link until the user runs it. Such code never runs automatically. */
  readonly isUnapproved = ref(false);
  readonly status = ref<'idle' | 'running' | 'stopped'>('idle');
  readonly log = ref('');
  readonly result = shallowRef<VisitorResult>();
  readonly view: EditorView;
  readonly #source: SourceEditor;
  readonly #extensions: Extension;
  #abortController: AbortController | undefined;

  constructor(source: SourceEditor) {
    this.#source = source;
    this.#extensions = [
      editingExtensions,
      createBaseExtensions('Visitor'),
      javascript({ typescript: true }),
      hostLanguageHighlighting,
      Prec.high(keymap.of([{ key: 'Mod-Enter', run: () => (void this.startRun(), true) }])),
      EditorView.updateListener.of(({ state, docChanged }) => {
        if (docChanged) this.code.value = state.doc.toString();
      }),
    ];
    this.view = new EditorView({ extensions: this.#extensions });
  }

  loadCode(code: string, { isUndoable = true, isUnapproved = false } = {}): void {
    // Undo must not restore unapproved code, which would then run automatically.
    const clearsHistory = this.isUnapproved.value || !isUndoable;
    this.isUnapproved.value = isUnapproved;
    if (clearsHistory) {
      this.view.setState(EditorState.create({ doc: code, extensions: this.#extensions }));
      this.code.value = code;
    } else {
      replaceText(this.view, code);
    }
    if (!isUnapproved) return;
    this.cancelRun();
    this.result.value = undefined;
    this.log.value = '';
  }

  async startRun(): Promise<void> {
    this.cancelRun();
    const { signal } = (this.#abortController = new AbortController());
    this.isUnapproved.value = false;
    this.status.value = 'running';
    let log = '';
    const result = await runInSandbox(
      { code: this.code.value, source: this.#source.text.value.toString() },
      { signal, onLog: (text) => (this.log.value = log = (log + text).slice(0, MAX_LOG_LENGTH)) },
    );
    if (!result) return;
    this.log.value = log;
    this.result.value = result;
    this.status.value = 'idle';
  }

  /** Ends the run and keeps its log. The next edit starts a new run. */
  stopRun(): void {
    this.cancelRun();
    this.status.value = 'stopped';
    this.result.value = undefined;
  }

  cancelRun(): void {
    this.#abortController?.abort();
    this.status.value = 'idle';
  }
}
