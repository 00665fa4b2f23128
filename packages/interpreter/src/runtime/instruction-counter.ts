import { CONTROL } from '../memory/address-map.ts';
import type { DeviceMemory } from '../memory/device-memory.ts';

/** Renews the budget that compiled code decrements, and sums what it has used. */
export class InstructionCounter {
  readonly limit: number;
  /** The instructions executed before the last renewal or charge. */
  executedCount = 0;
  private readonly memory: DeviceMemory;
  /** The instructions that remained after the last renewal or charge. */
  private grantedCount = 0;

  constructor(memory: DeviceMemory, limit: number) {
    this.memory = memory;
    this.limit = limit;
    memory.writeLong(CONTROL.remainingInstructions, 0);
    memory.writeLong(CONTROL.clockBase, 0);
    this.renewBudget();
  }

  renewBudget(): void {
    this.setRemainingCount(this.limit);
  }

  /** Counts work of the interpreter's own towards the limit, but not towards `executedCount`. */
  chargeBudget(cost: number): void {
    this.setRemainingCount(this.memory.readLong(CONTROL.remainingInstructions) - cost);
  }

  private setRemainingCount(count: number): void {
    const { memory } = this;
    const remainingCount = memory.readLong(CONTROL.remainingInstructions);
    this.executedCount += this.grantedCount - remainingCount;
    this.grantedCount = count;
    memory.writeLong(CONTROL.remainingInstructions, count);
    memory.writeLong(
      CONTROL.clockBase,
      memory.readLong(CONTROL.clockBase) + count - remainingCount,
    );
  }
}
