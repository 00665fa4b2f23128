import type { Loop } from '../control-flow/loops.ts';
import type { FlowTables } from '../data-flow/data-flow.ts';
import { computeRanks, searchDepthFirst } from '../graph/search.ts';
import {
  computeDominanceFrontiers,
  computeDominatorTree,
  computeLoopForest,
  getWorkLimit,
} from '../ssa/structure.ts';
import { computeReconvergence } from './control-dependence.ts';

/** The consequences of threads taking different edges. */
export interface SyncDependence {
  /** The blocks that they can reach by disjoint paths. */
  readonly joins: number[];
  /** The loops that they can leave in different iterations. */
  readonly loops: Loop[];
}

/** Finds where the paths from a branch meet, as LLVM's sync dependence analysis does. */
export class SyncDependenceAnalysis {
  /** Negative once the control flow is too irregular to analyze in linear time. */
  private remainingWork: number;
  private readonly tables: FlowTables;
  private readonly frontiers: readonly (readonly number[])[];
  private readonly innermost: readonly (Loop | null)[];
  private readonly postDominators: Int32Array;
  /** The index of each block in reverse postorder. */
  private readonly ranks: Int32Array;

  constructor(tables: FlowTables) {
    const { blocks } = tables.graph;
    const frontiers = tables.getCached(computeDominanceFrontiers);
    const { innermost, irreducible } = tables.getCached(computeLoopForest);
    this.tables = tables;
    this.frontiers = frontiers ?? [];
    this.innermost = innermost;
    this.remainingWork = frontiers === null || irreducible ? -1 : getWorkLimit(tables);
    this.postDominators = computeReconvergence(tables, false).parents;
    const { postorder } = searchDepthFirst(
      blocks.map(({ successors }) => successors),
      [0],
    );
    this.ranks = computeRanks(postorder.reverse(), blocks.length);
  }

  /** If true, the results so far are incomplete, and every join must be assumed to be affected. */
  get isExhausted(): boolean {
    return this.remainingWork < 0;
  }

  addWork(amount: number): void {
    this.remainingWork -= amount;
  }

  /** Whether `block` is outside `loop`. Returns false once the analysis is exhausted. */
  isLoopExited(loop: Loop, block: number): boolean {
    let inner = this.innermost[block] ?? null;
    for (; inner !== null && inner.depth > loop.depth && !this.isExhausted; inner = inner.parent)
      this.remainingWork--;
    return inner !== loop && this.remainingWork-- >= 0;
  }

  analyzeBranch(block: number): SyncDependence {
    const result = this.propagateLabels(this.tables.graph.blocks[block]!.successors, block);
    const reconvergence = this.postDominators[block]!;
    for (
      let loop = this.innermost[block] ?? null;
      loop !== null && this.isLoopExited(loop, reconvergence);
      loop = loop.parent
    )
      result.loops.push(loop);
    // Threads that reconverge at the header start the next iteration together.
    return { ...result, loops: result.loops.filter(({ header }) => header !== reconvergence) };
  }

  /** Treats the exits of `loop` as the edges of one divergent branch. */
  analyzeLoopExits(loop: Loop): SyncDependence {
    const { blocks } = this.tables.graph;
    if (this.isExhausted) return { joins: [], loops: [] };
    const members = new Set(loop.blocks);
    this.remainingWork -= members.size;
    const exits = [...members].flatMap((block) =>
      blocks[block]!.successors.filter((next) => !members.has(next)),
    );
    return this.propagateLabels(exits, loop.header);
  }

  /**
   * Labels the edge to each of `targets`, and propagates the labels in reverse postorder. A block that gets two
   * is a join. A label skips the region that its block dominates, where no other can arrive.
   */
  private propagateLabels(targets: readonly number[], origin: number): SyncDependence {
    const { ranks, frontiers, innermost } = this;
    const { dominates } = this.tables.getCached(computeDominatorTree);
    const labels = new Map<number, number>();
    const joins = new Set<number>();
    const loops: Loop[] = [];
    /** In descending order of rank. */
    const pending: number[] = [];
    const addLabel = (block: number, label: number): void => {
      this.remainingWork--;
      const previous = labels.get(block);
      if (previous !== undefined) {
        if (previous !== label) joins.add(block);
        return;
      }
      labels.set(block, label);
      if (dominates(block, origin)) return void loops.push(innermost[block]!);
      let position = pending.length;
      while (position > 0 && ranks[pending[position - 1]!]! < ranks[block]!) position--;
      this.remainingWork -= (pending.length - position) >> 4;
      pending.splice(position, 0, block);
    };
    if (this.isExhausted) return { joins: [], loops };
    targets.forEach((target, index) => addLabel(target, ~index));
    while (pending.length + loops.length > 1 && pending.length > 0 && !this.isExhausted) {
      const block = pending.pop()!;
      const label = joins.has(block) ? block : labels.get(block)!;
      for (const next of frontiers[block]!) if (next !== block) addLabel(next, label);
    }
    return { joins: [...joins], loops };
  }
}
