import { describe, expect, test } from 'vitest';
import { detectContainer, findModules, maxModuleSize } from '../src/index.ts';
import { captureError, createArchive, readBinary, readTexts } from './helpers.ts';

const expectedTexts = readTexts(readBinary('plain.fatbin'));

/** The offsets of the fields and the data of a fatbin's first entry. */
const [SIZE, COMPRESSED_SIZE, FLAGS, DECOMPRESSED_SIZE, DATA] = [24, 32, 56, 72, 96];

function patchBinary(name, offset, value) {
  const copy = readBinary(name);
  copy.writeUInt32LE(value, offset);
  return copy;
}

describe('containers', () => {
  test('are detected by content', () => {
    const names = ['plain.fatbin', 'saxpy.o', 'libkernels.a', 'dump.txt'];
    expect(names.map((name) => detectContainer(readBinary(name)))).toEqual([
      'fatbin',
      'elf',
      'archive',
      'dump',
    ]);
    for (const text of ['', expectedTexts[0], '// Fatbin ptx code:\n', 'member functions\n']) {
      expect(detectContainer(Buffer.from(text))).toBeUndefined();
    }
  });

  test.each([
    ['plain.fatbin', 'none'],
    ['lz4.fatbin', 'lz4'],
    ['zstd.fatbin', 'zstd'],
    ['saxpy.o', 'zstd'],
  ])('%s yields both modules', (name, compression) => {
    expect([...findModules(readBinary(name))]).toMatchObject([
      { target: 'sm_80', version: '9.0', compression, member: undefined },
      { target: 'sm_90a', version: '9.0', compression, member: undefined },
    ]);
    expect(readTexts(readBinary(name))).toEqual(expectedTexts);
    expect(expectedTexts[1]).toMatch(/^\s*\.version 9\.0\n\.target sm_90a\n[^]*ret;\n\n}\n\n$/);
  });

  test.each(['libkernels.a', 'dump.txt'])('%s names its members', (name) => {
    const members = [...findModules(readBinary(name))].map((module) => module.member);
    expect(members).toEqual(['saxpy.o', 'saxpy.o', 'relocatable-textures.o']);
    expect(readTexts(readBinary(name)).slice(0, 2)).toEqual(expectedTexts);
  });

  test('a BSD archive, with a member of odd length', () => {
    const named = Buffer.concat([Buffer.from('long name.o\0'), readBinary('saxpy.o')]);
    const data = createArchive([
      ['odd.txt', Buffer.from('x')],
      ['#1/12', named],
    ]);
    expect([...findModules(data)].map((module) => module.member)).toEqual([
      'long name.o',
      'long name.o',
    ]);
  });

  test('consecutive fatbins, at any offset of a buffer', () => {
    const data = Buffer.concat([
      Buffer.alloc(3),
      readBinary('lz4.fatbin'),
      Buffer.alloc(8),
      readBinary('zstd.fatbin'),
    ]);
    expect(readTexts(data.subarray(3))).toEqual([...expectedTexts, ...expectedTexts]);
  });

  test('an ELF file that stores its section count in the first section header', () => {
    const data = readBinary('saxpy.o');
    const table = Number(data.readBigUInt64LE(40));
    data.writeUInt32LE(data.readUInt16LE(60), table + 32);
    data.writeUInt32LE(data.readUInt16LE(62), table + 40);
    data.writeUInt32LE(0xffff_0000, 60);
    expect(readTexts(data)).toEqual(expectedTexts);
  });

  test.each(['\r\n', '\r'])('a dump saved with a BOM and %j', (lineEnding) => {
    const dump = `\ufeff${readBinary('dump.txt')}`.replaceAll('\n', lineEnding);
    const expected = readTexts(readBinary('libkernels.a')).map((text) =>
      text.replaceAll('\n', lineEnding),
    );
    expect(readTexts(Buffer.from(dump))).toEqual(expected);
  });

  test('a dump after a warning', () => {
    const dump = `cuobjdump warning : Skipping an entry\n${readBinary('dump.txt')}`;
    expect(readTexts(Buffer.from(dump))).toEqual(readTexts(readBinary('libkernels.a')));
  });
});

describe('errors', () => {
  test('machine code alone', () => {
    const dump = Buffer.from('\nFatbin elf code:\n================\narch = sm_80\n');
    for (const data of [readBinary('sass.fatbin'), dump]) {
      expect(captureError(() => readTexts(data))).toMatch(
        /^no-ptx: the file contains no PTX, only machine code \(sm_80\)/,
      );
    }
  });

  test('a dump made with -sass alone', () => {
    const dump = '\nFatbin ptx code:\n================\narch = sm_80\ncode version = [9,0]\n\n';
    expect(captureError(() => readTexts(Buffer.from(dump)))).toMatch(
      /^no-ptx: .*run cuobjdump with -ptx$/,
    );
  });

  test('plain text and a thin archive without readFile', () => {
    expect(captureError(() => readTexts(Buffer.from(expectedTexts[0])))).toMatch(
      /^unsupported: the file is plain text/,
    );
    expect(captureError(() => readTexts(Buffer.from('!<thin>\n')))).toMatch(
      /^unsupported: a thin archive/,
    );
  });

  test.each(['plain.fatbin', 'zstd.fatbin', 'saxpy.o'])('%s truncated at any offset', (name) => {
    const data = readBinary(name);
    for (let length = 4; length < data.length - 64; length += 7) {
      expect(captureError(() => readTexts(data.subarray(0, length)))).toMatch(/^damaged: /);
    }
  });

  test('the modules before the damage are still yielded', () => {
    const modules = findModules(readBinary('plain.fatbin').subarray(0, -10));
    expect(modules.next().value.text()).toBe(expectedTexts[0]);
    expect(captureError(() => modules.next())).toBe('damaged: the fatbin is damaged or truncated');
  });

  test.each([
    [
      'zstd.fatbin',
      DECOMPRESSED_SIZE,
      maxModuleSize + 1,
      'too-large: the module has 268435457 bytes; the limit is 256 MB',
    ],
    ['zstd.fatbin', DECOMPRESSED_SIZE, 5000, /^damaged: /],
    ['zstd.fatbin', DECOMPRESSED_SIZE, 700, /^damaged: /],
    ['zstd.fatbin', DATA, 0, /^damaged: the module's zstd data/],
    ['lz4.fatbin', DECOMPRESSED_SIZE, 700, /^damaged: the module's lz4 data/],
    ['lz4.fatbin', COMPRESSED_SIZE, 100, /^damaged: the module's lz4 data/],
    ['lz4.fatbin', COMPRESSED_SIZE, 1e6, /^damaged: /],
    ['plain.fatbin', DATA + 100, 0, /^damaged: /],
    ['plain.fatbin', FLAGS, 0x10011, 'unsupported: the module is obfuscated'],
  ])('%s with offset %i set to %i affects only that module', (name, offset, value, message) => {
    const [first, second] = findModules(patchBinary(name, offset, value));
    expect(captureError(() => first.text())).toMatch(message);
    expect(second.text()).toBe(expectedTexts[1]);
  });

  test('a zstd window too large to be read correctly', () => {
    const data = patchBinary('zstd.fatbin', DECOMPRESSED_SIZE, 2 ** 26);
    data.set([0x80, 0x88, 0, 0, 0, 4], DATA + 4);
    expect(captureError(() => readTexts(data))).toMatch(
      /^unsupported: the module needs a zstd window/,
    );
  });

  test('an entry whose size exceeds the file', () => {
    expect(
      captureError(() => readTexts(patchBinary('plain.fatbin', SIZE + 4, 0xffffffff))),
    ).toMatch(/^damaged: /);
  });
});
