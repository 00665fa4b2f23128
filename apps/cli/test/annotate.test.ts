import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withTemporaryDirectory } from '../../../tools/testing/index.ts';
import { runPtxkit } from './run-ptxkit.ts';

const MODULE = `.version 8.0
.target sm_80
.address_size 64
.shared .u32 _ZN2ns4tileE[8];
.entry _Z4fillPPi(.param .u64 _Z4fillPPi_param_0) {
  .reg .u64 p, q; .reg .u32 i; .reg .pred more;
  .loc 1 1 1
  ld.param.u64 p, [_Z4fillPPi_param_0];
  ld.global.u64 q, [p+8];
again:
  .loc 1 2 3
  .loc 2 1 1, function_name name, inlined_at 1 2 3
  st.u32 [q], i;
  .loc 1 2 3
  add.u64 q, q, 4;
  @more bra again;
  mov.u64 p, _ZN2ns4tileE;
  ld.shared.u32 i, [p+4];
  st.u32 [64], i;
}
.file 1 "/build/src/fill.cu"
.file 2 "missing.h"
.section .debug_str { name: .b8 102, 0 }
`;
const FILES = {
  'k.ptx': MODULE,
  'tree/src/fill.cu': Buffer.from(
    'void fill(int **p) { // größe\r\n  while (more) put(q++);\r\n',
    'latin1',
  ),
};

function runAnnotate(...args) {
  return withTemporaryDirectory(FILES, async (directory) => {
    const searchArgs = ['-I', join(directory, 'tree')];
    const { stdout } = await runPtxkit([
      'annotate',
      join(directory, 'k.ptx'),
      ...searchArgs,
      ...args,
    ]);
    return stdout.replaceAll(`${directory}/`, '');
  });
}

test('shows demangled names, source lines, loops and address origins', async () => {
  expect(await runAnnotate()).toMatchInlineSnapshot(`
    "k.ptx

    kernel _Z4fillPPi
      fill(int**)
             // /build/src/fill.cu:1  void fill(int **p) { // größe
         8   ld.param.u64 p, [param_0];
         9   ld.global.u64 q, [p+8];                     // global: param_0 + 8
           ┌ loop 1
           │ again:
           │   // /build/src/fill.cu:2  while (more) put(q++);
           │   //   missing.h:1
        13 │   st.u32 [q], i;                            // generic: *param_0 + ?
           │   // /build/src/fill.cu:2  while (more) put(q++);
        15 │   add.u64 q, q, 4;
        16 │   @more bra again;                          // repeats loop 1
        17   mov.u64 p, ns::tile;
        18   ld.shared.u32 i, [p+4];                     // shared: ns::tile + 4
        19   st.u32 [64], i;                             // generic: unknown
    "
  `);
});

test('--no-source shows positions only', async () => {
  expect(await runAnnotate('--no-source')).toContain('// /build/src/fill.cu:1\n');
});

test('--json has the loop, the source and the addresses of each instruction', async () => {
  const [{ functions }] = JSON.parse(await runAnnotate('--json'));
  expect(functions[0].loops).toEqual([{ depth: 1, header: 2, latches: [4] }]);
  expect(functions[0].instructions[2]).toMatchObject({
    line: 13,
    labels: ['again'],
    loop: 0,
    source: [
      { path: 'missing.h', text: null },
      { line: 2, text: 'while (more) put(q++);' },
    ],
    addresses: [{ origins: [{ kind: 'parameter', name: '_Z4fillPPi_param_0', isIndirect: true }] }],
  });
});

test('--output does not overwrite a source file', () =>
  withTemporaryDirectory(FILES, async (directory) => {
    const sourcePath = join(directory, 'tree/src/fill.cu');
    const args = ['annotate', join(directory, 'k.ptx'), '-I', join(directory, 'tree')];
    expect((await runPtxkit([...args, '-o', sourcePath])).status).toBe(2);
    expect(readFileSync(sourcePath)).toEqual(FILES['tree/src/fill.cu']);
  }));
