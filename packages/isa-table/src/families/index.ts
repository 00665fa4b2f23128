import type { Family } from '../notation/family.ts';
import { asyncCopy } from './async-copy.ts';
import { atomic } from './atomic.ts';
import { barrier } from './barrier.ts';
import { cache } from './cache.ts';
import { comparison } from './comparison.ts';
import { controlFlow } from './control-flow.ts';
import { convert } from './convert.ts';
import { extendedPrecision } from './extended-precision.ts';
import { fabric } from './fabric.ts';
import { fence } from './fence.ts';
import { float } from './float.ts';
import { half } from './half.ts';
import { integer } from './integer.ts';
import { launchControl } from './launch-control.ts';
import { loadStore } from './load-store.ts';
import { logic } from './logic.ts';
import { matrixMove } from './matrix-move.ts';
import { mbarrier } from './mbarrier.ts';
import { miscellaneous } from './miscellaneous.ts';
import { mixedPrecision, narrowFloat } from './mixed-precision.ts';
import { mma } from './mma.ts';
import { move } from './move.ts';
import { multimem } from './multimem.ts';
import { sparsity } from './sparsity.ts';
import { stack } from './stack.ts';
import { surface } from './surface.ts';
import { tcgen05Mma } from './tcgen05-mma.ts';
import { tcgen05 } from './tcgen05.ts';
import { tensorCopy } from './tensor-copy.ts';
import { texture } from './texture.ts';
import { scalarVideo, simdVideo } from './video.ts';
import { warp } from './warp.ts';
import { wgmma } from './wgmma.ts';
import { wmma } from './wmma.ts';

/** Every family. Where two share a mnemonic, the forms of the earlier are tried first. */
export const families: readonly Family[] = [
  integer,
  extendedPrecision,
  float,
  half,
  mixedPrecision,
  narrowFloat,
  comparison,
  logic,
  move,
  loadStore,
  cache,
  convert,
  asyncCopy,
  tensorCopy,
  multimem,
  controlFlow,
  barrier,
  fence,
  atomic,
  warp,
  mbarrier,
  launchControl,
  sparsity,
  fabric,
  texture,
  surface,
  wmma,
  mma,
  matrixMove,
  wgmma,
  tcgen05,
  tcgen05Mma,
  scalarVideo,
  simdVideo,
  stack,
  miscellaneous,
];
