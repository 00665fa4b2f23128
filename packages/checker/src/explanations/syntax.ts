import { createKernelModule, createModule, type EntriesByCategory } from './explanation.ts';

export function createSyntaxEntries(): EntriesByCategory {
  return {
    Syntax: {
      'unexpected-token': {
        cause:
          'The grammar does not allow this token here. Common causes are a missing comma or bracket, and host syntax such as `%0` copied from an asm statement.',
        solution:
          'Write the token that the message expects. If the line looks correct, check the end of the previous one.',
        example: createKernelModule('-add.s32 %r0, %r1 %r2;', '+add.s32 %r0, %r1, %r2;'),
      },
      'missing-semicolon': {
        cause:
          'An instruction or a declaration does not end with `;`. Adjacent asm strings are often concatenated without one.',
        solution:
          'Add the semicolon. `.version`, `.target`, `.address_size`, `.file` and `.loc` take none.',
        example: createKernelModule('-mov.u32 %r0, 1', '+mov.u32 %r0, 1;', 'ret;'),
      },
      'missing-colon': {
        cause: 'A label has no `:`, so it is parsed as the opcode of the next statement.',
        solution: 'Add a colon after the name of the label.',
        example: createKernelModule('bra done;', '-done', '+done:', 'ret;'),
      },
      'invalid-name': {
        cause: 'The name of a function, variable or label starts with a digit.',
        solution: 'Start the name with a letter, `_`, `$` or `%`.',
        example: createModule('-.entry 2d_blur() { ret; }', '+.entry blur_2d() { ret; }'),
      },
      'misplaced-directive': {
        cause:
          'A directive is outside its context: a second `.version`, `.address_size` after a declaration, or `.maxntid` on a `.func`. Concatenating two modules repeats the header.',
        solution:
          'Keep one header, in the order `.version`, `.target`, `.address_size`. To merge modules, use `ptxkit link`.',
        example: [
          '.version 8.7',
          '.target sm_90a',
          '+.address_size 64',
          '.global .u32 total;',
          '-.address_size 64',
        ],
      },
      'nested-function': {
        cause:
          'A function is defined inside another, usually because the previous function is missing its `}`.',
        solution: 'Close the previous function, or move the definition to module scope.',
        example: createModule('.func first() {', '  ret;', '+}', '.func second() { ret; }', '-}'),
      },
      'invalid-character': {
        cause:
          'A character that PTX does not use appears outside a comment. Text copied from a document often has typographic dashes, quotes or spaces.',
        solution: 'Replace it with its ASCII equivalent, or delete it.',
        example: createKernelModule('-mov.s32 %r0, \u22121;', '+mov.s32 %r0, -1;'),
      },
      'invalid-number': {
        cause:
          'A literal is malformed: an octal literal with an `8` or `9`, a C suffix as in `1.0f`, or `0f` without exactly eight hexadecimal digits.',
        solution:
          'Remove the suffix or the leading zero. Write an exact float as `0f` and 8 digits, or `0d` and 16.',
        example: createKernelModule('-mov.f32 %f0, 1.0f;', '+mov.f32 %f0, 0f3F800000;'),
      },
      'unclosed-block': {
        cause:
          'A `{` has no `}`, or a `.source_begin` has no `.source_end`. The file may be truncated.',
        solution: 'Add the closing delimiter. Check any inline asm that opens a scope with `{`.',
        example: createModule('.entry k() {', '  ret;', '+}'),
      },
      'unclosed-comment': {
        cause: 'A `/*` has no `*/`, so the comment extends to the end of the file.',
        solution: 'Close the comment. Block comments do not nest.',
        example: createModule(
          '.entry k() { ret; }',
          '-/* end of the kernel',
          '+/* end of the kernel */',
        ),
      },
      'unclosed-string': {
        cause: 'A string has no closing quote.',
        solution:
          'Add the quote. PTX strings have no escape sequences, so they cannot contain `"`.',
        example: createModule('-.file 1 "kernel.cu', '+.file 1 "kernel.cu"'),
      },
      'needs-preprocessor': {
        cause:
          'The text contains `#define`, `#include` or another preprocessor directive, which ptxas does not expand.',
        solution:
          'Run the C preprocessor first, as in `cpp -P in.ptx out.ptx`, or substitute the macros yourself.',
        example: createModule(
          '-#define SIZE 256',
          '-.global .b8 buffer[SIZE];',
          '+.global .b8 buffer[256];',
        ),
      },
      'not-ptx': {
        cause:
          'The text is in another language, such as CUDA C++, SASS or LLVM IR. This is the only diagnostic of such a file.',
        solution:
          'Compile it to PTX, as with `nvcc -ptx`. To check the inline PTX in a source file, use `ptxkit lint`.',
        example: [
          '-__global__ void k() {}',
          '+.version 8.7',
          '+.target sm_90a',
          '+.entry k() { ret; }',
        ],
      },
    },
    'Input limits': {
      'size-limit': {
        cause: 'The module is longer than 256 MB.',
        solution: 'Compile it as several modules, or without debug information.',
        example: null,
      },
      'nesting-limit': {
        cause:
          'Blocks, brackets or operators are nested more than 1,000 levels deep. Each operator of a chain counts as one level.',
        solution:
          'Close the blocks that the generator leaves open, or fold the expression into one constant.',
        example: null,
      },
      'diagnostics-limit': {
        cause:
          'There are more than 1,000 diagnostics, and the rest were dropped. It is a warning if only warnings were dropped.',
        solution:
          'Fix the reported errors and check again. Many errors often share one cause, such as a wrong `.target`.',
        example: null,
      },
    },
  };
}
