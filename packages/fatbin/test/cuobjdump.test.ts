import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { hasPrograms, root, runProgram } from '../../../tools/testing/index.ts';
import { findModules } from '../src/index.ts';

describe.skipIf(!hasPrograms('nvcc', 'cuobjdump', 'ar'))('binaries built by nvcc', () => {
  let cwd;
  const runTool = (program, args) => runProgram(program, args.split(' '), { cwd });
  const readOutput = (name) => readFileSync(join(cwd, name));
  const listModules = (bytes) =>
    [...findModules(bytes)].map((module) => [module.target, module.text()]);
  const canChooseCompression = () => runTool('nvcc', '--help').includes('--compress-mode');

  /** Returns the dump, and the target and text of each module that `-xptx` extracts. */
  function runCuobjdump(name) {
    const directory = join(cwd, `${name}.out`);
    mkdirSync(directory);
    const cuobjdump = (...args) =>
      runProgram('cuobjdump', ['-all', ...args, `../${name}`], { cwd: directory });
    const dump = cuobjdump('-ptx');
    const targets = [...dump.matchAll(/^Fatbin ptx code:\n=+\narch = (\w+)/gm)].map(
      (match) => match[1],
    );
    const files = [...cuobjdump('-xptx', 'all').matchAll(/\d+: (\S+\.ptx)/g)].map(
      (match) => match[1],
    );
    const modules = files.map((file, index) => [
      targets[index],
      readFileSync(join(directory, file), 'utf8'),
    ]);
    return { dump, modules };
  }

  function expectAgreement(name, count) {
    const { dump, modules } = runCuobjdump(name);
    expect(modules).toHaveLength(count);
    expect(listModules(readOutput(name))).toEqual(modules);
    expect(listModules(Buffer.from(dump))).toEqual(modules);
  }

  beforeAll(() => {
    cwd = mkdtempSync(join(tmpdir(), 'ptx-'));
    for (const name of ['saxpy.cu', 'calls.cu', 'memory.cu']) {
      writeFileSync(join(cwd, name), readFileSync(join(root, 'fixtures/cuda', name)));
    }
    writeFileSync(join(cwd, 'main.cpp'), 'int main() {}\n');
    const targets =
      '-gencode arch=compute_80,code=[sm_80,compute_80] -gencode arch=compute_90a,code=compute_90a';
    runTool('nvcc', `-c -Xcompiler -fPIC ${targets} saxpy.cu -o saxpy.o`);
    runTool('nvcc', '-c -Xcompiler -fPIC -arch=sm_80 -G calls.cu -o a-member-with-a-long-name.o');
    runTool('nvcc', '-c -rdc=true -arch=sm_80 -lineinfo memory.cu -o relocatable.o');
    runTool('nvcc', '-c main.cpp -o main.o');
  });
  afterAll(() => rmSync(cwd, { recursive: true }));

  test('an object', () => expectAgreement('saxpy.o', 2));

  test('an object with relocatable device code', () => expectAgreement('relocatable.o', 1));

  test('an executable, with linked and relocatable device code', () => {
    runTool(
      'nvcc',
      '-arch=sm_80 -rdc=true --cudart none --cudadevrt none -Xlinker --unresolved-symbols=ignore-all main.o saxpy.o relocatable.o -o program',
    );
    expectAgreement('program', 3);
  });

  test('a shared library', () => {
    runTool(
      'nvcc',
      '-arch=sm_80 -shared --cudart none --cudadevrt none saxpy.o a-member-with-a-long-name.o -o libk.so',
    );
    expectAgreement('libk.so', 3);
  });

  test('a static archive', () => {
    runTool('ar', 'rcs libk.a saxpy.o main.o a-member-with-a-long-name.o relocatable.o');
    expectAgreement('libk.a', 4);
    const members = ['saxpy.o', 'saxpy.o', 'a-member-with-a-long-name.o', 'relocatable.o'];
    expect([...findModules(readOutput('libk.a'))].map((module) => module.member)).toEqual(members);
  });

  test('a fatbin that is not compressed', () => {
    runTool('nvcc', '-fatbin -arch=compute_80 --no-compress calls.cu -o plain.fatbin');
    expectAgreement('plain.fatbin', 1);
    expect(findModules(readOutput('plain.fatbin')).next().value.compression).toBe('none');
  });

  test.for([
    ['speed', 'lz4'],
    ['size', 'zstd'],
  ])('a fatbin built with --compress-mode=%s', ([mode, compression], { skip }) => {
    skip(!canChooseCompression(), 'this nvcc has no --compress-mode');
    runTool(
      'nvcc',
      `-fatbin -arch=compute_80 -G --compress-mode=${mode} calls.cu -o ${mode}.fatbin`,
    );
    expectAgreement(`${mode}.fatbin`, 1);
    expect(findModules(readOutput(`${mode}.fatbin`)).next().value.compression).toBe(compression);
  });

  test('a cubin and a host object contain no PTX', () => {
    runTool('nvcc', '-cubin -arch=sm_80 saxpy.cu -o saxpy.cubin');
    expect(() => listModules(readOutput('saxpy.cubin'))).toThrow('no PTX, only machine code');
    expect(() => listModules(readOutput('main.o'))).toThrow('no PTX and no other CUDA device code');
  });
});
