import { readFileSync, statSync } from 'node:fs';
import { getHostLanguage, type HeaderOptions, type HostLanguage } from '@ptx/inline-asm';
import { URI } from 'vscode-uri';

const LANGUAGES_BY_ID = new Map<string, HostLanguage>([
  ['cuda', 'cuda'],
  ['cuda-cpp', 'cuda'],
  ['cpp', 'cuda'],
  ['c', 'cuda'],
  ['rust', 'rust'],
  ['python', 'python'],
]);

/** Returns the language of a file with inline assembly, or `undefined` for a PTX file. */
export function getFileLanguage(uri: string, languageId: string): HostLanguage | undefined {
  return languageId === 'ptx'
    ? undefined
    : (LANGUAGES_BY_ID.get(languageId) ?? getHostLanguage(uri));
}

/** Returns the options that resolve macros from the headers beside a saved file. */
export function getHeaderOptions(uri: string): HeaderOptions {
  const { scheme, fsPath } = URI.parse(uri);
  return scheme === 'file' ? { path: fsPath, readFile: readHeader } : {};
}

function readHeader(path: string): string | undefined {
  try {
    return statSync(path).isFile() ? readFileSync(path, 'utf8') : undefined;
  } catch {
    return undefined;
  }
}
