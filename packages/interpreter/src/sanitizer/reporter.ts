import { sourceLocations, type SourceLocation } from '@ptx/analysis';
import { createLineIndex, spelling, type Instruction, type LineIndex, type Module } from '@ptx/ast';
import type { SiteInfo } from '../compile/site-info.ts';
import {
  PtxRuntimeError,
  type FaultCode,
  type RuntimeDiagnostic,
  type SanitizerCode,
} from '../diagnostics.ts';
import type { ClusterState, KernelState, ThreadRecord } from '../runtime/thread-record.ts';
import type { AddressLocator } from './locations.ts';

const MAX_OUTPUT_LENGTH = 16 << 20;
const MAX_LISTED_SITES = 8;

interface Report<Code> {
  readonly code: Code;
  readonly message: string;
  readonly thread: ThreadRecord;
  readonly siteIndex: number;
  /** The generic address that the report concerns. */
  readonly address?: number | undefined;
  readonly related?: readonly (readonly [siteIndex: number, message: string])[];
}

/** Names a thread, and its block unless that is the block of `context`. */
export function describeThread(thread: ThreadRecord, context?: ThreadRecord): string {
  const block = thread.blockPosition.join();
  return `thread (${thread.position.join()})${block === context?.blockPosition.join() ? '' : ` of block (${block})`}`;
}

/** Collects the diagnostics and the printed output of a launch. */
export class Reporter {
  readonly diagnostics: RuntimeDiagnostic[] = [];
  output = '';
  private readonly module: Module;
  private readonly sites: readonly SiteInfo[];
  private readonly locator: AddressLocator;
  private readonly reported = new Map<SanitizerCode, Set<Instruction>>();
  private lines: LineIndex | undefined;
  private sourceLocations: Map<Instruction, SourceLocation> | undefined;

  constructor(module: Module, sites: readonly SiteInfo[], locator: AddressLocator) {
    this.module = module;
    this.sites = sites;
    this.locator = locator;
  }

  hasDiagnostic(code: SanitizerCode, siteIndex: number): boolean {
    return this.reported.get(code)?.has(this.sites[siteIndex]!.instruction) ?? false;
  }

  addDiagnostic(report: Report<SanitizerCode>): void {
    if (this.hasDiagnostic(report.code, report.siteIndex)) return;
    this.reported
      .getOrInsert(report.code, new Set())
      .add(this.sites[report.siteIndex]!.instruction);
    this.diagnostics.push(this.createDiagnostic(report));
  }

  appendOutput(thread: ThreadRecord, text: string): void {
    if (this.output.length + text.length > MAX_OUTPUT_LENGTH)
      this.throwFault({
        code: 'instruction-limit',
        message: `The printed output exceeds ${MAX_OUTPUT_LENGTH} characters; the loop may be endless`,
        thread,
        siteIndex: thread.siteIndex,
      });
    this.output += text;
  }

  throwFault(report: Report<FaultCode>): never {
    throw new PtxRuntimeError(this.createDiagnostic(report), this.diagnostics, this.output);
  }

  throwAccessFault(thread: ThreadRecord, address: bigint, size: number, alignment: number): never {
    const { siteIndex } = thread;
    const { direction, space } = this.sites[siteIndex]!.access!;
    const location = this.locator.locateAddress(Number(address))?.location;
    const access = `${direction === 'both' ? 'update' : direction} of ${size} byte${size === 1 ? '' : 's'}`;
    const report = { thread, siteIndex, address: Number(address) };
    if (location && address % BigInt(alignment) !== 0n)
      this.throwFault({
        ...report,
        code: 'misaligned-access',
        message: `The ${access} is not aligned to ${alignment} bytes`,
      });
    let cause = 'is out of bounds';
    if (!location) cause = `at 0x${address.toString(16)} is outside every buffer and variable`;
    else if (space !== 'generic' && space !== 'param' && location.space !== space)
      cause = `is in .${space}, but its address is not`;
    else if (direction !== 'load' && (location.space === 'const' || location.space === 'param'))
      cause = 'is to read-only memory';
    return this.throwFault({
      ...report,
      code: 'out-of-bounds-access',
      message: `The ${access} ${cause}`,
    });
  }

  /** Reports who waits where. */
  throwDeadlock(clusters: readonly ClusterState[], cause: string): never {
    const waiting = clusters.flatMap(({ threads }) => threads.filter(({ state }) => state > 0));
    const groups = [...Map.groupBy(waiting, ({ state }) => state)].slice(0, MAX_LISTED_SITES);
    const describeGroup = (threads: readonly ThreadRecord[]) =>
      describeThread(threads[0]!) +
      (threads.length === 1 ? ' waits' : ` and ${threads.length - 1} more wait`);
    const descriptions = groups.map(
      ([siteIndex, threads]) =>
        `${describeGroup(threads)} at \`${spelling(this.sites[siteIndex]!.instruction)}\`${this.formatLine(siteIndex)}`,
    );
    return this.throwFault({
      code: 'deadlock',
      message: `${cause}: ${descriptions.join('; ')}`,
      thread: waiting[0]!,
      siteIndex: waiting[0]!.state,
      related: groups
        .slice(1)
        .map(([siteIndex, threads]) => [siteIndex, `Here ${describeGroup(threads)}`]),
    });
  }

  /** Returns ` on line N`, or nothing if the instruction is not from the source text. */
  formatLine(siteIndex: number): string {
    const line = this.findLine(this.sites[siteIndex]!.instruction);
    return line === undefined ? '' : ` on line ${line}`;
  }

  private findLine({ start, end }: Instruction): number | undefined {
    const { source } = this.module;
    return start >= 0 && start < end && end <= source.length
      ? (this.lines ??= createLineIndex(source)).positionAt(start).line
      : undefined;
  }

  private createDiagnostic({
    code,
    message,
    thread,
    siteIndex,
    address,
    related = [],
  }: Report<FaultCode | SanitizerCode>): RuntimeDiagnostic {
    const { instruction, functionName } = this.sites[siteIndex]!;
    const line = this.findLine(instruction);
    const source = (this.sourceLocations ??= sourceLocations(this.module)).get(instruction);
    const { location: memory, description } =
      (address === undefined ? undefined : this.locator.locateAddress(address)) ?? {};
    const extent = memory?.size === undefined ? '' : `, which has ${memory.size} bytes`;
    const details = [
      memory && `offset ${memory.offset} of ${description}${extent}`,
      code !== 'deadlock' && describeThread(thread),
    ].filter(Boolean);
    const toSpan = ([index, note]: readonly [number, string]) => {
      const { start, end } = this.sites[index]!.instruction;
      return { start, end, message: note };
    };
    return {
      severity: 'error',
      code,
      message: details.length > 0 ? `${message}: ${details.join('; ')}` : message,
      start: instruction.start,
      end: instruction.end,
      data: {
        functionName,
        ...(line && { line }),
        block: thread.blockPosition,
        thread: thread.position,
        ...(memory && { memory }),
      },
      ...(source?.path &&
        source.line > 0 && {
          source: { file: source.path, line: source.line, column: source.column },
        }),
      ...(related.length > 0 && { related: related.map(toSpan) }),
    };
  }
}

export interface SanitizerContext extends KernelState {
  readonly reporter: Reporter;
  readonly locator: AddressLocator;
}
