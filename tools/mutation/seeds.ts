import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { parseTolerant } from '@ptx/parser';
import { readBinaryFixture, readFixture, readFixtures, root } from '../testing/index.ts';

export type InputKind = 'text' | 'container' | 'source' | 'spirv';

export interface Seed {
  readonly kind: InputKind;
  readonly bytes: Uint8Array;
}

const MAX_SEED_LENGTH = 1500;
const EXCERPT_LINE_COUNT = 14;

/** Loads the fixtures. Large ones are split into small modules, since time is linear in size. */
export function loadSeeds(): Record<InputKind, Seed[]> {
  const texts = readFixtures().flatMap(({ name, text }) =>
    text.length < MAX_SEED_LENGTH || name.includes('written')
      ? Array<string>(16).fill(text)
      : createExcerpts(text),
  );
  const binaryNames = readdirSync(join(root, 'fixtures/binaries')).sort();
  const readBinaries = (isSpirv: boolean) =>
    binaryNames
      .filter((name) => name.endsWith('.spv') === isSpirv)
      .map((name) => readBinaryFixture(name).bytes);
  const toSeeds = (kind: InputKind, contents: readonly (string | Uint8Array)[]) =>
    contents.map((content) => ({ kind, bytes: Buffer.from(content) }));
  return {
    text: toSeeds('text', texts),
    container: toSeeds('container', [...readBinaries(false), ...createDerivedContainers()]),
    source: toSeeds('source', readHostSources()),
    spirv: toSeeds('spirv', readBinaries(true)),
  };
}

function readHostSources(): Uint8Array[] {
  const directory = join(root, 'fixtures/cuda');
  return readdirSync(directory)
    .sort()
    .map((name) => readFileSync(join(directory, name)))
    .filter((bytes) => bytes.includes('asm'));
}

/** Returns the kinds of container that `fixtures/binaries` does not contain. */
function createDerivedContainers(): (string | Uint8Array)[] {
  const { text } = readFixture('saxpy.release.ptx');
  const dump = String(readBinaryFixture('dump.txt').bytes);
  const literals = text.split(/(?<=\n)/).map((line) => JSON.stringify(line));
  const formatHeader = (name: string, size: number) =>
    `${name.padEnd(48)}${String(size).padEnd(10)}\`\n`;
  return [
    gunzipSync(readBinaryFixture('kernels.tar.gz').bytes),
    `!<thin>\n${formatHeader('//', 10)}libk.a/\n\n\n${formatHeader('/0', 1)}${formatHeader('/0:8', 1)}`,
    `\0main.rs${text}${text}unwrap()\0`,
    `$ cuobjdump -ptx libkernels.a\n${dump}$ `,
    Buffer.from(`\ufeff${dump}`, 'utf16le'),
    `const char *a = ${literals.join('\n')}, *b = R"x(${text})x"; // it's\nc = f'''${text}'''`,
  ];
}

const isParsable = (text: string) => parseTolerant(text).diagnostics.length === 0;

/** Returns modules that each contain a few lines of one function or section. */
function createExcerpts(text: string): string[] {
  const header = text.match(/^\.(version|target|address_size).*\n/gm)!.join('');
  const items = text.matchAll(
    /^((?:\.\w+ +)?\.(?:entry|func)[^;{]*\{\n|\t\.section.*\n\t\{\n)([^]*?)^\t?\}\n(?=\n|\t\.(?:file|section)|(?![^]))/gm,
  );
  return [...items].flatMap(([, opening = '', body = '']) => {
    const lines = body.split(/(?<=\n)/).filter((line) => line.trim() !== '');
    const registers = lines.filter((line) => /^\t\.reg .*</.test(line));
    const statements = lines.filter((line) => !registers.includes(line));
    const excerpts = [];
    for (
      let start = 0;
      start < statements.length;
      start += Math.max(EXCERPT_LINE_COUNT, statements.length >> 3)
    ) {
      const excerptBody = statements.slice(start, start + EXCERPT_LINE_COUNT).join('');
      excerpts.push(`${header}${opening}${registers.join('')}${excerptBody}}\n`);
    }
    return excerpts.filter((excerpt) => excerpt.length < MAX_SEED_LENGTH && isParsable(excerpt));
  });
}
