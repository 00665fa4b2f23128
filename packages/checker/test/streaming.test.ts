import { check, checkItems } from '@ptx/checker';
import { iterateItems, iterateItemsTolerant, parse, parseTolerant } from '@ptx/parser';
import { describe, expect, it } from 'vitest';
import { checkSource, createModuleText } from './source.ts';

function checkStream(text) {
  const source = createModuleText(text);
  return checkItems(iterateItemsTolerant(source), source);
}

describe('checkItems', () => {
  it('reports a use before a later declaration', () => {
    expect(checkStream('.entry k() { call f; } .func f() { }')).toMatchObject([
      { message: '`f` is used before its declaration', data: { name: 'f' }, related: [{}] },
    ]);
  });

  it.each([
    '.entry k() { bra done; } done: ret; }',
    '.entry k() { .reg .b32 a b; } .entry j() { mov.u32 a, 0; }',
  ])('does not report a name that occurs in unparsed text: %s', (text) => {
    expect(parseTolerant(createModuleText(text)).diagnostics).not.toEqual([]);
    expect(checkStream(text)).toEqual([]);
  });

  it('does not modify the items', () => {
    const source = createModuleText('KERNEL { mov.u32 r, d; }');
    const module = parse(source);
    expect(check(module)).toEqual(checkItems(iterateItems(source), source));
    expect(module).toEqual(parse(source));
  });

  it('names an invalid argument', () => {
    expect(() => checkItems(parse('') as never, '')).toThrow('items must be an iterable');
    expect(() => checkItems([], undefined as never)).toThrow('source must be a string');
    expect(() => checkItems([], '', { externalNames: 'a' as never })).toThrow(
      'options.externalNames must be an array of strings, received "a"',
    );
  });
});

describe('structured fields', () => {
  it('resolves `source` with a `.file` that follows the function', () => {
    const [diagnostic] = checkStream(`KERNEL {
      .loc 1 20 5
      .loc 2 3 1, function_name name, inlined_at 1 20 5
      mov.u32 r, d;
    }
    .file 1 "kernel.cu"
    .file 2 "helper.h"`);
    expect(diagnostic.source).toEqual({
      file: 'helper.h',
      line: 3,
      column: 1,
      inlinedAt: { file: 'kernel.cu', line: 20, column: 5 },
    });
  });

  it.each([
    ['KERNEL { wgmma.fence.sync.aligned; }', { version: '8.0', targets: ['sm_90a'] }],
    ['[7.0 sm_90] .entry k() { }', { target: 'sm_90', version: '7.8' }],
    ['.func f() { } .func f() { }', { name: 'f' }],
    ['.func f(.reg .b32 a) { } .entry k() { call f, (); }', { expected: 1, actual: 0 }],
    ['.entry k(.param .b8 a[40000]) { }', { used: 40000, allowed: 32764 }],
  ])('sets `data` for %s', (text, data) => {
    expect(checkStream(text)).toMatchObject([{ data }]);
  });
});

describe('options and hints', () => {
  it('skips the undeclared names that match externalNames', () => {
    const text = 'KERNEL { call (r), _optix_get_index, (); call other; }';
    expect(checkSource(text, { externalNames: ['_optix_*'] })).toEqual([
      'undeclared-name: `other` is not declared',
    ]);
  });

  it.each([
    ['// begin inline asm', '// end inline asm'],
    ['//APP', '//NO_APP'],
  ])('suggests braces for a duplicate label after %s', (begin, end) => {
    const statement = `\n${begin}\nwait: @p bra wait;\n${end}\n`;
    expect(checkSource(`KERNEL { ${statement} ${statement} }`)).toEqual([
      'duplicate-name: `wait` is already declared; enclose the text of the inline asm in `{` and `}`, so that each copy has its own scope',
    ]);
    expect(checkSource(`KERNEL { ${statement} wait: ret; }`)).toEqual([
      'duplicate-name: `wait` is already declared',
    ]);
  });

  it('checks a PTX 9.5 module in full', () => {
    expect(checkStream('[9.5 sm_90] KERNEL { add.f32 d, r; }')).toMatchObject([
      { code: 'operand-count' },
    ]);
  });

  it('does not enable the features of PTX 8.0 in version 7.10', () => {
    expect(checkStream('[7.10 sm_90] KERNEL { elect.sync _|p, -1; }')).toMatchObject([
      { code: 'needs-version' },
    ]);
  });
});
