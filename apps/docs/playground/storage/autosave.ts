import {
  createDraftKey,
  deleteDraft,
  listDraftKeys,
  readDraft,
  readTabState,
  updateTabState,
  writeDraft,
  type Draft,
  type DraftKey,
} from './drafts.ts';

type DraftContent = Omit<Draft, 'title' | 'isEdited'>;

/** Above this many characters, saving on every keystroke would delay typing. */
const MAX_IMMEDIATE_SAVE_LENGTH = 200_000;
const SAVE_DELAY_MS = 500;

/** Tracks which stored draft this tab edits, and saves it after each change. */
export class Autosave {
  readonly #getContent: () => DraftContent;
  readonly #onError: (error: unknown) => void;
  #key: DraftKey | undefined;
  #title = '';
  #isEdited = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(getContent: () => DraftContent, onError: (error: unknown) => void) {
    this.#getContent = getContent;
    this.#onError = onError;
    document.addEventListener('visibilitychange', () => this.flushChanges());
    addEventListener('beforeunload', () => this.flushChanges());
  }

  get draftKey(): DraftKey | undefined {
    return this.#key;
  }

  /** Returns the draft that this tab last edited, or else the newest one. */
  async findLastDraft(): Promise<{ key: DraftKey; draft: Draft } | undefined> {
    const { draftKey } = readTabState();
    for (const key of [draftKey, (await listDraftKeys())[0]]) {
      const draft = key && (await readDraft(key));
      if (draft) return { key, draft };
    }
    return undefined;
  }

  /** Makes later saves replace the stored draft `key`. */
  resumeDraft(key: DraftKey, { title, isEdited }: Draft): void {
    this.flushChanges();
    [this.#key, this.#title, this.#isEdited] = [key, title, isEdited];
    updateTabState({ draftKey: key });
  }

  /** Starts a new draft. The current one stays in storage if it was edited or `keepCurrent` is set. */
  startDraft(title: string, { keepCurrent = false } = {}): void {
    this.flushChanges();
    if (this.#isEdited || keepCurrent) this.#key = undefined;
    [this.#title, this.#isEdited] = [title, false];
  }

  recordEdit(sourceLength: number): void {
    this.#isEdited = true;
    clearTimeout(this.#timer);
    if (sourceLength <= MAX_IMMEDIATE_SAVE_LENGTH) this.saveDraft();
    else this.#timer = setTimeout(() => this.saveDraft(), SAVE_DELAY_MS);
  }

  /** Performs a delayed save now, if one is pending. */
  flushChanges(): void {
    if (this.#timer !== undefined) this.saveDraft();
  }

  saveDraft(): void {
    this.#cancelTimer();
    this.#writeContent().catch((cause) => {
      this.#onError(new Error(`Cannot save your work in this browser: ${cause}`, { cause }));
    });
  }

  async deleteCurrentDraft(): Promise<void> {
    this.#cancelTimer();
    if (this.#key) await deleteDraft(this.#key);
    this.#key = undefined;
  }

  async #writeContent(): Promise<void> {
    const previousKey = this.#key;
    const key = (this.#key = createDraftKey(this.#title));
    updateTabState({ draftKey: key });
    const draft = { ...this.#getContent(), title: this.#title, isEdited: this.#isEdited };
    await writeDraft(key, draft, previousKey);
  }

  #cancelTimer(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
