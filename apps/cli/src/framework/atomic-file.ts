import * as fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { describeError, getErrorCode } from './errors.ts';
import { writeAll } from './host.ts';

/** Writes a file's content to `descriptor`. It may be called twice. */
export type ContentWriter = (descriptor: number) => void;

const TERMINATION_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Replaces or creates the file at `path`, preserving its mode, owner, and symbolic and hard links.
 * A termination signal takes effect afterwards, so no partial or temporary file remains.
 */
export function writeAtomically(path: string, writeContent: ContentWriter): Promise<void> {
  return deferSignals(() => replaceFile(resolveSymbolicLinks(path), writeContent));
}

/** Returns an unused path beside the file that `path` resolves to. */
export function createTemporaryPath(path: string): string {
  const target = resolveSymbolicLinks(path);
  const suffix = Math.random().toString(36).slice(2);
  return join(dirname(target), `.${basename(target).slice(0, 40)}.${suffix}`);
}

/** Like `realpath`, but also follows a link whose target does not exist yet. */
function resolveSymbolicLinks(path: string): string {
  if (fs.statSync(path, { throwIfNoEntry: false })) return fs.realpathSync.native(path);
  if (!fs.lstatSync(path, { throwIfNoEntry: false })) return path;
  const directory = fs.realpathSync.native(dirname(path));
  return resolveSymbolicLinks(resolve(directory, fs.readlinkSync(path)));
}

function replaceFile(path: string, writeContent: ContentWriter): void {
  const original = fs.statSync(path, { throwIfNoEntry: false });
  if (original) fs.accessSync(path, fs.constants.W_OK);
  const temporaryPath = createTemporaryPath(path);
  try {
    writeAndSync(fs.openSync(temporaryPath, 'wx', original?.mode), (descriptor) => {
      if (original) copyPermissions(original, descriptor);
      writeContent(descriptor);
    });
    if (!original || original.nlink === 1) return fs.renameSync(temporaryPath, path);
  } catch (error) {
    fs.rmSync(temporaryPath, { force: true });
    throw error;
  }
  // A rename would detach the other hard links. The temporary file is a backup during the write.
  try {
    writeAndSync(fs.openSync(path, 'w'), writeContent);
  } catch (error) {
    const message = `${describeError(error)}; the new content is saved in ${temporaryPath}`;
    throw new Error(message, { cause: error });
  }
  fs.rmSync(temporaryPath);
}

function writeAndSync(descriptor: number, writeContent: ContentWriter): void {
  try {
    writeContent(descriptor);
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

function copyPermissions({ mode, uid, gid }: fs.Stats, descriptor: number): void {
  try {
    fs.fchmodSync(descriptor, mode);
    fs.fchownSync(descriptor, uid, gid);
  } catch (error) {
    // Only root can change the owner, and some file systems do not support ownership.
    if (!['EPERM', 'EINVAL', 'ENOSYS', 'ENOTSUP'].includes(getErrorCode(error) ?? '')) throw error;
  }
}

/** Listeners exist only during `action`: otherwise they would make synchronous work unkillable. */
async function deferSignals(action: () => void): Promise<void> {
  let pendingSignal: NodeJS.Signals | undefined;
  const recordSignal = (signal: NodeJS.Signals) => void (pendingSignal = signal);
  for (const signal of TERMINATION_SIGNALS) process.on(signal, recordSignal);
  try {
    action();
  } finally {
    // Signals are delivered in the poll phase, and two immediates always span one.
    await new Promise((resume) => setImmediate(() => setImmediate(resume)));
    for (const signal of TERMINATION_SIGNALS) process.off(signal, recordSignal);
    if (pendingSignal) process.kill(process.pid, pendingSignal);
  }
}

export function createContentWriter(data: string | Uint8Array): ContentWriter {
  return (descriptor) => writeAll(descriptor, data);
}
