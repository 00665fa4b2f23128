import { decompress as decompressZstd } from 'fzstd';
import lz4 from 'lz4js';
import { ByteReader } from './bytes.ts';
import { createDamagedError, FatbinError } from './error.ts';
import { assertModuleSize } from './limits.ts';

/** Marks unwritten output: a module ends with a NUL. */
const SENTINEL_BYTE = 0xff;

/** fzstd can misread a match at a greater distance. nvcc uses at most 8 MB. */
const MAX_WINDOW_SIZE = 2 ** 25;

/** Decompresses into exactly `size` bytes, so that `data` cannot control the allocation. */
export function decompressPayload(
  method: 'lz4' | 'zstd',
  data: Uint8Array,
  size: number,
): Uint8Array {
  assertModuleSize(size);
  const output = new Uint8Array(size);
  const isComplete =
    method === 'lz4' ? tryDecompressLz4(data, output) : tryDecompressZstd(data, output);
  if (!isComplete) throw createDamagedError(`the module's ${method} data`);
  return output;
}

function tryDecompressLz4(data: Uint8Array, output: Uint8Array): boolean {
  return lz4.decompressBlock(data, output, 0, data.length, 0) === output.length;
}

function tryDecompressZstd(data: Uint8Array, output: Uint8Array): boolean {
  const { size = output.length, window = size } = readZstdHeader(data);
  if (Math.min(size, window, output.length) > MAX_WINDOW_SIZE) {
    throw new FatbinError('unsupported', 'the module needs a zstd window of more than 32 MB');
  }
  // fzstd does not report an output buffer that is too short or too long.
  if (size !== output.length) return false;
  output.fill(SENTINEL_BYTE, -1);
  try {
    decompressZstd(data, output);
  } catch {
    return false;
  }
  return output.at(-1) !== SENTINEL_BYTE;
}

/** Returns the optional content size and window size of a frame (RFC 8878, 3.1.1.1). */
function readZstdHeader(data: Uint8Array): { size?: number; window?: number } {
  const [descriptor = 0, windowDescriptor = 0] = data.subarray(4, 6);
  const isSingleSegment = (descriptor & 0x20) !== 0;
  const offset = (isSingleSegment ? 5 : 6) + [0, 1, 2, 4][descriptor & 3]!;
  const width = ([0, 2, 4, 8] as const)[descriptor >> 6]!;
  const window = isSingleSegment
    ? undefined
    : 2 ** (10 + (windowDescriptor >> 3)) * (1 + (windowDescriptor & 7) / 8);
  if (width === 0) return { size: isSingleSegment ? data[offset] : undefined, window };
  const size =
    new ByteReader(data, 'the module').readUnsigned(offset, width) + (width === 2 ? 256 : 0);
  return { size, window };
}
