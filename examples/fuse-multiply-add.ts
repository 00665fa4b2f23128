// Contracts `mul` and `add` into `fma`, as nvcc's --fmad does. PTX allows this only where neither
// instruction has a rounding modifier, so those that have any modifier but the type are skipped.
import { dataFlow } from '@ptx/analysis';
import { is, spelling, type Module } from '@ptx/ast';
import { eliminateDeadCode, ptx, rewrite } from '@ptx/rewrite';

export default function fuseMultiplyAdd(module: Module): Module {
  const fused = rewrite(module, ({ functions }) => {
    for (const fn of functions) {
      const flow = dataFlow(fn.graph);
      for (const add of fn.instructions) {
        const type = /^add\.(f32|f64)$/.exec(spelling(add))?.[1];
        if (!type) continue;
        const [sum, ...terms] = add.operands;
        for (const [index, term] of terms.entries()) {
          const product = flow.getRegister(add, term);
          const [mul, ...others] = product ? flow.reachingDefinitions(add, product) : [];
          if (!is(mul, 'Instruction') || spelling(mul) !== `mul.${type}`) continue;
          if (others.length > 0 || flow.reachedUses(mul, product!).length > 1) continue;
          // The factors can be overwritten before the `add`, so they are copied.
          const factors = mul.operands.slice(1).map((factor) => {
            const copy = fn.addRegister(type);
            fn.insertBefore(mul, ptx`mov.${type} ${copy}, ${factor};`);
            return copy;
          });
          fn.replace(add, ptx`fma.rn.${type} ${sum!}, ${factors}, ${terms[1 - index]!};`);
          break;
        }
      }
    }
  });
  return eliminateDeadCode(fused);
}
