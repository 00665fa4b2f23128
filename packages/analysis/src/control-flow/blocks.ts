import type { BasicBlock } from './types.ts';

/** Returns the index of `block`, validated against the block count. */
export function getBlockIndex(block: BasicBlock | number, count: number): number {
  const index = typeof block === 'object' ? block.index : block;
  if (Number.isInteger(index) && index >= 0 && index < count) return index;
  throw new RangeError(`block must be an index from 0 to ${count - 1}, received ${index}`);
}

/** Returns the index after the block's last instruction. */
export function getBlockEnd(block: BasicBlock): number {
  return block.first + block.instructions.length;
}
