import { getLaunchBounds, getTargetLimits } from '@ptx/isa-table';
import { createCallTreeTest, getCallee } from '../call-facts.ts';
import { collectFacts, type InstructionFacts } from '../instruction-facts.ts';
import type { Rule } from '../rule.ts';
import { findBlockSizeDirective } from '../values/block-shape.ts';

const setsRegisterLimit = ({ role }: InstructionFacts) => role === 'register-limit';
const reachesRegisterLimit = createCallTreeTest(setsRegisterLimit);

export const ignoredSetmaxnreg: Rule<'ignored-setmaxnreg'> = {
  code: 'ignored-setmaxnreg',
  description: 'A kernel uses `setmaxnreg`, but no directive fixes its register count at entry.',
  create: (context) => ({
    analyzeFunction(fn) {
      const { target = '' } = context.platform;
      if (fn.node.kind !== 'entry' || !getTargetLimits(target) || !reachesRegisterLimit(fn)) return;
      const { maxRegisterCount, minBlockCount, threadCount, ignoredDirectives } = getLaunchBounds(
        fn.node,
        target,
      );
      if (maxRegisterCount || (threadCount && minBlockCount && ignoredDirectives.length === 0))
        return;
      const call = fn.calls.find((call) => {
        const callee = getCallee(fn, call);
        return callee && reachesRegisterLimit(callee);
      });
      const node =
        fn.graph.instructions[fn.getCached(collectFacts).findIndex(setsRegisterLimit)] ??
        call!.instruction;
      const end = (minBlockCount ? undefined : findBlockSizeDirective(fn.node))?.end ?? -1;
      context.report({
        node,
        message:
          'ptxas ignores `setmaxnreg`, because the register count at entry is unknown; declare `.maxnreg`, or `.minnctapersm` with a block size',
        related: [{ node: fn.node.id, message: 'The kernel' }],
        fixes: [{ title: 'Add `.minnctapersm 1`', start: end, end, text: ' .minnctapersm 1' }],
      });
    },
  }),
};
