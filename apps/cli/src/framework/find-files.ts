import { readdirSync, realpathSync, statSync, type Stats } from 'node:fs';
import { extname, isAbsolute, join } from 'node:path';
import type { GlobOptions } from 'tinyglobby';
import { describeError, getErrorCode } from './errors.ts';
import type { InputFile } from './job.ts';
import type { Session } from './session.ts';

const PTX_FILE_NAME = /\.ptx$/i;
const BINARY_FILE_NAME =
  /\.(fatbin|o|obj|a|lib|rlib|so(\.\d+)*|dylib|dll|pyd|exe|whl|jar|zip|ptx\.gz)$/i;

export interface FindOptions {
  /** Extensions, such as `.cu`, of files that are found in directories and read as plain text. */
  readonly sourceExtensions?: readonly string[];
  /** If true, a file that several symbolic links lead to is returned once per path. */
  readonly keepsAliases?: boolean;
}

/**
 * Expands paths, directories, globs and `-` to files, in argument order and without duplicates.
 * Each is registered as an input of `session`.
 */
export async function findFiles(
  args: readonly string[],
  session: Session,
  { sourceExtensions = [], keepsAliases }: FindOptions = {},
): Promise<InputFile[]> {
  const isHostSource = (path: string) => sourceExtensions.includes(extname(path).toLowerCase());
  const filesByRealPath = new Map<string, InputFile>();
  for (const arg of new Set(args)) {
    const files = arg === '-' ? [await readStdin(session)] : await expandPath(arg, isHostSource);
    for (const file of files) {
      if (!file.bytes) session.registerInput(file.path);
      const realPath = keepsAliases ? file.path : tryRealPath(file.path);
      if (
        filesByRealPath.has(realPath) &&
        (file.isInDirectory || !filesByRealPath.get(realPath)!.isInDirectory)
      )
        continue;
      filesByRealPath.set(realPath, { ...file, isHostSource: isHostSource(file.path) });
    }
  }
  return [...filesByRealPath.values()];
}

async function readStdin(session: Session): Promise<InputFile> {
  const { host } = session;
  if (host.stdinDescriptor !== undefined) session.registerInput(host.stdinDescriptor);
  try {
    const bytes = await host.readStdin();
    return { path: '<stdin>', size: bytes.length, bytes };
  } catch (error) {
    return createUnreadableFile('<stdin>', describeError(error));
  }
}

async function expandPath(
  path: string,
  isHostSource: (path: string) => boolean,
): Promise<InputFile[]> {
  const stats = tryStat(path);
  if (typeof stats === 'string') return expandGlob(path, stats);
  if (!stats.isDirectory()) return [{ path, size: stats.size }];

  const { matches, failures } = await matchGlob('**', { cwd: path, ignore: '**/node_modules' });
  const files = matches
    .filter((name) => PTX_FILE_NAME.test(name) || BINARY_FILE_NAME.test(name) || isHostSource(name))
    .map((name): InputFile => ({
      ...createInputFile(join(path, name)),
      isOptional: BINARY_FILE_NAME.test(name),
      isInDirectory: true,
    }))
    .concat(failures);
  return files.length > 0 ? files : [createUnreadableFile(path, 'the directory contains no PTX')];
}

async function expandGlob(pattern: string, statError: string): Promise<InputFile[]> {
  const { isDynamicPattern } = await import('tinyglobby');
  if (!isDynamicPattern(pattern)) return [createUnreadableFile(pattern, statError)];
  const options = { absolute: isAbsolute(pattern), expandDirectories: false };
  const { matches, failures } = await matchGlob(pattern, options);
  const files = matches.map((path) => createInputFile(path)).concat(failures);
  return files.length > 0 ? files : [createUnreadableFile(pattern, 'no file matches')];
}

/** Returns the sorted matches, and the unreadable directories, which tinyglobby would ignore. */
async function matchGlob(pattern: string, options: GlobOptions) {
  const failures: InputFile[] = [];
  const readDirectory = (path: string, readOptions: { withFileTypes: true }) => {
    try {
      return readdirSync(path, readOptions);
    } catch (error) {
      const isMissing = ['ENOENT', 'ENOTDIR'].includes(getErrorCode(error) ?? '');
      if (!isMissing) failures.push(createUnreadableFile(path, describeError(error)));
      return [];
    }
  };
  const { globSync } = await import('tinyglobby');
  const fs = { readdirSync: readDirectory as typeof readdirSync };
  return { matches: globSync(pattern, { ...options, fs }).sort(), failures };
}

function createInputFile(path: string): InputFile {
  const stats = tryStat(path);
  if (typeof stats === 'string') return createUnreadableFile(path, stats);
  return { path, size: stats.size };
}

function createUnreadableFile(path: string, errorMessage: string): InputFile {
  return { path, size: 0, errorMessage };
}

/** Returns the file's metadata, or an error message. */
function tryStat(path: string): Stats | string {
  try {
    return statSync(path);
  } catch (error) {
    return describeError(error);
  }
}

/** Resolves symbolic links, so that `libk.so` and `libk.so.1` are read once. */
export function tryRealPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}
