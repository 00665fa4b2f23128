import { ref, shallowRef, watch } from 'vue';
import { SourceEditor } from './editor/source-editor.ts';
import { VisitorEditor } from './editor/visitor-editor.ts';
import { getErrorMessage } from './error-message.ts';
import { sourceExamples, visitorExamples, type Example } from './examples.ts';
import { getLanguageWorker } from './language-client.ts';
import { KernelRunner } from './run/kernel-runner.ts';
import type { LaunchForm } from './run/launch-form.ts';
import { Autosave } from './storage/autosave.ts';
import { readDraft, readTabState, updateTabState } from './storage/drafts.ts';
import type { Draft, DraftKey } from './storage/drafts.ts';
import { decodeLink, encodeLink, isLinkHash } from './storage/link.ts';

/** The label of each tab. Links and `sessionStorage` store the keys. */
export const PANE_LABELS = {
  tree: 'Tree',
  formatted: 'Formatted',
  graph: 'Graph',
  visitor: 'Visitor',
  run: 'Run',
};
type PaneId = keyof typeof PANE_LABELS;

const MAX_FILE_MEGABYTES = 256;
const DEFAULT_VISITOR = visitorExamples[0].text;

/** The playground's state, and the operations that load, save and share it. */
class Workspace {
  /** False until the first text is loaded, which is asynchronous. */
  readonly isReady = ref(false);
  readonly notice = ref('');
  readonly pane = ref<PaneId>('tree');
  /** The modules of the open file, if it contains several. */
  readonly openFile = shallowRef<{ moduleTitles: readonly string[]; moduleIndex: number }>();
  /** True from opening a link until the first edit. Nothing is saved during that time. */
  readonly isViewingLink = ref(false);
  readonly source = new SourceEditor((error) => this.showError(error));
  readonly visitor = new VisitorEditor(this.source);
  readonly runner = new KernelRunner(this.source, this.visitor);
  readonly autosave = new Autosave(
    () => ({
      source: this.source.text.value.toString(),
      visitor: this.visitor.code.value,
      isVisitorUnapproved: this.visitor.isUnapproved.value,
      launches: this.runner.launches.value,
    }),
    (error) => this.showError(error),
  );
  /** The URL fragment that encodes the current state, or the empty string. */
  #currentLinkHash = '';
  #isLoading = false;

  constructor() {
    // A failed background request would otherwise leave its pane waiting without an explanation.
    addEventListener('error', ({ error }) => error && this.showError(error));
    const editableState = [this.source.text, this.visitor.code, this.runner.launches];
    watch(editableState, () => this.#isLoading || this.#handleEdit(), { flush: 'sync' });
    watch(this.source.commandCount, () => (this.notice.value = ''), { flush: 'sync' });
    addEventListener('pagehide', () => {
      if (this.isViewingLink.value || !this.isReady.value) return;
      updateTabState({ pane: this.pane.value, cursorOffset: this.source.cursor.value.offset });
    });
  }

  /** Loads what the URL selects: its link if it has one, or else the last draft. */
  async openLocation(hash: string): Promise<void> {
    if (isLinkHash(hash) && hash !== this.#currentLinkHash) {
      await this.#runAction(() => this.#openLink(hash));
    }
    const hasLeftLink = this.isViewingLink.value && !isLinkHash(hash);
    if (hasLeftLink || !this.isReady.value) await this.openLastDraft();
  }

  async openLastDraft(): Promise<void> {
    const stored = await this.autosave.findLastDraft().catch((error) => this.showError(error));
    if (stored) {
      this.#loadDraft(stored.key, stored.draft);
      this.#restoreTabState();
    } else {
      const [{ title, text }] = sourceExamples;
      this.autosave.startDraft(title);
      this.#loadState({ source: text, visitor: DEFAULT_VISITOR });
    }
    this.#setLinkHash('');
  }

  openDraft(key: DraftKey): Promise<void> {
    return this.#runAction(async () => {
      const draft = await readDraft(key);
      if (!draft) throw new Error(`The draft "${key[1]}" was changed in another browser tab`);
      this.#loadDraft(key, draft);
      this.#setLinkHash('');
    });
  }

  deleteDraft(): Promise<void> {
    return this.#runAction(async () => {
      await this.autosave.deleteCurrentDraft();
      await this.openLastDraft();
    });
  }

  openExample({ title, text, launch }: Example): void {
    this.#openSource(title, text, launch ? [launch] : []);
    if (!launch) return;
    this.pane.value = 'run';
    // The cursor selects the kernel; the first one is the default.
    const kernelOffset = text.indexOf(`.entry ${launch.kernel}(`);
    if (kernelOffset > text.indexOf('.entry')) this.source.moveCursor(kernelOffset);
  }

  openVisitorExample({ text }: Example): void {
    const isCustom = visitorExamples.every((example) => example.text !== this.visitor.code.value);
    // The replaced code stays available in the previous draft.
    if (isCustom) this.autosave.startDraft(this.autosave.draftKey?.[1] ?? 'Shared link');
    this.visitor.loadCode(text);
  }

  readFile(file: File | undefined): Promise<void> {
    return this.#runAction(async () => {
      if (!file) return;
      if (file.size > MAX_FILE_MEGABYTES * 2 ** 20) {
        throw new Error(`${file.name} is larger than ${MAX_FILE_MEGABYTES} MB; use ptxkit for it`);
      }
      const { moduleTitles, firstText, warning = '' } = await getLanguageWorker().openFile(file);
      this.#openSource(moduleTitles[0]!, firstText);
      if (moduleTitles.length > 1) this.openFile.value = { moduleTitles, moduleIndex: 0 };
      this.notice.value = warning;
    });
  }

  openModule(moduleIndex: number): Promise<void> {
    return this.#runAction(async () => {
      const { moduleTitles } = this.openFile.value!;
      const text = await getLanguageWorker().readModule(moduleIndex);
      this.#openSource(moduleTitles[moduleIndex]!, text);
      this.openFile.value = { moduleTitles, moduleIndex };
    });
  }

  shareLink(): Promise<void> {
    return this.#runAction(async () => {
      const visitor = this.visitor.code.value;
      const launches = this.runner.launches.value;
      const hash = await encodeLink({
        source: this.source.text.value.toString(),
        pane: this.pane.value,
        visitor: visitor === DEFAULT_VISITOR ? undefined : visitor,
        launches: launches.length > 0 ? launches : undefined,
      });
      this.#setLinkHash(hash);
      try {
        await navigator.clipboard.writeText(location.href);
        this.notice.value = 'The link is copied.';
      } catch {
        this.notice.value = 'The link is in the address bar.';
      }
    });
  }

  showError(error: unknown): void {
    this.notice.value = getErrorMessage(error);
  }

  async #openLink(hash: string): Promise<void> {
    const { source, pane, visitor = DEFAULT_VISITOR, launches = [] } = await decodeLink(hash);
    const stored = await this.autosave.findLastDraft().catch((error) => this.showError(error));
    const isOwnLink =
      stored?.draft.source === source &&
      stored.draft.visitor === visitor &&
      JSON.stringify(stored.draft.launches) === JSON.stringify(launches);
    if (isOwnLink) {
      this.#loadDraft(stored.key, stored.draft);
    } else {
      this.autosave.startDraft('Shared link', { keepCurrent: true });
      const isVisitorUnapproved = visitorExamples.every(({ text }) => text !== visitor);
      this.#loadState({ source, visitor, launches, isVisitorUnapproved });
      this.isViewingLink.value = true;
    }
    this.#selectPane(pane);
    this.#currentLinkHash = hash;
  }

  #openSource(title: string, source: string, launches: readonly LaunchForm[] = []): void {
    this.notice.value = '';
    this.autosave.startDraft(title);
    this.#loadState({ source, launches });
    this.#setLinkHash('');
    this.autosave.saveDraft();
  }

  #loadDraft(key: DraftKey, draft: Draft): void {
    this.autosave.resumeDraft(key, draft);
    this.#loadState(draft);
  }

  #loadState(state: Pick<Draft, 'source'> & Partial<Draft>): void {
    const isUndoable = this.isReady.value;
    this.#isLoading = true;
    this.source.loadText(state.source, { isUndoable });
    if (state.visitor !== undefined) {
      this.visitor.loadCode(state.visitor, { isUndoable, isUnapproved: state.isVisitorUnapproved });
    }
    this.runner.loadLaunches(state.launches ?? []);
    this.#isLoading = false;
    this.openFile.value = undefined;
    this.isViewingLink.value = false;
    this.isReady.value = true;
  }

  #restoreTabState(): void {
    const { pane, cursorOffset = 0 } = readTabState();
    this.#selectPane(pane ?? this.pane.value);
    this.source.moveCursor(cursorOffset);
  }

  #selectPane(storedId: string): void {
    // Links can contain a capitalized ID.
    const id = storedId.toLowerCase();
    this.pane.value = Object.hasOwn(PANE_LABELS, id) ? (id as PaneId) : 'tree';
  }

  #handleEdit(): void {
    this.notice.value = '';
    this.isViewingLink.value = false;
    // A link that stayed in the URL would restore the text from before this edit on reload.
    this.#setLinkHash('');
    this.autosave.recordEdit(this.source.text.value.length);
  }

  #setLinkHash(hash: string): void {
    this.#currentLinkHash = hash;
    if (hash === '' && !isLinkHash(location.hash)) return;
    history.replaceState(history.state, '', location.pathname + location.search + hash);
  }

  async #runAction(action: () => Promise<void>): Promise<void> {
    this.notice.value = '';
    await action().catch((error) => this.showError(error));
  }
}

/** A module-level instance, so that the state survives navigation to other pages of the site. */
export const workspace = new Workspace();
