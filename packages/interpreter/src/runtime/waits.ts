import type { Lanes, Site, Wait } from '../compile/sites.ts';
import { FRAME, FULL_MASK, READY, THREAD, WARP_SIZE } from '../memory/address-map.ts';
import type { Cluster } from './cluster.ts';
import type { Thread } from './thread.ts';

/** What one round of resolving achieved; a higher value takes precedence. */
export const ROUND = { blocked: 0, slept: 1, polled: 2, yielded: 3, progressed: 4 } as const;

/** After this many rounds, lanes stop waiting for the rest of their warp to converge. */
const MAX_CONVERGENCE_ROUNDS = 4096;

type WarpWait = Extract<Wait, { kind: 'warp' }>;

function formatMask(mask: number): string {
  return `0x${(mask >>> 0).toString(16).padStart(8, '0')}`;
}

/** Lists the resume points of a suspended thread's frames, which increase with the position in the code. */
function listResumePoints(thread: Thread): number[] {
  const { memory, cluster } = thread;
  const points: number[] = [];
  const top = thread.getField(THREAD.frameTop);
  for (
    let frame = thread.record + cluster.frameOffset;
    frame < top;
    frame += memory.readWord(frame + FRAME.frameSize)
  )
    points.push(memory.readWord(frame + FRAME.resumeIndex));
  return points;
}

function compareResumePoints(left: readonly number[], right: readonly number[]): number {
  const index = left.findIndex((point, depth) => point !== right[depth]);
  return index < 0 ? 0 : left[index]! - (right[index] ?? 0);
}

/** Completes the waits of a cluster's threads between two sweeps. */
export class WaitResolver {
  /** Whether a thread yielded, slept or polled in the last round. */
  hasSpinningThread = false;
  private readonly cluster: Cluster;
  private readonly sites: readonly Site[];
  private readonly warps: Thread[][] = [];
  private readonly convergenceRounds: number[];
  private result = 0;

  constructor(cluster: Cluster) {
    this.cluster = cluster;
    this.sites = cluster.launch.sites;
    for (let start = 0; start < cluster.threads.length; start += WARP_SIZE)
      this.warps.push(cluster.threads.slice(start, start + WARP_SIZE));
    this.convergenceRounds = this.warps.map(() => 0);
  }

  /** @param commonState The site at which all live threads wait, or `READY` if they differ. */
  resolveWaits(commonState: number): number {
    const { cluster } = this;
    const wait = commonState === READY ? undefined : this.sites[commonState]!.wait;
    this.hasSpinningThread = wait?.kind === 'yield';
    // When all threads wait alike, the sweep releases them without a pass over them here.
    cluster.releasedState = commonState;
    if (wait?.kind === 'yield') return ROUND.yielded;
    if (
      wait?.kind === 'barrier' &&
      wait.isPlain &&
      cluster.blockCount === 1 &&
      cluster.barriers.isIdle
    ) {
      cluster.clocks?.orderAllThreads();
      return ROUND.progressed;
    }
    cluster.releasedState = READY;
    this.result = ROUND.blocked;
    this.warps.forEach((warp, index) => this.resolveWarp(warp, index));
    if (cluster.barriers.releaseCompleted()) this.result = ROUND.progressed;
    if (this.result === ROUND.blocked)
      for (const warp of this.warps) this.resolveMismatchedMasks(warp);
    return this.result;
  }

  /** The common case: all 32 lanes wait at one warp-wide instruction, with a full mask. */
  private resolveUniformWarp(warp: readonly Thread[]): boolean {
    const { cluster } = this;
    const { record, state } = warp[0]!;
    const wait = state > READY ? this.sites[state]!.wait : undefined;
    if (wait?.kind !== 'warp') return false;
    const { words } = cluster.launch.memory;
    const [start, step] = [record >> 2, cluster.stride >> 2];
    const end = start + WARP_SIZE * step;
    for (let index = start; index < end; index += step)
      if (
        words[index + THREAD.state / 4] !== state ||
        words[index + THREAD.slots / 4] !== FULL_MASK
      )
        return false;
    for (let lane = 0; lane < WARP_SIZE; lane++) warp[lane]!.siteIndex = state;
    cluster.clocks?.orderLanes(warp, true);
    wait.execute(warp, FULL_MASK);
    for (let index = start; index < end; index += step) words[index + THREAD.state / 4] = READY;
    this.result = ROUND.progressed;
    return true;
  }

  private resolveWarp(warp: readonly Thread[], warpIndex: number): void {
    const { barriers } = this.cluster;
    if (this.resolveUniformWarp(warp) || barriers.waitingWarps.has(warpIndex)) return;
    let [liveMask, barrierMask, convergedMask, skippedMask] = [0, 0, 0, 0];
    let isRunnable = false;
    for (let lane = 0; lane < WARP_SIZE; lane++)
      if (warp[lane]!.state >= READY) liveMask |= 1 << lane;
    for (let lane = 0; lane < WARP_SIZE; lane++) {
      const thread = warp[lane]!;
      const { state } = thread;
      if (state <= READY || (skippedMask >>> lane) & 1) continue;
      const wait = this.sites[state]!.wait!;
      thread.siteIndex = state;
      if (wait.kind === 'barrier') barrierMask |= 1 << lane;
      else if (wait.kind === 'converged') convergedMask |= 1 << lane;
      else if (wait.kind !== 'warp') isRunnable = this.resolveThread(thread, wait) || isRunnable;
      else {
        const mask = thread.getInt(0);
        const waitingMask = this.findWaitingLanes(warp, wait, mask);
        skippedMask |= waitingMask;
        if ((mask & liveMask & ~waitingMask) !== 0) continue;
        this.executeCollective(warp, wait, waitingMask, mask);
        isRunnable = true;
      }
    }
    if (
      convergedMask !== 0 &&
      (!isRunnable || ++this.convergenceRounds[warpIndex]! > MAX_CONVERGENCE_ROUNDS)
    ) {
      this.convergenceRounds[warpIndex] = 0;
      this.executeEarliestPath(warp, convergedMask);
    } else if (
      barrierMask !== 0 &&
      barrierMask === liveMask &&
      barriers.recordArrival(warp.filter(({ state }) => state > READY))
    )
      this.result = ROUND.progressed;
  }

  private resolveThread(
    thread: Thread,
    wait: Exclude<Wait, { kind: 'warp' | 'barrier' | 'converged' }>,
  ): boolean {
    let result: number;
    if (wait.kind === 'condition' || wait.kind === 'poll') {
      const isSatisfied = wait.test(thread);
      if (!isSatisfied && wait.kind === 'condition') return false;
      result = isSatisfied ? ROUND.progressed : ROUND.polled;
    } else result = wait.kind === 'sleep' ? ROUND.slept : ROUND.yielded;
    this.hasSpinningThread ||= result !== ROUND.progressed;
    this.result = Math.max(this.result, result);
    thread.state = READY;
    return true;
  }

  /** Returns the lanes that wait at an equivalent instruction, with this member mask if there is one. */
  private findWaitingLanes(
    warp: readonly Thread[],
    { key }: WarpWait,
    mask: number | undefined,
  ): number {
    let waitingMask = 0;
    for (let lane = 0; lane < WARP_SIZE; lane++) {
      const thread = warp[lane]!;
      const { state } = thread;
      const wait = state > READY ? this.sites[state]!.wait : undefined;
      if (
        wait?.kind === 'warp' &&
        wait.key === key &&
        (mask === undefined || thread.getInt(0) === mask)
      )
        waitingMask |= 1 << lane;
    }
    return waitingMask;
  }

  private executeCollective(
    warp: readonly Thread[],
    wait: Extract<Wait, { kind: 'warp' | 'converged' }>,
    waitingMask: number,
    memberMask: number,
  ): void {
    const lanes: Lanes =
      waitingMask === -1
        ? warp
        : warp.map((thread, lane) => ((waitingMask >>> lane) & 1 ? thread : undefined));
    let includesAllLiveLanes = true;
    for (let lane = 0; lane < WARP_SIZE; lane++) {
      const thread = warp[lane]!;
      if (lanes[lane]) thread.siteIndex = thread.state;
      else if (thread.state >= READY) includesAllLiveLanes = false;
    }
    const excludedMask = waitingMask & ~memberMask;
    if (excludedMask !== 0) {
      const lane = 31 - Math.clz32(excludedMask & -excludedMask);
      this.reportMask(
        warp[lane]!,
        `Lane ${lane} executes the instruction, but is missing from its member mask ${formatMask(memberMask)}`,
      );
    }
    if (wait.kind === 'warp') this.cluster.clocks?.orderLanes(lanes, includesAllLiveLanes);
    wait.execute(lanes, waitingMask);
    for (const thread of lanes) if (thread) thread.state = READY;
    this.result = ROUND.progressed;
  }

  /** As compilers reconverge a warp, the lanes that are furthest behind in the code go first. */
  private executeEarliestPath(warp: readonly Thread[], convergedMask: number): void {
    let [earliest, earliestMask, state]: [readonly number[], number, number] = [
      [Infinity],
      0,
      READY,
    ];
    warp.forEach((thread, lane) => {
      if (!((convergedMask >>> lane) & 1)) return;
      const points = listResumePoints(thread);
      const order = compareResumePoints(points, earliest) || thread.state - state;
      if (order < 0) [earliest, earliestMask, state] = [points, 0, thread.state];
      if (order <= 0) earliestMask |= 1 << lane;
    });
    this.executeCollective(
      warp,
      this.sites[state]!.wait as Extract<Wait, { kind: 'converged' }>,
      earliestMask,
      earliestMask,
    );
  }

  /** When nothing else can run, lanes that name each other with different masks proceed together. */
  private resolveMismatchedMasks(warp: readonly Thread[]): void {
    for (const thread of warp) {
      const wait = thread.state > READY ? this.sites[thread.state]!.wait : undefined;
      if (wait?.kind !== 'warp') continue;
      const mask = thread.getInt(0);
      const waitingMask = this.findWaitingLanes(warp, wait, undefined);
      const otherLane = warp.findIndex(
        (other, lane) => ((mask & waitingMask) >>> lane) & 1 && other.getInt(0) !== mask,
      );
      if (otherLane < 0) continue;
      this.reportMask(
        thread,
        `The member mask ${formatMask(mask)} names lane ${otherLane}, whose mask is ${formatMask(warp[otherLane]!.getInt(0))}`,
      );
      this.executeCollective(warp, wait, waitingMask, waitingMask);
    }
  }

  private reportMask(thread: Thread, message: string): void {
    this.cluster.launch.reporter.addDiagnostic({
      code: 'invalid-member-mask',
      message,
      thread,
      siteIndex: thread.state,
    });
  }
}
