import type { Operand } from '@ptx/ast';

/** The category of an instruction. */
export type Category =
  | 'integer'
  | 'extended-precision'
  | 'float'
  | 'half'
  | 'mixed-precision'
  | 'comparison'
  | 'logic'
  | 'data-movement'
  | 'conversion'
  | 'memory'
  | 'async-copy'
  | 'fabric'
  | 'texture'
  | 'surface'
  | 'control-flow'
  | 'synchronization'
  | 'atomic'
  | 'warp'
  | 'matrix'
  | 'tensor-core'
  | 'stack'
  | 'video'
  | 'miscellaneous';

/** The memory-ordering semantics of an operation. */
export type MemoryOrdering = 'relaxed' | 'acquire' | 'release' | 'acq_rel' | 'sc';

/** The set of threads to which a memory ordering applies. */
export type MemoryScope = 'cta' | 'cluster' | 'gpu' | 'sys';

/** A method of memory access. Accesses through different proxies need a proxy fence between them. */
export type MemoryProxy =
  'generic' | 'async' | 'tensormap' | 'alias' | 'readonly' | 'texture' | 'surface' | 'fabric';

/** A completion mechanism. Operations in `mbarrier` complete on their mbarrier operand. */
export type AsyncGroup =
  'cp.async' | 'bulk' | 'wgmma' | 'tcgen05.ld' | 'tcgen05.st' | 'tcgen05' | 'mbarrier' | 'fabric';

/** `wait` covers committed operations only; `wait-all` needs no commit. */
export type AsyncRole = 'start' | 'commit' | 'wait' | 'wait-all';

/**
 * Which threads get the same result. `operands`: those whose inputs are equal. `warp` and `block`:
 * all participating threads of a warp or block, regardless of their data. `divergent`: no guarantee.
 */
export type ResultUniformity = 'operands' | 'warp' | 'block' | 'divergent';

/** The effects of an instruction. Those of a callee are not included. */
export interface Description {
  readonly mnemonic: string;
  readonly category: Category;
  readonly mayLoad: boolean;
  readonly mayStore: boolean;
  readonly isAtomic: boolean;
  readonly isCompare: boolean;
  readonly isBranch: boolean;
  readonly isCall: boolean;
  readonly isReturn: boolean;
  /** Ends a basic block. */
  readonly isTerminator: boolean;
  /** Orders memory accesses: a barrier, a fence, a wait, or an acquire or release operation. */
  readonly isBarrier: boolean;
  /** Blocks until the other threads of the block or cluster arrive. */
  readonly isBlockBarrier: boolean;
  /** Depends on the set of threads that execute it together, so it must not cross a branch. */
  readonly isConvergent: boolean;
  /** All threads of the warp must execute this same instruction. */
  readonly isAligned: boolean;
  /** Exchanges data between lanes without synchronizing them: `shfl` or `vote` without `.sync`. */
  readonly reliesOnLockstep: boolean;
  /** Has `.volatile` or `.mmio`. */
  readonly isVolatile: boolean;
  /** May still be executing when the next instruction starts. */
  readonly isAsync: boolean;
  /** Must not be removed even if its destination registers and the carry flag are unused. */
  readonly hasSideEffects: boolean;
  /** Grows the stack frame until the function returns, as `alloca` does. */
  readonly allocatesStack: boolean;
  readonly readsCarry: boolean;
  readonly writesCarry: boolean;
  /** Explicit or default ordering; `null` for weak and volatile accesses and other instructions. */
  readonly ordering: MemoryOrdering | null;
  /** The explicit or default scope of `ordering`. */
  readonly scope: MemoryScope | null;
  /** For a proxy fence, the proxy that it orders against the generic one. */
  readonly fencedProxy: MemoryProxy | null;
  /** The completion mechanism to which `asyncRole` refers. */
  readonly asyncGroup: AsyncGroup | null;
  readonly asyncRole: AsyncRole | null;
  readonly resultUniformity: ResultUniformity;
}

/** How an instruction uses a register. */
export type Access = 'read' | 'write' | 'readwrite';

/** How an instruction uses an operand. */
export type OperandRole = Access | 'address' | 'label';

/** An operand of an instruction, with its name in the table. */
export interface NamedOperand {
  readonly name: string;
  readonly role: OperandRole;
  readonly operand: Operand;
}

/** A run of bytes, relative to the address of an access. */
export interface ByteRange {
  readonly offset: number;
  readonly size: number;
}

/** One memory access of an instruction. */
export interface MemoryAccess {
  /** The address operand; `null` if the address is implicit, as with a descriptor. */
  readonly address: Operand | null;
  /**
   * A state space as written (`shared::cluster`), or `generic`, `tmem`, `texture`, `surface`,
   * `fabric` or `tensormap` (the descriptor of a tensor copy). `unknown` if the instruction is not in the table.
   */
  readonly space: string;
  /** `prefetch` is a cache hint, which transfers no data to or from the program. */
  readonly direction: 'load' | 'store' | 'both' | 'prefetch';
  /** The number of contiguous bytes accessed at `address`; `null` if not constant or not contiguous. */
  readonly size: number | null;
  /** The bytes that a vector access with `_` elements transfers; `null` for other accesses. */
  readonly byteRanges: readonly ByteRange[] | null;
  readonly proxy: MemoryProxy;
  /** The warp makes the access as a whole, so the data may belong to other lanes. */
  readonly isWarpCollective: boolean;
  /** Lanes from this index on supply no address. Below 32 for `ldmatrix` and `stmatrix` only. */
  readonly laneCount: number;
}
