import { statSync } from 'node:fs';
import { dirname, extname, isAbsolute, relative, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { lilconfig } from 'lilconfig';
import picomatch from 'picomatch';
import { defineConfig, type Config } from './options.ts';

/** The names of a config file, in order of precedence. */
export const configFileNames: readonly string[] = [
  'ptxkit.config.ts',
  'ptxkit.config.mts',
  'ptxkit.config.js',
  'ptxkit.config.mjs',
];

/** A config file that has been run and validated. */
export interface LoadedConfig {
  readonly path: string;
  readonly config: Config;
  /** Returns whether `config.ignores` matches the file or one of its directories. */
  isIgnored(filePath: string): boolean;
}

/** The options of `loadConfig`. */
export interface LoadConfigOptions {
  /** The directory from which to search upwards. Defaults to the working directory. */
  readonly directory?: string | undefined;
  /** The last directory to search. Defaults to the home directory, or else the root. */
  readonly stopDirectory?: string | undefined;
  /** The file to load instead of searching. */
  readonly path?: string | undefined;
  /** Imports the file. Defaults to `import()`. */
  readonly importUrl?: ((url: string) => Promise<Record<string, unknown>>) | undefined;
}

/**
 * Finds and runs the nearest config file. It is run again if it has been modified, but the modules
 * that it imports are not. Call this only for a directory whose code the user trusts.
 *
 * @returns `undefined` if there is no config file.
 * @throws `Error` that names the file, if it cannot be loaded or is invalid.
 */
export async function loadConfig(
  options: LoadConfigOptions = {},
): Promise<LoadedConfig | undefined> {
  const { directory, stopDirectory, path } = options;
  const { importUrl = (url) => import(/* @vite-ignore */ url) } = options;

  async function importConfig(filePath: string): Promise<Config> {
    try {
      const exports = await importUrl(
        `${pathToFileURL(filePath)}?mtime=${statSync(filePath).mtimeMs}`,
      );
      if (exports.default === undefined) throw new Error('the file has no default export');
      return defineConfig(exports.default as Config);
    } catch (cause) {
      const reason = cause instanceof Error ? cause.message : String(cause);
      throw new Error(`cannot load ${filePath}: ${reason}`, { cause });
    }
  }

  if (path !== undefined && !statSync(path, { throwIfNoEntry: false })?.isFile()) {
    throw new Error(`cannot load ${path}: it is not a file`);
  }
  const explorer = lilconfig('ptxkit', {
    searchPlaces: [...configFileNames],
    loaders: Object.fromEntries(configFileNames.map((name) => [extname(name), importConfig])),
    ...(stopDirectory !== undefined && { stopDir: stopDirectory }),
  });
  const result = await (path === undefined ? explorer.search(directory) : explorer.load(path));
  if (!result) return undefined;
  const config: Config = result.config ?? {};
  const isIgnored = createIgnoreTest(dirname(result.filepath), config.ignores ?? []);
  return { path: result.filepath, config, isIgnored };
}

/** As in `.gitignore`, the last matching pattern decides, and `!` negates a pattern. */
function createIgnoreTest(directory: string, patterns: readonly string[]) {
  const matchers = patterns.map((pattern) => {
    const glob = pattern.replace(/^!?(\.?\/)?|\/$/g, '') || '**';
    return {
      isNegated: pattern[0] === '!',
      isMatch: picomatch([glob, `${glob}/**`], { dot: true }),
    };
  });
  return (filePath: string): boolean => {
    const path = relative(directory, resolve(filePath));
    if (isAbsolute(path)) return false;
    const posixPath = path.replaceAll(sep, '/');
    return matchers.findLast(({ isMatch }) => isMatch(posixPath))?.isNegated === false;
  };
}
