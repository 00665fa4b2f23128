import { readFileSync } from 'node:fs';

/** Returns the source file of each `@ptx/*` export that user passes and rules can import. */
export function listLibraryEntries(): Record<string, string> {
  const readManifest = (directory: string) =>
    JSON.parse(readFileSync(`${directory}/package.json`, 'utf8'));
  const names = Object.keys(readManifest('.').devDependencies).flatMap(
    (name) => /^@ptx\/(.*)/.exec(name)?.[1] ?? [],
  );
  const entries = names.flatMap((name) => {
    const directory = `../../packages/${name}`;
    return Object.keys(readManifest(directory).exports)
      .filter((subpath) => !subpath.endsWith('.json'))
      .map((subpath) => [
        name + subpath.slice(1),
        `${directory}/src/${subpath.slice(2) || 'index'}.ts`,
      ]);
  });
  return Object.fromEntries(entries);
}
