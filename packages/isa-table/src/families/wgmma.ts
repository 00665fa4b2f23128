import type { Family } from '../notation/family.ts';
import { formatAccumulatorClauses, IGNORED_LAYOUT } from './matrix-clauses.ts';

/** The lines of `wgmma.mma_async`. A sparse `a` doubles k, and adds the operands in `sparsity`. */
function formatMultiplyForms(name: string, density: 1 | 2, sparsity: string): string {
  const formatPrefix = (k: number, n = '{8..256/8}'): string =>
    `${name}.sync{.aligned}.shape=m64n${n}k${String(k * density)}`;
  const formatIntegerPrefix = (k: number): string =>
    `${formatPrefix(k, '{8..24/8}')}|m64n{32..256/16}k${String(k * density)}`;
  const formatOperandAVariants = (modifiers: string, rest: string, transposes = false): string => `
    ${modifiers} d, aDesc, bDesc${sparsity}, {!}scaleD${rest}${transposes ? ', transposeA, transposeB' : ''};
    ${modifiers} d, a, bDesc${sparsity}, {!}scaleD${rest}${transposes ? ', transposeB' : ''};`;
  const formatTypes = (result: string, factor: string): string =>
    `.dtype=${result}.atype=${factor}.btype=${factor}`;
  const scales = ', scaleA, scaleB';
  return `
    ${IGNORED_LAYOUT}
    ${formatAccumulatorClauses('d', 'dtype', 'shape.n / 2', 'inout')}
    a: b32|f16x2[4] exact strict
    a: b32[4] sized if dtype=s32
    aDesc bDesc: u64
    scaleD: pred 0..1
    scaleA scaleB: s32 const =-1|1
    transposeA transposeB: s32 const 0..1
    loads @shared
    effects async proxy=async collectiveAccess result=divergent
    effects completion=start:wgmma inFlight=d|a|metadata
    ${formatOperandAVariants(formatPrefix(16) + formatTypes('f16|f32', 'f16'), scales, true)}
    ${formatOperandAVariants(formatPrefix(16) + formatTypes('f32', 'bf16'), scales, true)}
    ${formatOperandAVariants(formatPrefix(8) + formatTypes('f32', 'tf32'), scales)}
    ${formatOperandAVariants(formatPrefix(32) + formatTypes('f16|f32', 'e4m3|e5m2'), scales)}
    ${density === 1 ? formatOperandAVariants(`${formatIntegerPrefix(256)}${formatTypes('s32', 'b1')}.op=and.popc`, '') : ''}
      order op popc
    ${formatOperandAVariants(`${formatIntegerPrefix(32)}{.satfinite}${formatTypes('s32', 's8|u8')}`, '')}
      repeat satfinite
      since 8.4 if atype != btype "a mix of signed and unsigned factors"`;
}

export const wgmma: Family = {
  category: 'tensor-core',
  manual: 'asynchronous-warpgroup-level-matrix-instructions',
  common: `
    effects sideEffects convergent aligned
    since 8.0 sm_90a`,
  entries: {
    'wgmma.mma_async': `
      # Starts to multiply two matrices and add the product to d, across four warps. @wgmma-mma
      ${formatMultiplyForms('wgmma.mma_async', 1, '')}`,
    'wgmma.mma_async.sp': `
      # Like wgmma.mma_async, with a sparse first matrix. @wgmma-mma-sp
      metadata: b32 sized loose
      selector: u32 const =0
      selector: u32 const 0..1 if atype=f16|bf16|tf32
      since 8.2
      ${formatMultiplyForms('wgmma.mma_async^.sp', 2, ', metadata, selector')}`,
    'wgmma.fence': `
      # Orders register accesses before the wgmma.mma_async that follow.
      wgmma.fence.sync{.aligned};
        effects barrier`,
    'wgmma.commit_group': `
      # Commits the uncommitted wgmma.mma_async operations as one group.
      wgmma.commit_group.sync{.aligned};
        effects completion=commit:wgmma`,
    'wgmma.wait_group': `
      # Waits until at most n groups of wgmma.mma_async are pending.
      wgmma.wait_group.sync{.aligned} n;
        n: u32 const 0..2147483647
        effects barrier completion=wait:wgmma`,
  },
};
