import {
  appendToList,
  createRange,
  searchDepthFirst,
  computeRanks,
  type Adjacency,
} from '../graph/search.ts';
import { getBlockIndex } from './blocks.ts';
import type { BasicBlock, ControlFlowGraph } from './types.ts';

/** A dominator or post-dominator tree. Blocks are identified by index. */
export interface DominatorTree {
  /** Each block's immediate dominator; `null` if it has none. */
  readonly immediate: readonly (number | null)[];
  /** For each block, the blocks that it immediately dominates. */
  readonly children: readonly (readonly number[])[];
  /** Whether `a` dominates `b`, in constant time. Every block dominates itself. */
  dominates(a: BasicBlock | number, b: BasicBlock | number): boolean;
}

/** `a` dominates `b` when every path from the entry to `b` passes `a`. */
export function dominators({ blocks }: ControlFlowGraph): DominatorTree {
  const successors = blocks.map((block) => block.successors);
  const predecessors = blocks.map((block) => block.predecessors);
  return buildDominatorTree(computeImmediateDominators(successors, predecessors, [0]));
}

/** `a` post-dominates `b` when every path from `b` out of the function passes `a`. */
export function postDominators({ blocks }: ControlFlowGraph): DominatorTree {
  const successors = blocks.map((block) => block.successors);
  const predecessors = blocks.map((block) => block.predecessors);
  const exits = blocks.filter((block) => block.exit !== null || block.fallsOffEnd);
  const roots = exits.map((block) => block.index);
  return buildDominatorTree(computeImmediateDominators(predecessors, successors, roots));
}

/** The Lengauer-Tarjan algorithm, on preorder numbers. Number 0 is a virtual root. */
export function computeImmediateDominators(
  edges: Adjacency,
  backEdges: Adjacency,
  roots: readonly number[],
) {
  const top = edges.length;
  const { preorder, parent } = searchDepthFirst(edges.concat([roots]), [top]);
  const number = computeRanks(preorder, top + 1);
  const semi = createRange(preorder.length);
  const forest = new Forest(semi);
  const dominator = new Int32Array(preorder.length);
  const bucketHead = new Int32Array(preorder.length);
  const bucketNext = new Int32Array(preorder.length);
  const isRoot = new Set(roots);

  for (let current = preorder.length - 1; current > 0; current--) {
    const vertex = preorder[current]!;
    if (isRoot.has(vertex)) semi[current] = 0;
    for (const source of backEdges[vertex]!) {
      if (number[source]! < 0) continue;
      semi[current] = Math.min(semi[current]!, semi[forest.findMinAncestor(number[source]!)]!);
    }
    bucketNext[current] = bucketHead[semi[current]!]!;
    bucketHead[semi[current]!] = current;
    const above = number[parent[vertex]!]!;
    forest.link(above, current);
    for (let member = bucketHead[above]!; member !== 0; member = bucketNext[member]!) {
      const lowest = forest.findMinAncestor(member);
      dominator[member] = semi[lowest]! < semi[member]! ? lowest : above;
    }
    bucketHead[above] = 0;
  }

  const immediate = edges.map((): number | null => null);
  for (let current = 1; current < preorder.length; current++) {
    if (dominator[current] !== semi[current]) dominator[current] = dominator[dominator[current]!]!;
    if (dominator[current] !== 0) immediate[preorder[current]!] = preorder[dominator[current]!]!;
  }
  return immediate;
}

/** The link-eval forest of the processed vertices, with path compression. */
class Forest {
  private readonly ancestor: Int32Array;
  private readonly lowest: Int32Array;
  private readonly path: number[] = [];
  private readonly semi: Int32Array;

  constructor(semi: Int32Array) {
    this.semi = semi;
    this.ancestor = new Int32Array(semi.length).fill(-1);
    this.lowest = semi.slice();
  }

  link(parent: number, child: number): void {
    this.ancestor[child] = parent;
  }

  /** Returns the vertex with the minimum semidominator from `start` up to, excluding, its root. */
  findMinAncestor(start: number): number {
    const { ancestor, lowest, semi, path } = this;
    if (ancestor[start]! < 0) return start;
    for (let vertex = start; ancestor[ancestor[vertex]!]! >= 0; vertex = ancestor[vertex]!) {
      path.push(vertex);
    }
    for (let vertex = path.pop(); vertex !== undefined; vertex = path.pop()) {
      const above = ancestor[vertex]!;
      if (semi[lowest[above]!]! < semi[lowest[vertex]!]!) lowest[vertex] = lowest[above]!;
      ancestor[vertex] = ancestor[above]!;
    }
    return lowest[start]!;
  }
}

function buildDominatorTree(immediate: readonly (number | null)[]): DominatorTree {
  const children = immediate.map((): number[] => []);
  const roots: number[] = [];
  immediate.forEach((parent, block) => {
    if (parent === null) roots.push(block);
    else appendToList(children, parent, block);
  });
  const { preorder, postorder } = searchDepthFirst(children, roots);
  const entered = computeRanks(preorder, immediate.length);
  const left = computeRanks(postorder, immediate.length);
  return {
    immediate,
    children,
    dominates(dominator, block) {
      const a = getBlockIndex(dominator, immediate.length);
      const b = getBlockIndex(block, immediate.length);
      return entered[a]! <= entered[b]! && left[a]! >= left[b]!;
    },
  };
}
