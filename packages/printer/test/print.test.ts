import { describe, expect, test } from 'vitest';
import { build } from '@ptx/ast';
import { parse, parseFragment, parseTolerant } from '@ptx/parser';
import { print } from '@ptx/printer';
import { transform } from '@ptx/visitor';
import { readFixtures } from '../../../tools/testing/index.ts';

const createKernel = (body) => `.entry k()\n{\n${body}}\n`;

/** Prints `source` after `edit` has changed the statements of its first function. */
function printEditedStatements(source, edit) {
  const module = parse(source);
  const { body } = module.items[0];
  body.statements = edit(body.statements) ?? body.statements;
  return print(module);
}
const printEditedBody = (body, edit) =>
  printEditedStatements(createKernel(body), edit).slice('.entry k()\n{\n'.length, -2);
const parseStatement = (text) => parseFragment(text);

describe('an unedited module round-trips byte for byte', () => {
  test.each(readFixtures())('round-trips $name with any line ending or BOM', ({ text }) => {
    const createVariant = [
      text,
      text.replaceAll('\n', '\r\n'),
      text.replaceAll('\n', '\r'),
      `\uFEFF// é\n${text}\0`,
    ];
    for (const source of createVariant) expect(print(parse(source)) === source).toBe(true);
  });

  test.each([
    '.version 08.00 .target a .address_size 0x40',
    '.align 4U .attribute(.managed) .global .align 2 .attribute(.unified(1,2)) .u32 a[WARP_SZ];',
    '.func () f .func g(); .entry k { p: .callprototype () _; add\n#line 3 "a"\n.u32 a; }',
    '.const[02] .b8 a[18446744073709551615] = {- 1, -1};',
  ])('%s', (source) => {
    expect(print(parse(source))).toBe(source);
  });

  test('with errors', () => {
    const source = '.entry k() { ret; ?? { add 1 2; // a\n';
    expect(print(parseTolerant(source).module)).toBe(source);
  });
});

describe('an edit changes only what was edited', () => {
  const line = '  add.s32 \t%r1,%r2, /* b */ 0x10;   // sum\n';

  test.each([
    [{ opcode: 'sub' }, '  sub.s32 \t%r1,%r2, /* b */ 0x10;   // sum\n'],
    [{ modifiers: ['sat', 's32'] }, '  add.sat.s32 \t%r1,%r2, /* b */ 0x10;   // sum\n'],
    [{ modifiers: [] }, '  add \t%r1,%r2, /* b */ 0x10;   // sum\n'],
    [{ guard: build.guard('p') }, '  @p add.s32 \t%r1,%r2, /* b */ 0x10;   // sum\n'],
    [{ operands: [build.identifier('%r1')] }, '  add.s32 \t%r1 /* b */;   // sum\n'],
    [{ trailingComment: undefined }, '  add.s32 \t%r1,%r2, /* b */ 0x10;\n'],
    [{ trailingComment: build.comment(' new') }, '  add.s32 \t%r1,%r2, /* b */ 0x10; // new\n'],
    [{ leadingComments: [build.comment(' new')] }, `  // new\n${line}`],
  ])('%j', (change, expected) => {
    expect(printEditedBody(line, ([node]) => [{ ...node, ...change }])).toBe(expected);
  });

  test('by assignment, deep in a node', () => {
    expect(
      printEditedBody(line, ([node]) => {
        node.operands[1].name = '%r22';
        node.trailingComment.text = ' total';
      }),
    ).toBe('  add.s32 \t%r1,%r22, /* b */ 0x10;   // total\n');
  });

  test('a new name does not merge with the previous token', () => {
    const edit = ([node]) => void (node.operands[0].name = 'x');
    expect(printEditedBody('neg.s32%r1,%r2;\n', edit)).toBe('neg.s32 x,%r2;\n');
  });

  test('in a header, preserving the source text of other tokens', () => {
    const module = parse('.func () f (.param .align 0x10 .b8 p[4]) // why\n{ ret; }');
    module.items[0].id.name = 'g';
    expect(print(module)).toBe('.func () g (.param .align 0x10 .b8 p[4]) // why\n{ ret; }');
  });

  test('around a table, or in it', () => {
    const module = parse('.global .u8 a[]={1 , /*c*/2};');
    const [declarator] = module.items[0].declarators;
    declarator.id.name = 'b';
    expect(print(module)).toBe('.global .u8 b[]={1 , /*c*/2};');
    declarator.initializer.elements[1] = 3;
    expect(print(module)).toBe('.global .u8 b[]={1 , /*c*/3};');
  });

  test('in a run of data', () => {
    const module = parse('.section .s {\n.b8 1\n.b8 2,3\n}');
    module.items[0].entries[0].values[1] = 7;
    expect(print(module)).toBe('.section .s {\n.b8 1\n.b8 7,3\n}');
  });
});

describe('statements', () => {
  const body = '    a; // one\n\n    // about b\n    b; // two\nL:\n    c;\n';

  test('that are inserted copy the indent of statements of the same kind', () => {
    expect(
      printEditedBody(body, ([a, b, label, c]) => [
        a,
        ...parseStatement('x; M:'),
        b,
        label,
        ...parseStatement('y;'),
        c,
      ]),
    ).toBe('    a; // one\n    x;\nM:\n\n    // about b\n    b; // two\nL:\n    y;\n    c;\n');
  });

  test.each(['\r\n', '\r'])('that are inserted use the line ending %j', (ending) => {
    const createVariant = (text) => createKernel(text).replaceAll('\n', ending);
    expect(
      printEditedStatements(createVariant('  a;\n'), ([a]) => [a, ...parseStatement('{ x; }')]),
    ).toBe(createVariant('  a;\n  {\n    x;\n  }\n'));
  });

  test('that are removed delete their line and keep the comments above', () => {
    expect(printEditedBody(body, ([a, , label, c]) => [a, label, c])).toBe(
      '    a; // one\n\n    // about b\nL:\n    c;\n',
    );
    expect(printEditedBody('\tcall f,\n\t(\n\tx\n\t);\n\tb;\n', ([, b]) => [b])).toBe('\tb;\n');
  });

  test('that are replaced keep all comments', () => {
    expect(
      printEditedBody(body, ([, , label]) => [
        ...parseStatement('x; y;'),
        label,
        ...parseStatement('z;'),
      ]),
    ).toBe('    x; // one\n\n    // about b\n    y; // two\nL:\n    z;\n');
  });

  test('that move keep their comments', () => {
    expect(printEditedBody(body, ([a, b, label, c]) => [b, label, c, a])).toBe(
      '\n    // about b\n    b; // two\nL:\n    c;\n    a; // one\n',
    );
  });

  test('that are wrapped keep their own spacing', () => {
    expect(printEditedBody('\ta  1,2; // c\n', (all) => [build.block(all)])).toBe(
      '\t{\n\t\ta  1,2; // c\n\t}\n',
    );
  });

  test('from another module do not reuse the unrelated source at their span', () => {
    const [foreign] = parse(createKernel('\tsub x; // far\n')).items[0].body.statements;
    expect(printEditedBody('\tadd y; // own\n', ([own]) => [foreign, own])).toBe(
      '\tsub x; // far\n\tadd y; // own\n',
    );
  });

  test('on one line stay on it, unless a comment ends it', () => {
    expect(
      printEditedStatements('.entry k() { a; b; }', ([a]) => [a, ...parseStatement('x;')]),
    ).toBe('.entry k() { a; x; }');
    expect(
      printEditedStatements('.entry k() { a; }', (all) => [...parseStatement('x; // c'), ...all]),
    ).toMatch(/\{ x; \/\/ c\n\s*a; \}/);
  });
});

describe('items', () => {
  const variable = parse('.global .u32 g;').items[0];
  const printEditedItems = (source, edit) => {
    const module = parse(source);
    return print({ ...module, items: edit(module.items) });
  };

  test('stay between a BOM and a NUL', () => {
    expect(
      printEditedItems('\uFEFF.target a\r\n\0', (items) => [
        build.versionDirective(8, 0),
        ...items,
        variable,
      ]),
    ).toBe('\uFEFF.version 8.0\r\n.target a\r\n.global .u32 g;\r\n\0');
  });

  test('follow a last line that has no ending', () => {
    expect(printEditedItems('.target a // c', (items) => [...items, variable])).toBe(
      '.target a // c\n.global .u32 g;',
    );
  });

  test('that are removed delete their inner comments', () => {
    expect(
      printEditedItems('// a\n.func f(\n// b\n)\n{\n// c\n}\n.func g();\n', ([, g]) => [g]),
    ).toBe('// a\n.func g();\n');
  });
});

test('hooks change names and immediates, and add comments', () => {
  const options = {
    name: ({ name }) => (name === 'a' ? '<a>' : undefined),
    immediate: ({ raw }) => `0x${Number(raw).toString(16)}`,
    annotate: (node) => (node.opcode === 'mov' ? 'note' : undefined),
  };
  expect(print(parseStatement('mov a, 255;')[0], options)).toBe('mov <a>, 0xff; // note');
  expect(print(parse(createKernel('  mov  a,255;\n  ret;\n')), options)).toBe(
    createKernel('  mov  <a>,0xff; // note\n  ret;\n'),
  );
});

test.each(readFixtures(/lineinfo/))(
  'instrumenting $name adds lines and changes none',
  ({ text }) => {
    const next = transform(parse(text), {
      Instruction(_, path) {
        path.insertBefore(parseStatement('before;'));
        path.insertAfter(parseStatement('after;'));
      },
    });
    const printed = print(next);
    expect(printed).toContain('\n\tafter;\n');
    expect(printed.replace(/^[ \t]*(before|after);\n|before; | after;/gm, '')).toBe(text);
  },
);

describe('an end-of-line comment stays on its line', () => {
  test.each([
    ['  { // callseq 0\n  ret;\n  }\n', '  { // callseq 0\n  nop;\n  ret;\n  }\n'],
    ['  { /* a */\n  // b\n  ret;\n  }\n', '  { /* a */\n  nop;\n  // b\n  ret;\n  }\n'],
    ['  {\n  // b\n  ret;\n  }\n', '  {\n  nop;\n  // b\n  ret;\n  }\n'],
  ])('after a brace: %j', (before, after) => {
    expect(
      printEditedBody(
        before,
        ([block]) => void block.statements.unshift(...parseStatement('nop;')),
      ),
    ).toBe(after);
  });

  test('as the second after a statement', () => {
    expect(
      printEditedBody('  a; /* 1 */ // 2\n  b;\n', ([a, b]) => [a, ...parseStatement('nop;'), b]),
    ).toBe('  a; /* 1 */ // 2\n  nop;\n  b;\n');
  });
});

describe('an edited header keeps its layout', () => {
  const add = (fn) => fn.parameters.push(build.parameter('z', { dataType: 'u8' }));
  const commented = '(\r\n  .param .u32 a, // 1\r\n  .param .u64 b // 2\r\n)';
  test.each([
    ['(.param .u32 a)', add, '(.param .u32 a, .param .u8 z)'],
    [
      '(.param .u32 a,\n     .param .u32 b)',
      add,
      '(.param .u32 a,\n     .param .u32 b,\n     .param .u8 z)',
    ],
    [commented, add, '(\r\n  .param .u32 a, // 1\r\n  .param .u64 b, // 2\r\n  .param .u8 z\r\n)'],
    [commented, (fn) => fn.parameters.shift(), '( // 1\r\n  .param .u64 b // 2\r\n)'],
    [
      '() // c\n',
      (fn) => fn.directives.push(build.functionDirective('maxnreg', 8)),
      '() // c\n.maxnreg 8\n',
    ],
  ])('%j', (before, edit, after) => {
    const module = parse(`.entry k${before}{}`);
    edit(module.items[0]);
    expect(print(module)).toBe(`.entry k${after}{}`);
  });
});

describe('invalid arguments from untyped code', () => {
  test.each([
    [([add]) => (add.operands[1].raw = 7), 'Cannot print 7 as a literal'],
    [([add]) => (add.operands[0] = '%r9'), '"%r9" as a part of a statement: it is not a node'],
    [([add]) => (add.modifiers = 'u32'), '"u32" as a list of modifiers'],
    [([add]) => (add.guard = build.identifier('p')), 'a node of type Identifier as a guard'],
    [([add]) => (add.trailingComment = 'why'), '"why" as a comment'],
    [(list) => list.push(parseStatement('ret;')), 'an array as a statement; spread it'],
    [(list) => list.push(build.identifier('exit')), 'a node of type Identifier as a statement'],
    [(list) => list.push(null), 'null as a statement'],
  ])('rejects an edit: %s', (edit, message) => {
    const module = parse(createKernel('add.s32 a, 1;\n'));
    edit(module.items[0].body.statements);
    expect(() => print(module)).toThrow(message);
    expect(() => print({ ...module, source: '' })).toThrow(message);
  });

  test.each([
    ['ret;', 'got text'],
    [parseStatement('ret;'), 'got an array'],
    [parseTolerant(''), 'pass its `module`'],
  ])('describes a value that is not a node: %j', (value, message) => {
    expect(() => print(value)).toThrow(message);
  });

  test('a hook may return a number, or null or false for no change', () => {
    const options = { immediate: () => 255, name: () => null, annotate: () => false };
    expect(print(parse(createKernel('and.b32 a, 0xff;\n')), options)).toBe(
      createKernel('and.b32 a, 255;\n'),
    );
  });
});
