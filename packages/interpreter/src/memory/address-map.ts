/**
 * The addresses that a kernel sees, and the fixed part of the WebAssembly memory behind them.
 *
 * A generic address is a region index above an offset. Each buffer, `.global` variable and heap
 * allocation is a region of its own, so an overrun never reaches a neighbour. Region 1 is the window
 * that contains the other state spaces, in disjoint ranges of offsets.
 */

export const WARP_SIZE = 32;
export const FULL_MASK = -1;

export const WINDOW_REGION = 1;
export const MAX_REGION_COUNT = 1 << 18;

/** The offset bits of a generic address, for each `.address_size`. */
export function getOffsetBits(addressSize: number): number {
  return addressSize === 64 ? 32 : 24;
}

/** Matrix descriptors contain 18 address bits, so the rank of a block in its cluster starts there. */
export const SHARED_RANK_SHIFT = 18;
export const SHARED_WINDOW_BYTES = 1 << SHARED_RANK_SHIFT;
export const MAX_CLUSTER_BLOCKS = 16;

/** The offsets of the state spaces in the window. */
export const WINDOW_RANGES = {
  shared: { start: 0, end: 0x40_0000 },
  const: { start: 0x40_0000, end: 0x50_0000 },
  param: { start: 0x50_0000, end: 0x51_0000 },
  local: { start: 0x80_0000, end: 0x100_0000 },
} as const;

export type WindowSpace = keyof typeof WINDOW_RANGES;
export type AddressSpace = WindowSpace | 'global' | 'generic';

/** The widest access. Variables are this far apart, so only the last byte needs a bounds check. */
export const VARIABLE_GAP = 32;

/** Function addresses lie in region 0, which cannot be dereferenced. */
export const FIRST_FUNCTION_ADDRESS = 0x1_0000;
export const FUNCTION_ADDRESS_SHIFT = 4;

/** Launch-wide words, at fixed physical addresses. */
export const CONTROL = {
  /** i64: the instructions that remain before the limit. */
  remainingInstructions: 1024,
  /** i64: `%clock64` is this minus `remainingInstructions`. */
  clockBase: 1032,
  wasClockRead: 1040,
  /** The logical time that stamps shared-memory accesses. */
  time: 1044,
  /** Accesses before this time happen before every access of the running cluster. */
  orderedTime: 1048,
  hasReleases: 1052,
  sharedBase: 1056,
  stampBase: 1060,
  /** The distance from a shared or local byte to its shadow, whose set bits are uninitialized. */
  shadowOffset: 1064,
  localEnd: 1068,
  counterBase: 1072,
  dynamicSharedBytes: 1076,
  totalSharedBytes: 1080,
  isExplicitCluster: 1084,
  clusterBlockCount: 1088,
  launchIndex: 1092,
  // Three words each.
  gridSize: 1104,
  blockSize: 1116,
  clusterSize: 1128,
  clusterCount: 1140,
} as const;

/** Zeros, read as the shadow of memory that is always initialized. */
export const CLEAN_SHADOW = 0;

/** One byte for each shared, constant and parameter address: 1 where a variable is. */
export const VALIDITY_MAP = 0x1000;
/** Added to a constant or parameter offset, yields its physical address. */
export const CONSTANT_BASE = 0x52_0000 - WINDOW_RANGES.const.start;
/** The physical address and the size of each region. */
export const REGION_TABLE = 0x64_0000;
export const FIXED_BYTES = REGION_TABLE + MAX_REGION_COUNT * 8;

/** The fields of a thread's record. */
export const THREAD = {
  /** `READY`, `EXITED`, or the index of the site at which the thread waits. */
  state: 0,
  /** The index in its cluster, where each block is padded to whole warps. */
  index: 4,
  position: 8,
  linearIndex: 20,
  blockRecord: 24,
  /** Added to a local offset, yields its physical address. */
  localBase: 28,
  localTop: 32,
  frameEnd: 36,
  /** Where an uninitialized value last entered the thread's registers. */
  uninitializedSite: 40,
  uninitializedAddress: 44,
  hasFenced: 48,
  /** The number of `wgmma` operations that the thread has waited for. */
  completedMatrixCount: 52,
  /** The end of the innermost register frame, while the thread is suspended. */
  frameTop: 56,
  lastUninitializedAddress: 60,
  /** Operands and results of the instructions that TypeScript executes. */
  slots: 64,
} as const;

/** A slot contains 8 bytes of value and 8 of shadow. */
export const SLOT_BYTES = 16;
export const READY = 0;
export const EXITED = -1;
/** The state of a lane that pads the last warp of a block. */
export const ABSENT = -2;

/** The fields of a block's record. */
export const BLOCK = {
  position: 0,
  clusterPosition: 12,
  positionInCluster: 24,
  rank: 36,
  size: 48,
} as const;

/** The header of a register frame. */
export const FRAME = {
  resumeIndex: 0,
  frameSize: 4,
  localStart: 8,
  callerLocalTop: 12,
  headerSize: 16,
} as const;

/** Maps a state-space modifier, such as `shared::cta`, to its address space. */
export function getAddressSpace(modifier: string | undefined): AddressSpace {
  return (modifier?.replace(/[:[].*/, '') ?? 'generic') as AddressSpace;
}

/** Returns the state space that contains an offset of the window. */
export function findWindowSpace(offset: number): WindowSpace {
  if (offset < WINDOW_RANGES.shared.end) return 'shared';
  if (offset < WINDOW_RANGES.const.end) return 'const';
  return offset < WINDOW_RANGES.param.end ? 'param' : 'local';
}
