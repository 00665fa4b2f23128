// A separate file, because `import()` is unavailable in a script loaded from saved bytecode.
import { existsSync } from 'node:fs';
import { registerHooks, type ResolveHookSync } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const LIBRARY_SPECIFIER = /^@ptx\/([\w-]+(?:\/[\w-]+)?)$/;

/** Falls back to the bundled `@ptx/*` libraries, so that user code works without an install. */
const resolveLibrary: ResolveHookSync = (specifier, context, resolveNext) => {
  try {
    return resolveNext(specifier, context);
  } catch (error) {
    const libraryName = LIBRARY_SPECIFIER.exec(specifier)?.[1];
    const path = join(__dirname, 'libraries', `${libraryName}.mjs`);
    if (libraryName === undefined || !existsSync(path)) throw error;
    return { url: pathToFileURL(path).href, format: 'module', shortCircuit: true };
  }
};

/** Loads `.ts` files as ES modules even if the nearest package.json is not `"type": "module"`. */
const resolveTypeScript: ResolveHookSync = (specifier, context, resolveNext) => {
  const result = resolveNext(specifier, context);
  const isImportedTypeScript = result.url.endsWith('.ts') && context.conditions.includes('import');
  return isImportedTypeScript ? { ...result, format: 'module-typescript' } : result;
};

let areHooksRegistered = false;

export function importUrl(url: string): Promise<Record<string, unknown>> {
  if (!areHooksRegistered) {
    registerHooks({ resolve: resolveLibrary });
    registerHooks({ resolve: resolveTypeScript });
    areHooksRegistered = true;
  }
  return import(url);
}
