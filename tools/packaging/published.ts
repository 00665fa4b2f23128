import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, tryRunProgram } from '../testing/index.ts';

export interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly private?: boolean;
  readonly bin?: Record<string, string>;
  readonly exports?: Record<string, string | { readonly types: string }>;
  readonly dependencies?: Record<string, string>;
}

export function readManifest(directory: string): Manifest {
  return JSON.parse(readFileSync(join(directory, 'package.json'), 'utf8'));
}

/** The packages that are released, each with the path that `pnpm tarballs` writes. */
export const publishedPackages = globSync('{packages,apps}/*/package.json', { cwd: root })
  .map((manifestPath) => join(root, manifestPath, '..'))
  .map((directory) => ({ directory, ...readManifest(directory) }))
  .filter((manifest) => !manifest.private)
  .map((manifest) => {
    const fileName = `${manifest.name.slice(1).replace('/', '-')}-${manifest.version}.tgz`;
    return { ...manifest, tarball: join(root, 'tarballs', fileName) };
  });

export const libraries = publishedPackages.filter(({ bin }) => !bin);

/** Every entry of the libraries' `exports` maps. Only an entry named `node` may use Node's API. */
export const entryPoints = libraries.flatMap(({ name, directory, exports = {} }) =>
  Object.entries(exports).flatMap(([subpath, target]) => {
    if (typeof target === 'string') return [];
    return {
      packageName: name,
      specifier: name + subpath.slice(1),
      declarationFile: join(directory, target.types),
      isNodeOnly: subpath === './node',
    };
  }),
);

/** The variables that pnpm and vitest set, which a user's shell does not have. */
const RUNNER_VARIABLE =
  /^(NODE_PATH|NODE_ENV|npm_(package_|lifecycle_|config_user_agent|execpath))/;

/**
 * Runs a command in `cwd` with the environment of a user's shell, and returns its standard output.
 *
 * @throws Error if the exit status is not 0.
 */
export function runAsUser(cwd: string, command: string, ...args: string[]): string {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !RUNNER_VARIABLE.test(name)),
  );
  const { status, stdout, stderr } = tryRunProgram(command, args, { cwd, env });
  if (status !== 0) throw new Error(`${command} ${args.join(' ')} failed:\n${stdout}${stderr}`);
  return stdout;
}
