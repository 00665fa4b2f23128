import type { Instruction } from '@ptx/ast';
import type { AsyncGroup } from '@ptx/isa-table';
import { uniteThreads } from '../values/active-threads.ts';
import type { ThreadSet } from '../values/block-shape.ts';
import { joinValues, type Value, type Variable } from '../values/value.ts';
import type { Footprint } from './footprint.ts';

/** An instruction, with the calls that lead to it from the innermost outwards. */
export interface Site {
  readonly node: Instruction;
  readonly caller: Site | null;
}

/** One execution of an asynchronous instruction, or of a store that needs a proxy fence. */
export interface Operation {
  readonly site: Site;
  /** The completion mechanism, or the proxy against which a store must be fenced. */
  readonly group: AsyncGroup | 'async-proxy' | 'tensormap-proxy';
  readonly reads: readonly Footprint[];
  readonly writes: readonly Footprint[];
  readonly threads: ThreadSet;
  readonly step: number;
  readonly loopDepth: number;
  /** The greatest loop depth at which any path has completed it, or -1. */
  completionDepth: number;
}

/** The status of an incomplete operation on one path. */
export interface Pending {
  /** The number of groups committed after its own, or -1 until that is committed. */
  readonly age: number;
  /** The threads that started it and have not waited. */
  readonly threads: ThreadSet;
  /** The mbarriers that track it. */
  readonly barriers: readonly Value[];
  /**
   * - `certain`: it is pending whenever control is here.
   * - `issued`: an unknown condition decided whether it started.
   * - `awaited`: an unknown condition decided whether it was waited for.
   * - `stale`: it started in a loop iteration that may not be the last.
   * - `earlier`: it is pending if a loop has fewer iterations, so the registers do not correspond.
   */
  readonly certainty: 'certain' | 'issued' | 'awaited' | 'stale' | 'earlier';
  readonly hasReadSources: boolean;
}

/** A branch of which both sides are executed. */
export interface Fork {
  /** `exact` if the threads of each side are known; otherwise whether all take the same side. */
  readonly kind: 'exact' | 'uniform' | 'varying';
  readonly step: number;
}

export type StackSlots = ReadonlyMap<number, { readonly size: number; readonly value: Value }>;

/** The state of the threads on one control-flow path. */
export class PathState {
  threads: ThreadSet;
  /** The current function's registers that several instructions write. */
  registers: (Value | undefined)[] = [];
  stack = new Map<Variable, StackSlots>();
  operations = new Map<Operation, Pending>();
  unfencedStores = new Map<Operation, Pending>();
  /** The forks whose other sides have not merged into this path yet, outermost first. */
  forks: readonly Fork[] = [];
  registerFenceStep = -1;
  proxyFenceStep = -1;
  /** The last step at which these threads waited for others. */
  synchronizationStep = -1;

  constructor(threads: ThreadSet) {
    this.threads = threads;
  }

  /** True if other threads of the block may be running different code. */
  get isPartial(): boolean {
    return this.forks.some(({ kind }) => kind !== 'uniform');
  }

  get hasPendingResult(): boolean {
    for (const { group } of this.operations.keys()) if (isResultGroup(group)) return true;
    return false;
  }

  createBranch(fork: Fork, threads: ThreadSet): PathState {
    const state = new PathState(threads);
    state.registers = this.registers.slice();
    state.stack = new Map(this.stack);
    state.operations = new Map(this.operations);
    state.unfencedStores = new Map(this.unfencedStores);
    state.forks = [...this.forks, fork];
    state.registerFenceStep = this.registerFenceStep;
    state.proxyFenceStep = this.proxyFenceStep;
    state.synchronizationStep = this.synchronizationStep;
    return state;
  }

  /** Replaces each register and stack slot that differs in `other` with the result of `join`. */
  mergeValues(
    other: Pick<PathState, 'registers' | 'stack'>,
    join: (a: Value, b: Value) => Value = joinValues,
  ): void {
    const { registers, stack } = this;
    other.registers.forEach((value, slot) => {
      const current = registers[slot];
      if (value && value !== current) registers[slot] = current ? join(current, value) : value;
    });
    for (const [variable, slots] of stack) {
      const otherSlots = other.stack.get(variable);
      if (otherSlots === slots) continue;
      const merged = slots.entries().flatMap(([offset, { size, value }]) => {
        const slot = otherSlots?.get(offset);
        return slot?.size === size
          ? [[offset, { size, value: join(value, slot.value) }] as const]
          : [];
      });
      stack.set(variable, new Map(merged));
    }
  }

  /**
   * Merges another path into this one. Conditions can be correlated, so an operation that either
   * path has completed is normally complete.
   */
  merge(other: PathState, loopDepth: number, join: (a: Value, b: Value) => Value): void {
    const sharedCount = this.forks.findLastIndex((fork, depth) => other.forks[depth] === fork) + 1;
    const forks = [this, other].flatMap((state) => state.forks.slice(Math.max(sharedCount - 1, 0)));
    const isExact = forks.every(({ kind }) => kind === 'exact');
    const isUniform = forks.every(({ kind }) => kind === 'uniform');
    const forkStep = forks[0]?.step ?? 0;

    /** Returns the status of an operation that is pending on one side only. */
    const mergeOneSided = (
      operation: Operation,
      pending: Pending,
      otherSide: PathState,
    ): Pending | undefined => {
      if (operation.completionDepth >= 0) {
        const isOwnGroup = pending.barriers.length === 0 && !operation.group.endsWith('proxy');
        if (isExact && isOwnGroup)
          return restrictPending(pending, (thread) => !otherSide.threads.includes(thread));
        // A loop that waits may be known to run at least once.
        const isSkippedWait =
          isUniform && pending.certainty === 'certain' && operation.completionDepth <= loopDepth;
        return isSkippedWait ? { ...pending, certainty: 'awaited' } : undefined;
      }
      if (!isUniform && pending.barriers.length > 0 && otherSide.synchronizationStep > forkStep)
        return undefined;
      const isCertain =
        isExact || operation.loopDepth > loopDepth || pending.certainty !== 'certain';
      return isCertain ? pending : { ...pending, certainty: 'issued' };
    };

    for (const key of ['operations', 'unfencedStores'] as const) {
      const [merged, incoming] = [this[key], other[key]];
      for (const operation of new Set([...merged.keys(), ...incoming.keys()])) {
        const [a, b] = [merged.get(operation), incoming.get(operation)];
        const pending =
          a && b ? joinPending(a, b) : mergeOneSided(operation, (a ?? b)!, a ? other : this);
        if (pending) merged.set(operation, pending);
        else merged.delete(operation);
      }
    }
    this.mergeValues(other, join);
    this.threads = uniteThreads(this.threads, other.threads);
    this.forks = this.forks.slice(0, sharedCount);
    this.registerFenceStep = Math.max(this.registerFenceStep, other.registerFenceStep);
    this.proxyFenceStep = Math.max(this.proxyFenceStep, other.proxyFenceStep);
    this.synchronizationStep = Math.max(this.synchronizationStep, other.synchronizationStep);
  }
}

/** Whether the operations of a group write registers. */
export function isResultGroup(group: string | null | undefined): boolean {
  return group === 'wgmma' || group === 'tcgen05.ld';
}

/** Returns the status for the threads that have not waited, unless the issuing threads are uncertain. */
export function restrictPending(
  pending: Pending,
  isStillPending: (thread: number) => boolean,
): Pending | undefined {
  const threads = pending.certainty === 'certain' ? pending.threads.filter(isStillPending) : [];
  return threads.length > 0 ? { ...pending, threads } : undefined;
}

function joinPending(a: Pending, b: Pending): Pending {
  if (a === b) return a;
  return {
    age: Math.max(a.age, b.age),
    threads: a.threads.length <= b.threads.length ? a.threads : b.threads,
    barriers: [...new Set([...a.barriers, ...b.barriers])],
    certainty: a.certainty === 'certain' || b.certainty === 'stale' ? b.certainty : a.certainty,
    hasReadSources: a.hasReadSources || b.hasReadSources,
  };
}
