import { formatDiagnostics, locateDiagnostics } from './diagnostics.ts';
import { describeError, ExitCode, getErrorDiagnostics, UsageError } from './errors.ts';
import type { InputFile, Job, JobEvent } from './job.ts';
import { generateJsonChunks } from './json.ts';
import {
  EMPTY_TEXT,
  iterateModules,
  toInput,
  type Input,
  type ModuleSource,
} from './read-modules.ts';
import { createColors, escapeControls, toTerminalText } from './style.ts';

const MIN_CHUNK_LENGTH = 1 << 16;

/**
 * Calls `processModule` for each module of `file`, converting exceptions to error events.
 *
 * @param validateSource - Throws to reject the entire file.
 */
export function* processModules(
  file: InputFile,
  job: Job,
  processModule: (input: Input, source: ModuleSource) => Iterable<JobEvent>,
  validateSource?: (source: ModuleSource) => void,
): Generator<JobEvent> {
  const inputEvents: JobEvent[] = [];
  const onInput = (path: string) => void inputEvents.push({ kind: 'register-input', path });
  try {
    for (const source of iterateModules(file, onInput)) {
      yield* inputEvents.splice(0);
      validateSource?.(source);
      // Signals that a module was found, even if the command emits nothing for it.
      yield { kind: 'exit-code', exitCode: ExitCode.ok };
      let input = toInput(source);
      try {
        input = toInput(source, source.readText());
        yield* processModule(input, source);
      } catch (error) {
        yield* emitError(error, input, job);
      }
    }
  } catch (error) {
    yield* emitFileError(error, file.path, job);
  }
  yield* inputEvents;
}

export function emitFileError(error: unknown, path: string, job: Job): Generator<JobEvent> {
  return emitError(error, { name: path, file: path, ...EMPTY_TEXT, isEmbedded: false }, job);
}

function* emitError(error: unknown, input: Input, job: Job): Generator<JobEvent> {
  if (error instanceof UsageError) throw error;
  const colors = createColors(job.display.hasErrorColors);
  const diagnostics = getErrorDiagnostics(error);
  const message = diagnostics?.[0]?.message ?? describeError(error);
  const text = diagnostics
    ? formatDiagnostics(input, diagnostics, colors)
    : `${colors.bold(`${input.name}:`)} ${colors.red('error:')} ${message}\n`;
  yield { kind: 'exit-code', exitCode: diagnostics ? ExitCode.findings : ExitCode.usage };
  yield { kind: 'error', text: toTerminalText(text) };
  if (!job.options.json) return;
  const fields = { error: message, diagnostics: locateDiagnostics(input, diagnostics ?? []) };
  yield* emitJsonEntry(input, fields, job);
}

/** Emits one element of the `--json` array. */
export function* emitJsonEntry(input: Input, fields: object, job: Job): Generator<JobEvent> {
  yield { kind: 'json-entry' };
  const entry = { file: input.file, module: input.name, ...fields };
  yield* emitOutput(generateJsonChunks(entry, '  '), job, escapeControls);
}

/** Concatenates `segments` into large chunks and emits each after applying `escapeText`. */
export function* emitOutput(
  segments: Iterable<string>,
  job: Job,
  escapeText = toTerminalText,
): Generator<JobEvent> {
  let chunk = '';
  for (const segment of segments) {
    if (job.isOutputClosed) return;
    chunk += segment;
    if (chunk.length < MIN_CHUNK_LENGTH) continue;
    yield { kind: 'output', text: escapeText(chunk) };
    chunk = '';
  }
  if (chunk !== '') yield { kind: 'output', text: escapeText(chunk) };
}
