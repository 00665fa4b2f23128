import { describe, expect, test } from 'vitest';
import { analyzePointers, selectFunctions, type Provenance } from '../src/index.ts';
import { parseModule } from './modules.ts';

const REGISTERS = '.reg .pred %p; .reg .b32 %r<9>; .reg .b64 %rd<9>;';

/** `%rd0`, `%rd1` and `%rd2` contain the parameters `a`, `b` and `n`. */
function analyzeKernel(body: string, before = '') {
  const module = parseModule(`${before}
    .entry k(.param .u64 a, .param .u64 b, .param .u64 n) { ${REGISTERS}
    ld.param.u64 %rd0, [a]; ld.param.u64 %rd1, [b]; ld.param.u64 %rd2, [n];
    mov.u32 %r0, %tid.x; setp.eq.u32 %p, %r0, 0; ${body} }`);
  const functions = selectFunctions(module);
  return { pointers: analyzePointers(module), functions, kernel: functions.at(-1)! };
}

function formatProvenance({ origins, isComplete }: Provenance): string {
  const names = origins.map(
    ({ name, isIndirect, offset }) => `${isIndirect ? '*' : ''}${name}+${offset ?? '?'}`,
  );
  return [...names.sort(), ...(isComplete ? [] : ['unknown'])].join(' ');
}

function formatParameters(body: string, before?: string): string {
  const { pointers, kernel } = analyzeKernel(body, before);
  return pointers
    .getPointerParameters(kernel)
    .map(
      ({ parameter, isRead, isWritten, isComplete }) =>
        `${parameter.id.name}:${isRead ? 'r' : ''}${isWritten ? 'w' : ''}${isComplete ? '' : '?'}`,
    )
    .join(' ');
}

const formatCall = (callee: string, argument: string, result = '%rd8') =>
  `{ .param .b64 x; .param .b64 y; st.param.b64 [x], ${argument}; call (y), ${callee}, (x); ld.param.b64 ${result}, [y]; }`;

const defineFunction = (name: string, body: string) =>
  `.func (.param .b64 result) ${name}(.param .b64 p) { ${REGISTERS} ld.param.b64 %rd0, [p]; ${body} st.param.b64 [result], %rd0; ret; }`;

describe('provenance', () => {
  test.each([
    ['cvta.to.global.u64 %rd3, %rd0; add.s64 %rd8, %rd3, 8;', 'a+12'],
    ['mul.wide.u32 %rd3, %r0, 4; add.s64 %rd8, %rd3, %rd0;', 'a+?'],
    ['mad.wide.u32 %rd8, %r0, 4, %rd1;', 'b+?'],
    ['cvta.to.global.u64 %rd3, %rd0; add.s64 %rd8, %rd2, %rd3;', 'a+?'],
    ['add.s64 %rd8, %rd2, %rd0; ld.u8 %r1, [%rd0];', 'a+?'],
    ['add.s64 %rd8, %rd2, %rd0; shl.b64 %rd3, %rd2, 1;', 'a+?'],
    ['add.s64 %rd8, %rd2, %rd0;', 'a+? n+?'],
    ['selp.b64 %rd8, %rd0, %rd1, %p;', 'a+4 b+4'],
    ['selp.b64 %rd8, %rd0, 0, %p;', 'a+4'],
    ['cvt.u64.u32 %rd3, %r0; selp.b64 %rd8, %rd0, %rd3, %p;', 'a+4 unknown'],
    ['mov.b64 %rd8, %rd0; L: add.s64 %rd8, %rd8, 4; @%p bra L;', 'a+?'],
    ['and.b64 %rd8, %rd0, -16;', 'a+?'],
    ['and.b64 %rd3, %rd0, 15; add.s64 %rd8, %rd3, %rd1;', 'b+?'],
    ['mov.b64 {%r1, %r2}, %rd0; mov.b64 %rd8, {%r1, %r2};', 'a+4'],
    ['ld.u64 %rd8, [%rd0+8];', '*a+?'],
    [
      '.shared .b32 s[9]; mov.u32 %r1, s; cvt.u64.u32 %rd3, %r1; cvta.shared.u64 %rd8, %rd3;',
      's+4',
    ],
    [
      '.local .align 8 .b64 s[2]; st.local.v2.u64 [s], {%rd0, %rd1}; ld.local.u64 %rd8, [s+8];',
      'b+4',
    ],
    [
      '.local .b64 s; mov.b64 %rd8, 0; L: @%p ld.local.u64 %rd8, [s]; st.local.u64 [s], %rd1; @%p bra L;',
      'b+4',
    ],
    [
      '.local .b64 s; st.local.u8 [s], %r0; ld.local.u64 %rd3, [s]; selp.b64 %rd8, %rd0, %rd3, %p;',
      'a+4 unknown',
    ],
    [formatCall('advance', '%rd0', '%rd3') + formatCall('advance', '%rd1'), 'b+20'],
    [
      `.local .b64 s; st.local.u64 [s], %rd1; cvta.local.u64 %rd3, s; ${formatCall('dereference', '%rd3')}`,
      'b+4',
    ],
    [formatCall('malloc', '16'), 'malloc+4'],
    ['call (%rd8), identity, (%rd1);', 'b+4'],
  ])('%s gives %s', (body, expected) => {
    const { pointers, kernel } = analyzeKernel(
      `${body} st.u32 [%rd8+4], 0;`,
      `.extern .func (.param .b64 r) malloc(.param .b64 size);
      .func (.reg .b64 r) identity(.reg .b64 p) { mov.b64 r, p; ret; }
      ${defineFunction('advance', 'add.s64 %rd0, %rd0, 16;')} ${defineFunction('dereference', 'ld.u64 %rd0, [%rd0];')}`,
    );
    expect(formatProvenance(pointers.getAccesses(kernel).at(-1)!.provenance)).toBe(expected);
  });

  test('reports the state space and whether an address is generic', () => {
    const { pointers, kernel } = analyzeKernel(
      'mov.u64 %rd3, s; cvta.shared.u64 %rd4, %rd3; cvta.to.global.u64 %rd5, %rd0;',
      '.shared .b32 s;',
    );
    const instructions = kernel.body!.statements.filter((node) => node.type === 'Instruction');
    const results = [0, -3, -2, -1].map((index) => {
      const instruction = instructions.at(index)!;
      const { space, isGeneric } = pointers.getProvenance(
        kernel,
        instruction,
        instruction.operands[0]!,
      );
      return [space, isGeneric];
    });
    expect(results).toEqual([
      ['global', true],
      ['shared', false],
      ['shared', true],
      ['global', false],
    ]);
  });

  test('resolves a function parameter to the arguments of its transitive callers', () => {
    const { pointers, functions } = analyzeKernel(
      formatCall('outer', '%rd0') + formatCall('inner', '%rd1'),
      defineFunction('inner', 'st.u32 [%rd0], 0;') +
        defineFunction('outer', `add.s64 %rd1, %rd0, 8; ${formatCall('inner', '%rd1')}`),
    );
    expect(formatProvenance(pointers.getAccesses(functions[0]!)[1]!.provenance)).toBe('a+8 b+0');
  });

  test('rejects a function of another module', () => {
    expect(() => analyzeKernel('').pointers.getAccesses(analyzeKernel('').kernel)).toThrow(
      'fn must be a function definition of the analyzed module',
    );
  });
});

describe('pointer parameters', () => {
  test.each([
    ['ld.f32 %r1, [%rd0]; st.f32 [%rd1], %r1; st.u64 [%rd1], %rd2;', 'a:r b:w'],
    ['atom.add.u32 %r1, [%rd0], 1;', 'a:rw'],
    ['.shared .b32 s; cp.async.ca.shared.global [s], [%rd1], 4;', 'b:r'],
    ['ld.u64 %rd3, [%rd0]; st.u32 [%rd3], 0;', 'a:r'],
    ['ld.u32 %r1, [%rd0]; st.u64 [%rd1], %rd0;', 'a:r? b:w'],
    [`ld.u32 %r1, [%rd0]; ${formatCall('external', '%rd0')}`, 'a:r?'],
    [formatCall('load', '%rd0') + formatCall('recurse', '%rd1'), 'a:r b:w'],
    [
      `mov.u64 %rd3, load; { .param .b64 x; .param .b64 y; st.param.b64 [x], %rd1; T: .calltargets load, recurse; call (y), %rd3, (x), T; }`,
      'b:rw',
    ],
  ])('%s gives %s', (body, expected) => {
    const before = `.extern .func (.param .b64 r) external(.param .b64 p);
      ${defineFunction('load', 'ld.u32 %r0, [%rd0];')}
      ${defineFunction('recurse', `st.u32 [%rd0], 0; add.s64 %rd1, %rd0, 4; @%p bra E; ${formatCall('recurse', '%rd1', '%rd0')} E:`)}`;
    expect(formatParameters(body, before)).toBe(expected);
  });

  test('lists each pointer field of a structure, and an unused .ptr parameter', () => {
    const module =
      parseModule(`.entry k(.param .align 8 .b8 s[24], .param .u64 .ptr .global unused) { ${REGISTERS}
      ld.param.v2.u64 {%rd0, %rd1}, [s+8]; ld.f32 %r0, [%rd0]; st.u32 [%rd1], %r0; }`);
    expect(analyzePointers(module).getPointerParameters(selectFunctions(module)[0]!)).toMatchObject(
      [
        { index: 0, fieldOffset: 8, isRead: true, isWritten: false, dataTypes: ['f32'] },
        { index: 0, fieldOffset: 16, isRead: false, isWritten: true, dataTypes: ['u32'] },
        { index: 1, isRead: false, isWritten: false, isComplete: true },
      ],
    );
  });
});
