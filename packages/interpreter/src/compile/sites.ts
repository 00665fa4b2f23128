import type { Thread } from '../runtime/thread.ts';
import type { BarrierWait, SiteInfo } from './site-info.ts';

/** The threads of one collective operation, by lane; a lane that does not take part is absent. */
export type Lanes = readonly (Thread | undefined)[];

/** Returns the lowest lane that takes part; there is always one. */
export function getFirstThread(lanes: Lanes): Thread {
  return lanes.find((thread) => thread !== undefined)!;
}

/** What a suspended thread waits for. Operands are in its slots. */
export type Wait =
  /** The lanes of the mask in slot 0, at a site with an equal `key`. */
  | { readonly kind: 'warp'; readonly key: string; execute(lanes: Lanes, mask: number): void }
  /** The lanes that are on the same path. */
  | { readonly kind: 'converged'; execute(lanes: Lanes, mask: number): void }
  | BarrierWait
  /** `test` to return true. */
  | { readonly kind: 'condition'; test(thread: Thread): boolean }
  /** Nothing: `test` runs once, and false means that the thread is likely to try again. */
  | { readonly kind: 'poll'; test(thread: Thread): boolean }
  /** Nothing: the other threads get a turn. */
  | { readonly kind: 'yield' | 'sleep' };

/** A point at which compiled code calls the runtime. Code refers to it by its index. */
export interface Site extends SiteInfo {
  readonly wait?: Wait;
  readonly execute?: (thread: Thread) => void;
}
