import type { Family } from '../notation/family.ts';
import { createEntries, INTEGERS } from './arithmetic-clauses.ts';

export const logic: Family = {
  category: 'logic',
  manual: 'logic-and-shift-instructions',
  common: '.type = pred b16 b32 b64',
  entries: {
    ...createEntries(
      {
        and: 'Returns the bits that are set in both operands.',
        or: 'Returns the bits that are set in either operand.',
        xor: 'Returns the bits in which the operands differ.',
      },
      (name) => `${name}.type d, a, b;`,
    ),
    not: `
      # Inverts every bit.
      not.type d, a;`,
    cnot: `
      # Returns 1 for zero, and 0 for anything else.
      cnot.type=b16|b32|b64 d, a;`,
    lop3: `
      # Applies any bitwise function of three inputs, given by its truth table.
      immLut: u32 const
      d: type sink
      since 4.3 sm_50
      lop3.b32 d, a, b, c, immLut;
      lop3.boolOp=or|and.b32 d|p, a, b, c, immLut, q;
        q: pred
        since 8.2 sm_70 if boolOp`,
    shf: `
      # Shifts two joined registers, and keeps the high or low 32 bits.
      shf.direction=l|r^.mode=clamp|wrap.b32 d, a, b, c;
        c: u32
        since 3.1 sm_32`,
    shl: `
      # Shifts left, and fills with zeros.
      shl.type=b16|b32|b64 d, a, b;
        b: u32`,
    shr: `
      # Shifts right, and fills with zeros, or with the sign for a signed type.
      shr.type d, a, b;
        .type = b16 b32 b64 ${INTEGERS}
        b: u32`,
  },
};
