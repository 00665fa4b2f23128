import type { Cases } from '../source.ts';

export default {
  valid: [
    '.visible .func f(.param .align 2 .b32 a); .func f(.param .b32 b) {}',
    '.entry k(.param .u64 .ptr .global .align 16 a, .param .texref t) .maxntid 64 .minnctapersm 2 {}',
    '.func f(.param .b32 n, .param .align 8 .b8 rest[]) .noreturn {}',
    '.func g() {} .func a(); .alias a, g; KERNEL { call a; }',
    '.pragma "nounroll"; KERNEL { .pragma "frequency 32", "anything else"; }',
    '.entry k(.param .u64 .ptr .texref t, .param .u64 .ptr .samplerref s, .param .u64 .ptr .surfref .align 8 u) {}',
    '[8.2 sm_90] .extern .func f(.param .b128 a);',
  ],
  invalid: [
    ['.func f() {} .func «f»() {}', 'duplicate-name: `f` is already defined'],
    [
      '.func f() {} .func «f»();',
      'duplicate-name: `f` is already defined; a declaration must come before the definition',
    ],
    [
      '.func f(); .entry «f»() {}',
      'declaration-mismatch: `f` is `.entry`, but its earlier declaration is `.func`',
    ],
    [
      '.extern .func f(); .visible .func «f»() {}',
      'declaration-mismatch: `f` is `.visible`, but its earlier declaration is `.extern`',
    ],
    [
      '.func f(.param .b32 a); .func «f»() {}',
      'declaration-mismatch: `f` has 0 parameters, but its earlier declaration has 1',
    ],
    [
      '.func f(.param .b32 a); .func f(«.param .u32 a») {}',
      'declaration-mismatch: `f` has .u32 for parameter 1, but its earlier declaration has .b32',
    ],
    [
      '.func f(.param .b32 a); .func f(«.reg .b32 a») {}',
      'declaration-mismatch: `f` has .reg for parameter 1, but its earlier declaration has .param',
    ],
    [
      '.func f(.param .b8 a[8]); .func f(«.param .align 8 .b8 a[8]») {}',
      'declaration-mismatch: `f` has .align 8 for parameter 1, but its earlier declaration has .align 1',
    ],
    [
      '.func f() .noreturn; .func «f»() {}',
      'declaration-mismatch: `f` is not `.noreturn`, but its earlier declaration is `.noreturn`',
    ],
    [
      '«.extern» .func f() {}',
      'invalid-linkage: `f` is `.extern`, so it cannot have a body; use `.visible`',
    ],
    [
      '.entry k(«.reg» .u32 a) {}',
      'invalid-parameter: A parameter of a kernel must be in .param, not .reg',
    ],
    [
      '.func f(«.local» .u32 a) {}',
      'invalid-parameter: A parameter of a function must be in .param or .reg, not .local',
    ],
    [
      '.func f(.param .u64 «.ptr» a) {}',
      'invalid-parameter: `.ptr` is only for the parameters of a kernel',
    ],
    [
      '.func f(.param .u32 «_») {}',
      'invalid-parameter: Only a `.callprototype` can name a parameter `_`',
    ],
    ['.func f(.param .texref «t») {}', 'invalid-space: Only a kernel can have a .texref parameter'],
    [
      '.entry k(.param .b8 «a»[]) {}',
      'invalid-parameter: `a` needs a size: no parameter of a kernel may leave it out',
    ],
    [
      '.func f(.param .b8 «a»[], .param .u32 b) {}',
      'invalid-parameter: `a` needs a size: only the last parameter may leave it out',
    ],
    [
      '.func (.param .b8 «a»[]) f() {}',
      'invalid-parameter: `a` needs a size: a result may not leave it out',
    ],
    [
      '.func (.reg .b32 a, «.param .b32 b») f() {}',
      'invalid-parameter: With several results, all must be in .reg',
    ],
    [
      '[2.0 sm_13] .func f(«.param .u32 a») {}',
      'needs-target: A .param parameter of a function needs sm_20 or later; the target is sm_13',
    ],
    [
      '.entry «k»(.param .b8 a[32765]) {}',
      'parameters-too-large: The parameters of `k` take 32765 bytes, but a kernel has at most 32764',
    ],
    [
      '[8.0 sm_80] .entry «k»(.param .b8 a, .param .u32 b[1088]) {}',
      'needs-version: A kernel with more than 4352 bytes of parameters needs PTX 8.1; the version is 8.0',
    ],
    ['.entry k() «.maxntid 0» {}', 'invalid-directive: `.maxntid` takes values of at least 1'],
    [
      '.entry k() .maxntid 64 «.reqntid 64» {}',
      'conflicting-directives: `.reqntid` cannot go with `.maxntid`',
    ],
    [
      '.entry k() «.blocksareclusters» .reqntid 64 {}',
      'invalid-directive: `.blocksareclusters` needs `.reqnctapercluster`',
    ],
    [
      '.entry k() «.minnctapersm 2» {}',
      'warning ignored-directive: `.minnctapersm` has no effect without `.maxntid` or `.reqntid`',
    ],
    [
      '.entry k() «.maxnctapersm 2» {}',
      'removed-feature: `.maxnctapersm` was removed in PTX 2.1; use `.minnctapersm`',
    ],
    [
      '[7.0 sm_80] .entry k() «.explicitcluster» {}',
      'needs-target: `.explicitcluster` needs PTX 7.8 and sm_90 or later; the module is PTX 7.0 for sm_80',
    ],
    [
      '.func (.reg .b32 a) f() «.noreturn» {}',
      'invalid-directive: `.noreturn` is not for a function with a result',
    ],
    [
      '.func f() .abi_preserve 1 «.abi_preserve 2» {}',
      'conflicting-directives: `.abi_preserve` is given twice',
    ],
    [
      '.func f() «.abi_preserve_control 12» {}',
      'invalid-directive: `.abi_preserve_control` takes at most 11',
    ],
    ['«.pragma "frequency 2";»', 'invalid-pragma: The pragma `frequency` must stand inside a body'],
    [
      'KERNEL { «.pragma "frequency often";» }',
      'invalid-pragma: The pragma `frequency` takes one integer that is not negative',
    ],
    [
      '.func f() { «.pragma "enable_smem_spilling";» }',
      'invalid-pragma: The pragma `enable_smem_spilling` is only for kernels',
    ],
    [
      '[8.0 sm_80] KERNEL { «.pragma "used_bytes_mask 0xf";» }',
      'needs-version: The pragma `used_bytes_mask` needs PTX 8.3; the version is 8.0',
    ],
    [
      '.func g() {} .func a() {} .alias «a», g;',
      'invalid-alias: `a` has a body, so it cannot be an alias',
    ],
    [
      '.weak .func g() {} .func a(); .alias a, «g»;',
      'invalid-alias: `g` is `.weak`, so it cannot have an alias',
    ],
    [
      '.entry g() {} .func a(); .alias a, «g»;',
      'invalid-alias: `g` is a kernel, but `.alias` joins two functions',
    ],
    [
      '.func g(.reg .b32 x) {} .func a(); .alias «a», g;',
      'invalid-alias: `a` has 0 parameters, but `g` has 1',
    ],
    [
      '.func g() {} .func a(); .alias a, g; .alias «a», g;',
      'invalid-alias: `a` is already an alias of `g`',
    ],
    ['.func a(); .alias «a», a;', 'invalid-alias: `a` cannot be its own alias'],
    [
      '.entry k(.param .b32 a) { st.param.b32 [«a»], 1; }',
      'parameter-access: `a` is an input parameter, so it cannot be written',
    ],
    [
      '.func (.param .b32 a) f() { .reg .b32 r; ld.param.b32 r, [«a»]; }',
      'parameter-access: `a` is a result, so it cannot be read',
    ],
    [
      'KERNEL { .param .b32 a; @p st.param.b32 [«a»], r; }',
      'parameter-access: `a` is for a call, so an access to it cannot have a guard',
    ],
    [
      'KERNEL { .param .b32 a; mov.u64 d, «a»; }',
      'parameter-access: `a` is for a call, so it has no address',
    ],
    [
      '[4.2 sm_50] .entry k(.param .u64 «.ptr .texref» t) {}',
      'needs-version: `.ptr` to a texture, a sampler or a surface needs PTX 4.3; the version is 4.2',
    ],
    [
      '[2.3 sm_20] .entry «k»; .entry k {}',
      'needs-version: A kernel without a body needs PTX 3.0; the version is 2.3',
    ],
    [
      '.func .attribute(.unified(1, 2), «.unified(3, 4)») f() {}',
      'invalid-attribute: A function takes only one `.unified`',
    ],
  ],
} satisfies Cases;
