import { describe, expect, test } from 'vitest';
import { withTemporaryDirectory } from '../../../tools/testing/index.ts';
import { runPtxkit } from './run-ptxkit.ts';

const HEADER = '.version 8.7\n.target sm_80\n.address_size 64\n';
const MODULE = `${HEADER}.file 1 "scale.cu"
.const .f32 factor = 0f40000000;
.func helper() { st.global.u32 [0], 0; ret; }
.visible .entry _ZN2ns5scaleIfEEvPT_c(.param .u64 data, .param .u8 flag) .maxntid 128
{
  .reg .pred p; .reg .u64 a; .reg .f32 x;
  .shared .f32 tile[4];
  ld.param.u64 a, [data];
  ld.const.f32 x, [factor];
  setp.eq.u64 p, a, 0;
  @p bra done;
  .loc 1 7 3
  st.f32.global [a],   // a comment
     x;
  call helper;
done:
  ret;
}
`;
const runCommand = (args: string[], options = {}) =>
  runPtxkit([...args, '-'], { stdin: MODULE, ...options });
const runJson = async (args: string[], options = {}) =>
  JSON.parse((await runCommand([...args, '--json'], options)).stdout);

describe('info', () => {
  test('prints text', async () => {
    expect((await runCommand(['info'])).stdout).toMatchInlineSnapshot(`
      "<stdin>
        PTX 8.7, sm_80, 64-bit addresses
        1 kernel, 1 function, 1 variable, 9 instructions

      kernel _ZN2ns5scaleIfEEvPT_c
        ns::scale<float>(float*, char)
        offset  size  align  type  parameter  access
             0     8      8  .u64  data       read?, written
             8     1      1  .u8   flag
        parameters  9 bytes
        memory      16 bytes shared, 0 local, 4 constant
        directives  .maxntid 128
        linkage     .visible
        body        7 instructions

      function helper
        body  2 instructions

      variables
        space   size  align  type  linkage  name
        .const     4      4  .f32           factor
      "
    `);
  });

  test('prints JSON', async () => {
    const parameters = [
      { name: 'data', size: 8, align: 8, offset: 0 },
      { name: 'flag', size: 1, align: 1, offset: 8 },
    ];
    const memory = { shared: 16, local: 0, constant: 4 };
    expect(await runJson(['info'])).toMatchObject([
      { kernels: [{ name: '_ZN2ns5scaleIfEEvPT_c', parameters, parameterBytes: 9, memory }] },
    ]);
  });

  test('marks how each pointer parameter is accessed', async () => {
    const stdin = `${HEADER}.extern .func hidden(.param .u64 p);
      .func clear(.param .u64 p);
      .global .u32 counter;
      .entry direct(.param .u64 a, .param .u64 b, .param .u64 count, .param .align 8 .b8 pair[16]) {
        .reg .u64 p; .reg .u32 x;
        ld.param.u64 p, [a]; ld.global.u32 x, [p];
        ld.param.u64 p, [b]; red.global.add.u32 [p+4], x;
        ld.param.u64 p, [pair]; ld.u32 x, [p];
        ld.param.u64 p, [pair+8]; st.u32 [p], x;
        st.global.u32 [counter], x;
      }
      .entry caller(.param .u64 a, .param .u64 b) {
        .reg .u64 p; .reg .u32 x;
        ld.param.u64 p, [a]; { .param .u64 q; st.param.u64 [q], p; call clear, (q); }
        ld.param.u64 p, [b]; ld.u32 x, [p]; { .param .u64 q; st.param.u64 [q], p; call hidden, (q); }
      }
      .func clear(.param .u64 p) { .reg .u64 r; ld.param.u64 r, [p]; st.u32 [r], 0; ret; }`;
    const { stdout } = await runCommand(['info'], { stdin });
    const rows = [...stdout.matchAll(/ {2}\.\S+ +(?:a|b|count|pair|p)\b *(.*)/g)];
    expect(rows.map(([, access]) => access)).toEqual([
      ...['read', 'read, written', '', '+0 read; +8 written'],
      ...['written', 'read, written?'],
      ...['', 'written'],
    ]);
    const [{ kernels }] = await runJson(['info'], { stdin });
    expect(kernels[0].parameters.map(({ access }) => access)).toMatchObject([
      { read: true, written: false, complete: true },
      { read: true, written: true },
      null,
      {
        fields: [
          { offset: 0, read: true },
          { offset: 8, written: true },
        ],
      },
    ]);
  });

  test('analyzes every kernel of a module that spans several batches', async () => {
    const kernels = Array.from(
      { length: 4000 },
      (_, index) =>
        `.entry k${index}(.param .u64 a) { .reg .u64 p; ld.param.u64 p, [a]; st.u64 [p], p; }`,
    );
    const [info] = await runJson(['info'], { stdin: HEADER + kernels.join('\n') });
    expect(info.kernels.filter(({ parameters }) => parameters[0].access.written)).toHaveLength(
      4000,
    );
  });

  test('marks parameters that a PTX 1.x kernel declares in its body', async () => {
    const stdin = `.version 1.1\n.target sm_10\n.entry k { .reg .u32 p; .param .u32 a;
      ld.param.u32 p, [a]; st.global.u32 [p], p; }`;
    const [{ kernels }] = await runJson(['info'], { stdin });
    expect(kernels[0].parameters).toMatchObject([{ name: 'a', access: { written: true } }]);
  });

  test('omits the mangled function name from parameter names', async () => {
    const stdin = `${HEADER}.entry _Z1fi(.param .u32 _Z1fi_param_0) {}`;
    expect((await runCommand(['info'], { stdin })).stdout).toContain('.u32  param_0\n');
    expect((await runJson(['info'], { stdin }))[0].kernels[0].parameters[0].name).toBe(
      '_Z1fi_param_0',
    );
  });

  const doubling = [...'123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ']
    .map((n) => `S_IS${n}_S${n}_E`)
    .join('');
  test.each([
    ['Rust', '_ZN4core9panicking5panic17h0123456789abcdefE', 'core::panicking::panic'],
    ['Rust v0', '_RNvCs1234_5crate3run', 'crate::run'],
    ['exponential expansion', `_Z1f1AI1BE${doubling}`, null],
    ['C++', '_Z1fi', 'f(int)'],
    ['unmangled', 'f', null],
    ['malformed', '_Zebra', null],
  ])('demangles a name: %s', async (_, name, demangled) => {
    const [{ kernels }] = await runJson(['info'], { stdin: `${HEADER}.entry ${name}() {}` });
    expect(kernels[0].demangled).toBe(demangled);
  });
});

describe('stats', () => {
  test('prints text', async () => {
    expect((await runCommand(['stats', '-k', 'scale'])).stdout).toMatchInlineSnapshot(`
      "<stdin>

      kernel _ZN2ns5scaleIfEEvPT_c
        ns::scale<float>(float*, char)
        7 instructions, 3 blocks, 0 loops
        peak live: 2 registers, 3 32-bit words (line 13), 1 predicate
          ld    2   28.6%
          bra   1   14.3%
          call  1   14.3%
          ret   1   14.3%
          setp  1   14.3%
          st    1   14.3%
      "
    `);
  });

  test('draws bars on a terminal, with or without colour', async () => {
    const { stdout } = await runCommand(['stats', '--no-color'], { isTerminal: true });
    expect(stdout).toContain(`28.6%  ${'█'.repeat(30)}\n`);
    expect(stdout).toContain(`14.3%  ${'█'.repeat(15)}\n`);
  });

  test('prints JSON', async () => {
    expect(await runJson(['stats'])).toMatchObject([
      {
        kernels: [
          { instructions: 7, pressure: { registers: 2, words: 3, predicates: 1, line: 13 } },
        ],
        functions: [{ name: 'helper', instructions: 2 }],
      },
    ]);
  });
});

describe('query', () => {
  test('shows lines and source lines', async () => {
    expect((await runCommand(['query', 'st.global'])).stdout).toMatchInlineSnapshot(`
      "function helper
        <stdin>:6  st.global.u32 [0], 0;
      kernel _ZN2ns5scaleIfEEvPT_c
        ns::scale<float>(float*, char)
        <stdin>:16  st.f32.global [a], x;  scale.cu:7:3
      "
    `);
  });

  test.each([
    [['st.global'], '2\n', 0],
    [['st.global', '-k', 'ns::scale<float>'], '1\n', 0],
    [['st.global', '-k', 'scale', '--callees'], '2\n', 0],
    [['.f64'], '0\n', 1],
    [['.f64', '--max', '0'], '0\n', 0],
    [['st', '--max', '1'], '2\n', 1],
    [['st', '--min', '3'], '2\n', 1],
    [['st', '-k', 'cale'], '', 2],
    [['st..global'], '', 2],
    [['%tid', '--max', '0'], '0\n', 0],
  ])('%j counts %j and exits with %d', async (args, stdout, status) => {
    expect(await runCommand(['query', '--count', ...args])).toMatchObject({ stdout, status });
  });

  test.each([
    ['f32', 'the pattern f32 cannot match any instruction; did you mean .f32?'],
    ['ld.gloabl', 'the pattern ld.gloabl cannot match any instruction'],
    ['st,ld.global|shraed', 'the pattern ld.shraed cannot match any instruction'],
    ['ld.global.shared', 'the pattern ld.global.shared cannot match any instruction'],
    ['%ctiad', '%ctiad is not a special register'],
  ])('--max 0 does not pass on the pattern %s', async (pattern, message) => {
    expect(await runCommand(['query', pattern, '--max', '0'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });

  test.each(['', '\n', '// comment\n', '\ufeff', '\0'])(
    '--max 0 does not pass on %j',
    async (stdin) => {
      expect(await runCommand(['query', 'ld', '--max', '0'], { stdin })).toMatchObject({
        status: 2,
        stderr: '<stdin>: error: the file contains no PTX\n',
      });
    },
  );

  test.each([
    ['%ctaid', 'mov.u32 %r1, %ctaid.x;'],
    ['%r2', 'future.op %r2;'],
    ['future', 'future.op %r2;'],
  ])('%s finds %s', async (pattern, text) => {
    const stdin = `${HEADER}.entry k() { mov.u32 %r1, %ctaid.x; { future.op %r2; } }`;
    expect(await runJson(['query', pattern], { stdin })).toMatchObject([{ matches: [{ text }] }]);
  });

  test('resolves source files that are declared after the code', async () => {
    const stdin = `${HEADER}.entry k() { .loc 1 5 1\n.loc 2 9 1, function_name name, inlined_at 1 5 1\nret; }
      .file 1 "a.cu"\n.file 2 "b.h"\n.section .debug_str { name: .b8 102, 0 }`;
    const [{ matches }] = await runJson(['query', 'ret'], { stdin });
    expect(matches[0].source).toMatchObject([
      { path: 'b.h', functionName: 'f' },
      { path: 'a.cu', line: 5 },
    ]);
  });

  test('skips modules without the kernel', () =>
    withTemporaryDirectory({ 'a.ptx': MODULE, 'b.ptx': HEADER }, async (directory) => {
      const { stdout, status } = await runPtxkit(['query', 'ld', '-c', '-k', 'scale', directory]);
      expect([stdout.replace(directory, ''), status]).toEqual(['/a.ptx: 2\ntotal: 2\n', 0]);
    }));
});

describe('cfg', () => {
  test('prints DOT and Mermaid', async () => {
    expect((await runCommand(['cfg'])).stdout).toContain('f1_b0 -> f1_b2 [label="p"];');
    expect((await runCommand(['cfg', '-f', 'mermaid'])).stdout).toContain('f1_b0 -->|"!p"| f1_b1');
  });

  test('prints JSON', async () => {
    const [{ functions }] = JSON.parse(
      (await runCommand(['cfg', '-f', 'json', '-k', 'scale'])).stdout,
    );
    expect(functions[0].blocks[1]).toMatchObject({
      instructions: ['st.f32.global [a], x;', 'call helper;'],
      successors: [2],
      dominator: 0,
    });
  });
});
