import { parseTar } from 'nanotar';
import { hasPrefix } from './bytes.ts';
import { createDamagedError, runDecoder } from './error.ts';
import type { Member } from './module.ts';

const DESCRIPTION = 'the tar file';
const MAGIC_OFFSET = 257;

export function isTar(bytes: Uint8Array): boolean {
  return hasPrefix(bytes, 'ustar\0', MAGIC_OFFSET) || hasPrefix(bytes, 'ustar  \0', MAGIC_OFFSET);
}

export function listTarMembers(bytes: Uint8Array): Member[] {
  // The library reads the entire underlying buffer, ignoring the bounds of a view.
  const ownBytes = bytes.length === bytes.buffer.byteLength ? bytes : new Uint8Array(bytes);
  return runDecoder(DESCRIPTION, () => parseTar(ownBytes)).flatMap(({ name, type, size, data }) => {
    if (Number.isNaN(size)) throw createDamagedError(DESCRIPTION);
    return type === 'file' ? { name, readBytes: () => data ?? new Uint8Array() } : [];
  });
}
