/** The successors of each vertex. */
export type Adjacency = readonly (readonly number[])[];

export const ROOT = -1;
export const UNVISITED = -2;

export interface Search {
  readonly preorder: number[];
  readonly postorder: number[];
  /** Each vertex's parent in the search forest, or `ROOT` or `UNVISITED`. */
  readonly parent: Int32Array;
}

/** Iterative depth-first search from each root; recursion would overflow on long paths. */
export function searchDepthFirst(edges: Adjacency, roots: Iterable<number>): Search {
  // Preallocated, because growing would allocate twice the final size.
  const preorder = new Array<number>(edges.length);
  const postorder = new Array<number>(edges.length);
  let entered = 0;
  let left = 0;
  const parent = new Int32Array(edges.length).fill(UNVISITED);
  const nextEdge = new Int32Array(edges.length);
  for (const root of roots) {
    if (parent[root] !== UNVISITED) continue;
    parent[root] = ROOT;
    preorder[entered++] = root;
    for (let vertex = root; vertex !== ROOT;) {
      const targets = edges[vertex]!;
      if (nextEdge[vertex] === targets.length) {
        postorder[left++] = vertex;
        vertex = parent[vertex]!;
        continue;
      }
      const target = targets[nextEdge[vertex]!++]!;
      if (parent[target] !== UNVISITED) continue;
      parent[target] = vertex;
      preorder[entered++] = target;
      vertex = target;
    }
  }
  preorder.length = postorder.length = entered;
  return { preorder, postorder, parent };
}

/** Returns the transpose of a graph. */
export function transposeGraph(edges: Adjacency): number[][] {
  const result = edges.map((): number[] => []);
  edges.forEach((targets, source) => {
    for (const target of targets) appendToList(result, target, source);
  });
  return result;
}

/** Appends to one of many short arrays. `push` on an empty array would reserve 17 elements. */
export function appendToList<T>(lists: T[][], index: number, item: T): void {
  const list = lists[index]!;
  if (list.length === 0) lists[index] = [item];
  else list.push(item);
}

/** Returns each vertex's index in `order`, or -1 if it is absent. */
export function computeRanks(order: readonly number[], size: number): Int32Array {
  const rank = new Int32Array(size).fill(-1);
  for (let position = 0; position < order.length; position++) rank[order[position]!] = position;
  return rank;
}

/** Returns the integers in [0, `count`). */
export function createRange(count: number): Int32Array {
  const numbers = new Int32Array(count);
  for (let number = 0; number < count; number++) numbers[number] = number;
  return numbers;
}

/** A strongly connected component, in two orders. */
export interface Component {
  /** One pass in this order propagates from every vertex to the last one. */
  readonly inward: readonly number[];
  /** One pass in this order propagates from that vertex to every other. */
  readonly outward: readonly number[];
}

/** Yields the strongly connected components in topological order (Kosaraju's algorithm). */
export function* iterateComponents(edges: Adjacency, backEdges: Adjacency): Generator<Component> {
  const order = searchDepthFirst(edges, edges.keys()).postorder.reverse();
  const rank = computeRanks(order, edges.length);
  const { postorder, parent } = searchDepthFirst(backEdges, order);
  let start = 0;
  for (let end = 1; end <= postorder.length; end++) {
    if (parent[postorder[end - 1]!] !== ROOT) continue;
    const inward = postorder.slice(start, end);
    const outward = end - start === 1 ? inward : inward.toSorted((a, b) => rank[a]! - rank[b]!);
    yield { inward, outward };
    start = end;
  }
}
