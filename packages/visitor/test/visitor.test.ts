import { describe, expect, test } from 'vitest';
import { build } from '@ptx/ast';
import { parse, parseFragment } from '@ptx/parser';
import { format, print } from '@ptx/printer';
import { transform, walk } from '@ptx/visitor';

const source = '.entry a() { @p one x; { two y; } } .func b() { three; }';
const module = parse(source);
const printTransformed = (visitors) => print(transform(module, visitors));
const onOpcode = (opcode, edit) => ({
  Instruction(node, path) {
    if (node.opcode === opcode) edit(path, node);
  },
});

describe('walk', () => {
  test('calls enter and exit in source order', () => {
    const events = [];
    walk(parseFragment('@p ld [a];')[0], {
      enter: ({ type }) => events.push(type),
      exit: () => events.push('/'),
      Guard: { enter: () => events.push('('), exit: () => events.push(')') },
    });
    expect(events.join(' ')).toBe('Instruction Guard ( Identifier / ) / Address Identifier / / /');
  });

  test('reports the parent, key and index of a node', () => {
    const locations = [];
    walk(module, {
      Instruction: (_, path) =>
        locations.push([
          path.function.id.name,
          path.parent.type,
          path.key,
          path.index,
          path.parentPath.key,
        ]),
    });
    expect(locations).toEqual([
      ['a', 'Block', 'statements', 0, 'body'],
      ['a', 'Block', 'statements', 0, 'statements'],
      ['b', 'Block', 'statements', 0, 'body'],
    ]);
  });

  test('visits statements in every container', () => {
    const visited = [];
    const recordNode = ({ type }) => visited.push(type);
    walk(parse('.entry k() .pragma "a"; {} .section .s { l: }'), {
      PragmaDirective: recordNode,
      Label: recordNode,
    });
    expect(visited).toEqual(['PragmaDirective', 'Label']);
  });

  test('each visitor of a pass skips and stops independently', () => {
    const seen = [[], [], []];
    const recordNode = (index) => (node) => seen[index].push(node.opcode);
    walk(module, [
      {
        FunctionDeclaration: (node, path) => node.id.name === 'a' && path.skip(),
        Instruction: recordNode(0),
      },
      { Instruction: (node, path) => (recordNode(1)(node), path.stop()) },
      { Instruction: recordNode(2) },
    ]);
    expect(seen).toEqual([['three'], ['one'], ['one', 'two', 'three']]);
  });

  test('rejects an edit and an unknown type', () => {
    expect(() => walk(module, { Instruction: (_, path) => path.remove() })).toThrow(
      'requires transform()',
    );
    expect(() => walk(module, { Instrution() {} })).toThrow(
      '`Instrution`, which is not a node type',
    );
  });
});

describe('transform', () => {
  test('does not modify its input and shares unchanged nodes', () => {
    const before = JSON.stringify(module);
    const next = transform(
      module,
      onOpcode('two', (path) => path.remove()),
    );
    expect(JSON.stringify(module)).toBe(before);
    expect(next.items[1]).toBe(module.items[1]);
    expect(next.items[0].body.statements[0]).toBe(module.items[0].body.statements[0]);
    expect(transform(module, { Instruction: (node, path) => path.replaceWith(node) })).toBe(module);
  });

  test('keeps insertions in call order, and does not visit them', () => {
    const result = printTransformed({
      Instruction(node, path) {
        if (node.opcode !== 'three') return expect(['one', 'two']).toContain(node.opcode);
        path.insertAfter(parseFragment('d; e;'));
        path.insertBefore(parseFragment('a;')[0]);
        path.replaceWith([...parseFragment('b;'), node, ...parseFragment('c;')]);
        path.insertAfter(parseFragment('f;'));
      },
    });
    expect(result).toContain('{ a; b; three; c; d; e; f; }');
  });

  test('visits the children that a replacement kept, once', () => {
    const names = [];
    const result = transform(module, {
      Instruction: (node, path) =>
        path.replaceWith(build.block([{ ...node }, ...parseFragment('new z;')])),
      Identifier: (node, path) => (names.push(node.name), path.replaceWith(build.identifier('n'))),
    });
    expect(names).toEqual(['a', 'p', 'x', 'y', 'b']);
    expect(format(result.items[0].body.statements[0])).toBe('{\n\t@n one n;\n\tnew z;\n}');
  });

  test('a later visitor and exit see earlier edits', () => {
    const seen = [];
    transform(module.items[0].body.statements[0], [
      onOpcode('one', (path, node) => path.replaceWith({ ...node, opcode: 'uno' })),
      {
        Guard: (_, path) => path.remove(),
        Instruction: { exit: (node) => seen.push(print(node)) },
      },
    ]);
    expect(seen).toEqual(['uno x;']);
  });

  test('stop keeps the edits made so far', () => {
    expect(printTransformed({ Instruction: (_, path) => (path.remove(), path.stop()) })).toBe(
      source.replace('@p one x; ', ''),
    );
  });

  test('an operand can edit its instruction', () => {
    const result = printTransformed({
      Identifier: ({ name }, path) =>
        name === 'y' && path.parentPath.insertBefore(parseFragment('pre;')),
    });
    expect(result).toContain('{ pre; two y; }');
  });

  test('a replacement inherits the comments, unless it contains the node', () => {
    const [commented] = parseFragment('{\n// a\nold; // b\n}');
    const replaceInstructions = (make) =>
      format(transform(commented, { Instruction: (node, path) => path.replaceWith(make(node)) }));
    expect(replaceInstructions(() => parseFragment('x; y;'))).toBe('{\n\t// a\n\tx;\n\ty; // b\n}');
    expect(replaceInstructions((node) => build.block([node]))).toBe(
      '{\n\t{\n\t\t// a\n\t\told; // b\n\t}\n}',
    );
  });

  test.each([
    [
      onOpcode('one', (path) => path.insertAfter('ret;')),
      'turn it into nodes with `parse` or `parseFragment`',
    ],
    [
      onOpcode('one', (path) => path.replaceWith(build.sink())),
      'Sink is not allowed in `statements`',
    ],
    [
      { Identifier: (_, path) => path.remove() },
      'the `id` of a FunctionDeclaration must be exactly one node',
    ],
    [{ Module: (node, path) => path.insertAfter(node) }, 'the root must be exactly one node'],
  ])('rejects an edit that would break the tree', (visitor, message) => {
    expect(() => transform(module, visitor)).toThrow(message);
  });

  test('rejects an edit that would be lost', () => {
    let savedPath;
    const late = { Instruction: (_, path) => (savedPath ??= path).remove() };
    expect(() => transform(module, late)).toThrow(
      'path.remove() was called after traversal exited the node',
    );
  });
});

describe('invalid arguments from untyped code', () => {
  test.each([
    [{ instruction() {} }, 'has a handler `instruction`, which is not a node type'],
    [{ leave() {} }, 'has a handler `leave`'],
    [{ Block: { leave() {} } }, 'are `enter` and `exit`, not `leave`'],
    [() => {}, 'visitor must be an object of handlers'],
    [undefined, 'visitor must be an object of handlers'],
  ])('rejects a visitor that would never be called: %o', (visitor, message) => {
    expect(() => walk(module, visitor)).toThrow(message);
  });

  test('a visitor may have state and helper methods', () => {
    const visitor = {
      block: 0,
      add() {
        this.block++;
      },
      Block() {
        this.add();
      },
    };
    walk(module, visitor);
    expect(visitor.block).toBe(3);
  });

  test.each([
    ['Guard', build.identifier('p'), 'Identifier is not allowed in `guard`'],
    ['Identifier', build.integer(1), 'IntegerLiteral is not allowed in `id`'],
    ['Block', build.instruction('ret'), 'Instruction is not allowed in `body`'],
  ])('a %s can only be replaced by a compatible node', (type, node, message) => {
    expect(() => transform(module, { [type]: (_, path) => path.replaceWith(node) })).toThrow(
      message,
    );
  });
});
