import type { CommandDefinition } from './definition.ts';
import { ExitCode } from './errors.ts';
import { emitJsonEntry, emitOutput, processModules } from './events.ts';
import {
  configureFileCommand,
  createReplaceEvent,
  parseArguments,
  prepareCommand,
  resolveInputs,
  type FileCommand,
} from './file-command.ts';
import { assertFitsInHeap, DEFAULT_HEAP_USAGE } from './heap-limit.ts';
import type { FileOptions, FileProcessor, Job, JobEvent } from './job.ts';
import type { Input } from './read-modules.ts';
import { runFiles } from './run-files.ts';
import { createColors, type Colors } from './style.ts';

export interface SummaryContext<Options> {
  readonly options: Options & FileOptions;
  readonly colors: Colors;
  /** True if the run can include other modules, so the text should name its module. */
  readonly hasMultipleModules: boolean;
}

export interface ModuleContext<Options> extends SummaryContext<Options> {
  readonly input: Input;
  readonly isTerminal: boolean;
}

interface ModuleCommand<Options, Result, Summary, Prepared> extends FileCommand<Options, Prepared> {
  run(input: Input, options: Options & FileOptions, prepared: Prepared): Result;
  /** Returns the text output for one module, including the final newline. */
  formatText(result: Result, context: ModuleContext<Options>): string | Iterable<string>;
  /** Returns the fields of the module's `--json` entry. Defaults to `result`. */
  toJson?(result: Result, context: ModuleContext<Options>): object;
  /** Returns true to set exit code 1. */
  isFailure?(result: Result, options: Options & FileOptions): boolean;
  /** Returns text that replaces the module's file, or `undefined` to leave it unmodified. */
  getFixedText?(result: Result): string | undefined;
  /** Returns the other files that `run` read, so that `--output` cannot overwrite them. */
  getInputPaths?(result: Result): readonly string[];
  /** Returns cloneable data about one module for `formatSummary` and `isOverallFailure`. */
  summarize?(result: Result, context: ModuleContext<Options>): Summary;
  /** Returns the text that follows the last module. Not called with `--json`. */
  formatSummary?(summaries: Summary[], context: SummaryContext<Options>): string;
  /** Returns true to set exit code 1 based on all modules. */
  isOverallFailure?(summaries: Summary[], options: Options & FileOptions): boolean;
}

/** Defines a command that reports on each module of its inputs. */
export function defineModuleCommand<Options, Result, Summary = never, Prepared = undefined>(
  command: ModuleCommand<Options, Result, Summary, Prepared>,
): CommandDefinition {
  function* reportModule(input: Input, job: Job, prepared: Prepared): Generator<JobEvent> {
    const options = job.options as Options & FileOptions;
    assertFitsInHeap([input.text], command.getHeapUsage?.(options) ?? DEFAULT_HEAP_USAGE);
    const result = command.run(input, options, prepared);
    const context = {
      input,
      options,
      colors: createColors(job.display.hasOutputColors),
      hasMultipleModules: job.hasMultipleFiles || input.isEmbedded,
      isTerminal: job.display.isOutputTerminal,
    };
    for (const path of command.getInputPaths?.(result) ?? [])
      yield { kind: 'register-input', path };
    const fixedText = command.getFixedText?.(result) ?? input.text;
    if (fixedText !== input.text) yield createReplaceEvent(input, fixedText);
    if (command.isFailure?.(result, options)) {
      yield { kind: 'exit-code', exitCode: ExitCode.findings };
    }
    if (command.summarize) yield { kind: 'summary', summary: command.summarize(result, context) };
    if (options.json) {
      yield* emitJsonEntry(input, command.toJson?.(result, context) ?? (result as object), job);
    } else {
      const text = command.formatText(result, context);
      yield* emitOutput(typeof text === 'string' ? [text] : text, job);
    }
  }

  function createProcessor(prepared: Prepared): FileProcessor {
    return (file, job) => processModules(file, job, (input) => reportModule(input, job, prepared));
  }

  return {
    configure: (program) => configureFileCommand(command, program),
    createProcessor: async (options) => createProcessor(await prepareCommand(command, options)),
    async execute(args, parsedOptions, session) {
      const { paths, options } = parseArguments(command, args, parsedOptions);
      const { files, prepared } = await resolveInputs(command, paths, options, session);
      const processFile = createProcessor(prepared);
      const summaries = (await runFiles(files, processFile, options, session)) as Summary[];
      if (command.isOverallFailure?.(summaries, options)) session.setExitCode(ExitCode.findings);
      if (options.json || !command.formatSummary) return;
      const hasMultipleModules = files.length > 1 || summaries.length > 1;
      const context = { options, colors: session.colors, hasMultipleModules };
      session.print(command.formatSummary(summaries, context));
    },
  };
}
