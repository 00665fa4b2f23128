import { existsSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { diff, type Difference, type DiffLine, type Hunk } from '@ptx/rewrite';
import { findFiles } from '../framework/find-files.ts';
import {
  defineCommand,
  ExitCode,
  parseNonNegativeInteger,
  UsageError,
} from '../framework/index.ts';
import type { Colors, Input, Session } from '../framework/index.ts';
import { parseInputs } from '../framework/parse-inputs.ts';
import { readModules } from '../framework/read-modules.ts';

interface Options {
  readonly context: number;
  readonly brief?: boolean;
}

const HEAP_USAGE = { factor: 2 };

export default defineCommand<[string, string], Options>({
  configure: (command) =>
    command
      .argument('<old>', 'a file, a binary, a directory, or - for standard input')
      .argument('<new>', 'the input to compare it with')
      .option(
        '-U, --context <lines>',
        'unchanged lines around each change',
        parseNonNegativeInteger,
        3,
      )
      .option('--brief', 'print only the names of the items that differ'),

  async run([oldArgument, newArgument], options, session) {
    if (oldArgument === '-' && newArgument === '-')
      throw new UsageError('only one side can be standard input');
    const results: object[] = [];
    for (const [oldFile, newFile] of await pairFiles(oldArgument, newArgument, session)) {
      // Modules of the same file are paired by index.
      const oldInputs = oldFile ? readModules(oldFile, session) : [];
      const newInputs = newFile ? readModules(newFile, session) : [];
      for (let index = 0; index < Math.max(oldInputs.length, newInputs.length); index++) {
        const [oldInput, newInput] = [oldInputs[index], newInputs[index]];
        const result =
          oldInput && newInput ? compareModules(oldInput, newInput, options, session) : {};
        if (!oldInput || !newInput) {
          session.setExitCode(ExitCode.findings);
          if (!options.json)
            session.print(`only ${oldInput ? 'old' : 'new'}: ${(oldInput ?? newInput)!.name}\n`);
        }
        results.push({ old: oldInput?.name ?? null, new: newInput?.name ?? null, ...result });
      }
    }
    if (results.length === 0) throw new UsageError('no input file contains PTX');
    if (options.json) session.printJson(results);
  },
});

/** Pairs files by relative path. A file that is named directly is paired with any single file. */
async function pairFiles(oldArgument: string, newArgument: string, session: Session) {
  const oldSide = await listSide(oldArgument, session);
  const newSide = await listSide(newArgument, session);
  const [oldFiles, newFiles] = [oldSide.filesByPath, newSide.filesByPath];
  if ((oldSide.isFile || newSide.isFile) && oldFiles.size === 1 && newFiles.size === 1) {
    return [[...oldFiles.values(), ...newFiles.values()]];
  }
  const paths = new Set([...oldFiles.keys(), ...newFiles.keys()]);
  return [...paths].map((path) => [oldFiles.get(path), newFiles.get(path)]);
}

async function listSide(argument: string, session: Session) {
  const files = await findFiles([argument], session, { keepsAliases: true });
  const isFile = argument === '-' || files[0]?.path === argument;
  const baseDirectory = isFile
    ? dirname(argument)
    : existsSync(argument)
      ? argument
      : argument.replace(/[^/]*[*?[{(].*/, '');
  const entries = files.map((file) => [relative(baseDirectory, file.path), file] as const);
  return { isFile, filesByPath: new Map(entries) };
}

function compareModules(
  oldInput: Input,
  newInput: Input,
  options: Options & { json?: boolean },
  session: Session,
) {
  const { modules, errors } = parseInputs([oldInput, newInput], HEAP_USAGE, session);
  if (errors.length > 0) return { errors };
  const differences = diff(modules[0]!, modules[1]!, options);
  if (differences.length > 0) session.setExitCode(ExitCode.findings);
  if (!options.json && differences.length > 0) {
    const { colors } = session;
    session.print(
      `${colors.bold(`--- ${oldInput.name}`)}\n${colors.bold(`+++ ${newInput.name}`)}\n`,
    );
    for (const difference of differences)
      session.print(formatDifference(difference, options, colors));
  }
  return { differences };
}

function formatDifference(
  { kind, name, change, hunks }: Difference,
  { brief }: Options,
  colors: Colors,
) {
  const heading = `${colors.bold(`${change} ${kind}${name === null ? '' : ` ${name}`}`)}\n`;
  return brief ? heading : heading + hunks.map((hunk) => formatHunk(hunk, colors)).join('');
}

function formatHunk({ lines }: Hunk, colors: Colors): string {
  const formatStartLine = (side: 'oldLine' | 'newLine', sign: string): string => {
    const line = lines.find((candidate) => candidate[side] !== null);
    return line ? ` ${sign}${line[side]}` : '';
  };
  const formatLine = ({ change, text }: DiffLine): string => {
    if (change === 'same') return `  ${text}\n`;
    return `${change === 'added' ? colors.green(`+ ${text}`) : colors.red(`- ${text}`)}\n`;
  };
  const heading = colors.cyan(
    `@@${formatStartLine('oldLine', '-')}${formatStartLine('newLine', '+')} @@`,
  );
  return `${heading}\n${lines.map(formatLine).join('')}`;
}
