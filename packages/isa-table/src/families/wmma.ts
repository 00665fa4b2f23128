import type { Family } from '../notation/family.ts';
import {
  formatAccumulatorClauses,
  IGNORED_TYPE,
  formatProductTypes,
  SINGLE_BIT,
  WARP_MATRIX_MANUAL,
} from './matrix-clauses.ts';

const SHAPES = 'm16n16k16|m8n32k16|m32n8k16';
const RESULTS = 'shape.m * shape.n / 32';

/** Formats the register count of matrix a or b. It is 8 for `.f16`, regardless of the shape. */
function formatFactorLength(rows: string, type: string): string {
  return `${type}=f64 ? 1 : ${type}=f16 ? 8 : ${rows} * shape.k * ${type}.bits / 1024`;
}

/** The lines of `wmma.load.c` or `wmma.store.d`. */
function formatAccumulatorForms(name: string, operands: string, traits: string): string {
  const formatLine = (shape: string, type: string): string =>
    `${name}^.sync{.aligned}.layout.shape=${shape}{.space}.type=${type} ${operands}{, stride};`;
  return `
    ${formatLine(SHAPES, 'f16|f32|s32')}
    ${formatLine('m16n16k8', 'f32')}
    ${formatLine('m8n8k4', 'f64')}
    ${formatLine('m8n8k32|m8n8k128', 's32|f32')}
      ${formatAccumulatorClauses('r', 'type', RESULTS, traits)}
      ${IGNORED_TYPE}
      never ignoredType and shape!=m8n8k32|m8n8k128 "There is one type too many"`;
}

const TRANSFER = `
  .layout = row col
  .space = global shared shared::cta
  p: space b32|b64
  stride: u32
  since 7.8 if space=shared::cta`;

const LOAD = 'wmma.load.fragment=a|b^.sync{.aligned}.layout';
const LOADED = 'r, [p]{, stride};';

const MMA = 'wmma.mma.sync{.aligned}.alayout.blayout';
const ROW_COL = '.sync{.aligned}.alayout=row.blayout=col';

export const wmma: Family = {
  category: 'matrix',
  manual: WARP_MATRIX_MANUAL,
  common: `
    effects convergent aligned collectiveAccess result=divergent
    since 6.0 sm_70
    since 6.1 if shape=m8n32k16|m32n8k16
    since 6.3 if aligned
    since 6.3 sm_72 if .s8|.u8|.s32
    since 6.3 sm_75 if shape=m8n8k32|m8n8k128
    since 7.0 sm_80 if .bf16|.f64|.m16n16k8
    removed 6.3 if !aligned "add .aligned"`,
  entries: {
    'wmma.load': `
      ${TRANSFER}
      loads p
      # Loads the warp's fragments of a factor. @wmma-ld
      ${LOAD}.shape=${SHAPES}{.space}.type=f16|bf16|s8|u8 ${LOADED}
      ${LOAD}.shape=m16n16k8{.space}.tf32 ${LOADED}
      ${LOAD}.shape=m8n8k4{.space}.f64 ${LOADED}
      ${LOAD}.shape=m8n8k32{.space}.type=s4|u4 ${LOADED}
      ${LOAD}.shape=m8n8k128{.space}.b1 ${LOADED}
        let length = ${formatFactorLength('(fragment=a ? shape.m : shape.n)', 'type')}
        r: b32[length] braces sized out sink
        r: s32[length] braces out sink if type=s8|u8
        r: b32[length] exact strict out sink if type=bf16|tf32
        r: f16x2[length] strict out sink if type=f16
        r: f64[1] braces out sink if type=f64
        rule type=s4|u4|b1 and fragment=a => layout=row
        rule type=s4|u4|b1 and fragment=b => layout=col
      # Loads the warp's fragments of an accumulator. @wmma-ld
      ${formatAccumulatorForms('wmma.load.fragment=c', 'r, [p]', 'out sink')}`,
    'wmma.store': `
      # Stores the warp's fragments of an accumulator. @wmma-st
      ${TRANSFER}
      stores p
      ${formatAccumulatorForms('wmma.store.fragment=d', '[p], r', 'in')}`,
    'wmma.mma': `
      # Multiplies two matrices and adds a third, across the warp.
      .alayout = row col
      .blayout = row col
      order alayout blayout
      repeat satfinite
      let aLength = ${formatFactorLength('shape.m', 'atype')}
      let bLength = ${formatFactorLength('shape.n', 'btype')}
      a: b32[aLength] exact strict
      b: b32[bLength] exact strict
      ${formatAccumulatorClauses('d', 'dtype', RESULTS, 'sink')}
      ${formatAccumulatorClauses('c', 'ctype', RESULTS)}
      ${MMA}.shape=${SHAPES}.dtype=f16|f32.ctype=f16|f32{.satfinite} d, a, b, c;
        a b: f16x2[8] strict
        deprecated 6.4 if satfinite
        removed 6.5 if satfinite
      ${MMA}.shape=${SHAPES}${formatProductTypes('f32', 'bf16')} d, a, b, c;
      ${MMA}.shape=m16n16k8${formatProductTypes('f32', 'tf32')} d, a, b, c;
        since 7.0 sm_80
      ${MMA}.shape=m8n8k4{.rnd=rn|rz|rm|rp}${formatProductTypes('f64', 'f64')} d, a, b, c;
        a b: f64[1] braces
        c: f64[2]
        d: f64[2] sink
      ${MMA}.shape=${SHAPES}${formatProductTypes('s32', 's8|u8')}{.satfinite} d, a, b, c;
      wmma.mma${ROW_COL}.shape=m8n8k32${formatProductTypes('s32', 's4|u4')}{.satfinite} d, a, b, c;
      wmma.mma.op.popc${ROW_COL}.shape=m8n8k128${formatProductTypes('s32', 'b1')} d, a, b, c;
        ${SINGLE_BIT}
        a: s32[aLength] braces
        b: s32[bLength] braces
        rule atype == btype "Both factors must have the same type"`,
  },
};
