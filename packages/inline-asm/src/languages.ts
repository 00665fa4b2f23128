import type { HostLanguage } from './types.ts';

/** The file extensions of each host language, with the dot. */
export const hostExtensions: Readonly<Record<HostLanguage, readonly string[]>> = {
  cuda: [
    '.cu',
    '.cuh',
    '.c',
    '.cc',
    '.cpp',
    '.cxx',
    '.c++',
    '.h',
    '.hh',
    '.hpp',
    '.hxx',
    '.h++',
    '.inl',
    '.inc',
    '.ipp',
    '.tpp',
    '.tcc',
    '.cuinl',
  ],
  rust: ['.rs'],
  python: ['.py'],
};

const LANGUAGES = ['cuda', 'rust', 'python'] as const;

/** Returns the host language that the extension of `path` denotes, if any. */
export function getHostLanguage(path: string): HostLanguage | undefined {
  const extension = path.slice(path.lastIndexOf('.')).toLowerCase();
  return LANGUAGES.find((language) => hostExtensions[language].includes(extension));
}

/** Detects the host language of text without a file name. Returns `undefined` for PTX. */
export function detectHostLanguage(text: string): HostLanguage | undefined {
  if (/^(?:\s|\/\/.*\n)*\.(?:version|target)\s/.test(text)) return undefined;
  if (/\b(?:global_)?asm!|^[ \t]*(?:pub )?(?:unsafe )?fn \w+/m.test(text)) return 'rust';
  if (/\binline_asm\w*\(|^[ \t]*def \w+\(|^(?:from \S+ )?import \w/m.test(text)) return 'python';
  const cudaPattern =
    /\b(?:__)?asm(?:__)?\s*(?:\w+\s*)?\(\s*R?"|^[^/\n]*\b__(?:global|device)__\s|^#include\s*</m;
  return cudaPattern.test(text) ? 'cuda' : undefined;
}
