import { createKernel, createKernelModule, type EntriesByCategory } from './explanation.ts';

export function createInstructionEntries(): EntriesByCategory {
  return {
    Instructions: {
      'unknown-instruction': {
        cause:
          'No instruction has this opcode. It is misspelled, in upper case, or a SASS or CUDA name.',
        solution:
          'Use the opcode that the message suggests. `ptxkit explain` lists all instructions.',
        example: createKernelModule('-load.global.u32 %r0, [%rd0];', '+ld.global.u32 %r0, [%rd0];'),
      },
      'split-name': {
        cause:
          'Whitespace or a comment is inside a name that ptxas reads as one token, such as `mad.lo`.',
        solution: 'Remove the whitespace; the diagnostic has a fix that does so.',
        example: createKernelModule(
          '-mad .lo.s32 %r0, %r1, %r2, %r3;',
          '+mad.lo.s32 %r0, %r1, %r2, %r3;',
        ),
      },
      'unknown-modifier': {
        cause: 'No form of the opcode has this modifier, and it is not a type.',
        solution: 'Correct the spelling. `ptxkit explain` with the opcode lists its modifiers.',
        example: createKernelModule('-ld.gloabl.u32 %r0, [%rd0];', '+ld.global.u32 %r0, [%rd0];'),
      },
      'illegal-modifier': {
        cause:
          'A type, or a modifier of another form of the opcode, is not valid on this instruction.',
        solution:
          'Use one that the message lists. Logic instructions take bit types, and arithmetic takes signed, unsigned or float types.',
        example: createKernelModule('-and.u32 %r0, %r1, 255;', '+and.b32 %r0, %r1, 255;'),
      },
      'missing-modifier': {
        cause:
          'A required modifier or type is missing. PTX has no default for the half of an integer product, the rounding of most conversions, or the scope of `.relaxed`.',
        solution:
          'Add one of the modifiers that the message lists. `.lo` is the multiplication of C.',
        example: createKernelModule('-mul.s32 %r0, %r1, %r2;', '+mul.lo.s32 %r0, %r1, %r2;'),
      },
      'conflicting-modifiers': {
        cause: 'Two modifiers exclude each other, or one is repeated.',
        solution: 'Remove one, or use a type that supports both.',
        example: createKernelModule('-add.rn.rz.f32 %f0, %f1, %f2;', '+add.rz.f32 %f0, %f1, %f2;'),
      },
      'modifier-order': {
        cause:
          'A modifier is at a position that ptxas does not accept. The order of most modifiers is free, but not that of name parts, types, layouts and state spaces.',
        solution: 'Use the order that `ptxkit explain` shows.',
        example: createKernelModule(
          '-mad.cc.lo.u32 %r0, %r1, %r2, %r3;',
          '+mad.lo.cc.u32 %r0, %r1, %r2, %r3;',
        ),
      },
      'operand-count': {
        cause: 'The instruction has too many or too few operands for its modifiers.',
        solution:
          'Use the operands that `ptxkit explain` shows. The destination is always separate from the sources.',
        example: createKernelModule('-add.s32 %r0, 1;', '+add.s32 %r0, %r0, 1;'),
      },
      'operand-kind': {
        cause:
          'An operand is of the wrong kind: a constant as a destination, a register without brackets as an address, or a memory variable as a value.',
        solution:
          'Enclose an address in brackets. Load a variable with `ld` before computing with it.',
        example: createKernelModule('-ld.global.u32 %r0, %rd0;', '+ld.global.u32 %r0, [%rd0];'),
      },
      'operand-type': {
        cause:
          'A register or constant has the wrong type or size, or a guard is not a predicate. A bit type matches every type of its size, signed matches unsigned, and only `ld`, `st` and `cvt` accept wider registers.',
        solution:
          'Convert the value with `cvt`, or change the type of the instruction. In inline asm, check the constraint letter: `r` is 32 bits and `l` is 64.',
        example: createKernelModule(
          '-add.s64 %rd0, %rd0, %r0;',
          '+cvt.s64.s32 %rd1, %r0;',
          '+add.s64 %rd0, %rd0, %rd1;',
        ),
      },
      'operand-value': {
        cause: 'A constant is outside the range of the operand, overflows, or divides by zero.',
        solution: 'Use a value that the message lists.',
        example: createKernelModule('-bar.sync 16;', '+bar.sync 15;'),
      },
      'operand-selector': {
        cause:
          'The suffix of an operand is not a component of a vector, or not a selector that the operand accepts.',
        solution: 'Use `.x`, `.y`, `.z` or `.w`, and only on a vector. Split a scalar with `mov`.',
        example: createKernelModule('-mov.b16 %rs0, %r0.x;', '+mov.b32 {%rs0, %rs1}, %r0;'),
      },
      'operand-constraint': {
        cause: 'An operand violates a rule that relates it to a modifier or to another operand.',
        solution: 'Add the modifier that the message names, or remove the operand.',
        example: createKernelModule(
          '-ld.global.u32 %r0, [%rd0], %rd1;',
          '+ld.global.L2::cache_hint.u32 %r0, [%rd0], %rd1;',
        ),
      },
      'vector-length': {
        cause: 'A vector has the wrong number of elements, or is used where a scalar is required.',
        solution:
          'Match the number of elements to `.v2` or `.v4`, or to the fragment size of the matrix shape.',
        example: createKernelModule(
          '-ld.global.v4.u32 {%r0, %r1}, [%rd0];',
          '+ld.global.v2.u32 {%r0, %r1}, [%rd0];',
        ),
      },
      'state-space': {
        cause:
          'The variable is in a different state space than the one that the instruction addresses.',
        solution:
          'Use the state space of the variable on the instruction, or convert its address with `cvta`.',
        example: createKernelModule(
          '.shared .u32 total;',
          '-ld.global.u32 %r0, [total];',
          '+ld.shared.u32 %r0, [total];',
        ),
      },
      'special-register': {
        cause:
          'A special register is written, is read by an instruction other than `mov` or `cvt`, or requires a directive that the kernel does not have.',
        solution:
          'Copy it to a register with `mov` first. Add any directive that the message names.',
        example: createKernelModule(
          '-add.u32 %r0, %tid.x, 1;',
          '+mov.u32 %r0, %tid.x;',
          '+add.u32 %r0, %r0, 1;',
        ),
      },
      'inconsistent-modifier': {
        cause:
          'A kernel, including the functions that it calls, uses both `.cta_group::1` and `.cta_group::2`.',
        solution: 'Use the same CTA group on all `tcgen05` instructions of the kernel.',
        example: [
          '.version 8.7',
          '.target sm_100a',
          '.address_size 64',
          ...createKernel(
            'tcgen05.dealloc.cta_group::1.sync.aligned.b32 %r0, 32;',
            '-tcgen05.relinquish_alloc_permit.cta_group::2.sync.aligned;',
            '+tcgen05.relinquish_alloc_permit.cta_group::1.sync.aligned;',
          ),
        ],
      },
    },
  };
}
