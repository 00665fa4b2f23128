import { existsSync, globSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { repositoryDirectory } from './directories.ts';

/** One entry of a library's `exports` map. */
export interface EntryPoint {
  /** The import specifier, such as `@ptx/parser` or `@ptx/demangle/node`. */
  readonly specifier: string;
  /** The name of its page in `api/`, such as `parser` or `demangle-node`. */
  readonly pageName: string;
  readonly packageDirectoryName: string;
  readonly isSubpath: boolean;
  readonly description: string;
  readonly sourceFile: string;
}

interface Manifest {
  readonly name: string;
  readonly description: string;
  readonly exports: Record<string, string | { default: string }>;
}

/** The entry points of all libraries, sorted by package. */
export const entryPoints: readonly EntryPoint[] = globSync(
  join(repositoryDirectory, 'packages/*/package.json'),
)
  .sort()
  .flatMap(readEntryPoints);

function readEntryPoints(manifestPath: string): EntryPoint[] {
  const directory = dirname(manifestPath);
  const { name, description, exports }: Manifest = JSON.parse(readFileSync(manifestPath, 'utf8'));
  return Object.entries(exports).flatMap(([subpath, target]) => {
    if (typeof target === 'string') return [];
    const specifier = name + subpath.slice(1);
    const sourcePath = join(directory, target.default.replace(/dist\/(.*)\.js$/, 'src/$1'));
    return {
      specifier,
      pageName: specifier.replace('@ptx/', '').replaceAll('/', '-'),
      packageDirectoryName: basename(directory),
      isSubpath: subpath !== '.',
      description,
      sourceFile: existsSync(`${sourcePath}.ts`) ? `${sourcePath}.ts` : `${sourcePath}/index.ts`,
    };
  });
}
