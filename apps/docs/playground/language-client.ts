import type { Text } from '@codemirror/state';
import { wrap, type Remote } from 'comlink';
import type { LanguageWorker } from './worker/language.worker.ts';
import type { Session } from './worker/session.ts';

export type SessionRequest<Result> = (session: Remote<Session>) => Promise<Result>;

let worker: Remote<LanguageWorker> | undefined;

/** Returns the worker that all editors share, starting it on first use. */
export function getLanguageWorker(): Remote<LanguageWorker> {
  return (worker ??= wrap<LanguageWorker>(
    new Worker(new URL('./worker/language.worker.ts', import.meta.url), { type: 'module' }),
  ));
}

/** Sends requests about one editor's text to the language worker. */
export class LanguageClient {
  readonly #session = new (getLanguageWorker().Session)();
  #lastSentText: Text | undefined;

  /** Sends `text` if it changed, then `request`. The worker handles messages in order. */
  async sendRequest<Result>(text: Text, request: SessionRequest<Result>): Promise<Result> {
    const session = await this.#session;
    if (text !== this.#lastSentText) void session.setText(text.toString());
    this.#lastSentText = text;
    return request(session);
  }

  /** Frees the worker's copy of the text and its syntax tree. */
  releaseText(): void {
    this.#lastSentText = undefined;
    void this.#session.then((session) => session.setText(''));
  }
}
