import * as fs from 'node:fs';
import { createTemporaryPath, writeAtomically } from './atomic-file.ts';
import { writeAll } from './host.ts';

/** These paths can resolve to a file that the shell opened with `>>`, which must not be replaced. */
const DESCRIPTOR_PATH = /^\/(dev\/(std|fd\/)|proc\/)/;
const COPY_BUFFER_SIZE = 1 << 20;

/** The destination of `--output`. A regular file is not modified until `commit` is called. */
export class OutputFile {
  readonly #path: string;
  readonly #descriptor: number;
  /** True for a device or a pipe, which is written directly. */
  readonly #isStream: boolean;

  constructor(path: string) {
    const stats = fs.statSync(path, { throwIfNoEntry: false });
    this.#path = path;
    this.#isStream = stats !== undefined && (!stats.isFile() || DESCRIPTOR_PATH.test(path));
    this.#descriptor = this.#isStream ? fs.openSync(path, 'a') : openSpoolFile(path);
  }

  write(data: string | Uint8Array): void {
    writeAll(this.#descriptor, data);
  }

  async commit(): Promise<void> {
    if (this.#isStream) return;
    await writeAtomically(this.#path, (destination) => copyContent(this.#descriptor, destination));
  }

  close(): void {
    fs.closeSync(this.#descriptor);
  }
}

/** The file is unlinked at once, so the operating system deletes it however the process exits. */
function openSpoolFile(outputPath: string): number {
  const path = createTemporaryPath(outputPath);
  const descriptor = fs.openSync(path, 'wx+', 0o600);
  fs.unlinkSync(path);
  return descriptor;
}

function copyContent(source: number, destination: number): void {
  const buffer = Buffer.allocUnsafe(COPY_BUFFER_SIZE);
  for (let offset = 0; ;) {
    const byteCount = fs.readSync(source, buffer, 0, buffer.length, offset);
    if (byteCount === 0) return;
    writeAll(destination, buffer.subarray(0, byteCount));
    offset += byteCount;
  }
}
