import { registerHooks } from 'node:module';
import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import * as analysis from '@ptx/analysis';
import * as ast from '@ptx/ast';
import * as isaTable from '@ptx/isa-table';
import * as lint from '@ptx/lint';
import { loadConfig } from '@ptx/lint/node';
import { URI } from 'vscode-uri';

/** The lint settings of one file. */
export interface FileConfig {
  readonly options: lint.LintOptions | undefined;
  readonly isIgnored: boolean;
}

export const DEFAULT_CONFIG: FileConfig = { options: undefined, isIgnored: false };

/** A config file can import these without installing them. */
const BUNDLED_LIBRARIES = new Map<string, object>([
  ['@ptx/analysis', analysis],
  ['@ptx/ast', ast],
  ['@ptx/isa-table', isaTable],
  ['@ptx/lint', lint],
]);
const LIBRARIES_KEY = 'ptx-language-server.libraries';

/**
 * Runs the nearest config file between `uri` and the root of its workspace folder.
 *
 * @param trustedFolders The URIs of the workspace folders whose code may run.
 * @throws `Error` if the config file is invalid.
 */
export async function loadFileConfig(
  uri: string,
  trustedFolders: readonly string[],
): Promise<FileConfig> {
  const [path] = toFilePaths([uri]);
  if (path === undefined) return DEFAULT_CONFIG;
  const [stopDirectory] = toFilePaths(trustedFolders)
    .filter((directory) => containsPath(directory, path))
    .sort((a, b) => a.length - b.length);
  if (stopDirectory === undefined) return DEFAULT_CONFIG;
  const loaded = await loadConfig({ directory: dirname(path), stopDirectory, importUrl });
  return loaded ? { options: loaded.config, isIgnored: loaded.isIgnored(path) } : DEFAULT_CONFIG;
}

function toFilePaths(uris: readonly string[]): string[] {
  return uris
    .map((uri) => URI.parse(uri))
    .filter(({ scheme }) => scheme === 'file')
    .map(({ fsPath }) => resolve(fsPath));
}

function containsPath(directory: string, path: string): boolean {
  const relativePath = relative(directory, path);
  return relativePath !== '' && !isAbsolute(relativePath) && relativePath.split(sep)[0] !== '..';
}

function importUrl(url: string): Promise<Record<string, unknown>> {
  if (!Reflect.has(globalThis, LIBRARIES_KEY)) {
    Reflect.set(globalThis, LIBRARIES_KEY, BUNDLED_LIBRARIES);
    registerHooks({
      resolve(specifier, context, resolveNext) {
        try {
          const result = resolveNext(specifier, context);
          // A config file is an ES module, regardless of the nearest package.json.
          return /\.ts(?:\?|$)/.test(result.url)
            ? { ...result, format: 'module-typescript' }
            : result;
        } catch (error) {
          if (!BUNDLED_LIBRARIES.has(specifier)) throw error;
          return { url: createLibraryUrl(specifier), shortCircuit: true };
        }
      },
    });
  }
  return import(url);
}

/** Returns a module that re-exports a bundled library. */
function createLibraryUrl(specifier: string): string {
  const names = Object.keys(BUNDLED_LIBRARIES.get(specifier)!).join();
  const source = `export const { ${names} } = globalThis['${LIBRARIES_KEY}'].get('${specifier}');`;
  return `data:text/javascript,${encodeURIComponent(source)}`;
}
