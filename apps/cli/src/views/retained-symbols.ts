import type { Module } from '@ptx/ast';
import { parseTolerant } from '@ptx/parser';
import { getModuleSymbols } from '@ptx/rewrite';
import type { Command } from 'commander';
import { appendValue, UsageError } from '../framework/index.ts';
import type { CommonOptions, InputFile, Session } from '../framework/index.ts';
import { readModules } from '../framework/read-modules.ts';
import { matchNames } from './functions.ts';

/** The options of the commands that remove unused symbols. */
export interface RetentionOptions {
  readonly keep?: readonly string[];
  readonly removeVariables?: boolean;
}

export function addRetentionOptions(command: Command): Command {
  return command
    .option(
      '--remove-variables',
      'also remove unused .global and .const variables, which the host can look up',
    )
    .option('--keep <name>', 'keep this function or variable; may be repeated', appendValue);
}

/** Returns the PTX names that `--keep` selects in `module`, and the arguments that matched. */
export function resolveKeptNames(module: Module, { keep = [] }: RetentionOptions) {
  const matches = keep.map((argument) => matchNames([...getModuleSymbols(module)], argument));
  return {
    names: matches.flat(),
    matchedArguments: keep.filter((_, index) => matches[index]!.length > 0),
  };
}

/** @throws {UsageError} If an argument of `--keep` matched in no module. */
export function assertKeptNamesExist(
  matchedArguments: readonly (readonly string[])[],
  { keep = [] }: RetentionOptions,
): void {
  const matchedNames = new Set(matchedArguments.flat());
  const missingName = keep.find((name) => !matchedNames.has(name));
  if (missingName === undefined) return;
  throw new UsageError(`--keep: no input declares a function or variable named ${missingName}`);
}

/** Validates `--keep` before any file is replaced, since a typo would delete the intended symbol. */
export function validateBeforeWriting(
  files: readonly InputFile[],
  options: RetentionOptions & CommonOptions & { readonly write?: boolean },
  _prepared: unknown,
  session: Session,
): readonly InputFile[] {
  // A pipe, whose size is 0, cannot be read twice.
  const canWrite =
    options.write || (options.output !== undefined && files.every(({ size }) => size > 0));
  if (!options.keep || !canWrite) return files;
  const matchedArguments = files.flatMap((file) =>
    file.isOptional && options.write
      ? []
      : readModules(file, session).map(
          ({ text }) => resolveKeptNames(parseTolerant(text).module, options).matchedArguments,
        ),
  );
  assertKeptNamesExist(matchedArguments, options);
  return files;
}
