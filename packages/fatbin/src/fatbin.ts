import { ByteReader, hasPrefix, sliceBefore } from './bytes.ts';
import { decompressPayload } from './decompress.ts';
import { createDamagedError, FatbinError } from './error.ts';
import type { Compression, Entry } from './module.ts';
import { decodeText } from './text.ts';

const MAGIC = '\x50\xed\x55\xba';
/** The magic number, format version 1 and a header size of 16. */
export const FATBIN_SIGNATURE = `${MAGIC}\x01\x00\x10\x00`;

const HEADER_SIZE = 16;
const MIN_ENTRY_HEADER_SIZE = 48;
const MAX_ENTRY_KIND = 0xff;
const HeaderOffset = { headerSize: 6, size: 8 } as const;
const EntryOffset = {
  kind: 0,
  headerSize: 4,
  size: 8,
  compressedSize: 16,
  minorVersion: 24,
  majorVersion: 26,
  architecture: 28,
  flags: 40,
  decompressedSize: 56,
} as const;

const EntryKind = { ptx: 1, cubin: 2, nvvm: 8 } as const;
const EntryFlag = {
  zlib: 0x1000,
  lz4: 0x2000,
  zstd: 0x8000,
  obfuscated: 0x10000,
  architectureSpecific: 0x100000,
  familySpecific: 0x200000,
} as const;

export function isFatbin(bytes: Uint8Array): boolean {
  return hasPrefix(bytes, MAGIC);
}

/** Returns true if the header at `offset` is followed by an entry that fits its stated size. */
export function isPlausibleFatbin(bytes: Uint8Array, offset: number): boolean {
  const entryOffset = offset + HEADER_SIZE;
  if (entryOffset + MIN_ENTRY_HEADER_SIZE > bytes.length) return false;
  const reader = new ByteReader(bytes, 'the fatbin');
  const kind = reader.readUnsigned(entryOffset + EntryOffset.kind, 2);
  const headerSize = reader.readUnsigned(entryOffset + EntryOffset.headerSize, 4);
  const entrySize = headerSize + reader.readUnsigned(entryOffset + EntryOffset.size, 8);
  const size = reader.readUnsigned(offset + HeaderOffset.size, 8);
  const isKnownKind = kind > 0 && kind <= MAX_ENTRY_KIND;
  return isKnownKind && headerSize >= MIN_ENTRY_HEADER_SIZE && entrySize <= size && size < 2 ** 32;
}

/** Reads consecutive fatbins, which a linker pads with zeros. */
export function* readFatbinSequence(bytes: Uint8Array): Generator<Entry> {
  for (let offset = 0; offset < bytes.length;) {
    offset = bytes[offset] === 0 ? offset + 1 : yield* readFatbin(bytes, offset);
  }
}

/** Yields the entries of the fatbin at `start`, and returns its end offset. */
export function* readFatbin(bytes: Uint8Array, start: number): Generator<Entry, number> {
  const reader = new ByteReader(bytes, 'the fatbin');
  const headerSize = reader.readUnsigned(start + HeaderOffset.headerSize, 2);
  if (!hasPrefix(bytes, MAGIC, start) || headerSize < HEADER_SIZE) {
    throw createDamagedError(reader.description);
  }
  const end = start + headerSize + reader.readUnsigned(start + HeaderOffset.size, 8);
  for (let offset = start + headerSize; offset < end;) {
    const header = reader.readBytes(
      offset,
      reader.readUnsigned(offset + EntryOffset.headerSize, 4),
    );
    const size = reader.readUnsigned(offset + EntryOffset.size, 8);
    const data = reader.readBytes(offset + header.length, size);
    offset += header.length + data.length;
    if (header.length < MIN_ENTRY_HEADER_SIZE || offset > end) {
      throw createDamagedError(reader.description);
    }
    yield readEntry(new ByteReader(header, reader.description), data);
  }
  return end;
}

function readEntry(header: ByteReader, data: Uint8Array): Entry {
  const kind = header.readUnsigned(EntryOffset.kind, 2);
  const flags = header.readUnsigned(EntryOffset.flags, 4);
  const suffix =
    flags & EntryFlag.architectureSpecific ? 'a' : flags & EntryFlag.familySpecific ? 'f' : '';
  const target = `sm_${header.readUnsigned(EntryOffset.architecture, 4)}${suffix}`;
  if (kind === EntryKind.cubin) return { kind: 'machine code', target };
  if (kind === EntryKind.nvvm) return { kind: 'NVVM IR', target };
  if (kind !== EntryKind.ptx) return { kind: 'unknown device code', target };

  const compression = flags & EntryFlag.zstd ? 'zstd' : flags & EntryFlag.lz4 ? 'lz4' : 'none';
  const major = header.readUnsigned(EntryOffset.majorVersion, 2);
  const version = `${major}.${header.readUnsigned(EntryOffset.minorVersion, 2)}`;
  const text = () => readText(header, data, compression);
  return { target, version, member: undefined, compression, text };
}

function readText(
  header: ByteReader,
  data: Uint8Array,
  compression: Exclude<Compression, 'deflate'>,
): string {
  const flags = header.readUnsigned(EntryOffset.flags, 4);
  if (flags & EntryFlag.obfuscated)
    throw new FatbinError('unsupported', 'the module is obfuscated');
  if (flags & EntryFlag.zlib) {
    throw new FatbinError('unsupported', 'the module is compressed with neither LZ4 nor zstd');
  }
  let paddedText = data;
  if (compression !== 'none') {
    const compressedSize = header.readUnsigned(EntryOffset.compressedSize, 4);
    const size = header.readUnsigned(EntryOffset.decompressedSize, 8);
    const compressedData = new ByteReader(data, 'the module').readBytes(0, compressedSize);
    paddedText = decompressPayload(compression, compressedData, size);
  }
  const text = sliceBefore(paddedText, 0);
  // Any other byte after the first NUL is text that would be dropped.
  if (paddedText.subarray(text.length).some((byte) => byte !== 0)) {
    throw createDamagedError('the module');
  }
  return decodeText(text).text;
}
