import { forEachUse, parseRangeMember, resolveNames, walkNames } from '@ptx/analysis';
import { build, type Block, type FunctionDeclaration } from '@ptx/ast';
import { parse, parseFragment } from '@ptx/parser';
import { describe, expect, it } from 'vitest';

/** Each use as `name:line`, where the line is that of its declaration. */
function resolveLinks(...lines: string[]): string[] {
  const text = lines.join('\n');
  const getLine = (offset: number) => text.slice(0, offset).split('\n').length;
  return resolveNames(parse(text)).references.map(
    ({ name, binding }) => `${name}:${binding ? getLine(binding.id.start) : 'none'}`,
  );
}

describe('resolveNames', () => {
  it('lets an inner name shadow an outer one, from its declaration on', () => {
    expect(
      resolveLinks(
        '.global .u32 a;',
        '.entry k() { op a;',
        '{ .reg .b32 a; op a;',
        '{ .reg .b32 a; } op a; } op a; }',
      ),
    ).toEqual(['a:1', 'a:3', 'a:3', 'a:1']);
  });

  it('finds the members of ranges', () => {
    expect(
      resolveLinks(
        '.entry k() { .reg .b32 %r<2000000000>;',
        '{ .reg .b32 %r<2>;',
        '.reg .b32 %r7;',
        'op %r1, %r01, %r2, %r7, %r1999999999, %r2000000000, %r, %r1x; } op %r7; }',
      ),
    ).toEqual([
      '%r1:2',
      '%r01:2',
      '%r2:1',
      '%r7:3',
      '%r1999999999:1',
      '%r2000000000:none',
      '%r:none',
      '%r1x:none',
      '%r7:1',
    ]);
  });

  it('lets a label be used before its declaration, in its block and those inside', () => {
    expect(resolveLinks('.entry k() { bra A; { bra A; bra B;', 'B: }', 'bra B; A: }')).toEqual([
      'A:3',
      'A:3',
      'B:2',
      'B:none',
    ]);
  });

  it('prefers a name in scope to a later label', () => {
    expect(resolveLinks('.entry k() { L:', '{ bra L;', 'L: bra L; } }')).toEqual(['L:1', 'L:3']);
  });

  it('resolves tables, initializers, aliases and debug information', () => {
    expect(
      resolveLinks(
        '.func f() {}',
        '.func g(); .alias g, f; .global .u64 t = f;',
        '.entry k() { T: .branchtargets L<2>; C: .calltargets g; .loc 1 1 1, function_name S, inlined_at 1 1 1',
        'L0: L1: }',
        '.section .debug_str { S: .b64 L1 }',
      ),
    ).toEqual(['g:2', 'f:1', 'f:1', 'L0:4', 'L1:4', 'g:2', 'S:5', 'L1:4']);
  });

  it('accepts any identifier as a name', () => {
    expect(resolveLinks('.entry k(.param .b32 __proto__) { op __proto__, constructor; }')).toEqual([
      '__proto__:1',
      'constructor:none',
    ]);
  });

  it('joins the declarations of one function', () => {
    const module = parse('.entry j() { .func f(); call f; } .func f() {} .entry k() { call f; }');
    const names = resolveNames(module);
    const [declared, defined] = names.bindings.filter(({ name }) => name === 'f');
    expect(names.declarationsOf(defined!)).toEqual([declared, defined]);
    expect(names.definitionOf(declared!).node).toBe(module.items[1]);
    expect(names.referencesTo(declared!)).toEqual(names.references);
    expect(names.bindingOf(defined!.id)).toBe(defined);
  });

  it('returns one reference per occurrence of a shared node', () => {
    const [declaration, use] = parseFragment('.reg .b32 a; op a;');
    const module = parse('.entry k() {}');
    const inner = build.block([declaration!, use!]);
    const kernel = {
      ...(module.items[0] as FunctionDeclaration),
      body: build.block([inner, inner, use!]),
    };
    const { bindings, references } = resolveNames({ ...module, items: [kernel] });
    expect(references.map(({ binding }) => binding && bindings.indexOf(binding))).toEqual([
      1,
      2,
      null,
    ]);
  });
});

describe('walkNames', () => {
  const module = parse('.global .u32 g; .entry k(.param .b32 a) { .reg .b32 %r<4>; { op; } L: }');

  function getVisibleNames(root: Parameters<typeof walkNames>[0]): string[] {
    let matches: string[] = [];
    walkNames(root, {
      enter(node, names) {
        if (node.type === 'Instruction') matches = names.visible().map(({ name }) => name);
      },
    });
    return matches.sort();
  }

  it('lists the names in scope', () => {
    expect(getVisibleNames(module)).toEqual(['%r', 'L', 'a', 'g', 'k']);
  });

  it('resolves only local names when root is a function', () => {
    expect(getVisibleNames(module.items[1] as FunctionDeclaration)).toEqual(['%r', 'L', 'a', 'k']);
  });

  it('exits inner scopes first', () => {
    const left: [(FunctionDeclaration | Block)['type'], number][] = [];
    walkNames(module, { exit: (node, { scope }) => void left.push([node.type, scope.depth]) });
    expect(left).toEqual([
      ['Block', 2],
      ['FunctionDeclaration', 1],
    ]);
  });
});

it('forEachUse visits references, not declarations', () => {
  const used: unknown[] = [];
  for (const statement of parseFragment('.global .u64 a = b; L: @p ld {x, y}, [z+4];')) {
    forEachUse(statement, (node) => used.push('name' in node && node.name));
  }
  expect(used).toEqual(['b', 'p', 'x', 'y', 'z']);
});

it('parseRangeMember splits off all trailing digits', () => {
  expect(parseRangeMember('%rd012')).toEqual({ prefix: '%rd', index: 12 });
  expect(parseRangeMember('%r1x')).toBeUndefined();
});
