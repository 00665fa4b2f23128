import type { ControlFlowGraph } from '@ptx/analysis';
import type { Instruction, Statement } from '@ptx/ast';
import { describe } from '@ptx/isa-table';
import { ptx } from '../template/tag.ts';
import { collectInstructions } from '../tree.ts';
import type { LocalAllocator } from './declarations.ts';

/** The instructions before and after which the carry flag is live. */
export interface CarryLiveness {
  readonly before: ReadonlySet<Instruction>;
  readonly after: ReadonlySet<Instruction>;
}

export function computeCarryLiveness({ instructions, blocks }: ControlFlowGraph): CarryLiveness {
  const before = new Set<Instruction>();
  const after = new Set<Instruction>();
  const blockByFirstIndex = new Map(blocks.map((block) => [block.first, block]));
  const pending = [...instructions.keys()].filter(
    (index) => describe(instructions[index]!)?.readsCarry,
  );
  for (let index = pending.pop(); index !== undefined; index = pending.pop()) {
    if (before.has(instructions[index]!)) continue;
    before.add(instructions[index]!);
    const sources = blockByFirstIndex
      .get(index)
      ?.predecessors.map((index) => blocks[index + 1]?.first);
    for (const end of sources ?? [index]) {
      const source = (end ?? instructions.length) - 1;
      const previous = instructions[source]!;
      after.add(previous);
      if (previous.guard !== null || !describe(previous)?.writesCarry) pending.push(source);
    }
  }
  return { before, after };
}

/** Whether `code` writes the carry flag or contains a call, which clobbers it. */
export function mayChangeCarry(code: readonly Statement[]): boolean {
  return collectInstructions(code).some((instruction) => {
    const description = describe(instruction);
    return description?.writesCarry || description?.isCall;
  });
}

/** Returns `code` between a save and a restore of the carry flag. */
export function preserveCarry(code: readonly Statement[], locals: LocalAllocator): Statement[] {
  const saved = locals.allocateRegister('u32');
  return ptx`
    addc.u32 ${saved}, 0, 0;
    ${code}
    add.cc.u32 ${saved}, ${saved}, 0xffffffff;`;
}
