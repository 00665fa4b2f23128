import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  hasPrograms,
  root,
  tryRunProgram,
  withTemporaryDirectory,
} from '../../../tools/testing/index.ts';
import { asmRules, lintInlineAsm } from '../src/index.ts';
import { applyLintFixes, wrapInFunction, wrapInKernel, lint } from './helpers.ts';

describe.each(asmRules)('$code', ({ code, severity, description, examples: { wrong, right } }) => {
  const lintExample = (source, severities) =>
    lintInlineAsm(source, { language: 'cuda', severities });
  const severities = severity === 'off' ? { [code]: 'warning' } : {};

  test('reports the wrong example only', () => {
    expect(lintExample(wrong, severities)).toMatchObject([
      { code, severity: severities[code] ?? severity },
    ]);
    expect(lintExample(right, severities)).toEqual([]);
    expect(lintExample(wrong, {})).toHaveLength(severity === 'off' ? 0 : 1);
  });

  test('is documented with its examples', () => {
    const page = readFileSync(join(root, 'docs/inline-asm.md'), 'utf8');
    const section = page.split(/^#+ /m).find((text) => text.startsWith(`\`${code}\``));
    for (const text of [description, wrong, right]) expect(section).toContain(text);
  });
});

test.skipIf(!hasPrograms('nvcc'))('nvcc compiles the right examples', () => {
  const source = asmRules
    .map(({ examples }, index) => `namespace n${index} {\n${examples.right}\n}`)
    .join('\n');
  const result = withTemporaryDirectory({ 'right.cu': source }, (cwd) =>
    tryRunProgram('nvcc', ['-arch=sm_80', '-rdc=true', '-cubin', 'right.cu'], { cwd }),
  );
  expect(result).toMatchObject({ status: 0, stderr: '' });
});

test.each(['asm-output-read', 'asm-early-clobber', 'asm-unescaped-percent'])('fixes %s', (code) => {
  const { wrong, right } = asmRules.find((rule) => rule.code === code).examples;
  expect(applyLintFixes(wrong)).toBe(right);
});

test.each([
  ['asm("mov.u32 %0, 1; add.u32 %0, %0, %0;" : "=r"(a));', []],
  ['asm("add.u32 %0, %0, 1;" : "=r"(a) : "0"(b));', []],
  ['asm("ld.u32 %0, [%0];" : "=l"(a));', ['asm-output-read %0']],
  [
    'asm("{ @%1 bra L; mov.u32 %0, 1; L: add.u32 %0, %0, 1; }" : "=r"(a) : "b"(p));',
    ['asm-output-read %0'],
  ],
  ['asm("@%1 mov.u32 %0, 1; @!%1 mov.u32 %0, 2; not.b32 %0, %0;" : "=r"(a) : "b"(p));', []],
  ['asm("mov.b64 {%0, %1}, %2;" : "=r"(a) : "r"(b), "l"(c));', ['asm-input-written %1']],
  ['asm("mov.u32 %0, 0; ld.u32 %0, [%1];" : "=r"(a) : "l"(p));', []],
  ['asm("mov.u32 %0, %1; add.u32 %0, %0, %1;" : "=r"(a) : "r"(b));', []],
  ['asm("@%3 neg.s32 %0, %1; @!%3 neg.s32 %0, %2;" : "=r"(a) : "r"(b), "r"(c), "b"(p));', []],
  [
    'asm("{ L: ld.shared.u32 %0, [%1]; @%2 bra L; }" : "=r"(a) : "r"(b), "b"(p));',
    ['asm-early-clobber %0'],
  ],
  ['asm("not.b32 %0, %0; add.u32 %0, %0, %1;" : "+r"(a) : "r"(b));', []],
  ['asm("not.b32 %0, %0; add.u32 %0, %0, %1;" : "+r"(a) : "r"(a));', ['asm-early-clobber %0']],
  ['asm("wgmma.wait_group.sync.aligned 0;" : "+f"(a) : "r"(b));', []],
  ['asm("mov.u32 %0, 1; // %1" : "=r"(a) : "r"(b));', []],
  ['asm("mov.u32 %0, 1;" : "=r"(a), "=r"(b));', ['asm-unused-operand "=r"(b)']],
  ['asm("mov.u32 %[b], 1;" : [a] "=r"(a));', ['asm-operand-index %[b]']],
  ['asm("mov.u32 %0, %r1;" : "=r"(a));', ['asm-unescaped-percent %r1']],
  ['asm("L%=: @%0 bra L%=;" :: "b"(p));', []],
  ['asm("{"); asm(".reg .b32 t;"); asm("}");', []],
  [
    'asm("{ .reg .b32 t, u; add.u32 u, t, 1; st.u32 [%0], u; }" :: "l"(p));',
    ['uninitialized-register add.u32 u, t, 1;'],
  ],
  [
    'asm("{ .reg .b32 t; add.u32 t, t, %1; mov.b32 %0, t; }" : "=r"(a) : "r"(b));',
    ['uninitialized-register add.u32 t, t, %1;'],
  ],
  [
    'asm("{ .reg .b32 t; add.u32 t, %0, 1; st.u32 [%1], t; }" : "=r"(a) : "l"(p));',
    ['asm-output-read %0'],
  ],
  [
    'asm("{ .shared .b32 s[2]; st.shared.b32 [s], %0; st.shared.b32 [s+8], %0; }" :: "r"(a));',
    ['out-of-bounds-access st.shared.b32 [s+8], %0;'],
  ],
  ['asm("multimem.st.global.f32 [%0], {%1};" :: "l"(p), "f"(a));', []],
  ['asm("{ } L: bra L;");', ['asm-unscoped-declaration L']],
])('%s', (body, expected) => {
  expect(lint(wrapInFunction(body))).toEqual(expected);
});

test.each([
  ['"n"(0)', 0],
  ['"n"(SCALE)', 0],
  ['"n"(1)', 2],
  ['"r"(scale)', 2],
])('wgmma with the scale %s reads %i write-only accumulators', (scale, count) => {
  const source = `asm("{ .reg .pred p; setp.ne.b32 p, %3, 0;"
    "wgmma.mma_async.sync.aligned.m64n8k16.f16.f16.f16 {%0, %1}, %2, %2, p, 1, 1, 0, 0; }"
    : "=r"(a), "=r"(b) : "l"(descriptor), ${scale});`;
  expect(lint(source)).toEqual(['asm-output-read %0', 'asm-output-read %1'].slice(0, count));
});

test('a kernel can declare a name outside braces if the statement is emitted once', () => {
  const declaration = 'asm(".reg .b32 t;");';
  expect(lint(wrapInKernel(declaration))).toEqual([]);
  expect(lint(wrapInKernel(`\n#if A\n${declaration}\n#else\n${declaration}\n#endif`))).toEqual([]);
  for (const body of [
    declaration + declaration,
    `for (;;) ${declaration}`,
    `auto f = [&]() { ${declaration} };`,
  ])
    expect(lint(wrapInKernel(body))).toEqual(['asm-unscoped-declaration t']);
});
