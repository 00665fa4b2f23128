import { loadProgram, PtxRuntimeError } from '@ptx/interpreter';
import { parse } from '@ptx/parser';

export const HEADER = '.version 8.7\n.target sm_90a\n.address_size 64\n';

/**
 * Wraps `body` in a kernel `k` with one buffer. `%base` is its address, `%t` the thread index, and
 * `%mine` the address of the word at the thread's index in the grid.
 */
export function createKernel(body, { declarations = '', directives = '' } = {}) {
  return parse(`${HEADER}${declarations}
.visible .entry k(.param .u64 data) ${directives} {
  .reg .pred %p<8>; .reg .b16 %h<8>; .reg .b32 %r<40>, %t, %index; .reg .b64 %rd<8>, %base, %mine;
  .reg .f32 %f<16>; .reg .f64 %fd<4>;
  ld.param.u64 %base, [data];
  mov.u32 %t, %tid.x; mov.u32 %r0, %ctaid.x; mov.u32 %index, %ntid.x;
  mad.lo.u32 %index, %r0, %index, %t;
  mad.wide.u32 %mine, %index, 4, %base;
${body}
}`);
}

/** Runs a kernel, and returns its result or its fault, with the buffer and the diagnostic codes. */
export function runKernel(body, { declarations, directives, data, ...options } = {}) {
  const { grid = 1, block = 1 } = options;
  const buffer = data ?? new Uint32Array(grid * block);
  const program = loadProgram(createKernel(body, { declarations, directives }));
  let result;
  try {
    result = program.launchKernel('k', { grid, block, arguments: [buffer], ...options });
  } catch (error) {
    if (!(error instanceof PtxRuntimeError)) throw error;
    result = error;
  }
  const { diagnostics, output, instructionCount, executionCounts } = result;
  const codes = diagnostics.map(({ code }) => code);
  return {
    values: [...buffer],
    codes,
    diagnostics,
    output,
    instructionCount,
    executionCounts,
    program,
  };
}

export function createList(length, getValue) {
  return Array.from({ length }, (_, index) => getValue(index));
}
