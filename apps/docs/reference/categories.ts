import type { Category } from '@ptx/isa-table';

/** The title of each page of the instruction reference, in the order of the sidebar. */
export const categoryTitles: Record<Category, string> = {
  integer: 'Integer arithmetic',
  'extended-precision': 'Extended precision',
  float: 'Floating point',
  half: 'Half precision',
  'mixed-precision': 'Mixed precision',
  comparison: 'Comparison and selection',
  logic: 'Logic and shifts',
  'data-movement': 'Data movement',
  conversion: 'Conversion',
  memory: 'Memory',
  'async-copy': 'Asynchronous copies',
  fabric: 'Fabric',
  texture: 'Textures',
  surface: 'Surfaces',
  'control-flow': 'Control flow',
  synchronization: 'Synchronization',
  atomic: 'Atomics',
  warp: 'Warp operations',
  matrix: 'Matrices',
  'tensor-core': 'Tensor cores',
  stack: 'Stack',
  video: 'Video',
  miscellaneous: 'Miscellaneous',
};
