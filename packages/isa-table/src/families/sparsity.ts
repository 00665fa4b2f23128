import type { Family } from '../notation/family.ts';
import { DATA_MOVEMENT_MANUAL } from './memory-clauses.ts';

/** Formats a vector of as many 32-bit registers as `bits` requires. */
function formatRegisterVector(bits: string): string {
  return `b32[${bits} < 32 ? 1 : ${bits} / 32] braces`;
}

export const sparsity: Family = {
  category: 'data-movement',
  manual: DATA_MOVEMENT_MANUAL,
  common: `
    .type = b8 b16
    .indexSize = b2 b4
    .num = x1 x2 x4 x8 x16 x32 x64
    since 9.4 sm_107a`,
  entries: {
    spcompress: `
      # Keeps two of each four elements of a vector, and notes which.
      spcompress.type.indexSize.factor=sp::2:4.num metadata, compressed, data, descriptor;
        metadata: ${formatRegisterVector('32 * num * indexSize / type.bits')} out
        compressed: b32[num] braces out
        data: b32[2 * num] braces
        descriptor: b32`,
    spdecompress: `
      # Spreads the elements of a sparse vector over a dense one.
      spdecompress.type.indexSize.factor.num data, metadata, compressed;
        .factor = sp::1:2 sp::1:4 sp::1:8 sp::1:16 sp::2:4 sp::2:8 sp::2:16 sp::4:8 sp::4:16
        let group = factor=*:2 ? 2 : factor=*:4 ? 4 : factor=*:8 ? 8 : 16
        let bits = group * type.bits * num
        data: b32[bits / 32] braces out
        metadata: ${formatRegisterVector('factor * indexSize * num')}
        compressed: ${formatRegisterVector('factor * type.bits * num')}
        rule factor=sp::4:* => type=b8
        rule indexSize=b2 => factor=*:2|*:4
        rule bits >= 32 and bits <= 4096 "The dense vector must fill 1 to 128 registers"`,
  },
};
