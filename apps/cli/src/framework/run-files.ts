import { createContentWriter, writeAtomically } from './atomic-file.ts';
import { describeError, InputError, UsageError } from './errors.ts';
import { emitFileError } from './events.ts';
import type { FileOptions, FileProcessor, InputFile, Job, JobEvent } from './job.ts';
import { ProgressLine } from './progress.ts';
import type { Session } from './session.ts';
import { countWorkers, processInWorkers } from './worker-pool.ts';

/**
 * Processes `files` and applies the resulting events in input order.
 *
 * @returns The payloads of the `summary` events.
 */
export async function runFiles(
  files: readonly InputFile[],
  processFile: FileProcessor,
  options: FileOptions,
  session: Session,
): Promise<unknown[]> {
  const { display, host } = session;
  const job: Job = { options, display, hasMultipleFiles: files.length > 1, isOutputClosed: false };
  const progress = new ProgressLine(host.stderr, files.length);
  const summaries: unknown[] = [];
  let jsonEntryCount = 0;
  let eventCount = 0;

  const writeOutput = (text: string) => {
    if (host.stdout.isTerminal) progress.clearLine();
    session.write(text);
    job.isOutputClosed = session.isOutputClosed;
  };

  async function applyEvents(events: Iterable<JobEvent>): Promise<void> {
    for (const event of events) {
      if (event.kind !== 'register-input') eventCount++;
      switch (event.kind) {
        case 'exit-code':
          session.setExitCode(event.exitCode);
          break;
        case 'summary':
          summaries.push(event.summary);
          break;
        case 'json-entry':
          writeOutput(jsonEntryCount++ === 0 ? '[\n  ' : ',\n  ');
          break;
        case 'output':
          writeOutput(event.text);
          break;
        case 'error':
          progress.clearLine();
          session.writeError(event.text);
          break;
        case 'register-input':
          session.registerInput(event.path);
          break;
        case 'write-file':
          await session.writeFile(event.path, event.data);
          break;
        case 'replace-input':
          try {
            await writeAtomically(event.path, createContentWriter(event.data));
          } catch (cause) {
            // The file's remaining events would report it as changed.
            const error = new InputError(`cannot write the file: ${describeError(cause)}`);
            return applyEvents(emitFileError(error, event.path, job));
          }
      }
    }
  }

  try {
    const workerCount = countWorkers(files, options.jobs, host);
    const results =
      workerCount > 0
        ? processInWorkers(files, job, workerCount, session)
        : files.values().map((file) => processFile(file, job));
    for await (const events of results) {
      await applyEvents(events);
      progress.incrementCount();
    }
  } finally {
    progress.clearLine();
  }
  if (eventCount === 0 && files.length > 0) throw new UsageError('no input file contains PTX');
  if (options.json) session.write(jsonEntryCount === 0 ? '[]\n' : '\n]\n');
  return summaries;
}
