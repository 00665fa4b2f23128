import { expect, test } from 'vitest';
import { findCallSequences } from '../src/index.ts';
import { buildKernelGraph } from './modules.ts';

const findSequences = (body: string) =>
  findCallSequences(buildKernelGraph(body, '.extern .func f();').function);
const listAccesses = (values) =>
  values.map(({ accesses }) => accesses.map(({ index, offset, size }) => [index, offset, size]));

test('links each argument and result to its stores and loads', () => {
  const [sequence] = findSequences(`mov.u32 %r0, 0; { .param .align 8 .b8 a[16]; .param .b32 r;
    st.param.b64 [a], %rd0; add.u32 %r0, %r0, 1; st.param.v2.b32 [a+8], {%r0, %r1};
    call (r), f, (a, 7); ld.param.b32 %r2, [r]; } ret;`);
  expect(sequence).toMatchObject({
    callee: 'f',
    isIndirect: false,
    firstIndex: 1,
    index: 4,
    lastIndex: 5,
  });
  expect(listAccesses(sequence!.arguments)).toEqual([
    [
      [1, 0, 8],
      [3, 8, 8],
    ],
    [],
  ]);
  expect(listAccesses(sequence!.results)).toEqual([[[5, 0, 4]]]);
});

test('assigns the stores of a reused variable to the next call', () => {
  const sequences = findSequences(
    '.param .b32 a; st.param.b32 [a], 1; call f, (a); st.param.b32 [a], 2; call f, (a);',
  );
  expect(sequences.map(({ firstIndex, lastIndex }) => [firstIndex, lastIndex])).toEqual([
    [0, 1],
    [2, 3],
  ]);
});

test('resolves the prototype of an indirect call', () => {
  expect(findSequences('P: .callprototype _ (); call %rd0, P;')).toMatchObject([
    { callee: '%rd0', isIndirect: true, prototype: { kind: 'prototype' } },
  ]);
});
