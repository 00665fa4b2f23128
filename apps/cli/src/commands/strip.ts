import { parse } from '@ptx/parser';
import { print } from '@ptx/printer';
import { dropUnused, normalize, stripDebug } from '@ptx/rewrite';
import { defineRewriteCommand, UsageError } from '../framework/index.ts';
import {
  addRetentionOptions,
  assertKeptNamesExist,
  resolveKeptNames,
  validateBeforeWriting,
  type RetentionOptions,
} from '../views/retained-symbols.ts';

interface Options extends RetentionOptions {
  readonly unused?: boolean;
  readonly normalize?: boolean;
}

export default defineRewriteCommand<Options, undefined, readonly string[]>({
  configure: (command) =>
    addRetentionOptions(
      command.option('--unused', 'also remove unused functions and variables'),
    ).option('--normalize', 'also renumber registers and labels in order of appearance'),

  validateOptions({ keep, removeVariables, unused }) {
    if (unused || !(keep || removeVariables)) return;
    throw new UsageError(`${keep ? '--keep' : '--remove-variables'} requires --unused`);
  },
  selectFiles: validateBeforeWriting,

  rewrite({ text }, options) {
    let module = stripDebug(parse(text));
    const { names, matchedArguments } = resolveKeptNames(module, options);
    if (options.unused) module = dropUnused(module, { ...options, keep: names });
    return {
      text: print(options.normalize ? normalize(module) : module),
      summary: matchedArguments,
    };
  },
  validateResults: assertKeptNamesExist,
});
