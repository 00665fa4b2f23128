import { isMangledName } from '@ptx/demangle';
import { wrap } from 'comlink';
import { shallowReactive } from 'vue';
import type { demangleNames as demangleInWorker } from './worker/demangle.worker.ts';

/** A crafted name can take exponential time, so the worker is terminated after this. */
const TIMEOUT_MS = 20_000;

const displayNames = shallowReactive(new Map<string, string>());

/** Returns the demangled form of `name` if {@link loadDisplayNames} found one, or else `name`. */
export function getDisplayName(name: string): string {
  return displayNames.get(name) ?? name;
}

/** Demangles the names that are not cached yet. */
export async function loadDisplayNames(names: readonly string[]): Promise<void> {
  const newNames = names.filter((name) => isMangledName(name) && !displayNames.has(name));
  if (newNames.length === 0) return;
  for (const name of newNames) displayNames.set(name, name);
  const worker = new Worker(new URL('./worker/demangle.worker.ts', import.meta.url), {
    type: 'module',
  });
  const timeout = new Promise<[]>((resolve) => setTimeout(resolve, TIMEOUT_MS, []));
  try {
    const entries = await Promise.race([wrap<typeof demangleInWorker>(worker)(newNames), timeout]);
    for (const [name, demangledName] of entries) displayNames.set(name, demangledName);
  } finally {
    worker.terminate();
  }
}
