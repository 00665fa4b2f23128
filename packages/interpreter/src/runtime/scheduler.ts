import { CONTROL, EXITED, FIXED_BYTES, READY } from '../memory/address-map.ts';
import { Cluster } from './cluster.ts';
import type { Launch } from './launch.ts';
import { getVolume } from './shape.ts';
import { StateHash } from './state-hash.ts';
import { ROUND, WaitResolver } from './waits.ts';

/** A cluster's turn ends after this many rounds in which a thread may have been spinning. */
const ROUNDS_PER_TURN = 64;
/** Only this many failed mbarrier tests, with nothing else happening, are a deadlock. */
const MAX_FAILED_POLL_ROUNDS = 20_000;
/** More blocks start after this many turns in which none finished, even if no state repeats. */
const MAX_TURNS_BEFORE_ADMISSION = 256;
const HASH_HISTORY_LENGTH = 8;
/** What fits on an H100 at once, which is all that a cooperative kernel may rely on. */
const MAX_RESIDENT_THREADS = 132 * 2048;
const MAX_RESIDENT_BYTES = 512 << 20;

interface Resident {
  readonly cluster: Cluster;
  readonly resolver: WaitResolver;
  isRunning: boolean;
  failedPollRounds: number;
  /** The hashes of its state at the end of its last turns. */
  hashes: number[];
  isRepeating: boolean;
}

/** Runs one cluster at a time, and starts more only while the running ones wait for something. */
export class Scheduler {
  private readonly launch: Launch;
  private readonly residents: Resident[] = [];
  private readonly clusterCount: number;
  /** The end of global memory, after which the clusters are allocated. */
  private readonly globalEnd: number;
  private startedCount = 0;
  private finishedCount = 0;
  private readonly globalHashes = new Set<number>();

  constructor(launch: Launch) {
    this.launch = launch;
    this.clusterCount = getVolume(launch.clusterCounts);
    this.globalEnd = launch.memory.top;
  }

  run(): void {
    this.admitClusters();
    let idleTurns = 0;
    let repeatingTurns = 0;
    while (this.finishedCount < this.clusterCount) {
      const { finishedCount } = this;
      this.launch.memory.writeWord(CONTROL.wasClockRead, 0);
      for (const resident of this.residents) this.runTurn(resident);
      const running = this.residents.filter(({ isRunning }) => isRunning);
      const isRepeating = running.every((resident) => resident.isRepeating);
      if (this.finishedCount > finishedCount) idleTurns = repeatingTurns = 0;
      else if ((isRepeating || ++idleTurns > MAX_TURNS_BEFORE_ADMISSION) && this.admitClusters())
        idleTurns = repeatingTurns = 0;
      else if (isRepeating) this.detectLivelock(running, ++repeatingTurns);
    }
  }

  /** Doubles the number of resident clusters, within the limits. Returns false if it added none. */
  private admitClusters(): boolean {
    const { residents, launch } = this;
    const { length } = residents;
    const limit = Math.min(Math.max(2 * length, 1), length + this.clusterCount - this.startedCount);
    while (residents.length < limit && launch.memory.top - this.globalEnd < MAX_RESIDENT_BYTES) {
      if (
        length > 0 &&
        residents.length * residents[0]!.cluster.threads.length >= MAX_RESIDENT_THREADS
      )
        break;
      const cluster = new Cluster(launch);
      residents.push({
        cluster,
        resolver: new WaitResolver(cluster),
        isRunning: false,
        failedPollRounds: 0,
        hashes: [],
        isRepeating: false,
      });
    }
    return residents.length > length;
  }

  private runTurn(resident: Resident): void {
    const { launch } = this;
    const { cluster } = resident;
    cluster.activateCluster();
    for (;;) {
      if (!resident.isRunning) {
        if (this.startedCount === this.clusterCount) return cluster.deactivateCluster();
        cluster.start(this.startedCount++);
        resident.isRunning = true;
        resident.failedPollRounds = resident.hashes.length = 0;
      }
      if (!this.runRounds(resident)) break;
      cluster.finishBlocks();
      resident.isRunning = false;
      launch.instructionCounter.renewBudget();
      this.finishedCount++;
      launch.options.onProgress?.(
        this.finishedCount * cluster.blockCount,
        this.clusterCount * cluster.blockCount,
      );
    }
    cluster.deactivateCluster();
    const hash = new StateHash().addCluster(cluster).value;
    resident.isRepeating = resident.hashes.includes(hash);
    resident.hashes = [hash, ...resident.hashes.slice(0, HASH_HISTORY_LENGTH)];
  }

  /** Returns true if the cluster has finished, and false if its turn has ended. */
  private runRounds(resident: Resident): boolean {
    const { cluster, resolver } = resident;
    for (let spinningRounds = 0; spinningRounds < ROUNDS_PER_TURN;) {
      const commonState = cluster.runThreads();
      if (commonState === EXITED) return true;
      const result = resolver.resolveWaits(commonState);
      if (result === ROUND.blocked)
        this.launch.reporter.throwDeadlock([cluster], 'No thread can continue');
      if (result > ROUND.polled) resident.failedPollRounds = 0;
      else if (result === ROUND.polled && ++resident.failedPollRounds > MAX_FAILED_POLL_ROUNDS)
        this.throwLivelock([resident], 'An mbarrier phase never completes');
      if (resolver.hasSpinningThread) spinningRounds++;
      // A round takes time even if only one thread runs in it.
      this.launch.instructionCounter.chargeBudget(cluster.threads.length >> 2);
    }
    return false;
  }

  /** Compares the entire state, which is costly, in a window of turns after each power of two. */
  private detectLivelock(running: readonly Resident[], repeatingTurns: number): void {
    const { memory } = this.launch;
    const turnsSincePowerOfTwo = repeatingTurns - 2 ** (31 - Math.clz32(repeatingTurns));
    // A loop that reads the clock may be waiting for a timeout.
    if (turnsSincePowerOfTwo > HASH_HISTORY_LENGTH || memory.readWord(CONTROL.wasClockRead)) return;
    const hash = new StateHash().addRange(memory.words, FIXED_BYTES, this.globalEnd);
    for (const { cluster } of running) hash.addCluster(cluster);
    const key = hash.value + this.finishedCount;
    if (this.globalHashes.has(key))
      this.throwLivelock(running, 'Threads wait in a loop for memory that no thread will change');
    this.globalHashes.add(key);
  }

  private throwLivelock(residents: readonly Resident[], cause: string): never {
    const clusters = residents.map(({ cluster }) => cluster);
    for (const cluster of clusters)
      for (const thread of cluster.threads)
        if (thread.state === READY) thread.state = thread.siteIndex;
    const remainingCount = this.clusterCount - this.startedCount;
    const note =
      remainingCount > 0 && residents.length > 1
        ? `, and ${remainingCount * clusters[0]!.blockCount} blocks cannot start until one finishes`
        : '';
    return this.launch.reporter.throwDeadlock(clusters, cause + note);
  }
}
