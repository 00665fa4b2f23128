import { describe, expect, test } from 'vitest';
import { createLineIndex, limits } from '@ptx/ast';
import { parse, parseFragment, parseTolerant, PtxSyntaxError } from '@ptx/parser';

const header = '.version 8.0\n.target sm_80\n';
const createKernel = (body) => `${header}.entry k() {\n${body}\n}\n`;

function listErrors(source) {
  const index = createLineIndex(source);
  return parseTolerant(source).diagnostics.map(({ start, message }) => {
    const { line, column } = index.positionAt(start);
    return `${line}:${column} ${message}`;
  });
}
const listCodes = (source) => parseTolerant(source).diagnostics.map(({ code }) => code);

describe('one mistake produces one error', () => {
  test.each([
    ['add.s32 %r1, %r2 %r3;', '4:18 Expected `,` or `;`, but found `%r3`'],
    ['add.s32 %r1, , %r3;', '4:14 Expected an operand, but found `,`'],
    ['mov.u32 %r1, 1\nret;', '4:15 Expected `;`, but found the next statement'],
    ['mov.u32 %r1, %r2\n.loc 1 2 3\nret;', '4:17 Expected `;`, but found the next statement'],
    ['ret\nmov.u32 %r1, 1;', '4:4 Expected `;`, but found the next statement'],
    ['@%p { ret; }\nret;', '4:4 Expected an instruction, but found `{`'],
    [
      '.local .align 4.b8 a;',
      '4:15 `4.b8` is not a number: a space must precede the dot of a directive',
    ],
    ['ret', '4:4 Expected `;`, but found `}`'],
    ['ld.u32 %r1, [a;\nret;', '4:15 Expected `+` or `]`, but found `;`'],
    ['mov.b64 {a, b, %rd1;\nret;', '4:20 Expected `,` or `}`, but found `;`'],
    [
      'ld.u32 a, [b-4];',
      '4:13 Expected `+` or `]` (write a negative offset as `+-4`), but found `-`',
    ],
    ['call f,\n(\na\nb\n);', '7:1 Expected `,` or `)`, but found `b`'],
    ['mov.f32 a, 1.0f;', '4:12 `1.0f` is not a number: a float takes no suffix'],
    [
      'mov.f32 a, -0f3F800000;',
      '4:13 Expected a constant (a `0f` literal needs parentheses here), but found `0f3F800000`',
    ],
    ['.pragma "a;\nret;\n.pragma "b";', '4:9 This string has no closing `"`'],
    ['.loc 1 2\nret;', '4:9 Expected a column number, but found `ret`'],
    ['.reg .b33 a;', '4:6 Expected `.v2`, `.v4` or a type such as `.b32`, but found `.b33`'],
    ['\u001b[2Jret;', '4:1 The character `<U+001B>` (U+001B) has no meaning in PTX'],
    ['.func f()\n{\nret;\n}', '5:1 A function cannot be defined inside another'],
    ['{\nret;\n}\n\n.entry next() {\nret;', '8:1 Expected `}`, but found `.entry`'],
    ['}\nret;\nret;', '5:1 Expected a directive or a declaration, but found `ret`'],
  ])('%j', (body, error) => {
    expect(listErrors(createKernel(body))).toEqual([error]);
  });

  test.each([
    ['.global .u32 a\n.global .u32 b;', '3:15 Expected `;`, but found the next statement'],
    ['.func f() .maxntid 1 { ret; }', '3:11 `.maxntid` belongs on `.entry`, not on `.func`'],
    ['.entry k() {\nret;', '4:5 Expected `}`, but found the end of the text'],
    ['.entry k() { /* a', '3:14 This comment has no closing `*/`'],
    [
      '.global .u32 a;\n.address_size 64',
      '4:1 `.address_size` must appear once, directly after `.target`',
    ],
    [`${header}.address_size 64`, '3:1 `.version` must appear once, at the start of a module'],
    [
      '.section .s {\n.b8 1 2\n.b8 3\n}',
      '4:7 Expected a label, or data such as `.b8 1`, but found `2`',
    ],
  ])('%j', (text, error) => {
    expect(listErrors(header + text)).toEqual([error]);
  });
});

test('parsing resumes after each error, including after an invalid header', () => {
  const source = `${header}.entry a(,) {\nadd 1 2;\n}\n.entry b() {\nmov ];\nret;\n}`;
  const { module } = parseTolerant(source);
  expect(listErrors(source).map((error) => error.split(' ')[0])).toEqual(['3:10', '4:7', '7:5']);
  expect(module.items[3].body.statements).toMatchObject([
    { type: 'Invalid', text: 'mov ];' },
    { opcode: 'ret' },
  ]);
});

test('parse throws every error, and names the first', () => {
  const parseInvalid = () => parse(createKernel('add 1 2;\nmov ];'));
  expect(parseInvalid).toThrow(PtxSyntaxError);
  expect(parseInvalid).toThrow(
    expect.objectContaining({
      message: 'Expected `,` or `;`, but found `2` (line 4, column 7), and 1 more error',
      line: 4,
      diagnostics: [expect.anything(), expect.anything()],
    }),
  );
  expect(() => parseFragment('ret; }')).toThrow('Expected a statement, but found `}`');
  expect(() => parse(new Uint8Array(1))).toThrow('source must be a string, received object');
});

test.each([
  ['#include <a.h>\n__global__ void k() { int a = 1; }\n', 'it looks like CUDA C++'],
  ["; ModuleID = 'a'\ndefine void @k() {\n ret void\n}\n", 'it looks like LLVM IR'],
  ['\tcode for sm_80\n\t.target sm_80\n/*0000*/ MOV R1, c[0x0][0x28] ;\n', 'it looks like SASS'],
  ['Dear reader;\nthis is prose.\n', 'This is not PTX, which starts with a `.version`'],
  [
    `#define N 4\n${createKernel('.reg .b32 a<N>;\n#if N\n#endif')}`,
    'must go through the C preprocessor',
  ],
])('text that is not PTX gets one message: %j', (source, message) => {
  expect(listErrors(source)).toEqual([expect.stringContaining(message)]);
});

describe('limits', () => {
  test.each([
    ['blocks', (n) => '{'.repeat(n) + '}'.repeat(n)],
    ['parentheses', (n) => `mov a, ${'('.repeat(n)}1${')'.repeat(n)};`],
    ['signs', (n) => `mov a, ${'-'.repeat(n)}1;`],
    ['a chain', (n) => `mov a, 1${'+1'.repeat(n)};`],
    ['chains in a chain', (n) => `mov a, (1${'+1'.repeat(499)})${'+1'.repeat(n - 500)};`],
    ['conditions', (n) => `mov a, ${'1?1:'.repeat(n)}1;`],
    ['initializers', (n) => `.global .u32 a = ${'{'.repeat(n)}${'}'.repeat(n)};`],
  ])('of nesting: %s', (_, nest) => {
    expect(listCodes(createKernel(nest(limits.nesting)))).toEqual([]);
    expect(listCodes(createKernel(nest(limits.nesting + 1)))).toEqual(['nesting-limit']);
    expect(listCodes(createKernel(nest(100_000)))).toEqual(['nesting-limit']);
  });

  test('of nesting, for functions inside functions', () => {
    expect(listCodes(header + '.entry k(,) {'.repeat(50_000)).length).toBeLessThanOrEqual(1001);
  });

  test('of diagnostics', () => {
    const actualCodes = listCodes(createKernel('];\n'.repeat(5000)));
    expect(actualCodes).toHaveLength(limits.diagnostics + 1);
    expect(actualCodes.at(-1)).toBe('diagnostics-limit');
  });

  test('of size', () => {
    expect(listCodes(' '.repeat(limits.sourceLength + 1))).toEqual(['size-limit']);
  });
});

test('the `}` of a vector that is missing its `{` does not end the function', () => {
  expect(listErrors(createKernel('mov.b64 a, b, c};\nret;'))).toEqual([
    '4:16 Expected `,` or `;`, but found `}`',
  ]);
});

test('a `;` outside a statement has a fix that removes it', () => {
  expect(parseTolerant('.version 8.0;\n.target sm_80').diagnostics).toMatchObject([
    {
      message: 'Expected a directive or a declaration, but found `;`, which ends no statement here',
      fixes: [{ start: 12, end: 13, text: '' }],
    },
  ]);
});

test('an operand of inline assembly can start a constant, and a register cannot', () => {
  expect(parseFragment('shl.b32 %0, %1, %2*4;')[0].operands[2]).toMatchObject({
    operator: '*',
    left: { type: 'Placeholder', name: '%2' },
  });
  expect(() => parseFragment('shl.b32 %0, %1, %r2*4;')).toThrow('but found `*`');
});

test.each([
  ['DONE', 'DONE\nret;'],
  ['$L__BB0_1', '$L__BB0_1\nadd.s32 a, b, 1;'],
  ['done', '@p bra done;\ndone\nret;'],
  ['loop', 'loop add.s32 a, b, 1;\n@p bra.uni loop;'],
  ['loop', 'loop\n.loc 1 2 3\nbra loop;'],
  ['END', 'bra END;\nEND // comment'],
  ['L1', 'L1\nL2:\n@p ret;'],
])('reports the missing colon of label %s in %j', (name, body) => {
  const source = createKernel(body);
  const { diagnostics } = parseTolerant(source);
  expect(diagnostics).toMatchObject([
    { code: 'missing-colon', message: `Expected \`:\` after the label \`${name}\`` },
  ]);
  const [{ start, end, text }] = diagnostics[0].fixes;
  expect(listCodes(source.slice(0, start) + text + source.slice(end))).toEqual([]);
});

test('an opcode that is also a label is not reported as missing a colon', () => {
  expect(listCodes(createKernel('add: add\n.s32 a, b, 1; FOO a; bra add;'))).toEqual([]);
});

test.each([
  `${header}.visible .entry 2mm(.param .u32 n) { ret; }`,
  `${header}.func 3d_conv() { ret; }`,
  `${header}.global .u32 1e3;`,
  createKernel('1st:\nret;'),
])('reports a name that starts with a digit in %j', (source) => {
  expect(parseTolerant(source).diagnostics).toMatchObject([
    { code: 'invalid-name', message: expect.stringContaining('cannot start with a digit') },
  ]);
});
