import { decodeSingleByte, hasPrefix } from './bytes.ts';
import { FATBIN_SIGNATURE, isPlausibleFatbin, readFatbin } from './fatbin.ts';
import { assertModuleSize } from './limits.ts';
import { findModuleRanges } from './module-range.ts';
import { createTextModule, type Entry } from './module.ts';

const VERSION_SIGNATURE = '.version';
const SIGNATURE_LENGTH = 8;
/** Every 8-byte signature contains one of the 4-byte words that are read at this interval. */
const STRIDE = 5;
const HASH_MULTIPLIER = 0x9e3779b1;
const HASH_SHIFT = 22;

/** Finds the fatbins and the PTX text in arbitrary data, in file order. */
export function* scanBytes(bytes: Uint8Array): Generator<Entry> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let scannedEnd = 0;
  for (let offset = findSignature(bytes, view, 0); offset >= 0;) {
    let nextOffset = offset + SIGNATURE_LENGTH;
    if (hasPrefix(bytes, FATBIN_SIGNATURE, offset)) {
      // Programs that read fatbins contain the signature as a constant.
      if (isPlausibleFatbin(bytes, offset))
        scannedEnd = nextOffset = yield* readFatbin(bytes, offset);
    } else if (isWhitespace(bytes[nextOffset] ?? 0)) {
      let start = offset;
      while (start > scannedEnd && isTextByte(bytes[start - 1]!)) start--;
      scannedEnd = nextOffset = findTextEnd(bytes, offset);
      yield* scanText(bytes.subarray(start, scannedEnd));
    }
    offset = findSignature(bytes, view, nextOffset);
  }
}

function* scanText(bytes: Uint8Array): Generator<Entry> {
  assertModuleSize(bytes.length);
  for (const range of findModuleRanges(decodeSingleByte(bytes))) {
    if (range.isFragment) yield { kind: 'fragments of PTX text', target: range.target };
    else yield createTextModule(bytes.subarray(range.start, range.end), range);
  }
}

let signatureWords: Int32Array | undefined;

/** Returns the offset of the first signature at or after `start`, or -1. */
function findSignature(bytes: Uint8Array, view: DataView, start: number): number {
  const words = (signatureWords ??= createSignatureTable());
  for (let offset = start; (offset = findWord(view, offset, words)) >= 0; offset += STRIDE) {
    for (let candidate = Math.max(start, offset - STRIDE + 1); candidate <= offset; candidate++) {
      if (hasPrefix(bytes, VERSION_SIGNATURE, candidate)) return candidate;
      if (hasPrefix(bytes, FATBIN_SIGNATURE, candidate)) return candidate;
    }
  }
  return -1;
}

/** The hot loop. Bundlers turn top-level constants into variables, so it reads none per iteration. */
function findWord(view: DataView, start: number, words: Int32Array): number {
  const [stride, multiplier, shift] = [STRIDE | 0, HASH_MULTIPLIER | 0, HASH_SHIFT | 0];
  const lastOffset = view.byteLength - 4;
  for (let offset = start; offset <= lastOffset; offset += stride) {
    const word = view.getInt32(offset, true);
    if (words[Math.imul(word, multiplier) >>> shift] === word) return offset;
  }
  return -1;
}

/** Returns a perfect hash table of the 4-byte words in the signatures. */
function createSignatureTable(): Int32Array {
  const words = [VERSION_SIGNATURE, FATBIN_SIGNATURE].flatMap((signature) => {
    const view = new DataView(
      Uint8Array.from(signature, (character) => character.charCodeAt(0)).buffer,
    );
    return Array.from({ length: STRIDE }, (_, offset) => view.getInt32(offset, true));
  });
  // An empty slot must not be 0, the most frequent word in a binary.
  const table = new Int32Array(2 ** (32 - HASH_SHIFT)).fill(words[0]!);
  for (const word of words) table[Math.imul(word, HASH_MULTIPLIER) >>> HASH_SHIFT] = word;
  return table;
}

function findTextEnd(bytes: Uint8Array, start: number): number {
  let end = start;
  while (end < bytes.length && isTextByte(bytes[end]!)) end++;
  // The first four bytes of a fatbin are not control characters.
  return hasPrefix(bytes, FATBIN_SIGNATURE, end - 4) ? end - 4 : end;
}

function isTextByte(byte: number): boolean {
  return byte >= 0x20 || isWhitespace(byte);
}

function isWhitespace(byte: number): boolean {
  return byte === 0x20 || (byte >= 0x09 && byte <= 0x0d);
}
