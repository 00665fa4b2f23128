import { getBlockEnd } from '../control-flow/blocks.ts';
import { dominators, type DominatorTree } from '../control-flow/dominators.ts';
import { findLoops, type LoopForest } from '../control-flow/loops.ts';
import type { FlowTables } from '../data-flow/data-flow.ts';
import { appendToList } from '../graph/search.ts';

// Intermediate results that analyses share through `FlowTables.getCached`.

/** Steps that are quadratic in the worst case return a conservative result beyond this much work. */
export function getWorkLimit({ graph, table }: FlowTables): number {
  return 100_000 + 16 * (table.accesses.length + graph.edges.length);
}

export function computeDominatorTree({ graph }: FlowTables): DominatorTree {
  return dominators(graph);
}

export function computeLoopForest(tables: FlowTables): LoopForest {
  return findLoops(tables.graph, tables.getCached(computeDominatorTree));
}

/** Returns the block index of each instruction. */
export function computeBlockIndices({ graph }: FlowTables): Int32Array {
  const indices = new Int32Array(graph.instructions.length);
  for (const block of graph.blocks) indices.fill(block.index, block.first, getBlockEnd(block));
  return indices;
}

/** Returns each block's dominance frontier, or `null` if their total size exceeds the work limit. */
export function computeDominanceFrontiers(tables: FlowTables): number[][] | null {
  const { blocks } = tables.graph;
  const { immediate } = tables.getCached(computeDominatorTree);
  const frontiers = blocks.map((): number[] => []);
  let remainingWork = getWorkLimit(tables);
  for (const { index, predecessors } of blocks) {
    for (const predecessor of predecessors) {
      if (!blocks[predecessor]!.reachable) continue;
      let runner: number | null = predecessor;
      while (
        runner !== null &&
        runner !== immediate[index] &&
        frontiers[runner]!.at(-1) !== index
      ) {
        if (remainingWork-- === 0) return null;
        appendToList(frontiers, runner, index);
        runner = immediate[runner] as number | null;
      }
    }
  }
  return frontiers;
}
