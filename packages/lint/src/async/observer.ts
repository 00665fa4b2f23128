// Applies each executed instruction to the pending operations of its path.
import { getCompletionBarrier, getMatrixDescriptors, type Description } from '@ptx/isa-table';
import type { AccessShape } from '../instruction-facts.ts';
import { applyFunction } from '../values/arithmetic.ts';
import { createOpaque, createValue, resolveSpace, type Value } from '../values/value.ts';
import {
  commitGroup,
  completeAll,
  readTrackingBarrier,
  waitForBarrier,
  waitForBlock,
  waitForGroups,
} from './completion.ts';
import {
  isPendingAt,
  reportPendingOperation,
  startOperation,
  type Execution,
} from './execution.ts';
import { areOverlapping, type Footprint } from './footprint.ts';
import { isResultGroup, type PathState } from './path-state.ts';
import { applyProxyFence, checkProxyAccess, forgetStores, trackStore } from './proxy-hazards.ts';
import { checkRegisterAccesses, checkRegisterFence } from './register-hazards.ts';
import { RoleLog } from './role-hazards.ts';
import type { Hazard, Trace } from './trace.ts';

/** Every asynchronous access of unknown size covers at least this many bytes. */
const MIN_ACCESS_SIZE = 16;
const DESCRIPTOR_ADDRESS_BITS = 14;

export class Observer {
  /** False if the code has no access through the async proxy. */
  readonly tracksProxies: boolean;
  /** False if it has no asynchronous instruction that writes registers. */
  readonly tracksRegisters: boolean;
  private readonly trace: Trace;
  private readonly roleLog = new RoleLog();

  constructor(trace: Trace, tracksProxies: boolean, tracksRegisters: boolean) {
    this.tracksRegisters = tracksRegisters;
    this.trace = trace;
    this.tracksProxies = tracksProxies;
  }

  /** Called before the instruction writes its registers. Returns the value of an asynchronous result. */
  observeInstruction(execution: Execution): Value | undefined {
    const { state, facts } = execution.frame;
    const { description, role, accesses } = facts[execution.index]!;
    if (!description) return void completeAll(execution);
    if (this.tracksRegisters && state.hasPendingResult) checkRegisterAccesses(execution);
    const { asyncRole, category, isAsync } = description;
    if (asyncRole === 'commit') commitGroup(execution, description);
    else if (asyncRole === 'wait' || asyncRole === 'wait-all')
      waitForGroups(execution, description);
    else if (role === 'mbarrier-wait') waitForBarrier(execution);
    else if (role === 'register-fence') state.registerFenceStep = this.trace.step;
    else if (description.isBlockBarrier) waitForBlock(execution, description);
    else if (description.fencedProxy && accesses.length === 0)
      applyProxyFence(execution, description);
    else if (accesses.length > 0 && (category !== 'synchronization' || isAsync))
      return this.observeAccesses(execution, description);
    return undefined;
  }

  /** A block's shared memory is released when it exits, while a bulk copy may still read it. */
  observeExit({ operations }: PathState): void {
    for (const [operation, { age }] of operations) {
      const { group, reads, site } = operation;
      if (group !== 'bulk' || !reads.some(({ address }) => address.pointer?.space === 'shared'))
        continue;
      this.trace.unawaitedHazards.set(operation, {
        kind: 'exit',
        site,
        operation,
        isUncommitted: age < 0,
      });
    }
  }

  /** Returns all hazards, including those that depend on every path. */
  listHazards(isTraceComplete: boolean): Hazard[] {
    const { hazards, unawaitedHazards, awaitedOperations } = this.trace;
    const unawaited = [...unawaitedHazards]
      .filter(
        ([operation]) =>
          isTraceComplete && operation.completionDepth < 0 && !awaitedOperations.has(operation),
      )
      .map(([, hazard]) => hazard);
    // One wait would cover all operations of a kind.
    const firstUnawaited = Map.groupBy(unawaited, ({ kind }) => kind)
      .values()
      .map(([first]) => first!);
    return [
      ...hazards,
      ...firstUnawaited,
      ...this.roleLog.findHazards(this.trace, isTraceComplete),
    ];
  }

  private observeAccesses(execution: Execution, description: Description): Value | undefined {
    const { frame, index } = execution;
    const { asyncGroup: group, asyncRole } = description;
    const node = frame.instructions[index]!;
    const barrierOperand = description.isAsync ? getCompletionBarrier(node) : undefined;
    const reads: Footprint[] = [];
    const writes: Footprint[] = [];
    for (const access of frame.facts[index]!.accesses) {
      if (barrierOperand && node.operands[access.position] === barrierOperand) continue;
      if (access.space === 'global' && !this.tracksProxies) continue;
      for (const footprint of createFootprints(execution, access)) {
        const isWrite = access.direction !== 'load';
        if (access.proxy === 'async' || access.proxy === 'tensormap')
          checkProxyAccess(execution, footprint, `${access.proxy}-proxy`);
        if (access.proxy === 'tensormap') continue;
        checkMemoryAccess(execution, footprint, isWrite);
        (isWrite ? writes : reads).push(footprint);
        if (!isWrite) this.roleLog.addRead(execution, footprint, access.proxy === 'async');
      }
    }
    if (asyncRole !== 'start')
      return void this.observeStores(execution, description, reads, writes);
    // An operation without an mbarrier operand, such as a global `red.async`, has nothing to wait for.
    if (group === 'mbarrier' && !barrierOperand) return undefined;
    const barriers = barrierOperand ? [readTrackingBarrier(execution, barrierOperand)] : [];
    const operation = startOperation(
      execution,
      frame.state.operations,
      { group: group!, reads, writes },
      barriers,
    );
    forgetStores(execution, writes);
    this.roleLog.addWrite(execution, operation, barriers);
    if (group === 'wgmma') checkRegisterFence(execution);
    if (!isResultGroup(group)) return undefined;
    const result = createOpaque();
    this.trace.producers.set(result, operation);
    return result;
  }

  private observeStores(
    execution: Execution,
    description: Description,
    reads: Footprint[],
    writes: Footprint[],
  ): void {
    // `tensormap.cp_fenceproxy` ends the use of its staging buffer.
    if (description.fencedProxy) forgetStores(execution, reads);
    for (const write of writes) {
      this.trace.markWritten(write);
      const store = this.tracksProxies && trackStore(execution, description, write);
      if (store) this.roleLog.addWrite(execution, store, []);
    }
  }
}

/** Checks an access against the pending operations of other completion mechanisms. */
function checkMemoryAccess(execution: Execution, footprint: Footprint, isWrite: boolean): void {
  const { state, trace, facts } = execution.frame;
  const { asyncGroup } = facts[execution.index]!.description!;
  const variable = footprint.space === 'shared' ? footprint.address.pointer?.variable : undefined;
  // Wherever such a read points, it gets uninitialized memory or the data of a pending copy.
  const isUnwritten =
    !isWrite &&
    variable &&
    !trace.writtenVariables.has(variable) &&
    !trace.writtenVariables.has(null);
  for (const [operation, pending] of state.operations) {
    if (operation.group === asyncGroup || pending.certainty === 'stale') continue;
    if (pending.certainty === 'earlier' && (!isWrite || asyncGroup)) continue;
    const overlapsFootprint = (other: Footprint) =>
      areOverlapping(
        pending.threads === operation.threads ? other : { ...other, threads: pending.threads },
        footprint,
      );
    const isConflict =
      operation.writes.some(
        (write) =>
          (isUnwritten && write.address.pointer?.variable === variable) || overlapsFootprint(write),
      ) ||
      (isWrite && !pending.hasReadSources && operation.reads.some(overlapsFootprint));
    if (!isConflict) continue;
    // The store can be the alternative to a conditional copy, such as a zero fill.
    if (isWrite && (pending.certainty === 'issued' || pending.certainty === 'awaited'))
      state.operations.delete(operation);
    else if (isPendingAt(execution, pending))
      return reportPendingOperation(execution, isWrite ? 'write' : 'read', operation);
  }
}

function createFootprints({ frame, index, threads }: Execution, access: AccessShape): Footprint[] {
  const node = frame.instructions[index]!;
  const operand = node.operands[access.position];
  const size =
    frame.readAccessSize(index, access) ?? (access.space === 'tmem' ? 1 : MIN_ACCESS_SIZE);
  const descriptors = operand || access.space !== 'shared' ? [] : getMatrixDescriptors(node);
  const addresses = operand
    ? [frame.readOperand(index, operand)]
    : descriptors.flatMap((descriptor) => decodeDescriptor(frame.readOperand(index, descriptor)));
  const certainThreads = frame.shape.getCertainThreads(threads, access.laneCount);
  return addresses
    .map((address) => ({
      space: resolveSpace(access.space, address),
      address,
      size,
      threads: certainThreads,
    }))
    .filter(({ space }) => size > 0 && space !== 'local' && space !== 'param');
}

/** Returns the start address in a matrix descriptor, if it is known. */
function decodeDescriptor({ base, offset, lanes }: Value): Value[] {
  if (base && base.zeroBits < DESCRIPTOR_ADDRESS_BITS) return [];
  const getAddress = (descriptor: number) =>
    (descriptor & ((1 << DESCRIPTOR_ADDRESS_BITS) - 1)) * MIN_ACCESS_SIZE;
  return [applyFunction(getAddress, [createValue(null, offset, lanes, null)])];
}
