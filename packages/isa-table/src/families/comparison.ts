import type { Family } from '../notation/family.ts';
import { INTEGERS } from './arithmetic-clauses.ts';

const SCALARS = `b16 b32 b64 ${INTEGERS} f32 f64`;

/** The clauses of a comparison whose operands have the type in `slot`. */
const formatComparisonClauses = (slot: string): string => `
  .cmp = eq ne lt le gt ge lo ls hi hs equ neu ltu leu gtu geu num nan
  .boolOp = and or xor
  a b: ${slot}
  c: pred
  c iff boolOp
  rule ${slot}=b16|b32|b64 => cmp=eq|ne
  rule cmp=lo|ls|hi|hs => ${slot}=u*
  rule cmp=*u|num|nan => ${slot}.float
  effects compare`;

const HALF = '@#half-precision-comparison-instructions';

export const comparison: Family = {
  category: 'comparison',
  manual: 'comparison-and-selection-instructions',
  common: `
    .type = ${SCALARS}
    .stype = ${SCALARS}`,
  entries: {
    set: `
      ${formatComparisonClauses('stype')}
      d: dtype
      c: pred reg if .bf16|.bf16x2
      # Compares two values, and returns all ones or 1.0 for true and 0 for false.
      set.cmp{.boolOp}{.ftz}.dtype=u32|s32|f32.stype d, a, b{, {!}c};
        rule ftz => stype=f32
        since 1.4 if ftz
      # Compares two values, with a half-precision source or result. ${HALF}-set
      set.cmp{.boolOp}{.ftz}.dtype=f16|bf16.stype d, a, b{, {!}c};
        .stype = ${SCALARS} f16
        rule ftz => dtype=f16 and stype=f16|f32
        since 4.2 sm_53
        since 7.8 sm_90 if dtype=bf16
      set.cmp{.boolOp}{.ftz}.dtype=u16|s16|u32|s32.stype=f16 d, a, b{, {!}c};
      set.cmp{.boolOp}{.ftz}.dtype=f16x2|u32|s32.stype=f16x2 d, a, b{, {!}c};
        since 4.2 sm_53
        since 6.5 if dtype.integer
      set.cmp{.boolOp}.dtype=u16|s16|u32|s32|bf16.stype=bf16 d, a, b{, {!}c};
      set.cmp{.boolOp}.dtype=bf16x2|u32|s32.stype=bf16x2 d, a, b{, {!}c};
        since 7.8 sm_90
      # Compares packed integers, lane by lane.
      set.cmp.stype=u8x4|s8x4|u16x2|s16x2 d, a, b;
        d a b: b32
        since 9.4 sm_107f`,
    setp: `
      ${formatComparisonClauses('type')}
      p q: pred out sink
      # Compares two values into a predicate; q gets the opposite result.
      setp.cmp{.boolOp}{.ftz}.type p{|q}, a, b{, {!}c};
        rule ftz => type=f32
        since 1.4 if ftz
      # Compares half-precision floats; a packed pair produces two predicates. ${HALF}-setp
      setp.cmp{.boolOp}{.ftz}.type=f16|bf16 p, a, b{, {!}c};
      setp.cmp{.boolOp}{.ftz}.type=f16x2|bf16x2 p{|q}, a, b{, {!}c};
        c: pred reg if type=bf16*
        rule ftz => type=f16*
        since 4.2 sm_53
        since 7.8 sm_90 if type=bf16*`,
    selp: `
      # Selects a when the predicate is true, and b when it is false.
      selp.type d, a, b, c;
        c: pred`,
    slct: `
      # Selects a when c is zero or more, and b when it is less.
      slct{.ftz}.type.ctype=s32|f32 d, a, b, c;
        c: ctype
        rule ftz => ctype=f32
        since 1.4 if ftz`,
  },
};
