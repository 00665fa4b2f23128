import { createRange, searchDepthFirst, computeRanks } from '../graph/search.ts';
import { dominators, type DominatorTree } from './dominators.ts';
import type { BasicBlock, ControlFlowGraph } from './types.ts';

/** A natural loop: a cycle that is entered through one block. Blocks are named by index. */
export interface Loop {
  /** The block through which it is entered. */
  readonly header: number;
  /** The sources of its back edges. */
  readonly latches: readonly number[];
  /** Its blocks, including those of nested loops, in ascending order. Computed on access. */
  readonly blocks: readonly number[];
  readonly parent: Loop | null;
  readonly children: readonly Loop[];
  /** The nesting depth; 1 for an outermost loop. */
  readonly depth: number;
}

/** The loops of a function. */
export interface LoopForest {
  /** All loops; a parent precedes its children. */
  readonly loops: readonly Loop[];
  /** For each block, the innermost loop that contains it. */
  readonly innermost: readonly (Loop | null)[];
  /** True if some cycle has two entry blocks. Such a cycle is not in `loops`. */
  readonly irreducible: boolean;
}

class NaturalLoop implements Loop {
  parent: NaturalLoop | null = null;
  readonly children: NaturalLoop[] = [];
  depth = 1;
  /** The blocks that are in no inner loop. Listing all for each would be quadratic in the depth. */
  readonly ownBlocks: number[];
  readonly header: number;
  readonly latches: readonly number[];

  constructor(header: number, latches: readonly number[]) {
    this.header = header;
    this.latches = latches;
    this.ownBlocks = [header];
  }

  get blocks(): number[] {
    const nest: NaturalLoop[] = [this];
    for (const loop of nest) for (const child of loop.children) nest.push(child);
    return nest.flatMap((loop) => loop.ownBlocks).sort((a, b) => a - b);
  }
}

/** Finds the reachable natural loops and their nesting. */
export function loops(graph: ControlFlowGraph): LoopForest {
  return findLoops(graph, dominators(graph));
}

export function findLoops({ blocks }: ControlFlowGraph, { dominates }: DominatorTree): LoopForest {
  const successors = blocks.map((block) => block.successors);
  const { postorder } = searchDepthFirst(successors, [0]);
  const finished = computeRanks(postorder, blocks.length);
  const innermost = blocks.map((): NaturalLoop | null => null);
  const owner = createRange(blocks.length);
  const allLoops: NaturalLoop[] = [];
  let irreducible = false;

  // In postorder a header follows the blocks that it dominates, so inner loops come first.
  for (const header of postorder) {
    const retreating = blocks[header]!.predecessors.filter(
      (source) => finished[source]! >= 0 && finished[source]! <= finished[header]!,
    );
    const latches = retreating.filter((source) => dominates(header, source));
    irreducible ||= latches.length < retreating.length;
    if (latches.length === 0) continue;
    const loop = new NaturalLoop(header, latches);
    collectLoopBlocks(loop, blocks, innermost, owner);
    allLoops.push(loop);
  }

  for (const loop of allLoops.reverse()) {
    if (loop.parent === null) continue;
    loop.depth = loop.parent.depth + 1;
    loop.parent.children.push(loop);
  }
  return { loops: allLoops, innermost, irreducible };
}

/** Traverses backward from the latches to the header. The union-find `owner` skips inner loops. */
function collectLoopBlocks(
  loop: NaturalLoop,
  blocks: readonly BasicBlock[],
  innermost: (NaturalLoop | null)[],
  owner: Int32Array,
): void {
  innermost[loop.header] = loop;
  const pending = [...loop.latches];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const block = findOutermostOwner(owner, next);
    if (block === loop.header || !blocks[block]!.reachable) continue;
    owner[block] = loop.header;
    const inner = innermost[block];
    if (inner) inner.parent = loop;
    else {
      innermost[block] = loop;
      loop.ownBlocks.push(block);
    }
    for (const source of blocks[block]!.predecessors) pending.push(source);
  }
}

function findOutermostOwner(owner: Int32Array, block: number): number {
  while (owner[block] !== block) block = owner[block] = owner[owner[block]!]!;
  return block;
}
