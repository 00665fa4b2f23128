/**
 * Each granule of shared memory has three stamps: the last write, the first read that may still
 * race, and the latest other read. A weak write that a strong one replaces moves to the second
 * stamp. A stamp contains a logical time, an actor and a site.
 */
export const STAMP = { time: 0, actor: 4, site: 8, size: 12 } as const;
export const STAMPS_PER_GRANULE = 3;
export const GRANULE_STAMP_BYTES = STAMP.size * STAMPS_PER_GRANULE;

/** The time of an asynchronous access that is still in progress, which happens before nothing. */
export const PENDING_TIME = -1;

/** An actor is the index of a thread or of an asynchronous agent, with these flags. */
export const ACTOR_INDEX_MASK = 0xffff;
export const STRONG_ACTOR = 1 << 16;
export const ASYNC_ACTOR = 1 << 17;

/** The operations that one mbarrier completes share an agent. */
export const AGENT_COUNT = 64;
