import { mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { CommandDefinition } from '../framework/definition.ts';
import { describeError, ExitCode, InputError, UsageError } from '../framework/errors.ts';
import { emitJsonEntry, emitOutput, processModules } from '../framework/events.ts';
import { findFiles } from '../framework/find-files.ts';
import type { InputFile, Job, JobEvent } from '../framework/job.ts';
import type { Input, ModuleSource } from '../framework/read-modules.ts';
import { runFiles } from '../framework/run-files.ts';
import { formatCount } from '../framework/text-format.ts';

export default {
  isOutputDirectory: true,
  configure: (command) =>
    command.argument('<input...>', 'binaries, dumps, directories, globs, or - for standard input'),

  async execute([paths], options, session) {
    if (options.output === '-') throw new UsageError('--output requires a directory, not -');
    const files = await findFiles(paths as string[], session);
    const baseNames = assignBaseNames(files);
    const processFile = (file: InputFile, job: Job) =>
      processModules(file, job, (input, source) =>
        unpackModule(input, source, baseNames.get(file)!, job),
      );
    const summaries = await runFiles(files, processFile, { ...options, jobs: 1 }, session);
    if (summaries.length === 0 && session.exitCode === ExitCode.ok) {
      throw new UsageError('no input file is a container of PTX modules');
    }
  },
} satisfies CommandDefinition;

function* unpackModule(
  input: Input,
  { container }: ModuleSource,
  baseName: string,
  job: Job,
): Generator<JobEvent> {
  if (!container) {
    if (job.hasMultipleFiles) return;
    throw new InputError('the file is plain text, not a container of PTX modules');
  }
  const { target, version, member, compression } = container.module;
  const size = Buffer.byteLength(input.text);
  const directory = job.options.output;
  // The target comes from the input, so it is used in the path only if it is well-formed.
  const targetSuffix = /^sm_\d{1,4}[af]?$/.test(target) ? `.${target}` : '';
  const path = directory && join(directory, `${baseName}.${container.number}${targetSuffix}.ptx`);
  if (directory && path) {
    createDirectory(directory);
    yield { kind: 'write-file', path, data: input.text };
  }

  yield { kind: 'summary', summary: true };
  if (job.options.json) {
    yield* emitJsonEntry(input, { target, version, member, compression, size, path }, job);
  } else {
    const storage = compression === 'none' ? '' : `, stored as ${compression}`;
    const details = path ? `-> ${path}` : `PTX ${version}, ${formatCount(size, 'byte')}${storage}`;
    yield* emitOutput([`${input.name}  ${details}\n`], job);
  }
}

/** Assigns each input a file name prefix that is unique even on a case-insensitive file system. */
function assignBaseNames(files: readonly InputFile[]): Map<InputFile, string> {
  const baseNames = new Map<InputFile, string>();
  const usedNames = new Set<string>();
  for (const [index, file] of files.entries()) {
    let baseName = file.bytes ? 'stdin' : basename(file.path);
    while (usedNames.has(baseName.toLowerCase())) baseName += `-${index + 1}`;
    usedNames.add(baseName.toLowerCase());
    baseNames.set(file, baseName);
  }
  return baseNames;
}

function createDirectory(path: string): void {
  try {
    mkdirSync(path, { recursive: true });
  } catch (error) {
    throw new UsageError(`cannot create ${path}: ${describeError(error)}`, { cause: error });
  }
}
