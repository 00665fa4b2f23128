import { build } from '@ptx/ast';
import { describe, expect, test } from 'vitest';
import { ptx, ptxModule, rewrite } from '../src/index.ts';
import { executeKernel, formatCall, formatFunction, parseProgram } from './execute.ts';
import { editKernel, printBody, printEditedBody } from './helpers.ts';

describe('replaceOperand', () => {
  test('accepts an index or a nested node, and converts a number to the operand type', () => {
    const body = 'st.global.v2.f32 [%rd1+8], {%f1, %f2}; mul.f32 %f1, %f1, %f1;';
    const result = printEditedBody(body, (fn) => {
      const [store, multiply] = fn.instructions;
      fn.replaceOperand(store, store.operands[0].offset, 16);
      fn.replaceOperand(store, store.operands[1].elements[1], '%f3');
      fn.replaceOperand(multiply, 2, 2);
    });
    expect(result).toBe('st.global.v2.f32 [%rd1+16], {%f1, %f3}; mul.f32 %f1, %f1, 0f40000000;');
  });

  test('changes one occurrence of a node that a built instruction contains twice', () => {
    const register = build.identifier('a');
    const module = ptxModule`.version 8.0 .target sm_80
      .entry k() { .reg .b32 a; add.u32 ${register}, ${register}, ${register}; }`;
    const result = editKernel(module, (fn) => fn.replaceOperand(fn.instructions[0], 2, 1));
    expect(printBody(result)).toBe('add.u32 a, a, 1;');
  });

  test.each([
    [(fn, add) => fn.replaceOperand(add, 3, 0), 'an index below 3, received 3'],
    [(fn, add) => fn.replaceOperand(add, build.identifier('%r1'), 0), 'operand must be an operand'],
    [(fn, add) => [0, 1].map((value) => fn.replaceOperand(add, 1, value)), 'already replaced'],
    [(fn, add) => fn.replaceOperand(add, 1, null), 'value must be an operand'],
    [(fn) => fn.replaceSpecialRegister('%ctaid', 0), 'name must be a special register'],
  ])('rejects invalid arguments: %#', (edit, message) => {
    const body = 'add.u32 %r1, %r1, 1;';
    expect(() => printEditedBody(body, (fn) => edit(fn, fn.instructions[0]))).toThrow(message);
  });
});

test('edits to one instruction compose in any order', () => {
  const edits = [
    (fn, add) => fn.replaceOperand(add, 2, 3),
    (fn, add) => fn.replace(add, { ...add, opcode: 'sub' }),
    (fn, add) => fn.replace(add, ptx`${add} mul.lo.u32 %r1, %r1, 2;`),
  ];
  for (const order of [edits, edits.toReversed()]) {
    const result = editKernel(parseProgram('mov.u32 %r1, 10; add.u32 %r1, %r1, 1;'), (fn) => {
      for (const edit of order) edit(fn, fn.instructions[2]);
    });
    expect(executeKernel(result)[0]).toBe(14);
  }
});

describe('setAddress', () => {
  const advanceAddress = (fn, instruction, options) => {
    const address = fn.addressOf(instruction, options);
    fn.insertBefore(instruction, ptx`add.u64 ${address}, ${address}, 4;`);
    fn.setAddress(instruction, address, options);
  };

  test.each([{}, { generic: true }])('applies on top of an earlier one, with %j', (options) => {
    const module = parseProgram(
      'st.shared.u32 [s+8], 7; mov.u32 %r2, s; ld.shared.u32 %r1, [%r2];',
      '.shared .u32 s[4];',
    );
    const result = editKernel(module, (fn) => {
      const [load, store] = fn.instructions.slice(-2);
      for (const instruction of [load, load, store]) advanceAddress(fn, instruction, options);
    });
    expect(executeKernel(result)).toEqual([0, 7, 0, 0]);
  });
});

describe('replaceSpecialRegister', () => {
  test.each([
    ['mov.u32 %r1, %ctaid.x;', 5],
    ['mov.u16 %h, %ctaid.x; cvt.u32.u16 %r1, %h;', 5],
    ['cvt.u64.u32 %rd1, %ctaid.x; cvt.u32.u64 %r1, %rd1;', 5],
    [
      'mov.v4.u32 {%r1, %r2, %r3, %r4}, %ctaid; mad.lo.u32 %r1, %r2, 10, %r1; add.u32 %r1, %r1, %r3;',
      65,
    ],
    [formatCall('f', '0'), 5],
    ['mov.u32 %r1, %ctaid.z;', 0],
  ])('%s', (body, expected) => {
    const module = parseProgram(body, formatFunction('f', 'mov.u32 v, %ctaid.x;'));
    const result = rewrite(module, (edit) => {
      edit.replaceSpecialRegister('%ctaid.x', edit.passValue('index', { dataType: 'u32' }));
      edit.replaceSpecialRegister('%ctaid.y', () => 6);
    });
    expect(executeKernel(result, { extraArguments: [5] })[0]).toBe(expected);
  });
});
