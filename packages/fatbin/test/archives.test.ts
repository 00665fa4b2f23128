import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readFixture } from '../../../tools/testing/index.ts';
import { detectContainer, findModules } from '../src/index.ts';
import {
  captureError,
  createArchive,
  formatMemberHeader,
  joinBytes,
  readBinary,
  readTexts,
} from './helpers.ts';

const { text: saxpy } = readFixture('saxpy.release.ptx');
const saxpyBytes = Buffer.from(saxpy);
const fatbinTexts = readTexts(readBinary('zstd.fatbin'));
const createZip = (files, options?) => Buffer.from(zipSync(files, options));
const listMembers = (bytes) => [...findModules(bytes)].map(({ member }) => member);

test.each([
  ['kernels.whl', 'zip', 'saxpy.o'],
  ['kernels.tar.gz', 'gzip', 'zstd.fatbin'],
])('%s yields its PTX file and the modules of its binary', (name, kind, binaryName) => {
  expect(detectContainer(readBinary(name))).toBe(kind);
  expect(readTexts(readBinary(name))).toEqual([saxpy, ...fatbinTexts]);
  expect([...findModules(readBinary(name))]).toMatchObject([
    { member: 'saxpy.ptx', target: 'sm_80', version: '9.0', compression: 'deflate' },
    { member: binaryName, target: 'sm_80', compression: 'zstd' },
    { member: binaryName, target: 'sm_90a', compression: 'zstd' },
  ]);
});

describe('zip', () => {
  test('reads members by content, in directory order, and skips source files', () => {
    const zip = createZip({
      'größe/kernel': saxpyBytes,
      'embedded.c': readBinary('embedded.c'),
      'inner.jar': createZip({ 'k.ptx.gz': gzipSync(saxpy) }, { level: 0 }),
      'libk.a': readBinary('libkernels.a'),
      '__MACOSX/._k.ptx': Buffer.from('\0\x05\x16\x07'),
    });
    expect(listMembers(zip)).toEqual([
      'größe/kernel',
      'inner.jar/k.ptx.gz',
      'libk.a/saxpy.o',
      'libk.a/saxpy.o',
      'libk.a/relocatable-textures.o',
    ]);
  });

  test('yields a .ptx member that has no header', () => {
    const [module] = findModules(createZip({ 'k.ptx': Buffer.from('ret;') }));
    expect([module.target, module.text()]).toEqual(['unknown', 'ret;']);
  });

  test('yields both members that have the same name', () => {
    const zip = createZip({ 'a.ptx': saxpyBytes, 'b.ptx': Buffer.from('ret;') });
    const renamedZip = Buffer.from(zip.toString('latin1').replaceAll('b.ptx', 'a.ptx'), 'latin1');
    expect(readTexts(renamedZip)).toEqual([saxpy, 'ret;']);
  });

  test.each([
    [16, 0, 'damaged: a.ptx: the file is damaged or truncated'],
    [8, 1, 'unsupported: a.ptx: the file is encrypted'],
    [10, 14, 'unsupported: a.ptx: zip compression method 14 is not supported; only deflate is'],
  ])('field %i set to %i is reported after the other members', (field, value, message) => {
    const zip = createZip({ 'a.ptx': saxpyBytes, 'b.ptx': saxpyBytes });
    zip.writeUInt16LE(value, zip.indexOf('PK\x01\x02') + field);
    const modules = findModules(zip);
    expect(modules.next().value.member).toBe('b.ptx');
    expect(captureError(() => modules.next())).toBe(message);
  });

  test('an empty zip file contains no PTX', () => {
    expect(captureError(() => readTexts(createZip({})))).toMatch(/^no-ptx: /);
  });
});

describe('gzip', () => {
  test('reads concatenated streams', () => {
    const data = joinBytes(gzipSync(saxpy.slice(0, 500)), gzipSync(saxpy.slice(500)));
    expect(readTexts(data)).toEqual([saxpy]);
  });

  test.each(['dump.txt', 'embedded.c', 'libkernels.a'])('is transparent for %s', (name) => {
    expect(readTexts(gzipSync(readBinary(name)))).toEqual(readTexts(readBinary(name)));
  });

  test('verifies the checksum', () => {
    const data = gzipSync(saxpy, { level: 0 });
    data[100] ^= 1;
    expect(captureError(() => readTexts(data))).toBe(
      'damaged: the gzip file is damaged or truncated',
    );
  });
});

test.each(['kernels.whl', 'kernels.tar.gz'])('%s truncated at any offset is an error', (name) => {
  const data = readBinary(name);
  for (let length = 4; length < data.length; length += 13) {
    expect(captureError(() => readTexts(data.subarray(0, length)))).toMatch(/^damaged: /);
  }
});

test('an unsupported compression format is named', () => {
  expect(captureError(() => readTexts(Buffer.from('\xfd7zXZ\0\0\x04x', 'latin1')))).toBe(
    'unsupported: xz is not supported; decompress the file first',
  );
});

describe('limits', () => {
  test('nesting depth', () => {
    const nestGzip = (depth) => (depth === 0 ? saxpy : gzipSync(nestGzip(depth - 1)));
    expect(readTexts(nestGzip(8))).toEqual([saxpy]);
    expect(captureError(() => readTexts(nestGzip(9)))).toMatch(/^too-large: .* limit of 8 levels/);
  });

  test.each([
    [2 ** 31, /^too-large: .* limit of 2 GB/],
    [2 ** 29, /^too-large: the file expands to more than the limit of 256 MB/],
  ])('a member that declares %i bytes is rejected before extraction', (size, message) => {
    const zip = createZip({ 'a.ptx': saxpyBytes }, { level: 0 });
    zip.writeUInt32LE(size, zip.indexOf('PK\x01\x02') + 24);
    expect(captureError(() => readTexts(zip))).toMatch(message);
  });
});

describe('static archives', () => {
  test('a Microsoft library has NUL-terminated long names', () => {
    const library = createArchive([
      ['//', Buffer.from('first.obj\0a-long-member-name.obj\0')],
      ['/10', joinBytes('\x64\x86\0', saxpy)],
    ]);
    expect(listMembers(library)).toEqual(['a-long-member-name.obj']);
  });

  test('a thin archive reads files and members of regular archives with readFile', () => {
    const names = 'lib/saxpy.o/\nnested.a/\n\n';
    const files = {
      'lib/saxpy.o': readBinary('saxpy.o'),
      'nested.a': createArchive([['k.ptx/', saxpyBytes]]),
    };
    const archive = joinBytes(
      '!<thin>\n',
      formatMemberHeader('//', names.length),
      names,
      formatMemberHeader('/0', 7640),
      formatMemberHeader('/13:8', saxpy.length),
    );
    expect(readTexts(archive, { readFile: (path) => files[path] })).toEqual([
      ...fatbinTexts,
      saxpy,
    ]);
  });
});
