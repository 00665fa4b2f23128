// The data exchanged with worker threads. All of it must survive structured cloning.

/** The options that every command accepts. */
export interface CommonOptions {
  readonly json?: boolean;
  readonly output?: string;
  readonly color?: boolean;
}

/** The options of commands that accept a list of input files. */
export interface FileOptions extends CommonOptions {
  readonly jobs?: number;
}

export interface DisplayOptions {
  readonly isOutputTerminal: boolean;
  readonly hasOutputColors: boolean;
  readonly hasErrorColors: boolean;
}

export interface InputFile {
  /** The path as the user specified it, or `<stdin>`. */
  readonly path: string;
  readonly size: number;
  /** The content of standard input. */
  readonly bytes?: Uint8Array;
  /** True for a binary found in a directory: it is skipped if it contains no PTX. */
  readonly isOptional?: boolean;
  readonly isInDirectory?: boolean;
  /** True for a host-language file that the command reads as text. */
  readonly isHostSource?: boolean;
  /** Set if the file cannot be read. */
  readonly errorMessage?: string;
}

/** The settings for processing one file. */
export interface Job<Options = FileOptions> {
  readonly options: Options;
  readonly display: DisplayOptions;
  readonly hasMultipleFiles: boolean;
  /** Set when the output pipe closes. Files are still processed, but results are not formatted. */
  isOutputClosed: boolean;
}

/** An effect of processing a file, applied by the main thread in input order. */
export type JobEvent =
  | { readonly kind: 'output' | 'error'; readonly text: string }
  | { readonly kind: 'json-entry' }
  | { readonly kind: 'exit-code'; readonly exitCode: number }
  | { readonly kind: 'summary'; readonly summary: unknown }
  | { readonly kind: 'register-input'; readonly path: string }
  | { readonly kind: 'write-file'; readonly path: string; readonly data: string | Uint8Array }
  | { readonly kind: 'replace-input'; readonly path: string; readonly data: string | Uint8Array };

export type FileProcessor = (file: InputFile, job: Job) => Iterable<JobEvent>;
