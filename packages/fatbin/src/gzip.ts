import crc32 from 'crc-32';
import { Gunzip } from 'fflate/browser';
import { ByteReader, concatenateBytes, hasPrefix } from './bytes.ts';
import { createDamagedError, runDecoder } from './error.ts';
import { assertMemberSize, type DecompressionBudget } from './limits.ts';

/** A CRC-32 and the size modulo 2^32 end each member of a gzip file. */
const TRAILER_SIZE = 8;
/** The limits are checked after each chunk, which expands to at most 64 MB. */
const CHUNK_SIZE = 1 << 16;
const MAX_DEFLATE_RATIO = 1032;

export function isGzip(bytes: Uint8Array): boolean {
  return hasPrefix(bytes, '\x1f\x8b\x08');
}

export function decompressGzip(bytes: Uint8Array, budget: DecompressionBudget): Uint8Array {
  const reader = new ByteReader(bytes, 'the gzip file');
  const statedSize = reader.readUnsigned(bytes.length - 4, 4);
  // The last bytes of a truncated file are arbitrary, so the size is used only to reject a bomb.
  const ratio = statedSize / bytes.length;
  if (ratio > MAX_DEFLATE_RATIO / 10 && ratio <= MAX_DEFLATE_RATIO) assertMemberSize(statedSize);

  const chunks: Uint8Array[] = [];
  let size = 0;
  let checksum = 0;
  const verifyTrailer = (endOffset: number) => {
    const expectedChecksum = reader.readUnsigned(endOffset - TRAILER_SIZE, 4);
    if (checksum >>> 0 !== expectedChecksum) throw createDamagedError(reader.description);
    checksum = 0;
  };
  const stream = new Gunzip((chunk) => {
    assertMemberSize((size += chunk.length));
    budget.reserveBytes(chunk.length);
    checksum = crc32.buf(chunk, checksum);
    chunks.push(chunk);
  });
  stream.onmember = verifyTrailer;
  runDecoder(reader.description, () => {
    for (let offset = 0; offset < bytes.length; offset += CHUNK_SIZE) {
      stream.push(bytes.subarray(offset, offset + CHUNK_SIZE), offset + CHUNK_SIZE >= bytes.length);
    }
  });
  verifyTrailer(bytes.length);
  return concatenateBytes(chunks);
}
