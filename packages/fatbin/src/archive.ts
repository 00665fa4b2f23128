import { ByteReader, decodeBytes, hasPrefix, sliceBefore } from './bytes.ts';
import { createDamagedError, FatbinError } from './error.ts';
import type { Member } from './module.ts';

const MAGIC = '!<arch>\n';
const THIN_MAGIC = '!<thin>\n';
const HEADER_SIZE = 60;
const MAX_NAME_LENGTH = 4096;
/** The symbol tables and the table of long names, which even a thin archive stores. */
const TABLE_NAME = /^\/(\/|SYM64\/|<\w+>\/)?$/;

export function isArchive(bytes: Uint8Array): boolean {
  return hasPrefix(bytes, MAGIC) || hasPrefix(bytes, THIN_MAGIC);
}

/** Lists a GNU, BSD or Microsoft archive. `readFile` loads the members of a thin archive. */
export function* listArchiveMembers(
  bytes: Uint8Array,
  readFile: ((path: string) => Uint8Array) | undefined,
): Generator<Member> {
  const isThin = hasPrefix(bytes, THIN_MAGIC);
  if (isThin && !readFile) {
    const message = 'a thin archive contains only the paths of its members; open those files';
    throw new FatbinError('unsupported', message);
  }
  const reader = new ByteReader(bytes, 'the archive');
  let longNames: Uint8Array = new Uint8Array();
  let lastFile: { path: string; bytes: Uint8Array } | undefined;

  /** A thin archive refers to a member of a regular archive by its offset in that archive. */
  function readExternalMember(path: string, headerOffset: string | undefined): Uint8Array {
    if (lastFile?.path !== path) lastFile = { path, bytes: readFile!(path) };
    if (headerOffset === undefined) return lastFile.bytes;
    const externalReader = new ByteReader(lastFile.bytes, reader.description);
    const { size } = readHeader(externalReader, Number(headerOffset));
    return externalReader.readBytes(Number(headerOffset) + HEADER_SIZE, size);
  }

  for (let offset = MAGIC.length; offset < bytes.length;) {
    const { nameField, size } = readHeader(reader, offset);
    const isTable = TABLE_NAME.test(nameField);
    let data = reader.readBytes(offset + HEADER_SIZE, isThin && !isTable ? 0 : size);
    offset += HEADER_SIZE + data.length + (data.length % 2);
    if (nameField === '//') longNames = data;
    if (isTable) continue;

    // GNU stores a long name in the table `//`; BSD stores it before the data.
    const [, style, digits, headerOffset] =
      /^(\/|#1\/)(\d+)(?::(\d+))?[ /]*$/.exec(nameField) ?? [];
    let name = nameField.replace(/\/$/, '');
    if (style === '/') name = readName(longNames.subarray(Number(digits)));
    if (style === '#1/') {
      name = readName(data.subarray(0, Number(digits)));
      data = data.subarray(Number(digits));
    }
    yield { name, readBytes: () => (isThin ? readExternalMember(name, headerOffset) : data) };
  }
}

function readHeader(reader: ByteReader, offset: number) {
  const header = reader.readBytes(offset, HEADER_SIZE);
  const sizeField = decodeBytes(header.subarray(48, 58));
  if (!/^\d+ *$/.test(sizeField) || !hasPrefix(header, '`\n', 58)) {
    throw createDamagedError(reader.description);
  }
  return { nameField: decodeBytes(header.subarray(0, 16)).trimEnd(), size: Number(sizeField) };
}

function readName(bytes: Uint8Array): string {
  const line = sliceBefore(bytes.subarray(0, MAX_NAME_LENGTH), 0x0a);
  return decodeBytes(sliceBefore(line, 0)).replace(/\/$/, '');
}
