import { gunzipSync, gzipSync } from 'node:zlib';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findModules } from '@ptx/fatbin';
import { readBinaryFixture, root, withTemporaryDirectory } from '../../testing/index.ts';
import { getScaledFile, MB } from '../inputs.ts';
import { measureMedianTime } from '../measure.ts';
import { formatNumber, printTable } from '../print.ts';
import { timeCommands } from '../processes.ts';
import type { Suite } from '../suite.ts';

const LIBRARY_SIZE = 500 * MB;
const SAMPLE_COUNT = 3;

/** Returns Node's executable, repeated to `size` bytes, with `modules` at regular intervals. */
function createLibrary(size: number, modules: readonly Uint8Array[]): Buffer {
  // Without its ELF header, the whole file is scanned as data.
  const library = Buffer.alloc(size, readFileSync(process.execPath).subarray(4096));
  for (const [index, module] of modules.entries()) {
    const offset = Math.floor((index * size) / modules.length);
    library.fill(0, offset, offset + module.length + 2).set(module, offset + 1);
  }
  return library;
}

function measureScan(name: string, bytes: Uint8Array, expectedCount: number, size = bytes.length) {
  const time = measureMedianTime(() => {
    const count = [...findModules(bytes)].length;
    if (count !== expectedCount)
      throw new Error(`${name}: expected ${expectedCount} modules, found ${count}`);
  }, SAMPLE_COUNT);
  return createRow(name, size, time);
}

function createRow(name: string, size: number, time: number): string[] {
  return [
    name,
    ...[size / MB, time, size / MB / (time / 1000)].map((value) => formatNumber(value)),
  ];
}

function measureCommand(library: Uint8Array): string[] {
  return withTemporaryDirectory({ 'library.so': library }, (directory) => {
    const script = join(root, 'apps/cli/dist/ptxkit.js');
    const command = [process.execPath, script, 'unpack', join(directory, 'library.so')];
    return createRow(
      'the same with ptxkit unpack',
      library.length,
      timeCommands([command], SAMPLE_COUNT)[0]!,
    );
  });
}

function reportScanning(): void {
  const text = readFileSync(getScaledFile(1));
  const fatbin = readBinaryFixture('zstd.fatbin').bytes;
  const library = createLibrary(
    LIBRARY_SIZE,
    Array.from({ length: 20 }, () => [text, fatbin]).flat(),
  );
  const textLibrary = createLibrary(60 * text.length + 120, Array(60).fill(text));
  const smallLibrary = createLibrary(50 * MB, [text, fatbin]);
  const gzip = gzipSync(smallLibrary, { level: 1 });
  const array = Buffer.from(
    `{${Array.from(text, (byte) => `0x${byte.toString(16).padStart(2, '0')}`)}}`,
  );
  printTable('Finding embedded PTX. The goal for the 500 MB library is at least 500 MB/s.', [
    ['Input', 'MB', 'ms', 'MB/s'],
    measureScan('library with 20 text modules and 20 fatbins', library, 60),
    measureCommand(library),
    measureScan('library that contains only text modules', textLibrary, 60),
    measureScan('gzipped library, decompressed size', gzip, 3, smallLibrary.length),
    createRow(
      "Node's gunzip alone",
      smallLibrary.length,
      measureMedianTime(() => gunzipSync(gzip), SAMPLE_COUNT),
    ),
    measureScan('bin2c array', array, 1),
  ]);
}

export default { reports: [{ name: 'scanning', run: reportScanning }] } satisfies Suite;
