type Tracker = (
  thread: number,
  site: number,
  offset: number,
  size: number,
  actor: number,
  time: number,
  isSameValue: number,
) => void;

/** The functions that a compiled kernel exports. */
export interface KernelExports {
  runThreads(
    thread: number,
    frameOffset: number,
    end: number,
    stride: number,
    releasedState: number,
    commonState: number,
  ): number;
  resolveAddress(
    thread: number,
    site: number,
    address: number,
    size: number,
    alignment: number,
    isWrite: number,
  ): number;
  readonly trackRead: Tracker;
  readonly trackWrite: Tracker;
}
