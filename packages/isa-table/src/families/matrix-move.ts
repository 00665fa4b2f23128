import type { Family } from '../notation/family.ts';
import { IGNORED_LAYOUT, WARP_MATRIX_MANUAL } from './matrix-clauses.ts';
import { BLACKWELL } from './memory-clauses.ts';

const TRANSFER = `
  .num = x1 x2 x4
  .space = shared shared::cta
  let laneCount = num * (shape=m16n16 ? 16 : 8)
  effects collectiveAccess
  p: space
  p: b32|b64 if !space
  since 7.8 if space=shared::cta
  since 8.6 ${BLACKWELL} if .b8|.b8x16`;

const FORMATS = '.dstFormat=b8x16.srcFormat=b6x16_p32|b4x16_p64';

export const matrixMove: Family = {
  category: 'matrix',
  manual: WARP_MATRIX_MANUAL,
  common: `
    ${IGNORED_LAYOUT}
    effects convergent result=divergent`,
  entries: {
    ldmatrix: `
      # Loads one, two or four small matrices from shared memory, across the warp.
      ${TRANSFER}
      let length = shape=m16n16 ? 2 * num : 1 * num
      r: b32[length] braces sized out sink
      loads p type=s8 ? 8 : 16
      since 6.5 sm_75
      ldmatrix.sync.aligned.shape=m8n8.num{.trans}{.space}.b16 r, [p];
      ldmatrix.sync.aligned.shape=m16n16.num=x1|x2.trans{.space}.b8 r, [p];
      ldmatrix.sync.aligned.shape=m16n16.num=x1|x2.trans{.space}${FORMATS} r, [p];
      ldmatrix.sync.aligned.shape=m8n16.num{.space}${FORMATS} r, [p];
      # Loads matrices of 4-bit integers from shared memory, and widens them to bytes.
      ldmatrix.sync.aligned.shape=m8n16.num{.space}.s8.srcFormat=s4 r, [p];
        since 9.4 sm_90a ${BLACKWELL}`,
    stmatrix: `
      # Stores one, two or four small matrices to shared memory, across the warp.
      stmatrix.sync.aligned.shape=m8n8.num{.trans}{.space}.b16 [p], r;
      stmatrix.sync.aligned.shape=m16n8.num.trans{.space}.b8 [p], r;
        ${TRANSFER}
        r: b32[num] braces sized
        stores p 16
        since 7.8 sm_90`,
    movmatrix: `
      # Transposes a matrix that the warp holds in registers.
      movmatrix.sync.aligned.shape=m8n8.trans.b16 d, a;
        d a: b32 sized
        since 7.8 sm_75`,
  },
};
