import { describe, expect, test } from 'vitest';
import { createList, runKernel } from './run-kernel.ts';

const FACTORIAL = `.func (.reg .u32 result) factorial(.reg .u32 n) {
  .reg .pred %done; .reg .u32 %m;
  mov.u32 result, 1; setp.eq.u32 %done, n, 0; @%done ret;
  sub.u32 %m, n, 1; YIELD
  call (%m), factorial, (%m);
  mul.lo.u32 result, %m, n;
}`;

describe('calls', () => {
  test.each(['', 'nanosleep.u32 1;'])(
    'recursion keeps each frame, with %j in the callee',
    (statement) => {
      const declarations = FACTORIAL.replace('YIELD', statement);
      const { values } = runKernel('call (%r1), factorial, (%t); st.u32 [%mine], %r1;', {
        declarations,
        block: 6,
      });
      expect(values).toEqual([1, 1, 2, 6, 24, 120]);
    },
  );

  test.each([undefined, 8 << 20].map((size) => [size && size - 1024]))(
    'endless recursion overflows a stack of %s bytes',
    (stackBytes) => {
      const declarations = FACTORIAL.replace('YIELD', '');
      expect(runKernel('call (%r1), factorial, (-1);', { declarations, stackBytes }).codes).toEqual(
        ['stack-overflow'],
      );
    },
  );

  const declarations = `.func (.reg .u32 r) one() { mov.u32 r, 1; } .func (.reg .u32 r) two() { bar.sync 0; mov.u32 r, 2; }
    .func other(.reg .u64 a, .reg .u64 b) { ret; }
    .global .u64 table[] = {one, two, other};`;
  const callEntry = (index) =>
    runKernel(
      `prototype: .callprototype (.reg .u32 _) _ (); ld.global.u64 %rd1, [table+${8 * index}]; call (%r1), %rd1, prototype; st.u32 [%mine], %r1;`,
      { declarations, block: 2 },
    );

  test('an indirect call reaches the function in a table', () => {
    expect([callEntry(0).values, callEntry(1).values]).toEqual([
      [1, 1],
      [2, 2],
    ]);
  });

  test('an indirect call of a function with another signature is a fault', () => {
    expect(callEntry(2).codes).toEqual(['out-of-bounds-access']);
  });

  test('an unsized parameter receives its argument', () => {
    const declarations =
      '.func (.reg .u32 r) second(.param .align 8 .b8 list[]) { ld.param.u32 r, [list+4]; }';
    const body =
      '{ .param .align 8 .b8 list[8]; st.param.u32 [list+4], 9; call (%r1), second, (list); } st.u32 [%mine], %r1;';
    expect(runKernel(body, { declarations })).toMatchObject({ values: [9], codes: [] });
  });

  test('exit in a callee ends the thread', () => {
    expect(
      runKernel('call stop; st.u32 [%mine], 1;', { declarations: '.func stop() { exit; }' }).values,
    ).toEqual([0]);
  });

  test('a call of an undefined function names it', () => {
    expect(
      runKernel('call missing;', { declarations: '.extern .func missing();' }).diagnostics[0]
        .message,
    ).toContain('`missing`');
  });
});

describe('branches', () => {
  const BRANCH = `list: .branchtargets A, B, C; brx.idx %t, list;
    A: add.u32 %r1, %r1, 1; B: add.u32 %r1, %r1, 10; C: add.u32 %r1, %r1, 100; st.u32 [%mine], %r1;`;

  test('brx.idx selects a target, and faults outside its list', () => {
    expect(runKernel(BRANCH, { block: 3 }).values).toEqual([111, 110, 100]);
    expect(runKernel(BRANCH, { block: 4 }).codes).toEqual(['out-of-bounds-access']);
  });

  test.each(['', 'nanosleep.u32 1;'])('an irreducible loop runs, with %j in it', (statement) => {
    const { values } = runKernel(
      `setp.eq.u32 %p1, %t, 1; @%p1 bra SECOND;
      FIRST: add.u32 %r1, %r1, 100; ${statement}
      SECOND: add.u32 %r1, %r1, 1; setp.lt.u32 %p2, %r1, 250; @%p2 bra FIRST;
      st.u32 [%mine], %r1;`,
      { block: 2 },
    );
    expect(values).toEqual([303, 304]);
  });

  test('an endless loop stops at the instruction limit', () => {
    expect(runKernel('LOOP: bra LOOP;', { instructionLimit: 1000 }).codes).toEqual([
      'instruction-limit',
    ]);
  });

  test('the instruction limit applies to each block, not to the grid', () => {
    expect(runKernel('ret;', { grid: 500, instructionLimit: 100 })).toMatchObject({
      codes: [],
      instructionCount: 500 * 7,
    });
  });

  test('the profile counts each instruction, and adds up to the instruction count', () => {
    const { executionCounts, instructionCount } = runKernel(
      'LOOP: add.u32 %r1, %r1, 1; setp.le.u32 %p1, %r1, %t; @%p1 bra LOOP; ret;',
      { block: 4, profile: true },
    );
    const counts = [...executionCounts.values()];
    expect(counts).toEqual([...createList(6, () => 4), 10, 10, 10, 4]);
    expect(instructionCount).toBe(58);
  });
});

describe('dynamic memory', () => {
  const declarations =
    '.extern .func (.reg .u64 p) malloc(.reg .u64 size); .extern .func free(.reg .u64 p);';
  const ALLOCATE =
    'call (%rd1), malloc, (8); st.u32 [%rd1+4], 7; ld.u32 %r1, [%rd1+4]; st.u32 [%mine], %r1;';

  test('malloc returns usable memory, and null when the heap is exhausted', () => {
    expect(runKernel(`${ALLOCATE} call free, (%rd1);`, { declarations })).toMatchObject({
      values: [7],
      codes: [],
    });
    expect(
      runKernel('call (%rd1), malloc, (1<<30); st.u64 [%base], %rd1;', {
        declarations,
        data: BigUint64Array.of(1n),
      }).values,
    ).toEqual([0n]);
  });

  test.each([
    ['an overrun', 'st.u32 [%rd1+8], 1;'],
    ['a use after free', 'call free, (%rd1); ld.u32 %r1, [%rd1];'],
    ['a double free', 'call free, (%rd1); call free, (%rd1);'],
  ])('%s is a fault', (_, code) => {
    expect(runKernel(ALLOCATE + code, { declarations }).codes).toEqual(['out-of-bounds-access']);
  });

  test('stackrestore releases what alloca took', () => {
    const body = (
      restore,
    ) => `LOOP: stacksave.u64 %rd2; alloca.u64 %rd1, 1000; st.local.u32 [%rd1+996], %r1; ${restore}
      add.u32 %r1, %r1, 1; setp.lt.u32 %p1, %r1, 1000; @%p1 bra LOOP;`;
    expect(runKernel(body('stackrestore.u64 %rd2;')).codes).toEqual([]);
    expect(runKernel(body('')).codes).toEqual(['stack-overflow']);
  });
});
