/**
 * Returns a debounced trigger for `task`. Runs never overlap: triggers during a run queue exactly
 * one more, so typing cannot build a backlog in the worker.
 */
export function createTaskScheduler(task: () => Promise<void>, delayMs = 0): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let currentRun = Promise.resolve();
  let isQueued = false;

  function enqueueTask(): void {
    if (isQueued) return;
    isQueued = true;
    currentRun = currentRun
      .then(() => {
        isQueued = false;
        return task();
      })
      .catch(reportError);
  }

  return () => {
    clearTimeout(timer);
    timer = setTimeout(enqueueTask, delayMs);
  };
}
