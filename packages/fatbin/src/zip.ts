import crc32 from 'crc-32';
import { unzipSync, type UnzipFileInfo } from 'fflate/browser';
import { ByteReader, decodeBytes, hasPrefix } from './bytes.ts';
import { createDamagedError, FatbinError, runDecoder } from './error.ts';
import { assertMemberSize, type DecompressionBudget } from './limits.ts';
import type { Member } from './module.ts';

const DESCRIPTION = 'the zip file';
const END_RECORD = 'PK\x05\x06';
const END_RECORD_SIZE = 22;
const ZIP64_LOCATOR = 'PK\x06\x07';
const ZIP64_LOCATOR_SIZE = 20;
const ENCRYPTED_FLAG = 1;
const Method = { stored: 0, deflate: 8 } as const;
/** The library reads the whole directory on each call, so members are extracted in batches. */
const MIN_BATCH_SIZE = 64 << 20;
const MAX_NAME_REPETITIONS = 64;

interface ZipEntry extends UnzipFileInfo {
  readonly index: number;
  readonly checksum: number;
  readonly isEncrypted: boolean;
}

/** An executable jar or a Python zipapp starts with a script, so the end is tested too. */
export function isZip(bytes: Uint8Array): boolean {
  return (
    hasPrefix(bytes, 'PK\x03\x04') || hasPrefix(bytes, END_RECORD, bytes.length - END_RECORD_SIZE)
  );
}

export function* listZipMembers(bytes: Uint8Array, budget: DecompressionBudget): Generator<Member> {
  const entries = readDirectory(bytes);
  for (const { originalSize } of entries) {
    assertMemberSize(originalSize);
    budget.reserveBytes(originalSize);
  }
  for (const batch of createBatches(entries)) {
    const contents = extractEntries(bytes, batch);
    for (const entry of batch) {
      const isDeflated = entry.compression === Method.deflate;
      yield {
        name: entry.name,
        isDeflated,
        readBytes: () => verifyEntry(entry, contents.get(entry)),
      };
    }
  }
}

function runUnzip(bytes: Uint8Array, filter: (file: UnzipFileInfo, index: number) => boolean) {
  let index = 0;
  return runDecoder(DESCRIPTION, () =>
    unzipSync(bytes, {
      filter: (file) => filter(file, index++),
      // Info-ZIP writes UTF-8 names without setting the flag for them.
      filenameDecoder: (name) => decodeBytes(name),
    }),
  );
}

/** The library exposes neither checksums nor flags, so they are read from each directory record. */
function readDirectory(bytes: Uint8Array): ZipEntry[] {
  const reader = new ByteReader(bytes, DESCRIPTION);
  const entries: ZipEntry[] = [];
  let offset: number | undefined;
  runUnzip(bytes, (file, index) => {
    const record = (offset ??= findDirectory(reader));
    if (!hasPrefix(bytes, 'PK\x01\x02', record)) throw createDamagedError(DESCRIPTION);
    const isEncrypted = (reader.readUnsigned(record + 8, 2) & ENCRYPTED_FLAG) !== 0;
    entries.push({ ...file, index, isEncrypted, checksum: reader.readUnsigned(record + 16, 4) });
    // The name, the extra field and the comment follow the 46 bytes of fixed fields.
    offset = [28, 30, 32].reduce(
      (end, field) => end + reader.readUnsigned(record + field, 2),
      record + 46,
    );
    return false;
  });
  return entries;
}

function findDirectory(reader: ByteReader): number {
  let endOffset = reader.bytes.length - END_RECORD_SIZE;
  while (endOffset > 0 && !hasPrefix(reader.bytes, END_RECORD, endOffset)) endOffset--;
  const locatorOffset = endOffset - ZIP64_LOCATOR_SIZE;
  return hasPrefix(reader.bytes, ZIP64_LOCATOR, locatorOffset)
    ? reader.readUnsigned(reader.readUnsigned(locatorOffset + 8, 8) + 48, 8)
    : reader.readUnsigned(endOffset + 16, 4);
}

function* createBatches(entries: readonly ZipEntry[]): Generator<ZipEntry[]> {
  let batch: ZipEntry[] = [];
  let batchSize = 0;
  for (const entry of entries) {
    batch.push(entry);
    batchSize += entry.originalSize;
    if (batchSize < MIN_BATCH_SIZE) continue;
    yield batch;
    batch = [];
    batchSize = 0;
  }
  yield batch;
}

/** The library returns files by name, so each repetition of a name requires another call. */
function extractEntries(bytes: Uint8Array, batch: readonly ZipEntry[]) {
  const contents = new Map<ZipEntry, Uint8Array | undefined>();
  const groups = [...Map.groupBy(batch.filter(isSupported), ({ name }) => name).values()];
  if (groups.some(({ length }) => length > MAX_NAME_REPETITIONS)) {
    const message = `more than the limit of ${MAX_NAME_REPETITIONS} zip members have the same name`;
    throw new FatbinError('too-large', message);
  }
  for (let repetition = 0; ; repetition++) {
    const entries = groups.flatMap((group) => group[repetition] ?? []);
    if (entries.length === 0) return contents;
    const indexes = new Set(entries.map(({ index }) => index));
    const files = runUnzip(bytes, (_, index) => indexes.has(index));
    for (const entry of entries) contents.set(entry, files[entry.name]);
  }
}

function isSupported({ isEncrypted, compression }: ZipEntry): boolean {
  return !isEncrypted && (compression === Method.stored || compression === Method.deflate);
}

function verifyEntry(entry: ZipEntry, data: Uint8Array | undefined): Uint8Array {
  if (entry.isEncrypted) throw new FatbinError('unsupported', 'the file is encrypted');
  if (!data) {
    const message = `zip compression method ${entry.compression} is not supported; only deflate is`;
    throw new FatbinError('unsupported', message);
  }
  if (crc32.buf(data) >>> 0 !== entry.checksum) throw createDamagedError('the file');
  return data;
}
