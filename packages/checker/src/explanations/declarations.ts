import {
  createKernel,
  createKernelModule,
  createModule,
  type EntriesByCategory,
} from './explanation.ts';

export function createDeclarationEntries(): EntriesByCategory {
  return {
    Names: {
      'undeclared-name': {
        cause:
          'No declaration of the name is in scope. It is misspelled, past the end of a range, declared in another block, or declared later; only labels can be used before their declaration.',
        solution:
          'Declare the name before its use. `%r<4>` declares `%r0` to `%r3`. Pass a name that a runtime such as OptiX supplies to `--external`.',
        example: createModule(
          '.entry k() {',
          '-  .reg .b32 %r<4>;',
          '+  .reg .b32 %r<5>;',
          '  mov.u32 %r4, 0;',
          '}',
        ),
      },
      'duplicate-name': {
        cause:
          'A scope declares a name twice, possibly once as part of a range. This often happens when the compiler inlines or unrolls an asm statement that declares a label or a register. The parameters and the body of a function are one scope, and a module cannot declare the name of a special register.',
        solution:
          'Enclose the text of each asm statement in `{` and `}`, or rename one declaration. Give a function one body, after all its declarations.',
        example: createKernelModule(
          '-wait: @%p0 bra wait;',
          '-wait: @%p1 bra wait;',
          '+{ wait: @%p0 bra wait; }',
          '+{ wait: @%p1 bra wait; }',
        ),
      },
      'declaration-mismatch': {
        cause:
          'Two declarations of a variable differ in type or size, or two of a function differ in kind, linkage, parameters or `.noreturn`.',
        solution:
          'Make the declarations equal. The definition of an `.extern` variable must be `.visible`, `.weak` or `.common`.',
        example: createModule(
          '-.func f(.param .b32 n);',
          '+.func f(.param .b64 n);',
          '.func f(.param .b64 n) { ret; }',
        ),
      },
      'unresolved-extern': {
        cause:
          'With `--whole-program`, a function or variable is declared but not defined. Functions that the driver provides, such as `vprintf` and `malloc`, are exempt. It is a warning for a variable with a size, which ptxas allocates as a new variable.',
        solution:
          'Define it, or merge the module that does with `ptxkit link`. If a runtime supplies it, pass the name to `--external`.',
        example: createModule(
          '-.extern .func helper();',
          '+.func helper() { ret; }',
          ...createKernel('call helper;'),
        ),
      },
    },
    Variables: {
      'invalid-type': {
        cause:
          'The type is valid only on instructions, as `.f32x2` is, or a vector has predicate elements or more than 128 bits.',
        solution: 'Declare the variable with the bit type of the same size. Split a wide vector.',
        example: createKernelModule('-.reg .f32x2 pair;', '+.reg .b64 pair;'),
      },
      'invalid-array': {
        cause:
          'An array has no size although it is not `.extern` and has no initializer, or a dimension after the first is 0 or omitted.',
        solution: 'Specify the size. Declare dynamic shared memory as `.extern .shared`.',
        example: createModule('-.shared .b8 tile[];', '+.extern .shared .b8 tile[];'),
      },
      'invalid-space': {
        cause:
          'The state space is invalid for the type or the scope: a predicate outside `.reg`, an array in `.reg`, a vector in `.param`, `.param` at module scope, a texture in a function, or a `.samplerref` without `texmode_independent`.',
        solution:
          'Use the state space or scope that the message names. Instead of an array of registers, declare a range, or a `.local` array if the index is computed.',
        example: createKernelModule('-.reg .b32 sum[4];', '+.reg .b32 sum<4>;'),
      },
      'invalid-alignment': {
        cause:
          'An alignment is not a power of two, or exceeds 128 on a value that is passed to a function.',
        solution:
          'Use a power of two. `.align` specifies the alignment in bytes, not the size of an element.',
        example: createModule(
          '-.global .align 12 .b8 points[120];',
          '+.global .align 4 .b8 points[120];',
        ),
      },
      'invalid-linkage': {
        cause:
          'An `.extern` function has a body, a variable in a function has a linkage, or `.common` is on anything but a plain `.global` variable.',
        solution: 'Use `.visible` to export a definition, and `.extern` only to import one.',
        example: createModule('-.extern .func f() { ret; }', '+.visible .func f() { ret; }'),
      },
      'invalid-attribute': {
        cause:
          '`.managed` or `.unified` is on a variable outside `.global`, or a function has any attribute other than one `.unified`.',
        solution: 'Move the variable to `.global`, or remove the attribute.',
        example: createModule(
          '-.shared .attribute(.managed) .u32 total;',
          '+.global .attribute(.managed) .u32 total;',
        ),
      },
      'invalid-constant': {
        cause:
          'A constant expression has no value: it overflows 64 bits, divides by zero, mixes integers and floats, or has a cast other than `.s64` or `.u64`. The numbers in directives are limited to 32 bits.',
        solution:
          'Use operands of one kind, and values in range. PTX does not convert an integer to a float.',
        example: createModule('-.global .f32 half = 1.0 / 2;', '+.global .f32 half = 1.0 / 2.0;'),
      },
    },
    Initializers: {
      'initializer-not-allowed': {
        cause:
          'The variable is `.extern`, or is in neither `.global` nor `.const`. The loader initializes only those two state spaces.',
        solution: 'Remove the initializer, and store the value at run time.',
        example: createKernelModule(
          '-.shared .u32 count = 0;',
          '+.shared .u32 count;',
          '+st.shared.u32 [count], 0;',
        ),
      },
      'initializer-shape': {
        cause:
          'The braces do not match the dimensions of the array, a list is too long, or a vector is missing an element.',
        solution:
          'Use one level of braces for each dimension. The list of an array may be shorter than the array; the rest is zero.',
        example: createModule(
          '-.global .u32 grid[2][2] = {1, 2, 3, 4};',
          '+.global .u32 grid[2][2] = {{1, 2}, {3, 4}};',
        ),
      },
      'initializer-type': {
        cause:
          'A float initializes an integer, or an integer a float. An address needs `.u32` or `.u64`, and `.f16` accepts no initializer.',
        solution:
          "Write a literal of the variable's kind. To specify the bits, use a `.b` type, which accepts both kinds.",
        example: createModule('-.global .f32 scale = 2;', '+.global .f32 scale = 2.0;'),
      },
      'initializer-address': {
        cause:
          'The name has no address at load time, is used in its own declaration, or is a function with an offset. A mask must select one entire byte.',
        solution:
          'Take only the address of a function or of a `.global` or `.const` variable. Compute any other address at run time.',
        example: createModule(
          '-.shared .u32 value;',
          '+.global .u32 value;',
          '.global .u64 pointer = value;',
        ),
      },
      'initializer-field': {
        cause:
          'A texture, sampler or surface has no such field or mode, or its values have no field names.',
        solution: 'Write `field = value` pairs, with the names that the message suggests.',
        example: createModule(
          '-.global .texref image = { filter_mode = bilinear };',
          '+.global .texref image = { filter_mode = linear };',
        ),
      },
    },
  };
}
