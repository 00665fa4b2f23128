import type { UninitializedUse } from '../compile/site-info.ts';
import { findWindowSpace, THREAD } from '../memory/address-map.ts';
import type { ThreadRecord } from '../runtime/thread-record.ts';
import type { SanitizerContext } from './reporter.ts';

const USES: Readonly<Record<UninitializedUse, string>> = {
  address: 'is used as an address',
  branch: 'decides what the thread executes',
  store: 'is stored to global memory',
  'aggregate-store': 'is stored to global memory',
  output: 'is printed',
};

/** Padding is shorter than the largest alignment of a scalar or vector member. */
const MAX_MEMBER_ALIGNMENT = 16;

/** Records the latest instruction at which an undefined value entered the thread's registers. */
export function recordUninitializedOrigin(
  thread: ThreadRecord,
  siteIndex: number,
  windowOffset: number,
): void {
  thread.setField(THREAD.uninitializedSite, siteIndex);
  thread.setField(THREAD.uninitializedAddress, windowOffset);
  thread.setField(THREAD.lastUninitializedAddress, windowOffset);
}

/** Reports the uses of uninitialized values, which compiled code detects through shadow bits. */
export class InitializationChecker {
  private readonly launch: SanitizerContext;

  constructor(launch: SanitizerContext) {
    this.launch = launch;
  }

  reportUse(thread: ThreadRecord, use: UninitializedUse): void {
    const { reporter, sites, memory } = this.launch;
    const { siteIndex } = thread;
    const originIndex = thread.getField(THREAD.uninitializedSite);
    const offset = thread.getField(THREAD.uninitializedAddress);
    const isFromShuffle = originIndex > 0 && !sites[originIndex]!.access;
    const code = isFromShuffle ? 'invalid-member-mask' : 'uninitialized-read';
    if (reporter.hasDiagnostic(code, siteIndex)) return;
    if (originIndex === 0)
      return reporter.addDiagnostic({
        code,
        message: `An uninitialized value ${USES[use]}`,
        thread,
        siteIndex,
      });
    if (use === 'aggregate-store' && this.isPadding(thread)) return;
    const line = reporter.formatLine(originIndex);
    reporter.addDiagnostic({
      code,
      message: isFromShuffle
        ? `A value that the shuffle${line} read from a lane that has exited or is not in the member mask ${USES[use]}`
        : `An uninitialized value, loaded${line}, ${USES[use]}`,
      thread,
      siteIndex,
      address: isFromShuffle ? undefined : memory.windowAddress + offset,
      related: [[originIndex, isFromShuffle ? 'The shuffle' : 'The load of uninitialized memory']],
    });
  }

  /** Checks shared memory that a bulk operation copies to global memory; a partly initialized chunk is padding. */
  checkBulkStore(
    thread: ThreadRecord,
    siteIndex: number,
    sharedOffset: number,
    size: number,
  ): void {
    const { memory, reporter } = this.launch;
    const { sharedBase, shadowOffset } = thread.cluster;
    for (let offset = sharedOffset; offset < sharedOffset + size; offset += 16) {
      const start = sharedBase + shadowOffset + offset;
      if (
        memory.readWord(start) !== -1 ||
        memory.bytes.subarray(start, start + 16).some((bits) => bits !== 0xff)
      )
        continue;
      const message = 'Uninitialized shared memory is copied to global memory';
      return reporter.addDiagnostic({
        code: 'uninitialized-read',
        message,
        thread,
        siteIndex,
        address: memory.windowAddress + offset,
      });
    }
  }

  /**
   * Padding follows an initialized member and never starts at a multiple of the struct's alignment,
   * which is at most that of its variable.
   */
  private isPadding(thread: ThreadRecord): boolean {
    const offset = thread.getField(THREAD.lastUninitializedAddress);
    if (offset === 0) return false;
    const { cluster, memory } = thread;
    const isShared = findWindowSpace(offset) === 'shared';
    const variable = this.launch.locator.locateAddress(memory.windowAddress + offset);
    const alignment = Math.min(variable?.alignment ?? Infinity, MAX_MEMBER_ALIGNMENT);
    const start = offset - (offset % alignment);
    const base =
      (isShared ? cluster.sharedBase : thread.getField(THREAD.localBase)) + cluster.shadowOffset;
    return memory.bytes.subarray(base + start, base + offset + 1).some((bits) => bits !== 0xff);
  }
}
