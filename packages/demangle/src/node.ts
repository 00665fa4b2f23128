import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { createContext, runInContext, type Context } from 'node:vm';
import { createDemangler, isMangledName, type Demangler } from './index.ts';

/** A crafted name can take exponential time. Each name adds one millisecond to the timeout. */
const BASE_TIMEOUT_MS = 2000;

let demangler: Demangler | undefined;
let context: Context | undefined;

/**
 * Maps each C++ or Rust name among `names` to its demangled form. Other names are omitted, as are
 * those that remain after a timeout of about two seconds.
 *
 * @example
 * ```ts
 * import { demangleNames } from '@ptx/demangle/node';
 *
 * console.log(demangleNames(['_Z5scalePfi']).get('_Z5scalePfi'));
 * ```
 *
 * ```text
 * scale(float*, int)
 * ```
 */
export function demangleNames(names: readonly string[]): Map<string, string> {
  if (!Array.isArray(names)) {
    throw new TypeError(`names must be an array of strings, received ${typeof names}`);
  }
  const demangledNames = new Map<string, string>();
  const mangledNames = names.filter(isMangledName);
  if (mangledNames.length === 0) return demangledNames;
  const demangle = (demangler ??= loadDemangler());
  context ??= createContext();
  context.demangleAll = (): void => {
    for (const name of mangledNames) {
      const text = demangle([name]).get(name);
      if (text !== undefined) demangledNames.set(name, text);
    }
  };
  try {
    runInContext('demangleAll()', context, { timeout: BASE_TIMEOUT_MS + mangledNames.length });
  } catch (error) {
    if ((error as { code?: string }).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
  }
  return demangledNames;
}

function loadDemangler(): Demangler {
  const path = createRequire(import.meta.url).resolve('gecko-profiler-demangle/index_bg.wasm');
  return createDemangler(readFileSync(path));
}
