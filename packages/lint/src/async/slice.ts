import type { Address } from '@ptx/ast';
import type { FunctionAnalyses } from '../analyses.ts';
import { collectFacts, type InstructionFacts } from '../instruction-facts.ts';

/**
 * Returns, by instruction, whether it synchronizes, accesses tracked memory, or computes a value
 * that such an instruction needs. Call these through `FunctionAnalyses.getCached`.
 */
export const computeSharedSlice = (fn: FunctionAnalyses) => computeSlice(fn, false);
/** The same for a kernel whose bulk copies also make global memory relevant. */
export const computeGlobalSlice = (fn: FunctionAnalyses) => computeSlice(fn, true);

function computeSlice(fn: FunctionAnalyses, includesGlobal: boolean): boolean[] {
  const { ssa, graph } = fn;
  const facts = fn.getCached(collectFacts);
  const isTracked = (space: string) => includesGlobal || space !== 'global';
  const isRoot = ({ description, accesses }: InstructionFacts) =>
    !description ||
    description.isBarrier ||
    (accesses.length > 0
      ? accesses.some(({ space }) => isTracked(space))
      : description.hasSideEffects);
  const isInSlice = facts.map(isRoot);
  const worklist: number[] = [];
  graph.instructions.forEach(({ guard, operands }, index) => {
    if (!isInSlice[index]) return;
    const { accesses, description } = facts[index]!;
    // Of an ordinary shared or global access, and of a `cp.async`, only the tracked address matters.
    const isAddressOnly =
      accesses.length > 0 &&
      accesses.every(
        ({ space, proxy, position }) =>
          (space === 'shared' || space === 'global') &&
          proxy === 'generic' &&
          operands[position]?.type === 'Address',
      ) &&
      description!.asyncGroup !== 'mbarrier';
    if (!isAddressOnly) return void worklist.push(...ssa.getInputValues(index));
    const bases = accesses
      .filter(({ space }) => isTracked(space))
      .map(({ position }) => (operands[position] as Address).base);
    for (const operand of [guard?.predicate, ...bases])
      if (operand) worklist.push(ssa.getInputValue(index, operand));
  });
  const isVisited = new Uint8Array(ssa.valueCount);
  for (let id = worklist.pop(); id !== undefined; id = worklist.pop()) {
    if (id < 0 || isVisited[id]) continue;
    isVisited[id] = 1;
    const definition = ssa.getDefinition(id);
    if (definition.kind === 'phi') for (const input of definition.inputs) worklist.push(input);
    if (definition.kind !== 'write') continue;
    const { index, previousValue } = definition;
    isInSlice[index] = true;
    worklist.push(previousValue);
    const { operation, role } = facts[index]!;
    if (operation || role || graph.instructions[index]!.guard)
      worklist.push(...ssa.getInputValues(index));
  }
  return isInSlice;
}
