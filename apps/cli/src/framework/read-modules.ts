import { statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import {
  decodeText,
  detectContainer,
  FatbinError,
  findModules,
  type DecodedText,
  type EmbeddedModule,
} from '@ptx/fatbin';
import { describeError, InputError, UsageError } from './errors.ts';
import { findFiles, tryRealPath } from './find-files.ts';
import { assertFitsInHeap, DEFAULT_HEAP_USAGE } from './heap-limit.ts';
import type { InputFile } from './job.ts';
import { readInputFile, releaseBytes } from './read-file.ts';
import type { Session } from './session.ts';

/** One PTX module. */
export interface Input extends DecodedText {
  /** The display name: `k.ptx`, `<stdin>`, or `libk.so[2:sm_90]` for a binary's second module. */
  readonly name: string;
  /** The path of the file that contains the module. */
  readonly file: string;
  /** True if the module was extracted from a container, such as a binary or a dump. */
  readonly isEmbedded: boolean;
  /** The target that the container records for the module. */
  readonly embeddedTarget?: string;
}

/** A module that has been located but not decoded. */
export interface ModuleSource {
  readonly name: string;
  readonly file: string;
  /** Absent for a plain text file. `number` is 1-based. */
  readonly container?: { readonly number: number; readonly module: EmbeddedModule };
  readText(): DecodedText;
}

/** Called with each additional file that is read: the members of a thin archive. */
type InputListener = (path: string) => void;

const SPIRV_MAGIC = ['03022307', '07230203'];

export const EMPTY_TEXT: DecodedText = { text: '', encoding: 'utf-8' };

export function toInput({ name, file, container }: ModuleSource, content = EMPTY_TEXT): Input {
  return {
    name,
    file,
    ...content,
    isEmbedded: container !== undefined,
    embeddedTarget: container?.module.target,
  };
}

export function* iterateModules(
  inputFile: InputFile,
  onInput: InputListener,
): Generator<ModuleSource> {
  const { path: file, isHostSource, isOptional, isInDirectory } = inputFile;
  const bytes = readBytes(inputFile);
  const kind = isHostSource && isInDirectory ? undefined : detectContainer(bytes);
  const isText = kind === undefined || (isHostSource && kind === 'source');
  const readText = () => {
    const content = decodeText(bytes);
    if (kind === undefined && !inputFile.bytes) releaseBytes(bytes);
    return content;
  };
  if (isText && !isOptional) yield { name: file, file, readText };
  if (kind === undefined) return;

  const readFile = (memberPath: string) => {
    const path = resolve(dirname(tryRealPath(file)), memberPath);
    onInput(path);
    return readThinMember(path);
  };
  let number = 0;
  try {
    for (const module of findModules(bytes, { readFile })) {
      const member = module.member === undefined ? '' : `(${module.member.replace(/\n/g, ' ')})`;
      const name = `${file}${member}[${++number}:${module.target}]`;
      const readText = () => ({ ...EMPTY_TEXT, text: module.text() });
      yield { name, file, container: { number, module }, readText };
    }
  } catch (error) {
    const hasNoPtx = error instanceof FatbinError && error.code === 'no-ptx';
    if (
      hasNoPtx &&
      !isOptional &&
      SPIRV_MAGIC.includes(Buffer.from(bytes.subarray(0, 4)).toString('hex'))
    ) {
      throw new InputError('the file is SPIR-V, not PTX; `ptxkit spirv` disassembles it');
    }
    if (!(hasNoPtx && (isOptional || isText))) throw error;
  }
}

/** Throws a `FatbinError`, so that the archive's other members are still read. */
function readThinMember(path: string): Uint8Array {
  try {
    // The path comes from the archive, and reading a pipe or a terminal would block.
    if (!statSync(path).isFile()) throw new InputError('not a regular file');
    return readInputFile(path);
  } catch (error) {
    throw new FatbinError(
      'damaged',
      `cannot read this member of a thin archive: ${describeError(error)}`,
    );
  }
}

/**
 * Reads every module that a path, directory, glob or `-` specifies.
 *
 * @throws {UsageError} If a module cannot be read, or if there is none.
 */
export async function readInputs(arg: string, session: Session): Promise<Input[]> {
  const inputs = (await findFiles([arg], session)).flatMap((file) => readModules(file, session));
  if (inputs.length === 0) throw new UsageError(`${arg}: no file contains PTX`);
  for (const { name, text } of inputs)
    readOrThrow(name, () => assertFitsInHeap([text], DEFAULT_HEAP_USAGE));
  return inputs;
}

/** @throws {UsageError} If a module of `file` cannot be read. */
export function readModules(file: InputFile, session: Session): Input[] {
  const onInput = (path: string) => session.registerInput(path);
  const sources = readOrThrow(file.path, () => [...iterateModules(file, onInput)]);
  return sources.map((source) => toInput(source, readOrThrow(source.name, source.readText)));
}

/**
 * Reads the bytes of every file that a path, glob or `-` specifies.
 *
 * @throws {UsageError} If a file cannot be read.
 */
export async function readFiles(arg: string, session: Session) {
  return (await findFiles([arg], session)).map((file) => ({
    name: file.path,
    bytes: readOrThrow(file.path, () => readBytes(file)),
  }));
}

function readBytes({ path, bytes, errorMessage }: InputFile): Uint8Array {
  if (errorMessage) throw new InputError(errorMessage);
  return bytes ?? readInputFile(path);
}

function readOrThrow<T>(name: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new UsageError(`${name}: ${describeError(error)}`, { cause: error });
  }
}
