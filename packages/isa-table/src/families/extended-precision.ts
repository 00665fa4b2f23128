import type { Family } from '../notation/family.ts';
import { createEntries } from './arithmetic-clauses.ts';

/** The undocumented forms that ptxas accepts for instructions that read the carry flag. */
const formatUndocumentedForms = (name: string, operands: string): string => `
  ${name}.type=u16|s16 ${operands};
  ${name}.sat.s32 ${operands};
    undocumented`;

export const extendedPrecision: Family = {
  category: 'extended-precision',
  manual: 'extended-precision-arithmetic-instructions',
  common: `
    .type = u32 s32 u64 s64
    .hilo = hi lo
    repeat cc
    since 4.3 sm_20 if type=*64 and .cc`,
  entries: {
    ...createEntries(
      {
        'add.cc': 'Adds, and writes the carry flag.',
        'sub.cc': 'Subtracts, and writes the borrow to the carry flag.',
      },
      (name) => `
      ${name.replace('.', '^.')}.type d, a, b;
        since ${name === 'add.cc' ? '1.2' : '1.3'}
        effects writeCarry`,
    ),
    ...createEntries(
      {
        addc: 'Adds two integers and the carry flag.',
        subc: 'Subtracts, with the carry flag as borrow.',
      },
      (name) => `
      since ${name === 'addc' ? '1.2' : '1.3'}
      effects readCarry
      ${name}{.cc}.type d, a, b;
        effects writeCarry if cc
      ${formatUndocumentedForms(name, 'd, a, b')}`,
    ),
    'mad.cc': `
      # Multiplies, adds a third integer to half of the product, and writes the carry flag.
      mad.hilo^.cc.type d, a, b, c;
        since 3.0 sm_20
        effects writeCarry`,
    madc: `
      # Multiplies, and adds a third integer and the carry flag to half of the product.
      since 3.0 sm_20
      effects readCarry
      madc.hilo^{.cc}.type d, a, b, c;
        effects writeCarry if cc
      ${formatUndocumentedForms('madc.hilo^', 'd, a, b, c')}
        never sat and hilo=lo`,
  },
};
