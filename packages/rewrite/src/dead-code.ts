import { dataFlow, findDeadInstructions } from '@ptx/analysis';
import type { Module } from '@ptx/ast';
import { rewrite } from './edit/rewrite.ts';

/**
 * Removes unreachable instructions, and those that no side effect or result depends on, including
 * dead chains and dead cycles. Use `dropUnused` to remove functions and variables.
 *
 * @example
 * ```ts
 * import { parse } from '@ptx/parser';
 * import { print } from '@ptx/printer';
 * import { eliminateDeadCode } from '@ptx/rewrite';
 *
 * const module = parse('.entry k() { .reg .b32 a; mov.u32 a, 1; add.u32 a, a, a; ret; }');
 * console.log(print(eliminateDeadCode(module)).includes('add'));
 * ```
 * ```text
 * false
 * ```
 */
export function eliminateDeadCode(module: Module): Module {
  return rewrite(
    module,
    ({ functions }) => {
      for (const fn of functions) {
        const { instructions, blocks } = fn.graph;
        const deadIndices = new Set(findDeadInstructions(dataFlow(fn.graph)));
        for (const {
          reachable,
          first,
          exit,
          instructions: { length },
        } of blocks) {
          // LLVM emits `trap` or `exit` after a call that never returns, to end ptxas's block.
          const end = first + length - Number(exit !== null);
          for (let index = first; !reachable && index < end; index++) deadIndices.add(index);
        }
        for (const index of deadIndices) fn.remove(instructions[index]!);
      }
    },
    { check: false },
  );
}
