import { computeImmediateDominators } from '../control-flow/dominators.ts';
import type { BasicBlock } from '../control-flow/types.ts';
import type { FlowTables } from '../data-flow/data-flow.ts';
import {
  createRange,
  searchDepthFirst,
  transposeGraph,
  ROOT,
  type Adjacency,
} from '../graph/search.ts';

/** The post-dominator tree of a function. Its root is a virtual exit, with the index `blocks.length`. */
export interface Reconvergence {
  /** The successors of each block, without the edges that are ignored. */
  readonly successors: Adjacency;
  /** The immediate post-dominator of each block, which is where its successors reconverge. */
  readonly parents: Int32Array;
  readonly depths: Int32Array;
}

/** Whether threads that leave `block` this way no longer take part in the computation. */
export function isIgnoredExit(
  { graph }: FlowTables,
  { exit }: BasicBlock,
  ignoresExits: boolean,
): boolean {
  if (exit === 'trap' || exit === 'noreturn') return true;
  return (
    ignoresExits && (exit === 'exit' || (exit === 'return' && graph.function.kind === 'entry'))
  );
}

export function computeReconvergence(tables: FlowTables, ignoresExits: boolean): Reconvergence {
  const { blocks } = tables.graph;
  const isDeadEnd = blocks.map((block) => {
    if (block.successors.length > 0) return false;
    if (block.exit === null)
      return (
        ignoresExits && block.instructions.length === 0 && tables.graph.function.kind === 'entry'
      );
    const isAbort = isIgnoredExit(tables, block, false);
    return (
      isAbort || (block.instructions.length === 1 && isIgnoredExit(tables, block, ignoresExits))
    );
  });
  const successors = blocks.map((block) => block.successors.filter((next) => !isDeadEnd[next]));
  const predecessors = transposeGraph(successors);
  const exits = blocks
    .filter(
      (block) =>
        successors[block.index]!.length === 0 ||
        (block.exit !== null && !isIgnoredExit(tables, block, ignoresExits)) ||
        block.fallsOffEnd,
    )
    .map(({ index }) => index);
  // The last block of each endless loop also becomes an exit, so that every block has a parent.
  const { parent } = searchDepthFirst(predecessors, [
    ...exits,
    ...createRange(blocks.length).reverse(),
  ]);
  const roots = [
    ...new Set([...exits, ...parent.keys().filter((block) => parent[block] === ROOT)]),
  ];
  const parents = Int32Array.from(
    computeImmediateDominators(predecessors, successors, roots),
    (block) => block ?? blocks.length,
  );
  const depths = new Int32Array(blocks.length + 1);
  for (const block of searchDepthFirst(predecessors, roots).preorder)
    depths[block] = depths[parents[block]!]! + 1;
  return { successors, parents, depths };
}

/**
 * Returns, for each block, the first of `branches` on which it is transitively control dependent,
 * or -1. The time is almost linear, because each block is assigned once.
 *
 * @param branches Blocks that end in a conditional branch, in order of priority.
 */
export function assignControllingBranches(
  { successors, parents, depths }: Reconvergence,
  branches: readonly number[],
): Int32Array {
  const controllers = new Int32Array(parents.length).fill(-1);
  /** Union-find: the nearest post-dominator, or the block itself, that is not assigned yet. */
  const unassigned = createRange(parents.length + 1);
  const findUnassigned = (block: number): number => {
    while (unassigned[block] !== block) block = unassigned[block] = unassigned[unassigned[block]!]!;
    return block;
  };
  for (const branch of branches) {
    const pending = [branch];
    for (let source = pending.pop(); source !== undefined; source = pending.pop()) {
      for (const successor of successors[source]!) {
        for (
          let block = findUnassigned(successor);
          depths[block]! > depths[parents[source]!]!;
          block = findUnassigned(block)
        ) {
          controllers[block] = branch;
          unassigned[block] = parents[block]!;
          pending.push(block);
        }
      }
    }
  }
  return controllers;
}
