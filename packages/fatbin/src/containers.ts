import { listArchiveMembers } from './archive.ts';
import { hasPrefix } from './bytes.ts';
import { decodeHead, detectFormat, transcodeUtf16, type ContainerKind } from './detect.ts';
import { readDump } from './dump.ts';
import { readElf } from './elf.ts';
import { FatbinError } from './error.ts';
import { readFatbinSequence } from './fatbin.ts';
import { decompressGzip } from './gzip.ts';
import { assertNestingDepth, DecompressionBudget, maxModuleSize } from './limits.ts';
import { findModuleHeader } from './module-range.ts';
import { createTextModule, type EmbeddedModule, type Entry, type Member } from './module.ts';
import { scanBytes } from './scan.ts';
import { readSource } from './source.ts';
import { listTarMembers } from './tar.ts';
import { listZipMembers } from './zip.ts';

/** The options of {@link findModules}. */
export interface FindModulesOptions {
  /**
   * Returns the content of a member of a thin archive. `path` is absolute or relative to the
   * archive's directory, and is untrusted input. Without this option, a thin archive is an error.
   */
  readonly readFile?: (path: string) => Uint8Array;
}

/** The location of the data that is being read. */
interface Context extends FindModulesOptions {
  readonly budget: DecompressionBudget;
  readonly depth: number;
  /** The member's path, including the paths of the archives that enclose it. */
  readonly member?: string | undefined;
  /** If true, the data is the input itself, or the content of a gzip file that is. */
  readonly isNamedFile: boolean;
}

const MAX_LISTED_TARGETS = 16;
const UNKNOWN_HEADER = { target: 'unknown', version: 'unknown' };
const PTX_FILE_NAME = /(^|\/)(?!\._)[^/]*\.ptx(\.gz)?$/i;
const UNSUPPORTED_SIGNATURES = {
  xz: '\xfd7zXZ',
  bzip2: 'BZh',
  zstd: '\x28\xb5\x2f\xfd',
  '7z': '7z\xbc\xaf',
  RAR: 'Rar!',
};

/**
 * Detects the format of a file from its content.
 *
 * @returns `undefined` for plain PTX and for any other text that contains no module.
 */
export function detectContainer(bytes: Uint8Array): ContainerKind | undefined {
  const format = detectFormat(bytes);
  if (format !== 'text') return format === 'ptx' ? undefined : format;
  return hasEmbeddedCode(bytes) ? 'source' : undefined;
}

/**
 * Yields the PTX modules of a container one at a time. The modules of fatbin sections have the
 * order of `cuobjdump -all -ptx`, and are not decompressed until their `text()` is called.
 *
 * @param bytes - A file for which {@link detectContainer} returns a kind.
 * @throws {@link FatbinError} After the readable modules, if part of the file cannot be read or
 * there is no PTX.
 * @example
 * ```ts
 * import { readFileSync } from 'node:fs';
 * import { findModules } from '@ptx/fatbin';
 *
 * for (const module of findModules(readFileSync('fixtures/binaries/zstd.fatbin'))) {
 *   console.log(module.target, module.text().length);
 * }
 * ```
 * ```text
 * sm_80 822
 * sm_90a 823
 * ```
 */
export function* findModules(
  bytes: Uint8Array,
  options: FindModulesOptions = {},
): Generator<EmbeddedModule, void, undefined> {
  const format = detectFormat(bytes);
  if (format === 'ptx') throw createPlainTextError();
  const contentKinds = new Set<string>();
  const targets = new Set<string>();
  let hasModule = false;
  let firstError: FatbinError | undefined;
  for (const entry of readEntries(bytes, createContext(bytes, options))) {
    if ('error' in entry) {
      firstError ??= entry.error;
    } else if ('kind' in entry) {
      contentKinds.add(entry.kind);
      if (entry.target && targets.size < MAX_LISTED_TARGETS) targets.add(entry.target);
    } else {
      hasModule = true;
      yield entry;
    }
  }
  if (firstError) throw firstError;
  if (hasModule) return;
  if (format === 'text' && contentKinds.size === 0) throw createPlainTextError();
  throw createNoPtxError(bytes, [...contentKinds], [...targets]);
}

function createContext(bytes: Uint8Array, { readFile }: FindModulesOptions = {}): Context {
  return { readFile, budget: new DecompressionBudget(bytes.length), depth: 0, isNamedFile: true };
}

function hasEmbeddedCode(bytes: Uint8Array): boolean {
  if (bytes.length > maxModuleSize) return false;
  try {
    return !readEntries(bytes, createContext(bytes)).next().done;
  } catch (error) {
    // The text itself cannot be decoded.
    if (error instanceof FatbinError) return false;
    throw error;
  }
}

function* readEntries(bytes: Uint8Array, context: Context): Generator<Entry> {
  const { budget, readFile, member, isNamedFile } = context;
  const format = detectFormat(bytes);
  switch (format) {
    case 'fatbin':
      return yield* readFatbinSequence(bytes);
    case 'elf':
      return yield* readElf(bytes);
    case 'dump':
      return yield* readDump(transcodeUtf16(bytes));
    case 'archive':
      return yield* readMembers(listArchiveMembers(bytes, readFile), context);
    case 'zip':
      return yield* readMembers(listZipMembers(bytes, budget), context);
    case 'tar':
      return yield* readMembers(listTarMembers(bytes), context);
    case 'gzip': {
      const readBytes = () => decompressGzip(bytes, budget);
      return yield* readMember({ name: undefined, isDeflated: true, readBytes }, context);
    }
  }
  const header = format === 'ptx' ? findModuleHeader(decodeHead(bytes)) : undefined;
  // A `.ptx` member with an invalid header must be reported, as it is in a directory.
  if (header || PTX_FILE_NAME.test(member ?? '') || (format === 'ptx' && isNamedFile)) {
    yield createTextModule(bytes, header ?? UNKNOWN_HEADER);
  } else if (format === 'pe' || format === 'binary') {
    yield* scanBytes(bytes);
  } else if (isNamedFile) {
    yield* readSource(bytes, (data) =>
      readMember({ name: undefined, readBytes: () => data }, { ...context, isNamedFile: false }),
    );
  }
}

function* readMembers(members: Iterable<Member>, context: Context): Generator<Entry> {
  for (const member of members) yield* readMember(member, { ...context, isNamedFile: false });
}

function* readMember({ name, isDeflated, readBytes }: Member, parent: Context): Generator<Entry> {
  const context = {
    ...parent,
    readFile: undefined,
    depth: parent.depth + 1,
    member: joinPaths(parent.member, name),
  };
  assertNestingDepth(context.depth);
  try {
    for (const entry of readEntries(readBytes(), context)) {
      if ('error' in entry) yield { error: addMemberName(entry.error, name) };
      else if ('kind' in entry) yield entry;
      else {
        const compression =
          isDeflated && entry.compression === 'none' ? 'deflate' : entry.compression;
        yield { ...entry, member: joinPaths(name, entry.member), compression };
      }
    }
  } catch (error) {
    // Reading on after a limit is exceeded would defeat the limit.
    if (!(error instanceof FatbinError) || error.code === 'too-large') throw error;
    yield { error: addMemberName(error, name) };
  }
}

function joinPaths(parent: string | undefined, child: string | undefined): string | undefined {
  return parent === undefined || child === undefined ? (parent ?? child) : `${parent}/${child}`;
}

function addMemberName(error: FatbinError, name: string | undefined): FatbinError {
  return name === undefined ? error : new FatbinError(error.code, `${name}: ${error.message}`);
}

function createPlainTextError(): FatbinError {
  return new FatbinError('unsupported', 'the file is plain text, not a container of PTX modules');
}

function createNoPtxError(bytes: Uint8Array, kinds: string[], targets: string[]): FatbinError {
  for (const [format, signature] of Object.entries(UNSUPPORTED_SIGNATURES)) {
    if (!hasPrefix(bytes, signature)) continue;
    return new FatbinError('unsupported', `${format} is not supported; decompress the file first`);
  }
  let message = 'the file contains no PTX and no other CUDA device code';
  if (kinds.includes('dump headings')) {
    message = 'the dump omits the PTX; run cuobjdump with -ptx';
  } else if (kinds.length > 0) {
    const targetList = targets.length > 0 ? ` (${targets.join(', ')})` : '';
    const hint = 'nvcc embeds PTX with -gencode arch=compute_XX,code=compute_XX';
    message = `the file contains no PTX, only ${kinds.join(' and ')}${targetList}; ${hint}`;
  }
  return new FatbinError('no-ptx', message);
}
