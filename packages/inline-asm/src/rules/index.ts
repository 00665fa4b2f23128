import type { AsmRule } from './rule.ts';

function defineAsmRule<const Code extends string>(
  code: Code,
  severity: AsmRule['severity'],
  description: string,
  wrong: string,
  [target, replacement]: readonly [string, string],
): AsmRule<Code> {
  return {
    code,
    severity,
    description,
    examples: { wrong, right: wrong.replace(target, replacement) },
  };
}

/** The codes that only inline assembly can have. */
export const asmRules = [
  defineAsmRule(
    'asm-operand-index',
    'error',
    'The template references an operand that the statement does not have.',
    `__device__ int add(int a, int b) {
  asm("add.s32 %0, %0, %2;" : "+r"(a) : "r"(b));
  return a;
}`,
    ['%2', '%1'],
  ),
  defineAsmRule(
    'asm-unused-operand',
    'warning',
    'The template never references an operand, usually because it repeats another index.',
    `__device__ int multiplyAdd(int a, int b, int c) {
  int d;
  asm("mad.lo.s32 %0, %1, %3, %3;" : "=r"(d) : "r"(a), "r"(b), "r"(c));
  return d;
}`,
    ['%3', '%2'],
  ),
  defineAsmRule(
    'asm-output-read',
    'warning',
    'A write-only operand is read before it is written, so its value is undefined.',
    `__device__ int add(int a, int b) {
  asm("add.s32 %0, %0, %1;" : "=r"(a) : "r"(b));
  return a;
}`,
    ['"=r"', '"+r"'],
  ),
  defineAsmRule(
    'asm-input-written',
    'warning',
    'An input operand is written, which can change every other use of its value.',
    `__device__ int increment(int a) {
  asm volatile("add.s32 %0, %0, 1;" : : "r"(a));
  return a;
}`,
    [': : "r"', ': "+r"'],
  ),
  defineAsmRule(
    'asm-early-clobber',
    'warning',
    'An output is written before an input is read, and the two can share a register.',
    `__device__ int doubleAndAdd(int a, int b) {
  int d;
  asm("shl.b32 %0, %1, 1; add.s32 %0, %0, %2;" : "=r"(d) : "r"(a), "r"(b));
  return d;
}`,
    ['"=r"', '"=&r"'],
  ),
  defineAsmRule(
    'asm-unscoped-declaration',
    'warning',
    'A variable or label outside `{ }` is a duplicate when the statement is inlined twice.',
    `__device__ void trapIfZero(int a) {
  asm volatile(".reg .pred p; setp.eq.s32 p, %0, 0; @p trap;" : : "r"(a));
}`,
    [
      '.reg .pred p; setp.eq.s32 p, %0, 0; @p trap;',
      '{ .reg .pred p; setp.eq.s32 p, %0, 0; @p trap; }',
    ],
  ),
  defineAsmRule(
    'asm-unescaped-percent',
    'warning',
    'A literal `%` is not doubled in a statement with operands.',
    `__device__ unsigned getLane() {
  unsigned lane;
  asm("mov.u32 %0, %laneid;" : "=r"(lane));
  return lane;
}`,
    ['%laneid', '%%laneid'],
  ),
  defineAsmRule(
    'asm-missing-memory-clobber',
    'off',
    'A statement that accesses or orders memory has no `"memory"` clobber.',
    `__device__ void waitForCopies() {
  asm volatile("cp.async.wait_all;");
}`,
    [';"', ';" : : : "memory"'],
  ),
  defineAsmRule(
    'asm-unchecked',
    'off',
    'A statement is not checked, because its template or operands could not be resolved.',
    `__device__ void waitForCopies() {
  asm volatile(WAIT_ALL : : : "memory");
}`,
    ['WAIT_ALL', '"cp.async.wait_all;"'],
  ),
] as const;

/** The code of a rule in `asmRules`. */
export type AsmCode = (typeof asmRules)[number]['code'];
