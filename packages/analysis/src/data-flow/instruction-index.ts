import type { Instruction } from '@ptx/ast';
import { describeArgument } from '../describe-argument.ts';
import type { BasicBlock, ControlFlowGraph } from '../control-flow/types.ts';

/**
 * An instruction, or its index in `ControlFlowGraph.instructions`. A node that occurs several
 * times in a function refers to its first occurrence.
 */
export type InstructionOrIndex = Instruction | number;

/** Maps instructions to their indices and blocks. */
export class InstructionIndex {
  private byNode: Map<Instruction, number> | undefined;
  private readonly graph: ControlFlowGraph;

  constructor(graph: ControlFlowGraph) {
    this.graph = graph;
  }

  getIndex(instruction: InstructionOrIndex): number {
    const { instructions, function: fn } = this.graph;
    const position =
      typeof instruction === 'number'
        ? instruction
        : (this.byNode ??= this.buildIndex()).get(instruction);
    if (position !== undefined && instructions[position] !== undefined) return position;
    throw new RangeError(
      `instruction must belong to function ${fn.id.name}, received ${typeof instruction === 'number' ? `index ${instruction}` : describeArgument(instruction)}`,
    );
  }

  getBlockAt(position: number): BasicBlock {
    const { blocks } = this.graph;
    const after = findFirstIndex(0, blocks.length, (index) => blocks[index]!.first > position);
    return blocks[after - 1]!;
  }

  private buildIndex(): Map<Instruction, number> {
    const { instructions } = this.graph;
    const byNode = new Map<Instruction, number>();
    for (let offset = instructions.length - 1; offset >= 0; offset--)
      byNode.set(instructions[offset]!, offset);
    return byNode;
  }
}

/**
 * Binary search: returns the first index in [`low`, `high`) that satisfies the monotone `test`, or
 * `high`.
 */
export function findFirstIndex(
  low: number,
  high: number,
  test: (index: number) => boolean,
): number {
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (test(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
