import { readFileSync } from 'node:fs';
import { createContentWriter, writeAtomically } from './atomic-file.ts';
import { ClosedPipeError, describeError, ExitCode, UsageError } from './errors.ts';
import { getFileIdentity } from './file-identity.ts';
import { writeIfOpen, type Host, type OutputStream } from './host.ts';
import type { CommonOptions, DisplayOptions } from './job.ts';
import { generateJsonChunks } from './json.ts';
import { OutputFile } from './output-file.ts';
import { createColors, escapeControls, toTerminalText, type Colors } from './style.ts';

const MAX_BUFFER_LENGTH = 1 << 16;

/** The state of one command invocation: its inputs, its output destination and its exit code. */
export class Session {
  readonly commandName: string;
  readonly host: Host;
  readonly display: DisplayOptions;
  /** The colours for text passed to `print`. */
  readonly colors: Colors;
  /** The colours for text passed to `printError`. */
  readonly errorColors: Colors;
  exitCode: number = ExitCode.ok;
  /** True once the reader closes the output pipe. Later output is dropped, and the run continues. */
  isOutputClosed = false;
  readonly #outputPath: string | undefined;
  readonly #outputIdentity: string | undefined;
  readonly #inputIdentities = new Set<string>();
  #outputFile: OutputFile | undefined;
  #isOutputDiscarded = false;
  #buffer = '';

  constructor(commandName: string, host: Host, { output, color }: CommonOptions) {
    this.commandName = commandName;
    this.host = host;
    this.#outputPath = output === '-' ? undefined : output;
    this.#outputIdentity = this.#outputPath && getFileIdentity(this.#outputPath);
    const usesStdout = this.#outputPath === undefined;
    this.display = {
      isOutputTerminal: usesStdout && host.stdout.isTerminal,
      hasOutputColors: color ?? (usesStdout && shouldUseColors(host.stdout, host.env)),
      hasErrorColors: color ?? shouldUseColors(host.stderr, host.env),
    };
    this.colors = createColors(this.display.hasOutputColors);
    this.errorColors = createColors(this.display.hasErrorColors);
  }

  /**
   * Records a file that the command reads, so that no output overwrites it.
   *
   * @param file - A path or a file descriptor.
   * @throws {UsageError} If `--output` is the same file.
   */
  registerInput(file: string | number): void {
    const identity = getFileIdentity(file);
    if (identity === undefined) return;
    this.#inputIdentities.add(identity);
    if (identity === this.#outputIdentity && !this.#isOutputDiscarded) {
      throw new UsageError(`--output would overwrite the input ${this.#outputPath}`);
    }
  }

  /**
   * Atomically writes an additional output file.
   *
   * @throws {UsageError} If `path` cannot be written, or is an input with different content.
   */
  async writeFile(path: string, data: string | Uint8Array): Promise<void> {
    if (this.#inputIdentities.has(getFileIdentity(path) ?? '')) {
      if (readFileSync(path).equals(Buffer.from(data))) return;
      throw new UsageError(`cannot write ${path}: it is an input file`);
    }
    try {
      await writeAtomically(path, createContentWriter(data));
    } catch (error) {
      throw createWriteError(path, error);
    }
  }

  /** Writes text to the output, with control characters escaped. */
  print(text: string): void {
    this.write(toTerminalText(text));
  }

  /** Writes PTX. Only a terminal gets control characters escaped, since strings can contain them. */
  printPtx(text: string): void {
    this.write(this.display.isOutputTerminal ? escapeControls(text) : text);
  }

  printJson(value: unknown): void {
    for (const chunk of generateJsonChunks(value)) {
      if (this.isOutputClosed) return;
      this.write(escapeControls(chunk));
    }
    this.write('\n');
  }

  /** Writes text to standard error, with control characters escaped. */
  printError(text: string): void {
    this.writeError(toTerminalText(text));
  }

  /** Sets the exit code, unless it is already higher. */
  setExitCode(exitCode: number): void {
    this.exitCode = Math.max(this.exitCode, exitCode);
  }

  /** Writes text to the output unmodified. */
  write(text: string): void {
    this.#buffer += text;
    if (this.#buffer.length >= MAX_BUFFER_LENGTH || this.display.isOutputTerminal) {
      this.#flushBuffer();
    }
  }

  /** Writes bytes that need not be UTF-8. A terminal gets them as escaped text. */
  writeBytes(bytes: Uint8Array): void {
    if (this.display.isOutputTerminal) return this.print(Buffer.from(bytes).toString());
    this.#flushBuffer();
    this.#sendOutput(bytes);
  }

  /** Writes text to standard error unmodified. */
  writeError(text: string): void {
    if (this.#outputPath === undefined) this.#flushBuffer();
    writeIfOpen(this.host.stderr, text);
  }

  /** Leaves the `--output` file unmodified. */
  discardOutput(): void {
    this.#isOutputDiscarded = true;
  }

  /** Flushes the output and replaces the `--output` file. */
  async commitOutput(): Promise<void> {
    const hasOutput = this.#outputFile !== undefined || this.#buffer !== '';
    // A failed run without output must not truncate the file.
    if (this.exitCode !== ExitCode.ok && !hasOutput) return;
    this.#flushBuffer();
    if (this.#outputPath === undefined || this.#isOutputDiscarded) return;
    try {
      await (this.#outputFile ??= new OutputFile(this.#outputPath)).commit();
    } catch (error) {
      throw createWriteError(this.#outputPath, error);
    }
  }

  [Symbol.dispose](): void {
    this.#outputFile?.close();
  }

  #flushBuffer(): void {
    const text = this.#buffer;
    this.#buffer = '';
    if (text !== '') this.#sendOutput(text);
  }

  #sendOutput(data: string | Uint8Array): void {
    if (this.isOutputClosed) return;
    const path = this.#outputPath;
    try {
      if (path === undefined) this.host.stdout.write(data);
      else if (!this.#isOutputDiscarded) (this.#outputFile ??= new OutputFile(path)).write(data);
    } catch (error) {
      if (!(error instanceof ClosedPipeError)) throw createWriteError(path ?? '<stdout>', error);
      this.isOutputClosed = true;
    }
  }
}

function createWriteError(path: string, cause: unknown): UsageError {
  return new UsageError(`cannot write ${path}: ${describeError(cause)}`, { cause });
}

function shouldUseColors(stream: OutputStream, env: Host['env']): boolean {
  if (env.NO_COLOR) return false;
  if (env.FORCE_COLOR) return !['0', 'false'].includes(env.FORCE_COLOR);
  return stream.isTerminal && env.TERM !== 'dumb';
}
