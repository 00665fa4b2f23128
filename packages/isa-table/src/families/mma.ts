import { evaluateInteger, isConstant } from '@ptx/ast';
import type { Check, Family } from '../notation/family.ts';
import { formatList } from '../notation/text.ts';
import {
  formatAccumulatorClauses,
  IGNORED_TYPE,
  formatProductTypes,
  SINGLE_BIT,
  WARP_MATRIX_MANUAL,
} from './matrix-clauses.ts';

const FP8 = 'e4m3|e5m2';
const NARROW = `${FP8}|e3m2|e2m3|e2m1`;
const RESULTS = 'shape.m * shape.n * copies / 32';

/** The start of a syntax line, for shapes such as `m16n8k8|m16n8k16`. */
type PrefixFormatter = (shapes: string) => string;

function createPrefixFormatter(name: string): PrefixFormatter {
  return (shapes) => `${name}.sync.aligned.shape=${shapes}.alayout=row.blayout=col`;
}

/** Formats the fragment lengths. A sparse `a` stores half of its elements. */
function formatFragmentClauses(density: 1 | 2): string {
  return `
    let copies = shape=m8n8k4 and atype=f16 ? 4 : 1
    let perRegister = atype=f64 ? 32 : kind=*f8f6f4 ? 128 : 1024 / atype.bits / copies
    let aLength = shape.m * shape.k / perRegister / ${String(density)}
    let bLength = shape.n * shape.k / perRegister
    ${formatFactorClauses('b32', 'sized')}
    ${formatFactorClauses('f16x2', 'strict if atype=f16')}
    ${formatAccumulatorClauses('d', 'dtype', RESULTS, 'sink')}
    ${formatAccumulatorClauses('c', 'ctype', RESULTS)}`;
}

function formatFactorClauses(type: string, rest = ''): string {
  return `a: ${type}[aLength] braces ${rest}\nb: ${type}[bLength] braces ${rest}`;
}

const SAME_ACCUMULATORS = 'rule dtype == ctype "Operands c and d must have the same type"';

function formatNarrowFloatForms(start: string, operands: string): string {
  return `
    ${start}.kind=kind::f8f6f4${formatProductTypes('f16|f32', NARROW)} ${operands};
      ${SAME_ACCUMULATORS}
      since 8.6 sm_100f sm_110f sm_120f
      since 8.7 if dtype=f16
      since 8.7 sm_120f if .e3m2|.e2m3|.e2m1`;
}

/** Formats the block-scaled forms from the syntax prefixes for 4-bit and for wider elements. */
function formatBlockScaledForms(fourBit: string, eightBit: string, operands: string): string {
  const scaled = `${operands}, scaleA, selectorA, scaleB, selectorB;`;
  const fp4 = formatProductTypes('f32', 'e2m1');
  return `
    ${fourBit}.kind=kind::mxf4.block_scale{.scaleVec=scale_vec::2X}${fp4}.stype=ue8m0 ${scaled}
    ${fourBit}.kind=kind::mxf4nvf4.block_scale.scaleVec=scale_vec::2X|scale_vec::4X${fp4}.stype=ue8m0|ue4m3 ${scaled}
    ${eightBit}.kind=kind::mxf8f6f4.block_scale{.scaleVec=scale_vec::1X}${formatProductTypes('f32', NARROW)}.stype=ue8m0 ${scaled}
      ${formatFactorClauses('b32', 'exact strict')}
      scaleA scaleB: b32 sized loose
      selectorA selectorB: u16[2] braces
      rule stype=ue4m3 => scaleVec=scale_vec::4X
      check scaleSelectors
      since 8.7 sm_120f
      since 9.1 if scaleVec=scale_vec::4X and stype=ue8m0`;
}

/** The constants of `{byte, thread}` must point at the scale factors that exist. */
const checkScaleSelectors: Check = ({ slots, operands }) => {
  const fourBit = slots.get('kind') !== 'kind::mxf8f6f4';
  const bytes = slots.get('scaleVec') === 'scale_vec::4X' ? [0] : fourBit ? [0, 2] : [0, 1, 2, 3];
  for (const at of ['selectorA', 'selectorB']) {
    const selector = operands.get(at);
    if (selector?.type !== 'Vector') continue;
    for (const [index, element] of selector.elements.entries()) {
      const allowed = index === 0 ? bytes : at === 'selectorA' ? [0, 1] : [0, 1, 2, 3];
      const value = isConstant(element) ? evaluateInteger(element) : undefined;
      if (value === undefined || allowed.includes(Number(value))) continue;
      const part = index === 0 ? 'byte' : 'thread';
      return { at, message: `The ${part} in ${at} must be ${formatList(allowed.map(String))}` };
    }
  }
  return undefined;
};

const formatDensePrefix = createPrefixFormatter('mma');
const ABC = 'd, a, b, c';

const INTEGER_SHAPES = `
  since 6.5 sm_75
  since 7.0 sm_80 if shape=m16*`;

const SPARSE_OPERANDS = `${ABC}, metadata, selector`;

function formatSparseForms(start: PrefixFormatter): string {
  return `
    ${formatFragmentClauses(2)}
    metadata: b32 sized loose
    selector: u32 const 0..3
    selector: u32 const 0..1 if aLength == 4 and (atype=bf16|tf32 or dtype=f16) or aLength == 2 and atype.integer
    selector: u32 const =0 if aLength == 4 and atype.bits < 16
    since 7.1 sm_80
    ${start('m16n8k16|m16n8k32')}${formatProductTypes('f16|f32', 'f16')} ${SPARSE_OPERANDS};
    ${start('m16n8k16|m16n8k32')}${formatProductTypes('f32', 'bf16')} ${SPARSE_OPERANDS};
    ${start('m16n8k8|m16n8k16')}${formatProductTypes('f32', 'tf32')} ${SPARSE_OPERANDS};
      d: b32[4] sized sink if dtype=f32
      c: b32[4] sized if dtype=f32
      ${SAME_ACCUMULATORS}
    ${start('m16n8k32|m16n8k64')}{.satfinite}${formatProductTypes('s32', 's8|u8')} ${SPARSE_OPERANDS};
    ${start('m16n8k64|m16n8k128')}{.satfinite}${formatProductTypes('s32', 's4|u4')} ${SPARSE_OPERANDS};
      a: b32[aLength] sized loose
      repeat satfinite
    ${start('m16n8k64')}${formatProductTypes('f32', FP8)} ${SPARSE_OPERANDS};
      since 8.4 sm_89`;
}

const formatOrderedPrefix = createPrefixFormatter('mma^.sp::ordered_metadata');

export const mma: Family = {
  category: 'matrix',
  manual: WARP_MATRIX_MANUAL,
  common: `
    order alayout blayout
    ${IGNORED_TYPE}
    never ignoredType and atype=b1|bf16|tf32 "There is one type too many"
    never ignoredType and atype.integer and .sp* "There is one type too many"
    effects convergent result=divergent`,
  checks: { scaleSelectors: checkScaleSelectors },
  entries: {
    mma: `
      # Multiplies two matrices and adds a third, across the warp.
      ${formatFragmentClauses(1)}
      since 6.4 sm_70
      ${formatDensePrefix('m16n8k8|m16n8k16')}${formatProductTypes('f16|f32', 'f16')} ${ABC};
        since 6.5 sm_75
        since 7.0 sm_80 if shape=m16n8k16
        ${SAME_ACCUMULATORS}
      mma.sync.aligned.shape=m8n8k4.alayout=row|col.blayout=row|col${formatProductTypes('f16|f32', 'f16')} ${ABC};
        rule ctype=f32 => dtype=f32
      ${formatDensePrefix('m16n8k8|m16n8k16')}${formatProductTypes('f32', 'bf16')} ${ABC};
      ${formatDensePrefix('m16n8k4|m16n8k8')}${formatProductTypes('f32', 'tf32')} ${ABC};
        ${formatFactorClauses('b32', 'exact strict')}
        since 7.0 sm_80
      ${formatDensePrefix('m8n8k4|m16n8k4|m16n8k8|m16n8k16')}{.rnd=rn|rz|rm|rp}${formatProductTypes('f64', 'f64')} ${ABC};
        ${formatFactorClauses('f64')}
        c: f64[shape.m / 4]
        d: f64[shape.m / 4] sink
        since 7.0 sm_80
        since 7.8 sm_90 if shape=m16*
      ${formatDensePrefix('m8n8k16|m16n8k16|m16n8k32')}{.satfinite}${formatProductTypes('s32', 's8|u8')} ${ABC};
      ${formatDensePrefix('m8n8k32|m16n8k32|m16n8k64')}{.satfinite}${formatProductTypes('s32', 's4|u4')} ${ABC};
        repeat satfinite
        ${formatFactorClauses('s32', 'if shape=m8n8k16')}
        undocumented .op = and or xor
        undocumented popc
        order op popc
        rule op => atype=s4|u4 and !satfinite
        rule popc => op
        ${INTEGER_SHAPES}
      ${formatDensePrefix('m8n8k128|m16n8k128|m16n8k256')}${formatProductTypes('s32', 'b1')}.op.popc ${ABC};
        ${SINGLE_BIT}
        ${INTEGER_SHAPES}
        since 7.0
      ${formatNarrowFloatForms(formatDensePrefix('m16n8k32'), ABC)}
      ${formatDensePrefix('m16n8k16|m16n8k32')}${formatProductTypes('f16|f32', FP8)} ${ABC};
        undocumented .kind = kind::f8f6f4 kind::mxf8f6f4 kind::mxf4 kind::mxf4nvf4
        ${SAME_ACCUMULATORS}
        since 8.4 sm_89
        since 8.7 if shape=m16n8k16 or dtype=f16
        since 8.6 sm_100f sm_110f sm_120f if kind
      # Multiplies two matrices, scaled block by block, and adds a third, across the warp.
      ${formatBlockScaledForms(formatDensePrefix('m16n8k64'), formatDensePrefix('m16n8k32'), ABC)}`,
    'mma.sp': `
      # Like mma, with a sparse first matrix. @sparse-mma
      ${formatSparseForms(createPrefixFormatter('mma^.sp'))}`,
    'mma.sp::ordered_metadata': `
      # Like mma, with a sparse first matrix whose indices are in order. @sparse-mma
      since 8.5
      ${formatSparseForms(formatOrderedPrefix)}
      ${formatNarrowFloatForms(formatOrderedPrefix('m16n8k64'), SPARSE_OPERANDS)}
        since sm_120f if dtype=f16
      ${formatOrderedPrefix('m16n8k64')}${formatProductTypes('f16', FP8)} ${SPARSE_OPERANDS};
        since 8.7 sm_120f
      ${formatBlockScaledForms(formatOrderedPrefix('m16n8k128'), formatOrderedPrefix('m16n8k64'), SPARSE_OPERANDS)}
        since sm_120a sm_121a if kind=kind::mxf4*`,
  },
};
