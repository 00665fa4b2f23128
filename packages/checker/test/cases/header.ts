import type { Cases } from '../source.ts';

export default {
  valid: [
    '[9.0 compute_90] .entry k() {}',
    '[2.0 sm_12, map_f64_to_f32] .entry k() {}',
    '[9.0 sm_90, debug] .section .debug_info { .b8 0 }',
  ],
  invalid: [
    [
      '[none] «».entry k() {}',
      'missing-version: A module must start with `.version`, as in `.version 8.7`',
    ],
    [
      '[none] «».target sm_90 .entry k() {}',
      'missing-version: A module must start with `.version`, as in `.version 8.7`',
    ],
    [
      '[none] «.version 9.0» .entry k() {}',
      'missing-target: `.version` must be followed by `.target`, as in `.target sm_90`',
    ],
    [
      '[none] «.version 9.0» .file 1 "a.cu" .target sm_90',
      'missing-target: `.version` must be followed by `.target`, as in `.target sm_90`',
    ],
    [
      '[none] «.version /* of PTX */ 9.0» .target sm_90',
      'missing-version: The number must follow `.version` on the same line, with no comment between',
    ],
    [
      '[«7.9» sm_80] .entry k() {}',
      'unknown-version: There is no PTX version 7.9; did you mean 7.8 or 8.0?',
    ],
    [
      '[9.0 «sm_77»] .entry k() {}',
      'unknown-target: `sm_77` is not a target; did you mean `sm_75`?',
    ],
    [
      '[9.0 sm_90, «texmode_independant»] .entry k() {}',
      'unknown-target: `texmode_independant` is not a target; did you mean `texmode_independent`?',
    ],
    [
      '[9.0 «texmode_unified», sm_90] .entry k() {}',
      'missing-target: `.target` must name an architecture first, as in `.target sm_90`',
    ],
    [
      '[7.0 «sm_90»] KERNEL { mov.u32 r, %clusterid.x; }',
      'target-version: The target sm_90 needs PTX 7.8; the version is 7.0',
    ],
    [
      '[9.0 sm_90, texmode_unified, «texmode_independent»] .entry k() {}',
      'target-option: `texmode_independent` conflicts with `texmode_unified`: a module has one texture mode',
    ],
    [
      'KERNEL { .target «texmode_independent» }',
      'target-option: `texmode_independent` conflicts with `texmode_unified`: a module has one texture mode',
    ],
    [
      '[9.0 sm_90, «map_f64_to_f32»] .entry k() {}',
      'target-option: `map_f64_to_f32` is only for targets before sm_13; the target is sm_90',
    ],
    [
      '[1.4 sm_10, «texmode_independent»] .entry k() {}',
      'needs-version: `texmode_independent` needs PTX 1.5; the version is 1.4',
    ],
    [
      '[9.0 sm_90, «debug»] .entry k() {}',
      'missing-debug-information: The target says `debug`, but the module has no `.section` of debug information',
    ],
    ['.address_size «16»', 'address-size: The address size must be 32 or 64, not 16'],
    [
      '[2.2 sm_20] «.address_size 32»',
      'needs-version: `.address_size` needs PTX 2.3; the version is 2.2',
    ],
    ['.file 1 "caf«é».cu"', 'non-ascii-string: ptxas takes only ASCII in a string, and `é` is not'],
    [
      '[9.0 sm_80] KERNEL { mov.u32 r, «%clusterid».x; }',
      'needs-target: `%clusterid` needs sm_90 or later; the target is sm_80',
    ],
  ],
} satisfies Cases;
