import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import type { InputKind, Seed } from './seeds.ts';

/** Returns an integer in the range [0, `bound`). */
type RandomSource = (bound: number) => number;
type Edit = (bytes: Uint8Array, random: RandomSource, donor: Uint8Array) => Uint8Array;

const WEIGHTED_KINDS: readonly InputKind[] = [
  'text',
  'text',
  'text',
  'text',
  'text',
  'container',
  'container',
  'container',
  'source',
  'spirv',
];

// prettier-ignore
const FRAGMENTS = [
  ...'{}[]()<>,;:.@!|+-*/%"#$_0\n\r\t\0 ', '/*', '*/', '//', '\r\n', '\ufeff', '\u00e9', '\u{1f600}', '\x1b',
  '__proto__', 'constructor', '.constructor', '0x', '0f', '1e999', '18446744073709551616', '4294967295', '::',
  '\n#line 1 "a"\n', '@@DWARF', '.reg ', '.func ', '.entry ', '.section ', 'L: ', '<99999999>', '[]',
].map((text) => Buffer.from(text));

const BOUNDARY_WORDS = [0, 1, 0x7fff, 0xffff, 0x10000, 0x7fffffff, 0x80000000, 0xffffffff];

const pickRandom = <T>(list: readonly T[], random: RandomSource) => list[random(list.length)]!;

function spliceBytes(
  bytes: Uint8Array,
  offset: number,
  removedLength: number,
  inserted: ArrayLike<number> = [],
) {
  return Buffer.concat([
    bytes.subarray(0, offset),
    Uint8Array.from(inserted),
    bytes.subarray(offset + removedLength),
  ]);
}

function pickRange(bytes: Uint8Array, random: RandomSource): Uint8Array {
  const start = random(bytes.length);
  return bytes.subarray(start, start + 1 + random(1 << random(9)));
}

/** Returns the offset and the length of a random match of `pattern`. */
function pickMatch(bytes: Uint8Array, pattern: RegExp, random: RandomSource): [number, number] {
  const matches = [...Buffer.from(bytes).toString('latin1').matchAll(pattern)];
  const match = matches[random(matches.length)];
  return [match?.index ?? 0, match?.[0].length ?? 0];
}

const createExchangeEdit =
  (pattern: RegExp): Edit =>
  (bytes, random, donor) => {
    const [start, length] = pickMatch(donor, pattern, random);
    return spliceBytes(
      bytes,
      ...pickMatch(bytes, pattern, random),
      donor.subarray(start, start + length),
    );
  };

const flipBit: Edit = (bytes, random) => {
  const offset = random(bytes.length);
  return spliceBytes(bytes, offset, 1, [(bytes[offset] ?? 0) ^ (1 << random(8))]);
};
const setWord: Edit = (bytes, random) => {
  const word = new Uint8Array(Uint32Array.of(pickRandom(BOUNDARY_WORDS, random)).buffer);
  return spliceBytes(bytes, random(bytes.length >> 2) << 2, 4, word);
};
const overwriteRange: Edit = (bytes, random, donor) => {
  const inserted = pickRange(donor, random);
  return spliceBytes(bytes, random(bytes.length), inserted.length, inserted);
};
const deleteRange: Edit = (bytes, random) =>
  spliceBytes(bytes, random(bytes.length), 1 + random(1 << random(8)));
const truncateBytes: Edit = (bytes, random) => bytes.subarray(0, random(bytes.length));
const insertRange: Edit = (bytes, random, donor) =>
  spliceBytes(bytes, random(bytes.length), 0, pickRange(donor, random));
const insertFragment: Edit = (bytes, random) =>
  spliceBytes(bytes, random(bytes.length), 0, pickRandom(FRAGMENTS, random));
/** Each replaces a token by one of the same kind, so that the text usually still parses. */
const EXCHANGES = [
  /%\w+/g,
  /\b\d\w*/g,
  /(?<=\w)\.\w+/g,
  /(?<=\t)[a-z][\w.:]*/g,
  /\t.*;\n/g,
  /[%$]?\w+/g,
].map(createExchangeEdit);

const COMMON_EDITS = [flipBit, overwriteRange, deleteRange, truncateBytes, insertRange];
const TEXT_EDITS = [...COMMON_EDITS, insertFragment, insertFragment, ...EXCHANGES, ...EXCHANGES];
/** Length-preserving edits are more frequent: they keep the offsets of inner structures valid. */
const BINARY_EDITS = [
  ...COMMON_EDITS,
  flipBit,
  flipBit,
  flipBit,
  overwriteRange,
  setWord,
  setWord,
  setWord,
];

/** Returns the input at `index` of the run with `seed`. */
export function createMutant(seeds: Record<InputKind, Seed[]>, seed: number, index: number): Seed {
  const entropy = createHash('shake128', { outputLength: 256 }).update(`${seed}:${index}`).digest();
  let usedWordCount = 0;
  const random: RandomSource = (bound) =>
    entropy.readUInt32LE(4 * usedWordCount++) % Math.max(bound, 1);

  const kind = pickRandom(WEIGHTED_KINDS, random);
  let { bytes } = pickRandom(seeds[kind], random);
  for (let editCount = 1 + random(1 + random(4)); editCount > 0; editCount--) {
    const edit = pickRandom(
      kind === 'text' || kind === 'source' ? TEXT_EDITS : BINARY_EDITS,
      random,
    );
    bytes = edit(bytes, random, pickRandom(seeds[kind], random).bytes);
  }
  // Editing compressed data only fails its checksum, so some inputs are compressed afterwards.
  return { kind, bytes: kind === 'container' && random(8) === 0 ? gzipSync(bytes) : bytes };
}
