import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { detectContainer, maxModuleSize } from '@ptx/fatbin';
import { getErrorCode, InputError } from './errors.ts';

const MAX_FILE_SIZE = 2 ** 31 - 1;
/** The number of leading bytes that determine whether a large input is a container. */
const HEAD_SIZE = 4 << 20;
const MIN_BUFFER_SIZE = 1 << 16;

/** @throws {InputError} If the file exceeds a size limit; it is then not read to its end. */
export function readInputFile(path: string): Uint8Array {
  const descriptor = openSync(path, 'r');
  try {
    return readDescriptor(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Reads a file, a pipe or a device to its end. Only a regular file's size is known in advance. */
export function readDescriptor(descriptor: number): Uint8Array {
  const { size: statedSize } = fstatSync(descriptor);
  const isLarge = statedSize > maxModuleSize;
  // One spare byte avoids growing the buffer only to detect the end of the file.
  let buffer = Buffer.allocUnsafe(isLarge ? HEAD_SIZE : statedSize + 1);
  for (let size = 0; ;) {
    const byteCount = readWhenAvailable(descriptor, buffer.subarray(size));
    if (byteCount === 0) return buffer.subarray(0, size);
    size += byteCount;
    if (size < buffer.length) continue;
    assertReadableSize(buffer, Math.max(size, statedSize), isLarge);
    const limit = size <= maxModuleSize && !isLarge ? maxModuleSize : MAX_FILE_SIZE;
    const capacity = Math.min(Math.max(2 * size, statedSize + 1, MIN_BUFFER_SIZE), limit + 1);
    const previousBuffer = buffer;
    buffer = Buffer.allocUnsafe(capacity);
    buffer.set(previousBuffer);
  }
}

/** Frees a large result of `readInputFile` now; the garbage collector would do so much later. */
export function releaseBytes({ buffer, length }: Uint8Array): void {
  // Small buffers are slices of a shared pool.
  if (length > HEAD_SIZE) (buffer as ArrayBuffer).transfer(0);
}

function assertReadableSize(buffer: Uint8Array, size: number, isSizeExact: boolean): void {
  if (size <= maxModuleSize) return;
  const sizeText = isSizeExact ? `${size}` : `more than ${size - 1}`;
  const kind = detectContainer(buffer.subarray(0, HEAD_SIZE));
  if (kind === undefined || kind === 'source') {
    const limit = `${maxModuleSize / 2 ** 20} MB`;
    throw new InputError(`the file has ${sizeText} bytes; the limit for text is ${limit}`);
  }
  if (size > MAX_FILE_SIZE)
    throw new InputError(`the file has ${sizeText} bytes; the limit is 2 GB`);
}

function readWhenAvailable(descriptor: number, buffer: Uint8Array): number {
  for (;;) {
    try {
      return readSync(descriptor, buffer, 0, Math.min(buffer.length, MAX_FILE_SIZE), null);
    } catch (error) {
      const code = getErrorCode(error);
      // Windows reports the end of a pipe as an error.
      if (code === 'EOF') return 0;
      if (code !== 'EAGAIN') throw error;
      waitForDescriptor();
    }
  }
}

/** Sleeps for a millisecond: a non-blocking descriptor cannot be polled synchronously. */
export function waitForDescriptor(): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
}
