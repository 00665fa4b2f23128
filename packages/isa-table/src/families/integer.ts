import type { Family } from '../notation/family.ts';
import { createEntries, INTEGERS } from './arithmetic-clauses.ts';

const PACKED = `
  since 8.0 sm_90 if type=*16x2
  since 9.2 sm_120f if type=*8x4`;

export const integer: Family = {
  category: 'integer',
  manual: 'integer-arithmetic-instructions',
  common: `.type = ${INTEGERS}`,
  entries: {
    add: `
      # Adds two integers.
      add{.sat}.type d, a, b;
        .type = ${INTEGERS} u16x2 s16x2 u8x4 s8x4
        rule sat => type=u32|s32|*x*
        ${PACKED}
        since 9.2 sm_120f if sat and type=u32|*16x2`,
    sub: `
      # Subtracts an integer from another.
      sub{.sat}.type d, a, b;
        .type = ${INTEGERS} u8x4 s8x4
        rule sat => type=s32|*x4
        ${PACKED}
      sub.type=u16x2|s16x2 d, a, b;
        undocumented`,
    mul: `
      # Multiplies integers, and keeps the high half, the low half or all of the product.
      mul.mode^.type d, a, b;
        .mode = hi lo wide
        d: type*2 if mode=wide
        never mode=wide and type=*64`,
    mad: `
      # Multiplies integers, and adds a third to half or all of the product.
      mad.mode^{.sat}.type d, a, b, c;
        .mode = hi lo wide
        d c: type*2 if mode=wide
        never mode=wide and type=*64
        rule sat => mode=hi and type=s32`,
    clmad: `
      # Multiplies without carries, and adds c by exclusive or.
      clmad.mode=hi|lo^.u64 d, a, b, c;
        since 9.3 sm_80`,
    mul24: `
      # Multiplies 24-bit integers, and keeps the high or low 32 bits.
      mul24.mode=hi|lo^.type=u32|s32 d, a, b;`,
    mad24: `
      # Multiplies 24-bit integers, and adds a third to the high or low 32 bits.
      mad24.mode=hi|lo^{.sat}.type=u32|s32 d, a, b, c;
        rule sat => mode=hi and type=s32`,
    sad: `
      # Adds the absolute difference of two integers to a third.
      sad.type d, a, b, c;`,
    div: `
      # Divides an integer by another.
      div.type d, a, b;`,
    rem: `
      # Returns the remainder of an integer division.
      rem.type d, a, b;`,
    abs: `
      # Returns the absolute value of an integer.
      abs.type=s16|s32|s64 d, a;`,
    neg: `
      # Negates an integer.
      neg.type=s16|s32|s64|s8x4 d, a;
        ${PACKED}
      neg.type=u16x2|s16x2 d, a;
        undocumented`,
    ...createEntries(
      { min: 'Returns the lesser of two integers.', max: 'Returns the greater of two integers.' },
      (name) => `
      ${name}{.relu}.type d, a, b;
        .type = ${INTEGERS} u16x2 s16x2 u8x4 s8x4
        rule relu => type=s32|s16x2|s8x4
        ${PACKED}
        since 8.0 sm_90 if relu`,
    ),
    ...createEntries(
      { popc: 'Counts the bits that are set.', clz: 'Counts the leading zero bits.' },
      (name) => `
      ${name}.type=b32|b64 d, a;
        d: u32
        since 2.0 sm_20`,
    ),
    bfind: `
      # Finds the highest bit that is no sign bit.
      bfind{.shiftamt}.type=u32|u64|s32|s64 d, a;
        repeat shiftamt
        d: u32
        since 2.0 sm_20`,
    fns: `
      # Finds the nth set bit, counting from a given one.
      fns.b32 d, mask, base, offset;
        since 6.0 sm_30`,
    brev: `
      # Reverses the order of the bits.
      brev.type=b32|b64 d, a;
        since 2.0 sm_20`,
    bfe: `
      # Extracts c bits from bit b on, and extends them by zero or sign.
      bfe.type=u32|u64|s32|s64 d, a, b, c;
        b c: u32 0..255
        since 2.0 sm_20`,
    bfi: `
      # Puts the low d bits of a into b, from bit c on.
      bfi.type=b32|b64 f, a, b, c, d;
        f: out
        c d: u32 in 0..255
        since 2.0 sm_20`,
    szext: `
      # Extends the low b bits by zero or sign.
      szext.mode=clamp|wrap.type=u32|s32 d, a, b;
        b: u32
        since 7.6 sm_70`,
    bmsk: `
      # Creates a mask of b bits, from bit a on.
      bmsk.mode=clamp|wrap.b32 d, a, b;
        d a b: u32
        since 7.6 sm_70`,
    dp4a: `
      # Adds the dot product of four pairs of bytes to an integer.
      dp4a.atype=u32|s32.btype=u32|s32 d, a, b, c;
        d c: u32
        a: atype
        b: btype
        since 5.0 sm_61`,
    dp2a: `
      # Adds the dot product of two 16-bit values and two bytes to an integer.
      dp2a.mode=lo|hi^.atype=u32|s32.btype=u32|s32 d, a, b, c;
        d c: u32
        a: atype
        b: btype
        since 5.0 sm_61`,
  },
};
