/** The widest group of threads that all agree on a value or a decision. */
export type UniformityScope = 'grid' | 'cluster' | 'block' | 'warp' | 'thread';

/**
 * A `UniformityScope` as a number that grows as the scope narrows. `WARP + n` is a value of which
 * only the low `n` bits can differ within a warp, as the low 5 bits of `%tid.x` do.
 */
export type Divergence = number;

export const GRID = 0;
export const BLOCK = 2;
export const WARP = 3;
export const THREAD = WARP + 64;

const SCOPES: readonly UniformityScope[] = ['grid', 'cluster', 'block', 'warp'];

export function toScope(divergence: Divergence): UniformityScope {
  return SCOPES[divergence] ?? 'thread';
}

export function getScopeDivergence(scope: UniformityScope): Divergence {
  return scope === 'thread' ? THREAD : SCOPES.indexOf(scope);
}

/** Returns the divergence of an arbitrary function of a value. */
export function widenDivergence(divergence: Divergence): Divergence {
  return divergence > WARP ? THREAD : divergence;
}
