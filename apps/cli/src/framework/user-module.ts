import { statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { describeError, UsageError } from './errors.ts';
import { importUrl } from './import-url.ts';

/**
 * Imports a user's JavaScript or TypeScript file.
 *
 * @param path - Relative to the working directory.
 * @throws {UsageError} If the file is missing or fails to load.
 */
export async function importUserModule(path: string): Promise<Record<string, unknown>> {
  try {
    statSync(path);
    return await importUrl(pathToFileURL(path).href);
  } catch (error) {
    throw new UsageError(`cannot load ${path}: ${describeError(error)}`, { cause: error });
  }
}
