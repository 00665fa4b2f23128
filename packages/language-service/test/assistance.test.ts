import { describe, expect, test } from 'vitest';
import { complete, hover, signatureHelp } from '../src/index.ts';
import { parseMarkedText, wrapInKernel, wrapInModule } from './marked-text.ts';

describe('hover', () => {
  const getHoverText = (marked) => {
    const result = hover(...parseMarkedText(marked));
    return result && [result.code, ...result.paragraphs].join('\n');
  };

  test.each([
    ['f‸ma.rn.f32 %r0, %r0, %r0, %r0;', /^fma.* d, a, b, c;.*Needs PTX 2\.0 and sm_20/is],
    ['@!%p ‸ld.global.', /^ld.*\[a\]/],
    ['‸mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 ,', /^a: a vector of 4 \.f16x2/m],
    ['add.r‸z.f32 %r0, %r0, %r0;', /\.rnd = \{ \.rn, \.rz.*Rounds towards zero/s],
    ['cvt.u32.u3‸2 %r0, %r0;', /\.atype = .*32-bit unsigned integer/s],
    ['add.b‸f16 %r0, %r0, %r0;', /needs PTX 7\.8 and sm_90 or later/],
    ['shf‸l.up.b32 %r0, %r0, 1, 1;', /removed from PTX 6\.4/],
    ['mov.u32 %r0, %t‸id.x;', /^\.sreg \.v4 \.u32 %tid;/],
    ['mov.u32 %r0, %tid.‸x;', /^\.sreg \.v4 \.u32 %tid;/],
    ['mov.u32 %r2‸, 0;', /\.b32\s+%r<3>;\s+\/\/ scratch\nA register of the range `%r<3>`/],
    ['mov.u32 %r‸2,', /A register of the range `%r<3>`/],
    ['{ .reg .f64 %r2; mov.u32 %r‸2, 0; }', /64-bit float/],
    ['.reg .b16 %h‸<4>;', /The registers `%h0` to `%h3`/],
    ['ld.param.u64 %r0, [da‸ta];', /A parameter of `kernel`\. 8 bytes, aligned to 8, at offset 8/],
    ['mov.u32 %r0, tab‸le;', /\{1, 2, 3, 4\};\nA `\.global` variable\. 16 bytes, aligned to 4/],
    ['call pl‸us;', /plus\(.*b.*A function/s],
    ['bra do‸ne;', /^done:\nA label/],
    ['a‸dd: ret;', /^add:\nA label/],
    ['mov.f32 %r0, 0f3FC0‸0000;', /^0f3FC00000 = 1\.5$/],
    ['.pra‸gma "nounroll";', /A hint to the assembler/],
  ])('%s', (statement, pattern) => {
    expect(getHoverText(wrapInKernel(statement))).toMatch(pattern);
  });

  test('describes the version and target', () => {
    expect(getHoverText('.version 8.‸7\n.target sm_90')).toContain('CUDA 12.8');
    expect(getHoverText('.version 8.7\n.target sm_9‸0')).toContain('Hopper');
  });

  test('resolves a label in debug information', () => {
    const text = '.entry k() { start: ret; }\n.section .debug_info { .b64 sta‸rt }';
    expect(getHoverText(wrapInModule(text))).toBe('start:\nA label.');
  });

  test.each(['// a‸dd', '/* a‸dd */', '.pragma "a‸dd";', 'mov.u32 %r0, no‸where;', 'ret; ‸ '])(
    'returns undefined in %s',
    (statement) => expect(getHoverText(wrapInKernel(statement))).toBeUndefined(),
  );
});

describe('completion', () => {
  const getLabels = (marked) =>
    complete(...parseMarkedText(marked)).items.map(({ label }) => label);

  test('lists only the modifiers that can follow', () => {
    expect(getLabels(wrapInKernel('ld.‸'))).toEqual(
      expect.arrayContaining(['.global', '.f32', '.v4']),
    );
    expect(getLabels(wrapInKernel('ld.global.‸'))).not.toContain('.shared');
    expect(getLabels(wrapInKernel('add.s32.‸'))).not.toContain('.ftz');
    expect(getLabels(wrapInKernel('mul.‸'))).toContain('.wide');
  });

  test('follows the target and the version', () => {
    expect(getLabels(wrapInKernel('add.‸'))).toContain('.bf16');
    expect(getLabels(wrapInKernel('add.‸', { target: 'sm_75' }))).not.toContain('.bf16');
    expect(getLabels(wrapInKernel('add.‸', { version: '7.0', target: 'sm_80' }))).not.toContain(
      '.bf16',
    );
    expect(getLabels(wrapInKernel('‸', { target: 'sm_90a' }))).toContain('wgmma');
    expect(getLabels(wrapInKernel('‸'))).not.toContain('wgmma');
  });

  test.each([
    ['ld.shared:‸', '.shared:', '.shared::cta'],
    ['ld.glo‸.f32 %r0, [%r1];', '.glo', '.global'],
    ['tex.2‸', '.2', '.2d'],
    ['@%p ad‸', 'ad', 'add'],
    ['here: mo‸', 'mo', 'mov'],
    ['ret; .r‸', '.r', '.reg'],
    ['.reg .‸', '.', '.f32'],
    ['mov.u32 %r0, %‸', '%', '%tid'],
    ['mov.u32 %r0,\n  ‸', '', 'table'],
    ['call (%r0), ‸', '', 'plus'],
  ])('%s replaces %j with %s', (statement, typed, label) => {
    const [document, offset] = parseMarkedText(wrapInKernel(statement));
    const { start, end, items } = complete(document, offset);
    expect(document.text.slice(start, end)).toBe(typed);
    expect(items.map((item) => item.label)).toContain(label);
  });

  test.each([
    ['bra ‸', ['done']],
    ['@!‸', ['%p']],
    ['add.s32 ‸', ['%p', 'pair', '%r0', '%r1', '%r2']],
    ['{ .reg .b32 gone; }\n@‸\n.reg .pred later;', ['%p']],
    ['{ .reg .pred inner; @‸ }', ['inner', '%p']],
    ['{ .reg .b32 %p; @‸ }', []],
    ['mov.f32 %r0, pair.‸', ['.x', '.y']],
    ['list: .branchtargets ‸', ['done']],
    ['// ld.‸', []],
    ['.pragma "‸";', []],
  ])('%j lists exactly %j', (statement, expected) => {
    expect(getLabels(wrapInKernel(statement))).toEqual(expected);
  });

  test('filters a large range by the typed digits', () => {
    const completeRange = (typed) =>
      complete(...parseMarkedText(wrapInKernel(`.reg .pred %q<2000000>; @${typed}‸`)));
    expect(completeRange('%q')).toMatchObject({ incomplete: true, items: { length: 201 } });
    expect(completeRange('%q199999').items.slice(1, 3)).toMatchObject([
      { label: '%q199999' },
      { label: '%q1999990' },
    ]);
  });

  test('completes directives outside functions', () => {
    expect(getLabels('‸')).toContain('.version');
    expect(getLabels('.version 8.‸')).toContain('8.7');
    expect(getLabels('.version 7.0\n.target ‸')).toContain('sm_80');
    expect(getLabels('.version 7.0\n.target ‸')).not.toContain('sm_90');
    expect(getLabels('.version 7.0\n.target sm_80, ‸')).toContain('debug');
    expect(getLabels(wrapInModule('.visible .‸'))).toContain('.entry');
    expect(getLabels(wrapInModule('.entry k(\n.‸\n) { ret; }'))).toEqual(['.param', '.reg']);
    expect(getLabels(wrapInModule('.entry k(.param .‸) { ret; }'))).toContain('.u64');
    expect(getLabels(wrapInModule('.entry k()\n.‸\n{ ret; }'))).toContain('.maxntid');
    expect(getLabels(wrapInModule('.entry k() { ret; }\n.‸'))).toContain('.entry');
  });

  test('completes in a function with a missing brace or an incomplete header', () => {
    expect(getLabels(wrapInModule('.entry k() {\n.reg .pred p;\n@‸'))).toEqual(['p']);
    const header = '.entry k(.param .u32 a, .param, .param .u32 b\n{ ld.param.u32 x, [‸ }';
    expect(getLabels(wrapInModule(header))).toEqual(['a', 'b']);
  });
});

describe('signature help', () => {
  function getActiveParameter(statement) {
    const help = signatureHelp(...parseMarkedText(wrapInKernel(statement)));
    if (!help) return undefined;
    const { label, parameters, activeParameter } = help.signatures[help.activeSignature];
    const { start, end } = parameters[activeParameter];
    return label.slice(start, end);
  }

  test.each([
    ['fma.rn.f32 ‸', 'd'],
    ['fma.rn.f32 %r0, %r1, ‸', 'b'],
    ['fma.rn.f32 %r0, %‸r1, %r1, %r1;', 'a'],
    ['ld.global.v2.f32 {%r0, ‸', 'd'],
    ['ld.global.v2.f32 {%r0, %r1}, ‸', 'a'],
    ['call (%r0), plus, (%r1, ‸', '.param .b32 b'],
    ['call (%r0), plus, (‸);', '.param .b32 a'],
    ['fma.rn‸', undefined],
    ['ret; ‸', undefined],
    ['nonsense ‸', undefined],
  ])('%s is at %s', (statement, operand) => {
    expect(getActiveParameter(statement)).toBe(operand);
  });
});
