import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Diagnostic } from '@ptx/ast';
import { updateDiagnostics } from '@ptx/language-service';
import * as lsp from 'vscode-languageserver';
import { DEFAULT_CONFIG, loadFileConfig, type FileConfig } from './config.ts';
import { toLspDiagnostic } from './features/diagnostics.ts';
import type { JobQueue } from './job-queue.ts';
import type { OpenFile } from './open-file.ts';

/** The delay before a check, so that a burst of edits causes one. */
const EDIT_DEBOUNCE_MS = 10;
/** The delay before a large file is checked entirely. */
const FULL_CHECK_DEBOUNCE_MS = 300;
/** The time to read the edits that arrived during a check, which make its result stale. */
const INPUT_POLL_MS = 2;

export interface Session {
  readonly connection: lsp.Connection;
  readonly jobs: JobQueue;
  client: lsp.ClientCapabilities;
  /** The URIs of the workspace folders whose config files may run. */
  trustedFolders: readonly string[];
}

/** Checks files after they change, and publishes the results for their latest version only. */
export class DiagnosticsPublisher {
  readonly #session: Session;
  readonly #checks = new Map<string, lsp.CancellationTokenSource>();
  #lastConfigError: string | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  scheduleCheck(file: OpenFile): void {
    this.cancelCheck(file.uri);
    const source = new lsp.CancellationTokenSource();
    this.#checks.set(file.uri, source);
    this.#checkFile(file, source.token).catch((error: Error) => {
      if (!source.token.isCancellationRequested)
        this.#session.connection.console.error(`Cannot check ${file.uri}: ${error.stack}`);
    });
  }

  cancelCheck(uri: string): void {
    this.#checks.get(uri)?.cancel();
    this.#checks.delete(uri);
  }

  /** Brings `file.currentDiagnostics` up to date, unless that requires checking an entire large file. */
  async refreshDiagnostics(file: OpenFile): Promise<FileConfig> {
    const config = await this.#loadConfig(file);
    const { options, isIgnored } = config;
    if (file.hasCurrentDiagnostics) return config;
    if (isIgnored) file.setDiagnostics([]);
    else if (!file.isLarge) file.setDiagnostics(file.diagnose(options));
    else if (file.diagnosed && !file.hostLanguage)
      file.setDiagnostics(updateDiagnostics(file.document, file.diagnosed, options));
    return config;
  }

  async #checkFile(file: OpenFile, token: lsp.CancellationToken): Promise<void> {
    await sleep(EDIT_DEBOUNCE_MS);
    if (token.isCancellationRequested) return;
    const { isIgnored } = await this.refreshDiagnostics(file);
    await sleep(INPUT_POLL_MS);
    if (token.isCancellationRequested) return;
    const isPublished = file.hasCurrentDiagnostics;
    if (isPublished) this.#publishDiagnostics(file);
    if (!file.isLarge || isIgnored) return;

    if (file.diagnosed) await sleep(FULL_CHECK_DEBOUNCE_MS);
    if (token.isCancellationRequested) return;
    const { jobs, trustedFolders } = this.#session;
    const fullCheck = jobs.runJob(file, { kind: 'diagnose', trustedFolders }, token);
    if (!isPublished) setTimeout(() => file.prepareForEdits());
    const diagnostics = (await fullCheck) as Diagnostic[];
    if (
      token.isCancellationRequested ||
      (isPublished && isDeepStrictEqual(diagnostics, file.currentDiagnostics))
    )
      return;
    file.setDiagnostics(diagnostics);
    this.#publishDiagnostics(file);
  }

  async #loadConfig(file: OpenFile): Promise<FileConfig> {
    const { connection, trustedFolders } = this.#session;
    try {
      return await loadFileConfig(file.uri, trustedFolders);
    } catch (error) {
      const { message } = error as Error;
      if (message !== this.#lastConfigError)
        void connection.sendNotification(lsp.ShowMessageNotification.type, {
          type: lsp.MessageType.Error,
          message,
        });
      this.#lastConfigError = message;
      return DEFAULT_CONFIG;
    }
  }

  #publishDiagnostics(file: OpenFile): void {
    const { connection, client } = this.#session;
    const diagnostics = file.currentDiagnostics.map((diagnostic) =>
      toLspDiagnostic(file, diagnostic, client),
    );
    void connection.sendDiagnostics({ uri: file.uri, version: file.version, diagnostics });
  }
}
