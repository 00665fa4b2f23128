import { describe, expect, test } from 'vitest';
import { runPtxkit } from './run-ptxkit.ts';

const runExplain = async (...args) => (await runPtxkit(['explain', ...args])).stdout;

describe('explain', () => {
  test('prints the cause, solution and examples of a checker code', async () => {
    expect(await runExplain('missing-modifier')).toMatch(
      /^missing-modifier \(error\)\n[^]*Solution: [^]*Wrong:[^]*mul\.s32[^]*Right:[^]*mul\.lo\.s32/,
    );
  });

  test('describes an instruction', async () => {
    expect((await runExplain('bfe')).split('\n')).toEqual([
      'bfe: Extracts c bits from bit b on, and extends them by zero or sign.',
      '',
      '  bfe.type d, a, b, c;',
      '    Modifiers   .type  .u32 .u64 .s32 .s64',
      '    Operands    d  written  a .type register',
      '                a  read     a .type register or constant',
      '                b  read     a .u32 register or constant (0 to 255)',
      '                c  read     a .u32 register or constant (0 to 255)',
      '    Requires    PTX 2.0 (CUDA 3.0), sm_20 or later',
      '    Effects     none beyond its results',
      '    Manual      https://docs.nvidia.com/cuda/parallel-thread-execution/#integer-arithmetic-instructions-bfe',
      '',
    ]);
  });

  test('describes the matching form and the requirements of a complete instruction', async () => {
    const text = await runExplain('@%p1 add.rn.bf16 %h1, %h2, %h3;');
    expect(text.match(/^ {2}add.*/gm)).toEqual(['  add{.rn}.type d, a, b;']);
    expect(text).toContain('As written  add.rn.bf16: PTX 7.8, sm_90 or later');
  });

  test('describes a special register, with or without its component', async () => {
    expect(await runExplain('%clusterid.x')).toContain('PTX 7.8 (CUDA 11.8), sm_90 or later');
    expect(await runExplain('clock')).toContain('two reads may differ');
  });

  test('describes a target', async () => {
    const text = await runExplain('sm_100f');
    expect(text).toContain('Runs on     sm_100 sm_103 sm_107\n');
    expect(text).toContain('tcgen05.alloc');
  });

  test('lists the instructions for a mnemonic prefix or no argument', async () => {
    expect(await runExplain('wgmma')).toMatch(/^ {2}wgmma\.fence +\w/m);
    expect(await runExplain()).toMatch(/^logic\n {2}and +\w/m);
  });

  test('--json prints the table record', async () => {
    expect(JSON.parse(await runExplain('--json', 'mad.cc'))).toMatchObject({
      kind: 'instruction',
      mnemonic: 'mad.cc',
      forms: [{ version: '3.0', effects: ['writes the carry flag'] }],
    });
  });

  test.each([
    ['mull', "unknown instruction, special register or target 'mull'; did you mean mul?"],
    [
      'mbarier.init',
      "unknown instruction, special register or target 'mbarier.init'; did you mean mbarrier.init?",
    ],
    ['%landid', "unknown instruction, special register or target '%landid'; did you mean %laneid?"],
    [
      'sm_900a',
      "unknown instruction, special register or target 'sm_900a'; did you mean sm_90a, sm_100a?",
    ],
    ['__proto__', "unknown instruction, special register or target '__proto__'"],
    ['cnot.f32', '`cnot` takes `.b16`, `.b32` or `.b64` here, not `.f32`'],
  ])('rejects %s', async (name, message) => {
    expect(await runPtxkit(['explain', name])).toEqual({
      status: 2,
      stdout: '',
      stderr: `ptxkit: ${message}\n`,
    });
  });
});

describe('ast --decoded', () => {
  const stdin = '.entry k() {\n@p mad.hi.cc.u32 d, a, b, 1;\nfrob.x a;\nret;\n}\n';

  test('prints one line per instruction', async () => {
    expect((await runPtxkit(['ast', '--decoded', '-'], { stdin })).stdout.split('\n')).toEqual([
      'k',
      "    2  mad.cc { hilo: 'hi', type: 'u32', d: d, a: a, b: b, c: 1, guard: @p }",
      '    3  frob.x matches no form',
      '    4  ret',
      '',
    ]);
  });

  test('with --json adds the decoded fields to the tree', async () => {
    const { stdout } = await runPtxkit(['ast', '--decoded', '--json', '-'], { stdin });
    expect(JSON.parse(stdout)[0].items[0].body.statements).toMatchObject([
      { opcode: 'mad', decoded: { mnemonic: 'mad.cc', hilo: 'hi', d: { name: 'd' } } },
      { decoded: null },
      { decoded: { mnemonic: 'ret', guard: null } },
    ]);
  });
});
