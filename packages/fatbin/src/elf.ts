import { ByteReader, hasPrefix } from './bytes.ts';
import { createDamagedError } from './error.ts';
import { readFatbinSequence } from './fatbin.ts';
import type { Entry } from './module.ts';
import { scanBytes } from './scan.ts';

/** The sections of linked and of relocatable device code. */
const FATBIN_SECTION_NAMES = ['.nv_fatbin\0', '__nv_relfatbin\0'];

const EM_CUDA = 190;
const SHT_NOBITS = 8;
const SHN_XINDEX = 0xffff;

/** Field offsets in the file header (`table` to `namesIndex`) and in a section header. */
// prettier-ignore
const LAYOUTS = {
  elf32: { wordSize: 4, table: 32, entrySize: 46, count: 48, namesIndex: 50, offset: 16, size: 20, link: 24 },
  elf64: { wordSize: 8, table: 40, entrySize: 58, count: 60, namesIndex: 62, offset: 24, size: 32, link: 40 },
} as const;

export function isElf(bytes: Uint8Array): boolean {
  return hasPrefix(bytes, '\x7fELF');
}

/** Reads the fatbin sections of an ELF file, and then scans the rest of the file. */
export function* readElf(bytes: Uint8Array): Generator<Entry> {
  const reader = new ByteReader(bytes, 'the ELF file', bytes[5] !== 2);
  if (reader.readUnsigned(18, 2) === EM_CUDA) {
    yield { kind: 'machine code' };
    return;
  }
  const sections: Uint8Array[] = [];
  for (const section of findFatbinSections(reader)) {
    sections.push(section);
    yield* readFatbinSequence(section);
  }
  let offset = 0;
  for (const section of sections.sort((a, b) => a.byteOffset - b.byteOffset)) {
    const start = section.byteOffset - bytes.byteOffset;
    yield* scanBytes(bytes.subarray(offset, start));
    offset = Math.max(offset, start + section.length);
  }
  yield* scanBytes(bytes.subarray(offset));
}

function* findFatbinSections(reader: ByteReader): Generator<Uint8Array> {
  const layout = reader.bytes[4] === 1 ? LAYOUTS.elf32 : LAYOUTS.elf64;
  const readWord = (offset: number) => reader.readUnsigned(offset, layout.wordSize);
  const readSection = (header: number) =>
    reader.readBytes(readWord(header + layout.offset), readWord(header + layout.size));
  const table = readWord(layout.table);
  if (table === 0) return;
  const entrySize = reader.readUnsigned(layout.entrySize, 2);
  if (entrySize < layout.link) throw createDamagedError(reader.description);

  // Values that overflow the file header are stored in the first section header.
  const count = reader.readUnsigned(layout.count, 2) || readWord(table + layout.size);
  let namesIndex = reader.readUnsigned(layout.namesIndex, 2);
  if (namesIndex === SHN_XINDEX) namesIndex = reader.readUnsigned(table + layout.link, 4);
  const names = readSection(table + namesIndex * entrySize);

  let remainingSize = reader.bytes.length;
  for (let index = 1; index < count; index++) {
    const header = table + index * entrySize;
    const nameOffset = reader.readUnsigned(header, 4);
    if (!FATBIN_SECTION_NAMES.some((name) => hasPrefix(names, name, nameOffset))) continue;
    if (reader.readUnsigned(header + 4, 4) === SHT_NOBITS) continue;
    const section = readSection(header);
    // Overlapping sections could make the time superlinear in the file size.
    if ((remainingSize -= section.length) < 0) throw createDamagedError(reader.description);
    yield section;
  }
}
