import { parse } from '@ptx/parser';
import { expect, test } from 'vitest';
import { validateRename } from '../src/index.ts';

const module = parse(`.global .u32 used, unused;
.entry k() {
  .reg .b32 a, b, %r<4>, %x2;
  { .reg .b32 inner; ld.u32 inner, [used]; mov.u32 a, missing; bra END; END: }
}`);

test.each([
  [{ a: 'c' }, undefined, undefined],
  [{ a: 'b', b: 'a' }, undefined, undefined],
  [{ a: '%r4', '%r1': 'c' }, undefined, undefined],
  [{ a: 'b' }, 'name-conflict', 'name-conflict'],
  [{ a: '%r3' }, 'name-conflict', 'name-conflict'],
  [{ '%r': '%x' }, 'name-conflict', 'name-conflict'],
  [{ a: 'unused' }, 'name-conflict', undefined],
  [{ b: 'inner' }, 'name-conflict', undefined],
  [{ a: 'inner' }, 'name-conflict', 'name-conflict'],
  [{ a: 'used' }, 'name-conflict', 'name-conflict'],
  [{ END: 'unused' }, 'name-conflict', 'name-conflict'],
  [{ a: 'missing' }, undefined, 'name-conflict'],
  [{ a: '%tid' }, 'special-register', 'special-register'],
  [{ '%r': '%y1' }, 'invalid-name', 'invalid-name'],
  [{ '%r4': 'c' }, 'undeclared-name', 'undeclared-name'],
])('validateRename(%j)', (names, expected, expectedWithShadowing) => {
  const getCode = (allowShadowing) =>
    validateRename(module, new Map(Object.entries(names)), {
      isSelected: ({ scope }) => scope.depth > 0,
      allowShadowing,
    })?.code;
  expect([getCode(false), getCode(true)]).toEqual([expected, expectedWithShadowing]);
});
