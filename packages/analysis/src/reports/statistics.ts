import type { Instruction, Module, ModuleItem } from '@ptx/ast';
import { describe } from '@ptx/isa-table';
import type { Selection } from '../calls/selection.ts';
import { hasNoReturnDirective } from '../calls/no-return.ts';
import { buildGraph, controlFlowGraphs } from '../control-flow/build.ts';
import type { ControlFlowGraph } from '../control-flow/types.ts';
import { BranchTableBudget } from '../limits.ts';
import { loops } from '../control-flow/loops.ts';
import { dataFlow } from '../data-flow/data-flow.ts';
import { registerPressure, type RegisterPressure } from '../data-flow/pressure.ts';

/** The number of instructions with one opcode or category. */
export interface Tally {
  readonly name: string;
  readonly count: number;
}

/** Static counts for one function, excluding its callees. */
export interface FunctionStatistics {
  readonly name: string;
  readonly kind: 'entry' | 'func';
  readonly instructions: number;
  readonly blocks: number;
  readonly loops: number;
  /** The most frequent first. */
  readonly opcodes: readonly Tally[];
  /** By the categories of the instruction table, and `unknown`; the most frequent first. */
  readonly categories: readonly Tally[];
  readonly pressure: RegisterPressure;
}

/** Returns the instruction mix and the register pressure of each function that has a body. */
export function statistics(module: Module, selection: Selection = {}): FunctionStatistics[] {
  return Array.from(controlFlowGraphs(module, selection), computeStatistics);
}

/**
 * Yields the `statistics` of each function definition among `items` without retaining it.
 *
 * @param items - The items of a module in source order, as `iterateItems` yields them.
 */
export function* iterateStatistics(items: Iterable<ModuleItem>): Generator<FunctionStatistics> {
  const noReturnNames = new Set<string>();
  const budget = new BranchTableBudget();
  for (const item of items) {
    if (item.type !== 'FunctionDeclaration') continue;
    if (hasNoReturnDirective(item)) noReturnNames.add(item.id.name);
    if (item.body !== null) yield computeStatistics(buildGraph(item, noReturnNames, budget));
  }
}

function computeStatistics(graph: ControlFlowGraph): FunctionStatistics {
  return {
    name: graph.function.id.name,
    kind: graph.function.kind,
    instructions: graph.instructions.length,
    blocks: graph.blocks.length,
    loops: loops(graph).loops.length,
    opcodes: countInstructions(graph.instructions, ({ opcode }) => opcode),
    categories: countInstructions(
      graph.instructions,
      (element) => describe(element)?.category ?? 'unknown',
    ),
    pressure: registerPressure(dataFlow(graph)),
  };
}

function countInstructions(
  instructions: readonly Instruction[],
  getKind: (instruction: Instruction) => string,
): Tally[] {
  const counts = new Map<string, { name: string; count: number }>();
  for (const instruction of instructions) {
    const name = getKind(instruction);
    const existing = counts.get(name);
    if (existing) existing.count++;
    else counts.set(name, { name, count: 1 });
  }
  return [...counts.values()].sort((a, b) => b.count - a.count || (a.name < b.name ? -1 : 1));
}
