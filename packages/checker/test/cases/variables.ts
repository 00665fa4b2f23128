import type { Cases } from '../source.ts';

export default {
  valid: [
    '.extern .shared .align 16 .b8 a[];',
    '[2.1 sm_20] .extern .const[2] .u32 a[];',
    '[2.3 sm_20] .reg .b32 a; .local .b32 b;',
    '[1.3 sm_10] .entry k { .param .u32 a; .reg .u32 r; mov.u32 r, a; }',
    '[8.0 sm_80] .shared .b128 tile[4];',
    '[9.0 sm_90, texmode_independent] .global .samplerref t = { filter_mode = nearest };',
  ],
  invalid: [
    ['.global «.f32x2» a;', 'invalid-type: .f32x2 is only for instructions; declare `a` as .b64'],
    [
      '.global «.v4» .f64 a;',
      'invalid-type: .v4 .f64 has 256 bits, but a vector variable holds at most 128',
    ],
    ['KERNEL { .reg «.v2» .pred a; }', 'invalid-type: There are no vectors of .pred'],
    [
      '[8.2 sm_90] .global «.b128» a;',
      'needs-version: The type .b128 needs PTX 8.3; the version is 8.2',
    ],
    [
      '[4.2 sm_50] .global «.f16x2» a;',
      'needs-target: The type .f16x2 needs sm_53 or later; the target is sm_50',
    ],
    [
      '.global .u32 «a[]»;',
      'invalid-array: `a` has no size; give it a size or an initializer, or declare it `.extern`',
    ],
    ['.global .u32 «a»[2][0];', 'invalid-array: Only the first size of `a` may be 0 or left out'],
    [
      'KERNEL { .reg .b32 «a<4294967296>»; }',
      'invalid-constant: 4294967296 does not fit in 32 bits',
    ],
    [
      'KERNEL { .reg .b32 «a»[4]; }',
      'invalid-space: A register cannot be an array; `a<4>` declares a range of them',
    ],
    ['.global .pred «a»;', 'invalid-space: `a` is a predicate, so it must be in .reg, not .global'],
    ['.param .u32 «a»;', 'invalid-space: A .param variable must be declared inside a function'],
    [
      '.reg .b32 «a»;',
      'removed-feature: A .reg variable at module scope was removed in PTX 3.0; declare it inside a function',
    ],
    [
      'KERNEL { .param .v2 .u32 «a»; }',
      'invalid-space: A .param variable cannot be .v2 .u32; use `.align 8 .b8 a[8]`',
    ],
    [
      'KERNEL { .global .texref «t»; }',
      'invalid-space: A .texref variable must be declared at module scope, or be a kernel parameter',
    ],
    ['.shared .surfref «t»;', 'invalid-space: A .surfref variable must be in .global, not .shared'],
    [
      '.global .samplerref «t»;',
      'invalid-space: A .samplerref needs `texmode_independent` in `.target`',
    ],
    [
      '.tex .u32 «t»;',
      'removed-feature: The .tex space was removed in PTX 1.5; use a `.global .texref` variable',
    ],
    ['[1.4 sm_10] .tex .f32 «t»;', 'invalid-space: A .tex variable must be .u32 or .u64, not .f32'],
    [
      '[1.4 sm_10] KERNEL { .tex .u32 «t»; }',
      'invalid-space: A .tex variable must be declared at module scope',
    ],
    [
      '[1.4 sm_10] KERNEL { .param .u32 «a»; }',
      'needs-version: A .param variable in a body needs PTX 2.0; the version is 1.4',
    ],
    [
      '.extern «.const»[2] .u32 a[];',
      'removed-feature: A constant bank was removed in PTX 2.2; use plain `.const`',
    ],
    [
      '[2.0 sm_20] «.const»[2] .u32 a;',
      'invalid-space: Bank 2 holds only `.extern` arrays without a size',
    ],
    [
      '[2.0 sm_20] .extern «.const»[11] .u32 a[];',
      'invalid-space: Constant banks go from 0 to 10, not to 11',
    ],
    ['.global .align «3» .u32 a;', 'invalid-alignment: An alignment must be a power of two, not 3'],
    [
      'KERNEL { .param .align «256» .b8 a[4]; }',
      'invalid-alignment: What is passed to a function can be aligned to at most 128 bytes, not 256',
    ],
    [
      '«.common» .shared .u32 a;',
      'invalid-linkage: A `.common` variable must be in .global, not .shared',
    ],
    ['«.common» .global .texref t;', 'invalid-linkage: A .texref cannot be `.common`'],
    [
      '[3.0 sm_20] «.weak» .global .u32 a;',
      'needs-version: `.weak` needs PTX 3.1; the version is 3.0',
    ],
    [
      '.shared .attribute(«.managed») .u32 a;',
      'invalid-attribute: `.managed` is for .global variables, not for .shared',
    ],
    [
      '[9.0 sm_80] .global .attribute(«.unified(1, 2)») .u32 a;',
      'needs-target: `.unified` needs sm_90 or later; the target is sm_80',
    ],
    [
      '[2.1 sm_20] .extern .const .u32 «a»[];',
      'needs-version: An `.extern` array without a size in the default constant bank needs PTX 2.2; the version is 2.1',
    ],
  ],
} satisfies Cases;
