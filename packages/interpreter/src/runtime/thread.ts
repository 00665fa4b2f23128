import type { FaultCode } from '../diagnostics.ts';
import { VARIABLE_GAP } from '../memory/address-map.ts';
import type { Heap } from '../memory/heap.ts';
import type { InitializationChecker } from '../sanitizer/initialization.ts';
import type { AddressLocator } from '../sanitizer/locations.ts';
import type { RaceDetector } from '../sanitizer/races.ts';
import type { Reporter } from '../sanitizer/reporter.ts';
import type { LaunchOptions } from '../types.ts';
import type { AsyncOperations } from './async-operations.ts';
import type { Barriers } from './barriers.ts';
import type { Mbarriers } from './mbarriers.ts';
import { ThreadRecord, type ClusterState, type KernelState } from './thread-record.ts';

export interface LaunchServices extends KernelState {
  readonly options: LaunchOptions;
  readonly heap: Heap | undefined;
  readonly locator: AddressLocator;
  readonly reporter: Reporter;
  readonly races: RaceDetector;
  readonly initialization: InitializationChecker;
}

export interface ClusterServices extends ClusterState {
  readonly barriers: Barriers;
  readonly mbarriers: Mbarriers;
  readonly asyncOperations: AsyncOperations;
}

/** A thread with the services of its launch and cluster, for the instructions that TypeScript executes. */
export class Thread extends ThreadRecord {
  declare readonly launch: LaunchServices;
  declare readonly cluster: ClusterServices;

  /** Adds what compiled code omits: the state space, and the gaps that a long access can span. */
  override resolveAddress(
    siteIndex: number,
    address: number,
    size: number,
    alignment: number,
  ): number {
    const physicalAddress = super.resolveAddress(siteIndex, address, size, alignment);
    const { sites, reporter } = this.launch;
    const offset = this.getSharedOffset(address);
    const isInvalid =
      offset < 0
        ? sites[siteIndex]!.access!.space === 'shared'
        : size > VARIABLE_GAP && !this.memory.isValidRange(offset, size);
    if (isInvalid) {
      this.siteIndex = siteIndex;
      reporter.throwAccessFault(this, BigInt(address), size, alignment);
    }
    return physicalAddress;
  }

  /** Performs the checks of an ordinary access, and returns its physical address. A store initializes. */
  checkAccess(siteIndex: number, address: number, size: number, alignment: number): number {
    const physicalAddress = this.resolveAddress(siteIndex, address, size, alignment);
    this.traceAccess(siteIndex, address, size);
    this.launch.races.trackAccess(this, siteIndex, this.getSharedOffset(address), size, false);
    if (this.launch.sites[siteIndex]!.access!.direction !== 'load' && this.hasShadow(address))
      this.clearShadow(physicalAddress, size);
    return physicalAddress;
  }

  /** Marks a range of shared or local memory as initialized. */
  clearShadow(physicalAddress: number, size: number): void {
    const start = physicalAddress + this.cluster.shadowOffset;
    if (this.launch.sanitize) this.memory.bytes.fill(0, start, start + size);
  }

  traceAccess(siteIndex: number, address: number, size: number): void {
    const { options, sites, locator } = this.launch;
    if (!options.onMemoryAccess) return;
    const { instruction, access: checkAccess } = sites[siteIndex]!;
    options.onMemoryAccess({
      instruction,
      block: this.blockPosition,
      thread: this.position,
      direction: checkAccess!.direction,
      address: BigInt(address),
      size,
      memory: locator.locateAddress(address)?.location,
    });
  }

  /** Ends the launch with an error at the current site. */
  throwFault(code: FaultCode, message: string): never {
    return this.launch.reporter.throwFault({
      code,
      message,
      thread: this,
      siteIndex: this.siteIndex,
    });
  }
}
