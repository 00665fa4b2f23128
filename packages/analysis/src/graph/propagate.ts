import { iterateComponents, type Adjacency } from './search.ts';
import { EMPTY, type SetId, type SetStore } from './set-store.ts';

/** A data-flow problem whose meet operator is set union. */
export interface SetProblem {
  readonly sets: SetStore;
  readonly edges: Adjacency;
  /** The transpose of `edges`. */
  readonly backEdges: Adjacency;
  /** Returns the output set of `vertex`. Must be monotone in `input`. */
  transfer(vertex: number, input: SetId): SetId;
}

/** The input and output set of each vertex. */
export interface Solution {
  readonly input: Int32Array;
  readonly output: Int32Array;
}

/**
 * Computes the least fixed point. Passes over a cycle alternate direction, so that their count
 * does not grow with the loop depth.
 */
export function propagateSets({ sets, edges, backEdges, transfer }: SetProblem): Solution {
  const input = new Int32Array(edges.length).fill(-1);
  const output = new Int32Array(edges.length);
  const isStable = new Uint8Array(edges.length);

  function updateVertex(vertex: number): void {
    isStable[vertex] = 1;
    let arriving = EMPTY;
    for (const source of backEdges[vertex]!) arriving = sets.union(arriving, output[source]!);
    if (arriving === input[vertex]) return;
    input[vertex] = arriving;
    const leaving = transfer(vertex, arriving);
    if (leaving === output[vertex]) return;
    output[vertex] = leaving;
    for (const target of edges[vertex]!) isStable[target] = 0;
  }

  for (const { inward, outward } of iterateComponents(edges, backEdges)) {
    for (let pass = 0, hasChanged = true; hasChanged; pass++) {
      hasChanged = false;
      for (const vertex of pass % 2 === 0 ? outward : inward) {
        if (isStable[vertex]) continue;
        hasChanged = true;
        updateVertex(vertex);
      }
    }
  }
  return { input, output };
}
