import type { Family } from '../notation/family.ts';
import { createEntries } from './arithmetic-clauses.ts';

export const half: Family = {
  category: 'half',
  manual: 'half-precision-floating-point-instructions',
  common: '.type = f16 f16x2 bf16 bf16x2',
  entries: {
    ...createEntries(
      {
        add: 'Adds half-precision floats.',
        sub: 'Subtracts half-precision floats.',
        mul: 'Multiplies half-precision floats.',
      },
      (name) => `
      ${name}{.rnd=rn}{.ftz}{.sat}.type=f16|f16x2 d, a, b;
        since 4.2 sm_53
      ${name}{.rnd=rn}.type=bf16|bf16x2 d, a, b;
        since 7.8 sm_90`,
    ),
    fma: `
      # Multiplies and adds half-precision floats, with one rounding.
      since 7.0 sm_80 if relu
      since 8.1 sm_90 if oob
      fma.rnd=rn{.oob}{.ftz}{.sat}{.relu}.type=f16|f16x2 d, a, b, c;
        never sat and relu
        never oob and ftz
        since 4.2 sm_53
      fma.rnd=rn{.oob}{.relu}.type=bf16|bf16x2 d, a, b, c;
        since 7.0 sm_80
      fma.rnd=rz|rm|rp{.oob}{.relu}.type=bf16|bf16x2 d, a, b, c;
        undocumented
        since 7.0 sm_80`,
    ...createEntries(
      {
        neg: 'Negates a half-precision float.',
        abs: 'Returns the absolute value of a half-precision float.',
      },
      (name) => `
      ${name}{.ftz}.type=f16|f16x2 d, a;
        since ${name === 'neg' ? '6.0' : '6.5'} sm_53
      ${name}.type=bf16|bf16x2 d, a;
        since 7.0 sm_80`,
    ),
    ...createEntries(
      {
        min: 'Returns the lesser of two half-precision floats.',
        max: 'Returns the greater of two half-precision floats.',
      },
      (name) => `
      ${name}{.ftz}{.NaN}{.xorsign}{.abs}.type d, a, b;
        rule ftz => type=f16*
        xorsign iff abs
        since 7.0 sm_80
        since 7.2 sm_86 if xorsign`,
    ),
    tanh: `
      # Approximates the hyperbolic tangent in half precision.
      tanh.approx.type d, a;
        since 7.0 sm_75
        since 7.8 sm_90 if type=bf16*`,
    ex2: `
      # Approximates a power of 2 in half precision.
      ex2.approx.type=f16|f16x2 d, a;
        since 7.0 sm_75
      ex2.approx.ftz.type=bf16|bf16x2 d, a;
        since 7.8 sm_90`,
  },
};
