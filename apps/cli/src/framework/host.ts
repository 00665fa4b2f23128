import { fstatSync, writeSync } from 'node:fs';
import { ClosedPipeError, getErrorCode } from './errors.ts';
import { readDescriptor, waitForDescriptor } from './read-file.ts';

export interface OutputStream {
  readonly isTerminal: boolean;
  /** @throws {ClosedPipeError} If the reader has closed the pipe. */
  write(data: string | Uint8Array): void;
}

/** The process resources that `ptxkit` uses. Tests substitute their own. */
export interface Host {
  readonly stdout: OutputStream;
  readonly stderr: OutputStream;
  readonly env: Readonly<Record<string, string | undefined>>;
  /** The entry point of worker threads. If absent, all files are processed in the main thread. */
  readonly workerPath?: string;
  /** The descriptor behind `readStdin`, used to detect a redirected input file. */
  readonly stdinDescriptor?: number;
  readStdin(): Uint8Array | Promise<Uint8Array>;
}

export function createProcessHost(workerPath?: string): Host {
  return {
    stdout: createOutputStream(1),
    stderr: createOutputStream(2),
    env: process.env,
    workerPath,
    stdinDescriptor: 0,
    readStdin: () => readDescriptor(0),
  };
}

function createOutputStream(descriptor: 1 | 2): OutputStream {
  // Loading `node:tty` takes milliseconds, so it is skipped for pipes and files.
  const isTerminal =
    fstatSync(descriptor).isCharacterDevice() &&
    process.getBuiltinModule('node:tty').isatty(descriptor);
  if (!isTerminal) return { isTerminal, write: (data) => writeAll(descriptor, data) };
  return {
    isTerminal,
    write: (data) => process[descriptor === 1 ? 'stdout' : 'stderr'].write(data),
  };
}

/** Blocks until all of `data` is written, so that a slow reader applies backpressure. */
export function writeAll(descriptor: number, data: string | Uint8Array): void {
  const bytes = typeof data === 'string' ? Buffer.from(data) : data;
  for (let offset = 0; offset < bytes.length;) {
    try {
      offset += writeSync(descriptor, bytes, offset);
    } catch (error) {
      const code = getErrorCode(error);
      if (code === 'EPIPE' || code === 'EOF' || code === 'ECONNRESET') throw new ClosedPipeError();
      if (code !== 'EAGAIN') throw error;
      waitForDescriptor();
    }
  }
}

/** Writes `text`, or drops it if the reader has closed the pipe. */
export function writeIfOpen(stream: OutputStream, text: string): void {
  try {
    stream.write(text);
  } catch (error) {
    if (!(error instanceof ClosedPipeError)) throw error;
  }
}
