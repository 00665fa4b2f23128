import type { PlacedParameter } from '@ptx/analysis';
import type { CompiledKernel } from '../compile/compile-kernel.ts';
import type { KernelExports } from '../compile/exports.ts';
import { instantiateText } from '../engine.ts';
import type { LaunchResult } from '../types.ts';
import { Launch, type LaunchRequest } from './launch.ts';
import { Scheduler } from './scheduler.ts';

/** A compiled kernel, connected to the launch that is running it. */
export class KernelInstance {
  readonly kernel: CompiledKernel;
  private readonly exports: KernelExports;
  private readonly parameters: readonly PlacedParameter[];
  private launch: Launch | undefined;

  constructor(
    { text, ...kernel }: CompiledKernel & { readonly text: string },
    parameters: readonly PlacedParameter[],
  ) {
    const { image, imports, sites } = kernel.builder;
    const getThread = (record: number, siteIndex: number) => {
      const thread = this.launch!.getThread(record);
      thread.siteIndex = siteIndex;
      return thread;
    };
    const runtime = {
      memory: image.memory.wasmMemory,
      execute: (record: number, site: number) => sites[site]!.execute!(getThread(record, site)),
      reportFault: (
        record: number,
        site: number,
        address: bigint,
        size: number,
        alignment: number,
      ) =>
        this.launch!.reporter.throwAccessFault(
          getThread(record, site),
          BigInt.asUintN(64, address),
          size >>> 0,
          alignment,
        ),
      reportInstructionLimit: (record: number, site: number) =>
        getThread(record, site).throwFault(
          'instruction-limit',
          `No block finished within the limit of ${this.launch!.instructionCounter.limit} instructions; the loop may be endless`,
        ),
      reportStackOverflow: (record: number, site: number) =>
        getThread(record, site).throwFault(
          'stack-overflow',
          `The stack exceeds its limit of ${this.launch!.stackBytes} bytes; the recursion may be endless`,
        ),
      checkRace: (
        record: number,
        site: number,
        offset: number,
        stampAddress: number,
        isSameValue: number,
      ) =>
        this.launch!.races.checkConflict(
          this.launch!.getThread(record),
          site,
          offset,
          stampAddress,
          isSameValue !== 0,
        ),
    };
    const functions = Object.fromEntries(
      imports.values().map(({ index, implementation }) => [index, implementation]),
    );
    this.kernel = kernel;
    this.parameters = parameters;
    this.exports = instantiateText(text, { runtime, functions }) as KernelExports;
  }

  run(request: Omit<LaunchRequest, 'kernel' | 'exports' | 'parameters'>): LaunchResult {
    const launch = (this.launch = new Launch({
      ...request,
      kernel: this.kernel,
      exports: this.exports,
      parameters: this.parameters,
    }));
    try {
      return launch.run(() => new Scheduler(launch).run());
    } finally {
      this.launch = undefined;
    }
  }
}
