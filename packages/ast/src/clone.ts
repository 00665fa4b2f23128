import type { Node } from './nodes/index.ts';

/** Returns a deep copy of `node` with every span set to -1. */
export function cloneNode<N extends Node>(node: N): N {
  const copy = cloneWithoutSpans(node) as N;
  return copy.type === 'Module' ? { ...copy, source: '' } : copy;
}

function cloneWithoutSpans(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(cloneWithoutSpans);
  const copy: Record<string, unknown> = { ...value };
  copy.start = copy.end = -1;
  for (const key in copy) {
    const field = copy[key];
    if (typeof field === 'object' && field !== null) copy[key] = cloneWithoutSpans(field);
  }
  return copy;
}
