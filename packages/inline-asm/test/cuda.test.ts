import { describe, expect, test } from 'vitest';
import {
  analyzeInlineAsm,
  detectHostLanguage,
  findAsmStatements,
  getHostLanguage,
} from '../src/index.ts';
import { findTemplates, applyLintFixes, wrapInFunction, lint } from './helpers.ts';

describe('templates', () => {
  test.each([
    ['adjacent strings and comments', 'asm("membar" /* a */ ".gl" // b\n ";");', 'membar.gl;'],
    ['escapes', String.raw`asm("\tmembar\x2egl\073\n");`, '\tmembar.gl;\n'],
    ['a raw string', 'asm(R"x(.pragma "nounroll"; // )")x");', '.pragma "nounroll"; // )"'],
    ['a line continuation', 'asm("membar\\\n.gl;");', 'membar.gl;'],
    ['a CRLF line continuation', 'asm("membar\\\r\n.gl;");', 'membar.gl;'],
    ['whitespace in an opcode', 'asm("xor .b32 %0, %0, 1;" : "+r"(x));', 'xor .b32 %0, %0, 1;'],
    ['an opcode without modifiers', 'asm("pmevent %0;" :: "i"(x));', 'pmevent %0;'],
    ['GNU keywords', '__asm__ __volatile__ ("exit;");', 'exit;'],
    ['a string macro', '#define SCOPE ".gl"\nasm("membar" SCOPE ";");', 'membar.gl;'],
    ['a keyword macro', '#define ASM asm volatile\nASM("membar.gl;");', 'membar.gl;'],
    ['a redefined keyword', '#define asm __asm__ __volatile__\nasm("membar.gl;");', 'membar.gl;'],
    [
      'a variadic wrapper',
      '#define PTX(...) asm(__VA_ARGS__)\nPTX("membar.gl;" ::: "memory");',
      'membar.gl;',
    ],
    ['a macro that is never invoked', '#define FENCE() \\\n asm("membar.gl;")', 'membar.gl;'],
    [
      'token pasting',
      '#define S_1 ".gl"\n#define F(n) asm("membar" S_##n ";")\nF(1);',
      'membar.gl;',
    ],
    [
      'two-level stringification',
      '#define S_(x) #x\n#define S(x) S_(x)\n#define L gl\nasm("membar." S(L) ";");',
      'membar.gl;',
    ],
    [
      'a redefinition',
      '#define S ".cta"\n#undef S\n#define S ".gl"\nasm("membar" S ";");',
      'membar.gl;',
    ],
  ])('resolves %s', (_, source, template) => {
    expect(findTemplates(source)).toEqual([[template]]);
  });

  test('ignores asm in comments, strings and #if 0', () => {
    const source = `// asm("exit;"); \\\n asm("exit;");\n/* asm("exit;"); */ f("asm(\\"exit;\\")", '"', 1'000);
#if 0\ndon't asm("exit;");\n#else\nasm("trap;");\n#endif`;
    expect(findTemplates(source)).toEqual([['trap;']]);
  });

  test('has one variant for each invocation of a macro', () => {
    const source =
      '#define F(s) asm("membar." #s ";")\n#define ALL(M) M(cta); M(sys)\nF(gl); ALL(F);';
    expect(findTemplates(source)).toEqual([['membar.gl;', 'membar.cta;', 'membar.sys;']]);
  });

  test('has one variant for each branch, and correlates equal conditions', () => {
    const source = `asm(
#ifdef WIDE
  "mov.u64 %0, 1;"
#else
  "mov.u32 %0, 1;"
#endif
#if !defined(WIDE)
  : "=r"(x));
#else
  : "=l"(x));
#endif`;
    expect(findTemplates(source)).toEqual([['mov.u64 %0, 1;', 'mov.u32 %0, 1;']]);
    expect(lint(source)).toEqual([]);
    expect(lint(source.replace('mov.u32', 'mov.u33'))).toEqual(['unknown-modifier .u33']);
  });

  test('does not report a combination of branches that the conditions exclude', () => {
    const source = 'asm("membar"\n#if N == 1\n".gl"\n#endif\n#if N == 2\n".cta"\n#endif\n";");';
    expect(lint(source)).toEqual([]);
  });

  test('reads operands with names, nested colons and no commas', () => {
    const source =
      'asm("add.u32 %[d], %1, %2;" : [d] "=&r"(a::b) : "r"(c ? x : f<1, 2>()) "n"(4));';
    const [{ variants }] = findAsmStatements(source, { language: 'cuda' });
    expect(variants[0].operands).toMatchObject([
      { name: 'd', direction: 'output', isEarlyClobber: true, dataType: 'b32', expression: 'a::b' },
      { direction: 'input', kind: 'register' },
      { kind: 'constant', expression: '4' },
    ]);
    expect(lint(source)).toEqual([]);
  });

  test.each([
    'asm volatile(FENCE ::: "memory");',
    'asm("ld.u32 %0, [%1];" : "=r"(x) : POINTER(p));',
    '#define F(op) asm(#op ".f32 %0, %0;" : "+f"(x))',
    '#define S(x) #x\n#define F(op) asm(S(op) ".f32 %0, %0;" : "+f"(x))',
    'asm("add.f32%1 %0, %0, %0;" : "+f"(x) : "C"(mode));',
  ])('counts %j as unchecked', (source) => {
    const report = analyzeInlineAsm(source, { language: 'cuda' });
    expect(report).toMatchObject({ diagnostics: [], statementCount: 1, uncheckedStatements: [{}] });
  });

  test('takes macros from the headers beside the file', () => {
    const files = {
      'src/half.h': '#define S_(x) #x\n#define S(x) S_(x)\n#include "half.hpp"\n#undef S',
      'src/detail/pointer.h': '#ifndef GUARD\n#define GUARD\n#define POINTER "l"\n#endif',
    };
    const source =
      '#include "detail/pointer.h"\nasm(S(ld.u33) " %0, [%1];" : "=r"(x) : POINTER(p));';
    const options = { path: 'src/half.hpp', readFile: (path) => files[path] };
    expect(findTemplates(source, options)).toEqual([['ld.u33 %0, [%1];']]);
    expect(lint(source, options)).toEqual(['unknown-modifier .u33']);
  });

  test.each([
    'asm volatile("" ::: "memory");',
    'asm volatile("pause");',
    'asm volatile("yield" ::: "memory");',
    'asm volatile("rdtsc" : "=a"(lo), "=d"(hi));',
    'asm volatile("lock; xaddl %0, %1" : "+r"(x), "+m"(*p));',
    'asm("add %0, %1, %2" : "=r"(a) : "r"(b), "r"(c));',
    'asm("vadd.f32 q0, q1, q2;");',
    'asm("ld.d %0, %1, 0" : "=r"(a) : "r"(b));',
    'asm volatile("fence.i");',
    '__device__ void f() { asm volatile("s_waitcnt vmcnt(0);"); }',
    '__device__ void f() { asm("v_add_f32 %0, %1, %1" : "=v"(a) : "v"(b)); }',
    '__device__ void f() { extern bool g() asm("llvm.amdgcn.is.shared"); }',
    'register int x asm("r0");',
    '#if defined(__aarch64__)\nasm(BARRIER);\n#endif',
  ])('skips %j', (source) => {
    expect(findTemplates(source)).toEqual([]);
  });

  test('skips the host branch of a function that also has PTX', () => {
    const source = `__host__ __device__ void f() {
#ifdef __CUDA_ARCH__
  asm("membar.gl;");
#else
  asm("mov %0, sp;" : "=r"(x));
#endif
  NV_IF_TARGET(NV_IS_HOST, (asm("mov %0, sp" : "=r"(x));))
}`;
    expect(findTemplates(source)).toEqual([['membar.gl;']]);
  });

  test('does not skip PTX whose opcode is misspelled', () => {
    expect(lint('asm("ad.s32 %0, %0, 1;" : "+r"(x));')).toEqual(['unknown-instruction ad']);
    expect(lint(wrapInFunction('asm("trapp;");'))).toEqual(['unknown-instruction trapp']);
  });
});

describe('positions', () => {
  test('are exact after escapes, wide characters and operand references', () => {
    const source = String.raw`/* é😀 */ asm("\t{ mov.u32 %[a], %%laneid;\n" "\x20 add.f33 %0, %0, 1; }" : [a] "=r"(x));`;
    expect(lint(source)).toEqual(['unknown-modifier .f33']);
  });

  test('are in the macro argument or definition that has the error', () => {
    expect(lint('#define F(s) asm("membar." #s ";")\nF(gl); F(gpu2);')).toEqual([
      expect.stringMatching(/^unknown-modifier .*gpu2$/s),
    ]);
    expect(lint('#define OP "membar.gx;"\nasm(OP); asm(OP);')).toEqual(['unknown-modifier .gx']);
  });

  test('inserts a missing semicolon inside the literal', () => {
    expect(applyLintFixes('asm("mov.u32 %0, 1" : "=r"(x));')).toBe(
      'asm("mov.u32 %0, 1;" : "=r"(x));',
    );
  });

  test('does not fix a macro that other statements share', () => {
    const source = '#define OUT "=r"\nasm("add.u32 %0, %0, 1;" : OUT(x));';
    expect(lint(source)).toEqual(['asm-output-read %0']);
    expect(applyLintFixes(source)).toBe(source);
  });
});

describe('languages', () => {
  test.each([
    ['__global__ void k() {}', 'cuda'],
    ['asm volatile("exit;");', 'cuda'],
    ['unsafe { asm!("exit;") }', 'rust'],
    ['import triton', 'python'],
    ['// __global__ void k()\n.version 8.0', undefined],
    ['add.u32 %r1, %r2, %r3;', undefined],
  ])('detects %j as %s', (text, language) => {
    expect(detectHostLanguage(text)).toBe(language);
  });

  test('maps extensions', () => {
    expect(['a.CUH', 'a.rs', 'a.py', 'a.ptx', 'h'].map(getHostLanguage)).toEqual([
      'cuda',
      'rust',
      'python',
      undefined,
      undefined,
    ]);
  });

  test('names an invalid argument', () => {
    expect(() => findAsmStatements('', { language: 'go' })).toThrow(
      /options.language .* received "go"/,
    );
    expect(() => findAsmStatements(1, { language: 'cuda' })).toThrow(
      'source must be a string, received number',
    );
    expect(() => analyzeInlineAsm('', { language: 'cuda', target: 'sm_1' })).toThrow(RangeError);
  });
});
