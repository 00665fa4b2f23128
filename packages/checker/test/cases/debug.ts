import type { Cases } from '../source.ts';

export default {
  valid: [
    'KERNEL { .loc 1 21 3 .loc 1 9 3, function_name S, inlined_at 1 21 3 ret; } .file 1 "a.cu" .section .debug_str { S: .b8 0 }',
    '.section .debug_info { .b8 -128, 255 .b32 .debug_abbrev .b64 anything+4 }',
    '.section .debug_info { .b64 -9223372036854775807, 18446744073709551615 }',
  ],
  invalid: [
    ['.file 1 "a.cu" «.file 1 "b.cu"»', 'duplicate-file: File 1 is already declared'],
    [
      '[3.1 sm_20] .file 1 "a.cu", «1», 2',
      'needs-version: A timestamp in `.file` needs PTX 3.2; the version is 3.1',
    ],
    [
      'KERNEL { «.loc 2 1 1» ret; }',
      'warning undeclared-file: No `.file` declares file 2, so its lines are lost to a debugger',
    ],
    [
      '.file 1 "a.cu" KERNEL { «.loc 1 4294967296 1» ret; }',
      'invalid-constant: 4294967296 does not fit in 32 bits',
    ],
    [
      '.file 1 "a.cu" KERNEL { .loc 1 9 3, «function_name S, inlined_at 1 21 3» ret; }',
      'unknown-inline-site: No earlier `.loc` has the position 1 21 3',
    ],
    ['.section .debug_info { .b8 1, «256» }', 'invalid-section-data: 256 does not fit in 8 bits'],
    [
      '.section .debug_info { .b16 -«32769» }',
      'invalid-section-data: -32769 does not fit in 16 bits',
    ],
    [
      '.section .debug_info { «.u8» 1 }',
      'invalid-section-data: A section holds .b8, .b16, .b32 or .b64, not .u8',
    ],
    [
      '.section .debug_info { .b8 «label» }',
      'invalid-section-data: An address needs 32 or 64 bits, not 8',
    ],
    [
      '[7.0 sm_80] .section .debug_info { .b8 -«1» }',
      'needs-version: A negative number in a section needs PTX 7.5; the version is 7.0',
    ],
    [
      '[7.0 sm_80] .section .debug_info { a: b: .b32 «a-b» }',
      'needs-version: A difference of labels in a section needs PTX 7.5; the version is 7.0',
    ],
    [
      '[6.0 sm_70] .section .debug_info { «a:» .b8 0 }',
      'needs-version: A label in a section needs PTX 7.0; the version is 6.0',
    ],
    [
      '«@@DWARF .section .debug_info, "",@progbits»',
      'removed-feature: `@@DWARF` was removed in PTX 2.0; use `.section`',
    ],
    [
      '.section .debug_info { .b64 «-9223372036854775809» }',
      'invalid-section-data: `9223372036854775809` is unsigned, so it takes no `-` in a section',
    ],
    [
      '.section .debug_info { .b32 «-1U» }',
      'invalid-section-data: `1U` is unsigned, so it takes no `-` in a section',
    ],
    [
      '[6.5 sm_75] .file 1 "a.cu" KERNEL { .loc 1 2 3 .loc 1 9 3, «function_name S, inlined_at 1 2 3» .loc 1 8 3, function_name S, inlined_at 1 2 3 ret; }',
      'needs-version: `inlined_at` needs PTX 7.0; the version is 6.5',
    ],
  ],
} satisfies Cases;
