import { expect, test } from 'vitest';
import * as ast from '@ptx/ast';
import { parse, parseFragment } from '@ptx/parser';

const { build, childKeys, cloneNode, createLineIndex, is } = ast;

test('every type of node has a builder', () => {
  const missing = Object.keys(childKeys).filter(
    (type) => !(type[0].toLowerCase() + type.slice(1) in build),
  );
  expect(missing).toEqual([]);
});

test('builders return the same nodes as the parser', () => {
  expect(parseFragment('@!p ld.u32 {a, _}, [b+-4]; .reg .b32 %r<2>;')).toEqual([
    build.instruction('ld.u32', [build.vector(['a', build.sink()]), build.address('b', -4)], {
      guard: build.guard('p', true),
    }),
    build.variableDeclaration({
      space: 'reg',
      dataType: 'b32',
      declarators: [build.declarator('%r', { count: 2 })],
    }),
  ]);
});

test('guards distinguish node types', () => {
  expect(is(build.sink(), 'Label', 'Sink')).toBe(true);
  expect(is(null, 'Sink')).toBe(false);
  expect([{ type: 'constructor' }, 'Sink', build.sink()].map(ast.isNode)).toEqual([
    false,
    false,
    true,
  ]);
  expect([build.integer(-1), build.unaryExpression('-', 'a')].map(ast.isConstant)).toEqual([
    true,
    false,
  ]);
  expect([build.label('a'), build.versionDirective(8, 0)].map(ast.isStatement)).toEqual([
    true,
    false,
  ]);
  expect([build.label('a'), build.versionDirective(8, 0)].map(ast.isModuleItem)).toEqual([
    false,
    true,
  ]);
  expect(['%r1', '_', 'a.b', 'WARP_SZ', 'add'].filter(ast.isValidName)).toEqual(['%r1', 'add']);
});

test('forEachChild iterates in source order and skips numbers', () => {
  const [declaration] = parseFragment('.global .u64 t[] = {1, a, 0x2};');
  const types = [];
  ast.forEachChild(declaration.declarators[0].initializer, ({ type }) => types.push(type));
  expect(types).toEqual(['Identifier', 'IntegerLiteral']);
});

test('cloneNode shares nothing and has no source', () => {
  const module = parse('// c\n.global .u32 a;');
  const copy = cloneNode(module);
  expect(copy).toMatchObject({
    source: '',
    start: -1,
    items: [{ leadingComments: [{ end: -1 }] }],
  });
  expect(copy.items[0].attributes).not.toBe(module.items[0].attributes);
});

test('a line index handles every line ending and ignores a BOM', () => {
  const index = createLineIndex('\uFEFFa\r\nbc\rd\n');
  expect([1, 5, 7, 9].map(index.positionAt)).toEqual([
    { line: 1, column: 1 },
    { line: 2, column: 2 },
    { line: 3, column: 1 },
    { line: 4, column: 1 },
  ]);
  expect(index.getLineSpan(1)).toEqual({ start: 1, end: 2 });
  expect(index.offsetAt({ line: 2, column: 99 })).toBe(6);
});

test('the span of a modifier is found past spaces and comments', () => {
  const { source, items } = parse('.entry k() { @p ld /* .u32 */ .global\n.u32 a, [b]; }');
  const [instruction] = items[0].body.statements;
  expect(ast.opcodeSpan(source, instruction)).toEqual({ start: 16, end: 18 });
  expect(ast.modifierSpan(source, instruction, 1)).toEqual({ start: 38, end: 42 });
  const edited = { ...instruction, opcode: 'st' };
  expect(ast.modifierSpan(source, edited, 1)).toEqual({ start: 13, end: instruction.end });
});
