import type { Host } from './host.ts';
import type { InputFile, Job, JobEvent } from './job.ts';
import type { Session } from './session.ts';

export interface WorkerTask {
  readonly commandName: string;
  readonly files: readonly InputFile[];
  readonly job: Job;
}

/** A worker must load and warm up the code, which is slower than processing less input than this. */
const MIN_BYTES_PER_WORKER = 16 << 20;
const MAX_BYTES_PER_TASK = 1 << 20;
const MAX_FILES_PER_TASK = 32;
/** Finished tasks are buffered until their turn, so this bounds memory use. */
const MAX_PENDING_TASKS_PER_WORKER = 4;

/** Returns the number of worker threads to start, or 0 to use the main thread. */
export function countWorkers(
  files: readonly InputFile[],
  requestedCount: number | undefined,
  host: Host,
): number {
  const totalSize = files.reduce((sum, file) => sum + file.size, 0);
  const usefulCount = Math.floor(totalSize / MIN_BYTES_PER_WORKER);
  let count = Math.min(files.length, requestedCount ?? usefulCount);
  if (count < 2 || !host.workerPath) return 0;
  if (requestedCount === undefined) {
    count = Math.min(count, process.getBuiltinModule('node:os').availableParallelism());
  }
  return count < 2 ? 0 : count;
}

/** Distributes `files` over worker threads and yields each file's events in input order. */
export async function* processInWorkers(
  files: readonly InputFile[],
  job: Job,
  workerCount: number,
  { commandName, host }: Session,
): AsyncGenerator<JobEvent[]> {
  const { Tinypool } = await import('tinypool');
  const pool = new Tinypool({
    filename: host.workerPath,
    minThreads: workerCount,
    maxThreads: workerCount,
  });
  const pendingResults: Promise<JobEvent[][]>[] = [];
  try {
    for (const batch of createBatches(files, workerCount)) {
      const task: WorkerTask = { commandName, files: batch, job };
      const result: Promise<JobEvent[][]> = pool.run(task);
      // The rejection is handled when the result is awaited in order.
      result.catch(() => {});
      pendingResults.push(result);
      if (pendingResults.length > MAX_PENDING_TASKS_PER_WORKER * workerCount) {
        yield* await pendingResults.shift()!;
      }
    }
    while (pendingResults.length > 0) yield* await pendingResults.shift()!;
  } finally {
    await pool.destroy();
  }
}

function* createBatches(files: readonly InputFile[], workerCount: number): Generator<InputFile[]> {
  const maxFileCount = Math.min(MAX_FILES_PER_TASK, Math.ceil(files.length / workerCount));
  let batch: InputFile[] = [];
  let byteCount = 0;
  for (const file of files) {
    batch.push(file);
    byteCount += file.size;
    if (batch.length < maxFileCount && byteCount < MAX_BYTES_PER_TASK) continue;
    yield batch;
    batch = [];
    byteCount = 0;
  }
  if (batch.length > 0) yield batch;
}
