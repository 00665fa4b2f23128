import { describe, expect, test } from 'vitest';
import { build as b, cloneNode, forEachChild } from '@ptx/ast';
import { parse, parseFragment, parseOutline, PtxSyntaxError } from '@ptx/parser';
import { readFixtures } from '../../../tools/testing/index.ts';

const parseItems = (source) => cloneNode(parse(source)).items;
const int = b.integerLiteral;
const createVariable = (fields, ...declarators) =>
  b.variableDeclaration({ space: 'global', dataType: 'u32', ...fields, declarators });

test('an instruction has its documented shape', () => {
  const [statement] = parse('.entry k() { @p ld.v2 {a}, [b+8]; }').items[0].body.statements;
  const name = (text, start) => ({ type: 'Identifier', start, end: start + 1, name: text });
  expect(statement).toStrictEqual({
    type: 'Instruction',
    start: 13,
    end: 33,
    guard: { type: 'Guard', start: 13, end: 15, negated: false, predicate: name('p', 14) },
    opcode: 'ld',
    modifiers: ['v2'],
    operands: [
      { type: 'Vector', start: 22, end: 25, elements: [name('a', 23)] },
      {
        type: 'Address',
        start: 27,
        end: 32,
        base: name('b', 28),
        offset: { type: 'IntegerLiteral', start: 30, end: 31, raw: '8' },
      },
    ],
  });
});

test.each([
  ['%tid.x', b.memberExpression('%tid', 'x')],
  ['-a.h0', b.unaryExpression('-', b.memberExpression('a', 'h0'))],
  ['!p', b.unaryExpression('!', 'p')],
  ['p|_', b.operandPair('p', b.sink())],
  ['{a, b}|p', b.operandPair(b.vector(['a', 'b']), 'p')],
  ['a+1<<2', b.offsetExpression('a', b.binaryExpression('<<', 1, 2))],
  ['t[i+1]', b.arrayElement('t', b.offsetExpression('i', 1))],
  ['[256]', b.address(null, 256)],
  ['[a].unified', { ...b.address('a'), unified: true }],
  ['[t, s, {x}]', b.compoundAddress(['t', 's', b.vector(['x'])])],
  [
    '1-2-3*4',
    b.binaryExpression('-', b.binaryExpression('-', 1, 2), b.binaryExpression('*', 3, 4)),
  ],
  ['1?2:3?4:5', b.conditionalExpression(1, 2, b.conditionalExpression(3, 4, 5))],
  ['(.u64)(1)', b.castExpression('u64', b.parenthesizedExpression(1))],
  ['WARP_SZ', int('WARP_SZ')],
  ['-.5', b.unaryExpression('-', b.floatLiteral('.5'))],
])('operand %s', (text, operand) => {
  expect(parseFragment(`op ${text};`)).toEqual([b.instruction('op', [operand])]);
});

test.each([
  ['next.year.L3::thing a;', b.instruction('next.year.L3::thing', ['a'])],
  ['ld /* c */ .global .u32 add;', b.instruction('ld.global.u32', ['add'])],
  ['call (r), f, (1), p;', b.instruction('call', [b.callList(['r']), 'f', b.callList([1]), 'p'])],
  ['call /* c */ :', b.label('call')],
  ['{ { } }', b.block([b.block([])])],
  ['t: .branchtargets L<2>, M;', b.branchTargets('t', [b.nameRange('L', 2), 'M'])],
  ['t: .calltargets f, g;', b.callTargets('t', ['f', 'g'])],
  [
    'p: .callprototype _ (.param .b32 _) .noreturn;',
    b.callPrototype('p', {
      parameters: [b.parameter('_', { dataType: 'b32' })],
      directives: [b.functionDirective('noreturn')],
    }),
  ],
  [
    '.loc 1 2 3, function_name .debug_str+4, inlined_at 5 6 7',
    b.locDirective(
      { file: 1, line: 2, column: 3 },
      b.inlinedAt(b.offsetExpression(b.sectionReference('debug_str'), 4), {
        file: 5,
        line: 6,
        column: 7,
      }),
    ),
  ],
  ['.loc_intermediate 1 2 3', b.intermediateLocDirective({ file: 1, line: 2, column: 3 })],
])('statement %s', (text, statement) => {
  expect(parseFragment(text)).toEqual([statement]);
});

test.each([
  ['.version 8.10', b.versionDirective(8, 10)],
  ['.target sm_90a, debug', b.targetDirective('sm_90a', 'debug')],
  ['.address_size 0x40', b.addressSizeDirective(64)],
  [
    '.file 1 "C:\\a\\", 5, 6',
    b.fileDirective(1, 'C:\\a\\', { timestamp: int('5'), size: int('6') }),
  ],
  ['.alias a, b;', b.aliasDirective('a', 'b')],
  ['.pragma "a", "b";', b.pragmaDirective('a', 'b')],
  ['# 3 "a" 1', b.lineMarker(3, 'a', [1])],
  [
    '.extern .align 4 .global .attribute(.managed) .align 2 .v2 .u32 a[][2], b;',
    createVariable(
      { linkage: 'extern', align: 4, vector: 2, attributes: [b.attribute('managed')] },
      b.declarator('a', { dimensions: [null, 2] }),
      'b',
    ),
  ],
  ['.const[2] .u32 a;', createVariable({ space: 'const', bank: 2 }, 'a')],
  [
    '.global .u32 a = {{-1, 4294967295, -0, 1+1}, generic(x)+4, 0xFF(y), w = near};',
    createVariable(
      {},
      b.declarator('a', {
        initializer: b.initializerList([
          b.initializerList([
            -1,
            4294967295,
            b.unaryExpression('-', 0),
            b.binaryExpression('+', 1, 1),
          ]),
          b.offsetExpression(b.genericAddress('x'), 4),
          b.byteMask(int('0xFF'), 'y'),
          b.fieldInitializer('w', 'near'),
        ]),
      }),
    ),
  ],
  [
    '.entry k(.param .u64 .ptr .global .align 8 p) .maxntid 2, 3 .language "ptx", 7 {}',
    b.functionDeclaration('k', {
      kind: 'entry',
      parameters: [
        b.parameter('p', {
          dataType: 'u64',
          pointer: b.pointerAttribute({ space: 'global', align: 8 }),
        }),
      ],
      directives: [b.functionDirective('maxntid', 2, 3), b.languageDirective('ptx', 7)],
      body: b.block([]),
    }),
  ],
  [
    '.weak .func (.reg .b32 r) f',
    b.functionDeclaration('f', {
      kind: 'func',
      linkage: 'weak',
      returns: [b.parameter('r', { space: 'reg', dataType: 'b32' })],
      hasParameterList: false,
    }),
  ],
  [
    '.section .s { a: .b8 1, 2\n.b8 3\n.b8 0x4\n.b32 a-b\n.b64 .debug_str }',
    b.section('s', [
      b.label('a'),
      b.sectionData('b8', [1, 2, 3]),
      b.sectionData('b8', [int('0x4')]),
      b.sectionData('b32', [b.labelDifference('a', 'b')]),
      b.sectionData('b64', [b.sectionReference('debug_str')]),
    ]),
  ],
  ['@@DWARF .section .s, "",@progbits', b.dwarfSection('s')],
  ['@@DWARF .4byte 1, 0x2', b.dwarfData('4byte', [1, int('0x2')])],
  [
    '.nv_intermediate_source_section { .code_block { .ir_name: "T" .sourceFileName: 2 .source_begin } .source_end } }',
    b.intermediateSource([b.codeBlock('T', 2, ' } ')]),
  ],
])('item %s', (text, item) => {
  expect(parseItems(text)).toEqual([item]);
});

describe('comments', () => {
  const getCommentTexts = (comments) => comments?.map(({ text }) => text);

  test('attach as leading, trailing or end comments', () => {
    const { body } = parse('.entry k() { // a\n/*b*/ ret; //c\n//d\n}').items[0];
    expect(getCommentTexts(body.statements[0].leadingComments)).toEqual([' a', 'b']);
    expect(body.statements[0].trailingComment).toMatchObject({ kind: 'line', text: 'c' });
    expect(getCommentTexts(body.endComments)).toEqual(['d']);
  });

  test('prevent data lines from being merged', () => {
    const [{ entries }] = parseItems(
      '.section .s {\n.b8 1\n.b8 2 // two\n.b8 3\n.b8 4\n// five\n.b8 5\n}',
    );
    expect(entries.map(({ values }) => values)).toEqual([[1], [2], [3, 4], [5]]);
  });
});

test('instructions with equal opcodes do not share a modifiers array', () => {
  const [first, second] = parse('.entry k() { ld.a.b; ld.a.b; }').items[0].body.statements;
  first.modifiers[0] = 'c';
  expect(second.modifiers).toEqual(['a', 'b']);
});

test('parseFragment accepts inline assembly', () => {
  expect(parseFragment('L%=: ld.u32 $0, [%1+%2]; mov.u32 ${0:x}, %%tid.x;')).toEqual([
    b.label('L%='),
    b.instruction('ld.u32', ['$0', b.address('%1', b.placeholder('%2'))]),
    b.instruction('mov.u32', ['${0:x}', b.memberExpression('%%tid', 'x')]),
  ]);
});

describe.each(readFixtures())('$name', ({ text }) => {
  test('is plain data that shares no object, with spans in order', () => {
    const module = parse(text);
    expect(JSON.stringify(structuredClone(module))).toBe(JSON.stringify(module));
    const seen = new Set();
    let count = 0;
    JSON.stringify(
      module,
      (_, value) => (Object(value) === value && (count++, seen.add(value)), value),
    );
    expect(seen.size).toBe(count);

    const violations = [];
    const visitNode = (node) => {
      let offset = node.start;
      forEachChild(node, (child) => {
        if (child.start < offset || child.end > node.end) violations.push(child);
        offset = child.end;
        visitNode(child);
      });
    };
    visitNode(module);
    expect(violations).toEqual([]);
  });

  test('has an outline of the same declarations', () => {
    const outline = parse(text).items.map(({ body, entries, endComments, ...item }) => {
      if (item.type === 'Section') return { ...item, type: 'SectionOutline' };
      if (item.type !== 'FunctionDeclaration') return item;
      return {
        ...item,
        type: 'FunctionOutline',
        bodySpan: body && { start: body.start, end: body.end },
      };
    });
    expect(parseOutline(text)).toMatchObject({ type: 'Outline', items: outline });
  });
});

test('parseOutline skips bodies but requires their closing braces', () => {
  expect(parseOutline('.entry k() { ??? "}" }').items[0].bodySpan).toEqual({ start: 11, end: 22 });
  expect(() => parseOutline('.entry k() { ret;')).toThrow(PtxSyntaxError);
});

test('comments that differ only outside ASCII keep their own text', () => {
  const { items } = parse('// café\n.version 8.0\n// cafè\n.target sm_80\n');
  expect(items.map((item) => item.leadingComments[0].text)).toEqual([' café', ' cafè']);
});

test('comments that differ only in a NUL at their end keep their own text', () => {
  const [{ leadingComments }] = parse('//\n//\0\n//\0\0\n//\n.version 8.0').items;
  expect(leadingComments.map(({ text }) => text)).toEqual(['', '\0', '\0\0', '']);
});

test('names that differ in one character are interned separately, at every length and index', () => {
  const names = [];
  for (let length = 1; length <= 24; length++) {
    for (let offset = 0; offset < length; offset++) {
      names.push('a'.repeat(length), 'a'.repeat(offset) + 'b' + 'a'.repeat(length - offset - 1));
    }
  }
  const statements = parseFragment(names.map((name) => `${name} ${name};`).join(''));
  expect(statements.map(({ opcode }) => opcode)).toEqual(names);
  expect(statements.map(({ operands }) => operands[0].name)).toEqual(names);
});

test('a fragment keeps the comments below its last statement', () => {
  expect(parseFragment('ret;\n/* one */')[0].trailingComment).toEqual(b.comment(' one ', 'block'));
  expect(parseFragment('ret; // one\n// two\n')[0].trailingComment).toEqual(
    b.comment(' one\n two'),
  );
});
