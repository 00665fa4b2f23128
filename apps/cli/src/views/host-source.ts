import { detectHostLanguage, getHostLanguage, type HostLanguage } from '@ptx/inline-asm';
import type { Input } from '../framework/index.ts';

/** Returns the language of a CUDA C++, Rust or Python input, or `undefined` for PTX. */
export function getInputLanguage({ file, text, isEmbedded }: Input): HostLanguage | undefined {
  if (isEmbedded || /\.ptx$/i.test(file)) return undefined;
  return getHostLanguage(file) ?? detectHostLanguage(text);
}
