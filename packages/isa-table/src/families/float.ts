import type { Family } from '../notation/family.ts';
import { createEntries, ROUNDING } from './arithmetic-clauses.ts';

// Before PTX 1.4 these instructions had no approximation or rounding modifier.
const IMPLICIT = `removed 1.4 "write .approx or a rounding mode"`;

const ROUNDED = `
  since 1.4 if type=f32
  since 2.0 sm_20 if rnd and (type=f32 or rnd!=rn)`;

export const float: Family = {
  category: 'float',
  manual: 'floating-point-instructions',
  common: `
    ${ROUNDING}
    .type = f32 f64
    since 1.4 if ftz
    since 8.6 sm_100 if type=f32x2`,
  entries: {
    testp: `
      # Tests what class a float is in.
      p: pred out
      since 2.0 sm_20
      effects compare
      testp.op.type p, a;
        .op = finite infinite number notanumber normal subnormal
      testp.type p, a;
        undocumented`,
    copysign: `
      # Returns b with the sign of a.
      copysign.type d, a, b;
        since 2.0 sm_20`,
    ...createEntries(
      {
        add: 'Adds two floats.',
        sub: 'Subtracts a float from another.',
        mul: 'Multiplies two floats.',
      },
      (name) => `
      ${name}{.rnd}{.ftz}{.sat}.f32 d, a, b;
      ${name}{.rnd}{.ftz}.f32x2 d, a, b;
      ${name}{.rnd}.f64 d, a, b;
        since sm_20 if rnd=rm|rp and type=f32
        since sm_13 if rnd=rm|rp and type=f64`,
    ),
    fma: `
      # Multiplies and adds floats, with one rounding.
      fma.rnd{.ftz}{.sat}.f32 d, a, b, c;
        since 2.0 sm_20
      fma.rnd{.ftz}.f32x2 d, a, b, c;
      fma.rnd.f64 d, a, b, c;
        since sm_13 if rnd=rm|rp and type=f64
        since 1.4`,
    mad: `
      # Multiplies and adds floats; the same as fma from sm_20 on.
      mad{.rnd}{.ftz}{.sat}.f32 d, a, b, c;
        since sm_20 if rnd
        removed 3.2 sm_20 if !rnd "write a rounding mode, such as .rn"
      mad{.rnd}.f64 d, a, b, c;
        since sm_13 if rnd=rm|rp
        removed 1.4 if !rnd "write a rounding mode, such as .rn"`,
    div: `
      # Divides a float by another, approximately or with IEEE rounding.
      div.approx{.ftz}.f32 d, a, b;
      div.full^{.ftz}.f32 d, a, b;
      div.rnd{.ftz}.f32 d, a, b;
      div.rnd.f64 d, a, b;
        ${ROUNDED}
      div.type d, a, b;
        ${IMPLICIT}`,
    ...createEntries(
      { abs: 'Returns the absolute value of a float.', neg: 'Negates a float.' },
      (name) => `
      ${name}{.ftz}.f32 d, a;
      ${name}.f64 d, a;`,
    ),
    ...createEntries(
      {
        min: 'Returns the least of two or three floats.',
        max: 'Returns the greatest of two or three floats.',
      },
      (name) => `
      ${name}{.ftz}{.NaN}{.xorsign}{.abs}.f32 d, a, b{, c};
        rule xorsign => abs and !c
        rule abs => xorsign or c
        since 7.0 sm_80 if nan
        since 7.2 sm_86 if xorsign
        since 8.8 sm_100 if c
      ${name}.f64 d, a, b;`,
    ),
    rcp: `
      # Returns the reciprocal of a float.
      rcp.approx{.ftz}.f32 d, a;
      rcp.rnd{.ftz}.f32 d, a;
      rcp.rnd.f64 d, a;
        ${ROUNDED}
        since 1.4
      rcp.rnd.ftz.f64 d, a;
        undocumented
        ${ROUNDED}
      rcp.f32 d, a;
        ${IMPLICIT}
      # Returns an approximate reciprocal of a double. @rcp-approx-ftz-f64
      rcp.approx.ftz.f64 d, a;
        since 2.1 sm_20`,
    sqrt: `
      # Returns the square root of a float.
      sqrt.approx{.ftz}.f32 d, a;
      sqrt.rnd{.ftz}.f32 d, a;
      sqrt.rnd.f64 d, a;
        ${ROUNDED}
      sqrt.type d, a;
        ${IMPLICIT}`,
    rsqrt: `
      # Approximates the reciprocal of a square root.
      rsqrt.approx{.ftz}.type d, a;
        since 1.4
        since 4.0 sm_20 if ftz and type=f64
      rsqrt.type d, a;
        removed 1.4 "write .approx"`,
    ...createEntries(
      {
        sin: 'Approximates the sine.',
        cos: 'Approximates the cosine.',
        lg2: 'Approximates the logarithm to base 2.',
        ex2: 'Approximates a power of 2.',
      },
      (name) => `
      ${name}.approx${name === 'sin' || name === 'cos' ? '{.unit=2pi}' : ''}{.ftz}.f32 d, a;
        rule unit => ftz
        since 1.4
        since 9.5 if unit
      ${name}.f32 d, a;
        removed 1.4 "write .approx"`,
    ),
    tanh: `
      # Approximates the hyperbolic tangent.
      tanh.approx.f32 d, a;
        since 7.0 sm_75`,
  },
};
