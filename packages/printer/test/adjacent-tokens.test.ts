import { expect, test } from 'vitest';
import { parse } from '@ptx/parser';
import { print } from '@ptx/printer';
import { transform } from '@ptx/visitor';

test('an edited directive does not merge with an adjacent directive', () => {
  const edited = transform(parse('.section .debug_loc { .b32 a.b8 1 }'), {
    SectionData(node, path) {
      if (node.dataType === 'b32') path.replaceWith({ ...node, values: [0] });
    },
  });
  expect(print(edited)).toBe('.section .debug_loc { .b32 0 .b8 1 }');
});

test('an edited statement does not merge with an adjacent directive', () => {
  const edited = transform(parse('.entry k() { .loc 1 2 3@p ret; }'), {
    Instruction: (node, path) => path.replaceWith({ ...node, guard: null }),
  });
  expect(print(edited)).toBe('.entry k() { .loc 1 2 3 ret; }');
});

test('directives stay separated when the one between them is removed', () => {
  const edited = transform(parse('.entry k() { .loc 1 2 3@p ret;.loc 1 3 3 }'), {
    Instruction: (_, path) => path.remove(),
  });
  expect(print(edited)).toBe('.entry k() { .loc 1 2 3 .loc 1 3 3 }');
});
