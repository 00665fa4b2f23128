import { sourceLocations } from '@ptx/analysis';
import { parse } from '@ptx/parser';
import { print } from '@ptx/printer';
import { describe, expect, test } from 'vitest';
import { getModuleSymbols, linkModules, ptx, rewrite } from '../src/index.ts';
import {
  executeKernel,
  formatCall,
  formatFunction,
  formatPrototype,
  parseProgram,
} from './execute.ts';
import { HEADER, parseKernel, printHeader } from './helpers.ts';

const parseLibrary = (text) => parse(HEADER + text);
const parseWithHeader = (header, text = '') => {
  const [version, ...target] = header.split(' ');
  return parse(`.version ${version}\n.target ${target.join(', ')}\n${text}`);
};
const formatConstant = (name, value, linkage) =>
  formatFunction(name, `mov.u32 v, ${value};`, linkage);
const listSourceFiles = (module) =>
  [...sourceLocations(parse(print(module))).values()].map(({ path, line }) => `${path}:${line}`);

describe('linkModules', () => {
  const main = parseProgram(
    `${formatCall('f', '1')} ${formatCall('helper', '%r1')} ld.global.u32 %r2, [table+4]; add.u32 %r1, %r1, %r2;`,
    `${formatPrototype('f', '.extern')}.extern .global .u32 table[]; ${formatFunction('helper', 'mul.lo.u32 v, v, 10;')}`,
  );
  const library = parseLibrary(
    `.visible .global .u32 table[2] = {0, 500}; ${formatFunction('helper', 'add.u32 v, v, 1;')}
    ${formatFunction('f', formatCall('helper', 'v', 'v'), '.visible')}`,
  );

  test('resolves externs and separates private names, in either order', () => {
    for (const modules of [
      [main, library],
      [library, main],
    ]) {
      const result = linkModules(modules);
      expect(print(result)).not.toContain('.extern');
      expect(executeKernel(result)[0]).toBe(520);
    }
  });

  test.each([
    [['.weak', '.weak'], 1],
    [['.weak', '.visible'], 2],
    [['.visible', '.weak'], 1],
  ])('selects among %j', (linkages, expected) => {
    const caller = parseProgram(formatCall('f', '0'), formatConstant('f', 1, linkages[0]));
    const result = linkModules([caller, parseLibrary(formatConstant('f', 2, linkages[1]))]);
    expect(executeKernel(result)[0]).toBe(expected);
  });

  test('keeps the largest common variable, and unresolved externs', () => {
    const modules = [4, 16, 8].map((size) =>
      parseLibrary(`.extern .func g(); .common .global .b8 c[${size}];`),
    );
    expect(
      linkModules(modules)
        .items.slice(3)
        .map((item) => print(item).trim()),
    ).toEqual(['.extern .func g();', '.common .global .b8 c[16];']);
  });

  test('renames a private symbol that has the name of an exported or external one', () => {
    const result = linkModules(
      ['.global .u32 a, b;', '.visible .global .u32 a; .extern .global .u32 b;'].map(parseLibrary),
    );
    expect([...getModuleSymbols(result)]).toEqual(['a_1', 'b_1', 'a', 'b']);
  });

  test('renumbers files', () => {
    const modules = ['a', 'b'].map((name) =>
      parseLibrary(
        `.file 1 "${name}.cu"\n.file 2 "common.h"\n.entry ${name}() { .loc 1 5 0\n brkpt; .loc 2 7 0\n ret; }`,
      ),
    );
    expect(listSourceFiles(linkModules(modules))).toEqual([
      'a.cu:5',
      'common.h:7',
      'b.cu:5',
      'common.h:7',
    ]);
  });

  test.each([
    ['7.0 sm_80', '8.0 sm_75', '.version 8.0 .target sm_80'],
    [
      '7.0 sm_80',
      '7.0 sm_80 texmode_independent',
      '.version 7.0 .target sm_80, texmode_independent',
    ],
    ['8.0 sm_90a', '7.0 sm_70', '.version 8.0 .target sm_90a'],
    ['8.8 sm_100f', '8.8 sm_103', '.version 8.8 .target sm_103f'],
  ])('merges the headers %s and %s', (first, second, expected) => {
    expect(printHeader(linkModules([parseWithHeader(first), parseWithHeader(second)]))).toBe(
      expected,
    );
  });

  test('makes the semantics of an old header explicit', () => {
    const body = '{ .reg .f32 x; add.f32 x, x, x; }';
    const modules = [
      parseWithHeader('1.4 sm_13', `.entry a ${body}`),
      parseLibrary(`.entry b() ${body}`),
    ];
    expect(print(linkModules(modules)).match(/add\.\S+/g)).toEqual(['add.ftz.f32', 'add.f32']);
  });

  test.each([
    ['.entry k() {}', '.entry k() {}', '`k` is defined in both a.ptx and b.ptx'],
    [
      '.extern .func f(.param .b32 x);',
      '.visible .func f(.param .b64 x) {}',
      /`f` .* sizes \(4\) .* sizes \(8\)/,
    ],
    [
      '.extern .global .u32 v;',
      '.visible .const .u32 v;',
      'a .global variable of 4 bytes and a .const',
    ],
    [
      '.extern .shared .b8 s[]; .entry k() { st.shared.u8 [s], 1; }',
      '.visible .func s() {}',
      'a .shared variable and a .func',
    ],
  ])('rejects %s with %s', (first, second, message) => {
    expect(() =>
      linkModules([first, second].map(parseLibrary), { names: ['a.ptx', 'b.ptx'] }),
    ).toThrow(message);
  });

  test.each([
    [
      ['8.0 sm_90a'],
      ['8.6 sm_100a'],
      'No target supports all of sm_90a (module 1), sm_100a (module 2)',
    ],
    [
      ['6.0 sm_60', '.address_size 32'],
      ['6.0 sm_60', '.address_size 64'],
      '.address_size is 32 in module 1',
    ],
    [
      ['6.0 sm_60', '.shared .u32 s; .entry k() { st.volatile.shared.u32 [s], 1; }'],
      ['7.0 sm_80'],
      'lockstep',
    ],
  ])('rejects the headers %j and %j', (first, second, message) => {
    expect(() => linkModules([parseWithHeader(...first), parseWithHeader(...second)])).toThrow(
      message,
    );
  });
});

describe('include', () => {
  const includeInto = (module, other) => rewrite(module, (edit) => edit.include(other));
  const hook =
    '.file 1 "hook.cu"\n.func (.reg .f32 r) f(.reg .f32 x) { .loc 1 9 1\n add.f32 r, x, x; }';

  test('preserves subnormal flushing and line information', () => {
    const host = parseKernel('.loc 1 3 0\n ret;', { top: '.file 1 "main.cu"' });
    const result = includeInto(host, parseWithHeader('1.4 sm_13', hook));
    expect(print(result)).toContain('add.ftz.f32');
    expect(listSourceFiles(result)).toEqual(['hook.cu:9', 'main.cu:3']);
  });

  test('rejects code whose subnormals the edited module would flush', () => {
    expect(() => includeInto(parseWithHeader('1.4 sm_13'), parseLibrary(hook))).toThrow(
      'subnormal',
    );
  });

  test('rejects lockstep code when other inserted code raises the target', () => {
    const hooks = parseWithHeader(
      '6.0 sm_60',
      '.shared .u32 s; .func f() { st.volatile.shared.u32 [s], 1; }',
    );
    const addHooks = (edit) => {
      edit.include(hooks);
      edit.kernels[0].insertAtEntry(ptx`nanosleep.u32 1;`);
    };
    expect(() => rewrite(parseWithHeader('6.0 sm_60', '.entry k() {}'), addHooks)).toThrow(
      'lockstep',
    );
  });

  test('resolves the externs of both modules', () => {
    const host = parseProgram(
      formatCall('f', '1'),
      formatPrototype('f', '.extern') + formatConstant('g', 42),
    );
    const hooks = parseLibrary(
      formatPrototype('g', '.extern') + formatFunction('f', formatCall('g', 'v', 'v'), '.visible'),
    );
    expect(executeKernel(includeInto(host, hooks))[0]).toBe(42);
  });
});

test('inserted code can reference a variable that is declared after its function', () => {
  const module = parse(`${parseProgram('').source}.global .u32 late = 3;`);
  const result = rewrite(module, ({ kernels }) =>
    kernels[0].insertAtEntry(ptx`ld.global.u32 %r1, [late];`),
  );
  expect(executeKernel(result)[0]).toBe(3);
});
