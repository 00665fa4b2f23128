import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import {
  findProgram,
  readFixture,
  readFixtures,
  hasPrograms,
  root,
  runProgram,
} from '../testing/index.ts';
import type { BenchInput } from './suite.ts';

const cacheDirectory = join(root, '.cache', 'bench');
const sources = join(root, 'tools', 'bench', 'sources');
const MODES = { release: [], lineinfo: ['-lineinfo'], debug: ['-G'] };
const CLANGS = ['clang', ...Array.from({ length: 12 }, (_, age) => `clang-${25 - age}`)];
export const MB = 1e6;

export function readInput(path: string): BenchInput {
  return { name: basename(path), path, text: readFileSync(path, 'utf8') };
}

/**
 * Returns compiler output from 5 KB to 10 MB. Missing files are built first, which takes minutes.
 */
export function getStandardInputs(): BenchInput[] {
  const paths = [
    getSmallFile(),
    readFixture('reduce.lineinfo.ptx').path,
    readFixture('tensor.debug.ptx').path,
  ];
  if (hasPrograms('nvcc')) {
    for (const library of ['cub', 'thrust']) {
      for (const mode of Object.keys(MODES))
        paths.push(compileWithNvcc(library, mode as keyof typeof MODES));
    }
  } else {
    console.error('nvcc is missing, so CUB and Thrust are left out.');
  }
  const clang = CLANGS.find((name) => findProgram(name));
  if (clang) paths.push(compileWithClang(clang));
  else console.error("clang is missing, so LLVM's output is left out.");
  return [...paths, getScaledFile(8)].map(readInput);
}

/** One small module of about 5 KB. */
export function getSmallFile(): string {
  return readFixture('calls.release.ptx').path;
}

/**
 * Returns a valid module of about `megabytes` MB: a release build's functions, repeated and
 * renamed.
 */
export function getScaledFile(megabytes: number): string {
  return getCachedFile(`scaled-${megabytes}mb.ptx`, (path) => {
    const seed = hasPrograms('nvcc')
      ? compileWithNvcc('thrust', 'release')
      : readFixture('reduce.release.ptx').path;
    const text = readFileSync(seed, 'utf8');
    const start = /^\.address_size.*\n/m.exec(text)!;
    const parts = [text.slice(0, start.index + start[0].length)];
    const functions = text.slice(parts[0]!.length).split(/(?<=^}\n)/m);
    for (let index = 0, size = 0; size < megabytes * MB; index++) {
      const copy = Math.floor(index / functions.length);
      const renamed = functions[index % functions.length]!.replace(
        /\b(?=_Z|histogram|__internal_|__cudart_)/g,
        `c${copy}`,
      );
      parts.push(renamed);
      size += renamed.length;
    }
    writeFileSync(path, parts.join(''));
  });
}

/** Returns a directory of 1,000 modules, copied from the fixtures. */
export function getThousandFileDirectory(): string {
  return getCachedFile('thousand', (path) => {
    const seeds = readFixtures(/\.(release|lineinfo|debug)\./);
    mkdirSync(path, { recursive: true });
    for (let index = 0; index < 1000; index++) {
      const { name, text } = seeds[index % seeds.length]!;
      writeFileSync(join(path, `${String(index).padStart(3, '0')}-${name}`), text);
    }
  });
}

function compileWithNvcc(library: string, mode: keyof typeof MODES): string {
  const source = join(sources, `${library}.cu`);
  return getCachedFile(`${library}.${mode}.ptx`, (path) =>
    runProgram('nvcc', ['-ptx', '-arch=sm_80', '-std=c++17', ...MODES[mode], source, '-o', path]),
  );
}

function compileWithClang(clang: string): string {
  const flags = ['--target=nvptx64-nvidia-cuda', '-march=sm_80', '-O3', '-S'];
  return getCachedFile('llvm.release.ptx', (path) =>
    runProgram(clang, [...flags, join(sources, 'stencils.cpp'), '-o', path]),
  );
}

function getCachedFile(name: string, createFile: (path: string) => void): string {
  const path = join(cacheDirectory, name);
  if (existsSync(path)) return path;
  console.error(`Building ${name}`);
  mkdirSync(cacheDirectory, { recursive: true });
  const partial = `${path}.${process.pid}.partial`;
  createFile(partial);
  renameSync(partial, path);
  return path;
}
