import { isVariable, type Binding } from '@ptx/analysis';
import type { Storage } from '@ptx/ast';

/** The kind of a declared name. Branch tables and prototypes count as labels. */
export type NameKind = 'register' | 'variable' | 'parameter' | 'function' | 'label';

const CODE_DESCRIPTIONS = {
  label: 'label',
  'section-label': 'label in a section',
  'branch-targets': 'table of branch targets',
  'call-targets': 'list of call targets',
  prototype: 'prototype for indirect calls',
};

export function getNameKind(binding: Binding): NameKind {
  if (!isVariable(binding)) return binding.kind === 'function' ? 'function' : 'label';
  if (binding.kind !== 'variable') return 'parameter';
  return binding.space === 'reg' ? 'register' : 'variable';
}

/** Returns text such as `.shared .v2 .f32[16]`. */
export function formatStorage(storage: Storage, sizes: readonly (number | null)[]): string {
  const vector = storage.vector === null ? '' : ` .v${storage.vector}`;
  const dimensions = sizes.map((size) => `[${size ?? ''}]`).join('');
  return `.${storage.space}${vector} .${storage.dataType}${dimensions}`;
}

/** Returns the short description that is displayed beside a name. */
export function formatDetail(binding: Binding): string {
  if (isVariable(binding)) return formatStorage(binding.node, binding.dimensions);
  if (binding.kind !== 'function') return CODE_DESCRIPTIONS[binding.kind];
  return binding.node.kind === 'entry' ? 'kernel' : 'function';
}
