// Facts that apply to a few instructions only, and so are not fields of every `Description`.

import type { Instruction, Operand } from '@ptx/ast';
import { describe } from './describe.ts';
import { memoryAccesses } from './memory-accesses.ts';
import { namedOperands } from './operands.ts';
import type { AsyncGroup, MemoryAccess } from './types.ts';

/**
 * The part that an instruction has in a protocol.
 *
 * - `mbarrier-wait` tests whether a phase is complete; its first operand is the result.
 * - `source-wait` is a wait that covers only the reads of its operations.
 * - `register-fence` orders register accesses before the `wgmma` operations that follow.
 * - `register-limit` changes the register count of a warp.
 * - `elect` selects one lane.
 * - `indexed-shuffle` reads a register of the lane that an operand selects.
 * - `to-generic` and `from-generic` convert an address, and `to-cluster` maps it to another block.
 */
export type InstructionRole =
  | 'mbarrier-wait'
  | 'source-wait'
  | 'register-fence'
  | 'register-limit'
  | 'elect'
  | 'indexed-shuffle'
  | 'to-generic'
  | 'from-generic'
  | 'to-cluster';

/** Returns the role of `node`, if it has one. */
export function getInstructionRole(node: Instruction): InstructionRole | undefined {
  switch (describe(node)?.mnemonic) {
    case 'mbarrier.test_wait':
    case 'mbarrier.try_wait':
      return 'mbarrier-wait';
    case 'cp.async.bulk.wait_group':
      return node.modifiers.includes('read') ? 'source-wait' : undefined;
    case 'wgmma.fence':
      return 'register-fence';
    case 'setmaxnreg':
      return 'register-limit';
    case 'elect.sync':
      return 'elect';
    case 'shfl':
    case 'shfl.sync':
      return node.modifiers.includes('idx') ? 'indexed-shuffle' : undefined;
    case 'cvta':
      return node.modifiers.includes('to') ? 'from-generic' : 'to-generic';
    case 'mapa':
      return 'to-cluster';
    default:
      return undefined;
  }
}

/** Returns the shared-memory matrix descriptors of `node`. Bits 0 to 13 are the address over 16. */
export function getMatrixDescriptors(node: Instruction): Operand[] {
  return namedOperands(node)
    .filter(({ name }) => name === 'aDesc' || name === 'bDesc' || name === 'srcDesc')
    .map(({ operand }) => operand);
}

/** Returns the predicate that selects whether `wgmma.mma_async` reads its accumulator. */
export function getAccumulatePredicate(node: Instruction): Operand | undefined {
  if (describe(node)?.asyncGroup !== 'wgmma') return undefined;
  return namedOperands(node).find(({ name }) => name === 'scaleD')?.operand;
}

/** Returns the address of the mbarrier on which an asynchronous operation or a commit completes. */
export function getCompletionBarrier(node: Instruction): Operand | undefined {
  const role = describe(node)?.asyncRole;
  if (role === 'commit') return node.operands[0];
  if (role !== 'start') return undefined;
  return namedOperands(node).find(({ name }) => name === 'mbar')?.operand;
}

/** Returns the operands of a block barrier; without `threadCount`, it includes the entire block. */
export function getBarrierOperands(
  node: Instruction,
): { readonly id: Operand; readonly threadCount: Operand | undefined } | undefined {
  if (describe(node)?.isBlockBarrier !== true) return undefined;
  const operands = namedOperands(node);
  const findOperand = (name: string) => operands.find((entry) => entry.name === name)?.operand;
  const id = findOperand('a');
  return id && { id, threadCount: findOperand('b') };
}

/** Returns the instruction, without operands, that waits for a completion mechanism. */
export function getWaitMnemonic(group: AsyncGroup): string {
  if (group === 'cp.async' || group === 'wgmma') return `${group}.wait_group`;
  if (group === 'bulk') return 'cp.async.bulk.wait_group';
  if (group === 'tcgen05.ld' || group === 'tcgen05.st') return group.replace('.', '.wait::');
  return 'mbarrier.try_wait';
}

/** Returns the alignment in bytes that the address of one access of `node` requires. */
export function getAccessAlignment(node: Instruction, access: MemoryAccess): number {
  const { mnemonic = '' } = describe(node) ?? {};
  if (access.space === 'tensormap') return 64;
  if (access.proxy === 'async') return mnemonic.endsWith('.tensor') ? 128 : 16;
  if (mnemonic === 'st.bulk') return 8;
  // The source of `cp.async` can be shorter than the copy, and is not read if it is empty.
  const isPartialSource = mnemonic === 'cp.async' && access.direction === 'load';
  const size =
    (isPartialSource && access.size ? memoryAccesses(node).at(-1)!.size : access.size) || 1;
  return Number.isInteger(Math.log2(size)) ? size : 1;
}

/** Returns the operand that specifies how many bytes a bulk operation accesses. */
export function getSizeOperand(node: Instruction): Operand | undefined {
  if (!node.modifiers.includes('bulk') || node.modifiers.includes('cp_mask')) return undefined;
  return namedOperands(node).find(({ name }) => name === 'size')?.operand;
}
