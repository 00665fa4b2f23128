import { describe, expect, test } from 'vitest';
import { dominators, loops, postDominators } from '../src/index.ts';
import { buildKernelGraph, buildLastGraph } from './modules.ts';

const getSuccessors = (body: string, before?: string) =>
  buildKernelGraph(body, before).blocks.map((block) => block.successors);

describe('blocks', () => {
  test('a guarded branch has two edges, and labels in a row share a block', () => {
    const { blocks, edges } = buildKernelGraph('@%p0 bra B; add.u32 %r0, %r0, 1; A: B: ret;');
    expect(edges).toEqual([
      { from: 0, to: 2, kind: 'branch' },
      { from: 0, to: 1, kind: 'fallthrough' },
      { from: 1, to: 2, kind: 'fallthrough' },
    ]);
    expect(blocks[2]).toMatchObject({ first: 2, predecessors: [0, 1], exit: 'return' });
    expect(blocks[2]!.labels.map(({ id }) => id.name)).toEqual(['A', 'B']);
  });

  test('a branch to the next block produces one successor', () => {
    expect(getSuccessors('@%p0 bra A; A: ret;')).toEqual([[1], []]);
  });

  test('a guarded exit falls through, and code after an unguarded one is unreachable', () => {
    const { blocks } = buildKernelGraph('@%p0 ret; @!%p1 exit; trap; ret;');
    expect(blocks.map((block) => [block.exit, block.successors, block.reachable])).toEqual([
      ['return', [1], true],
      ['exit', [2], true],
      ['trap', [], true],
      ['return', [], false],
    ]);
  });

  test.each([
    ['', [true]],
    ['ret;', [false]],
    ['@%p0 ret;', [true]],
    ['bra END; END:', [false, true]],
  ])('control falls off the end of `%s`: %j', (body, expected) => {
    expect(buildKernelGraph(body).blocks.map((block) => block.fallsOffEnd)).toEqual(expected);
  });

  test('brx.idx reaches each label of its table once', () => {
    const body = 'table: .branchtargets L<2>, Z, L0; brx.idx %r0, table; L0: ret; L1: ret; Z: ret;';
    expect(getSuccessors(body)).toEqual([[1, 2, 3], [], [], []]);
    expect(buildKernelGraph(body).edges[0]!.kind).toBe('table');
  });

  test('a label resolves in its own scope', () => {
    const wait = '{ WAIT: @%p0 bra WAIT; @%p1 bra OUT; }';
    expect(getSuccessors(`${wait} ${wait} OUT: ret;`)).toEqual([[0, 1], [4, 2], [2, 3], [4], []]);
  });

  test('a call ends a block only when it cannot return', () => {
    const before = '.extern .func stop() .noreturn; .extern .func go();';
    const body = `call go; @%p0 call stop;
      p: .callprototype _ () .noreturn; @%p0 call %rd0, (), p;
      some: .calltargets stop, go; call %rd0, (), some;
      all: .calltargets stop; call %rd0, (), all; ret;`;
    const { blocks } = buildKernelGraph(body, before);
    expect(
      blocks.map((block) => [block.instructions.length, block.exit, block.successors]),
    ).toEqual([
      [2, 'noreturn', [1]],
      [1, 'noreturn', [2]],
      [2, 'noreturn', []],
      [1, 'return', []],
    ]);
  });

  test('an undeclared label produces no edge, and any identifier can be a label', () => {
    expect(getSuccessors('@%p0 bra nowhere; bra __proto__; __proto__: ret;')).toEqual([
      [1],
      [2],
      [],
    ]);
  });

  test('an unreferenced label starts no block', () => {
    expect(buildKernelGraph('membar.gl; $L__tmp0: membar.gl; $L__tmp1: ret;').blocks).toHaveLength(
      1,
    );
  });

  test('directives and braces start no block', () => {
    expect(
      buildLastGraph('.func f() { .loc 1 1 1\n { membar.gl; } .pragma "x"; ret; }').blocks,
    ).toHaveLength(1);
  });
});

describe('dominators and loops', () => {
  const diamond = buildKernelGraph('@%p0 bra B; bra C; B: membar.gl; C: ret; membar.gl;');

  test('of a diamond with dead code after it', () => {
    const tree = dominators(diamond);
    expect(tree.immediate).toEqual([null, 0, 0, 0, null]);
    expect(tree.children[0]).toEqual([1, 2, 3]);
    expect([tree.dominates(0, 3), tree.dominates(1, 3), tree.dominates(0, 4)]).toEqual([
      true,
      false,
      false,
    ]);
    expect(postDominators(diamond).immediate).toEqual([3, 3, 3, null, null]);
  });

  test('nothing post-dominates a guarded exit', () => {
    expect(postDominators(buildKernelGraph('@%p0 exit; ret;')).immediate).toEqual([null, null]);
  });

  test('loops nest, and one header makes one loop', () => {
    const graph = buildKernelGraph(`membar.gl; OUTER: membar.gl; INNER: @%p0 bra INNER;
      @%p1 bra OUTER; @%p2 bra OUTER; ret;`);
    const forest = loops(graph);
    const [outer, inner] = forest.loops;
    expect(
      forest.loops.map(({ header, latches, blocks, depth }) => [header, latches, blocks, depth]),
    ).toEqual([
      [1, [3, 4], [1, 2, 3, 4], 1],
      [2, [2], [2], 2],
    ]);
    expect(inner!.parent).toBe(outer);
    expect(forest.innermost.map((loop) => loop?.header)).toEqual([
      undefined,
      1,
      2,
      1,
      1,
      undefined,
    ]);
    expect(forest.irreducible).toBe(false);
  });

  test('a cycle with two entries is no natural loop', () => {
    const forest = loops(buildKernelGraph('@%p0 bra B; A: membar.gl; B: @%p1 bra A; ret;'));
    expect(forest).toMatchObject({ loops: [], irreducible: true });
  });
});
