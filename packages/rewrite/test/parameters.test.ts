import { cloneNode } from '@ptx/ast';
import { parse } from '@ptx/parser';
import { print } from '@ptx/printer';
import { describe, expect, test } from 'vitest';
import { ptx, rewrite } from '../src/index.ts';
import {
  executeKernel,
  formatCall,
  formatFunction,
  formatPrototype,
  parseProgram,
} from './execute.ts';
import { editKernel, HEADER, printStatements } from './helpers.ts';

const printFunction = (module, name) =>
  printStatements(module.items.findLast((item) => item.id?.name === name).body.statements);
const findFunction = ({ functions }, name) => functions.find((fn) => fn.name === name);

describe('inserted code in a call sequence', () => {
  const module = parseProgram(
    `mov.u32 %r2, 5; mov.u32 %r1, 9; setp.eq.u32 %p1, %r2, 0; ${formatCall('f', '%r2')}
    st.global.u32 [%rd0+4], %r3;`,
    formatFunction('f', 'add.u32 v, v, 1;'),
  );

  test('runs after the argument store and before the result load', () => {
    const result = editKernel(module, (fn) => {
      const [store, , load] = fn.instructions.slice(4);
      fn.insertAfter(store, ptx`@%p1 bra L; mov.u32 %r2, 0; L:`);
      fn.insertBefore(load, ptx`@%p1 bra L; mov.u32 %r3, %r1; L:`);
    });
    expect(executeKernel(result)).toEqual([6, 9, 0, 0]);
  });
});

describe('stores to a return parameter', () => {
  const addExitHook = (top) =>
    rewrite(parseProgram(`mov.u32 %r2, 5; ${formatCall('f', '%r2')}`, top), (edit) =>
      findFunction(edit, 'f').insertAtExits(ptx`membar.gl;`),
    );
  const formatBody = (body) =>
    `.func (.param .b32 o) f(.param .b32 x) { .reg .b32 v; .reg .pred p; ld.param.b32 v, [x]; ${body} }`;

  test.each([
    ['st.param.b32 [o], v; mov.u32 v, 0; ret;', 5],
    ['st.param.b32 [o], v;', 5],
    ['setp.eq.u32 p, v, 5; st.param.b32 [o], 1; @p bra END; st.param.b32 [o], 2; END: ret;', 1],
    ['setp.eq.u32 p, v, 5; st.param.b32 [o], 1; @!p ret; st.param.b32 [o], 2; ret;', 2],
    ['st.param.b32 [o], 0x11223344; st.param.b8 [o+1], v; ret;', 0x11220544],
    ['st.param.v2.b16 [o], {1, 2}; ret;', 0x20001],
    ['st.param.f32 [o], 1.0; ret;', 0x3f800000],
  ])('directly precede ret: %s', (body, expected) => {
    const result = addExitHook(formatBody(body));
    const text = printFunction(result, 'f');
    expect(text).toContain('membar.gl');
    expect(text).not.toMatch(/st\.param[^;]*; (?!st\.param|ret;)/);
    expect(executeKernel(result)[0]).toBe(expected);
  });

  test('are unchanged if no inserted code follows them', () => {
    const module = parseProgram(formatCall('f', '1'), formatFunction('f', ''));
    const result = rewrite(module, (edit) =>
      findFunction(edit, 'f').insertAtEntry(ptx`membar.gl;`),
    );
    expect(printFunction(result, 'f')).toBe(`membar.gl; ${printFunction(module, 'f')}`);
  });
});

describe('template hygiene in edits', () => {
  const module = parseProgram(`mov.u32 %r1, 1; setp.eq.u32 %p1, %r1, 1; setp.eq.u32 %p2, %r1, 0;
    add.u32 %r1, %r1, 10; @%p1 bra SKIP; add.u32 %r1, %r1, 100; SKIP:`);

  test.each([
    ['parsed', module],
    ['built', cloneNode(module)],
  ])('a statement of a %s module keeps its bindings', (_, input) => {
    const result = editKernel(input, (fn) => {
      const [add, branch] = fn.instructions.slice(4);
      fn.replace(add, ptx`.reg .b32 %r1; mov.u32 %r1, 0; ${add}`);
      fn.replace(branch, ptx`@%p2 bra SKIP; ${branch} SKIP:`, { guarded: false });
    });
    expect(executeKernel(result)[0]).toBe(11);
  });
});

/** Adds the value to `v` in the function `name`, before its result is stored. */
function addPassedValue(module, name, options = {}) {
  return rewrite(module, (edit) => {
    const getValue = edit.passValue('bias', { dataType: 'u32', ...options });
    const fn = findFunction(edit, name);
    fn.insertBefore(fn.instructions.at(-2), ptx`add.u32 v, v, ${getValue(fn)};`);
  });
}

describe('passValue', () => {
  const leaf = formatFunction('f', '');
  const other = formatFunction('g', 'neg.s32 v, v;');
  const callIndirectly = (name, prototype) =>
    `mov.u64 %rd1, ${name}; ${formatCall('%rd1', '%r1', '%r1', prototype)}`;
  const prototype = 'P: .callprototype (.param .b32 _) _ (.param .b32 _);';

  test.each([
    [
      'a call chain',
      formatPrototype('f') + formatFunction('g', formatCall('f', 'v', 'v')) + leaf,
      formatCall('g', '%r1'),
      101,
    ],
    [
      'recursion',
      formatFunction(
        'f',
        `setp.eq.u32 p, v, 0; @p bra END; sub.u32 v, v, 1; ${formatCall('f', 'v', 'v')} END:`,
      ),
      formatCall('f', '%r1'),
      200,
    ],
    [
      'a prototype',
      leaf + other,
      prototype + callIndirectly('f', 'P') + callIndirectly('g', 'P'),
      -101,
    ],
    [
      'a target list',
      leaf + other,
      `T: .calltargets f, g; ${callIndirectly('f', 'T')} ${formatCall('g', '%r1')}`,
      -101,
    ],
    [
      'a table',
      `${leaf}${other}.global .u64 t[2] = {f, g};`,
      `ld.global.u64 %rd1, [t]; ${formatCall('%rd1', '%r1', '%r1', 't')}`,
      101,
    ],
    ['an alias', `${leaf}${formatPrototype('h')}.alias h, f;`, formatCall('h', '%r1'), 101],
    ['a weak function', formatFunction('f', '', '.weak'), formatCall('f', '%r1'), 101],
  ])('reaches a function through %s', (_, top, body, expected) => {
    const result = addPassedValue(parseProgram(`mov.u32 %r1, 1; ${body}`, top), 'f');
    expect(executeKernel(result, { extraArguments: [100] })[0]).toBe(expected);
  });

  test('uses options.initialize instead of a kernel parameter, and skips unrelated functions', () => {
    const module = parseProgram(formatCall('f', '1') + formatCall('g', '%r1'), leaf + other);
    const result = addPassedValue(module, 'f', {
      initialize: (_, register) => ptx`mov.u32 ${register}, 20;`,
    });
    expect(executeKernel(result)[0]).toBe(-21);
    expect(result.items.slice(3).map(({ parameters }) => parameters.length)).toEqual([2, 1, 1]);
  });

  test('handles a call chain that is deeper than the stack', () => {
    const chain = Array.from({ length: 12_000 }, (_, i) => `.func f${i + 1}() { call f${i}; }`);
    const module = parse(
      `${HEADER}.func f0() {}\n${chain.join('\n')}\n.entry k() { call f12000; }`,
    );
    const result = rewrite(
      module,
      (edit) => void edit.passValue('a', { dataType: 'u32' })(edit.functions[0]),
    );
    expect(result.items.slice(3).every(({ parameters }) => parameters.length === 1)).toBe(true);
  });
});

describe('addParameter on a function', () => {
  test.each([
    [undefined, 2],
    [7, 16],
    [(caller, call) => caller.instructions.indexOf(call), 2 + 2 + 5],
  ])('passes options.argument: %s', (argument, expected) => {
    const module = parseProgram(
      formatCall('f', '2') + formatCall('f', '%r1'),
      formatFunction('f', ''),
    );
    const result = rewrite(module, (edit) => {
      const fn = findFunction(edit, 'f');
      const bias = fn.addParameter('bias', { dataType: 'u32', argument });
      fn.insertAfter(fn.instructions[0], ptx`ld.param.u32 w, [${bias}]; add.u32 v, v, w;`);
    });
    expect(executeKernel(result)[0]).toBe(expected);
  });

  const addParameter = (text) =>
    print(
      rewrite(parse(HEADER + text), ({ functions }) =>
        functions[0].addParameter('n', { dataType: 'u32' }),
      ),
    );

  test('keeps an unsized array last, and removes the linkage', () => {
    const text = addParameter(`.visible .func f(.param .align 8 .b8 rest[]) {}
      .entry k() { .param .align 8 .b8 a[8]; call f, (a); }`);
    expect(text).toMatch(/\n\.func f\(\s*\.param \.u32 n,\s*\.param \.align 8 \.b8 rest\[\]/);
    expect(text).toContain('call f, (0, a);');
  });

  test.each([
    ['.visible .func f() {}', '`f` is exported and no kernel of this module uses it'],
    ['.func f() {} .visible .global .u64 callback = f;', '`f` is exported'],
    [
      '.func f() {} .extern .func g(); .entry k() { .reg .u64 p; T: .calltargets f, g; call p, T; }',
      'can also reach the external function `g`',
    ],
  ])('rejects %s', (text, message) => {
    expect(() => addParameter(text)).toThrow(message);
  });
});
