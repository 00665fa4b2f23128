import type { Family } from '../notation/family.ts';
import { BLACKWELL, DATA_MOVEMENT_MANUAL } from './memory-clauses.ts';

const INTEGERS = 'u8 u16 u32 u64 s8 s16 s32 s64';
const FLOATS = 'f16 bf16 f32 f64';
const NARROW = 'e4m3x2 e5m2x2 e2m3x2 e3m2x2 e2m1x2';
const N1 = 'scaled::n1::ue8m0';
const N2 = 'scaled::n2::ue8m0';

// Conversions from or to .bf16 do not accept wider registers.
const SCALAR = `
  d: dtype wider if !.bf16
  a: atype wider if !.bf16
  rule ftz => .f32
  never sat and .bf16
  since 1.4 if ftz
  since 7.0 sm_80 if .bf16
  since 7.1 if atype=bf16
  since 7.8 sm_90 if .bf16 and (!.f32 or ftz and atype=bf16)`;

const FP8 = `
  since 7.8 sm_89
  since 8.1 if sm == 89
  since 8.6 ${BLACKWELL} if .e2m3x2|.e3m2x2|.e2m1x2`;

const S2F6 = 'since 9.1 sm_100a sm_103a sm_107a sm_110a sm_120a sm_121a';

export const convert: Family = {
  category: 'conversion',
  manual: DATA_MOVEMENT_MANUAL,
  entries: {
    cvt: `
      repeat satfinite
      d: dtype
      a b: atype
      a: atype reg if atype=e*|ue*|s2f*
      randomBits: b32 reg exact
      scale: b16 reg exact
      scale: b8 if .${N1}
      rule scale => .${N1}|.${N2}
      rule .${N2} or .${N1} and dtype=ue5m3x2 => scale
      since 9.4 sm_107f if pzo or .${N1}|.ue5m3x2
      since 8.7 sm_100a sm_103a sm_107a if .rs
      # Converts between integer types.
      cvt{.sat}.dtype.atype d, a;
        .dtype = ${INTEGERS}
        .atype = ${INTEGERS}
        d: dtype wider
        a: atype wider sreg
        let fits = dtype.signed == atype.signed ? dtype.bits >= atype.bits : dtype.signed and dtype.bits > atype.bits
        never sat and fits ".sat cannot be used when the destination type can represent every value of the source type"
      # Converts a floating-point number to an integer.
      cvt.rnd{.ftz}{.sat}.dtype.atype d, a;
        .rnd = rni rzi rmi rpi
        .dtype = ${INTEGERS}
        .atype = ${FLOATS}
        ${SCALAR}
      # Converts an integer to a floating-point number.
      cvt.rnd{.ftz}{.sat}.dtype.atype d, a;
        .rnd = rn rz rm rp
        .dtype = ${FLOATS}
        .atype = ${INTEGERS}
        ${SCALAR}
      # Converts between floating-point types, or rounds to a whole number.
      cvt{.rnd}{.ftz}{.sat}.dtype.atype d, a;
        .rnd = rn rz rm rp rni rzi rmi rpi
        .dtype = ${FLOATS}
        .atype = ${FLOATS}
        ${SCALAR}
        d: dtype if ftz and atype=f64 and rnd!=rn
        let narrows = dtype.bits < atype.bits
        rule narrows => rnd=rn|rz|rm|rp "A conversion to a narrower type needs .rn, .rz, .rm or .rp"
        rule rnd=rni|rzi|rmi|rpi => dtype == atype "Rounding to a whole number needs the same type twice"
        rule rnd=rn|rz|rm|rp => narrows or .bf16 and dtype != atype "This conversion is exact and takes no rounding"
      # Converts single precision to half precision, one value or two.
      cvt.rnd=rn|rz{.relu}{.satfinite}{.pzo}.dtype=f16|bf16.atype=f32 d, a;
      cvt.rnd=rn|rz{.relu}{.satfinite}{.pzo}.dtype=f16x2|bf16x2.atype=f32 d, a, b;
      cvt.rnd=rs{.relu}{.satfinite}.dtype=f16x2|bf16x2.atype=f32 d, a, b, randomBits;
        d: dtype wider if dtype=f16*
        a b: atype wider if dtype=f16*
        since 7.0 sm_80 if relu or dtype!=f16
        since 8.1 sm_70 if satfinite
      # Converts single precision to TensorFloat-32.
      cvt.rnd=rna{.satfinite}.dtype=tf32.atype=f32 d, a;
      cvt.rnd=rn|rz{.satfinite}{.relu}{.pzo}.dtype=tf32.atype=f32 d, a;
        never rnd=rna and a.double "With .rna a constant must be a 32-bit float, such as 0f3F800000"
        since 7.0 sm_80
        since 8.1 if satfinite
        since 7.8 sm_90 if rnd!=rna
        since 8.6 sm_100 if satfinite and rnd!=rna
      # Converts two values to a pair of 8-, 6- or 4-bit floats.
      cvt.rnd=rn|rz.satfinite{.relu}{.pzo}{.${N1}}.dtype.atype=f32 d, a, b{, scale};
      cvt.rnd=rn|rz.satfinite{.relu}{.pzo}{.${N1}}.dtype.atype=f16x2|bf16x2 d, a{, scale};
        .dtype = ${NARROW}
        ${FP8}
        since 9.1 ${BLACKWELL} if atype=bf16x2 or atype=f16x2 and dtype=e2*|e3*
        a: b32 sized loose if dtype=e2m1x2 and atype=bf16x2
        since 9.4 sm_107f if rnd=rz
      # Converts a pair of 8-, 6- or 4-bit floats to half precision.
      cvt.rnd=rn{.relu}.dtype=f16x2.atype d, a;
      cvt.rnd=rn{.relu}{.satfinite}{.${N2}}.dtype=bf16x2.atype d, a{, scale};
        .atype = ${NARROW}
        ${FP8}
        since 9.2 ${BLACKWELL} if dtype=bf16x2
      # Converts four values to 8-, 6- or 4-bit floats, with stochastic rounding.
      cvt.rnd=rs{.relu}.satfinite.dtype.atype=f32 d, a, randomBits;
        .dtype = e4m3x4 e5m2x4 e2m3x4 e3m2x4 e2m1x4
        a: f32[4] braces strict
      # Converts a pair of values to or from .ue8m0 scale factors.
      cvt.rnd=rz|rp{.satfinite}.dtype=ue8m0x2.atype=f32 d, a, b;
      cvt.rnd=rz|rp{.satfinite}.dtype=ue8m0x2.atype=bf16x2 d, a;
      cvt.rnd=rn.dtype=bf16x2.atype=ue8m0x2 d, a;
        since 8.6 ${BLACKWELL}
      # Converts a pair of values to or from .ue5m3 scale factors.
      cvt.rnd=rn|rz|rp{.satfinite}{.${N1}}.dtype=ue5m3x2.atype=f32 d, a, b{, scale};
      cvt.rnd=rn|rz|rp{.satfinite}{.${N1}}.dtype=ue5m3x2.atype=f16x2|bf16x2 d, a{, scale};
      cvt.rnd=rn.dtype=f16x2.atype=ue5m3x2 d, a;
      cvt.rnd=rn{.satfinite}{.${N2}}.dtype=bf16x2.atype=ue5m3x2 d, a{, scale};
        never .rp and .${N1}
      # Converts a pair of values to or from the .s2f6 fixed-point type.
      cvt.rnd=rn|rz.satfinite{.relu}{.${N2}}.dtype=s2f6x2.atype=f32 d, a, b{, scale};
      cvt.rnd=rn|rz.satfinite{.relu}{.${N2}}.dtype=s2f6x2.atype=bf16x2 d, a{, scale};
      cvt.rnd=rn{.satfinite}{.relu}{.${N2}}.dtype=bf16x2.atype=s2f6x2 d, a{, scale};
        d: b16 if dtype=s2f6x2
        since 9.4 if rnd=rz
        ${S2F6}`,
    'cvt.pack': `
      # Saturates two integers to a narrower type and packs them.
      cvt.pack.sat.dtype=u16|s16.atype=s32 d, a, b;
      cvt.pack.sat.dtype=u2|s2|u4|s4|u8|s8.atype=s32.ctype=b32 d, a, b, c;
        d a b: atype wider
        c: ctype wider
        since 6.5 sm_72
        since sm_75 if dtype=u2|s2|u4|s4`,
  },
};
