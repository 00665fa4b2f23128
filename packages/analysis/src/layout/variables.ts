import type { Declarator, Storage, VariableDeclaration } from '@ptx/ast';
import { lookupType } from '@ptx/isa-table';

/** A size and an alignment, in bytes. */
export interface Layout {
  /** `null` if the size is unspecified, as for `a[]` without an initializer. */
  readonly size: number | null;
  readonly align: number;
}

/**
 * ptxas allocates no storage for a texture, sampler or surface reference, but aligns what follows.
 */
const OPAQUE: Layout = { size: 0, align: 4 };

/** The size and alignment of a variable. Those of `a<4>` are for each of its four variables. */
export function variableLayout(declaration: VariableDeclaration, declarator: Declarator): Layout {
  const { dimensions, initializer } = declarator;
  const length = initializer?.type === 'InitializerList' ? initializer.elements.length : null;
  // To ptxas, `a[0]` is `a[]`.
  const sizes = dimensions.map((size, depth) => (depth === 0 ? size || length : size));
  return computeStorageLayout(declaration, sizes);
}

export function computeStorageLayout(
  storage: Storage,
  dimensions: readonly (number | null)[],
): Layout {
  const type = lookupType(storage.dataType);
  if (type === undefined) return { size: null, align: storage.align || 1 };
  if (type.kind === 'opaque') return OPAQUE;
  const element = Math.ceil(type.bits / 8) * (storage.vector ?? 1);
  let size: number | null = element;
  for (const dimension of dimensions) {
    size = size === null || dimension === null ? null : size * dimension;
  }
  return { size, align: Math.max(element, storage.align ?? 1) };
}

/** Rounds `offset` up to a multiple of `align`. */
export function alignUp(offset: number, align: number): number {
  return Math.ceil(offset / align) * align;
}
