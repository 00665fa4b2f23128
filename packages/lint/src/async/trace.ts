import type { BlockShape } from '../values/block-shape.ts';
import { getThreadNumber } from '../values/lanes.ts';
import {
  createConstant,
  joinValues,
  replacePointer,
  type Value,
  type Variable,
} from '../values/value.ts';
import type { Footprint } from './footprint.ts';
import type { Operation, Site } from './path-state.ts';

/** A conflict between an instruction and an earlier operation. */
export interface Hazard {
  readonly kind: 'read' | 'write' | 'register' | 'unawaited' | 'exit' | 'proxy' | 'register-fence';
  readonly site: Site;
  /** Absent for `register-fence`. */
  readonly operation?: Operation;
  /** True if the operation's group has not been committed. */
  readonly isUncommitted?: boolean;
}

/** A matrix descriptor addresses 256 KiB. Dynamic shared memory is at the bottom, and static at the top. */
const SHARED_ADDRESS_RANGE = 1 << 18;
const SHARED_ALIGNMENT = 1024;

/** The state that all paths and calls of one abstract run share. */
export class Trace {
  step = 0;
  readonly shape: BlockShape;
  /** The contents of `.param` variables by offset. Only one path is in a call sequence at a time. */
  readonly parameters = new Map<Variable, Map<number, Value>>();
  /** The operation that will produce each value of an asynchronous instruction. */
  readonly producers = new Map<Value, Operation>();
  readonly hazards: Hazard[] = [];
  /** These are hazards only if no path waits for their operation. */
  readonly unawaitedHazards = new Map<Operation, Hazard>();
  readonly awaitedOperations = new Set<Operation>();
  /** The addresses of the mbarriers that track an operation, and that are waited for; `undefined` if unknown. */
  readonly trackingBarriers = new Set<number | undefined>();
  readonly awaitedBarriers = new Set<number | undefined>();
  /** The shared variables that may contain data; `null` represents all. */
  readonly writtenVariables = new Set<Variable | null>();
  private readonly sharedAddresses = new Map<Variable, Value>();
  private staticStart = SHARED_ADDRESS_RANGE;

  constructor(shape: BlockShape) {
    this.shape = shape;
  }

  /** Assigns a number to the address of a shared variable, so that bit operations on it are exact. */
  getSharedAddress({ pointer }: Value): Value {
    const { size } = pointer!.variable!;
    return this.sharedAddresses.getOrInsertComputed(pointer!.variable!, () => {
      this.staticStart -= Math.ceil((size ?? 0) / SHARED_ALIGNMENT) * SHARED_ALIGNMENT;
      return replacePointer(
        createConstant(size === null ? SHARED_ALIGNMENT : this.staticStart),
        pointer,
      );
    });
  }

  markWritten({ space, address: { pointer } }: Footprint): void {
    // The dynamic shared variables are aliases of each other.
    if (space === 'shared' || space === 'generic')
      this.writtenVariables.add(pointer?.variable?.size ? pointer.variable : null);
  }

  clearParameters(addresses: readonly Value[]): void {
    for (const { pointer } of addresses)
      if (pointer?.variable) this.parameters.delete(pointer.variable);
  }

  /** Joins the values of two paths; a pending result takes precedence, so that its use is found. */
  readonly joinValues = (a: Value, b: Value): Value => {
    const [stepA, stepB] = [this.producers.get(a)?.step ?? -1, this.producers.get(b)?.step ?? -1];
    if (stepA >= 0 || stepB >= 0) return stepA >= stepB ? a : b;
    // Compilers repeat a computation from the thread index on both paths.
    const isRecomputed =
      a.base === b.base &&
      a.lanes &&
      b.lanes &&
      this.shape.threads.every(
        (thread) => getThreadNumber(a, thread) === getThreadNumber(b, thread),
      );
    return isRecomputed ? a : joinValues(a, b);
  };
}
