import type { PlacedParameter } from '@ptx/analysis';
import type { Instruction } from '@ptx/ast';
import { getTargetLimits } from '@ptx/isa-table';
import type { CompiledKernel } from '../compile/compile-kernel.ts';
import type { KernelExports } from '../compile/exports.ts';
import type { Site } from '../compile/sites.ts';
import type { Index3 } from '../diagnostics.ts';
import { CONTROL, SHARED_RANK_SHIFT, SHARED_WINDOW_BYTES } from '../memory/address-map.ts';
import type { Allocation, DeviceMemory } from '../memory/device-memory.ts';
import type { Heap } from '../memory/heap.ts';
import { InitializationChecker } from '../sanitizer/initialization.ts';
import { AddressLocator } from '../sanitizer/locations.ts';
import { RaceDetector } from '../sanitizer/races.ts';
import { Reporter } from '../sanitizer/reporter.ts';
import type { LaunchOptions, LaunchResult } from '../types.ts';
import { passArguments } from './arguments.ts';
import { DeviceBuffers } from './buffers.ts';
import { InstructionCounter } from './instruction-counter.ts';
import { getVolume, readIntegerOption, type LaunchShape } from './shape.ts';
import type { LaunchServices, Thread } from './thread.ts';

const DEFAULT_INSTRUCTION_LIMIT = 2_000_000_000;
const DEFAULT_STACK_BYTES = 65_536;

export interface LaunchRequest {
  readonly kernel: CompiledKernel;
  readonly exports: KernelExports;
  readonly parameters: readonly PlacedParameter[];
  readonly shape: LaunchShape;
  readonly options: LaunchOptions;
  readonly heap: Heap | undefined;
  /** The number of earlier launches of the program. */
  readonly launchIndex: number;
}

/** One execution of a kernel. */
export class Launch implements LaunchServices {
  readonly kernel: CompiledKernel;
  readonly exports: KernelExports;
  readonly sites: readonly Site[];
  readonly memory: DeviceMemory;
  readonly options: LaunchOptions;
  readonly shape: LaunchShape;
  readonly heap: Heap | undefined;
  readonly clusterCounts: Index3;
  readonly sanitize: boolean;
  readonly granuleBytes: number;
  readonly instructionCounter: InstructionCounter;
  readonly stackBytes: number;
  /** The static and dynamic shared memory of one block. */
  readonly sharedRanges: readonly Allocation[];
  readonly sharedExtent: number;
  readonly locator: AddressLocator;
  readonly reporter: Reporter;
  readonly races: RaceDetector;
  readonly initialization: InitializationChecker;
  activeCluster: { readonly threads: readonly Thread[]; readonly stride: number } | undefined;
  private readonly request: LaunchRequest;
  private readonly dynamicSharedBytes: number;

  constructor(request: LaunchRequest) {
    const { kernel, exports, options, shape } = request;
    const { builder } = kernel;
    const { shared } = builder;
    this.request = request;
    this.kernel = kernel;
    this.exports = exports;
    this.sites = builder.sites;
    this.memory = builder.image.memory;
    this.options = options;
    this.shape = shape;
    this.heap = request.heap;
    this.clusterCounts = shape.grid.map(
      (size, axis) => size / shape.cluster[axis]!,
    ) as unknown as Index3;
    this.granuleBytes = builder.granuleBytes;
    this.sanitize = builder.options.sanitize;
    this.instructionCounter = new InstructionCounter(
      this.memory,
      readIntegerOption('instructionLimit', options.instructionLimit, DEFAULT_INSTRUCTION_LIMIT),
    );
    this.stackBytes = readIntegerOption('stackBytes', options.stackBytes, DEFAULT_STACK_BYTES);
    const size = (this.dynamicSharedBytes = readIntegerOption(
      'sharedBytes',
      options.sharedBytes,
      0,
    ));
    const { maxSharedBytesPerBlock } = getTargetLimits('sm_90')!;
    const maxSize = Math.min(
      maxSharedBytesPerBlock - shared.staticBytes,
      SHARED_WINDOW_BYTES - shared.dynamicStart,
    );
    if (size > maxSize)
      throw new RangeError(
        `options.sharedBytes must not exceed ${maxSize}, as the kernel has ${shared.staticBytes} bytes of static shared memory, received ${size}`,
      );
    const [name] = shared.dynamicNames;
    const dynamicRanges =
      name === undefined
        ? []
        : [
            {
              name,
              description: `dynamic shared memory \`${name}\``,
              address: shared.dynamicStart,
              size,
            },
          ];
    this.sharedRanges = [...shared.variables, ...dynamicRanges];
    this.sharedExtent = shared.dynamicStart + size;
    this.locator = new AddressLocator(builder.image, this.sharedRanges, request.parameters);
    this.reporter = new Reporter(builder.image.module, this.sites, this.locator);
    this.races = new RaceDetector(this);
    this.initialization = new InitializationChecker(this);
  }

  /** @param schedule Runs the grid, once the memory is prepared. */
  run(schedule: () => void): LaunchResult {
    const { memory, request, options, kernel } = this;
    const { top } = memory;
    const buffers = new DeviceBuffers(memory);
    try {
      const counterBase = memory.allocateBytes(
        kernel.builder.countedBlocks.length * 8,
        'the execution counts',
      );
      passArguments(memory, buffers, request.parameters, options.arguments ?? []);
      this.writeControlWords(counterBase);
      this.setSharedValidity(true);
      this.runGrid(schedule);
      const { diagnostics, output } = this.reporter;
      const profile = options.profile && { executionCounts: this.readExecutionCounts(counterBase) };
      return {
        diagnostics,
        output,
        instructionCount: this.instructionCounter.executedCount,
        ...profile,
      };
    } finally {
      buffers.downloadBuffers();
      this.setSharedValidity(false);
      memory.top = top;
    }
  }

  /** Returns the thread of the active cluster that has this record. */
  getThread(record: number): Thread {
    const { threads, stride } = this.activeCluster!;
    return threads[(record - threads[0]!.record) / stride]!;
  }

  private runGrid(schedule: () => void): void {
    try {
      schedule();
    } catch (error) {
      // Compiled calls use the engine's stack, which can be exhausted before the thread's.
      const isEngineOverflow =
        error instanceof Error && /call stack|too much recursion/.test(error.message);
      const thread =
        this.activeCluster?.threads.find(({ state }) => state >= 0) ??
        this.activeCluster?.threads[0];
      if (!isEngineOverflow || !thread || !this.kernel.builder.usesDynamicStack) throw error;
      const message =
        'The calls are nested deeper than the JavaScript engine allows; the recursion may be endless';
      this.reporter.throwFault({ code: 'stack-overflow', message, thread, siteIndex: 1 });
    }
  }

  private writeControlWords(counterBase: number): void {
    const { memory, shape } = this;
    const vectors = [
      [CONTROL.gridSize, shape.grid],
      [CONTROL.blockSize, shape.block],
      [CONTROL.clusterSize, shape.cluster],
      [CONTROL.clusterCount, this.clusterCounts],
    ] as const;
    for (const [address, sizes] of vectors) memory.words.set(sizes, address >> 2);
    memory.writeWord(CONTROL.counterBase, counterBase);
    memory.writeWord(CONTROL.dynamicSharedBytes, this.dynamicSharedBytes);
    memory.writeWord(
      CONTROL.totalSharedBytes,
      this.dynamicSharedBytes + this.kernel.builder.shared.staticBytes,
    );
    memory.writeWord(CONTROL.isExplicitCluster, Number(shape.isExplicitCluster));
    memory.writeWord(CONTROL.clusterBlockCount, getVolume(shape.cluster));
    memory.writeWord(CONTROL.launchIndex, this.request.launchIndex + 1);
  }

  private setSharedValidity(isValid: boolean): void {
    for (let rank = 0; rank < getVolume(this.shape.cluster); rank++)
      for (const { address, size } of this.sharedRanges)
        this.memory.setValidity((rank << SHARED_RANK_SHIFT) + address, size, isValid);
  }

  private readExecutionCounts(counterBase: number): Map<Instruction, number> {
    const counts = new Map<Instruction, number>();
    this.kernel.builder.countedBlocks.forEach((instructions, index) => {
      const count = this.memory.readLong(counterBase + index * 8);
      for (const instruction of instructions)
        counts.set(instruction, (counts.get(instruction) ?? 0) + count);
    });
    return counts;
  }
}
