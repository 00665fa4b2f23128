import { describe, expect, test } from 'vitest';
import * as isa from '../src/index.ts';
import { parseInstruction } from './instruction.ts';

describe('instructions', () => {
  test('returns the syntax and operand counts', () => {
    expect(isa.lookupInstruction('mad.cc')).toMatchObject({
      syntax:
        'mad.hilo.cc.type d, a, b, c;\n  .hilo = { .hi, .lo };\n  .type = { .u32, .s32, .u64, .s64 };',
      url: 'https://docs.nvidia.com/cuda/parallel-thread-execution/#extended-precision-arithmetic-instructions-mad-cc',
      minOperands: 4,
      maxOperands: 4,
    });
    expect(isa.lookupInstruction('min')).toMatchObject({ minOperands: 3, maxOperands: 4 });
  });

  test.each([
    ['mad.hi.cc.u32', 'mad.cc'],
    ['mad.hi.u32', 'mad'],
    ['ld.global', 'ld'],
    ['ld.f32.nc.global', 'ld.global.nc'],
    ['add.nope', undefined],
    ['constructor', undefined],
    ['', undefined],
  ])('"%s" resolves to %s', (name, mnemonic) => {
    expect(isa.lookupInstruction(name)?.mnemonic).toBe(mnemonic);
  });

  test('formOf returns the form that an instruction matches', () => {
    expect(isa.formOf(parseInstruction('mad.wide.s32 d, a, b, c;'))).toMatchObject({
      syntax: 'mad.mode{.sat}.type d, a, b, c;',
      version: '1.0',
      constraints: [
        '`.wide` cannot be combined with `.u64` or `.s64`',
        '`.sat` needs `.hi` and `.s32`',
      ],
    });
    expect(isa.formOf(parseInstruction('bfe.u32 d, a, 1, 2;')).operands[2]).toEqual({
      ...{ name: 'b', role: 'read', position: 2, optional: false },
      takes: 'a .u32 register or constant (0 to 255)',
    });
  });

  test('undocumented forms decode, but are not listed', () => {
    expect(isa.decode(parseInstruction('testp.f32 p, a;'))).toBeDefined();
    expect(isa.lookupInstruction('testp').forms).toHaveLength(1);
  });

  test('instruction, mnemonic and opcode lists are consistent', () => {
    expect(isa.listInstructions().map(({ mnemonic }) => mnemonic)).toEqual(isa.listMnemonics());
    expect(new Set(isa.listMnemonics().map((it) => it.split('.')[0]))).toEqual(
      new Set(isa.listOpcodes()),
    );
  });
});

describe('completion', () => {
  const listNextModifiers = (spelling, platform) => {
    const [opcode, ...modifiers] = spelling.split('.');
    return isa.nextModifiers(opcode, modifiers, platform).map(({ modifier }) => modifier);
  };

  test('suggests only modifiers that lead to a valid instruction', () => {
    expect(listNextModifiers('mul.wide')).toEqual(['u16', 'u32', 's16', 's32']);
    expect(listNextModifiers('shf')).toEqual(['l', 'r']);
    expect(listNextModifiers('mad.hi.s32')).toEqual(['sat', 'cc']);
    expect(listNextModifiers('not.b32')).toEqual([]);
    expect(listNextModifiers('not.f32')).toEqual([]);
  });

  test('suggests only modifiers that the platform supports', () => {
    expect(listNextModifiers('abs', { target: 'sm_75' })).not.toContain('bf16');
    expect(listNextModifiers('abs', { target: 'sm_80' })).toContain('bf16');
    expect(listNextModifiers('abs', { target: 'sm_75', version: '6.4' })).not.toContain('f16');
    expect(isa.isOpcodeAvailable('wgmma', { target: 'sm_90' })).toBe(false);
    expect(isa.isOpcodeAvailable('wgmma', { target: 'sm_90a' })).toBe(true);
  });

  test('formsFor narrows as modifiers are added', () => {
    const forms = isa.formsFor('fma', ['rn', 'f64']);
    expect(forms.map(({ syntax }) => syntax)).toEqual(['fma.rnd.f64 d, a, b, c;']);
  });
});

describe('facts', () => {
  test.each([
    ['sm_90', 'sm_80', true],
    ['sm_75', 'sm_80', false],
    ['sm_100a', 'sm_90', true],
    ['sm_90', 'sm_90a', false],
    ['sm_100a', 'sm_90a', false],
    ['sm_103a', 'sm_100f', true],
    ['sm_103f', 'sm_100a', false],
    ['sm_103', 'sm_100f', false],
    ['sm_100f', 'sm_103f', false],
    ['sm_120a', 'sm_100f', false],
    ['sm_101a', 'sm_100f', false],
    ['sm_101a', 'sm_110f', true],
    ['compute_90a', 'sm_90a', true],
  ])('whether %s satisfies %s is %s', (target, needed, expected) => {
    expect(isa.targetSatisfies(target, needed)).toBe(expected);
  });

  test('targets and versions', () => {
    expect(isa.lookupTarget('compute_90a')).toMatchObject({
      name: 'sm_90a',
      number: 90,
      suffix: 'a',
      version: '8.0',
    });
    expect(isa.lookupTarget('sm_90f')).toBeUndefined();
    expect(isa.lookupVersion('8.7')).toEqual({ version: '8.7', cuda: '12.8' });
    expect(isa.listVersions().at(-1).version).toBe(isa.latestVersion);
    expect(['10.0', '9.10', '9.4'].sort(isa.compareVersions)).toEqual(['9.4', '9.10', '10.0']);
  });

  test('special registers', () => {
    expect(isa.lookupSpecialRegister('%tid')).toMatchObject({
      dataType: 'u32',
      vector: 4,
      isVolatile: false,
    });
    expect(isa.lookupSpecialRegister('%pm7_64')).toMatchObject({
      dataType: 'u64',
      targets: ['sm_50'],
      isVolatile: true,
    });
    expect(isa.lookupSpecialRegister('%envreg31')).toBeDefined();
    expect(isa.lookupSpecialRegister('%envreg32')).toBeUndefined();
  });

  test.each([
    ['b128', 'bits', 128, 1],
    ['bf16x2', 'float', 32, 2],
    ['s8x4', 'signed', 32, 4],
    ['tf32', 'float', 32, 1],
    ['e3m2x2', 'float', 16, 2],
    ['e2m1x2', 'float', 8, 2],
    ['s2f6x2', 'float', 16, 2],
    ['ue8m0', 'float', 8, 1],
  ])('.%s is %s of %i bits in %i lanes', (name, kind, bits, lanes) => {
    expect(isa.lookupType(name)).toMatchObject({ kind, bits, lanes });
  });

  test('state spaces', () => {
    expect(isa.lookupStateSpace('const')).toMatchObject({ writable: false, initializable: true });
    expect(isa.lookupStateSpace('shared')).toMatchObject({ writable: true, initializable: false });
  });
});
