import { createDemangler } from '@ptx/demangle';
import { expose } from 'comlink';
import wasmUrl from 'gecko-profiler-demangle/index_bg.wasm?url';

export async function demangleNames(names: readonly string[]): Promise<Map<string, string>> {
  const response = await fetch(wasmUrl);
  return createDemangler(await response.bytes())(names);
}

expose(demangleNames);
