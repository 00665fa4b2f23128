import { isVariable, type Binding } from '@ptx/analysis';
import type { Storage } from '@ptx/ast';

/** The type of a variable or a parameter, with its array sizes. */
export interface Shape extends Pick<Storage, 'dataType' | 'vector'> {
  readonly dimensions: readonly (number | null)[];
}

/** Formats a type, as in `.u32`, `.v2 .f32` or `.b8[16]`. */
export function describeShape({ dataType, vector, dimensions }: Shape): string {
  const sizes = dimensions.map((size) => `[${size ?? ''}]`).join('');
  return `${vector === null ? '' : `.v${vector} `}.${dataType}${sizes}`;
}

const KIND_DESCRIPTIONS = {
  label: 'a label',
  'section-label': 'a label',
  'branch-targets': 'a `.branchtargets` list',
  'call-targets': 'a `.calltargets` list',
  prototype: 'a `.callprototype`',
} as const;

/** Returns the kind of a binding with its article: `a register`, `a .shared variable`. */
export function describeBinding(binding: Binding): string {
  if (binding.kind === 'function') return binding.node.kind === 'entry' ? 'a kernel' : 'a function';
  if (!isVariable(binding)) return KIND_DESCRIPTIONS[binding.kind];
  if (binding.kind !== 'variable') return 'a parameter';
  return binding.space === 'reg' ? 'a register' : `a .${binding.space} variable`;
}

/** Whether the first dimension is unspecified. ptxas treats `a[0]` as `a[]`. */
export function isUnsized({ dimensions }: Pick<Shape, 'dimensions'>): boolean {
  return dimensions.length > 0 && !dimensions[0];
}

export function isOpaque({ dataType }: Pick<Shape, 'dataType'>): boolean {
  return dataType === 'texref' || dataType === 'samplerref' || dataType === 'surfref';
}

export function isSameShape(a: Shape, b: Shape): boolean {
  return (
    a.dataType === b.dataType &&
    a.vector === b.vector &&
    a.dimensions.length === b.dimensions.length &&
    a.dimensions.every((size, index) => (size ?? 0) === (b.dimensions[index] ?? 0))
  );
}
