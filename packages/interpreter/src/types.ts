import type { Instruction } from '@ptx/ast';
import type { Index3, MemoryLocation, RuntimeDiagnostic } from './diagnostics.ts';

/** The types in which a scalar argument can be passed. */
export type ScalarType = `${'b' | 'u' | 's'}${8 | 16 | 32 | 64}` | 'f16' | 'bf16' | 'f32' | 'f64';

/** The buffers whose addresses are stored in a struct or buffer, by byte offset. */
export type PointerFields = Readonly<Record<number, ArrayBufferView>>;

/** The value of one kernel parameter. */
export type KernelArgument =
  /** A buffer in global memory, updated in place. */
  | ArrayBufferView
  /** A scalar of the parameter's declared type. */
  | number
  | bigint
  | { readonly type: ScalarType; readonly value: number | bigint }
  /** A struct. */
  | { readonly bytes: ArrayBufferView; readonly pointers?: PointerFields }
  /** A buffer that contains pointers. */
  | { readonly buffer: ArrayBufferView; readonly pointers?: PointerFields };

/** One to three sizes; the others are 1. */
export type Dimensions = number | readonly number[];

/** One access of one thread. Parameters and the shared operands of `wgmma` are not included. */
export interface MemoryAccessEvent {
  readonly instruction: Instruction;
  readonly block: Index3;
  readonly thread: Index3;
  readonly direction: 'load' | 'store' | 'both';
  /** The generic address. */
  readonly address: bigint;
  readonly size: number;
  readonly memory: MemoryLocation | undefined;
}

/** The shape, arguments and instrumentation of one launch. */
export interface LaunchOptions {
  /** In blocks. */
  readonly grid: Dimensions;
  /** In threads. */
  readonly block: Dimensions;
  /** In blocks. Defaults to the kernel's `.reqnctapercluster`, or 1. */
  readonly cluster?: Dimensions | undefined;
  /** The size of dynamic shared memory. Defaults to 0. */
  readonly sharedBytes?: number | undefined;
  readonly arguments?: readonly KernelArgument[] | undefined;
  /** Defaults to true; false skips the race and initialization checks only. */
  readonly sanitize?: boolean | undefined;
  /** If true, the result has `executionCounts`. */
  readonly profile?: boolean | undefined;
  /** The instructions that may execute without any block finishing. Defaults to 2,000,000,000. */
  readonly instructionLimit?: number | undefined;
  /** What each thread gets for recursion and `alloca`. Defaults to 65,536. */
  readonly stackBytes?: number | undefined;
  readonly onMemoryAccess?: ((access: MemoryAccessEvent) => void) | undefined;
  /** Called with the text of each `vprintf`, as it is printed. */
  readonly onOutput?: ((text: string) => void) | undefined;
  /** Called whenever a block or cluster finishes. */
  readonly onProgress?: ((finishedBlockCount: number, totalBlockCount: number) => void) | undefined;
}

/** The result of a launch that ran to its end. Buffers are updated in place. */
export interface LaunchResult {
  /** The sanitizer's reports, at most one for each instruction and code. */
  readonly diagnostics: readonly RuntimeDiagnostic[];
  /** What `vprintf` wrote. */
  readonly output: string;
  /** Summed over threads. An instruction whose guard is false counts. */
  readonly instructionCount: number;
  /** With `profile`: how many times threads reached each instruction of the kernel and its callees. */
  readonly executionCounts?: ReadonlyMap<Instruction, number>;
}

/** One parameter of a kernel. */
export interface KernelParameter {
  readonly name: string;
  /** Without the first dot: `u64`, `b8[24]`. */
  readonly type: string;
  /** In bytes. */
  readonly size: number;
}

/** The parameters and launch constraints of a kernel. */
export interface KernelSignature {
  readonly name: string;
  readonly parameters: readonly KernelParameter[];
  /** The values of `.reqntid`. */
  readonly requiredBlock: Index3 | undefined;
  /** The values of `.maxntid`, of which only the product matters. */
  readonly maxBlock: Index3 | undefined;
  /** The values of `.reqnctapercluster`. */
  readonly requiredCluster: Index3 | undefined;
}
