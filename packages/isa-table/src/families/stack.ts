import type { Family } from '../notation/family.ts';

const POWERS_OF_TWO = Array.from({ length: 24 }, (_, power) => 2 ** power).join('|');

export const stack: Family = {
  category: 'stack',
  manual: 'stack-manipulation-instructions',
  common: `
    .type = u32 u64
    effects sideEffects result=divergent
    since 7.3 sm_52`,
  entries: {
    stacksave: `
      # Reads the stack pointer.
      stacksave.type d;`,
    stackrestore: `
      # Sets the stack pointer to a value that stacksave gave.
      stackrestore.type a;
        a: type reg`,
    alloca: `
      # Reserves local memory in the function's stack frame.
      alloca.type d, size{, align};
        effects allocatesStack
        align: u32 const =${POWERS_OF_TWO}`,
  },
};
