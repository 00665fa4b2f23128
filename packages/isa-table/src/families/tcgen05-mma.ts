import type { Family } from '../notation/family.ts';
import { TCGEN05 } from './matrix-clauses.ts';

const KINDS = 'kind::f16|kind::tf32|kind::f8f6f4|kind::i8|kind::ti16';
const COLLECTORS = '{.collectorA}{.collectorB}';

function formatCollectorValues(buffer: string): string {
  return ['fill', 'use', 'lastuse', 'discard']
    .map((use) => `collector::${buffer}::${use}`)
    .join(' ');
}

/** Matrix a is in shared memory, by a descriptor, or in tensor memory. */
function formatOperandAVariants(modifiers: string, rest: string, ifInTensorMemory = ''): string {
  return `
    ${modifiers} [d], aDesc, bDesc${rest};
    ${modifiers}${ifInTensorMemory} [d], [a], bDesc${rest};`;
}

/** The `undocumented` lines have an extra operand, which ptxas does not diagnose. */
function formatUnscaledForms(name: string, metadata: string): string {
  const formatLines = (kinds: string, rest: string): string =>
    formatOperandAVariants(
      `${name}.ctaGroup.kind=${kinds}${COLLECTORS}`,
      `${metadata}, iDesc${rest}`,
      '{.ashift}',
    );
  return `
    never ashift and collectorA=*::fill|*::use
    never collectorB and kind=kind::i8
    scaleD: u32 const 0..15
    since sm_100f if scaleD
    ${formatLines(KINDS, '{, disabledLanes}, {!}enableD{, scaleD}')}
      rule scaleD => kind=kind::f16|kind::tf32
    ${formatLines('kind::f16|kind::tf32', ', ignored, {!}enableD, scaleD')}
      undocumented
      ignored: pred reg
    ${formatLines('kind::i8', `${metadata ? '' : '{, disabledLanes}'}, {!}enableD, ignored`)}
      undocumented
      ignored: u32 const
      ignored: pred if !disabledLanes and !enableD.const`;
}

function formatBlockScaledForms(name: string, kinds: string, metadata: string): string {
  const rest = `${metadata}, iDesc, [scaleA], [scaleB], {!}enableD`;
  return `
    ${formatOperandAVariants(`${name}.ctaGroup.kind=${kinds}{.scaleVec}${COLLECTORS}`, rest)}
      .scaleVec = scale_vec::1X scale_vec::2X scale_vec::4X block16 block32
      rule kind=kind::mxf4nvf4 => scaleVec
      rule scaleVec=scale_vec::1X => kind=kind::mxf8f6f4
      rule scaleVec=scale_vec::2X => kind=kind::mxf4*
      rule scaleVec=scale_vec::4X|block16 => kind=kind::mxf4nvf4
      loads scaleA
      loads scaleB
      since 8.7 if kind=kind::mxf4nvf4
      since 8.8 if scaleVec=block*
      since ${SPECIFIC} if scaleVec=scale_vec*`;
}

const SPECIFIC = 'sm_100a sm_103a sm_107a sm_110a';
const BLOCK_KINDS = 'kind::mxf8f6f4|kind::mxf4|kind::mxf4nvf4.block_scale';

function formatWeightStationaryForms(name: string, metadata: string): string {
  const rest = `${metadata}, iDesc, {!}enableD{, zeroColumnMask}`;
  return `
    ${formatOperandAVariants(`${name}.ctaGroup=cta_group::1.kind=${KINDS}{.collector}`, rest)}
      .collector = ${formatCollectorValues('b{0..3}')}`;
}

export const tcgen05Mma: Family = {
  category: 'tensor-core',
  manual: 'tcgen05-mma-instructions',
  common: `${TCGEN05}
    .collectorA = ${formatCollectorValues('a')}
    .collectorB = ${formatCollectorValues('b')}
    d a metadata scaleA scaleB table: tmem b32 exact reg
    aDesc bDesc zeroColumnMask: u64
    iDesc: u32
    disabledLanes: b32[4 * ctaGroup] sized
    enableD: pred
    updates d
    loads a if a
    loads @shared
    loads metadata if metadata
    loads table if table
    effects async proxy=async completion=start:tcgen05
    since sm_100a sm_110a if kind=kind::i8
    since 9.4 sm_107f if kind=kind::ti16 or collectorB`,
  entries: {
    'tcgen05.mma': `
      # Starts to multiply two matrices and add the product to one in tensor memory. @mma
      ${formatUnscaledForms('tcgen05.mma', '')}
      ${formatBlockScaledForms('tcgen05.mma', BLOCK_KINDS, '')}
      # Like tcgen05.mma, with the elements of the second matrix looked up in a table. @mma
      ${formatOperandAVariants(`tcgen05.mma.ctaGroup.kind=kind::f8f6f4.decompress::lut::b${COLLECTORS}`, ', [table], iDesc{, disabledLanes}, {!}enableD')}
        since 9.4 sm_107f
      ${formatBlockScaledForms('tcgen05.mma', 'kind::mxf8f6f4.block_scale.decompress::lut::b', ', [table]')}
        .scaleVec = block32
        since 9.4 sm_107f`,
    'tcgen05.mma.sp': `
      # Like tcgen05.mma, with a sparse first matrix. @mma-sp
      ${formatUnscaledForms('tcgen05.mma^.sp', ', [metadata]')}
      ${formatBlockScaledForms('tcgen05.mma^.sp', BLOCK_KINDS, ', [metadata]')}
        since ${SPECIFIC} if kind=kind::mxf4*`,
    'tcgen05.mma.ws': `
      # Like tcgen05.mma, with the second matrix kept in place for a convolution. @mma-ws
      ${formatWeightStationaryForms('tcgen05.mma.ws', '')}`,
    'tcgen05.mma.ws.sp': `
      # Like tcgen05.mma.ws, with a sparse first matrix. @mma-ws-sp
      ${formatWeightStationaryForms('tcgen05.mma.ws^.sp', ', [metadata]')}`,
  },
};
