import { walkNames, isVariable } from '@ptx/analysis';
import { spelling, type Diagnostic, type Instruction, type Module } from '@ptx/ast';
import { addFlushModifier, describe, getLegacyTraits, memoryAccesses } from '@ptx/isa-table';
import { readHeader } from '@ptx/isa-table';
import { collectModuleInstructions } from '../tree.ts';

/** Reports the instructions that would assemble for `target` but behave differently there. */
export function findSemanticChanges(
  module: Module,
  target: string | undefined,
): Diagnostic<'needs-target'>[] {
  const from = getLegacyTraits(readHeader(module));
  const to = getLegacyTraits({ target });
  const reportEach = (isAffected: (node: Instruction) => boolean, reason: string, text: string) =>
    collectModuleInstructions(module)
      .filter(isAffected)
      .map((node): Diagnostic<'needs-target'> => ({
        severity: 'error',
        code: 'needs-target',
        message: `\`${spelling(node)}\` ${text}`,
        data: { reason },
        start: node.start,
        end: node.end,
      }));
  if (target === undefined) return [];
  if (to.flushesSubnormals && !from.flushesSubnormals) {
    const text = `preserves subnormal numbers, which ${target} would flush to zero`;
    return reportEach((node) => addFlushModifier(node) !== node, 'subnormals', text);
  }
  if (from.executesInLockstep && !to.executesInLockstep) {
    const text = `relies on lockstep execution of a warp, which ${target} does not guarantee`;
    return reportEach(createLockstepTest(module), 'lockstep', text);
  }
  return [];
}

function createLockstepTest(module: Module): (node: Instruction) => boolean {
  let hasSharedMemory = false;
  walkNames(module, {
    declare: (binding) =>
      void (hasSharedMemory ||= isVariable(binding) && binding.space === 'shared'),
  });
  // Device functions and `nvcc -G` output reach shared memory through generic addresses.
  const mayBeShared = ({ space }: { readonly space: string }): boolean =>
    space.startsWith('shared') || (space === 'generic' && hasSharedMemory);
  return (node) => {
    const { reliesOnLockstep = false, isVolatile = false } = describe(node) ?? {};
    return reliesOnLockstep || (isVolatile && memoryAccesses(node).some(mayBeShared));
  };
}
