import { build, limits, type FunctionDeclaration, type Module } from '@ptx/ast';
import { check } from '@ptx/checker';
import { parse, parseOutline, parseTolerant } from '@ptx/parser';
import { describe, expect, it } from 'vitest';
import { readFixtures } from '../../../tools/testing/index.ts';
import { checkSource, createModuleText, formatDiagnostic } from './source.ts';

const getCodes = (module: Module) => check(module).map(({ code }) => code);

describe('real modules', () => {
  it.each(readFixtures(/release|lineinfo|debug/))('finds no error in $name', ({ text }) => {
    expect(check(parse(text)).filter(({ severity }) => severity === 'error')).toEqual([]);
  });
});

describe('related spans and fixes', () => {
  it('points at the declaration', () => {
    const text = createModuleText('KERNEL { .reg .b64 wide; add.s32 r, r, wide; }');
    const start = text.indexOf('wide');
    expect(check(parse(text))[0]?.related).toEqual([
      { start, end: start + 4, message: '`wide` is declared here' },
    ]);
  });

  it.each([
    'KERNEL { .reg .b32 counter; mov.b32 countr, 1; }',
    'KERNEL { .reg .b32 %r<4>; mov.b32 %r7, 1; }',
    '[7.0 sm_90] .entry k() {}',
    '[9.0 sm_77] .entry k() {}',
    '[8.2 sm_90] .global .b128 a;',
    '.global .f32x2 a;',
    'KERNEL { mul .lo.s32 r, r, r; }',
  ])('offers a fix that resolves %s', (source) => {
    const text = createModuleText(source);
    const fix = check(parse(text))[0]!.fixes![0]!;
    expect(check(parse(text.slice(0, fix.start) + fix.text + text.slice(fix.end)))).toEqual([]);
  });
});

describe('the validation cache', () => {
  it.each([
    ['add.s32 r, r, r;', 'add.s32 r, r, d;'],
    ['add.s32 r, r, 1;', 'add.s32 r, r, 0f3F800000;'],
    ['add.s32 r, r, 1;', 'add.s32 r, r, 99999999999999999999;'],
    ['@p ret;', '@r ret;'],
    ['bar.sync 0; bar.sync 1;', 'bar.sync 16;'],
    ['bar.sync 0, 32; bar.sync 1, 32;', 'bar.sync 0, 33;'],
    [
      'cp.async.ca.shared.global [r+4], [d], 8, 4; cp.async.ca.shared.global [r+8], [d], 8, 4;',
      'cp.async.ca.shared.global [r+8], [d], 8, 16;',
    ],
    ['ld.v2.b32 {r, s}, [d];', 'ld.v2.b32 {r, s, s}, [d];'],
    ['.shared .b32 a; .local .b32 b; ld.shared.b32 r, [a];', 'ld.shared.b32 r, [b];'],
    ['mov.b32 r, s;', '{ .reg .b64 s; mov.b32 r, s; }'],
    ['redux.sync.add.u32 r, r, 1;', '.target sm_70 redux.sync.add.u32 r, r, 1;'],
  ])('after %s, still rejects %s', (valid, invalid) => {
    expect(checkSource(`KERNEL { ${valid} }`)).toEqual([]);
    expect(checkSource(`KERNEL { ${valid} ${invalid} ${invalid} }`)).toHaveLength(2);
  });
});

describe('a kernel with its callees', () => {
  it('reports conflicting cta_group values', () => {
    const use = (group: number) =>
      `tcgen05.relinquish_alloc_permit.cta_group::${group}.sync.aligned;`;
    const text = `[9.0 sm_100a] .func g() { ${use(1)} } .func f() { call g; } KERNEL { call f; ${use(2)} }`;
    expect(checkSource(text)).toEqual([
      'inconsistent-modifier: `k` uses both `.cta_group::1` and `.cta_group::2`, counting the functions that it calls',
    ]);
  });
});

describe('a `.target` in a body', () => {
  it('applies to the following code', () => {
    const use = 'mov.u32 r, %clusterid.x;';
    expect(checkSource(`[9.0 sm_80] KERNEL { ${use} .target sm_90 ${use} }`)).toHaveLength(1);
  });
});

// ptxas checks these only from 13.2 on, so they are not compared with it.
describe('the sub-spaces of .param', () => {
  it.each([
    [
      'KERNEL { .param .b32 a; ld.param::entry.b32 r, [a]; }',
      '`a` is for a call, so it is in .param::func',
    ],
    [
      '.entry k(.param .b32 a) { .reg .b32 r; ld.param::func.b32 r, [a]; }',
      '`a` is a parameter of a kernel, so it is in .param::entry',
    ],
    [
      'KERNEL { ld.param::func.b32 r, [d]; }',
      'In a kernel, `ld.param::func` takes the name of a .param variable, not a register',
    ],
  ])('rejects %s', (text, message) => {
    expect(checkSource(text)).toEqual([`parameter-access: ${message}`]);
  });
});

describe('overrides', () => {
  const wgmma = 'KERNEL { wgmma.fence.sync.aligned; }';

  it('checks against another target', () => {
    expect(checkSource(`[8.0 sm_90] ${wgmma}`, { target: 'sm_90a' })).toEqual([]);
    expect(checkSource(`[8.0 sm_90a] ${wgmma}`, { target: 'sm_80' })).toEqual([
      'needs-target: `wgmma.fence` needs sm_90a; the target is sm_80',
    ]);
  });

  it('only warns when the version cannot name that target', () => {
    expect(checkSource('[7.0 sm_80] .entry k() {}', { target: 'sm_90' })).toEqual([
      'warning target-version: The target sm_90 needs PTX 7.8; the version is 7.0',
    ]);
  });

  it('checks against another version', () => {
    expect(checkSource('.global .b128 a;', { version: '8.2' })).toEqual([
      'needs-version: The type .b128 needs PTX 8.3; the version is 8.2',
    ]);
  });

  it('warns once about non-ASCII text in comments, but not in a string', () => {
    expect(checkSource(`${' '.repeat(70_000)}// \u00e9\n/* \u2014 */`)).toEqual([
      'warning non-ascii-comment: This comment contains the non-ASCII character U+00E9, which ptxas 13.0 and drivers reject',
    ]);
    expect(checkSource('.file 1 "a//\u00e9"')).toEqual([
      expect.stringMatching(/^non-ascii-string/),
    ]);
  });

  it('throws on an unknown version or target', () => {
    expect(() => checkSource('', { target: 'sm_77' })).toThrow(
      'options.target must be a known target, received "sm_77"',
    );
    expect(() => checkSource('', { version: '7.9' })).toThrow(
      'options.version must be a PTX version, received "7.9"',
    );
    expect(() => checkSource('', { version: 'latest' })).toThrow(
      'options.version must be a PTX version, received "latest"',
    );
    expect(() => check(parseOutline(createModuleText('')) as never)).toThrow('Expected a Module');
  });
});

describe('a module newer than the table', () => {
  const body =
    'KERNEL { teleport.b32 r, %future; add.s32.new r, r, %future; .pragma "frequency"; }';

  it.each([
    ['10.0 sm_90', 'newer-version'],
    ['9.0 sm_130a', 'newer-target'],
    ['10.0 sm_130a, new_option', 'newer-version'],
  ])('%s reports one warning', (platform, code) => {
    const diagnostics = check(parse(createModuleText(`[${platform}] ${body}`)));
    expect(diagnostics).toMatchObject([{ severity: 'warning', code }]);
  });

  it('still checks names', () => {
    const text = createModuleText(
      '[10.0 sm_90] KERNEL { .reg .b32 r, %r<2>; bra nowhere; mov.b32 %r2, 1; }',
    );
    expect(getCodes(parse(text))).toEqual([
      'newer-version',
      'duplicate-name',
      'undeclared-name',
      'undeclared-name',
    ]);
  });
});

describe('file encoding', () => {
  const clean = `// A comment\n${createModuleText('KERNEL {\nmov.b32 nothing, 1;\n}')}`;
  const error = 'undeclared-name: `nothing` is not declared';
  const warning = 'warning saved-form: ptxas would not read this file as it is saved: it has';

  it.each([
    ['CRLF', clean.replaceAll('\n', '\r\n'), []],
    ['CR', clean.replaceAll('\n', '\r'), [`${warning} CR line ends, which do not end a comment`]],
    ['CR without a comment', clean.slice(13).replaceAll('\n', '\r'), []],
    ['a BOM', `\uFEFF${clean}`, [`${warning} a byte order mark`]],
    ['a NUL', `${clean}\0`, [`${warning} a NUL byte at its end`]],
    ['both', `\uFEFF${clean}\0`, [`${warning} a byte order mark and a NUL byte at its end`]],
  ])('%s does not change the diagnostics', (_, text, warnings) => {
    expect(check(parse(text)).map(formatDiagnostic).sort()).toEqual([error, ...warnings]);
  });
});

describe('a tolerant tree', () => {
  const checkTolerantly = (text: string) => {
    const { module, diagnostics } = parseTolerant(createModuleText(text));
    expect(diagnostics).not.toEqual([]);
    return getCodes(module);
  };

  it.each([
    'KERNEL { .reg .b33 a;\n mov.b32 a, 1; }',
    'KERNEL { .reg .b32 %r<4;\n mov.b32 %r1, 1; }',
    '.func f(.param .b32) {}\n KERNEL { call f, (r); }',
    '.func f(.reg .b32 a, .reg .b33 b) { mov.b32 a, b; }',
    '[none] .version nine\n.target sm_90',
    '[none] .version 9.0\n.target 90',
    '[none] #include <cuda.h>\nint main() { return 0; }',
  ])('adds nothing to the syntax error of %s', (text) => {
    expect(checkTolerantly(text)).toEqual([]);
  });

  it('checks the statements that parsed', () => {
    expect(checkTolerantly('KERNEL { add.s32 r, r r;\n mov.b32 nothing, 1; }')).toEqual([
      'undeclared-name',
    ]);
  });
});

describe('a built tree', () => {
  const createModuleWithBody = (
    statements: NonNullable<FunctionDeclaration['body']>['statements'],
  ): Module => {
    const module = parse(createModuleText('.entry k() {}'));
    const kernel = module.items[2] as FunctionDeclaration;
    return { ...module, items: module.items.with(2, { ...kernel, body: build.block(statements) }) };
  };
  const declareRegister = (dataType: string) =>
    build.variableDeclaration({ space: 'reg', dataType, declarators: ['a'] });

  it('checks a shared node at each of its positions', () => {
    const move = build.instruction('mov.b32', ['a', 1]);
    const module = createModuleWithBody([
      declareRegister('b32'),
      move,
      build.block([declareRegister('b64'), move]),
      move,
    ]);
    expect(check(module)).toMatchObject([{ code: 'operand-type', start: -1 }]);
  });

  it('reports a declaration node that appears twice', () => {
    const twice = declareRegister('b32');
    expect(getCodes(createModuleWithBody([twice, twice]))).toEqual(['duplicate-name']);
    expect(getCodes(createModuleWithBody([build.block([twice]), build.block([twice])]))).toEqual(
      [],
    );
  });
});

describe('size', () => {
  it('never expands a range', () => {
    expect(checkSource('KERNEL { .reg .b32 %r<2000000000>; mov.b32 %r1999999999, %r0; }')).toEqual(
      [],
    );
    expect(checkSource('KERNEL { T: .branchtargets L<2000000000>; }')).toHaveLength(1);
  });

  it('caps the diagnostics', () => {
    const diagnostics = check(
      parse(createModuleText(`KERNEL { ${'add.s32 r, r, d; '.repeat(3000)} }`)),
    );
    expect(diagnostics).toHaveLength(limits.diagnostics + 1);
    expect(diagnostics.at(-1)).toMatchObject({ severity: 'error', code: 'diagnostics-limit' });
  });

  it('keeps an error that follows more warnings than the limit', () => {
    const kernels = Array.from({ length: 1500 }, (_, n) => `.entry k${n}() .minnctapersm 1 {}`);
    expect(getCodes(parse(createModuleText(`${kernels.join('\n')} .global .pred a;`)))).toContain(
      'invalid-space',
    );
  });

  it('checks the deepest nesting and long lists', () => {
    const depth = limits.nesting - 10;
    const blocks = `KERNEL { ${'{ .reg .b32 %r<2>; '.repeat(depth)} mov.b32 %r1, r; ${'}'.repeat(depth)} }`;
    expect(checkSource(`.global .u32 a[] = {${'1, 0x2, '.repeat(100_000)} 3}; ${blocks}`)).toEqual(
      [],
    );
  });
});
