import {
  createKernel,
  createKernelModule,
  createModule,
  type EntriesByCategory,
} from './explanation.ts';

export function createFunctionEntries(): EntriesByCategory {
  return {
    Functions: {
      'invalid-parameter': {
        cause:
          'A parameter is in the wrong state space, omits a required size, is named `_` outside a prototype, or has `.ptr` outside a kernel. Multiple results must all be in `.reg`.',
        solution:
          'Declare the parameters of a kernel in `.param`, and those of a function in `.param` or `.reg`. Pass a buffer as a 64-bit pointer.',
        example: createModule(
          '-.entry k(.global .u64 data) { ret; }',
          '+.entry k(.param .u64 .ptr .global data) { ret; }',
        ),
      },
      'parameter-access': {
        cause:
          'The code writes an input parameter, reads a result, guards an access to the `.param` variable of a call or takes its address, or confuses `.param::entry` and `.param::func`.',
        solution:
          'Load the parameter into a register and modify that. To make a call conditional, branch around the entire call sequence.',
        example: createModule(
          '.entry k(.param .u32 n) {',
          '  .reg .b32 %r;',
          '-  st.param.u32 [n], 0;',
          '+  mov.u32 %r, 0;',
          '}',
        ),
      },
      'invalid-directive': {
        cause:
          'The value of a function directive is out of range, `.noreturn` is on a function with a result, or `.blocksareclusters` is missing `.reqntid` or `.reqnctapercluster`.',
        solution:
          'Use a value in the range that the message specifies; an unused dimension is 1. Add any directive that it names.',
        example: createModule(
          '-.entry k() .maxntid 256, 0, 0 { ret; }',
          '+.entry k() .maxntid 256, 1, 1 { ret; }',
        ),
      },
      'conflicting-directives': {
        cause:
          'A kernel has both `.maxntid` and `.reqntid`, or both `.maxclusterrank` and `.reqnctapercluster`, or a function repeats an ABI directive.',
        solution: 'Keep one. An exact size already implies the maximum.',
        example: createModule(
          '-.entry k() .maxntid 256 .reqntid 256 { ret; }',
          '+.entry k() .reqntid 256 { ret; }',
        ),
      },
      'ignored-directive': {
        severity: 'warning',
        cause:
          'ptxas ignores `.minnctapersm` without a block size, because it cannot derive a register limit.',
        solution: 'Add `.maxntid` or `.reqntid`.',
        example: createModule(
          '-.entry k() .minnctapersm 2 { ret; }',
          '+.entry k() .maxntid 256 .minnctapersm 2 { ret; }',
        ),
      },
      'invalid-pragma': {
        cause:
          'A pragma that applies to statements is outside a function body, or has an invalid argument. Unknown pragmas are ignored.',
        solution: 'Move it into the body, before the statement that it applies to.',
        example: createModule(
          '-.pragma "used_bytes_mask 0x3";',
          ...createKernel('+.pragma "used_bytes_mask 0x3";', 'ld.global.u32 %r0, [%rd0];'),
        ),
      },
      'invalid-alias': {
        cause:
          'The alias has a body or is declared twice, the aliased function is `.weak` or `.extern`, one of the two is not a `.func`, or their signatures differ.',
        solution:
          'Declare the alias without a body and with the signature of a function that this module defines.',
        example: createModule(
          '.func original(.param .b32 n) { ret; }',
          '-.func other();',
          '+.func other(.param .b32 n);',
          '.alias other, original;',
        ),
      },
    },
    Calls: {
      'invalid-callee': {
        cause:
          'The callee is not callable, as with a kernel, or an indirect call has no signature. For an array of functions, the first entry must be a function that matches the call.',
        solution:
          'Call only a `.func`. After the arguments of an indirect call, name a `.callprototype`, a `.calltargets` list or an initialized array of functions; a direct call takes none.',
        example: createKernelModule(
          '-call %rd0;',
          '+signature: .callprototype _ ();',
          '+call %rd0, signature;',
        ),
      },
      'argument-count': {
        cause: 'A call has more or fewer arguments or results than its callee declares.',
        solution:
          'Pass one argument for each parameter. Only a final array without a size may be omitted.',
        example: createModule(
          '.func f(.reg .b32 a, .reg .b32 b) { ret; }',
          ...createKernel('-call f, (%r0);', '+call f, (%r0, %r1);'),
        ),
      },
      'argument-mismatch': {
        cause:
          'An argument or result differs from its parameter in type, size or alignment, or is not a register, a constant or a `.param` variable of the body. A call through `.calltargets` must match every function in the list.',
        solution:
          'Convert the value, or declare the `.param` variable exactly as the callee declares its parameter. Load a parameter of the caller into a register before passing it.',
        example: createModule(
          '.func f(.reg .b64 n) { ret; }',
          ...createKernel('-call f, (%r0);', '+cvt.u64.u32 %rd0, %r0;', '+call f, (%rd0);'),
        ),
      },
      'invalid-table-entry': {
        cause:
          'An entry of `.branchtargets` is not a label, or an entry of `.calltargets` is not a function.',
        solution: 'Use `.branchtargets` for `brx.idx`, and `.calltargets` for `call`.',
        example: createModule(
          '.func f() { ret; }',
          ...createKernel('-table: .branchtargets f;', '+table: .calltargets f;'),
        ),
      },
    },
    'Resource limits': {
      'shared-memory-limit': {
        cause:
          'The static `.shared` variables of a kernel and its callees, with padding, exceed the limit of the target. The limit is 48 KB, except on `a` targets, where it is the size of the shared memory of a block.',
        solution:
          'Reduce the arrays, or use dynamic shared memory: declare one `.extern .shared` array and pass its size at launch. Above 48 KB, the host must also set `cudaFuncAttributeMaxDynamicSharedMemorySize`.',
        example: [
          '.version 8.7',
          '.target sm_80',
          '.address_size 64',
          '-.shared .align 16 .b8 tile[65536];',
          '+.extern .shared .align 16 .b8 tile[];',
          ...createKernel('st.shared.u32 [tile], 0;'),
        ],
      },
      'constant-memory-limit': {
        cause:
          'The `.const` variables of the module exceed 64 KB. Unused variables and those in functions count too.',
        solution: 'Move large tables to `.global`, and read them with `ld.global.nc`.',
        example: createModule('-.const .f32 weights[20000];', '+.global .f32 weights[20000];'),
      },
      'register-limit': {
        cause:
          "The operands of a `wgmma` or `tcgen05` instruction cannot be spilled, and need more registers than the kernel's bounds allow. `.maxnreg` sets that limit directly; `.maxntid`, `.reqntid` and `.minnctapersm` divide 65,536 registers among the resident threads.",
        solution:
          'Use a smaller matrix shape, fewer threads or blocks, or a higher `.maxnreg`. `setmaxnreg` does not raise this limit.',
        example: createModule(
          '-.entry k() .maxnreg 24 {',
          '+.entry k() .maxnreg 32 {',
          '  .reg .f32 %f<4>;',
          '  .reg .b64 a, b;',
          '  wgmma.mma_async.sync.aligned.m64n8k16.f32.f16.f16',
          '    {%f0, %f1, %f2, %f3}, a, b, 1, 1, 1, 0, 0;',
          '}',
        ),
      },
      'parameters-too-large': {
        cause:
          'The parameters of a kernel exceed 32,764 bytes. More than 4,352 bytes also require PTX 8.1 and sm_70.',
        solution: 'Copy the data to global memory, and pass a pointer.',
        example: createModule(
          '-.entry k(.param .b8 table[40000]) { ret; }',
          '+.entry k(.param .u64 table) { ret; }',
        ),
      },
    },
    'Debug information': {
      'duplicate-file': {
        cause:
          'Two `.file` directives have the same index, typically after two modules were concatenated.',
        solution: 'Renumber one and the `.loc` directives that refer to it. `ptxkit link` does so.',
        example: createModule('.file 1 "a.cu"', '-.file 1 "b.cu"', '+.file 2 "b.cu"'),
      },
      'undeclared-file': {
        severity: 'warning',
        cause:
          'A `.loc` has an index that no `.file` declares, so a debugger cannot show its lines. nvcc writes `.file` at the end of the module, where it is lost if a kernel is copied.',
        solution: 'Add the `.file` directive, or remove the line information with `ptxkit strip`.',
        example: createModule(...createKernel('.loc 1 10 5', 'ret;'), '+.file 1 "kernel.cu"'),
      },
      'unknown-inline-site': {
        cause: 'The position after `inlined_at` is not that of an earlier `.loc`.',
        solution: 'Keep the `.loc` of the call site before the `.loc` of the inlined code.',
        example: createModule(
          '.file 1 "kernel.cu"',
          ...createKernel(
            '+.loc 1 20 5',
            '.loc 1 3 1, function_name name, inlined_at 1 20 5',
            'ret;',
          ),
          '.section .debug_str { name: .b8 102, 0 }',
        ),
      },
      'invalid-section-data': {
        cause:
          'The type of section data is not `.b8`, `.b16`, `.b32` or `.b64`, a number does not fit its type, an unsigned literal is negated, or an address has fewer than 32 bits.',
        solution: 'Use a bit type that is wide enough, or split the value into bytes.',
        example: createModule(
          '-.section .debug_str { .b8 300 }',
          '+.section .debug_str { .b16 300 }',
        ),
      },
    },
  };
}
