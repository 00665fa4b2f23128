import type { Cases } from '../source.ts';

export default {
  valid: [
    '.func (.param .b32 v) f(.param .f32 a, .reg .u32 b) {} KERNEL { call (_), f, (r, 1); call (x), f, (1.0, s); }',
    '.func f(.param .b32 n, .param .align 4 .b8 rest[]) {} KERNEL { .param .b32 b[3]; call f, (r); call f, (r, b); }',
    '.func f() {} .global .u64 t[] = {f}; KERNEL { T: .calltargets f; P: .callprototype _; call d, t; call d, T; call d, P; }',
    'KERNEL { T: .branchtargets L<2>, M; brx.idx r, T; L0: L1: M: ret; }',
    '.func f() {} .func g(.reg .b32 a) {} .global .u64 t[] = {f, 0, g}; KERNEL { call d, t; }',
  ],
  invalid: [
    [
      '.entry j() {} KERNEL { call «j»; }',
      'invalid-callee: `j` is a kernel, but only a `.func` can be called',
    ],
    [
      'KERNEL { call «d»; }',
      'invalid-callee: `d` is a register, but the call names no `.callprototype` or `.calltargets` list after its arguments',
    ],
    [
      'KERNEL { P: .callprototype _; call «h», P; }',
      'invalid-callee: `h` is a register, but an address is an integer of 32 or 64 bits, not .b16',
    ],
    [
      '.func f() {} KERNEL { P: .callprototype _; call «f», P; }',
      'invalid-callee: `f` is a function, but only a call through a register takes a prototype',
    ],
    [
      'KERNEL { L: call d, «L»; }',
      'invalid-callee: `L` is a label, but a call needs a `.callprototype`, a `.calltargets` list or an initialized array of functions here',
    ],
    [
      '.global .u64 t[1] = {0}; KERNEL { call d, «t»; }',
      'invalid-callee: `t` is a .global variable, but a call needs a `.callprototype`, a `.calltargets` list or an initialized array of functions here',
    ],
    [
      '.func f(.reg .b32 a) {} KERNEL { call f, «(r, s)»; }',
      'argument-count: `f` takes 1 argument, but the call passes 2',
    ],
    [
      '.func (.reg .b32 a) f() {} KERNEL { call «f»; }',
      'argument-count: `f` gives 1 result, but the call takes 0',
    ],
    [
      '.func f(.reg .b32 a) {} KERNEL { call f, («d»); }',
      'argument-mismatch: `d` is .b64, but argument 1 of `f` is .b32',
    ],
    [
      '.func f(.reg .u32 a) {} KERNEL { call f, («x»); }',
      'argument-mismatch: `x` is .f32, but argument 1 of `f` is .u32',
    ],
    [
      '.func f(.reg .f32 a) {} KERNEL { call f, («1»); }',
      'argument-mismatch: This is an integer, but argument 1 of `f` is .f32',
    ],
    [
      '.func f(.reg .b32 a) {} KERNEL { call f, («1 / 0»); }',
      'invalid-constant: This constant divides by zero',
    ],
    [
      '.func f(.reg .b32 a) {} KERNEL { call f, («_»); }',
      'argument-mismatch: This is the sink `_`, but argument 1 of `f` must be a register, a constant or a .param variable declared in the body',
    ],
    [
      '.func f(.reg .b32 a) {} KERNEL { call f, («%laneid»); }',
      'argument-mismatch: `%laneid` is a special register, but argument 1 of `f` must be a register, a constant or a .param variable declared in the body',
    ],
    [
      '.func f(.param .b32 a) {} .entry k(.param .b32 b) { call f, («b»); }',
      'argument-mismatch: `b` is a parameter, but argument 1 of `f` must be a register, a constant or a .param variable declared in the body',
    ],
    [
      '.func f(.param .align 8 .b8 a[8]) {} KERNEL { .param .align 4 .b8 b[8]; call f, («b»); }',
      'argument-mismatch: `b` is aligned to 4 bytes, but argument 1 of `f` is aligned to 8',
    ],
    [
      '.func f(.param .b8 a[8]) {} KERNEL { .param .b8 b[4]; call f, («b»); }',
      'argument-mismatch: `b` is .b8[4], but argument 1 of `f` is .b8[8]',
    ],
    [
      '.func f(.reg .b32 a) {} .func g(.reg .b64 a) {} KERNEL { T: .calltargets f, g; call d, («r»), T; }',
      'argument-mismatch: `r` is .b32, but argument 1 of `g` is .b64',
    ],
    [
      '.func f(.reg .b32 a) {} .global .u64 t[] = {f}; KERNEL { call d, («d»), t; }',
      'argument-mismatch: `d` is .b64, but argument 1 of `f` is .b32',
    ],
    [
      'KERNEL { P: .callprototype (.param .b64 _) _; call («r»), d, P; }',
      'argument-mismatch: `r` is .b32, but result 1 of `P` is .b64',
    ],
    [
      'KERNEL { T: .calltargets «r»; }',
      'invalid-table-entry: `r` is a register, but `.calltargets` lists functions',
    ],
    [
      'KERNEL { T: .branchtargets «r»; }',
      'invalid-table-entry: `r` is a register, but `.branchtargets` lists labels',
    ],
    [
      'KERNEL { T: .branchtargets «L<3>»; L0: L1: ret; }',
      'undeclared-name: `L2` is not declared; did you mean `L0`?',
    ],
    [
      '[5.0 sm_50] KERNEL { L: «T»: .branchtargets L; }',
      'needs-version: `.branchtargets` needs PTX 6.0; the version is 5.0',
    ],
    [
      '.func f() {} .global .u64 t[] = {0, f}; KERNEL { call d, «t»; }',
      'invalid-callee: `t` is a .global variable, but a call needs a `.callprototype`, a `.calltargets` list or an initialized array of functions here',
    ],
    [
      '.func f() {} .global .v2 .u64 t = {f, f}; KERNEL { call d, «t»; }',
      'invalid-callee: `t` is a .global variable, but a call needs a `.callprototype`, a `.calltargets` list or an initialized array of functions here',
    ],
    [
      '.func f(.param .v2 .b32 a[2]) {} KERNEL { .param .v2 .b32 b[2]; call f, («b»); }',
      'argument-mismatch: `b` is .v2 .b32[2], but argument 1 of `f` is .v2 .b32[2], and no call passes an array of vectors',
    ],
  ],
} satisfies Cases;
