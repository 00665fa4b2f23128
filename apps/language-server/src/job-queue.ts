import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { LSPErrorCodes, ResponseError, type CancellationToken } from 'vscode-languageserver';
import type { OpenFile } from './open-file.ts';
import type { Job, JobMessage, JobResponse } from './worker.ts';

export function createCancellationError(): ResponseError {
  return new ResponseError(LSPErrorCodes.RequestCancelled, 'The request was cancelled');
}

/** Runs jobs in order on a worker thread, so that the main thread keeps up with typing. */
export class JobQueue {
  #worker: Worker | undefined;
  #lastJob: Promise<unknown> = Promise.resolve();
  /** The file that the worker has. */
  #sent: { readonly uri: string; readonly text: string } | undefined;

  /**
   * Runs `job` on the current text of `file`. If `token` is cancelled, the result is rejected at once,
   * and a job that has not started is skipped.
   */
  runJob(
    { uri, languageId, text }: OpenFile,
    job: Job,
    token: CancellationToken,
  ): Promise<unknown> {
    const { promise, resolve, reject } = Promise.withResolvers();
    token.onCancellationRequested(() => reject(createCancellationError()));
    this.#lastJob = this.#lastJob
      .then(() =>
        token.isCancellationRequested
          ? undefined
          : this.#sendJob({ job, uri, languageId, text }).then(resolve),
      )
      .catch(reject);
    return promise;
  }

  async #sendJob(message: JobMessage & { text: string }): Promise<unknown> {
    const worker = (this.#worker ??= this.#startWorker());
    const { uri, text } = message;
    const isSent = this.#sent?.uri === uri && this.#sent.text === text;
    this.#sent = { uri, text };
    worker.postMessage({ ...message, text: isSent ? undefined : text } satisfies JobMessage);
    const [response] = (await once(worker, 'message')) as [JobResponse];
    if ('error' in response) throw new ResponseError(response.error.code, response.error.message);
    return response.result;
  }

  #startWorker(): Worker {
    // The server is one bundle, whose entry point also serves as the worker's.
    const worker = new Worker(new URL(import.meta.url), { stdout: true });
    worker.stdout.pipe(process.stderr);
    worker.on('error', () => (this.#worker = this.#sent = undefined));
    return worker;
  }
}
