import { computed, shallowRef, watch } from 'vue';
import { loadDisplayNames } from './demangle-client.ts';
import type { SourceEditor } from './editor/source-editor.ts';
import { createTaskScheduler } from './task-scheduler.ts';
import type { FunctionEntry } from './worker/session.ts';

const REFRESH_DELAY_MS = 100;

/**
 * Tracks the functions of the editor's text and the one at the cursor. The cursor is the only
 * record of the selected function, so every pane shows the same one.
 */
export function useFunctions(source: SourceEditor) {
  /** `undefined` until the worker responds. */
  const functions = shallowRef<FunctionEntry[]>();
  const scheduleRefresh = createTaskScheduler(async () => {
    functions.value = await source.sendRequest((session) => session.listFunctions());
    loadDisplayNames(functions.value.map(({ name }) => name)).catch(reportError);
  }, REFRESH_DELAY_MS);
  watch(source.text, scheduleRefresh, { immediate: true });

  /** `undefined` if the cursor precedes the first function. */
  const functionAtCursor = computed(() =>
    functions.value?.findLast(({ start }) => start <= source.cursor.value.offset),
  );
  return { functions, functionAtCursor };
}
