import { statSync } from 'node:fs';
import type { Command } from 'commander';
import { encodeText } from './encode-text.ts';
import { InputError } from './errors.ts';
import { findFiles, type FindOptions } from './find-files.ts';
import type { HeapUsage } from './heap-limit.ts';
import type { FileOptions, InputFile, JobEvent } from './job.ts';
import { parsePositiveInteger } from './options.ts';
import type { Input } from './read-modules.ts';
import type { Session } from './session.ts';

/** The members shared by module commands and rewrite commands. */
export interface FileCommand<Options, Prepared> extends FindOptions {
  /** Adds options and help text. */
  configure?(command: Command): void;
  /** A positional argument before the inputs. Its value is stored in `options[name]`. */
  readonly argument?: { readonly name: keyof Options & string; readonly description: string };
  /** Called once before any input is read. Throws `UsageError` for invalid options. */
  validateOptions?(options: Options & FileOptions): void;
  /** Loads state that cannot cross threads, such as user code. Called once in each thread. */
  prepare?(options: Options & FileOptions): Promise<Prepared>;
  /** Used to reject a module that would exhaust the heap. Defaults to `DEFAULT_HEAP_USAGE`. */
  getHeapUsage?(options: Options & FileOptions): HeapUsage;
  /** Filters the input files. Called in the main thread, so it can also register other inputs. */
  selectFiles?(
    files: readonly InputFile[],
    options: Options & FileOptions,
    prepared: Prepared,
    session: Session,
  ): readonly InputFile[];
}

export function configureFileCommand<Options, Prepared>(
  { argument, configure, sourceExtensions }: FileCommand<Options, Prepared>,
  command: Command,
): void {
  if (argument) command.argument(`<${argument.name}>`, argument.description);
  configure?.(command);
  command
    .argument(
      '<input...>',
      `PTX files, ${sourceExtensions ? 'source files with inline asm, ' : ''}binaries, directories, globs, or - for standard input`,
    )
    .option('-j, --jobs <count>', 'the number of threads', parsePositiveInteger);
}

/** Separates the input arguments from the options, and validates the options. */
export function parseArguments<Options, Prepared>(
  command: FileCommand<Options, Prepared>,
  args: readonly unknown[],
  parsedOptions: object,
) {
  const leadingArgument = command.argument && { [command.argument.name]: args[0] };
  const options = { ...parsedOptions, ...leadingArgument } as Options & FileOptions;
  command.validateOptions?.(options);
  return { paths: args.at(-1) as string[], options };
}

export async function prepareCommand<Options, Prepared>(
  command: FileCommand<Options, Prepared>,
  options: FileOptions,
): Promise<Prepared> {
  return (await command.prepare?.(options as Options & FileOptions)) as Prepared;
}

/** Prepares `command` in the main thread and finds its input files. */
export async function resolveInputs<Options, Prepared>(
  command: FileCommand<Options, Prepared>,
  paths: readonly string[],
  options: Options & FileOptions,
  session: Session,
) {
  const prepared = await prepareCommand(command, options);
  const files = await findFiles(paths, session, command);
  return { prepared, files: command.selectFiles?.(files, options, prepared, session) ?? files };
}

/** @throws {InputError} If the module's file cannot be rewritten in place. */
export function assertWritable({ file, isEmbedded }: Input): void {
  if (isEmbedded) {
    throw new InputError('a module in a binary or another container cannot be rewritten in place');
  }
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw new InputError('only a regular file can be rewritten in place');
  }
}

export function createReplaceEvent(input: Input, text: string): JobEvent {
  assertWritable(input);
  return { kind: 'replace-input', path: input.file, data: encodeText(text, input.encoding) };
}
