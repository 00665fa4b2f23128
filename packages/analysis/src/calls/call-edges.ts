import { transposeGraph } from '../graph/search.ts';
import type { FunctionSymbol } from './symbols.ts';

/**
 * The call graph as adjacency lists. Functions are the first vertices. Each target list that
 * indirect calls share is one extra vertex, so the edge count is not callers × targets.
 */
export interface CallEdges {
  readonly callees: number[][];
  readonly callers: number[][];
}

export function buildCallEdges(functions: readonly FunctionSymbol[]): CallEdges {
  const lists = new Map<readonly FunctionSymbol[], number>();
  const callees = functions.map(({ calls, aliasee }) => {
    const vertices = new Set<number>(aliasee ? [aliasee.index] : []);
    for (const { targets } of calls) {
      if (targets.length > 1 && !lists.has(targets)) {
        lists.set(targets, functions.length + lists.size);
      }
      const vertex = lists.get(targets) ?? targets[0]?.index;
      if (vertex !== undefined) vertices.add(vertex);
    }
    return [...vertices];
  });
  for (const list of lists.keys()) callees.push(list.map(({ index }) => index));
  return { callees, callers: transposeGraph(callees) };
}
