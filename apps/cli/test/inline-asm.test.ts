import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readFixture, withTemporaryDirectory } from '../../../tools/testing/index.ts';
import { runPtxkit } from './run-ptxkit.ts';

const WRONG = '__device__ void f() {\n  asm("add.u32 %0, %0, 1;" : "=r"(x));\n}\n';

test('lint reads the source files of a directory, and counts the unchecked statements', () =>
  withTemporaryDirectory(
    {
      'a.cu': WRONG,
      'b.cuh': '#include "c.h"\nasm(FENCE); asm(UNKNOWN);',
      'c.h': '#define FENCE "membar.gl;"',
      'd.rs': 'asm!("membar.gl;");',
      'e.py': 'llvm.inline_asm(None, [], "membar.gl;", "")',
      'f.ptx': '.version 8.0\n.target sm_80\n.address_size 64\n',
    },
    async (directory) => {
      const { status, stdout } = await runPtxkit(['lint', '--no-config', '--brief', directory]);
      expect(status).toBe(1);
      expect(stdout).toMatch(/a\.cu:2:20: warning: .* \[asm-output-read\]/);
      expect(stdout).toContain('1 module and 5 source files checked: 0 errors, 1 warning\n');
      expect(stdout).toContain('4 asm statements checked, 1 unchecked');
      const listed = await runPtxkit(['lint', '--no-config', '--rule', 'asm-unchecked', directory]);
      expect(listed.stdout).toMatch(/b\.cuh:2:13: warning: .* \[asm-unchecked\]/);
    },
  ));

test('lint --fix edits the source file, and keeps its encoding and line endings', () => {
  const encode = (text) => Buffer.from(`// é\n${text}`.replaceAll('\n', '\r\n'), 'latin1');
  return withTemporaryDirectory({ 'a.cu': encode(WRONG) }, async (directory) => {
    const path = join(directory, 'a.cu');
    expect(await runPtxkit(['lint', '--no-config', '--fix', path])).toMatchObject({ status: 0 });
    expect(readFileSync(path)).toEqual(encode(WRONG.replace('=r', '+r')));
  });
});

test('lint detects the language of standard input', async () => {
  const { stdout } = await runPtxkit(['lint', '--no-config', '--json', '-'], { stdin: WRONG });
  expect(stdout).toContain('"asm-output-read"');
  expect(stdout.replace(/\s/g, '')).toContain('"asmStatements":{"checked":1,"unchecked":0}');
  const ptx = await runPtxkit(['lint', '--no-config', '-'], {
    stdin: readFixture('calls.release.ptx').text,
  });
  expect(ptx.stdout).toContain('1 module checked');
});

test.each(['a.cu', 'a.rs', 'a.py'])('check on %s points to lint', (name) =>
  withTemporaryDirectory({ [name]: '#include <a.h>\nx = 1;' }, async (directory) => {
    const { status, stdout } = await runPtxkit(['check', join(directory, name)]);
    expect(status).toBe(1);
    expect(stdout).toContain('`ptxkit lint` checks the inline PTX in it [not-ptx]');
  }),
);
