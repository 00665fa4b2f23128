import { createStore, del, get, keys, promisifyRequest } from 'idb-keyval';
import type { LaunchForm } from '../run/launch-form.ts';

/** The user's work, as stored in IndexedDB. */
export interface Draft {
  readonly title: string;
  readonly source: string;
  readonly visitor: string;
  readonly launches: readonly LaunchForm[];
  /** True if `visitor` came from a link and the user has not run it. */
  readonly isVisitorUnapproved: boolean;
  /** False for an unmodified example or file, which the next one opened replaces. */
  readonly isEdited: boolean;
}

/** Contains all that the Recent menu displays, so listing drafts reads no source text. */
export type DraftKey = [savedAt: number, title: string, nonce: number];

/** The state of one browser tab, kept in `sessionStorage` across reloads. */
export interface TabState {
  readonly draftKey?: DraftKey;
  readonly pane?: string;
  readonly cursorOffset?: number;
}

const TAB_STATE_KEY = 'ptx-playground';
const draftStore = createStore('ptx-playground', 'drafts');

/** Returns the keys of all drafts, newest first. */
export async function listDraftKeys(): Promise<DraftKey[]> {
  return (await keys<DraftKey>(draftStore)).reverse();
}

export function readDraft(key: DraftKey): Promise<Draft | undefined> {
  return get(key, draftStore);
}

export function deleteDraft(key: DraftKey): Promise<void> {
  return del(key, draftStore);
}

export function createDraftKey(title: string): DraftKey {
  return [Date.now(), title, Math.random()];
}

/**
 * Stores `draft` under `key` and deletes `previousKey` in one transaction. Every save uses a new
 * key, so two tabs that edit the same draft produce two drafts and neither overwrites the other.
 */
export function writeDraft(key: DraftKey, draft: Draft, previousKey?: DraftKey): Promise<void> {
  return draftStore('readwrite', (store) => {
    store.put(draft, key);
    if (previousKey) store.delete(previousKey);
    // Without an explicit commit, a reload directly after the edit aborts the transaction.
    store.transaction.commit();
    return promisifyRequest(store.transaction);
  });
}

export function readTabState(): TabState {
  return JSON.parse(sessionStorage.getItem(TAB_STATE_KEY) ?? '{}');
}

export function updateTabState(fields: TabState): void {
  sessionStorage.setItem(TAB_STATE_KEY, JSON.stringify({ ...readTabState(), ...fields }));
}
