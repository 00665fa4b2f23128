import type { Instruction } from '@ptx/ast';
import type { AddressSpace } from '../memory/address-map.ts';

export interface Access {
  readonly space: AddressSpace;
  readonly direction: 'load' | 'store' | 'both';
  /** An atomic, volatile or other access with memory-ordering semantics. */
  readonly isStrong?: boolean;
  /** It takes effect at a later wait. */
  readonly isAsync?: boolean;
  /** It goes through the async proxy, which ordinary stores reach only through a proxy fence. */
  readonly usesAsyncProxy?: boolean;
}

/** What the sanitizer needs to know about a site. */
export interface SiteInfo {
  readonly instruction: Instruction;
  readonly functionName: string;
  readonly access?: Access;
}

/** A wait for the barrier in slot 0, with the thread count in slot 1 (0 for all) and a predicate in slot 2. */
export interface BarrierWait {
  readonly kind: 'barrier';
  readonly operation: 'sync' | 'arrive' | 'popc' | 'and' | 'or';
  /** It is barrier 0 of all threads, and uses no slot. */
  readonly isPlain: boolean;
}

/** Why an uninitialized value matters at a site. */
export type UninitializedUse = 'address' | 'branch' | 'store' | 'aggregate-store' | 'output';
