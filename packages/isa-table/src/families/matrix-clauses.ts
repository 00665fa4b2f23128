// Clauses shared by the matrix families.

import { BLACKWELL_SERVER } from './memory-clauses.ts';

export const WARP_MATRIX_MANUAL = 'warp-level-matrix-instructions';

/** The four types of `d = a * b + c`, each a list such as `f16|f32`. */
export function formatProductTypes(accumulator: string, factor: string): string {
  return `.dtype=${accumulator}.atype=${factor}.btype=${factor}.ctype=${accumulator}`;
}

/** An accumulator fragment contains `elements` values of the type in slot `type`; f16 values are paired. */
export function formatAccumulatorClauses(
  operand: string,
  type: string,
  elements: string,
  traits = '',
): string {
  return `
  ${operand}: ${type}[${elements}] strict ${traits}
  ${operand}: f16x2[${elements} / 2] strict ${traits} if ${type}=f16`;
}

export const SINGLE_BIT = `
  .op = xor and
  order op popc
  since 7.1 sm_80 if op=and and popc`;

/** ptxas stores these types separately, and does not always include them in the type count. */
export const IGNORED_TYPE = `
  undocumented .ignoredType = b1 s4 u4 bf16 tf32
  since sm_75 if ignoredType
  since 7.0 sm_80 if ignoredType=bf16|tf32`;

/** ptxas ignores layout modifiers except on `mma` and `wmma`. */
export const IGNORED_LAYOUT = 'undocumented .layout = row col';

export const TCGEN05 = `
  .ctaGroup = cta_group::1 cta_group::2
  uniform ctaGroup
  since 8.6 ${BLACKWELL_SERVER}`;
