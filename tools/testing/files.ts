import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The root directory of the repository. */
export const root = fileURLToPath(new URL('../..', import.meta.url));

export interface Fixture {
  /** Its path in `fixtures/ptx`, such as `reduce.debug.ptx`. */
  readonly name: string;
  readonly path: string;
  readonly text: string;
}

export function readFixture(name: string): Fixture {
  const path = join(root, 'fixtures', 'ptx', name);
  return { name, path, text: readFileSync(path, 'utf8') };
}

/** Every PTX fixture, or those whose name matches. ptxas accepts them all. */
export function readFixtures(pattern = /./): Fixture[] {
  const names = readdirSync(join(root, 'fixtures', 'ptx')).filter((name) => pattern.test(name));
  return names.sort().map(readFixture);
}

/** Calls `use` with a new directory that contains `files`, and removes the directory afterwards. */
export function withTemporaryDirectory<T>(
  files: Record<string, string | Uint8Array>,
  use: (directory: string) => T,
): T {
  const directory = mkdtempSync(join(tmpdir(), 'ptx-'));
  const remove = () => rmSync(directory, { recursive: true, force: true });
  let result: T | undefined;
  try {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(directory, name)), { recursive: true });
      writeFileSync(join(directory, name), content);
    }
    result = use(directory);
    return result instanceof Promise ? (result.finally(remove) as T) : result;
  } finally {
    if (!(result instanceof Promise)) remove();
  }
}

/** A file of `fixtures/binaries`: a fatbin, an object, an archive or a dump. */
export function readBinaryFixture(name: string): { readonly path: string; readonly bytes: Buffer } {
  const path = join(root, 'fixtures', 'binaries', name);
  return { path, bytes: readFileSync(path) };
}
