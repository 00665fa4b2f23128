import { Reader } from './reader.ts';

let retainedReader: Reader | undefined;

/**
 * Retains one empty `Reader`. If a major collection finds no instance alive, V8 discards the hidden
 * class and all optimized code that depends on it, and the next parse is several times slower.
 */
export function retainReaderClass(): void {
  retainedReader ??= new Reader('');
}
