import { mkdirSync, rmdirSync, symlinkSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  readBinaryFixture,
  readFixture,
  withTemporaryDirectory,
} from '../../../tools/testing/index.ts';
import { runPtxkit } from './run-ptxkit.ts';

const { text: saxpy } = readFixture('saxpy.release.ptx');
const INVALID = '.version 8.0\n.target sm_80\n.entry k() {\n\tmov.u32 %r1, ];\n}\n';

/** Returns the modules that `args` select in a directory that contains `files`. */
function listModules(files, args) {
  return withTemporaryDirectory(files, async (directory) => {
    const { status, stdout, stderr } = await runPtxkit([
      'fmt',
      '--json',
      ...args.map((arg) => join(directory, arg)),
    ]);
    const modules = JSON.parse(stdout).map(({ module }) => relative(directory, module));
    return { status, modules, stderr: stderr.replaceAll(`${directory}/`, '') };
  });
}

describe('finding files', () => {
  const tree = {
    'b.ptx': saxpy,
    'a/z.PTX': saxpy,
    'a/notes.txt': 'not PTX',
    'node_modules/x.ptx': saxpy,
    '.hidden/x.ptx': saxpy,
    'lib/k.fatbin': readBinaryFixture('lz4.fatbin').bytes,
    'lib/sass.fatbin': readBinaryFixture('sass.fatbin').bytes,
    'lib/script.so': 'GROUP ( libc.so.6 )',
  };

  test('a directory expands to its PTX files and the modules of its binaries, sorted', async () => {
    expect(await listModules(tree, ['.'])).toEqual({
      status: 0,
      modules: ['a/z.PTX', 'b.ptx', 'lib/k.fatbin[1:sm_80]', 'lib/k.fatbin[2:sm_90a]'],
      stderr: '',
    });
  });

  test('arguments keep their order, and a file is read once', async () => {
    const { modules } = await listModules(tree, ['b.ptx', 'a', '**/{b,z}.*']);
    expect(modules).toEqual(['b.ptx', 'a/z.PTX']);
  });

  test('an existing path takes precedence over a glob', async () => {
    const files = { 'k[1].ptx': saxpy, 'k1.ptx': saxpy, 'out (1)/k.ptx': saxpy };
    expect((await listModules(files, ['k[1].ptx', 'out (1)'])).modules).toEqual([
      'k[1].ptx',
      'out (1)/k.ptx',
    ]);
  });

  test('a symbolic link cycle terminates', () =>
    withTemporaryDirectory({ 'a/k.ptx': saxpy }, async (directory) => {
      symlinkSync(directory, join(directory, 'a/up'));
      const entries = JSON.parse((await runPtxkit(['fmt', '--json', directory])).stdout);
      expect(entries.map(({ file }) => basename(file))).toEqual(['k.ptx']);
    }));

  test.each([
    ['missing.ptx', 'no such file or directory'],
    ['*.none', 'no file matches'],
    ['empty', 'the directory contains no PTX'],
    ['lib/sass.fatbin', 'the file contains no PTX, only machine code (sm_80)'],
  ])('%s is an unreadable input, and the other inputs are processed', async (arg, message) => {
    const { status, modules, stderr } = await listModules({ ...tree, 'empty/a.txt': '' }, [
      arg,
      'b.ptx',
    ]);
    expect({ status, modules }).toEqual({ status: 2, modules: [arg, 'b.ptx'] });
    expect(stderr).toContain(`${arg}: error: ${message}`);
  });

  // Root may list any directory.
  test.skipIf(!process.getuid?.())('a directory that cannot be listed is reported', () =>
    withTemporaryDirectory({ 'k.ptx': saxpy }, async (directory) => {
      mkdirSync(join(directory, 'locked'), { mode: 0 });
      const { status, stderr } = await runPtxkit(['fmt', directory]);
      rmdirSync(join(directory, 'locked'));
      expect({ status, stderr }).toEqual({
        status: 2,
        stderr: `${directory}/locked/: error: permission denied\n`,
      });
    }),
  );

  test('a directory of binaries without PTX is an error', () =>
    withTemporaryDirectory({ 'sass.fatbin': tree['lib/sass.fatbin'] }, async (directory) => {
      expect(await runPtxkit(['ast', directory])).toEqual({
        status: 2,
        stdout: '',
        stderr: 'ptxkit: no input file contains PTX\n',
      });
    }));
});

describe('reading', () => {
  test.each(['zstd.fatbin', 'saxpy.o', 'libkernels.a', 'dump.txt'])(
    'reads %s from standard input',
    async (name) => {
      const { status, stdout } = await runPtxkit(['fmt', '-'], {
        stdin: readBinaryFixture(name).bytes,
      });
      expect(status).toBe(0);
      expect(stdout).toMatch(
        /^\/\/ ==> <stdin>(\(saxpy\.o\))?\[2:sm_90a\] <==\n\s*\.version 9\.0\n\.target sm_90a$/m,
      );
    },
  );

  test('a SPIR-V binary is referred to its command', async () => {
    const { status, stderr } = await runPtxkit(['info', readBinaryFixture('skin.spv').path]);
    expect([status, stderr]).toEqual([
      2,
      expect.stringContaining('`ptxkit spirv` disassembles it'),
    ]);
  });

  test('CUDA C++ is reported once', async () => {
    const { stderr } = await runPtxkit(['ast', '-'], {
      stdin: '__global__ void k(int *p) { *p = 1; }\n'.repeat(500),
    });
    expect(stderr.match(/error:.*/g)).toEqual([expect.stringContaining('looks like CUDA C++')]);
  });

  test('a module above the size limit is rejected with the limit', async () => {
    const { status, stderr } = await runPtxkit(['ast', '-'], {
      stdin: new Uint8Array(2 ** 28 + 1),
    });
    expect(status).toBe(2);
    expect(stderr).toBe('<stdin>: error: the module has 268435457 bytes; the limit is 256 MB\n');
  });

  test('a file with a syntax error does not abort the run', async () => {
    const { status, modules } = await listModules({ 'a.ptx': INVALID, 'b.ptx': saxpy }, ['.']);
    expect({ status, modules }).toEqual({ status: 1, modules: ['a.ptx', 'b.ptx'] });
  });
});
