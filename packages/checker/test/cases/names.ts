import type { Cases } from '../source.ts';

export default {
  valid: [
    'KERNEL { .reg .b32 %r<4>, %r4, %r; mov.b32 %r03, %r4; }',
    'KERNEL { .reg .b32 %r<8>; { .reg .b64 %r<2>; mov.b64 %r1, 1; mov.b32 %r5, 1; } }',
    'KERNEL { { mov.b32 r, 1; .reg .b64 r; mov.b64 r, 1; } }',
    'KERNEL { { bra L; L: } { bra L; L: } { bra M; } M: ret; }',
    'KERNEL { .reg .b32 %tid, add, __proto__, constructor; mov.b32 __proto__, constructor; }',
    '.extern .global .u32 a[]; .visible .global .u32 a[2]; .extern .global .u32 a[2];',
    '.entry j() { .func g(); } KERNEL { call g; } .func g() {}',
    'KERNEL { .reg .b32 %r01; .reg .b32 %r<4>; }',
  ],
  invalid: [
    ['KERNEL { mov.b32 «count», 1; }', 'undeclared-name: `count` is not declared'],
    [
      'KERNEL { .reg .b32 counter; mov.b32 «countr», 1; add.s32 countr, countr, 1; }',
      'undeclared-name: `countr` is not declared; did you mean `counter`?',
    ],
    [
      'KERNEL { mov.u32 r, «%laneId»; }',
      'undeclared-name: `%laneId` is not declared; did you mean `%laneid`?',
    ],
    [
      'KERNEL { .reg .b32 %r<4>; mov.b32 «%r4», 1; }',
      'undeclared-name: `%r4` is not declared: `%r<4>` ends at `%r3`',
    ],
    [
      'KERNEL { mov.b32 «late», 1; .reg .b32 late; }',
      'undeclared-name: `late` is used before its declaration',
    ],
    [
      'KERNEL { { .reg .b32 inner; } mov.b32 «inner», 1; }',
      'undeclared-name: `inner` is declared in another block',
    ],
    ['KERNEL { bra «L»; { L: ret; } }', 'undeclared-name: `L` is declared in another block'],
    ['KERNEL { call «f»; } .func f() {}', 'undeclared-name: `f` is used before its declaration'],
    ['KERNEL { .reg .b64 «r»; }', 'duplicate-name: `r` is already declared'],
    [
      'KERNEL { .reg .b32 %r<4>; .reg .b32 «%r2»; }',
      'duplicate-name: `%r2` is already declared, as part of `%r<4>`',
    ],
    [
      'KERNEL { .reg .b32 %r2; .reg .b32 «%r»<4>; }',
      'duplicate-name: `%r<4>` includes `%r2`, which is already declared',
    ],
    [
      'KERNEL { .reg .b32 %r<4>; .reg .b32 «%r»<8>; }',
      'duplicate-name: `%r<8>` is already declared',
    ],
    ['KERNEL { L: «L»: ret; }', 'duplicate-name: `L` is already declared'],
    ['KERNEL { «r»: ret; }', 'duplicate-name: `r` is already declared, as a register'],
    [
      '.func f(.reg .b32 a) { .reg .b32 «a»; }',
      'duplicate-name: `a` is already declared, as a parameter',
    ],
    [
      '.global .u32 «%tid»;',
      'duplicate-name: `%tid` is a special register, and cannot be declared in the module',
    ],
    [
      '.global .u32 f; .func «f»() {}',
      'duplicate-name: `f` is already declared, as a .global variable',
    ],
    ['KERNEL { .func «r»(); }', 'duplicate-name: `r` is already declared, as a register'],
    ['.global .u32 a; .global .u32 «a»;', 'duplicate-name: `a` is already declared'],
    [
      '.extern .global .u32 a; .global .u32 «a»;',
      'declaration-mismatch: `a` was declared `.extern`, so its definition must be `.visible`, `.weak` or `.common`',
    ],
    [
      '.extern .global .u32 a[3]; .visible .global .u32 «a»[] = {1, 2};',
      'declaration-mismatch: `a` is .u32[2] here, but was declared .u32[3]',
    ],
    ['.section .debug_str { a: .b8 0 «a»: .b8 0 }', 'duplicate-name: `a` is already declared'],
    ['KERNEL { add.s32 «%r1», %r2, %r3; }', 'undeclared-name: `%r1` is not declared'],
  ],
} satisfies Cases;
