import type { Extension } from '@codemirror/state';
import type { HostLanguage } from '@ptx/inline-asm';

interface HostLanguageSupport {
  readonly fileName: string;
  /** Loads the grammar on demand, because PTX does not need it. */
  loadExtension(): Promise<Extension>;
}

export const hostLanguages: Record<HostLanguage, HostLanguageSupport> = {
  cuda: {
    fileName: 'source.cu',
    loadExtension: async () => (await import('@codemirror/lang-cpp')).cpp(),
  },
  rust: {
    fileName: 'source.rs',
    loadExtension: async () => (await import('@codemirror/lang-rust')).rust(),
  },
  python: {
    fileName: 'source.py',
    loadExtension: async () => (await import('@codemirror/lang-python')).python(),
  },
};
