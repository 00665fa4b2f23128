import { defineRule } from '@ptx/lint';
import { describe, expect, test } from 'vitest';
import { analyzeInlineAsm, lintInlineAsm } from '../src/index.ts';
import { applyLintFixes, wrapInFunction, wrapInKernel, lint } from './helpers.ts';

describe('operands', () => {
  test('have the type of their constraint', () => {
    const source = 'asm("add.s64 %0, %0, %[b];" : "+l"(a) : [b] "r"(b));';
    const [diagnostic] = lintInlineAsm(source, { language: 'cuda' });
    expect(lint(source)).toEqual(['operand-type %[b]']);
    expect(diagnostic.message).toContain('`%[b]` is .b32');
    expect(source.slice(diagnostic.related[0].start, diagnostic.related[0].end)).toBe('[b] "r"(b)');
  });

  test('"f" is untyped from sm_100, as nvcc declares it', () => {
    const source = 'asm("add.s32 %0, %0, 1;" : "+f"(a));';
    expect(lint(source)).toEqual(['operand-type %0']);
    expect(lint(source, { target: 'sm_100' })).toEqual([]);
  });

  test.each([
    'asm("cp.async.wait_group %0;" :: "n"(N));',
    'asm("cp.async.cg.shared.global [%0], [%1], %2, %3;" :: "r"(a), "l"(b), "n"(S), "n"(T));',
    'asm("cp.async.ca.shared.global.L2::%2B [%0], [%1], %3;" :: "r"(a), "l"(b), "n"(P), "n"(S));',
    'asm("setmaxnreg.inc.sync.aligned.u32 %0;" :: "n"(N));',
    'asm("bar.sync %0, %1;" :: "n"(A), "n"(B));',
    'asm("ld.u32 %0, [%1+%2];" : "=r"(a) : "l"(p), "n"(-4));',
    'asm("tcgen05.relinquish_alloc_permit.cta_group::%0.sync.aligned;" :: "n"(N));',
    'asm("fence.proxy.tensormap::generic.acquire.gpu [%0], %1;" :: "l"(p), "n"(N));',
  ])('accepts any constant in %s', (source) => {
    expect(analyzeInlineAsm(source, { language: 'cuda' })).toMatchObject({
      diagnostics: [],
      uncheckedStatements: [],
    });
  });

  test('reports what no constant can repair', () => {
    expect(lint('asm("cp.async.wait_group %0;" :: "r"(n));')).toEqual(['operand-kind %0']);
    expect(
      lint('asm("cp.async.cg.shared.global [%0], [%1], %2;" :: "r"(a), "l"(b), "n"(8));'),
    ).toHaveLength(1);
    expect(
      lint(
        'asm("cp.async.cg.shared.global [%0], [%1], %2, %3;" :: "r"(a), "l"(b), "n"(S), "d"(x));',
      ),
    ).toEqual(['operand-type %3']);
  });

  test('leaves a statement without operands verbatim', () => {
    const source = 'asm("{ .reg .b32 t; mov.u32 t, %%laneid; }" ::: "memory");';
    expect(applyLintFixes(source)).toBe(source.replace('%%', '%'));
    expect(lint(applyLintFixes(source))).toEqual([]);
    expect(lint('asm("mov.u32 %0, 1;");')).toEqual(['asm-operand-index %0']);
  });
});

describe('statements of one function', () => {
  const open = 'asm("{ .reg .pred p;");';
  const use = 'asm("setp.eq.u32 p, %0, 0;" :: "r"(x));';
  const close = 'asm("}");';

  test('share scopes and registers', () => {
    expect(lint(wrapInFunction(open + use + close))).toEqual([]);
    expect(lint(wrapInFunction(open.replace('.pred', '.b32') + use + close))).toEqual([
      'operand-type p',
    ]);
    expect(lint(wrapInFunction(open + close + use))).toEqual(['undeclared-name p']);
    expect(lint(wrapInFunction(use))).toEqual(['undeclared-name p']);
  });

  test('share labels', () => {
    expect(lint(wrapInKernel('asm("bra END;"); asm("END:");'))).toEqual([]);
    expect(lint(wrapInKernel('asm("bra END;");') + wrapInKernel('asm("END:");'))).toEqual([
      'undeclared-name END',
    ]);
  });

  test('share names with the functions that are inlined into them', () => {
    expect(lint(wrapInFunction(use) + wrapInKernel(`${open} f(); ${close}`))).toEqual([]);
  });

  test('can reference the variables and functions of the file', () => {
    const body = 'asm("mov.u64 %0, tile; call helper; mov.u64 %0, table;" : "=l"(a));';
    expect(lint(`__shared__ int tile[4];${wrapInFunction(body)}`)).toEqual([
      'undeclared-name table',
    ]);
    expect(
      lint(`asm(".global .b32 table;");${wrapInFunction(body)}`, { externalNames: ['ti*'] }),
    ).toEqual([]);
  });

  test('must balance their braces', () => {
    expect(lint(wrapInFunction(open + use))).toEqual(['unclosed-block {']);
    expect(lint(wrapInFunction('asm("membar.gl; }");'))).toEqual(['unexpected-token }']);
    expect(lint(wrapInFunction(`${open} if (x) { ${close} } else { ${close} }`))).toEqual([]);
  });

  test('pass the carry flag on', () => {
    const add = 'asm("add.cc.u32 %0, %0, 1;" : "+r"(a));';
    const addWithCarry = 'asm("addc.u32 %0, %0, 0;" : "+r"(b));';
    expect(lint(wrapInKernel(add + addWithCarry))).toEqual([]);
    expect(lint(wrapInFunction(add) + wrapInFunction(addWithCarry))).toEqual([]);
    expect(lint(wrapInKernel(add) + wrapInKernel(addWithCarry + add))).toEqual([
      'uninitialized-carry addc.u32 %0, %0, 0;',
    ]);
  });
});

describe('targets', () => {
  const fence = 'asm("wgmma.fence.sync.aligned;");';

  test('without one, an error is what no target accepts', () => {
    expect(lint(`${fence} asm("vote.all.pred %0, %0;" : "+b"(p));`)).toEqual([]);
    expect(lint('asm("wgmma.fence.sync.aligned; tcgen05.fence::after_thread_sync;");')).toEqual([
      'needs-target tcgen05.fence::after_thread_sync;',
    ]);
  });

  test.each([
    ['@', true],
    ['#if __CUDA_ARCH__ >= 900\n@\n#endif', false],
    ['#if defined(__CUDA_ARCH__) && (__CUDA_ARCH__ >= 750)\n@\n#endif', true],
    ['#if __CUDA_ARCH__ < 900\n#else\n@\n#endif', false],
    ['#if __CUDA_ARCH__ >= 900\n#elif __CUDA_ARCH__ / 100 == 8\n@\n#endif', true],
    ['#ifdef __CUDA_ARCH_FEAT_SM90_ALL\n@\n#endif', false],
    ['#ifndef GUARD_H\n#define GUARD_H\n@\n#endif', true],
    ['#if __CUDA_ARCH__ >= 900\n#define HAS_MMA\n#endif\n#ifdef HAS_MMA\n@\n#endif', false],
    ['#if __CUDA_ARCH__ >= 700\n#define HAS_MMA 1\n#endif\n#if HAS_MMA\n@\n#endif', true],
    ['#ifdef DEFINED_IN_ANOTHER_FILE\n@\n#endif', false],
    ['NV_IF_TARGET(NV_PROVIDES_SM_90, (@))', false],
    ['NV_IF_ELSE_TARGET(NV_PROVIDES_SM_90, (f();), (@))', true],
    ['NV_DISPATCH_TARGET(NV_PROVIDES_SM_80, (f();), NV_IS_DEVICE, (@))', false],
    ['if constexpr (__CUDA_ARCH__ >= 900) { @ }', false],
    ['if constexpr (__CUDA_ARCH__ < 900) { f(); } else { @ }', false],
    ['if constexpr (__CUDA_ARCH__ >= 900) { f(); } else @', true],
    ['if (x) { @ }', true],
  ])('for sm_80, %j reports: %s', (guard, isReported) => {
    const source = wrapInFunction(guard.replace('@', fence));
    expect(lint(source, { target: 'sm_80' })).toHaveLength(isReported ? 1 : 0);
    expect(lint(source, { target: 'sm_90a' })).toEqual([]);
  });

  test('reports the requirement of an instruction with a constant operand', () => {
    for (const template of [
      'setmaxnreg.inc.sync.aligned.u32 %0;',
      'tcgen05.relinquish_alloc_permit.cta_group::%0.sync.aligned;',
    ])
      expect(lint(`asm("${template}" :: "n"(N));`, { target: 'sm_80' })).toEqual([
        expect.stringMatching(/^needs-target/),
      ]);
  });

  test('follows a guard inside the template', () => {
    const source =
      'asm(\n#if __CUDA_ARCH__ >= 800\n"cp.async.wait_all;"\n#else\n"fence.proxy.async;"\n#endif\n);';
    expect(lint(source, { target: 'sm_80' })).toEqual([]);
    expect(lint(source, { target: 'sm_75' })).toEqual([expect.stringMatching(/^needs-target/)]);
  });
});

describe('options', () => {
  const statement = 'asm("add.u32 %0, %0, 1;" : "=r"(x));';

  test('applies disable comments', () => {
    expect(lint(`// ptxkit-disable-next-line asm-output-read -- reason\n${statement}`)).toEqual([]);
    expect(lint(`${statement} /* ptxkit-disable-line */`)).toEqual([]);
    expect(lint(`// ptxkit-disable-next-line other-code\n${statement}`)).toHaveLength(1);
  });

  test('a comment on the first line of a statement covers all of it', () => {
    const multiline = statement.replace('asm(', 'asm(\n');
    expect(lint(`// ptxkit-disable-next-line\n${multiline}\n${multiline}`)).toHaveLength(1);
  });

  test('applies severities', () => {
    expect(lint(statement, { severities: { 'asm-output-read': 'off' } })).toEqual([]);
    const options = { language: 'cuda', severities: { 'asm-output-read': 'error' } };
    expect(lintInlineAsm(statement, options)).toMatchObject([{ severity: 'error' }]);
  });

  test("runs the user's rules", () => {
    const rule = defineRule({
      code: 'no-add',
      create: (context) => ({ Instruction: (node) => context.report({ node, message: 'x' }) }),
    });
    expect(lint(statement.replace('=r', '+r'), { rules: [rule] })).toEqual([
      'no-add add.u32 %0, %0, 1;',
    ]);
  });
});
