// The entry point of the bundle, which the launcher loads.
import { commands } from './commands/index.ts';
import type { FileProcessor, JobEvent } from './framework/job.ts';
import type { WorkerTask } from './framework/worker-pool.ts';

export { createProcessHost } from './framework/host.ts';
export { runCli } from './main.ts';

/** A worker serves one invocation, so all of its tasks have the same command and options. */
let processFile: FileProcessor | undefined;

/** Processes a batch of files in a worker thread. */
export async function runWorkerTask({
  commandName,
  files,
  job,
}: WorkerTask): Promise<JobEvent[][]> {
  const definition = (await commands.get(commandName)!.load()).default;
  processFile ??= await definition.createProcessor!(job.options);
  return files.map((file) => [...processFile!(file, job)]);
}
