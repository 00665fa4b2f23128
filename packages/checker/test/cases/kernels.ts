import type { Cases } from '../source.ts';

export default {
  valid: [
    '[9.0 sm_100a] .func f() { tcgen05.relinquish_alloc_permit.cta_group::1.sync.aligned; } .entry j() { call f; } .entry k() { tcgen05.relinquish_alloc_permit.cta_group::2.sync.aligned; }',
    'KERNEL { mad.lo .s32 r, r, r, r; ld .global .u32 r, [d]; }',
    '.func f() { .func f(); }',
  ],
  invalid: [
    [
      'KERNEL { «mad .lo».s32 r, r, r, r; }',
      'split-name: `mad.lo` is one name, so nothing may stand between its parts',
    ],
    [
      'KERNEL { mul.lo.s32 r, r, r; @p «mul /* low */ .lo».s32 r, r, r; }',
      'split-name: `mul.lo` is one name, so nothing may stand between its parts',
    ],
  ],
} satisfies Cases;
