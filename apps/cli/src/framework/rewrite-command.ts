import type { Diagnostic } from '@ptx/ast';
import { Option } from 'commander';
import type { CommandDefinition } from './definition.ts';
import { formatDiagnostics, locateDiagnostics } from './diagnostics.ts';
import { restoreFileConventions } from './encode-text.ts';
import { ExitCode, UsageError } from './errors.ts';
import { emitJsonEntry, emitOutput, processModules } from './events.ts';
import {
  assertWritable,
  configureFileCommand,
  createReplaceEvent,
  parseArguments,
  prepareCommand,
  resolveInputs,
  type FileCommand,
} from './file-command.ts';
import { getFileIdentity } from './file-identity.ts';
import { tryRealPath } from './find-files.ts';
import { assertFitsInHeap, DEFAULT_HEAP_USAGE } from './heap-limit.ts';
import type { FileOptions, FileProcessor, Job, JobEvent } from './job.ts';
import { toInput, type Input, type ModuleSource } from './read-modules.ts';
import { runFiles } from './run-files.ts';
import { createColors, escapeControls, toTerminalText } from './style.ts';

interface RewriteOptions extends FileOptions {
  readonly write?: boolean;
  readonly check?: boolean;
}

interface RewriteResult<Summary> {
  readonly text: string;
  /** Printed to standard error. Their offsets index the input text. */
  readonly warnings?: readonly Diagnostic[];
  /** Cloneable data for `validateResults`. */
  readonly summary?: Summary;
}

interface RewriteCommand<Options, Prepared, Summary> extends FileCommand<Options, Prepared> {
  /** Returns the new text, or `undefined` to skip the module. */
  rewrite(
    input: Input,
    options: Options & FileOptions,
    prepared: Prepared,
  ): string | RewriteResult<Summary> | undefined;
  /** Called after a successful run with one element per rewritten module. Throws `UsageError`. */
  validateResults?(summaries: readonly Summary[], options: Options & FileOptions): void;
}

/** Defines a command that transforms PTX text and supports `--write` and `--check`. */
export function defineRewriteCommand<Options = object, Prepared = undefined, Summary = undefined>(
  command: RewriteCommand<Options, Prepared, Summary>,
): CommandDefinition {
  function* rewriteModule(input: Input, job: Job, prepared: Prepared): Generator<JobEvent> {
    const options = job.options as Options & FileOptions;
    assertFitsInHeap([input.text], command.getHeapUsage?.(options) ?? DEFAULT_HEAP_USAGE);
    const output = command.rewrite(input, options, prepared);
    if (output === undefined) return;
    const result = typeof output === 'string' ? { text: output } : output;
    yield { kind: 'summary', summary: result.summary };
    yield* emitResult(input, result, job);
  }

  function createProcessor(prepared: Prepared): FileProcessor {
    return (file, job: Job<RewriteOptions>) => {
      const validateSource = job.options.write ? assertSourceWritable : undefined;
      const processModule = (input: Input) => rewriteModule(input, job, prepared);
      return processModules(file, job, processModule, validateSource);
    };
  }

  return {
    configure(program) {
      configureFileCommand(command, program);
      const writeOption = new Option('-w, --write', 'replace each file with the result');
      program.addOption(writeOption.conflicts(['check', 'output']));
      program.option('--check', 'list the files that would change, and exit with 1 if any would');
    },
    createProcessor: async (options) => createProcessor(await prepareCommand(command, options)),
    async execute(args, parsedOptions, session) {
      const { paths, options } = parseArguments(command, args, parsedOptions);
      const { write, check, json, output = '-' } = options as RewriteOptions;
      if (write && paths.includes('-')) throw new UsageError('--write requires a file, not -');
      const writesPtxFile = output !== '-' && !check && !json;
      const isInPlace = writesPtxFile && paths.length === 1 && isSamePath(paths[0]!, output);
      if (isInPlace) session.discardOutput();

      const { files, prepared } = await resolveInputs(command, paths, options, session);
      const jobOptions = { ...options, write: write || isInPlace };
      const summaries = await runFiles(
        write || check ? files.filter((file) => !file.isOptional) : files,
        createProcessor(prepared),
        jobOptions,
        session,
      );
      if (session.exitCode !== ExitCode.ok) {
        if (writesPtxFile) session.discardOutput();
        return;
      }
      command.validateResults?.(summaries as Summary[], options);
      if (writesPtxFile && summaries.length > 1) {
        const hint = 'specify one file, or split a binary with unpack';
        throw new UsageError(`--output accepts one module, received ${summaries.length}; ${hint}`);
      }
    },
  };
}

function assertSourceWritable(source: ModuleSource): void {
  assertWritable(toInput(source));
}

/** Compares resolved paths: a hard link is a different path, which the input guard rejects. */
function isSamePath(inputPath: string, outputPath: string): boolean {
  return (
    getFileIdentity(outputPath) !== undefined && tryRealPath(inputPath) === tryRealPath(outputPath)
  );
}

function* emitResult(
  input: Input,
  { text: newText, warnings = [] }: RewriteResult<unknown>,
  job: Job<RewriteOptions>,
): Generator<JobEvent> {
  const { options, display } = job;
  const listsFilesOnly = options.write || options.check;
  const text = listsFilesOnly ? restoreFileConventions(newText, input.text) : newText;
  const changed = text !== input.text;
  if (warnings.length > 0) {
    const colors = createColors(display.hasErrorColors);
    yield { kind: 'error', text: toTerminalText(formatDiagnostics(input, warnings, colors)) };
  }
  if (options.write && changed) yield createReplaceEvent(input, text);
  if (options.check && changed) yield { kind: 'exit-code', exitCode: ExitCode.findings };

  if (options.json) {
    const diagnostics = locateDiagnostics(input, warnings);
    const fields = { changed, text: listsFilesOnly ? undefined : text, diagnostics };
    yield* emitJsonEntry(input, fields, job);
  } else if (listsFilesOnly) {
    if (changed) yield* emitOutput([`${input.name}\n`], job);
  } else {
    const hasHeading = job.hasMultipleFiles || input.isEmbedded;
    const heading = `// ==> ${input.name.replace(/[\r\n]/g, ' ')} <==\n`;
    if (hasHeading) yield* emitOutput([heading], job);
    // Escaping would alter string literals, so it applies to terminals only.
    yield { kind: 'output', text: display.isOutputTerminal ? escapeControls(text) : text };
    if (hasHeading && !text.endsWith('\n')) yield { kind: 'output', text: '\n' };
  }
}
