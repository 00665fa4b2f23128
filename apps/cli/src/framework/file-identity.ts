import { fstatSync, statSync } from 'node:fs';

/**
 * Returns a key that is equal for all paths to one regular file, including hard links, or
 * `undefined` if `file` is missing or is not a regular file.
 *
 * @param file - A path or a file descriptor.
 */
export function getFileIdentity(file: string | number): string | undefined {
  try {
    const options = { bigint: true } as const;
    const stats = typeof file === 'number' ? fstatSync(file, options) : statSync(file, options);
    // Some network file systems report inode 0 for every file.
    return stats.isFile() ? `${stats.dev}:${stats.ino || file}` : undefined;
  } catch {
    return undefined;
  }
}
