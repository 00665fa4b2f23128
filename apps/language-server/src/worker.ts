import { parentPort } from 'node:worker_threads';

import { ErrorCodes, ResponseError, type ClientCapabilities } from 'vscode-languageserver';
import { DEFAULT_CONFIG, loadFileConfig } from './config.ts';
import { FEATURES, type FeatureParams } from './features/index.ts';
import { OpenFile } from './open-file.ts';

/** A request that reads an entire large file. */
export type Job =
  | { readonly kind: 'diagnose'; readonly trustedFolders: readonly string[] }
  | {
      readonly kind: 'feature';
      readonly method: string;
      readonly params: FeatureParams;
      readonly client: ClientCapabilities;
    };

export interface JobMessage {
  readonly job: Job;
  readonly uri: string;
  readonly languageId: string;
  /** Omitted if the file is the same as in the previous job. */
  readonly text: string | undefined;
}

export type JobResponse =
  | { readonly result: unknown }
  | { readonly error: { readonly code: number; readonly message: string } };

/** The entry point of the worker thread. It receives one job at a time. */
export function serveJobs(): void {
  let file: OpenFile;
  parentPort!.on('message', async ({ job, uri, languageId, text }: JobMessage) => {
    if (text !== undefined) file = new OpenFile({ uri, languageId, version: 0, text });
    try {
      parentPort!.postMessage({ result: await runJob(file, job) } satisfies JobResponse);
    } catch (error) {
      const code = error instanceof ResponseError ? error.code : ErrorCodes.InternalError;
      parentPort!.postMessage({
        error: { code, message: (error as Error).message },
      } satisfies JobResponse);
    }
  });
}

async function runJob(file: OpenFile, job: Job): Promise<unknown> {
  if (job.kind === 'feature') return FEATURES[job.method]!.handle(file, job.params, job.client);
  // The main thread reports an invalid config file.
  const { options } = await loadFileConfig(file.uri, job.trustedFolders).catch(
    () => DEFAULT_CONFIG,
  );
  return file.diagnose(options);
}
