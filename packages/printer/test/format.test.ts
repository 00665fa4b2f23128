import { describe, expect, test } from 'vitest';
import { build as b } from '@ptx/ast';
import { tokensToText } from '@ptx/lexer';
import { parse, parseFragment } from '@ptx/parser';
import { format, print, printTree, PtxPrintError, toTokens } from '@ptx/printer';
import { assemble, readFixtures, hasPrograms } from '../../../tools/testing/index.ts';

test('format writes the canonical layout', () => {
  const source = `\uFEFF// head\r\n.version 8.0 .target sm_80 .global .u32 t[2][1]={{1},{2}};
.entry k(.param .u64 a, // first
.param .u32 /* n */ b).maxntid 1,2{.reg .b32 %r<2>;@!p ld .u32 %r1,[a + 4];// load
L: {call f,
(x);}
// end
}.section .s{.b8 1
.b8 2}`;
  expect(format(parse(source))).toBe(`// head
.version 8.0
.target sm_80

.global .u32 t[2][1] = {
\t{1},
\t{2}
};

.entry k(
\t.param .u64 a, // first
\t.param .u32 /* n */ b
)
.maxntid 1, 2
{
\t.reg .b32 %r<2>;

\t@!p ld.u32 %r1, [a+4]; // load

L:
\t{
\t\tcall f, (x);
\t}
\t// end
}

.section .s
{
\t.b8 1, 2
}
`);
});

test.each(readFixtures())('formats $name idempotently with any line ending or BOM', ({ text }) => {
  const formatted = format(parse(text));
  expect(format(parse(formatted))).toBe(formatted);
  expect(format(parse(`\uFEFF${text.replaceAll('\n', '\r\n')}\0`))).toBe(formatted);
});

test.skipIf(!hasPrograms('ptxas')).each(readFixtures(/(saxpy|calls|memory)\.release/))(
  '$name assembles to the same cubin when formatted',
  ({ text }) => {
    expect(assemble(format(parse(text))).equals(assemble(text))).toBe(true);
  },
);

describe('built nodes', () => {
  const sum = b.binaryExpression('+', 1, 2);

  test.each([
    [b.binaryExpression('*', sum, 3), '(1 + 2) * 3'],
    [b.binaryExpression('-', sum, sum), '1 + 2 - (1 + 2)'],
    [b.unaryExpression('-', sum), '-(1 + 2)'],
    [b.unaryExpression('-', b.float(1)), '-(0f3F800000)'],
    [b.conditionalExpression(b.conditionalExpression(1, 2, 3), 4, 5), '(1 ? 2 : 3) ? 4 : 5'],
    [b.address('a', -4), '[a+-4]'],
    [b.sectionData('b32', [1, b.identifier('a'), 2]), '.b32 1\n.b32 a\n.b32 2'],
  ])('print as valid PTX: %#', (node, text) => {
    expect(print(node)).toBe(text);
  });

  test.each([
    b.identifier('a; exit'),
    b.identifier(''),
    b.identifier('1a'),
    b.identifier('WARP_SZ'),
    b.integerLiteral('1 // '),
    b.floatLiteral('1'),
    b.instruction('add.s32 a'),
    b.instruction('// add'),
    b.pragmaDirective('a"; exit; "'),
    b.lineMarker(1, 'a\nexit;'),
    b.codeBlock('a', 1, ' .source_end '),
    b.initializerList([0.5]),
    b.declarator('a', { count: -1 }),
    b.vector([]),
    b.address(null),
    b.block([{ type: 'Mystery' }]),
  ])('that cannot be represented as PTX are rejected: %j', (node) => {
    expect(() => print(node)).toThrow(PtxPrintError);
  });

  test('escapes comment text that would be parsed as code', () => {
    const leadingComments = [b.comment('a\nexit;\rexit;'), b.comment('*/ exit; /*', 'block')];
    expect(format({ ...b.instruction('ret'), leadingComments })).toBe(
      '//a\n//exit; exit;\n/** / exit; /**/\nret;',
    );
  });
});

test('print omits the comments around a single statement, and format includes them', () => {
  const [statement] = parseFragment('// a\nret ; // b');
  expect([print(statement), format(statement)]).toEqual(['ret;', '// a\nret; // b']);
});

test('toTokens returns the tokens of the printed text', () => {
  const tokens = toTokens(b.instruction('neg.s32', ['a', -1]));
  expect(tokensToText(tokens)).toBe('neg.s32 a, -1;');
  expect(tokens[1]).toEqual({ kind: 'directive', text: '.s32', start: 3, end: 7 });
});

test('printTree writes one line per node, or per statement if compact', () => {
  const [block] = parseFragment('{ ld.u32 a, [b]; }');
  expect(printTree(block)).toBe(
    [
      'Block',
      '`- statements[0]: Instruction opcode="ld" modifiers=["u32"]',
      '   |- operands[0]: Identifier name="a"',
      '   `- operands[1]: Address',
      '      `- base: Identifier name="b"\n',
    ].join('\n'),
  );
  expect(printTree(block, { compact: true })).toBe(
    'Block\n`- statements[0]: Instruction  ld.u32 a, [b];\n',
  );
});
