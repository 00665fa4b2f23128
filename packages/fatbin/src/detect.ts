import { isArchive } from './archive.ts';
import { decodeBytes, encodeUtf8, hasPrefix } from './bytes.ts';
import { isDump } from './dump.ts';
import { isElf } from './elf.ts';
import { isFatbin } from './fatbin.ts';
import { isGzip } from './gzip.ts';
import { maxModuleSize } from './limits.ts';
import { startsWithVersion } from './module-range.ts';
import { isTar } from './tar.ts';
import { getUtf16Encoding, isText } from './text.ts';
import { isZip } from './zip.ts';

/**
 * The formats that can contain PTX modules. `pe` is a Windows executable or DLL, `dump` is the
 * output of `cuobjdump -ptx`, `source` is source code with an embedded module, and `binary` is any
 * other file that is not text.
 */
export type ContainerKind =
  'fatbin' | 'elf' | 'pe' | 'archive' | 'zip' | 'gzip' | 'tar' | 'dump' | 'source' | 'binary';

/** `ptx` starts with `.version`; `text` is any other text. */
export type FileFormat = Exclude<ContainerKind, 'source'> | 'ptx' | 'text';

/** The number of leading bytes that are searched for a module's header. */
const HEAD_SIZE = 1 << 16;

export function detectFormat(bytes: Uint8Array): FileFormat {
  if (isFatbin(bytes)) return 'fatbin';
  if (isElf(bytes)) return 'elf';
  if (isArchive(bytes)) return 'archive';
  if (isGzip(bytes)) return 'gzip';
  if (isTar(bytes)) return 'tar';
  if (startsWithVersion(decodeHead(bytes))) return 'ptx';
  if (hasPrefix(bytes, 'MZ') && !isText(bytes)) return 'pe';
  if (isZip(bytes)) return 'zip';
  const content = transcodeUtf16(bytes);
  if (!isText(content)) return 'binary';
  return isDump(content) ? 'dump' : 'text';
}

export function decodeHead(bytes: Uint8Array): string {
  return decodeBytes(bytes.subarray(0, HEAD_SIZE), getUtf16Encoding(bytes));
}

/** Converts UTF-16 to UTF-8, and returns any other data unmodified. */
export function transcodeUtf16(bytes: Uint8Array): Uint8Array {
  const encoding = getUtf16Encoding(bytes);
  if (!encoding || bytes.length > maxModuleSize) return bytes;
  return encodeUtf8(decodeBytes(bytes, encoding));
}
