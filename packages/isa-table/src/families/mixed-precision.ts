import type { Family } from '../notation/family.ts';
import { createEntries, ROUNDING } from './arithmetic-clauses.ts';

const formatNarrowingForms = (name: string): string => `
  ${name}.rnd=rz.ftz.type=f16x2.atype=f32x2.ctype=f32x2 d, a, c;
  ${name}.rnd=rz.type=bf16x2.atype=f32x2.ctype=f32x2 d, a, c;
    since 9.4 sm_107f`;

export const mixedPrecision: Family = {
  category: 'mixed-precision',
  manual: 'mixed-precision-floating-point-instructions',
  common: `
    ${ROUNDING}
    .atype = f16 bf16
    a b: atype
    b: btype if btype
    c: ctype if ctype`,
  entries: {
    ...createEntries(
      { add: 'Adds floats of two precisions.', sub: 'Subtracts floats of two precisions.' },
      (name) => `
      ${name}{.rnd}{.sat}.f32.atype d, a, c;
        since 8.6 sm_100
      ${name}{.rnd}.f32x2.atype=f16x2|bf16x2.ctype=f32x2 d, a, c;${formatNarrowingForms(name)}`,
    ),
    mul: `
      # Multiplies packed floats of two formats.
      mul.bf16x2.atype=bf16x2.ctype=f16x2 d, a, c;
      mul.f16x2.atype=f16x2.ctype=bf16x2 d, a, c;${formatNarrowingForms('mul')}`,
    fma: `
      # Multiplies and adds floats of two precisions.
      fma.rnd{.sat}.f32.atype d, a, b, c;
        since 8.6 sm_100
      fma.rnd.f32x2.atype=f16x2|bf16x2.btype=f32x2.ctype=f32x2 d, a, b, c;
        since 9.4 sm_107f`,
  },
};

const NARROW = 'e5m2x4 e4m3x4 e3m2x4 e2m3x4 e2m1x4 e2m1p4x4 ue8m0x4';

export const narrowFloat: Family = {
  category: 'mixed-precision',
  manual: 'alternate-floating-point-instructions',
  common: `
    .type = e5m2x4 e4m3x4
    .atype = ${NARROW}
    .btype = ${NARROW}
    a: atype
    b: btype
    since 9.4 sm_100a sm_103a`,
  entries: {
    ...createEntries(
      { add: 'Adds four packed narrow floats.', sub: 'Subtracts four packed narrow floats.' },
      (name) => `${name}{.rnd=rn}{.satfinite}.type.atype d, a, c;`,
    ),
    mul: `
      # Multiplies four packed narrow floats.
      mul{.rnd=rn}{.satfinite}.type.atype.btype d, a, b;`,
    fma: `
      # Multiplies and adds four packed narrow floats.
      fma{.rnd=rn}{.satfinite}.type.atype.btype d, a, b, c;`,
  },
};
