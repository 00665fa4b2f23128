import {
  createKernel,
  createKernelModule,
  createModule,
  type EntriesByCategory,
} from './explanation.ts';

export function createHeaderEntries(): EntriesByCategory {
  return {
    Header: {
      'missing-version': {
        cause:
          'The module does not start with `.version`, or the number does not directly follow it on the same line.',
        solution: 'Add `.version` before everything except comments.',
        example: ['+.version 8.7', '.target sm_90a', '.entry k() { ret; }'],
      },
      'unknown-version': {
        cause:
          'No PTX version has this number. PTX versions differ from CUDA versions: CUDA 12.8 has PTX 8.7.',
        solution:
          'Use one of the versions that the message suggests. `ptxkit requires` prints the lowest that the code needs.',
        example: ['-.version 7.9', '+.version 7.8', '.target sm_90', '.entry k() { ret; }'],
      },
      'newer-version': {
        severity: 'warning',
        cause:
          'The version is later than the latest in the ISA table, so only names, calls and target lists are checked.',
        solution:
          'Update the toolkit. If the code uses no new feature, lower `.version` or pass `--ptx-version`.',
        example: ['-.version 12.8', '+.version 8.7', '.target sm_90', '.entry k() { ret; }'],
      },
      'missing-target': {
        cause: '`.target` does not follow `.version`, or its first name is not an architecture.',
        solution:
          'Add `.target` with an architecture directly after `.version`. Options such as `debug` follow the architecture.',
        example: ['.version 8.7', '+.target sm_90', '.entry k() { ret; }'],
      },
      'unknown-target': {
        cause: 'A name in `.target` is neither an architecture nor an option.',
        solution: 'Use the compute capability of the GPU without its dot: 8.6 is `sm_86`.',
        example: ['.version 8.7', '-.target sm_85', '+.target sm_86', '.entry k() { ret; }'],
      },
      'newer-target': {
        severity: 'warning',
        cause:
          'The architecture has a higher number than any in the ISA table, so only names, calls and target lists are checked.',
        solution:
          'Correct the number if it is a typo. Otherwise update the toolkit, or pass `--target`.',
        example: ['.version 8.7', '-.target sm_900', '+.target sm_90', '.entry k() { ret; }'],
      },
      'target-version': {
        cause:
          'The version predates the target: `sm_90` needs PTX 7.8. It is a warning if the target comes only from `--target`, or if nothing follows the header.',
        solution:
          'Raise `.version` to the one in the message. `ptxkit retarget` changes both directives together.',
        example: ['-.version 7.0', '+.version 7.8', '.target sm_90', '.entry k() { ret; }'],
      },
      'target-option': {
        cause:
          'The module selects both texture modes, or uses `map_f64_to_f32` on a target that has double precision.',
        solution: 'Keep one texture mode. Remove `map_f64_to_f32` for sm_13 and later.',
        example: [
          '.version 8.7',
          '-.target sm_90, map_f64_to_f32',
          '+.target sm_90',
          '.entry k() { ret; }',
        ],
      },
      'missing-debug-information': {
        cause:
          '`.target` has the option `debug`, but the module has no `.section`. This happens if the sections were deleted by hand.',
        solution: 'Remove the option. `ptxkit strip` removes it together with the sections.',
        example: ['.version 8.7', '-.target sm_90, debug', '+.target sm_90', '.entry k() { ret; }'],
      },
      'address-size': {
        cause: '`.address_size` is neither 32 nor 64. It counts bits, not bytes.',
        solution: 'Use 64; current assemblers generate no 32-bit code.',
        example: [
          '.version 8.7',
          '.target sm_90',
          '-.address_size 8',
          '+.address_size 64',
          '.entry k() { ret; }',
        ],
      },
    },
    'Text encoding': {
      'saved-form': {
        severity: 'warning',
        cause:
          'ptxas cannot read the file in its current encoding. It starts with a byte order mark, ends with a NUL byte, or has CR line endings, which do not end a `//` comment.',
        solution:
          'Save the file as UTF-8 without a byte order mark, with LF or CRLF line endings. In the example, the first line starts with an invisible U+FEFF.',
        example: ['-\ufeff.version 8.7', '+.version 8.7', '.target sm_90', '.entry k() { ret; }'],
      },
      'non-ascii-string': {
        cause: 'A string, such as the path in `.file`, contains a character outside ASCII.',
        solution: 'Use an ASCII path, or write each UTF-8 byte as an octal escape, as nvcc does.',
        example: createModule('-.file 1 "caf\u00e9.cu"', '+.file 1 "caf\\303\\251.cu"'),
      },
      'non-ascii-comment': {
        severity: 'warning',
        cause:
          'A comment contains a character outside ASCII. ptxas 13.2 accepts it, but ptxas 13.0 and drivers reject the module. Only the first occurrence is reported.',
        solution: 'Replace the character, or delete the comment.',
        example: createModule(
          '-// generated \u2014 do not edit',
          '+// generated - do not edit',
          '.entry k() { ret; }',
        ),
      },
    },
    'Versions and targets': {
      'needs-version': {
        cause:
          "An instruction, modifier, special register, type or directive was introduced after the module's `.version`.",
        solution:
          'Raise `.version`; the diagnostic has a fix that does so. The driver that loads the module must support the new version.',
        example: [
          '-.version 7.8',
          '+.version 8.0',
          '.target sm_90',
          ...createKernel('elect.sync _|%p0, -1;'),
        ],
      },
      'needs-target': {
        cause:
          'The target does not have the feature. A feature of an `a` target, such as `sm_90a`, is missing from the plain target and from later ones.',
        solution:
          'Use a target that the message lists, or replace the feature. `ptxkit requires` lists the targets that support the entire module.',
        example: [
          '.version 8.7',
          '-.target sm_90',
          '+.target sm_90a',
          ...createKernel('wgmma.fence.sync.aligned;'),
        ],
      },
      'removed-feature': {
        cause:
          'This version no longer has the feature, at least for this target. Examples are `.tex` variables and `shfl` without `.sync`.',
        solution:
          'Use the replacement that the message names. The `.sync` forms take a mask of the participating lanes.',
        example: createKernelModule(
          '-shfl.down.b32 %r0, %r1, 1, 31;',
          '+shfl.sync.down.b32 %r0, %r1, 1, 31, 0xffffffff;',
        ),
      },
      'deprecated-feature': {
        severity: 'warning',
        cause: 'The feature still assembles, but a later version removes it.',
        solution: 'Use the replacement that the message names.',
        example: [
          '.version 6.2',
          '.target sm_60',
          ...createKernel(
            '-vote.ballot.b32 %r0, %p0;',
            '+vote.sync.ballot.b32 %r0, %p0, 0xffffffff;',
          ),
        ],
      },
    },
  };
}
