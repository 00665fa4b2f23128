import { CONTROL } from '../memory/address-map.ts';
import type { ThreadRecord } from '../runtime/thread-record.ts';
import { describeThread, type SanitizerContext } from './reporter.ts';
import {
  ACTOR_INDEX_MASK,
  ASYNC_ACTOR,
  GRANULE_STAMP_BYTES,
  PENDING_TIME,
  STAMP,
} from './stamps.ts';

const VERBS = { load: 'reads', store: 'writes', both: 'updates' } as const;

/** The slow paths of race detection; compiled code handles the accesses that are plainly ordered. */
export class RaceDetector {
  private readonly launch: SanitizerContext;

  constructor(launch: SanitizerContext) {
    this.launch = launch;
  }

  /**
   * Stamps an access that TypeScript executes.
   *
   * @param sharedOffset Negative outside shared memory.
   * @param isPending If true, the access races with all others until `completeAccess`.
   */
  trackAccess(
    thread: ThreadRecord,
    siteIndex: number,
    sharedOffset: number,
    size: number,
    isPending: boolean,
  ): void {
    if (sharedOffset < 0 || !thread.cluster.clocks) return;
    const { exports, sites, memory } = this.launch;
    const { direction, usesAsyncProxy } = sites[siteIndex]!.access!;
    if (usesAsyncProxy && direction === 'load')
      this.checkProxyFence(thread, siteIndex, sharedOffset, size);
    const actor = isPending ? ASYNC_ACTOR | thread.index : thread.index;
    const time = isPending ? PENDING_TIME : memory.readWord(CONTROL.time);
    (direction === 'load' ? exports.trackRead : exports.trackWrite)(
      thread.record,
      siteIndex,
      sharedOffset,
      size,
      actor,
      time,
      0,
    );
  }

  /** Attributes a thread's pending accesses in a range to `actor`, at the current time. */
  completeAccess(thread: ThreadRecord, sharedOffset: number, size: number, actor: number): void {
    const { words } = this.launch.memory;
    const time = words[CONTROL.time >> 2]!;
    const end = this.getStampAddress(thread, sharedOffset + size - 1) + GRANULE_STAMP_BYTES;
    for (let stamp = this.getStampAddress(thread, sharedOffset); stamp < end; stamp += STAMP.size) {
      if (
        words[(stamp + STAMP.time) >> 2] !== PENDING_TIME ||
        words[(stamp + STAMP.actor) >> 2] !== (ASYNC_ACTOR | thread.index)
      )
        continue;
      words[(stamp + STAMP.time) >> 2] = time;
      words[(stamp + STAMP.actor) >> 2] = actor;
    }
  }

  /** Tests an earlier access against the current one. Returns 1 for a concurrent store of the same value. */
  checkConflict(
    thread: ThreadRecord,
    siteIndex: number,
    sharedOffset: number,
    stamp: number,
    isSameValue: boolean,
  ): number {
    const { memory, reporter, sites } = this.launch;
    const time = memory.readWord(stamp + STAMP.time);
    const actor = memory.readWord(stamp + STAMP.actor);
    const isPending = time === PENDING_TIME;
    if (!isPending && thread.cluster.clocks!.isOrdered(actor, time >>> 0, thread)) return 0;
    if (isSameValue && !isPending) return 1;
    if (reporter.hasDiagnostic('data-race', siteIndex)) return 0;
    const otherSiteIndex = memory.readWord(stamp + STAMP.site);
    const getVerb = (index: number) => VERBS[sites[index]!.access!.direction];
    const otherThread =
      actor & ASYNC_ACTOR && !isPending
        ? undefined
        : thread.cluster.threads[actor & ACTOR_INDEX_MASK]!;
    const otherName = otherThread && describeThread(otherThread, thread);
    const other = isPending
      ? `an asynchronous operation of ${otherName}`
      : (otherName ?? 'an asynchronous operation');
    const cause = isPending
      ? 'which has not been waited for'
      : 'with no barrier or wait between them';
    reporter.addDiagnostic({
      code: 'data-race',
      message: `The instruction ${getVerb(siteIndex)} shared memory that ${other} ${getVerb(otherSiteIndex)}${reporter.formatLine(otherSiteIndex)}, ${cause}`,
      thread,
      siteIndex,
      address: memory.windowAddress + sharedOffset,
      related: [[otherSiteIndex, `The other access, by ${other}`]],
    });
    return 0;
  }

  reportPendingAccumulator(thread: ThreadRecord): void {
    const message =
      'The instruction reads the accumulator of a `wgmma.mma_async` before its `wgmma.wait_group`';
    this.launch.reporter.addDiagnostic({
      code: 'data-race',
      message,
      thread,
      siteIndex: thread.siteIndex,
    });
  }

  /** The async proxy sees an ordinary store only after a proxy fence. */
  private checkProxyFence(
    thread: ThreadRecord,
    siteIndex: number,
    sharedOffset: number,
    size: number,
  ): void {
    const { memory, sites, reporter } = this.launch;
    const { startTime, lastProxyFenceTime } = thread.cluster;
    for (let offset = sharedOffset; offset < sharedOffset + size; offset += 16) {
      const stamp = this.getStampAddress(thread, offset);
      if (memory.readWord(stamp + STAMP.time) < Math.max(startTime, lastProxyFenceTime)) continue;
      const storeSiteIndex = memory.readWord(stamp + STAMP.site);
      if (sites[storeSiteIndex]!.access!.isAsync) continue;
      return reporter.addDiagnostic({
        code: 'data-race',
        message: `The instruction reads shared memory through the async proxy, with no \`fence.proxy.async\` after the store${reporter.formatLine(storeSiteIndex)}`,
        thread,
        siteIndex,
        address: memory.windowAddress + offset,
        related: [[storeSiteIndex, 'The store']],
      });
    }
  }

  private getStampAddress({ cluster }: ThreadRecord, sharedOffset: number): number {
    return (
      cluster.stampBase + Math.floor(sharedOffset / this.launch.granuleBytes) * GRANULE_STAMP_BYTES
    );
  }
}
