import type * as Bundle from '../bundle.ts';
import type { WorkerTask } from '../framework/worker-pool.ts';
import { loadBundle } from './load-bundle.ts';

let bundle: typeof Bundle | undefined;

export default function runTask(task: WorkerTask) {
  return (bundle ??= loadBundle(__dirname, task.commandName)).runWorkerTask(task);
}
