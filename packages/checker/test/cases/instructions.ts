import type { Cases } from '../source.ts';

export default {
  valid: [
    'KERNEL { add.f32.rn x, x, 1.0; add.sat.sat.s32 r, r, s; ld.u32.global r, [d+-4]; }',
    'KERNEL { ld.u8 r, [d]; st.b16 [d], d; cvt.u32.u16 r, r; ld.f32 {x}, [d]; }',
    'KERNEL { mov.u16 h, %tid.x; mov.u32 r, %gridid; cvt.u64.u32 d, %laneid; @!p and.pred p, !p, 1; }',
    'KERNEL { .reg .v2 .b32 v; ld.v2.u32 v, [d]; add.s32 r, v.x, v.g; mov.b64 d, v; mov.b64 {r, _}, d; }',
    'KERNEL { st.v2.u32 [d], {x, r}; st.v2.f32 [d], {x, 1.5}; and.b32 r, x, 0f3F800000; add.s32 r, s+4, 1; }',
    '.global .u32 g[4]; KERNEL { ld.u32 r, [g+4]; ld.global.u32 r, g[r]; mov.u64 d, g[1]; ld.local.u32 r, [8]; }',
    'KERNEL { .reg .b32 %laneid; add.s32 %laneid, %laneid, 1; }',
    '[1.3 sm_13] .entry k { .reg .f32 x; sin.f32 x, x; }',
    '.global .texref t; .global .surfref u; KERNEL { tex.1d.v4.f32.f32 {x, x, x, x}, [t, t, {x}]; }',
    '.global .texref t; .global .surfref u; KERNEL { tex.1d.v4.f32.f32 {x, x, x, x}, [t, u, {x}]; }',
    '.global .texref t; KERNEL { txq.filter_mode.b32 r, [t]; mov.u64 d, t; }',
    '[3.0 sm_30, texmode_independent] KERNEL { txq.width.b32 r, [d]; }',
  ],
  invalid: [
    [
      'KERNEL { «mull».lo.s32 r, r, s; }',
      'unknown-instruction: Unknown instruction `mull`; did you mean `mul`?',
    ],
    [
      'KERNEL { ld«.glbal».u32 r, [d]; }',
      'unknown-modifier: `ld` takes no `.glbal`; did you mean `.global`?',
    ],
    ['KERNEL { add«.frob».s32 r, r, s; }', 'unknown-modifier: `add` takes no `.frob`'],
    [
      'KERNEL { cnot«.s16» h, h; }',
      'illegal-modifier: `cnot` takes `.b16`, `.b32` or `.b64` here, not `.s16`',
    ],
    ['KERNEL { not«.sat».b32 r, r; }', 'unknown-modifier: `not` takes no `.sat`'],
    ['KERNEL { «mul».s32 r, r, s; }', 'missing-modifier: `mul.s32` needs `.hi`, `.lo` or `.wide`'],
    ['KERNEL { «popc» r, r; }', 'missing-modifier: `popc` needs a type: `.b32` or `.b64`'],
    [
      'KERNEL { add.rn«.rz».f32 x, x, x; }',
      'conflicting-modifiers: `.rz` cannot be combined with `.rn` in `add`',
    ],
    ['KERNEL { add.ftz«.ftz».f32 x, x, x; }', 'conflicting-modifiers: `.ftz` is repeated in `add`'],
    [
      'KERNEL { add«.sat».u16 h, h, h; }',
      'conflicting-modifiers: `.sat` in `add` needs `.u32`, `.s32`, `.u16x2`, `.s16x2`, `.u8x4` or `.s8x4`',
    ],
    [
      'KERNEL { add«.ftz».f64 d, d, d; }',
      'conflicting-modifiers: `.ftz` cannot be combined with `.f64` in `add`',
    ],
    [
      'KERNEL { setp.lt«.b32» p, r, s; }',
      'conflicting-modifiers: `.b32` in `setp` needs `.eq` or `.ne`',
    ],
    [
      'KERNEL { ld«.relaxed».u32 r, [d]; }',
      'missing-modifier: `.relaxed` in `ld` needs `.cta`, `.cluster`, `.gpu` or `.sys`',
    ],
    [
      'KERNEL { mad.cc«.lo».u32 r, r, r, r; }',
      'modifier-order: `.lo` must precede `.cc` in `mad.cc`',
    ],
    ['KERNEL { «add».s32 r, s; }', 'operand-count: `add.s32` takes 3 operands (d, a, b), not 2'],
    ['KERNEL { ret «r»; }', 'operand-count: `ret` takes no operands, not 1'],
    ['KERNEL { «min».f32 x, x; }', 'operand-count: `min.f32` takes 3 or 4 operands, not 2'],
    [
      'KERNEL { setp.eq.s32 p, r, s, «p»; }',
      'operand-constraint: Operand c in `setp` needs `.and`, `.or` or `.xor`',
    ],
    [
      'KERNEL { add.s32 «1», r, s; }',
      'operand-kind: Operand d of `add.s32` takes a .s32 register, not a constant',
    ],
    [
      'KERNEL { ld.u32 r, «d»; }',
      'operand-kind: Operand a of `ld.u32` takes an address in brackets, not `d`',
    ],
    [
      'KERNEL { add.s32 r, «-s», 1; }',
      'operand-kind: Operand a of `add.s32` takes a .s32 register or constant, not a name with `-`',
    ],
    [
      'KERNEL { add.s32 «r|p», s, 1; }',
      'operand-kind: Operand d of `add.s32` takes a .s32 register, not a pair',
    ],
    [
      'KERNEL { bra «r»; }',
      'operand-kind: `r` is a .b32 register, but operand target of `bra` takes a label',
    ],
    [
      'KERNEL { L: add.s32 r, «L», 1; }',
      'operand-kind: `L` is a label, but operand a of `add.s32` takes a .s32 register or constant',
    ],
    [
      '.global .u32 g; KERNEL { add.s32 r, «g», 1; }',
      'operand-kind: `g` is a .global variable, but operand a of `add.s32` takes a .s32 register or constant',
    ],
    ['.global .u32 g; KERNEL { ld.u32 r, «g»[0]; }', 'operand-kind: `g` is not an array'],
    [
      '.global .u32 g; KERNEL { ld.u32 r, [«g»].unified; }',
      'operand-kind: `g` has no `.unified` attribute, so its address takes no `.unified`',
    ],
    [
      'KERNEL { ld.global.u32 r, «[8]»; }',
      'operand-kind: Only a .local address can be a number alone; put it in a register',
    ],
    [
      'KERNEL { ld.v2.u32 «{_, _}», [d]; }',
      'operand-kind: At least one element of operand d of `ld.v2.u32` must be a register',
    ],
    [
      'KERNEL { add.s32 r, s, «d»; }',
      'operand-type: `d` is .b64, but operand b of `add.s32` takes 32 bits',
    ],
    [
      'KERNEL { add.s32 r, «x», s; }',
      'operand-type: `x` is .f32, but operand a of `add.s32` takes .s32, .u32 or .b32',
    ],
    [
      'KERNEL { ld.u32 «h», [d]; }',
      'operand-type: `h` is .b16, but operand d of `ld.u32` takes 32 bits or more',
    ],
    [
      'KERNEL { add.f32 x, x, «1»; }',
      'operand-type: This constant is an integer, but operand b of `add.f32` takes a float, such as `1.0`',
    ],
    [
      'KERNEL { add.s32 r, r, «1.0»; }',
      'operand-type: This constant is a 64-bit float, but operand b of `add.s32` takes an integer',
    ],
    [
      'KERNEL { selp.b32 r, r, s, «r»; }',
      'operand-type: `r` is .b32, but operand c of `selp.b32` takes a predicate',
    ],
    [
      'KERNEL { @«r» ret; }',
      'operand-type: `r` is a .b32 register, but a guard must be a predicate',
    ],
    [
      'KERNEL { ld.u32 r, [«x»]; }',
      'operand-type: `x` is a .f32 register, but operand a of `ld.u32` takes an address in an integer register',
    ],
    ['KERNEL { ld.u32 r, [d+«1.0»]; }', 'operand-type: An offset or index must be an integer'],
    [
      'KERNEL { st.v2.b32 [d], {r, «d»}; }',
      'operand-type: The elements of a vector must agree, but `d` is .b64 and `r` is .b32',
    ],
    [
      'KERNEL { st.v2.u32 [d], {«x», x}; }',
      'operand-type: `x` is .f32, but operand b of `st.v2.u32` takes .u32, .s32 or .b32',
    ],
    [
      '.global .u32 g; KERNEL { mov.f32 x, «g»; }',
      'operand-type: The address of `g` is an integer, but operand a of `mov.f32` takes .f32',
    ],
    [
      'KERNEL { bfe.u32 r, r, «256», 1; }',
      'operand-value: This constant is 256, but operand b of `bfe.u32` takes 0 to 255',
    ],
    ['KERNEL { add.s32 r, r, «1 / 0»; }', 'operand-value: This constant divides by zero'],
    [
      'KERNEL { add.s64 d, d, «99999999999999999999»; }',
      'operand-value: `99999999999999999999` does not fit in 64 bits',
    ],
    [
      'KERNEL { mov.u32 r, «%tid.q»; }',
      'operand-selector: A vector has the components .x, .y, .z and .w, or .r, .g, .b and .a, but no `.q`',
    ],
    ['KERNEL { mov.u32 r, «s.x»; }', 'operand-selector: `s` is not a vector, so it has no `.x`'],
    [
      'KERNEL { add.s32 r, «s.b0», 1; }',
      'operand-selector: `.b0` is not a selector that operand a of `add.s32` takes',
    ],
    [
      'KERNEL { ld.v4.u32 «{r, s}», [d]; }',
      'vector-length: Operand d of `ld.v4.u32` takes a vector of 4 .u32 registers, not 2',
    ],
    [
      'KERNEL { ld.v2.u32 «r», [d]; }',
      'vector-length: `r` is a scalar, but operand d of `ld.v2.u32` takes a vector of 2 .u32 registers',
    ],
    [
      '.shared .u32 g; KERNEL { ld.global.u32 r, [«g»]; }',
      'state-space: `g` is a .shared variable, but operand a of `ld.global.u32` takes an address in .global',
    ],
    [
      '.const .u32 g; KERNEL { ld.u32 r, [«g»]; }',
      'state-space: `g` is a .const variable, but operand a of `ld.u32` takes a generic address; write `.const` on the instruction',
    ],
    [
      'KERNEL { add.s32 r, «%tid.x», 1; }',
      'special-register: `%tid` is a special register, which operand a of `add.s32` cannot be; copy it with `mov` first',
    ],
    [
      'KERNEL { mov.u32 «%laneid», r; }',
      'special-register: `%laneid` is read-only, but operand d of `mov.u32` is written',
    ],
    [
      'KERNEL { mov.u64 d, «%laneid»; }',
      'operand-type: `%laneid` is .u32, but operand a of `mov.u64` takes 64 bits',
    ],
    ['KERNEL { add.s32 r, «nothing», 1; }', 'undeclared-name: `nothing` is not declared'],
    [
      '[8.0 sm_90] KERNEL { «wgmma».fence.sync.aligned; }',
      'needs-target: `wgmma.fence` needs sm_90a; the target is sm_90',
    ],
    [
      '[7.0 sm_75] KERNEL { min«.NaN».f32 x, x, x; }',
      'needs-target: `.NaN` on `min` needs sm_80 or later; the target is sm_75',
    ],
    [
      '[7.0 sm_80] KERNEL { «bmsk».wrap.b32 r, r, s; }',
      'needs-version: `bmsk` needs PTX 7.6; the version is 7.0',
    ],
    [
      '[7.8 sm_80] KERNEL { mov.u32 r, «%clusterid».x; }',
      'needs-target: `%clusterid` needs sm_90 or later; the target is sm_80',
    ],
    [
      '[3.1 sm_30] .entry j() {} KERNEL { mov.u64 d, «j»; }',
      'needs-target: The address of a kernel needs sm_35 or later; the target is sm_30',
    ],
    [
      'KERNEL { «sin».f32 x, x; }',
      'removed-feature: `sin.f32` was removed in PTX 1.4; write .approx',
    ],
    [
      '[9.0 sm_90, texmode_independent] .global .texref t; .global .surfref u; KERNEL { tex.1d.v4.f32.f32 {x, x, x, x}, [t, «t», {x}]; }',
      'operand-kind: `t` is a .texref, but operand b of `tex.1d.v4.f32.f32` takes a .u64 register or a .samplerref',
    ],
    [
      '[9.0 sm_90, texmode_independent] .global .texref t; .global .surfref u; KERNEL { tex.1d.v4.f32.f32 {x, x, x, x}, [t, «u», {x}]; }',
      'operand-kind: `u` is a .surfref, but operand b of `tex.1d.v4.f32.f32` takes a .u64 register or a .samplerref',
    ],
    [
      '[9.0 sm_90, texmode_independent] .global .texref t; KERNEL { txq.filter_mode.b32 r, [«t»]; }',
      'operand-kind: `t` is a .texref, but operand a of `txq.filter_mode.b32` takes a .samplerref or a handle in brackets',
    ],
    [
      '[3.0 sm_30] .global .texref t; KERNEL { mov.u64 d, «t»; }',
      'needs-version: The handle of a texture needs PTX 3.1; the version is 3.0',
    ],
    [
      '[4.2 sm_30, texmode_independent] .global .samplerref t; KERNEL { mov.u64 d, «t»; }',
      'needs-version: The handle of a sampler needs PTX 4.3; the version is 4.2',
    ],
    [
      '[4.2 sm_30, texmode_independent] .global .texref t; KERNEL { «tex».1d.v4.f32.f32 {x, x, x, x}, [t, d, {x}]; }',
      'needs-version: Indirect access in independent mode of `tex` needs PTX 4.3; the version is 4.2',
    ],
  ],
} satisfies Cases;
