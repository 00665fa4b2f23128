import type { Cases } from '../source.ts';

export default {
  valid: [
    '.global .u32 a[][2] = {{1}, {2, 3}}, b[4] = {}, c = 1 ? 2 : 3;',
    '.global .b32 a[] = {1, 2.0, 0f3F800000};',
    '.global .u64 a = 18446744073709551616;',
    '.const .u32 g; .func f() {} .global .u64 a[] = {g, generic(g) + 4, f};',
    '.global .u32 g; .global .u8 a[] = {0xFF(g), 0xFF00(generic(g) + 4), 0xFF(3)};',
    '.extern .global .u64 a; .visible .global .u64 a = a;',
  ],
  invalid: [
    [
      '.shared .u32 a = «1»;',
      'initializer-not-allowed: Only .global and .const variables can have an initializer, and `a` is in .shared',
    ],
    [
      '.extern .global .u32 a = «1»;',
      'initializer-not-allowed: `a` is `.extern`, so it cannot have an initializer',
    ],
    [
      '.global .u32 a[2] = «{1, 2, 3}»;',
      'initializer-shape: `a` is .u32[2], but this list has 3 elements',
    ],
    [
      '.global .u32 a[2] = «1»;',
      'initializer-shape: `a` is .u32[2], so a list in braces belongs here',
    ],
    [
      '.global .u32 a = «{1}»;',
      'initializer-shape: `a` is .u32, so a single value belongs here, without braces',
    ],
    [
      '.global .u32 a[2][2] = {{1, 2}, «{3, 4, 5}»};',
      'initializer-shape: `a` is .u32[2][2], but this list has 3 elements',
    ],
    [
      '.global .v2 .u32 a = «{1}»;',
      'initializer-shape: `a` is .v2 .u32, but this list has 1 element',
    ],
    [
      '.global .u32 a[] = «{}»;',
      'initializer-shape: `a` is .u32[], so an empty list leaves it without a size',
    ],
    [
      '.global .u32 a[2] = {1, «2.0»};',
      'initializer-type: `a` is .u32, so it takes integers, not floats',
    ],
    [
      '.global .f32 a = «1»;',
      'initializer-type: `a` is .f32, so it takes floats such as `1.0`, not integers',
    ],
    [
      '.global .f16 a = «1.0»;',
      'initializer-type: `a` is .f16, which takes no initializer; declare it .b16 and give its bits',
    ],
    ['.global .u32 a = «1 / 0»;', 'invalid-constant: This constant divides by zero'],
    [
      '.global .u64 a = «99999999999999999999»;',
      'invalid-constant: `99999999999999999999` does not fit in 64 bits',
    ],
    [
      '.global .u32 g; .global .b64 a = «g»;',
      'initializer-type: `a` is .b64, but an address needs .u64 or .u32',
    ],
    [
      '.global .u32 g; .global .u64 a = g + «1.0»;',
      'invalid-constant: An offset takes an integer, not a float',
    ],
    [
      '.shared .u32 g; .global .u64 a = «g»;',
      'initializer-address: `g` is a .shared variable, but an initializer takes only the address of a function or of a .global or .const variable',
    ],
    [
      '.func f() {} .global .u64 a = «generic(f)»;',
      'initializer-address: `f` is a function, so its address takes no offset and no `generic()`',
    ],
    [
      '.global .u64 a = «a»;',
      'initializer-address: `a` cannot be used in its own declaration; declare it `.extern` first',
    ],
    ['.global .u64 a = «%clock64»;', 'initializer-address: `%clock64` is not a constant'],
    [
      '.global .u64 a = «b»; .global .u32 b;',
      'undeclared-name: `b` is used before its declaration',
    ],
    [
      '.global .u32 g; .global .u8 a[] = {«0xF»(g)};',
      'initializer-address: A mask must pick one whole byte, as `0xFF` and `0xFF00` do',
    ],
    [
      '[7.0 sm_80] .global .u32 g; .global .u8 a[] = {«0xFF(g)»};',
      'needs-version: A byte mask in an initializer needs PTX 7.1; the version is 7.0',
    ],
    [
      '[9.0 sm_30] .entry j() {} .global .u64 a = «j»;',
      'needs-target: A kernel in an initializer needs sm_35 or later; the target is sm_30',
    ],
    [
      '.global .texref t = { «widht = 1» };',
      'initializer-field: A .texref has no field `widht`; did you mean `width`?',
    ],
    [
      '.global .texref t = { «filter_mode = liner» };',
      'initializer-field: `liner` is not a mode; did you mean `linear`?',
    ],
    [
      '.global .texref t = «{1}»;',
      'initializer-field: A .texref takes named fields in braces, as in `{ width = … }`',
    ],
    [
      '.global .surfref t[1] = {«1.0»};',
      'initializer-field: A .surfref takes named fields in braces, as in `{ width = … }`',
    ],
  ],
} satisfies Cases;
